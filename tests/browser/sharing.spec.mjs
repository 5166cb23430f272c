// Links, reloads, scene files, the Embed dialog and figures for slides.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { AND } from "./course.mjs";
import { expect, Playground, test } from "./playground.mjs";

async function download({ page, element }, button) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    element.getByRole("button", { name: button }).click(),
  ]);
  return readFileSync(await file.path());
}

test("a reload and a shared link restore the work; a bad link loses none", async ({ page, site, open }) => {
  const playground = await open(AND);
  await playground.keys("PageDown", "ArrowRight");
  await playground.click([0.8, 0.8]);
  const scene = await playground.scene();
  expect([scene.data.points.length, scene.step]).toEqual([5, 2]);
  await page.reload();
  await playground.settled();
  expect(await playground.scene()).toEqual(scene);

  await playground.press("Share");
  const link = await playground.control("textbox", "Link").inputValue();
  await playground.keys("Escape");
  await expect(playground.control("button", "Share")).toBeFocused();
  await page.goto(`${site.link()}#scene=e30`);
  await expect(page.getByRole("alert")).toContainText("data");
  expect(await playground.scene()).toEqual(scene);

  await page.goto(site.link({ ...AND, step: 7 }));
  await expect.poll(async () => (await playground.report()).steps).toBe(7);
  await page.goto(link);
  await expect.poll(() => playground.scene()).toEqual(scene);
});

test("a scene too long for a link is offered as a file, which opens again", async ({ page, open }) => {
  const playground = await open();
  const points = Array.from({ length: 3000 }, (_, i) => [i / 7, Math.sin(i)]);
  await playground.setScene({ data: { points }, model: { kind: "least-squares" } });
  const scene = await playground.scene();
  await playground.press("Share");
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  const buffer = await download(playground, "Save scene file");
  await playground.press("Close");

  await playground.setScene(AND);
  await playground.press("Open a CSV file…");
  await page
    .getByLabel("File", { exact: true })
    .setInputFiles({ name: "scene.json", mimeType: "application/json", buffer });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await playground.scene()).toEqual(scene);
});

test("the Embed dialog previews what is hidden and locked, and both its snippets work", async ({
  page,
  site,
  open,
}) => {
  const names = ["it's <b>", "a&amp;b", "y"];
  const playground = await open({
    ...AND,
    data: {
      points: [
        [0, 0, -1],
        [1, 1, 1],
      ],
      names,
    },
  });
  await playground.press("Share");
  await playground.press("Embed in a page…");
  await playground.press("Only the plot and Play");
  await playground.press("Lock points", "checkbox");
  await expect(page.getByRole("group", { name: "Preview" }).getByRole("button")).toHaveText(["Play"]);
  const snippets = [];
  for (const name of ["Iframe snippet", "Element snippet"])
    snippets.push(await playground.control("textbox", name).inputValue());

  await page.goto(site.put("pasted.html", `<!doctype html>${snippets.reverse().join("")}`));
  for (const scope of [page.frameLocator("iframe"), page]) {
    const embedded = new Playground(page, scope.locator("linlab-playground"));
    await expect(embedded.element.getByRole("button")).toHaveText(["Play"]);
    expect((await embedded.scene()).data.names).toEqual(names);
  }
  const embedded = new Playground(page);
  await embedded.click([0.5, 0.2]);
  expect((await embedded.report()).data.rows).toBe(2);
  expect((await embedded.figure().boundingBox()).width).toBeGreaterThan(1150);
});

test("a figure is saved as SVG and as PNG", async ({ open }) => {
  const playground = await open({ ...AND, step: 18 });
  await playground.press("Export");
  expect(String(await download(playground, "Save SVG"))).toMatch(/<svg[^>]+xmlns/);
  const { width, data } = PNG.sync.read(await download(playground, "Save PNG"));
  expect(width).toBeGreaterThanOrEqual(1920);
  expect(new Set(data).size).toBeGreaterThan(100);
});
