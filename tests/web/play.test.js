import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "./driver.js";
import { setUp, verify } from "./fixture.js";

test("a whole game is played by touch, with a reload in the middle", async (t) => {
  const tab = await (await setUp(t)).open();
  assert.equal(await tab.control("quit").count(), 0);
  await tab.tap("play");

  const cell = (/** @type {string} */ name) => tab.cells("board").filter({ hasText: `${name},` });
  const decks = async () => {
    const ship = await tab.cells("board").filter({ hasNotText: "water" }).allTextContents();
    return ship.map((words) => words.slice(0, 2));
  };
  // The dock is no control, so it is the keys that fetch the first ship.
  for (const key of ["ArrowDown", "Space", "Space"]) {
    await tab.page.keyboard.press(key);
  }
  assert.deepEqual(await decks(), ["A1", "B1", "C1"]);
  await tab.tap(cell("A1"));
  assert.deepEqual(await decks(), ["A1", "A2", "A3"]);
  await tab.slide(await Promise.all(["A1", "C3", "E6"].map((name) => tab.middleOf(cell(name)))));
  assert.match((await decks()).join(""), /^(E[1-5]){3}$/, "the ship stays clear of the finger");
  await tab.tap("random", "start");

  const untouched = await tab.cells("away-board").allTextContents();
  const first = await tab.target();
  await tab.tap(first);
  assert.equal(await first.textContent(), `${untouched[0]}, selected`, "one tap only aims");
  await tab.tap("fire");
  const last = tab.cells("away-board").last();
  await tab.slide([await tab.middleOf(last)], 1000);
  assert.match((await last.textContent()) ?? "", /pencilled/);

  await tab.fire(2);
  const boards = () => tab.page.locator("[role=gridcell]").allTextContents();
  const middle = await boards();
  await tab.reload();
  await tab.tap("continue");
  assert.deepEqual(await boards(), middle);

  await tab.fire();
  assert.equal(await tab.scene(), "game over");
  const records = await tab.records();
  assert.equal(records.length, 1);
  verify(records[0]);
  await tab.tap("review", "summary", "placement");
  assert.equal(await tab.scene(), "verdict");
});

test("a whole game is played from the accessibility tree alone", async (t) => {
  const tab = await (await setUp(t, DESKTOP)).open();
  const { page } = tab;
  const heard = () => page.getByRole("log").getByRole("paragraph").allTextContents();
  const heardLast = async () => (await heard()).at(-1) ?? "";
  /** As a screen reader does it, with no pointer. */
  const work = async (/** @type {import("playwright-core").Locator} */ element) => {
    await element.focus();
    await element.dispatchEvent("click");
    await tab.rest();
  };
  const press = async (/** @type {string} */ key) => {
    await page.keyboard.press(key);
    await tab.rest();
  };

  await page.getByRole("heading", { name: "Sea Battle" }).waitFor();
  await work(page.getByRole("button", { name: "Play", exact: true }));
  const start = page.getByRole("button", { name: /^Start/ });
  for (const name of ["A1", "E1", "A3", "F6"]) {
    const cell = page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
    await work(cell);
    await work(cell);
    assert.match((await heard()).join("\n"), new RegExp(`Placed: .*${name}`));
  }
  await work(start);

  const enemy = page.getByRole("grid", { description: "Fire" });
  await enemy.getByRole("gridcell", { name: /^A1,/ }).focus();
  await press("ArrowDown");
  assert.match((await page.locator(":focus").textContent()) ?? "", /^A2,/);
  await press("w");
  assert.match(await heardLast(), /^A2, .*; F2, /);
  await press("v");
  assert.match(await heardLast(), /Afloat/);

  let opponentHeard = false;
  while (await enemy.count()) {
    const cell = enemy.getByRole("gridcell", { name: /unknown/ }).first();
    const [name] = ((await cell.textContent()) ?? "").split(",");
    await work(enemy.getByRole("gridcell", { name: new RegExp(`^${name},`) }));
    const news = await heard();
    assert.ok(
      news.some((sentence) => sentence.includes(name) && /miss|hit|s[au]nk/i.test(sentence)),
      news.join("\n"),
    );
    opponentHeard ||= news.some((sentence) => /^Sailor.*[A-F][1-6]/.test(sentence));
  }
  assert.ok(opponentHeard);
  await page.getByRole("button", { name: /review/i }).waitFor();
  verify((await tab.records())[0]);
});
