/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { CLI, SITE } from "./driver.js";
import { setUp, verify } from "./fixture.js";

/**
 * Starts a native program, which ends with the test at the latest.
 * @param {TestContext} test
 * @param {string} name
 * @param {string[]} words
 */
function start(test, name, ...words) {
  const child = spawn(join(dirname(CLI), name), words, { stdio: ["ignore", "pipe", "inherit"] });
  test.after(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { child, exit: once(child, "exit"), line: async () => String((await lines.next()).value) };
}

test("a link leads to a game with a native program, which outlives a reload and the server", async (t) => {
  const { open } = await setUp(t);
  const serve = (/** @type {string} */ address) =>
    start(t, "seabattle-server", "--listen", address, "--site", SITE);
  const server = serve("127.0.0.1:0");
  const address = (await server.line()).match(/127[.\d]+:\d+/)?.[0] ?? "";
  const words = `host --server ws://${address} --rules kids --player parrot --name Оля`;
  const host = start(t, "seabattle-cli", ...words.split(" "));
  await host.line();
  const tab = await open(await host.line());
  await tab.control("accept").waitFor({ state: "attached" });
  assert.match(await tab.words(), /Оля/);
  await tab.rest();
  await tab.tap("accept");
  await tab.waitForScene("placement");
  await tab.rest();
  await tab.tap("random", "start");
  await tab.waitForScene("battle");

  const cells = () => tab.cells("away-board").allTextContents();
  // A press out of turn does nothing, so it is simply repeated.
  const fireUntil = async (/** @type {() => Promise<boolean>} */ done) => {
    for (let presses = 0; !(await done()); ++presses) {
      assert.ok(presses < 1000, await tab.words());
      await tab
        .cells("away-board")
        .evaluateAll((all) =>
          all
            .find((cell) => /unknown/.test(cell.textContent ?? ""))
            ?.dispatchEvent(new MouseEvent("click", { bubbles: true })),
        );
      await tab.page.waitForTimeout(100);
    }
  };
  await fireUntil(async () => !/unknown/.test((await cells())[0]));
  await tab.reload();
  await tab.waitForScene("battle");
  assert.doesNotMatch((await cells())[0], /unknown/);
  server.child.kill("SIGKILL");
  await server.exit;
  await serve(address).line();
  await fireUntil(async () => (await tab.scene()) === "game over");

  assert.deepEqual(await host.exit, [0, null]);
  const [record] = await tab.records();
  assert.ok(JSON.parse(record).remote);
  verify(record);
});
