import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILD, SITE } from "./driver.js";

test("no catch directly follows a call, where Safari 26.0 would miss it", () => {
  const cache = readFileSync(join(BUILD, "CMakeCache.txt"), "utf8");
  const objdump = cache.match(/^CMAKE_OBJDUMP:FILEPATH=(.*)/m)?.[1] ?? "";
  const folder = readdirSync(SITE).find((name) => name.startsWith("app-")) ?? "";
  const words = ["-d", "--no-show-raw-insn", "--no-leading-addr"];
  const listing = execFileSync(objdump, [...words, join(SITE, folder, "seabattle.wasm")], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const before = [...listing.matchAll(/^\s+(\S+).*\n(?=\s+(catch|delegate))/gm)].map(
    ([, instruction]) => instruction,
  );
  assert.notEqual(before.length, 0);
  assert.equal(before.filter((instruction) => instruction.startsWith("call")).length, 0);
});
