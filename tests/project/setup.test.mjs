// The ways of setting up that an ordinary run does not take.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "linlab-setup-"));
after(() => rmSync(scratch, { recursive: true }));

function folder(name, files = {}) {
  const path = join(scratch, name);
  mkdirSync(join(path, "backends"), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(path, file), text, { mode: 0o755 });
  return path;
}

function setUp(env) {
  const script = 'source tools/setup.sh; echo "$LINLAB_EMSCRIPTEN"';
  return spawnSync("/bin/bash", ["-c", script], {
    cwd: root,
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
}

test("without conda, the message says what to install", () => {
  const bare = folder("bare");
  for (const program of ["mkdir", "basename", "cksum", "cut"])
    symlinkSync(`/usr/bin/${program}`, join(bare, program));
  const { status, stderr } = setUp({ PATH: bare, LINLAB_CACHE: folder("cache") });
  assert.equal(status, 1);
  assert.match(stderr, /micromamba, mamba or conda is needed/);
});

for (const [version, honoured] of [
  ["4.0.0", true],
  ["3.1.6", false],
]) {
  test(`the user's own Emscripten ${version} is ${honoured ? "used" : "passed over"}`, () => {
    const own = folder(version, {
      emcc: `#!/bin/sh\necho ${version}`,
      "em-config": "#!/bin/sh\necho /own/emscripten",
    });
    const { status, stdout } = setUp({ PATH: `${own}:${process.env.PATH}`, LINLAB_EMSCRIPTEN: "" });
    assert.equal(status, 0);
    assert.equal(stdout.trim() === "/own/emscripten", honoured);
  });
}

/** Configures a project that takes Dear ImGui from a git repository with the files of `version`. */
function fetchImGui(version) {
  const sources = ["", "_draw", "_tables", "_widgets"].map((name) => `imgui${name}.cpp`);
  sources.push("backends/imgui_impl_opengl3.cpp", "backends/imgui_impl_glfw.cpp");
  const upstream = folder(`imgui-${version}`, {
    "imgui.h": `#define IMGUI_VERSION "${version}"\n`,
    ...Object.fromEntries(sources.map((name) => [name, ""])),
  });
  for (const command of ["init -q", "add .", "commit -qm sources", "tag v1.92.2b"]) {
    execFileSync(
      "git",
      ["-c", "user.name=test", "-c", "user.email=test@example.org", ...command.split(" ")],
      { cwd: upstream },
    );
  }
  const project = folder(`project-${version}`, {
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.28)\nproject(fetch CXX)\ninclude("${root}/tools/cmake/ImGui.cmake")`,
  });
  const options = [
    `-DLINLAB_IMGUI_REPOSITORY=file://${upstream}`,
    `-DCMAKE_PREFIX_PATH=${process.env.LINLAB_TOOLS}`,
  ];
  const result = spawnSync("cmake", ["-GNinja", "-Bbuild", "-DCMAKE_CXX_COMPILER=clang++", ...options], {
    cwd: project,
    encoding: "utf8",
  });
  return { ...result, fetched: existsSync(join(project, "build/_deps/imgui-src/imgui.h")) };
}

test("without Debian's sources, Dear ImGui's tag is cloned", () => {
  const { status, stdout, stderr, fetched } = fetchImGui("1.92.2b");
  assert.equal(status, 0, stderr);
  assert.ok(fetched);
  assert.match(stdout, /Dear ImGui 1\.92\.2/);
});

test("an older Dear ImGui is refused", () => {
  const { status, stderr } = fetchImGui("1.91.0");
  assert.equal(status, 1);
  assert.match(stderr, /1\.92 or later is needed/);
});
