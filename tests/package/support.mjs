import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

export const root = join(import.meta.dirname, "../..");

const scratch = mkdtempSync(join(tmpdir(), "linlab-package-"));
after(() => rmSync(scratch, { recursive: true }));

/** A new folder outside the checkout. */
export function folder(name, files = {}) {
  const path = join(scratch, name);
  mkdirSync(path);
  for (const [file, text] of Object.entries(files)) writeFileSync(join(path, file), text);
  return path;
}

/** What a command prints. It must succeed. */
export function output(cwd, command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, encoding: "utf8" });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** The manual's example in this language. */
export function documented(language) {
  return readFileSync(join(root, "docs/packages.md"), "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];
}
