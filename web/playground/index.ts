// dist/linlab.js
import { PlaygroundElement } from "./element.ts";

export type { PlaygroundElement };

declare global {
  interface HTMLElementTagNameMap {
    "linlab-playground": PlaygroundElement;
  }
}

// Each of a page's snippets may load this script again.
if (!customElements.get("linlab-playground")) customElements.define("linlab-playground", PlaygroundElement);
