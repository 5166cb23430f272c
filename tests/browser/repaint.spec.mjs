// A frame paints only the cards that changed. The result must be the picture that a whole painting gives.
import { expect, test } from "./playground.mjs";

async function picture(playground) {
  await playground.settled();
  return playground.element.locator("canvas").evaluate((canvas) => canvas.toDataURL());
}

/** Another theme changes every pixel. */
async function paintAfresh(playground) {
  for (const colorScheme of ["dark", "light"]) {
    const before = await picture(playground);
    await playground.page.emulateMedia({ colorScheme });
    await expect.poll(() => picture(playground)).not.toBe(before);
  }
}

const points = [
  [0, 0, -1],
  [0, 1, -1],
  [1, 0, -1],
  [1, 1, 1],
];

const actions = {
  "a step": (playground) => playground.press("Step"),
  "a drag": (playground) => playground.drag([1, 1], [0.8, 0.9]),
  "an undo": (playground) => playground.press("Undo"),
  "a segment": (playground) => playground.press("Delete", "radio"),
  "a checkbox": (playground) => playground.press("Standardise", "checkbox"),
  "a list": (playground) => playground.choose("Next example", "First violated"),
  "a slider": (playground) => playground.slide("Degree", 2),
  "a topic": (playground) => playground.press("Formulas", "tab"),
  "a lab": (playground) => playground.press("Logistic", "tab"),
};

for (const deviceScaleFactor of [1, 1.25]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("each change leaves the picture that painting afresh gives", async ({ open }) => {
      const playground = await open({ data: { points }, model: { kind: "perceptron" } });
      for (const [name, act] of Object.entries(actions)) {
        const before = await picture(playground);
        await act(playground);
        const after = await picture(playground);
        await paintAfresh(playground);
        expect(after !== before, `${name} shows`).toBe(true);
        expect(after === (await picture(playground)), `${name} leaves nothing stale`).toBe(true);
      }
    });
  });
}
