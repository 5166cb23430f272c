// What the limits allow is really computed, within bounded memory.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seededRandom } from "../api/support.mjs";
import { cappedApi, cappedCommand, scratchFile } from "./capped.mjs";

const roomy = { megabytes: 512, seconds: 60 };

function assertClose(actual, expected) {
  assert.equal(actual.length, expected.length);
  for (const [j, value] of expected.entries()) {
    assert.ok(Math.abs(actual[j] - value) < 1e-9, `Entry ${j} is ${actual[j]}, not ${value}.`);
  }
}

test("a file of 100 MB and 1,000,000 rows is fitted by both hosts", () => {
  // Each x comes twice, at 1 above and 1 below the plane, so the plane is the fit and the MSE is 1.
  const weights = [1, -2, 3, -4, 5, -6, 7, -8, 9, -10];
  const random = seededRandom(1);
  const block = Array.from({ length: 500 }, () => {
    const x = weights.map(() => (100_000_000 + random.below(800_000_000)) / 1e7);
    const y = x.reduce((sum, value, j) => sum + weights[j] * value, 7);
    return [y + 1, y - 1].map((target) => `${[...x, target].map((value) => value.toFixed(7))}\n`).join("");
  }).join("");
  const csv = block.repeat(1000);
  assert.ok(csv.length > 100e6);

  const run = (linlab, rows) =>
    linlab.run({ data: { csv: rows.repeat(1000) }, model: { kind: "least-squares" } });
  for (const report of [
    cappedCommand(["fit", scratchFile("large.csv", csv), "--model", "least-squares", "--json"], roomy),
    cappedApi(run, block, roomy),
  ]) {
    assert.equal(report.data?.rows, 1_000_000, report.message);
    assertClose([...report.theta, report.leastSquares.mse], [...weights, 7, 1]);
  }
});

/** The reports of both hosts for 1,000,000 rows: `rows`, again and again. */
function onAMillionRows(rows, kind) {
  const repeated = (some) => Array.from({ length: 1_000_000 }, (_, i) => some[i % some.length]);
  const scene = scratchFile(
    "scene.json",
    JSON.stringify({ data: { points: repeated(rows) }, model: { kind } }),
  );
  const run = (linlab, [some, model]) => {
    const values = new Float64Array(2_000_000).map((_, i) => some[i % some.length]);
    return linlab.run({ data: { points: { values, columns: 2 } }, model });
  };
  const reports = [cappedCommand(["run", scene], roomy), cappedApi(run, [rows.flat(), { kind }], roomy)];
  for (const report of reports) assert.equal(report.data?.rows, 1_000_000, report.message);
  return reports;
}

test("the perceptron and its bound take 1,000,000 rows", () => {
  // The vectors are (3, −1), (1, −1), (1, 1) and (2, 1), so R² = 10 and γ = 1.
  const rows = [-3, -1, 1, 2].map((x) => [x, Math.sign(x)]);
  for (const { novikoff, trainingErrors } of onAMillionRows(rows, "perceptron")) {
    assertClose([novikoff.gamma, novikoff.bound, trainingErrors], [1, 10, 0]);
  }
});

test("logistic regression takes 1,000,000 rows", () => {
  // The odds are 1 : 3 at x = 0 and 3 : 1 at x = 1.
  const rows = [0, 0, 0, 1, 0, 1, 1, 1].map((y, i) => [i < 4 ? 0 : 1, y]);
  for (const { theta } of onAMillionRows(rows, "logistic")) assertClose(theta, [Math.log(9), -Math.log(3)]);
});

test("1,000 parameters are allowed", () => {
  const scene = {
    data: { generator: { name: "clouds", count: 20, dimensions: 999 } },
    model: { kind: "perceptron" },
  };
  const report = cappedCommand(["run", scratchFile("wide.json", JSON.stringify(scene))], roomy);
  assert.equal(report.theta?.length, 1000, report.message);
  assert.equal(report.trainingErrors, 0);
});
