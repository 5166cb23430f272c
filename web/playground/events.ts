import type { Status } from "./native.ts";

/** Turns a playground's status, frame by frame, into the events `change`, `step` and `finish`. */
export class RunEvents {
  readonly #element: HTMLElement;
  #revision: number | undefined;
  #step = 0;
  #finishIsDue = false;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** A run that is played ends with `finish`, even if it has no step to make. */
  expectFinish() {
    this.#finishIsDue = true;
  }

  /** The revisions are about to be counted anew. */
  expectChange() {
    if (this.#revision !== undefined) this.#revision = -1;
  }

  update({ revision, step, seeking, settled, atEnd }: Status) {
    // Arriving at the first scene is no change.
    if (this.#revision === undefined) {
      if (settled) [this.#revision, this.#step] = [revision, step];
      return;
    }
    const changed = revision !== this.#revision;
    const stepped = !seeking && step !== this.#step;
    const finished = (this.#finishIsDue || stepped) && settled && atEnd;
    this.#revision = revision;
    if (stepped) this.#step = step;
    this.#finishIsDue = (this.#finishIsDue || stepped) && !finished && !(changed && settled);

    const due = { change: changed, step: stepped, finish: finished };
    for (const [type, isDue] of Object.entries(due)) {
      if (isDue) this.#element.dispatchEvent(new CustomEvent(type, { detail: { step }, bubbles: true }));
    }
  }
}
