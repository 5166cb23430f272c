// Seeded rows as {values, columns}: standard normal inputs, and last the target.
import { seededRandom } from "../api/support.mjs";

function draw(rows, inputs, target) {
  const random = seededRandom(inputs);
  const weights = Array.from(
    { length: inputs },
    (_, j) => ((j % 2 ? -1 : 1) * (1 + j / inputs)) / Math.sqrt(inputs),
  );
  const values = new Float64Array(rows * (inputs + 1));
  for (let row = 0; row < rows; ) {
    let score = 0.5;
    for (const [j, weight] of weights.entries()) {
      const x = random.normal();
      values[row * (inputs + 1) + j] = x;
      score += weight * x;
    }
    const y = target(score, random);
    if (y !== undefined) values[++row * (inputs + 1) - 1] = y;
  }
  return { values, columns: inputs + 1 };
}

export const noisyPlane = (rows, inputs) => draw(rows, inputs, (score, random) => score + random.normal());

export const logisticLabels = (rows, inputs) =>
  draw(rows, inputs, (score, random) => (random.uniform() < 1 / (1 + Math.exp(-score)) ? 1 : -1));

/** No row has a score within `gap` of 0. */
export const separable = (rows, inputs, gap = 0.05) =>
  draw(rows, inputs, (score) => (Math.abs(score) >= gap ? Math.sign(score) : undefined));
