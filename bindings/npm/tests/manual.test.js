// The programs in the manual run, and print what their comments say.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { inCheckout } from "./support.js";

test("the manual's programs", () => {
  const folder = mkdtempSync("manual-");
  cpSync(inCheckout("examples"), join(folder, "examples"), { recursive: true });
  const text = readFileSync(inCheckout("docs", "reference", "javascript.md"), "utf8");
  const programs = [...text.matchAll(/^```js\n(.*?)^```/gms)].map((found) => found[1]);
  assert.ok(programs.length > 0);
  for (const program of programs) {
    writeFileSync(join(folder, "program.js"), program);
    const printed = execFileSync("node", ["program.js"], { cwd: folder, encoding: "utf8" });
    const promised = [...program.matchAll(/^console\.log.* \/\/ (.*)/gm)].map((line) => line[1]);
    assert.deepEqual(printed.trim().split("\n"), promised);
  }
});
