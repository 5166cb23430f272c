// Past a limit, the refusal is quick, names the limit, and comes before the memory is taken.
import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { test } from "node:test";
import { cappedApi, cappedCommand, scratchFile } from "./capped.mjs";

// Far less than any of these inputs would need, were it accepted.
const tight = { megabytes: 48, seconds: 3 };

function assertLimit(fromCommand, fromApi, limit) {
  assert.match(fromCommand.message, limit);
  assert.match(fromApi.message, limit);
  assert.equal(fromApi.code, "limit");
}

const drawn = (generator, features = {}, model = {}) => ({
  data: { generator: { name: "clouds", ...generator } },
  features,
  model: { kind: "perceptron", ...model },
});
const most = { count: 2_000_000 };
const cells = /50,000,000|50 million/;
const parameters = /1,?000 parameters|limit is 1,?000/;

for (const [what, scene, limit] of [
  ["a billion rows", drawn({ count: 1e9 }), /2,000,000/],
  ["more rows than an integer holds", drawn({ count: 1e300 }), /2,000,000/],
  ["a million inputs", drawn({ dimensions: 1e6 }), /1,000/],
  ["many rows of many inputs", drawn({ ...most, dimensions: 500 }), cells],
  ["many long words", drawn({ ...most, name: "words" }, {}, { jointMap: "sequence" }), cells],
  ["a huge degree", drawn({}, { degree: 1e9 }), /1,000/],
  ["a high degree in many inputs", drawn({ dimensions: 1000 }, { degree: 1000 }), parameters],
  ["a high degree on many rows", drawn({ ...most, dimensions: 20 }, { degree: 5 }), parameters],
  ["many rows of many features", drawn(most, { degree: 30 }), cells],
  ["a large grid of bumps", drawn(most, { map: "gaussian", count: 1000 }), parameters],
  ["many harmonics", drawn(most, { map: "fourier", count: 1000 }), parameters],
  ["many classes of many inputs", drawn({ count: 200_000, classes: 10, dimensions: 200 }), parameters],
  ["a hundred classes", drawn({ classes: 100 }), /\b10\b/],
  ["endless steps", drawn({}, {}, { maxSteps: 1e15 }), /100,000,000/],
  ["many terms", drawn(most, { terms: Array.from({ length: 1001 }, (_, k) => `x1+${k}`) }), parameters],
  ["a long term", drawn(most, { terms: [`${"x1+".repeat(200)}x2`] }), /500/],
  ["a deep term", drawn(most, { terms: [`${"(".repeat(99)}x1${")".repeat(99)}`] }), /32/],
  ["deep JSON", { data: JSON.parse("[".repeat(999) + "]".repeat(999)) }, /32 levels/],
]) {
  test(`a link that asks for ${what} is refused`, () => {
    const link = `index.html#scene=${Buffer.from(JSON.stringify(scene)).toString("base64url")}`;
    assertLimit(
      cappedCommand(["run", link], tight),
      cappedApi((linlab, text) => linlab.run(linlab.fromLink(text)), link, tight),
      limit,
    );
  });
}

// Here the caps leave room for the text, but not for its table.
for (const [what, row, rows, limit, caps] of [
  ["too many rows", "0,1,2\n", 2_000_001, /2,000,000 rows/, tight],
  ["too many columns", `${"0,".repeat(2_000_000)}1\n`, 2, /2,000 columns/, tight],
  ["too many cells", `${"0,".repeat(999)}1\n`, 50_001, cells, { megabytes: 160, seconds: 20 }],
]) {
  test(`a file with ${what} is refused`, () => {
    const file = scratchFile("data.csv", row.repeat(rows));
    const run = (linlab, [line, count]) =>
      linlab.run({ data: { csv: line.repeat(count) }, model: { kind: "least-squares" } });
    assertLimit(
      cappedCommand(["fit", file, "--model", "least-squares"], caps),
      cappedApi(run, [row, rows], caps),
      limit,
    );
  });
}

test("too large a file is refused unread", () => {
  const size = 128_000_001;
  const file = scratchFile("large.csv", "");
  truncateSync(file, size);
  const run = (linlab, bytes) =>
    linlab.run({ data: { csv: "0".repeat(bytes) }, model: { kind: "logistic" } });
  assertLimit(
    cappedCommand(["fit", file, "--model", "logistic"], tight),
    cappedApi(run, size, tight),
    /128,000,000 bytes/,
  );
});

test("a scene file with too many points is refused before it is parsed", () => {
  const file = scratchFile("scene.json", `{"data":{"points":[${"[0,1],".repeat(2_000_000)}[1,2]]}}`);
  assert.match(cappedCommand(["run", file], tight).message, /2,000,000 rows/);
});

for (const [rows, columns, limit] of [
  [2_000_001, 4, /2,000,000 rows/],
  [4000, 2001, /2,000 columns/],
  [50_001, 1000, cells],
]) {
  test(`an array of ${rows} rows and ${columns} columns is refused before it is copied`, () => {
    const run = (linlab, [height, width]) =>
      linlab.run({
        data: { points: { values: new Float64Array(height * width), columns: width } },
        model: { kind: "least-squares" },
      });
    const { code, message } = cappedApi(run, [rows, columns], tight);
    assert.equal(code, "limit");
    assert.match(message, limit);
  });
}

test("within the limits but out of memory, both hosts say so", () => {
  const scene = drawn({ ...most, dimensions: 20 });
  const file = scratchFile("scene.json", JSON.stringify(scene));
  assertLimit(
    cappedCommand(["run", file], tight),
    cappedApi((linlab, given) => linlab.run(given), scene, tight),
    /not enough memory/,
  );
});
