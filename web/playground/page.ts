import type { PackedScene } from "../core/boundary.ts";
import type { Engine } from "./engine.ts";
import type { Instance } from "./instance.ts";
import { keep, recall } from "./keeping.ts";
import type { Shell } from "./shell.ts";

type OpenLesson = (lesson: string | null, work?: string) => Promise<void>;

const parameter = (key: string) =>
  new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get(key);

/** What only index.html does: it follows its address, and keeps the work through a reload. */
export class Page {
  readonly #shell: Shell;
  readonly #kept = recall();

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#followTheme();
  }

  readonly firstScene = async (engine: Engine): Promise<PackedScene | null> => {
    const kept = await this.#kept;
    if (kept) Object.assign(this.#shell, kept.look);
    // A lesson keeps its own scenes.
    return kept && !parameter("lesson") ? { json: kept.scene } : linkedScene(engine);
  };

  /** Opens the link's lesson, if it has one, and hands what later links ask for to `track`. */
  async begin(instance: Instance, openLesson: OpenLesson, track: (load: () => Promise<void>) => void) {
    const followLesson = () => openLesson(parameter("lesson"), parameter("work") ?? undefined);
    const follow = async () => {
      this.#followTheme();
      await followLesson();
      const scene = linkedScene(instance.engine);
      if (scene) await instance.loadScene(scene);
    };
    addEventListener("hashchange", () => track(follow), { signal: instance.signal });
    keep(instance);

    if (parameter("lesson")) await followLesson();
  }

  #followTheme() {
    const theme = parameter("theme");
    if (theme) this.#shell.element.setAttribute("theme", theme);
  }
}

/** Null where the address asks for no scene. */
function linkedScene({ module }: Engine): PackedScene | null {
  return parameter("scene") === null ? null : { json: module.fromLink(location.href) };
}
