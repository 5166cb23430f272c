import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { test } from "@playwright/test";

// Firefox has WebGL only on a display, and Playwright drives only a Firefox of its own making.
test("the main flows in Firefox", async () => {
  const flows = fileURLToPath(new URL("firefox_flows.mjs", import.meta.url));
  await promisify(execFile)("xvfb-run", ["-a", "-s", "-screen 0 1400x900x24", process.execPath, flows]);
});
