// How a page talks to its playgrounds: it listens to their events, reads their reports and sets their scenes.
const byId = (id) => document.getElementById(id);
const short = (number) => Number(number.toPrecision(3));

/** Keeps a sentence about a playground's report up to date. */
async function narrate(id, sentence) {
  const playground = byId(id);
  const update = () => {
    byId(`${id}-result`).value = sentence(playground.report);
  };
  await playground.ready;
  for (const type of ["change", "step", "finish"]) playground.addEventListener(type, update);
  update();
}

narrate("line", ({ theta, leastSquares: { mse } }) =>
  mse === null
    ? "Add some points."
    : `The slope is ${short(theta[0])}, and the mean squared error ${short(mse)}.`,
);

narrate("gate", ({ steps, theta, status }) =>
  status === "converged"
    ? `Done after ${steps} updates, at θ = (${theta.join(", ")}).`
    : `Updates so far: ${steps}.`,
);
byId("gate-step").addEventListener("click", () => byId("gate").step());

narrate("xor", ({ novikoff: { bound } }) =>
  bound === null
    ? "There is no bound: the perceptron may never stop."
    : `Novikoff's bound is ${short(bound)} updates.`,
);
byId("xor-product").addEventListener("change", async ({ target }) => {
  const xor = byId("xor");
  await xor.ready;
  const terms = target.checked ? ["x1", "x2", "x1*x2"] : ["x1", "x2"];
  xor.scene = { ...xor.scene, features: { map: "terms", terms }, step: 0 };
});
