// Scenes and course pages that the tests of the web host share.
import { Playground } from "./playground.mjs";

export const AND = { data: { preset: "and" }, model: { kind: "perceptron", order: "first" } };

export function tag(scene = AND, attributes = "") {
  return `<linlab-playground ${attributes} scene='${JSON.stringify(scene)}'></linlab-playground>`;
}

/** Opens a course page with this body, and returns its first playground once that is at rest. */
export async function openCourse({ page, site }, body, options) {
  await page.goto(site.page(body, options));
  const playground = new Playground(page);
  await playground.settled();
  return playground;
}

/** Lets the browser draw twice, after which whatever an event asked for has been done. */
export function twoFrames(page) {
  return page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
}

/** How many colours a playground's picture has, among some thousands of its pixels. */
export function countColours(element) {
  const canvas = element.shadowRoot.querySelector("canvas");
  const pixels = new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
  );
  return new Set(pixels.filter((_, index) => index % 37 === 0)).size;
}
