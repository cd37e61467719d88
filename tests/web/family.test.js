import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, QUICK } from "./driver.js";
import { setUp, verify } from "./fixture.js";

const EVERY_RULE =
  "size=7x6 fleet=3,2 miss=near ships=bent land=D4-E4 mines=2 ownsize=6x7 ownfleet=3,1";

test("a finger draws a bent ship, and plays a game with every family rule", async (t) => {
  const tab = await (await setUp(t, PHONE, { ...QUICK, rules: EVERY_RULE })).open();
  await tab.tap("play");
  assert.equal(await tab.scene(), "placement");

  const cell = (/** @type {string} */ name) => tab.cells("board").filter({ hasText: `${name},` });
  const stroke = ["A1", "B1", "B2"];
  await tab.slide(await Promise.all(stroke.map((name) => tab.middleOf(cell(name)))));
  for (const name of stroke) {
    assert.doesNotMatch((await cell(name).textContent()) ?? "", /water/);
  }
  await tab.tap("random", "start");

  while ((await tab.scene()) === "battle") {
    await ((await tab.control("choose").count()) ? tab.tap("choose") : tab.fire(1));
  }
  assert.equal(await tab.scene(), "game over");
  verify((await tab.records())[0]);
});

test("a finger uses each weapon, and a reload forgets none of them", async (t) => {
  const rules = "fleet=4,3,2,1 arms=yes";
  const tab = await (await setUp(t, PHONE, { ...QUICK, rules, level: "parrot" })).open();
  await tab.tap("play", "random", "start");

  const weapons = ["broadside", "bomber", "torpedo", "radar"];
  const used = [];
  for (const weapon of weapons) {
    // Parrot may have sunk its ship.
    if (await tab.control(weapon).isEnabled()) {
      await tab.tap(weapon, await tab.target(), "fire");
      used.push(weapon);
    }
  }
  assert.notDeepEqual(used, []);
  await tab.reload();
  await tab.tap("continue");
  await tab.fire();

  const [record] = await tab.records();
  assert.deepEqual(record.match(/(?<=home: )(radar|torpedo|bomber|broadside)/g), used);
  verify(record);
});
