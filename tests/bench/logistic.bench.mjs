import { logisticLabels } from "./data.mjs";
import { comparison, inTurn, time } from "./measure.mjs";

export const title = "Logistic regression with its verdict, 100,000 rows";

// liblinear needs a penalty, and sag and saga are many times slower on such data.
const solvers = ["lbfgs", "newton-cholesky", "newton-cg"];

export async function measure({ linlab, peers }) {
  const table = [];
  for (const [inputs, target] of [
    [2, 3],
    [20, 1.2],
  ]) {
    const points = logisticLabels(100_000, inputs);
    const [ours, ...others] = await inTurn(
      () => time(() => linlab.run({ data: { points }, model: { kind: "logistic" } }).theta),
      ...solvers.map((solver) => async () => ({
        solver,
        ...(await peers.time("logistic", points, { solver })),
      })),
    );
    const [theirs] = others.sort((a, b) => a.seconds - b.seconds);
    table.push(
      comparison({ inputs, peer: `scikit-learn's fastest, ${theirs.solver}`, ours, theirs, target }),
    );
  }
  return table;
}
