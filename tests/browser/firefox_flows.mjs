// Run by firefox.spec.mjs, on a virtual display.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { findProgram } from "./browsers.mjs";
import { AND, countColours } from "./course.mjs";
import { Site } from "./site.mjs";

const AND_GATE = fileURLToPath(new URL("../../src/data/presets/and.csv", import.meta.url));

const site = await Site.start();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: findProgram("firefox-esr", "firefox"),
  headless: false,
  timeout: 120_000,
  defaultViewport: { width: 1280, height: 720 },
  extraPrefsFirefox: { "webgl.force-enabled": true },
});
const [page] = await browser.pages();
page.setDefaultTimeout(60_000);

const onElement = (call) => page.$eval("linlab-playground", call);
const report = () => onElement((element) => element.report);
// Puppeteer's waitForSelector does not notice changes in a shadow tree.
const find = (selector) =>
  page.waitForFunction(
    (wanted) => document.querySelector("linlab-playground")?.shadowRoot?.querySelector(wanted),
    { polling: 20 },
    selector,
  );
const settled = () => find(".stage:not([data-busy])");

async function press(name) {
  const button = await page.waitForFunction(
    (text) =>
      [...document.querySelector("linlab-playground").shadowRoot.querySelectorAll("button")].find(
        (each) => each.textContent === text,
      ),
    {},
    name,
  );
  await button.click();
  await settled();
}

async function locate(x, y) {
  const data = await (await find("[data-figure=plot]")).evaluate(
    ({ dataset }) => `${dataset.area},${dataset.window}`,
  );
  const [left, top, width, height, x0, x1, y0, y1] = data.split(",").map(Number);
  return [left + ((x - x0) / (x1 - x0)) * width, top + ((y1 - y) / (y1 - y0)) * height].map(Math.round);
}

try {
  await page.goto(site.link(AND));
  await settled();
  assert.ok((await onElement(countColours)) > 50, "it draws");

  await press("Step");
  await page.keyboard.press("PageDown");
  await settled();
  assert.deepEqual((await report()).theta, [1, 1, 0]);
  await onElement((element) => element.seek(17));
  await press("Play");
  assert.deepEqual((await report()).theta, [3, 2, -4]);

  await page.mouse.move(...(await locate(1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await locate(0.25, 0.25)), { steps: 3 });
  await page.mouse.up();
  await settled();
  assert.equal((await report()).novikoff.separable, false);
  await page.reload();
  await settled();
  assert.equal((await report()).novikoff.separable, false, "a reload keeps the work");

  await press("Open a CSV file…");
  await (await find("input[type=file]")).uploadFile(AND_GATE);
  await press("Open");
  assert.equal((await report()).novikoff.separable, true);

  await press("Share");
  const link = await (await find("textarea")).evaluate(({ value }) => value);
  await page.goto(site.url("linlab/linlab-offline.html") + new URL(link).hash);
  await settled();
  assert.equal(
    (await report()).novikoff.separable,
    true,
    "the link restores the data, also in the offline file",
  );
} finally {
  await browser.close();
  site.close();
}
