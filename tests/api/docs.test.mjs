import assert from "node:assert/strict";
import { existsSync, globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/linlab-core.mjs";

const root = new URL("../../", import.meta.url);
const linksIn = (page) =>
  [...readFileSync(new URL(page, root), "utf8").matchAll(/\]\(([^)\s]+)\)/g)].map(([, target]) => target);

test("every topic's link opens a scene that runs", async () => {
  const linlab = await load();
  const links = linksIn("docs/topics.md");
  assert.equal(new Set(links).size, 40);
  for (const link of links) assert.ok(linlab.run(linlab.fromLink(link)).theta.every(Number.isFinite), link);
});

test("the pages link only to files that exist", () => {
  for (const page of globSync(["*.md", "docs/*.md"], { cwd: root })) {
    const files = linksIn(page).map((link) => new URL(link, new URL(page, root)));
    assert.deepEqual(
      files.filter((url) => url.protocol === "file:" && !existsSync(url)).map(String),
      [],
      page,
    );
  }
});
