// Scenes and links outlive releases. Each file of tests/scene/saved holds a scene of version 1, its
// link, and what it gave when it was saved. Add files there, and change none.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/linlab-core.mjs";
import { linlabCommand } from "./support.mjs";

const linlab = await load();
const folder = join(import.meta.dirname, "../scene/saved");

for (const name of readdirSync(folder)) {
  const { scene, link, result } = JSON.parse(readFileSync(join(folder, name), "utf8"));

  test(`the saved ${name} opens whole, and gives what it gave`, () => {
    assert.deepEqual(linlab.fromLink(link), scene);
    assert.deepEqual(linlab.fromLink(linlab.toLink(scene)), scene);

    for (const report of [linlab.run(scene), JSON.parse(linlabCommand(["run", link]).stdout)]) {
      const { data, status, steps, theta } = report;
      // The last digits of a fit may improve from release to release.
      const same = (value, j) => (Math.abs(value - result.theta[j]) < 1e-9 ? result.theta[j] : value);
      assert.deepEqual({ rows: data.rows, status, steps, theta: theta.map(same) }, result);
    }
  });
}
