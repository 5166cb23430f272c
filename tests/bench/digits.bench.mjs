import { existsSync, readFileSync } from "node:fs";
import { digits } from "./measure.mjs";

export const title = "Correct digits of the worst weight, NIST's data sets";

const folder = new URL("../../../shared/reference/", import.meta.url);
const nist = /^(norris|pontius|noint\d|filip|longley|wampler\d)\.csv$/;
const others = {
  numpy: "numpy_least_squares",
  "scikit-learn": "sklearn_least_squares",
  statsmodels: "statsmodels_least_squares",
};

/** The peers get the powers of the inputs as their users would pass them, and last the target. */
function powers(csv, { inputs, target }, degree) {
  const [names, ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const table = rows.map((row) => {
    const cell = (name) => Number(row[names.indexOf(name)]);
    return [
      ...inputs.flatMap((name) => Array.from({ length: degree }, (_, p) => cell(name) ** (p + 1))),
      cell(target),
    ];
  });
  return { values: Float64Array.from(table.flat()), columns: table[0].length };
}

export async function measure({ linlab, peers }) {
  if (!existsSync(folder)) return [];
  const table = [];
  for (const { id, file, scene, expect } of JSON.parse(readFileSync(new URL("cases.json", folder), "utf8"))) {
    if (!nist.test(file)) continue;
    const csv = readFileSync(new URL(`data/${file}`, folder), "utf8");
    const { degree = 1, bias = true } = scene.features ?? {};
    const report = linlab.run({ ...scene, data: { ...scene.data, csv } });
    const row = { "Data set": id, Linlab: digits(report.theta, expect.theta.value).toFixed(1) };
    for (const [name, method] of Object.entries(others)) {
      const { result } = await peers.time(method, powers(csv, report.data, degree), { bias }, 0);
      row[name] = digits(result, expect.theta.value).toFixed(1);
    }
    table.push(row);
  }
  return table;
}
