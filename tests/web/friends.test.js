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
  await tab.tap("accept");
  await tab.waitForScene("placement");
  await tab.tap("random", "start");
  await tab.waitForScene("battle");

  const fire = async (/** @type {number} */ shots) => {
    for (let left = shots; left > 0; --left) {
      await tab.page.locator('[data-name="game over"], [data-id="away-board"]').first().waitFor();
      await tab.page.waitForFunction(() =>
        /Your turn|game over/.test(document.querySelector("#scene")?.outerHTML ?? ""),
      );
      await tab.rest();
      await tab.fire(1);
      left = (await tab.scene()) === "battle" ? left : 0;
    }
  };
  await fire(2);
  const board = await tab.cells("away-board").allTextContents();
  await tab.reload();
  await tab.waitForScene("battle");
  assert.equal((await tab.cells("away-board").allTextContents())[0], board[0]);
  server.child.kill("SIGKILL");
  await server.exit;
  await serve(address).line();
  await fire(100);

  assert.deepEqual(await host.exit, [0, null]);
  const [record] = await tab.records();
  assert.ok(JSON.parse(record).remote);
  verify(record);
});
