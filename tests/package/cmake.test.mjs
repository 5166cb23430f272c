import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { dirname } from "node:path";
import { before, test } from "node:test";
import { andGate, linlabCommand, program } from "../api/support.mjs";
import { documented, folder, output, root } from "./support.mjs";

const scene = JSON.stringify(andGate);
const report = JSON.parse(linlabCommand(["run", "-"], scene).stdout);
const prefix = folder("moved");

before(() => {
  const installed = folder("installed");
  output(root, "cmake", "--install", dirname(program), "--prefix", installed);
  renameSync(installed, prefix);
});

test("the installed programs run", () => {
  const work = folder("work", { "scene.json": scene });
  assert.deepEqual(JSON.parse(output(work, `${prefix}/bin/linlab`, "run", "scene.json")), report);
  assert.match(output(work, `${prefix}/bin/linlab-desktop`, "--help"), /linlab-desktop/);
});

test("the manual's C++ program finds the package, and agrees with the command line", () => {
  const project = folder("project", {
    "CMakeLists.txt": documented("cmake"),
    "example.cpp": documented("cpp"),
  });
  const options = [`-DCMAKE_PREFIX_PATH=${prefix}`, "-DCMAKE_CXX_COMPILER=clang++"];
  output(project, "cmake", "-GNinja", "-Bbuild", "-DCMAKE_CXX_SCAN_FOR_MODULES=OFF", ...options);
  output(project, "cmake", "--build", "build");

  const [json, theta] = output(project, "build/example", scene).split("\n");
  assert.deepEqual(JSON.parse(json), report);
  // The first update adds φ(2, 1) − φ(2, 0) = 2, which also satisfies the other input.
  assert.equal(theta, "2");
  assert.equal(output(project, "build/example", "{"), "bad-json\n");
});
