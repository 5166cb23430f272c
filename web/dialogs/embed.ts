import { make } from "../playground/dom.ts";
import type { Host } from "../playground/host.ts";
import { button, checkbox, Dialog, note, refill, row, table } from "./dialog.ts";
import { linkTo, localAddressNotes } from "./link.ts";
import { textOutput } from "./output.ts";

interface Restrictions {
  hide: string[];
  lock: string[];
}

const PLOT_AND_PLAY = ["plot", "points", "transport"];

/** For an attribute's value between single quotes. */
const escaped = (text: string) => text.replace(/[&'<]/g, (character) => `&#${character.charCodeAt(0)};`);

function snippets(dialog: Dialog, host: Host, json: string): HTMLElement[] {
  const link = linkTo(host, json);
  const script = `<script src="${host.pageUrl.split(/[?#]/)[0].replace(/[^/]*$/, "linlab.js")}"></script>`;
  const element = (attribute: string) =>
    textOutput(dialog, "Element snippet", `${script}\n<linlab-playground ${attribute}></linlab-playground>`);
  if (!link) {
    return [
      note("This scene is too long for a link. Save it as scene.json beside your page."),
      textOutput(dialog, "Scene file", json, { file: "scene.json", type: "application/json" }),
      element('src="scene.json"'),
    ];
  }
  const frame = `<iframe src="${link}" title="Linlab playground" width="100%" height="640" style="border: 0"></iframe>`;
  return [textOutput(dialog, "Iframe snippet", frame), element(`scene='${escaped(json)}'`)];
}

/** Picks what to hide and lock, shows the result, and gives the HTML for it. */
export function showEmbed(host: Host) {
  const dialog = new Dialog(host, "Embed in a page", { wide: true });
  const labels: Record<string, string> = JSON.parse(host.module.parts());
  const ids = Object.keys(labels);
  const { hide = [], lock = [], ...scene } = JSON.parse(host.native.scene());
  const choices = make("div", { class: "parts" });
  const outputs = make("div", { class: "row outputs" });
  const theme = host.shell.frame.classList.contains("dark") ? "dark" : "light";
  const preview = make("linlab-playground" as "div", { theme });

  const show = (chosen: Restrictions) => {
    const box = (key: keyof Restrictions, verb: string, id: string) =>
      checkbox(`${verb} ${id}`, chosen[key].includes(id), (checked) =>
        show({
          ...chosen,
          [key]: ids.filter((each) => (each === id ? checked : chosen[key].includes(each))),
        }),
      );
    const scrolled = choices.firstElementChild?.scrollTop ?? 0;
    const rows = ids.map((id) => [labels[id], box("hide", "Hide", id), box("lock", "Lock", id)]);
    refill(choices, table("Parts", ["Part", "Hide", "Lock"], rows));
    choices.firstElementChild?.scrollTo(0, scrolled);

    const lists = Object.entries(chosen).filter(([, list]) => list.length > 0);
    const json = JSON.stringify({ ...scene, ...Object.fromEntries(lists) });
    preview.setAttribute("scene", json);
    outputs.replaceChildren(...snippets(dialog, host, json));
  };

  show({ hide, lock });
  dialog.body.append(
    row(
      button("Everything", () => show({ hide: [], lock: [] })),
      button("Only the plot and Play", () =>
        show({ hide: ids.filter((id) => !PLOT_AND_PLAY.includes(id)), lock: [] }),
      ),
    ),
    make(
      "div",
      { class: "embed" },
      choices,
      make("div", { class: "preview", role: "group", "aria-label": "Preview" }, preview),
    ),
    outputs,
    ...localAddressNotes(host),
  );
}
