// dist/linlab-lessons.js
import type { Host, Lessons } from "../playground/host.ts";
import { fetchLesson } from "./catalogue.ts";
import { showChooser } from "./chooser.ts";
import { Panel } from "./panel.ts";
import { Sitting } from "./sitting.ts";

interface Desk {
  /** Counts the requests, so that a slow one gives way to a later. */
  requests: number;
  sitting?: Sitting;
  /** The scene that the first lesson replaced, which comes back after the last. */
  before?: string;
  /** Whether the user asked for the lesson that is on its way, so that it may take the focus. */
  isChosen?: boolean;
}

const desks = new WeakMap<Host, Desk>();

function deskOf(host: Host): Desk {
  const desk = desks.get(host) ?? { requests: 0 };
  desks.set(host, desk);
  return desk;
}

/** The full page goes through its address, so that reloading and the browser's Back work. */
function go(host: Host, lesson: string | null) {
  deskOf(host).isChosen = true;
  if (host.shell.isPage) location.hash = lesson ? `lesson=${lesson}` : "";
  else host.whileBusy(open(host, lesson)).catch((error) => host.fail(error));
}

async function leave(host: Host, desk: Desk) {
  const { sitting, before, isChosen } = desk;
  desk.sitting = desk.before = desk.isChosen = undefined;
  sitting?.end();
  host.shell.aside.hidden = true;
  if (isChosen) host.shell.stage.focus({ preventScroll: true });
  if (!before) return;
  await host.loadScene({ json: before });
  host.startAfresh();
}

export const choose: Lessons["choose"] = async (host) => {
  if (host.signal.aborted || host.shell.root.querySelector("dialog")) return;
  showChooser(host, (lesson) => go(host, lesson));
};

export const open: Lessons["open"] = async (host, address, work) => {
  const desk = deskOf(host);
  const request = ++desk.requests;
  if (address === null) return leave(host, desk);
  const file = await fetchLesson(host, address);
  if (request !== desk.requests || host.signal.aborted) return;

  desk.sitting?.save();
  const sitting = new Sitting(host, file, work);
  desk.sitting?.end();
  desk.sitting = sitting;
  desk.before ??= host.native.scene();
  const exits = { choose: () => choose(host), go: (lesson: string | null) => go(host, lesson) };
  const panel = new Panel(host, sitting, host.shell.element.getAttribute("lesson") ? undefined : exits);
  if (desk.isChosen) panel.focus();
  desk.isChosen = false;
  await sitting.goTo(sitting.progress.step);
  // Not awaited, since an answer may take seconds to check.
  sitting.checkAll({ withDrafts: false }).then(
    () => panel.refresh(),
    (error) => host.fail(error),
  );
};
