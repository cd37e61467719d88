import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab } from "./driver.js";
import { setUp } from "./fixture.js";

test("a browser that cannot run the game, or load it, says so", async (t) => {
  const { site, profile } = await setUp(t);
  const message = async () => {
    const tab = new Tab(await profile.newPage());
    await tab.page.goto(site.url);
    await tab.loaded();
  };
  site.edit = (name, content) => (name.endsWith(".wasm") ? "from the future" : content);
  await assert.rejects(message, /cannot run the game/);
  await profile.route("**/*.wasm", (route) => route.abort());
  await assert.rejects(message, /Check the connection/);
  await profile.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await assert.rejects(message, /cannot run the game/);
});

test("any file that does not come brings the message, and Reload keeps the link", async (t) => {
  const { site, profile } = await setUp(t);
  const tab = new Tab(await profile.newPage());
  const reload = () =>
    Promise.all([
      tab.page.waitForEvent("load"),
      tab.page.getByText("Reload", { exact: true }).tap(),
    ]);
  site.edit = (name, content) => (name.endsWith("/loop.js") ? "export class Loop {" : content);
  await tab.page.goto(`${site.url}#challenge=7`);
  await assert.rejects(tab.loaded(), /Check the connection/);
  site.edit = (_, content) => content;
  for (const name of ["main.js", "loop.js", "seabattle.js", "page.css", "later.json"]) {
    await profile.route(`**/${name}`, (route) => route.abort());
    await reload();
    await assert.rejects(tab.loaded(), /Check the connection/, name);
    await profile.unrouteAll();
  }
  await reload();
  await tab.loaded();
  assert.equal(await tab.control("field").inputValue(), "7");
});

test("a connection that drops behind the menu holds up only what needs the missing files", async (t) => {
  const { site, profile } = await setUp(t);
  const tab = new Tab(await profile.newPage());
  const cover = tab.page.locator("#cover");
  await profile.route("**/later.json", (route) => route.abort());
  await profile.route("**/fonts/*", (route) => route.abort());
  await tab.page.goto(site.url);
  await cover.waitFor({ state: "hidden" });
  await tab.rest();
  await tab.tap("play");
  await cover.getByText("Check the connection").waitFor();

  await profile.unroute("**/later.json");
  await cover.waitFor({ state: "hidden" });
  await tab.tap("random", "start");
  await tab.fire(1);
  assert.ok(await cover.isHidden());
  await profile.unrouteAll();
  await tab.loaded();
  assert.equal(await tab.scene(), "battle");
  assert.deepEqual(tab.errors, []);
});

test("play goes on when another script throws", async (t) => {
  const tab = await (await setUp(t)).open();
  await tab.page.addScriptTag({
    content: `Promise.reject(new Error("foreign"));
      addEventListener("focusin", () => { throw new Error("foreign"); });
      throw new Error("foreign");`,
  });
  await tab.tap("play", "random", "start");
  await tab.fire(1);
  assert.doesNotMatch((await tab.cells("away-board").first().textContent()) ?? "", /unknown/);
  const errors = tab.errors.splice(0);
  assert.ok(errors.length > 2 && errors.every((error) => /foreign/.test(error)), String(errors));
});

/** Embind and SDL's listeners enter the game through its table. This makes the next entry trap. */
function layTrap() {
  const { get } = WebAssembly.Table.prototype;
  WebAssembly.Table.prototype.get = function (/** @type {number} */ index) {
    const entry = get.call(this, index);
    return (/** @type {unknown[]} */ ...words) => {
      if (document.body.hasAttribute("data-trap")) {
        document.body.removeAttribute("data-trap");
        throw new WebAssembly.RuntimeError("trapped");
      }
      return entry(...words);
    };
  };
}

/** @type {Record<string, (tab: Tab) => Promise<unknown>>} */
const WAYS_IN = {
  "a frame": (tab) =>
    tab.page.evaluate(() => {
      document.body.toggleAttribute("data-trap");
      dispatchEvent(new Event("gamepadconnected"));
    }),
  "SDL's listener": (tab) =>
    tab.page.evaluate(() => {
      document.body.toggleAttribute("data-trap");
      document.getElementById("canvas")?.dispatchEvent(new MouseEvent("mousemove"));
    }),
  "a promise": async (tab) => {
    await tab.page.evaluate(() => {
      navigator.clipboard.readText = async () => {
        await null;
        document.body.toggleAttribute("data-trap");
        return "";
      };
    });
    await tab.touch("paste");
  },
};

for (const [way, enter] of Object.entries(WAYS_IN)) {
  test(`an error in the game, entered by ${way}, stops it`, async (t) => {
    const { profile, open } = await setUp(t);
    await profile.addInitScript(layTrap);
    const tab = await open();
    await tab.tap("friends", "join");
    await enter(tab);
    await tab.page.locator("#stopped").waitFor();
    assert.match(await tab.page.locator("#detail").innerText(), /trapped/);
    await tab.page.waitForFunction(() => !Reflect.get(window, "navigation").canGoBack);
    await Promise.all([tab.page.waitForEvent("load"), tab.page.keyboard.press("Space")]);
    await tab.loaded();
    assert.match(String(tab.errors.splice(0)), /trapped/);
  });
}

test("a game that has stopped saves nothing", async (t) => {
  const { profile, open } = await setUp(t);
  await profile.addInitScript(layTrap);
  const tab = await open();
  const before = await tab.files();
  await WAYS_IN["a frame"](tab);
  await tab.control("captain").dispatchEvent("click");
  assert.deepEqual(await tab.files(), before);
  assert.match(String(tab.errors.splice(0)), /trapped/);
});
