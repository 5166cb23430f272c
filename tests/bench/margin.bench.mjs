import { separable } from "./data.mjs";
import { comparison, inTurn, time } from "./measure.mjs";

export const title = "Exact γ, 100,000 rows";

export async function measure({ linlab, peers }) {
  const table = [];
  for (const [inputs, target] of [
    [2, 20],
    [20, 30],
  ]) {
    const points = separable(100_000, inputs);
    const [ours, theirs] = await inTurn(
      () =>
        time(() => linlab.run({ data: { points }, model: { kind: "perceptron" }, step: 0 }).novikoff.gamma),
      () => peers.time("margin", points),
    );
    table.push(comparison({ inputs, peer: "SciPy nnls", ours, theirs, target }));
  }
  return table;
}
