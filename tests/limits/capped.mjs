// Runs a host under caps on its memory and its processor time. Past a cap, the host is killed or
// reports a lack of memory, and neither passes for a result or for a refusal that names a limit.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { program } from "../api/support.mjs";

const scratch = mkdtempSync(join(tmpdir(), "linlab-limits-"));
after(() => rmSync(scratch, { recursive: true }));

export function scratchFile(name, contents) {
  const path = join(scratch, name);
  writeFileSync(path, contents);
  return path;
}

function under(ulimits, command) {
  const script = `ulimit ${ulimits} && exec "$@"`;
  const result = spawnSync("bash", ["-c", script, "bash", ...command], { encoding: "utf8" });
  assert.equal(result.signal, null, `It was killed. ${result.stderr}`);
  return result;
}

/** The report of `linlab ARGS`, or `{message}` for a refusal. */
export function cappedCommand(args, { megabytes, seconds }) {
  const { status, stdout, stderr } = under(`-v ${megabytes * 1024} -t ${seconds}`, [program, ...args]);
  if (status === 0) return JSON.parse(stdout);
  assert.equal(status, 2, stderr);
  return { message: stderr };
}

/**
 * What `call(linlab, input)` returns, or `{code, message}` for a refusal. It runs in a Node of its
 * own, so it can use nothing from around it. The cap on memory is the wasm instance's.
 */
export function cappedApi(call, input, { megabytes, seconds }) {
  const script = `
    import { load } from "${new URL("../../dist/linlab-core.mjs", import.meta.url)}";
    const linlab = await load();
    let result;
    try {
      result = (${call})(linlab, ${JSON.stringify(input)});
    } catch ({ code, message }) {
      result = { code, message };
    }
    const { steps } = linlab.run({ data: { preset: "and" }, model: { kind: "perceptron", order: "first" } });
    console.log(JSON.stringify({ result, steps }));`;
  const node = [process.execPath, `--wasm-max-mem-pages=${megabytes * 16}`, scratchFile("call.mjs", script)];
  const { status, stdout, stderr } = under(`-t ${seconds}`, node);
  assert.equal(status, 0, stderr);
  const { result, steps } = JSON.parse(stdout);
  assert.ok(steps > 0, "The instance is still usable.");
  return result;
}
