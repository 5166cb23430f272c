import { packScene } from "../../web/core/boundary.ts";
import { seededRandom, withMemory } from "../api/support.mjs";
import { logisticLabels } from "./data.mjs";
import { megabytes, milliseconds, time, verdict } from "./measure.mjs";
import { loadPrivateBuild } from "./private-build.mjs";

export const title = "Ten million updates";

const updates = 10_000_000;

/** Few rows of many inputs, each under both labels, so that the run never ends. */
function contradictory(inputs) {
  const { values, columns } = logisticLabels(20, inputs);
  const flipped = values.map((value, k) => (k % columns === inputs ? -value : value));
  return { values: Float64Array.of(...values, ...flipped), columns };
}

export async function measure() {
  const table = [];
  for (const points of [logisticLabels(1000, 2), contradictory(999)]) {
    const { loaded, memory } = await withMemory(loadPrivateBuild);
    const probe = new loaded.Probe(
      packScene({ data: { points }, model: { kind: "perceptron", maxSteps: updates } }),
    );
    const run = time(() => probe.seek(updates));
    if (run.result !== updates) throw new Error(`The run ended after ${run.result} updates`);
    const random = seededRandom(1);
    const scrub = time(() => probe.seek(random.below(updates)));
    const bytes = memory.buffer.byteLength;
    table.push({
      Parameters: points.columns,
      "The run": milliseconds(run.seconds),
      "A jump to any step": milliseconds(scrub.seconds),
      "All wasm memory": megabytes(bytes),
      Target: `64 MB, ${verdict(bytes <= 64e6)}`,
    });
  }
  return table;
}
