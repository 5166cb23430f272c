import { button, Dialog, field, note, row, table } from "../dialogs/dialog.ts";
import { LONGEST_LINK } from "../dialogs/link.ts";
import { textOutput } from "../dialogs/output.ts";
import { make } from "../playground/dom.ts";
import type { Host } from "../playground/host.ts";
import { CATALOGUE } from "./catalogue.ts";
import { inline } from "./prose.ts";
import type { Sitting } from "./sitting.ts";

interface Actions {
  /** Called once every answer is marked. */
  checked(): void;
  forget(): void;
  /** Opens another lesson. */
  go?(lesson: string): void;
}

function marks({ lesson, progress }: Sitting): HTMLElement[] {
  const rows = lesson.steps.flatMap(({ title, exercise }, index) => {
    if (!exercise) return [];
    const failed = Object.hasOwn(progress.answers, exercise.id) ? "Not solved yet" : "Not tried";
    const mark =
      progress.passed[exercise.id] === true ? make("strong", { class: "right" }, "Solved") : failed;
    return [[make("span", {}, `${index + 1}. `, ...inline(title)), mark]];
  });
  return rows.length > 0 ? [table("Your exercises", ["Exercise", "Result"], rows)] : [];
}

function linkOutput(dialog: Dialog, sitting: Sitting): HTMLElement[] {
  const link = sitting.link();
  const advice =
    link.length > LONGEST_LINK
      ? "This link is too long for most mail programs and forms. Save it, and hand in the file."
      : "The link holds your name and your answers. Send it to your lecturer; nothing is sent from here.";
  const keeping = sitting.isStored
    ? ""
    : " Your progress ends with this tab, so keep the link if you want to go on later.";
  return [textOutput(dialog, "Link", link, { file: `${sitting.lesson.name}.txt` }), note(advice + keeping)];
}

function nameAndLink(dialog: Dialog, sitting: Sitting): HTMLElement[] {
  const name = make("input", { type: "text", autocomplete: "name", maxlength: "200" });
  const output = make("div", { class: "stack" });
  const update = () => {
    sitting.progress.name = name.value;
    sitting.save();
    output.replaceChildren(
      ...(name.value.trim() ? linkOutput(dialog, sitting) : [note("Type your name to get your link.")]),
    );
  };
  name.value = sitting.progress.name;
  name.addEventListener("input", update);
  update();
  return [row(field("Your name", name)), output];
}

function forgetButton(dialog: Dialog, forget: () => void): HTMLElement {
  const sure = "Yes, erase my name and answers";
  const element = button("Erase my progress", () => {
    if (element.textContent === sure) {
      dialog.close();
      forget();
    }
    element.textContent = sure;
  });
  return element;
}

export function showHandIn(host: Host, sitting: Sitting, { checked, forget, go }: Actions) {
  const dialog = new Dialog(host, "Hand in");
  sitting.signal.addEventListener("abort", () => dialog.close(), { signal: dialog.signal });
  dialog.footer.append(forgetButton(dialog, forget));
  const place = CATALOGUE.findIndex(({ name }) => name === sitting.address);
  const next = place < 0 ? undefined : CATALOGUE[place + 1];
  if (go && next) dialog.footer.append(button("Next lesson", () => go(next.name), { primary: true }));

  dialog.body.append(note("Checking your answers…"));
  dialog.attempt(async () => {
    await sitting.checkAll();
    if (dialog.signal.aborted) return;
    checked();
    dialog.body.replaceChildren(...marks(sitting), ...nameAndLink(dialog, sitting));
  });
}
