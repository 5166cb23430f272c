import { type NativePlayground, PointerPhase } from "./native.ts";

interface Place {
  x: number;
  y: number;
}

/** A finger that moves farther than this, in CSS pixels, is scrolling and not tapping. */
const TAP_SLOP = 10;
/** The wheel travel, in pixels, that doubles the scale; and a line's or a page's worth of it. */
const WHEEL_DOUBLING = 400;
const WHEEL_UNITS = [1, 33, 400];

const distance = (a: Place, b: Place) => Math.hypot(a.x - b.x, a.y - b.y);

export function figureOf(event: Event): HTMLElement | null {
  return (event.composedPath()[0] as Element).closest?.<HTMLElement>("[data-figure]") ?? null;
}

/** Passes the mouse, fingers and the wheel over figures on, and leaves the page its scrolling. */
export class PointerInput {
  readonly #stage: HTMLElement;
  readonly #native: NativePlayground;
  readonly #changed: () => void;
  /** The pointers that are down, by id. */
  readonly #pressed = new Map<number, Place>();
  /** What the first of them is doing: holding a point or handle, something else, or nothing any more. */
  #gesture: "holding" | "pressing" | null = null;
  /** The figure that was clicked and not left since; the wheel zooms it without Ctrl. */
  #engaged: HTMLElement | null = null;

  constructor(stage: HTMLElement, native: NativePlayground, changed: () => void, signal: AbortSignal) {
    this.#stage = stage;
    this.#native = native;
    this.#changed = changed;
    const options = { signal, passive: false };
    stage.addEventListener("pointerdown", (event) => this.#down(event), options);
    stage.addEventListener("pointermove", (event) => this.#move(event), options);
    stage.addEventListener("pointerup", (event) => this.#release(event, PointerPhase.up), options);
    for (const type of ["pointercancel", "lostpointercapture"] as const) {
      stage.addEventListener(type, (event) => this.#release(event, PointerPhase.cancel), options);
    }
    stage.addEventListener("pointerout", (event) => this.#leave(event), options);
    stage.addEventListener("focusout", (event) => this.#leave(event), options);
    stage.addEventListener("wheel", (event) => this.#wheel(event), options);
    for (const type of ["touchstart", "touchmove"] as const) {
      stage.addEventListener(type, (event) => this.#keepTouch(event), options);
    }
    const noMenu = (event: Event) => figureOf(event)?.tabIndex === 0 && event.preventDefault();
    stage.addEventListener("contextmenu", noMenu, options);
  }

  get isDragging(): boolean {
    return this.#gesture === "holding";
  }

  /** Slides are often scaled by a transform, which client coordinates include. */
  #place({ clientX, clientY }: MouseEvent): Place {
    const { left, top, width } = this.#stage.getBoundingClientRect();
    const scale = Math.abs(width - this.#stage.offsetWidth) < 1 ? 1 : this.#stage.offsetWidth / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }

  #send(phase: number, event: PointerEvent): boolean {
    const { x, y } = this.#place(event);
    const hit = this.#native.pointer(phase, x, y, event.button === 2, event.pointerType === "touch");
    this.#changed();
    return hit;
  }

  #cancel(event: PointerEvent) {
    if (this.#gesture) this.#send(PointerPhase.cancel, event);
    this.#gesture = null;
  }

  #down(event: PointerEvent) {
    const figure = figureOf(event);
    if (!figure || event.button === 1 || event.button > 2) return;
    this.#pressed.set(event.pointerId, this.#place(event));
    // The drag goes on outside the element, and ends wherever it is released.
    if (event.isTrusted) figure.setPointerCapture(event.pointerId);
    if (this.#pressed.size > 1) return this.#cancel(event);
    this.#gesture = this.#send(PointerPhase.down, event) ? "holding" : "pressing";
    this.#engaged = figure;
  }

  #move(event: PointerEvent) {
    const before = this.#pressed.get(event.pointerId);
    if (before && this.#pressed.size === 2) {
      this.#pinch(event.pointerId, before, this.#place(event));
    } else if (event.pointerType === "touch" && this.#gesture !== "holding") {
      if (before && distance(before, this.#place(event)) > TAP_SLOP) this.#cancel(event);
    } else if (before || (event.buttons === 0 && figureOf(event))) {
      const hit = this.#send(PointerPhase.move, event);
      figureOf(event)?.classList.toggle("grab", hit);
    }
  }

  #pinch(id: number, before: Place, now: Place) {
    const [, other] = [...this.#pressed].find(([each]) => each !== id) ?? [id, before];
    this.#pressed.set(id, now);
    const factor = Math.max(distance(now, other), 1) / Math.max(distance(before, other), 1);
    const [x, y] = [(before.x + other.x) / 2, (before.y + other.y) / 2];
    this.#native.zoom(x, y, factor, (now.x - before.x) / 2, (now.y - before.y) / 2);
    this.#changed();
  }

  #release(event: PointerEvent, phase: number) {
    if (!this.#pressed.delete(event.pointerId) || !this.#gesture) return;
    this.#gesture = null;
    this.#send(phase, event);
  }

  #leave(event: PointerEvent | FocusEvent) {
    if (!figureOf(event) || this.#pressed.size > 0) return;
    this.#engaged = null;
    this.#native.pointer(PointerPhase.leave, 0, 0, false, false);
    this.#changed();
  }

  #wheel(event: WheelEvent) {
    const figure = figureOf(event);
    if (!figure || !(event.ctrlKey || event.metaKey || figure === this.#engaged)) return;
    const { x, y } = this.#place(event);
    const factor = 2 ** ((-event.deltaY * WHEEL_UNITS[event.deltaMode]) / WHEEL_DOUBLING);
    if (!this.#native.zoom(x, y, factor, 0, 0)) return;
    event.preventDefault();
    this.#changed();
  }

  /** A touch scrolls the page, unless it holds something or is one of two on a figure. */
  #keepTouch(event: TouchEvent) {
    if (event.cancelable && (this.#gesture === "holding" || this.#pressed.size > 1)) event.preventDefault();
  }
}
