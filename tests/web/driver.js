// Works the game in Chromium as a player would. It reads the scene from the page's mirror of it.

/** @import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core" */
/** @import { StoredFile } from "../../web/types.js" */
import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUILD = resolve(ROOT, process.env.SEABATTLE_WEB_BUILD ?? "build-web");
export const SITE = join(BUILD, "site");
export const CLI = resolve(ROOT, process.env.SEABATTLE_CLI ?? "build-test/bin/seabattle-cli");

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};
/** Nine times the pixels, and slow where the browser has no graphics card. */
export const DENSE_PHONE = { ...PHONE, deviceScaleFactor: 3 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Short games. */
export const QUICK = { rules: "kids", level: "sailor", pace: "instant", sound: 0, music: 0 };

/** Loopback under a name that a browser does not trust, like a host on a home network. */
export const INSECURE_HOST = "game.test";

/** With these it can reach nothing but loopback. */
export const BROWSER_FLAGS = [
  "--disable-gpu",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

export function startBrowser() {
  const onPath = () =>
    execFileSync("sh", ["-c", "command -v chromium-headless-shell || command -v chromium"], {
      encoding: "utf8",
    }).trim();
  return chromium.launch({
    executablePath: process.env.SEABATTLE_CHROMIUM ?? onPath(),
    args: BROWSER_FLAGS,
  });
}

/**
 * A new browser profile, whose tabs share their storage.
 * @param {Browser} browser
 * @param {BrowserContextOptions} device
 * @param {Record<string, unknown>} settings as in settings.json
 */
export async function newProfile(browser, device = PHONE, settings = QUICK) {
  const profile = await browser.newContext({ locale: "en", serviceWorkers: "block", ...device });
  profile.setDefaultTimeout(90_000);
  const text = JSON.stringify({ format: "seabattle-settings", version: 2, ...settings });
  // So old that any change made in the game outlives it.
  await profile.addInitScript((text) => {
    const key = "seabattle-1:settings.json";
    if (location.protocol === "http:" && !localStorage.getItem(key)) {
      localStorage.setItem(key, JSON.stringify({ name: "settings.json", text, time: 1 }));
    }
  }, text);
  return profile;
}

/** The game in one tab. */
export class Tab {
  /** @type {string[]} what the page has thrown */
  errors = [];
  /** @type {string[]} the files that it has asked for */
  requests = [];
  /** @type {{x: number, y: number, scene: string | null}} */
  #lastTouch = { x: -100, y: -100, scene: null };

  /**
   * @param {BrowserContext} profile
   * @param {string} url
   */
  static async open(profile, url) {
    const tab = new Tab(await profile.newPage());
    await tab.page.goto(url);
    await tab.loaded();
    return tab;
  }

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(String(error.stack ?? error)));
    page.on("request", (request) => {
      if (!request.url().endsWith("/healthz")) {
        this.requests.push(request.url());
      }
    });
  }

  async loaded() {
    await this.page.waitForFunction(
      () => document.querySelector("#cover.failed") || performance.getEntriesByName("assets")[0],
    );
    await this.rest();
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  /** Waits until nothing moves, which in a game over the network may be never. */
  async rest() {
    await this.page.waitForFunction(() =>
      document.querySelector("#cover.failed, #scene:not([data-moving])"),
    );
    if (await this.page.locator("#cover.failed").count()) {
      throw new Error(await this.page.locator("#cover").innerText());
    }
  }

  /** The top scene's name, such as "menu" or "battle". */
  scene() {
    return this.page.locator("#scene").getAttribute("data-name");
  }

  /** @param {string} name */
  async waitForScene(name) {
    await this.page.locator(`#scene[data-name="${name}"]`).waitFor({ state: "attached" });
  }

  /** The scene's title, texts and controls, in words. */
  async words() {
    return (await this.page.locator("#scene > *").allTextContents()).join("\n");
  }

  /** @param {string} id */
  control(id) {
    return this.page.locator(`#scene > [data-id="${id}"]`);
  }

  /** @param {string} board */
  cells(board) {
    return this.control(board).locator("[role=gridcell]");
  }

  /** @param {import("playwright-core").Locator} target */
  async middleOf(target) {
    return target.evaluate((element) => {
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
  }

  /**
   * Touches the picture where a control or a cell is, and does not wait for what follows.
   * @param {string | import("playwright-core").Locator} target
   */
  async touch(target) {
    const { x, y } = await this.middleOf(
      typeof target === "string" ? this.control(target) : target,
    );
    const [last, scene] = [this.#lastTouch, await this.scene()];
    if (last.scene !== scene && Math.hypot(x - last.x, y - last.y) < 70) {
      await this.pauseAsBetweenTwoPresses();
    }
    this.#lastTouch = { x, y, scene };
    await this.page.touchscreen.tap(x, y);
  }

  /** Or the game would take them for a double one. */
  async pauseAsBetweenTwoPresses() {
    await this.page.waitForTimeout(500);
  }

  /** @param {(string | import("playwright-core").Locator)[]} targets */
  async tap(...targets) {
    for (const target of targets) {
      await this.touch(target);
      await this.rest();
    }
  }

  /**
   * Keeps a finger down along these points, and for so long at the last.
   * @param {{x: number, y: number}[]} points
   */
  async slide(points, milliseconds = 0) {
    const input = await this.page.context().newCDPSession(this.page);
    for (const [index, point] of points.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await input.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
    }
    await this.page.waitForTimeout(milliseconds);
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await input.detach();
    await this.rest();
  }

  /** The first cell of the enemy's board that is worth a shot. */
  async target() {
    const cells = this.cells("away-board");
    const words = await cells.allTextContents();
    return cells.nth(words.findIndex((cell) => /unknown|named deck/.test(cell)));
  }

  /** Aims at such a cell and confirms, so many times or until the game is over. */
  async fire(shots = Infinity) {
    for (let left = shots; left > 0 && (await this.scene()) === "battle"; --left) {
      await this.tap(await this.target(), "fire");
    }
  }

  /** The data folder as the database has it, once it has every finished game: texts by name. */
  async files() {
    await this.page.waitForFunction(() =>
      Object.keys(localStorage).every((key) => !key.includes(":games/")),
    );
    /** @type {StoredFile[]} */
    const files = await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          const opening = indexedDB.open("seabattle-1");
          opening.onsuccess = () => {
            const all = opening.result.transaction("files").objectStore("files").getAll();
            all.onsuccess = () => resolve(all.result);
          };
        }),
    );
    return new Map(files.flatMap(({ name, text }) => (text === null ? [] : [[name, text]])));
  }

  /** The texts of the finished games. */
  async records() {
    const files = [...(await this.files())];
    return files.filter(([name]) => name.startsWith("games/")).map(([, text]) => text);
  }
}
