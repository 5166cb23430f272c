import { load } from "../../dist/linlab-core.mjs";
import { withMemory } from "../api/support.mjs";
import { logisticLabels, noisyPlane, separable } from "./data.mjs";
import { inTurn, megabytes, milliseconds, time, verdict } from "./measure.mjs";

export const title = "Growth with the rows, 5 inputs";

const sizes = [10_000, 100_000, 1_000_000];

export async function measure() {
  const table = [];
  for (const [task, draw, settings] of [
    ["Least squares", noisyPlane, { model: { kind: "least-squares" } }],
    ["Logistic", logisticLabels, { model: { kind: "logistic" } }],
    ["Exact γ", separable, { model: { kind: "perceptron" }, step: 0 }],
  ]) {
    const row = { Task: task };
    const perRow = [];
    for (const rows of sizes) {
      const scene = { data: { points: draw(rows, 5) }, ...settings };
      const { loaded: linlab, usedBytes } = await withMemory(load);
      const idle = usedBytes();
      const [{ seconds }] = await inTurn(() => time(() => linlab.run(scene)));
      const bytes = usedBytes() - idle;
      row[`${rows.toLocaleString("en")} rows`] = `${milliseconds(seconds)}, ${megabytes(bytes)}`;
      perRow.push({ seconds: seconds / rows, bytes: bytes / rows });
    }
    // A row costs more once the data no longer fits in the caches; quadratic growth would give 100.
    const [time100, memory100] = ["seconds", "bytes"].map((key) => perRow.at(-1)[key] / perRow[0][key]);
    row["Per row, largest to smallest"] = `time ${time100.toFixed(2)}×, memory ${memory100.toFixed(2)}×`;
    table.push({ ...row, Linear: verdict(time100 < 2 && memory100 < 2) });
  }
  return table;
}
