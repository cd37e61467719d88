import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE } from "./driver.js";
import { setUp } from "./fixture.js";

const START = ["play", "random", "start"];
const RESIGN = ["pause", "resign", "yes"];

/** From now on the page's writes to its database come to nothing. */
function fillDatabase() {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (/** @type {unknown} */ file) {
    const request = put.call(this, file);
    this.transaction.abort();
    return request;
  };
}

test("a shot outlives its tab, though the database never got it", async (t) => {
  const { open } = await setUp(t);
  const first = await open();
  await first.tap(...START);
  await first.page.evaluate(fillDatabase);
  await first.tap(await first.target());
  await first.touch("fire");
  await first.page.close();

  const second = await open();
  await second.tap("continue");
  assert.match((await second.cells("away-board").first().textContent()) ?? "", /Miss|Hit|Sunk/);
});

test("a game that was saved many times is not offered again once it has ended", async (t) => {
  const { open } = await setUp(t);
  const tab = await open();
  await tab.tap(...START);
  await tab.fire(2);
  await tab.tap(...RESIGN, "back");
  assert.equal(await tab.scene(), "menu");
  assert.equal(await tab.control("continue").count(), 0);
});

test("two tabs keep each other's games, and see them", async (t) => {
  const { open } = await setUp(t);
  const [one, other] = [await open(), await open()];
  await one.tap("play", "random");
  await other.tap(...START, ...RESIGN);
  await one.tap("start", ...RESIGN);
  await other.tap("back", "player", "history");
  assert.equal(await other.page.locator('[data-id^="game-"]').count(), 2);
  assert.equal((await one.records()).length, 2);
});

for (const trouble of ["refused", "full"]) {
  test(`storage that is ${trouble} is reported once, and the game goes on`, async (t) => {
    const { profile, open } = await setUp(t);
    await profile.addInitScript((trouble) => {
      const refuse = () => {
        throw new DOMException("no", trouble === "full" ? "QuotaExceededError" : "SecurityError");
      };
      if (trouble === "refused") {
        Object.defineProperty(window, "localStorage", { get: refuse });
        Object.defineProperty(window, "indexedDB", { get: refuse });
        return;
      }
      Storage.prototype.setItem = refuse;
    }, trouble);
    await profile.addInitScript(fillDatabase);
    const tab = await open();
    let notices = 0;
    for (const id of ["cadet", "captain", ...START, ...RESIGN, "back", "player", "history"]) {
      await tab.tap(id);
      if ((await tab.scene()) === "notice") {
        assert.match(await tab.words(), /storage is full or switched off/);
        ++notices;
        await tab.tap("back");
      }
    }
    assert.equal(notices, 1);
    assert.equal(await tab.page.locator('[data-id^="game-"]').count(), 1);
  });
}

test("the game plays offline, and a new version takes over its unfinished game", async (t) => {
  const { site, open } = await setUp(t, { ...PHONE, serviceWorkers: "allow" });
  const tab = await open();
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  await tab.tap(...START);
  await tab.fire(1);
  const played = await tab.cells("away-board").allTextContents();

  site.edit = (name, content) => {
    const mark = { "index.html": "<meta name=new>", "service_worker.js": "// new" }[name];
    return mark ? content + mark : content;
  };
  await tab.page.evaluate(async () => {
    const workers = navigator.serviceWorker;
    const replaced = new Promise((resolve) => (workers.oncontrollerchange = resolve));
    await (await workers.ready).update();
    await replaced;
  });
  site.close();
  await tab.reload();
  assert.equal(await tab.page.locator("meta[name=new]").count(), 1);
  await tab.tap("continue");
  assert.deepEqual(await tab.cells("away-board").allTextContents(), played);
});

test("what is exported from one browser is added to another's games", async (t) => {
  const [from, to] = [await (await setUp(t)).open(), await (await setUp(t)).open()];
  for (const tab of [from, to]) {
    await tab.tap(...START, ...RESIGN, "back", "settings", "files");
  }
  const [download] = await Promise.all([from.page.waitForEvent("download"), from.tap("export")]);
  const buffer = await readFile(await download.path());
  const [picker] = await Promise.all([to.page.waitForEvent("filechooser"), to.tap("import")]);
  await picker.setFiles({ name: download.suggestedFilename(), mimeType: "text/plain", buffer });
  assert.match(await from.words(), /among your downloads/);
  await to.waitForScene("backup");
  await to.rest();
  assert.doesNotMatch(await to.words(), /New players/);
  assert.equal((await to.records()).length, 2);
});

test("an export can go to the share sheet, in a form that it takes", async (t) => {
  const { profile, open } = await setUp(t);
  await profile.addInitScript(() => {
    navigator.canShare = (data) => data?.files?.[0].type === "text/plain";
    navigator.share = async (data) => {
      document.title = (await data?.files?.[0].text()) ?? "";
    };
  });
  const tab = await open();
  await tab.tap("settings", "files", "export", "share");
  await tab.page.waitForFunction(() => document.title.startsWith("{"));
  assert.match(await tab.page.title(), /^{"format":"seabattle-export".*{"files":\d+}$/);
});

test("what release 2.0.0 kept in a browser opens whole", async (t) => {
  const { profile, open } = await setUp(t);
  const folder = new URL("../release/2.0.0/home/", import.meta.url);
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.includes("."));
  const read = async (/** @type {string} */ name) => [
    name,
    await readFile(new URL(name, folder), "utf8"),
  ];
  await profile.addInitScript(
    (files) => {
      const opening = indexedDB.open("seabattle-1");
      opening.onupgradeneeded = () => {
        const table = opening.result.createObjectStore("files", { keyPath: "name" });
        files.forEach(([name, text]) => table.put({ name, text, time: 2 }));
      };
    },
    await Promise.all(names.map(read)),
  );
  const tab = await open();
  await tab.tap("cadet");
  await tab.reload();
  assert.match(await tab.words(), /Тато[^]*Admiral|Admiral[^]*Тато/);
  await tab.tap("player", "history");
  assert.match(await tab.words(), /Ганна/);
  await tab.tap("back", "modes", "daily", "back", "back", "continue");
  assert.equal(await tab.scene(), "battle");
});
