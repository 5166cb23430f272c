// One clock for all of a page's playgrounds. It runs only while one of them has something to do.

/** Given the seconds that it may spend on computing. */
type Frame = (workSeconds: number) => void;

const WORK_SECONDS = 0.008;
/** Once a frame has taken this long, the playgrounds that are left wait for the next one. */
const FRAME_MILLISECONDS = 12;
const UNSEEN_MILLISECONDS = 16;

class Queue {
  readonly frames = new Set<Frame>();
  readonly #schedule: (run: () => void) => void;
  #scheduled = false;

  constructor(schedule: (run: () => void) => void) {
    this.#schedule = schedule;
  }

  add(frame: Frame) {
    this.frames.add(frame);
    if (!this.#scheduled) this.#schedule(() => this.#run());
    this.#scheduled = true;
  }

  #run() {
    this.#scheduled = false;
    const due = [...this.frames];
    const deadline = performance.now() + FRAME_MILLISECONDS;
    for (const frame of due) {
      if (performance.now() > deadline) return this.add(frame);
      if (this.frames.delete(frame)) frame(WORK_SECONDS / due.length);
    }
  }
}

const seen = new Queue((run) => requestAnimationFrame(run));
// Hidden tabs and frames get no animation frames, but a script may be waiting for a result there.
const unseen = new Queue((run) => setTimeout(run, UNSEEN_MILLISECONDS));

export function requestFrame(frame: Frame, visible: boolean) {
  (visible ? unseen : seen).frames.delete(frame);
  (visible ? seen : unseen).add(frame);
}

export function cancelFrame(frame: Frame) {
  seen.frames.delete(frame);
  unseen.frames.delete(frame);
}
