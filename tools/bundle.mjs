// Makes dist/ from the compiled modules and web/:  node tools/bundle.mjs BUILD_FOLDER MODULE...
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [buildFolder, ...modules] = process.argv.slice(2);

/** `import create from "wasm:NAME"` is Emscripten's glue for that module. */
const glue = {
  name: "glue",
  setup(bundler) {
    bundler.onResolve({ filter: /^wasm:/ }, ({ path }) => ({
      path: resolve(buildFolder, "web", `${path.slice("wasm:".length)}.mjs`),
    }));
  },
};

function bundle(entry, output, options) {
  return build({
    entryPoints: [entry],
    outfile: `dist/${output}`,
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    plugins: [glue],
    ...options,
  });
}

function printSize(label, files) {
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length,
    0,
  );
  console.log(`${label}: ${(bytes / 1000).toFixed(1)} kB gzipped (${files.join(", ")})`);
}

async function bundleCore() {
  await bundle("web/core/index.ts", "linlab-core.mjs", { external: ["node:*"] });
  cpSync(`${buildFolder}/web/linlab-core.wasm`, "dist/linlab-core.wasm");
  printSize("The headless API", ["linlab-core.mjs", "linlab-core.wasm"]);
}

mkdirSync("dist", { recursive: true });
if (modules.includes("linlab-core")) await bundleCore();
