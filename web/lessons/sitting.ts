import { nextTask } from "../playground/dom.ts";
import type { Host } from "../playground/host.ts";
import type { NativeAttempt, NativeLesson, Status } from "../playground/native.ts";
import type { LessonFile } from "./catalogue.ts";
import type { Lesson, Mark, Step } from "./lesson.ts";
import { fingerprintOf, noProgress, type Progress, Store } from "./progress.ts";

type SceneJson = Record<string, unknown>;

const SAVE_DELAY = 300;
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** One student at one lesson: moves between its steps, checks answers, and keeps the progress. */
export class Sitting {
  readonly lesson: Lesson;
  readonly address: string;
  readonly isFromLink: boolean;
  readonly progress: Progress;
  /** Whether the progress will outlive the tab. */
  isStored = false;
  readonly #life = new AbortController();
  /** Aborts when the sitting ends. */
  readonly signal = this.#life.signal;
  readonly #host: Host;
  readonly #native: NativeLesson;
  readonly #store: Store;
  /** The step whose scene is in the playground; none while one is on its way. */
  #shown: number | undefined;
  #saveTimer = 0;

  /** Throws if the lesson, or the `work` of a link, is refused. */
  constructor(host: Host, { address, text }: LessonFile, work?: string) {
    this.#host = host;
    this.address = address;
    this.isFromLink = work !== undefined;
    this.#store = new Store(address, host.shell.isPage, work);
    this.#native = host.module.readLesson(text);
    try {
      this.lesson = JSON.parse(text);
      this.progress = this.#firstProgress(fingerprintOf(text), work);
    } catch (error) {
      this.#native.delete();
      throw error;
    }
    const { signal } = this;
    const saveSoon = () => {
      clearTimeout(this.#saveTimer);
      this.#saveTimer = setTimeout(() => this.save(), SAVE_DELAY);
    };
    for (const type of ["change", "step"]) host.shell.element.addEventListener(type, saveSoon, { signal });
    addEventListener("pagehide", () => this.save(), { signal });
    host.signal.addEventListener("abort", () => this.end(), { signal });
  }

  get step(): Step {
    return this.lesson.steps[this.progress.step];
  }

  end() {
    if (this.signal.aborted) return;
    this.save();
    clearTimeout(this.#saveTimer);
    this.#life.abort();
    this.#native.delete();
  }

  save() {
    if (this.signal.aborted || this.#shown === undefined) return;
    const scene = this.#presentScene(this.#shown);
    if (same(scene, this.#trimmed(this.#shown, this.#ownScene(this.#shown))))
      delete this.progress.drafts[this.#shown];
    else this.progress.drafts[this.#shown] = scene;
    this.isStored = this.#store.save(this.progress);
  }

  /** Shows a step's scene as the student left it, or else as the lesson has it. */
  async goTo(index: number, { asLeft = true } = {}) {
    this.save();
    this.#shown = undefined;
    this.progress.step = index;
    const own = this.#ownScene(index);
    const id = this.step.exercise?.id;
    const left = asLeft && (this.progress.drafts[index] ?? (id && this.progress.answers[id]));
    const load = (scene: object) => this.#host.loadScene({ json: JSON.stringify(scene) });
    if (left) await load({ data: own.data, ...left, hide: own.hide, lock: own.lock }).catch(() => load(own));
    else await load(own);
    if (this.signal.aborted || this.progress.step !== index) return;
    this.#host.startAfresh();
    this.#shown = index;
    this.save();
  }

  /** Checks the present scene. It becomes the step's answer, unless an earlier one passed and it does not. */
  async check(): Promise<Mark | undefined> {
    const index = this.#shown;
    const id = this.step.exercise?.id;
    if (index === undefined || !id) return undefined;
    const scene = this.#presentScene(index);
    const mark = await this.#judge(index, scene);
    if (mark && (mark.passed || this.progress.passed[id] !== true)) {
      this.progress.answers[id] = scene;
      this.progress.passed[id] = mark.passed;
    }
    this.save();
    return mark;
  }

  /** Marks each answer anew. `withDrafts`: where that fails, the scene as it was left counts, checked or not. */
  async checkAll({ withDrafts = true } = {}) {
    this.save();
    const { answers, drafts, passed } = this.progress;
    for (const [index, { exercise }] of this.lesson.steps.entries()) {
      if (!exercise) continue;
      const { id } = exercise;
      for (const scene of [answers[id], withDrafts && drafts[index]]) {
        if (typeof scene !== "object") continue;
        const before = answers[id];
        const mark = await this.#judge(index, scene);
        if (!mark) return;
        // The student may have given another answer meanwhile.
        if (answers[id] !== before) break;
        [answers[id], passed[id]] = [scene, mark.passed];
        if (mark.passed) break;
      }
    }
    this.save();
  }

  async forget() {
    this.#shown = undefined;
    Object.assign(this.progress, noProgress(this.progress.fingerprint));
    await this.goTo(0);
  }

  /** The link that is handed in. */
  link(): string {
    const { name: lesson, revision = 1 } = this.lesson;
    const { name, answers } = this.progress;
    const work = this.#host.module.toBase64url(
      JSON.stringify({ version: 1, lesson, revision, name, answers }),
    );
    return `${this.#host.pageUrl.split("#")[0]}#lesson=${encodeURIComponent(this.address)}&work=${work}`;
  }

  #firstProgress(fingerprint: number, work?: string): Progress {
    const kept = this.#store.load();
    if (kept?.fingerprint === fingerprint && this.lesson.steps[kept.step]) return kept;
    // In a lesson that has changed, the steps may be others, but an exercise keeps its id.
    const { name = "", answers = {} } =
      kept ?? (work === undefined ? {} : JSON.parse(this.#native.readWork(work)));
    const answered = this.lesson.steps.findIndex(
      ({ exercise }) => exercise && Object.hasOwn(answers, exercise.id),
    );
    return { ...noProgress(fingerprint), name, answers, step: Math.max(answered, 0) };
  }

  #ownScene(index: number): SceneJson {
    const scene = JSON.parse(this.#native.scene(index));
    // The playground's scene always has a step.
    return { ...scene, step: scene.step ?? 0 };
  }

  #presentScene(index: number): SceneJson {
    const scene = JSON.parse(this.#host.native.scene());
    const { atEnd }: Status = JSON.parse(this.#host.native.status());
    // A lesson asks for the end of a run by a step beyond it.
    if (atEnd) scene.step = Math.max(scene.step ?? 0, this.#ownScene(index).step as number);
    return this.#trimmed(index, scene);
  }

  /** Without what the lesson supplies anyway, which keeps links short. */
  #trimmed(index: number, { version, hide, lock, data, step = 0, ...rest }: SceneJson): SceneJson {
    return { ...(same(data, this.#ownScene(index).data) ? {} : { data }), ...rest, step };
  }

  /** Undefined if the sitting ends first. */
  async #judge(index: number, scene: object): Promise<Mark | undefined> {
    let attempt: NativeAttempt | undefined;
    await this.#host.supplying(() => {
      if (!this.signal.aborted) attempt = this.#native.startAttempt(index, JSON.stringify(scene));
    });
    try {
      while (attempt && !this.signal.aborted) {
        const mark = attempt.work();
        if (mark) return JSON.parse(mark);
        await nextTask();
      }
      return undefined;
    } finally {
      attempt?.delete();
    }
  }
}
