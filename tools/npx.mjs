#!/usr/bin/env node
// The npm package's `linlab` command.
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "./serve.mjs";

const usage = `usage: npx linlab [--port N]
Serves the playground on 127.0.0.1, at port 8000 or else a free one.
The commands run, fit and grade belong to the native program; in JavaScript, import "linlab".`;

try {
  const options = { port: { type: "string", default: "8000" }, help: { type: "boolean", short: "h" } };
  const { port, help } = parseArgs({ options }).values;
  if (help) {
    console.log(usage);
  } else {
    const { url } = await serve(fileURLToPath(new URL("../dist", import.meta.url)), { port: Number(port) });
    console.log(`Linlab is at ${url}  (Ctrl+C stops it)`);
  }
} catch (error) {
  console.error(`linlab: ${error.message}\n${usage}`);
  process.exitCode = 2;
}
