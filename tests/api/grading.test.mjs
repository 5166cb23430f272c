import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/linlab-core.mjs";
import { changed, lessons, rowsOf, workLink } from "./coursework.mjs";
import { linlabCommand } from "./support.mjs";

const linlab = await load();
const { novikoff } = lessons;
const start = novikoff.steps[3].scene;
const tight = changed(start, {
  "data.points": [
    [1, 0, 1],
    [-1, 0, -1],
  ],
});
const graded = async (lesson, ...links) => rowsOf(await linlab.grade(lesson, links));

/** The example of the guide. */
const guide = readFileSync(new URL("../../docs/lecturers.md", import.meta.url), "utf8");
const homework = JSON.parse(guide.match(/```json\n(.*?)```/s)[1]);

test("each link gets a row, and a bad one says why", async () => {
  const good = workLink(novikoff, { tight }, { name: "Žofie; =1+1" });
  const links = [
    good,
    good.slice(0, -9),
    "index.html#lesson=novikoff",
    workLink(lessons.logistic, {}),
    workLink(novikoff, {}, { score: 2 }),
    workLink(novikoff, {}, { version: 2 }),
    workLink(novikoff, { tight: 7, hundred: { model: { kind: "guess" } } }),
    workLink(novikoff, { tight }, { name: "=HYPERLINK(1)", revision: 7 }),
  ];
  const table = await linlab.grade("novikoff", links);
  assert.ok(
    table.startsWith('link,name,score,out of,hundred,tight,note\n1,"Žofie; \'=1+1",1,2,,1,\n'),
    table,
  );
  const rows = rowsOf(table);
  assert.deepEqual(
    rows.map(({ score }) => score),
    ["1", "", "", "", "", "", "0", "1"],
  );
  const notes = [
    /^$/,
    /cut short/,
    /no work/,
    /"logistic".*"novikoff"/,
    /work\.score/,
    /newer/,
    /model\.kind.*must be a scene/,
    /revision 7.*same answers as link 1/,
  ];
  for (const [i, note] of notes.entries()) assert.match(rows[i].note, note);
  assert.equal(rows[7].name, "'=HYPERLINK(1)");

  assert.equal(linlabCommand(["grade", "novikoff", ...links]).stdout, table);
  const file = `\uFEFF${links.map((link, i) => [link, `"${link}"`, ` <${link}> `][i % 3]).join("\r\n\r\n")}`;
  assert.equal(linlabCommand(["grade", "novikoff", "--links", "-"], file).stdout, table);
});

test("an answer is held to the lesson's own settings", async () => {
  const slow = changed(novikoff.steps[2].scene, {
    "data.points": [
      [10, 10, -1],
      [10, 11, -1],
      [11, 10, -1],
      [11, 11, 1],
      [12, 12, 1],
      [9, 9, -1],
    ],
  });
  const easy = novikoff.steps[2].scene;
  const answers = [
    changed(slow, { step: 0, hide: [], lock: [] }),
    changed(slow, { "model.maxSteps": 5, "features.standardize": true }),
    changed(easy, { "features.terms": ["x1/1000", "x2/1000"] }),
  ];
  const rows = await graded("novikoff", ...answers.map((hundred) => workLink(novikoff, { hundred })));
  assert.deepEqual(
    rows.map(({ hundred }) => hundred),
    ["1", "1", "0"],
  );
  assert.match(rows[1].note, /lesson's own features.standardize and model.maxSteps/);
});

test("other data cannot pass an exercise that is not about the data", async () => {
  const lesson = lessons["not-separable"];
  const { scene } = lesson.steps[2];
  const others = [
    { preset: "and" },
    {
      points: [
        [0, 0, -1],
        [1, 1, 1],
      ],
    },
    { preset: "xor", testFraction: 0.5 },
  ];
  const links = others.map((data) =>
    workLink(lesson, { xor: changed(scene, { data, "model.maxSteps": 1 }) }),
  );
  for (const { xor, note } of await graded(lesson, ...links)) {
    assert.equal(xor, "0");
    assert.match(note, /lesson's own data/);
  }
});

test("an answer that is too large is refused, and the rest go on", async () => {
  const huge = changed(start, { data: { generator: { name: "gap", count: 1_000_000 } } });
  const rows = await graded("novikoff", workLink(novikoff, { tight: huge }), workLink(novikoff, { tight }));
  assert.deepEqual(
    rows.map((row) => row.tight),
    ["0", "1"],
  );
  assert.match(rows[0].note, /20,000/);
});

test("the guide's lesson is graded, from an object, a text or a file", async () => {
  const { scene } = homework.steps[0];
  const links = [
    scene,
    changed(scene, {
      data: {
        points: [
          [0, 0, -1],
          [0, 1, -1],
          [1, 0, -1],
          [0.51, 0.51, 1],
        ],
      },
    }),
  ].map((slow) => workLink(homework, { slow }));
  const table = await linlab.grade(homework, links);
  assert.deepEqual(
    rowsOf(table).map(({ slow }) => slow),
    ["0", "1"],
  );
  const text = `\uFEFF${JSON.stringify(homework, null, 2).replaceAll("\n", "\r\n")}`;
  assert.equal(await linlab.grade(text, links), table);
  assert.equal(linlabCommand(["grade", "-", ...links], text).stdout, table);
});

test("a large preset is loaded for the lesson that needs it", async () => {
  const lesson = structuredClone(homework);
  const [step] = lesson.steps;
  step.scene = { data: { preset: "digits" }, model: { kind: "least-squares" } };
  step.exercise.checks = [{ value: "data.rows", equals: 1797, hint: "" }];
  assert.equal((await graded(lesson, workLink(lesson, { slow: step.scene })))[0].slow, "1");
});

test("a fault in a lesson is named with its place", async () => {
  const faults = [
    ["bad-version", "version", (lesson) => Object.assign(lesson, { version: 2 })],
    ["bad-lesson", "name", (lesson) => Object.assign(lesson, { name: "=A" })],
    ["bad-lesson", "steps", (lesson) => lesson.steps.pop()],
    ["bad-lesson", "steps[1].exercise.id", (lesson, step) => lesson.steps.push(step)],
    ["unknown-key", "steps[0].script", (_, step) => Object.assign(step, { script: "" })],
    [
      "bad-value",
      "steps[0].scene.model.kind",
      (_, step) => Object.assign(step.scene.model, { kind: "tree" }),
    ],
    ["bad-lesson", "steps[0].show", (_, step) => step.show.push("all")],
    ["bad-lesson", "steps[0].predict.answer", (_, step) => Object.assign(step.predict, { answer: 2 })],
    ["bad-lesson", "steps[0].exercise.change[1]", (_, step) => step.exercise.change.push("model.order")],
    [
      "bad-lesson",
      "steps[0].exercise.checks[0].value",
      (_, step) => Object.assign(step.exercise.checks[0], { value: "luck" }),
    ],
    ["limit", "steps[0].text", (_, step) => Object.assign(step, { text: "x".repeat(5001) })],
  ];
  for (const [code, path, spoil] of faults) {
    const lesson = structuredClone(homework);
    spoil(lesson, lesson.steps[0]);
    await assert.rejects(linlab.grade(lesson, []), { code, path });
  }
  await assert.rejects(linlab.grade("no-such", []), { code: "bad-lesson" });
  const { status, stderr } = linlabCommand(["grade", "no-such", "link"]);
  assert.equal(status, 2);
  assert.match(stderr, /^.*no-such.*novikoff.*\n$/);
});

test("weights that are far wrong still have their exact log-likelihood", async () => {
  // Each of the two points has the margin −1,000, where exp overflows.
  const scene = {
    data: {
      points: [
        [1, -1],
        [-1, 1],
      ],
    },
    model: { kind: "logistic" },
    view: { weights: [1, 0] },
  };
  const checks = [
    { value: "mine.logLikelihood", atLeast: -2000.001, hint: "Too low." },
    { value: "mine.logLikelihood", atMost: -1999.999, hint: "Too high." },
  ];
  const exercise = { id: "far", task: "Be wrong.", change: ["view.weights"], checks };
  const lesson = {
    ...homework,
    steps: [{ ...homework.steps[0], show: ["plot", "weights"], scene, exercise }],
  };
  const [row] = await graded(
    lesson,
    workLink(lesson, { far: changed(scene, { "view.weights": [1000, 0] }) }),
  );
  assert.equal(row.score, "1");
});
