import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { BUILD, CLI } from "./driver.js";

test("the computer plays in WebAssembly as it does natively", async () => {
  const { default: createProbe } = await import(pathToFileURL(join(BUILD, "bin/probe.mjs")).href);
  const signature = (await createProbe()).signature();
  assert.match(signature, /^[0-9a-f]{16}$/);
  assert.equal(execFileSync(CLI, ["bench", "--signature"], { encoding: "utf8" }).trim(), signature);
});
