// Ways out of a dialog for a text or a picture: the clipboard and a file.
import { make } from "../playground/dom.ts";
import { button, type Dialog, field, row } from "./dialog.ts";

/** A text area becomes slow with much more than this; the rest is still copied and saved. */
const MOST_CHARACTERS_SHOWN = 100_000;
const DOWNLOAD_MILLISECONDS = 60_000;

export function saveFile(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** A text in a box, with buttons to copy it and, if it has a file name, to save it. */
export function textOutput(
  dialog: Dialog,
  label: string,
  text: string,
  { file = "", type = "text/plain", rows = 3 } = {},
): HTMLElement {
  const box = make("textarea", { readonly: "", rows: String(rows), spellcheck: "false" });
  if (text.includes("\n")) box.wrap = "off";
  box.value = text.length > MOST_CHARACTERS_SHOWN ? `${text.slice(0, MOST_CHARACTERS_SHOWN)}…` : text;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      dialog.say("Copied.");
    } catch {
      box.value = text;
      box.focus();
      box.select();
      dialog.say("This page may not use the clipboard. The text is selected: press Ctrl+C, or ⌘C.");
    }
  };
  const save = () => {
    // Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    const mark = type === "text/csv" && /\P{ASCII}/u.test(text) ? "\uFEFF" : "";
    saveFile(file, new Blob([mark, text], { type }));
    dialog.say(`If ${file} does not arrive, this page blocks downloads: copy the text instead.`);
  };
  const name = label.replace(/^[A-Z](?=[a-z]*\b)/, (letter) => letter.toLowerCase());
  const buttons = [button(`Copy ${name}`, copy), ...(file ? [button(`Save ${name}`, save)] : [])];
  return make("div", { class: "output" }, field(label, box), row(...buttons));
}
