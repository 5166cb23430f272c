// dist/linlab.js
import { PlaygroundElement } from "./element.ts";

// Each of a page's snippets may load this script again.
if (!customElements.get("linlab-playground")) customElements.define("linlab-playground", PlaygroundElement);
