import { Dialog, note } from "../dialogs/dialog.ts";
import { make } from "../playground/dom.ts";
import type { Host } from "../playground/host.ts";
import { CATALOGUE } from "./catalogue.ts";
import { exercisesOf, type Lesson } from "./lesson.ts";
import { adoptStyle } from "./panel.ts";
import { Store } from "./progress.ts";

function standing(lesson: Lesson): HTMLElement {
  const passed = new Store(lesson.name, false).load()?.passed ?? {};
  const all = exercisesOf(lesson);
  const solved = all.filter(({ id }) => passed[id] === true).length;
  const words = solved > 0 ? `${solved} of ${all.length} solved` : `${all.length} exercises`;
  return make("span", { class: solved === all.length ? "standing right" : "standing" }, words);
}

export function showChooser(host: Host, go: (lesson: string) => void) {
  adoptStyle(host);
  const dialog = new Dialog(host, "Lessons");
  const entries = CATALOGUE.map((lesson, index) => {
    const entry = make(
      "button",
      { type: "button", class: "entry" },
      make("strong", {}, `${index + 1}. ${lesson.title}`),
      standing(lesson),
      make("span", { class: "summary" }, lesson.summary ?? ""),
    );
    entry.addEventListener("click", () => {
      dialog.close();
      go(lesson.name);
    });
    return make("li", {}, entry);
  });
  dialog.body.append(
    note("In each lesson you predict, try, and then read why. Your progress stays in this browser."),
    make("ol", { class: "catalogue" }, ...entries),
  );
}
