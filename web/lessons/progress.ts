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

const IN_ADDRESS = "&progress=";

export class Store {
  readonly #key: string;
  readonly #isLasting: boolean;
  /** The address that opened the lesson, if the page is our own. */
  readonly #page: string | undefined;

  /**
   * Work from a link is kept apart, and never for longer than the tab: it may be someone else's.
   * What is not stored goes into our own page's address, which survives a reload even in a sandbox.
   */
  constructor(address: string, isPage: boolean, work?: string) {
    this.#key = `linlab-lesson ${address}${work === undefined ? "" : ` ${fingerprintOf(work)}`}`;
    this.#isLasting = work === undefined;
    this.#page = isPage ? location.href.split(IN_ADDRESS)[0] : undefined;
  }

  load(): Progress | undefined {
    const kept =
      memory.get(this.#key) ??
      ifAllowed(() => this.#fromAddress()) ??
      ifAllowed(() => JSON.parse(localStorage.getItem(this.#key) ?? ""));
    return kept ? { ...noProgress(0), ...kept } : undefined;
  }

  /** Returns whether it will outlive the tab. */
  save(progress: Progress): boolean {
    const store = () => {
      localStorage.setItem(this.#key, JSON.stringify(progress));
      return true;
    };
    const isStored = this.#isLasting && ifAllowed(store) === true;
    if (isStored) memory.delete(this.#key);
    else memory.set(this.#key, progress);

    if (location.href.split(IN_ADDRESS)[0] !== this.#page) return isStored;
    const ending = isStored ? "" : IN_ADDRESS + encodeURIComponent(JSON.stringify(progress));
    if (location.href !== this.#page + ending)
      ifAllowed(() => history.replaceState(null, "", this.#page + ending));
    return isStored;
  }

  /** Only after a reload: an address that was passed on must not replace its reader's progress. */
  #fromAddress(): Progress | undefined {
    const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const isReloaded = this.#page && visit.type !== "navigate" && visit.name === location.href;
    return isReloaded ? JSON.parse(decodeURIComponent(location.href.split(IN_ADDRESS)[1])) : undefined;
  }
}
