import type { NativePlayground } from "./native.ts";
import { figureOf } from "./pointer_input.ts";

export const TYPED_INTO = "input[type=text], input[type=number], textarea";

/** Whether the focused control has its own use for the key. A presenter's PageDown always steps. */
function controlUses(target: Element, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (target.matches(TYPED_INTO)) return !key.startsWith("Page");
  if (ctrlKey || metaKey || key.startsWith("Page")) return false;
  if (key === " " || key === "Enter") return target.matches("button, select, input:not([type=range])");
  return target.matches("select, input:not([type=checkbox])");
}

/**
 * Passes on the keys that are pressed while the focus is on the stage and, on a page of its own,
 * those pressed with the focus nowhere. Tab, and whatever the playground has no use for, stay the page's.
 */
export function listenToKeys(
  stage: HTMLElement,
  isPage: boolean,
  native: NativePlayground,
  changed: () => void,
  signal: AbortSignal,
) {
  const listener = (event: KeyboardEvent) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (key === "Tab" || altKey || event.defaultPrevented || controlUses(event.target as Element, event))
      return;
    if (!native.key(figureOf(event)?.dataset.figure ?? "", key, shiftKey, ctrlKey || metaKey)) return;
    // Slide shows listen for the same keys.
    event.preventDefault();
    event.stopPropagation();
    changed();
  };
  stage.addEventListener("keydown", listener, { signal });
  if (!isPage) return;
  document.addEventListener("keydown", (event) => event.target === document.body && listener(event), {
    signal,
  });
}
