import type { Box } from "./nodes.ts";

/** An element with these attributes and children. Strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

// These write only what differs, which spares the browser its layout and screen readers a repeat.

export function setAttributes(element: Element, attributes: Record<string, string | number | boolean>) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

export function setText(element: Element, text: string) {
  if (element.textContent !== text) element.textContent = text;
}

/** Lays an element over `box`, given the box of its positioned parent. */
export function place({ style }: HTMLElement, box: Box, parent: Box) {
  const sides = { left: box[0] - parent[0], top: box[1] - parent[1], width: box[2], height: box[3] };
  for (const [side, pixels] of Object.entries(sides)) {
    if (style.getPropertyValue(side) !== `${pixels}px`) style.setProperty(side, `${pixels}px`);
  }
}

/** A constructed sheet, unlike a style element, is allowed under any content security policy. */
export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** Lets the page handle its input and draw. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
