// What a student has done in a lesson, and where that is kept.

export interface Progress {
  /** Tells whether the lesson's file has changed since. */
  fingerprint: number;
  name: string;
  step: number;
  // By the step's index:
  predictions: Record<number, number>;
  revealed: Record<number, boolean>;
  /** The scene as it was left, if that is not the lesson's own. */
  drafts: Record<number, object>;
  // By the exercise's id:
  answers: Record<string, object>;
  /** Only for show: opening the lesson and grading both check the answers anew. */
  passed: Record<string, boolean>;
}

export function fingerprintOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

export function noProgress(fingerprint: number): Progress {
  return {
    fingerprint,
    name: "",
    step: 0,
    predictions: {},
    revealed: {},
    drafts: {},
    answers: {},
    passed: {},
  };
}

/** Lasts as long as the page, for where nothing else is allowed. */
const memory = new Map<string, Progress>();

/** A sandbox or a privacy setting makes storage throw, and so does a full one. */
function ifAllowed<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export class Store {
  readonly #key: string;
  readonly #ownsHistory: boolean;
  readonly #isLasting: boolean;

  /**
   * Work from a link is kept apart, and never for longer than the tab: it may be someone else's.
   * A page of our own also uses its history entry, which survives a reload without any storage.
   */
  constructor(address: string, ownsHistory: boolean, work?: string) {
    this.#key = `linlab-lesson ${address}${work === undefined ? "" : ` ${fingerprintOf(work)}`}`;
    this.#ownsHistory = ownsHistory;
    this.#isLasting = work === undefined;
  }

  load(): Progress | undefined {
    const key = this.#key;
    const unsaved = memory.get(key) ?? (this.#ownsHistory ? history.state?.[key] : undefined);
    const kept = unsaved ?? ifAllowed(() => JSON.parse(localStorage.getItem(key) ?? ""));
    return kept ? { ...noProgress(0), ...kept } : undefined;
  }

  /** Returns whether it will outlive the tab. */
  save(progress: Progress): boolean {
    const key = this.#key;
    const store = () => {
      localStorage.setItem(key, JSON.stringify(progress));
      return true;
    };
    const isStored = this.#isLasting && ifAllowed(store) === true;
    if (isStored) memory.delete(key);
    else memory.set(key, progress);
    if (this.#ownsHistory && (!isStored || history.state?.[key])) {
      ifAllowed(() => history.replaceState(isStored ? null : { [key]: progress }, ""));
    }
    return isStored;
  }
}
