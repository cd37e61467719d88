import assert from "node:assert/strict";
import { test } from "node:test";
import { DENSE_PHONE, DESKTOP, INSECURE_HOST, PHONE, QUICK, Tab } from "./driver.js";
import { setUp } from "./fixture.js";

test("Back goes back step by step, and a name is typed in a real field", async (t) => {
  const tab = await (await setUp(t)).open();
  const { page } = tab;
  await tab.tap("player", "players", "new-player");
  assert.equal(await page.locator(":focus").getAttribute("data-id"), "field");
  await page.keyboard.insertText("Оленк");
  await page.keyboard.press("Home");
  await page.keyboard.type("A ");
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText("а");
  await page.keyboard.press("Enter");
  assert.equal(await tab.control("player:A Олена").count(), 1);

  await tab.tap("new-player");
  for (const scene of ["players", "career", "menu"]) {
    await page.evaluate(() => history.back());
    await tab.waitForScene(scene);
  }
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

for (const { what, device = PHONE, settings = QUICK, changes = false } of [
  { what: "the menu is whole" },
  { what: "the wide menu is whole", device: DESKTOP },
  {
    what: "the plain font has a stand-in",
    settings: { ...QUICK, plain_font: true },
    changes: true,
  },
]) {
  test(`${what} before the later files have come`, async (t) => {
    const { site, profile } = await setUp(t, device, settings);
    const tab = new Tab(await profile.newPage());
    const held = new Promise((resolve) => profile.route("**/later.json", resolve));
    await tab.page.goto(site.url);
    const route = await held;
    await tab.rest();
    const before = await tab.page.screenshot();
    await route.continue();
    await tab.loaded();
    assert.equal(!before.equals(await tab.page.screenshot()), changes);
    assert.deepEqual(tab.errors, []);
  });
}

test("the plain font puts about as much ink on the menu as the handwriting does", async (t) => {
  const inkWith = async (/** @type {boolean} */ plain_font) => {
    const tab = await (await setUp(t, PHONE, { ...QUICK, plain_font })).open();
    const box = await tab.control("friends").boundingBox();
    return tab.page.locator("#picture").evaluate((canvas, box) => {
      const scale = /** @type {HTMLCanvasElement} */ (canvas).width / innerWidth;
      const { x = 0, y = 0, width = 0, height = 0 } = box ?? {};
      // The label, clear of the icon and the frame.
      const [left, top] = [(x + width / 4) * scale, (y + height / 4) * scale];
      const pixels = /** @type {HTMLCanvasElement} */ (canvas)
        .getContext("2d")
        ?.getImageData(left, top, (width * scale) / 1.5, (height * scale) / 2);
      return pixels?.data.filter((value, index) => index % 4 === 0 && value < 128).length ?? 0;
    }, box);
  };
  const ratio = (await inkWith(true)) / (await inkWith(false));
  assert.ok(ratio > 0.7 && ratio < 1.8, String(ratio));
});

test("over plain http a challenge is copied as a link, which is followed or pasted", async (t) => {
  const { site, open } = await setUp(t);
  const url = site.url.replace("127.0.0.1", INSECURE_HOST);
  const tab = await open(url);
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await tab.tap("play", "random", "start", "pause", "resign", "yes", "challenge", "link");
  await tab.tap("back", "back", "friends", "join");
  await tab.page.keyboard.press("Control+V");
  const code = await tab.control("field").inputValue();
  assert.match(code, /^[0-9A-Z-]{15,}$/);

  const friend = await open(`${url}#challenge=${code}`);
  assert.equal(await friend.control("field").inputValue(), code);
  assert.equal(friend.page.url(), `${url}#challenge=${code}`);
  await friend.tap("accept");
  assert.equal(await friend.scene(), "placement");
  await friend.page.goto(`${url}#challenge=${code}7`);
  await friend.waitForScene("link");
  assert.match(await friend.words(), /typo/);
});

test("the picture follows a turn of the phone, and an idle page asks for no frames", async (t) => {
  const tab = await (await setUp(t, DENSE_PHONE)).open();
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.page.locator('#picture[width="2532"][height="1170"]').waitFor();
  await tab.tap("settings");
  assert.equal(await tab.scene(), "settings");
  const frames = await tab.page.evaluate(async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
    await pause();
    const first = requestAnimationFrame(() => {});
    await pause();
    return requestAnimationFrame(() => {}) - first - 1;
  });
  assert.equal(frames, 0);
});

test("a mouse and the keys work, and the browser keeps its own", async (t) => {
  const tab = await (await setUp(t, { ...DESKTOP, locale: "uk" })).open();
  assert.equal(await tab.page.title(), "Морський бій");
  const { x, y } = await tab.middleOf(tab.control("settings"));
  await tab.page.mouse.click(x, y);
  assert.equal(await tab.scene(), "settings");
  await tab.page.keyboard.press("Escape");
  assert.equal(await tab.scene(), "menu");
  const allowed = await tab.page.evaluate(() =>
    [{ key: "F5" }, { key: "r", ctrlKey: true }, { key: "r" }].map((key) =>
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
      ),
    ),
  );
  assert.deepEqual(allowed, [true, true, false]);
});

for (const [locale, name] of [
  ["en", "Sea Battle"],
  ["uk", "Морський бій"],
]) {
  test(`a browser in "${locale}" would install the game as ${name}`, async (t) => {
    const { profile, open } = await setUp(t, { ...DESKTOP, locale });
    const tools = await profile.newCDPSession((await open()).page);
    const { data, errors } = await tools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const manifest = JSON.parse(data ?? "");
    assert.deepEqual([manifest.name, manifest.short_name, manifest.start_url], [name, name, "."]);
  });
}

test("a card's field and buttons stay above a phone's keyboard, and can be pressed there", async (t) => {
  const tab = await (await setUp(t)).open();
  await tab.tap("player", "players", "new-player");
  // Chromium has no such keyboard here, so the page is told what a phone would tell it.
  const seen = (/** @type {number} */ offsetTop, /** @type {number} */ height) =>
    tab.page.evaluate(
      (sides) => {
        for (const [name, value] of Object.entries(sides)) {
          Object.defineProperty(visualViewport, name, { value, configurable: true });
        }
        visualViewport?.dispatchEvent(new Event("resize"));
        return [...document.querySelectorAll("#scene > [data-id]")]
          .filter((control) => {
            const { top, bottom } = control.getBoundingClientRect();
            return top >= sides.offsetTop && bottom <= sides.offsetTop + sides.height;
          })
          .map((control) => control.getAttribute("data-id"));
      },
      { offsetTop, height },
    );
  const all = await seen(0, 844);
  const middle = await tab.middleOf(tab.control("field"));
  assert.deepEqual(await seen(0, 400), all);
  assert.deepEqual(await seen(150, 400), all, "the browser has moved the view too");
  assert.deepEqual(await seen(0, 80), ["field"]);
  await seen(0, 844);
  assert.deepEqual(await tab.middleOf(tab.control("field")), middle);

  await seen(0, 400);
  await tab.page.keyboard.insertText("Оля");
  await tab.tap("add");
  assert.equal(await tab.control("player:Оля").count(), 1);
  assert.equal((await tab.page.locator("#picture").boundingBox())?.y, 0);
});

test("the picture follows a change of density alone", async (t) => {
  const { profile, open } = await setUp(t, DESKTOP);
  const { page } = await open();
  const tools = await profile.newCDPSession(page);
  for (const deviceScaleFactor of [1.5, 1]) {
    const { width, height } = DESKTOP.viewport;
    const screen = { width, height, deviceScaleFactor, mobile: false };
    await tools.send("Emulation.setDeviceMetricsOverride", screen);
    // Unlike a real change, an emulated one does not by itself make Chromium ask its media queries.
    await tools.send("Emulation.setEmulatedMedia", { media: "screen" });
    await tools.send("Emulation.setEmulatedMedia", { media: "" });
    await page.locator(`#picture[width="${width * deviceScaleFactor}"]`).waitFor();
    assert.deepEqual(await page.locator("#picture").boundingBox(), { x: 0, y: 0, width, height });
  }
});
