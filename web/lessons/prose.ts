// A lesson's text as DOM nodes. Nothing in it is ever parsed as HTML.
import temml from "temml";
import { make } from "../playground/dom.ts";
import type { Prose } from "./lesson.ts";

const MARKS = [
  /\\(?<dollar>\$)/,
  /\$\$(?<display>.+?)\$\$/,
  /\$(?<tex>(?:\\.|[^$\\])+)\$(?<punctuation>[.,:;?)]*)/,
  /`(?<code>[^`]+)`/,
  /\*\*(?<bold>.+?)\*\*/,
  // The stars of x1*x2*x3 are not a mark.
  /(?<!\w)\*(?<italic>[^\s*](?:[^*]*[^\s*])?)\*/,
];
const ANY_MARK = new RegExp(MARKS.map(({ source }) => source).join("|"), "gs");

function formula(tex: string, displayMode: boolean): Node {
  try {
    // `render` refuses to work in a page without a doctype.
    return temml.__renderToMathMLTree(tex, { displayMode, throwOnError: true, maxSize: [20, 200] }).toNode();
  } catch (error) {
    return make("code", { class: "bad-formula", title: (error as Error).message }, tex);
  }
}

/** `fill` changes the plain text between the marks, so what it puts in stays text. */
export function inline(text: string, fill = (plain: string) => plain): (Node | string)[] {
  const nodes: (Node | string)[] = [];
  let end = 0;
  for (const match of text.matchAll(ANY_MARK)) {
    const { dollar, display, tex, punctuation, code, bold, italic } = match.groups ?? {};
    nodes.push(fill(text.slice(end, match.index)));
    end = match.index + match[0].length;
    if (dollar) nodes.push(dollar);
    else if (display) nodes.push(make("span", { class: "display" }, formula(display, true)));
    else if (tex) nodes.push(make("span", { class: "unbroken" }, formula(tex, false), punctuation));
    else if (code) nodes.push(make("code", {}, code));
    else nodes.push(make(bold ? "strong" : "em", {}, ...inline(bold ?? italic, fill)));
  }
  return [...nodes, fill(text.slice(end))];
}

export function paragraphs(prose: Prose = []): HTMLElement[] {
  return [prose].flat().map((text) => make("p", {}, ...inline(text)));
}
