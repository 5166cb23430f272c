// A lesson's text as DOM nodes. Nothing in it is ever parsed as HTML.
import temml from "temml";
import { make } from "../playground/dom.ts";
import type { Prose } from "./lesson.ts";

/** \$, $$display$$, $inline$, `code`, **bold**, *italic* */
const MARK =
  /\\(\$)|\$\$(.+?)\$\$|\$((?:\\.|[^$\\])+)\$|`([^`]+)`|\*\*(.+?)\*\*|\*([^\s*](?:[^*]*[^\s*])?)\*/gs;

function formula(tex: string, displayMode: boolean): Node {
  try {
    // `render` refuses to work in a page without a doctype.
    const math = temml
      .__renderToMathMLTree(tex, { displayMode, throwOnError: true, maxSize: [20, 200] })
      .toNode();
    return displayMode ? make("span", { class: "display" }, math) : math;
  } catch (error) {
    return make("code", { class: "bad-formula", title: (error as Error).message }, tex);
  }
}

/** `fill` changes the plain text between the marks, so what it puts in stays text. */
export function inline(text: string, fill = (plain: string) => plain): (Node | string)[] {
  const nodes: (Node | string)[] = [];
  let end = 0;
  for (const { 0: whole, 1: dollar, 2: display, 3: tex, 4: code, 5: bold, 6: italic, index } of text.matchAll(
    MARK,
  )) {
    nodes.push(fill(text.slice(end, index)));
    end = index + whole.length;
    if (dollar) nodes.push(dollar);
    else if (code) nodes.push(make("code", {}, code));
    else if (bold || italic) nodes.push(make(bold ? "strong" : "em", {}, ...inline(bold ?? italic, fill)));
    else nodes.push(formula(display ?? tex, display !== undefined));
  }
  return [...nodes, fill(text.slice(end))];
}

export function paragraphs(prose: Prose = []): HTMLElement[] {
  return [prose].flat().map((text) => make("p", {}, ...inline(text)));
}
