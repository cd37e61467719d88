/** @import { Tab } from "./driver.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./driver.js";
import { setUp } from "./fixture.js";

const START = ["play", "random", "start"];

/** The page hears nothing from the others, like a tab that a phone has frozen. */
function deafen() {
  BroadcastChannel.prototype.postMessage = () => {};
}

/**
 * @param {Tab} tab
 * @param {string} board
 */
async function shotsIn(tab, board) {
  return (await tab.cells(board).allTextContents()).filter((cell) => /Miss|Hit|Sunk/.test(cell))
    .length;
}

for (const frozen of [false, true]) {
  const kind = frozen ? "frozen" : "open";

  test(`an old tab that was ${kind} catches up, and a game has one ending`, async (t) => {
    const { profile, open } = await setUp(t);
    if (frozen) {
      await profile.addInitScript(deafen);
    }
    const old = await open();
    await old.tap("parrot", ...START);
    await old.fire(1);
    const other = await open();
    await other.tap("continue");
    await other.fire(4);
    await old.tap(await old.target());
    assert.equal(await shotsIn(old, "away-board"), 5);
    await old.fire(1);
    await other.reload();
    await other.tap("continue");
    assert.equal(await shotsIn(other, "away-board"), 6);

    await old.tap("pause", "resign");
    await other.fire();
    await old.control("yes").or(old.control("back")).dispatchEvent("click");
    if (frozen) {
      assert.match(await old.words(), /has ended in another window/);
    }
    const records = (await other.records()).map((text) => JSON.parse(text));
    assert.deepEqual(
      records.map((record) => record.resigned),
      [null],
    );
  });
}

test("a frozen tab adds its shot at the daily fleet to those of the other", async (t) => {
  const { profile, open } = await setUp(t);
  await profile.addInitScript(deafen);
  const [old, other] = [await open(), await open()];
  const fire = async (/** @type {Tab} */ tab) => {
    const cells = await tab.cells("board").allTextContents();
    const cell = cells[tab === old ? "findLastIndex" : "findIndex"]((text) => /unknown/.test(text));
    await tab.cells("board").nth(cell).dispatchEvent("click");
    await tab.rest();
  };
  await old.tap("modes", "daily");
  await other.tap("modes", "daily");
  for (const tab of [other, other, other, old]) {
    await fire(tab);
  }
  await other.reload();
  await other.tap("modes", "daily");
  assert.equal(await shotsIn(other, "board"), 4);
});

test("the daily fleet is finished after midnight, and the page then offers the new one", async (t) => {
  const { profile, open } = await setUp(t, { ...PHONE, timezoneId: "Europe/Kyiv" });
  await profile.addInitScript(() => {
    const now = Date.now;
    const shift = Date.parse(localStorage.getItem("time") ?? "2026-12-29T23:56+02:00") - now();
    Date.now = () => now() + shift;
  });
  const tab = await open();
  await tab.tap("modes", "daily");
  await tab.cells("board").first().dispatchEvent("click");
  await tab.page.evaluate(() => localStorage.setItem("time", "2026-12-30T00:01+02:00"));
  await tab.reload();
  await tab.tap("modes", "daily");
  assert.match(await tab.words(), /2026-12-29[^]*Your shots: 1\./);
  await tab.tap("other-day");
  assert.match(await tab.words(), /2026-12-30[^]*Your shots: 0\./);
});

test("a reload keeps the tab's own player", async (t) => {
  const { open } = await setUp(t);
  const [tab, other] = [await open(), await open()];
  await tab.tap(...START);
  await other.tap("player", "players", "new-player");
  await other.page.keyboard.insertText("Ann");
  await other.tap("add");
  await tab.reload();
  assert.equal(await tab.control("continue").count(), 1);
});

test("a double tap on Resign only asks", async (t) => {
  const { open } = await setUp(t, { ...PHONE, viewport: { width: 844, height: 390 } });
  const tab = await open();
  await tab.tap(...START, "pause", "resign");
  const yes = await tab.control("yes").boundingBox();
  await tab.tap("no");
  const resign = await tab.control("resign").boundingBox();
  assert.ok(yes && resign);
  const both = { x: Math.max(yes.x, resign.x) + 3, y: Math.max(yes.y, resign.y) + 3 };
  for (const box of [yes, resign]) {
    assert.ok(both.x < box.x + box.width && both.y < box.y + box.height);
  }
  await tab.pauseAsBetweenTwoPresses();
  // Both in one task, so that a busy machine cannot come between them.
  await tab.page.evaluate(({ x, y }) => {
    const target = /** @type {HTMLElement} */ (document.getElementById("canvas"));
    const touch = new Touch({ identifier: 1, target, clientX: x, clientY: y });
    for (const type of ["touchstart", "touchend", "touchstart", "touchend"]) {
      const touches = type === "touchstart" ? [touch] : [];
      target.dispatchEvent(
        new TouchEvent(type, { touches, changedTouches: [touch], bubbles: true }),
      );
    }
  }, both);
  await tab.rest();
  assert.equal(await tab.scene(), "question");
});

test("a reload while placing for a challenge comes back to the challenge", async (t) => {
  const { site, open } = await setUp(t);
  const tab = await open(`${site.url}#challenge=1HSN5-D7174-GZWCN-BK8DV-6M6H9-EFGF`);
  await tab.tap("accept", "random");
  await tab.reload();
  await tab.tap("accept");
  assert.match(await tab.words(), /54 shots/);
});

test("under a Ukrainian layout a typed column is the letter on the key", async (t) => {
  const { open } = await setUp(t, { ...DESKTOP, hasTouch: true, locale: "uk" });
  const tab = await open();
  await tab.tap("play");
  const keys = await tab.page.context().newCDPSession(tab.page);
  /** @type {(key: string, code: string, windowsVirtualKeyCode: number) => Promise<void>} */
  const press = async (key, code, windowsVirtualKeyCode) => {
    const event = { key, code, windowsVirtualKeyCode };
    await keys.send("Input.dispatchKeyEvent", { type: "keyDown", text: key, ...event });
    await keys.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
    await tab.rest();
  };
  await press("а", "KeyF", 70);
  await press("5", "Digit5", 53);
  assert.equal(await tab.page.locator("#scene > input").inputValue(), "а5");
  assert.match(await tab.words(), /А-?5/);
});
