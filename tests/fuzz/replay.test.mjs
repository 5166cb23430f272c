// The fuzzers' seeds include every input that once failed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

const seeds = join(import.meta.dirname, "seeds");
const build = dirname(process.env.LINLAB_CLI ?? join(import.meta.dirname, "../../build/native/linlab"));

for (const name of readdirSync(seeds)) {
  test(`the ${name} fuzzer's properties hold on its seeds`, () => {
    const files = readdirSync(join(seeds, name)).map((file) => join(seeds, name, file));
    const { status, stderr } = spawnSync(`${build}/tests/fuzz/${name}_fuzzer`, files, { encoding: "utf8" });
    assert.equal(status, 0, stderr);
    assert.equal(stderr.match(/^Executed /gm).length, files.length);
  });
}
