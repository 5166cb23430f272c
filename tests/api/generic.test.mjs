// The perceptron over the user's own φ(x, y), and on bare inequalities.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/linlab-core.mjs";
import { seededRandom } from "./support.mjs";

const linlab = await load();
const dot = (a, b) => a.reduce((sum, entry, j) => sum + entry * b[j], 0);
const labels = [{ name: "east" }, { name: "north" }, { name: "south" }];
const compass = {
  inputs: [
    { x: 2, y: 0 },
    { x: -1, y: 2 },
    { x: -1, y: -2 },
  ],
  targets: labels,
  labels,
  phi: ({ x, y }, label) => labels.flatMap((each) => (each === label ? [x, y, 1] : [0, 0, 0])),
};

test("inputs and labels may be anything", () => {
  const learned = linlab.learn(compass, { rule: "argmax", order: "first" });
  assert.deepEqual(learned.theta, [2, 0, -2, -1, 2, 1, -1, -2, 1]);
  assert.deepEqual([learned.status, learned.steps, learned.trainingErrors], ["converged", 2, 0]);
  assert.ok(Math.abs(learned.novikoff.bound - 3.5) < 1e-14);
  assert.ok(learned.novikoff.witness.every(({ rival }) => labels.includes(rival)));
  assert.equal(learned.predict({ x: 0, y: -9 }), labels[2]);
});

test("the examples of docs/classifiers.md give what they say", () => {
  const page = readFileSync(new URL("../../docs/classifiers.md", import.meta.url), "utf8");
  const code = page.match(/```js\n(.*?)```/s)[1].replace(/^(.*); \/\/ (.*)$/gm, "check($1, $2);");
  let checks = 0;
  new Function("linlab", "check", code)(linlab, (got, said) => {
    assert.deepEqual(got, said);
    checks++;
  });
  assert.equal(checks, 3);
});

test("any φ makes the run of its difference vectors, within the bound or with a proof that there is none", () => {
  const random = seededRandom(4);
  const verdicts = { true: 0, false: 0 };
  for (let trial = 0; trial < 1000; trial++) {
    const list = (length, entry) => Array.from({ length }, (_, i) => entry(i));
    const [size, choices] = [1 + random.below(6), list(2 + random.below(3), (y) => y)];
    const inputs = list(1 + random.below(4), () => choices.map(() => list(size, () => random.below(7) - 3)));
    const targets = inputs.map(() => random.below(choices.length));
    const difference = (row, rival) => inputs[row][targets[row]].map((own, j) => own - inputs[row][rival][j]);
    const vectors = targets.flatMap((own, row) =>
      choices.filter((y) => y !== own).map((y) => difference(row, y)),
    );
    const model = { order: random.oneOf("cyclic", "first", "worst"), maxSteps: 300 };
    const learned = linlab.learn({ inputs, targets, labels: choices, phi: (x, y) => x[y] }, model);
    const solved = linlab.solveInequalities(vectors, model);
    assert.deepEqual([learned.theta, learned.steps], [solved.theta, solved.steps]);

    const { separable, bound, direction, gammaLower, witness } = learned.novikoff;
    assert.equal(solved.novikoff.separable, separable);
    verdicts[separable]++;
    if (separable) {
      assert.ok(learned.steps <= bound);
      assert.ok(gammaLower > 0 && vectors.every((a) => dot(a, direction) >= gammaLower));
    } else {
      const point = list(size, (j) =>
        witness.reduce((sum, { row, rival, weight }) => sum + weight * difference(row, rival)[j], 0),
      );
      assert.ok(Math.hypot(...point) < 1e-13);
      assert.ok(Math.abs(witness.reduce((sum, { weight }) => sum + weight, 0) - 1) < 1e-13);
    }
  }
  assert.ok(verdicts.true > 200 && verdicts.false > 200, JSON.stringify(verdicts));
});

test("a bare system may be packed, empty or contradictory", () => {
  const packed = linlab.solveInequalities({ values: Float64Array.of(1, 1, 1, -1), columns: 2 });
  assert.deepEqual([packed.theta, packed.novikoff.bound], [[2, 0], 2]);
  assert.equal(linlab.solveInequalities([]).status, "converged");
  const endless = linlab.solveInequalities([[1], [-1]], { maxSteps: 10 });
  assert.deepEqual(
    [endless.status, endless.novikoff.separable, endless.warnings[0].code],
    ["limit", false, "cycle"],
  );
});

test("bad input is refused by name, and the next call works", () => {
  const cause = new RangeError("no such feature");
  const failing = () => {
    throw cause;
  };
  const learn = (changes, model) => () => linlab.learn({ ...compass, ...changes }, model);
  for (const [call, expected] of [
    [learn({ phi: failing }), { path: "phi", cause, message: /inputs\[0\], labels\[0\].*no such feature/ }],
    [learn({ phi: () => 3 }), { path: "phi", message: /list of numbers/ }],
    [learn({ phi: () => ["1"] }), { path: "phi", message: /not a finite number/ }],
    [learn({ phi: ({ x }) => (x > 0 ? [1] : [1, 2]) }), { path: "phi", message: /equally long/ }],
    [learn({ phi: () => new Float64Array(1001) }), { code: "limit", path: "phi" }],
    [learn({ targets: [labels[0], "west", labels[2]] }), { path: "targets[1]" }],
    [learn({ targets: [] }), { path: "targets" }],
    [learn({ labels: [1, 2, 1] }), { path: "labels[2]" }],
    [learn({}, { order: "best" }), { path: "model.order" }],
    [learn({}, { stepSize: 1 }), { code: "unknown-key", path: "model.stepSize" }],
    [() => linlab.learn(), { path: "problem" }],
    [() => linlab.solveInequalities([[1, 2], [3]]), { path: "vectors[1]" }],
    [() => linlab.solveInequalities([[1], [Number.POSITIVE_INFINITY]]), { path: "vectors[1]" }],
    [() => linlab.solveInequalities([[1]], { rule: "argmax" }), { path: "model.rule" }],
  ]) {
    assert.throws(call, { code: "bad-value", ...expected });
    assert.equal(linlab.learn(compass).steps, 2);
  }
});
