// Splits the playground's wasm into what a first visit needs and what is fetched on demand.
// src/hosts/web/CMakeLists.txt runs this in the build folder's web/.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const FEATURES = [
  "simd",
  "exception-handling",
  "bulk-memory",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
  "multivalue",
  "reference-types",
];

const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8", maxBuffer: Infinity });
const root = run(`${process.env.LINLAB_EMSCRIPTEN}/em-config`, "BINARYEN_ROOT").trim();
const binaryen = (tool, ...words) =>
  run(`${root}/bin/${tool}`, ...FEATURES.map((feature) => `--enable-${feature}`), ...words);

/** The object file and the name of each function in a linker's map. */
function functionsOf(module) {
  const [, code] = readFileSync(`${module}.map`, "utf8").split(/ (?:CODE|DATA)\n/);
  return [...code.matchAll(/(\S+):\((\S+)\)$/gm)].map(([, file, name]) => ({ file, name }));
}

const needed = functionsOf("linlab-first-visit").filter(({ file }) => !file.endsWith("first_visit.cpp.o"));
const kept = new Set(needed.map(({ name }) => name));

/** Embind registers every function at the start, also one whose code comes later. */
const registers = ({ file, name }) =>
  file.includes("on_demand") &&
  /^_ZN?K?10emscripten|embind_init|EmBindInit|^_GLOBAL__|^__cxx_global/.test(name);

const moved = functionsOf("linlab-playground").filter((each) => !kept.has(each.name) && !registers(each));
writeFileSync("moved.txt", moved.map(({ name }) => name).join("\n"));
binaryen(
  "wasm-split",
  "linlab-playground.wasm",
  "--debuginfo",
  "--split-funcs=@moved.txt",
  "--no-placeholders",
  "--export-prefix=%",
  "-o1=first.wasm",
  "-o2=more.wasm",
);
for (const part of ["first", "more"]) {
  binaryen(
    "wasm-opt",
    `${part}.wasm`,
    "-Oz",
    "--low-memory-unused",
    "--zero-filled-memory",
    "--reorder-functions-by-name", // Similar functions become neighbours, which gzip rewards.
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    `-o=${part}.wasm`,
  );
}
