import glue from "wasm:linlab-playground";
import { LinlabError, missingPreset } from "../core/errors.ts";
import { instantiate } from "../core/wasm.ts";
import { assetUrl, fetchBytes } from "./assets.ts";
import { type NativeModule, unwrapCalls } from "./native.ts";

/** Emscripten's table of GL contexts. */
interface Contexts {
  GL: {
    registerContext(context: WebGL2RenderingContext, attributes: object): number;
    makeContextCurrent(handle: number): void;
    deleteContext(handle: number): void;
  };
}

/** Fired on `Engine` when pictures may be missing, and the elements should draw again. */
export const CONTEXT_LOST = "contextlost";

/** The one wasm instance and the one GL context that all of a page's playgrounds share. */
export class Engine extends EventTarget {
  readonly module: NativeModule & Contexts;
  #context: WebGL2RenderingContext | null = null;
  #handle = 0;

  constructor(module: NativeModule & Contexts) {
    super();
    this.module = module;
  }

  /** The shared canvas, at least this large, with its context current. Null if there is no WebGL 2. */
  canvas(width: number, height: number): HTMLCanvasElement | null {
    if (!this.#context || this.#context.isContextLost()) this.#openContext();
    const canvas = this.#context?.canvas as HTMLCanvasElement | undefined;
    if (!canvas) return null;
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    return canvas;
  }

  /** Browsers need not restore a lost context, so it is replaced instead. */
  #openContext() {
    const canvas = document.createElement("canvas");
    canvas.addEventListener("webglcontextlost", () => this.dispatchEvent(new Event(CONTEXT_LOST)));
    this.#context = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!this.#context) return;
    const { GL } = this.module;
    if (this.#handle) GL.deleteContext(this.#handle);
    this.#handle = GL.registerContext(this.#context, { majorVersion: 2 });
    GL.makeContextCurrent(this.#handle);
    this.module.startGraphics();
  }

  /** Calls `attempt`, and once more after fetching the large preset that it turns out to need. */
  withPreset(attempt: () => void): Promise<void> | undefined {
    try {
      attempt();
    } catch (error) {
      const name = missingPreset(error);
      if (!name) throw error;
      return fetchBytes(assetUrl(`presets/${name}.csv`)).then((csv) => {
        this.module.loadPreset(name, csv);
        attempt();
      });
    }
  }
}

async function start(): Promise<Engine> {
  const module = await instantiate<NativeModule & Contexts>(glue, await fetchBytes(assetUrl("linlab.wasm")));
  unwrapCalls(module);
  const engine = new Engine(module);
  if (engine.canvas(1, 1)) return engine;
  throw new LinlabError(
    "no-webgl",
    "",
    "Linlab draws with WebGL 2, which this browser does not offer. " +
      "Turn on hardware acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.",
  );
}

let shared: Promise<Engine> | undefined;

export function loadEngine(): Promise<Engine> {
  shared ??= start().catch((error) => {
    shared = undefined;
    throw error;
  });
  return shared;
}
