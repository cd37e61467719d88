// Chromium in a window on a screen of its own, for what only its own buttons and a real mouse do.

/** @import { TestContext } from "node:test" */
/** @import { CDPSession } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { chromium } from "playwright-core";
import { BROWSER_FLAGS, newProfile, SITE, Tab } from "./driver.js";
import { serve } from "./server.js";

/** On the screen, with the window in its corner. */
const TOOLBAR = { back: [22, 63], forward: [58, 63], reload: [94, 63] };
const DEADLINE_MS = 90_000;

/**
 * The game in that window. Playwright's own ways to read a page count as a touch, after which
 * Chromium skips nothing in the history, so this uses none of them.
 */
export class Desktop {
  #display;
  #tools;

  /** @param {TestContext} test */
  static async start(test) {
    const words = "-displayfd 1 -nolisten tcp -noreset -screen 0 900x800x24".split(" ");
    const screen = spawn("Xvfb", words, { stdio: ["ignore", "pipe", "ignore"] });
    const site = await serve(SITE);
    const display = `:${String(await once(screen.stdout, "data")).trim()}`;
    const starting = chromium.launch({
      executablePath: "/usr/bin/chromium",
      headless: false,
      env: { ...process.env, DISPLAY: display },
      args: [...BROWSER_FLAGS, "--ozone-platform=x11"],
    });
    test.after(async () => {
      await starting.then((browser) => browser.close()).finally(() => screen.kill());
    });
    test.after(site.close);
    const profile = await newProfile(await starting, { viewport: null, hasTouch: true });
    const page = await profile.newPage();
    const tools = await profile.newCDPSession(page);
    const { windowId } = await tools.send("Browser.getWindowForTarget");
    const bounds = { left: 0, top: 0, width: 899, height: 799 };
    await tools.send("Browser.setWindowBounds", { windowId, bounds });
    const tab = new Tab(page);
    test.after(() => assert.deepEqual(tab.errors, []));
    return { desktop: new Desktop(display, tools), tab, url: site.url };
  }

  /**
   * @param {string} display
   * @param {CDPSession} tools
   */
  constructor(display, tools) {
    this.#display = display;
    this.#tools = tools;
  }

  /** @param {(string | number)[]} words */
  xdotool(...words) {
    execFileSync("xdotool", words.map(String), { env: { ...process.env, DISPLAY: this.#display } });
  }

  /** @param {() => unknown} question asked in the page, which may be between two documents */
  async read(question) {
    const asked = { expression: `(${question})()`, returnByValue: true };
    return (await this.#tools.send("Runtime.evaluate", asked).catch(() => null))?.result.value;
  }

  /**
   * @param {() => unknown} question
   * @param {unknown} answer
   */
  async until(question, answer) {
    const deadline = Date.now() + DEADLINE_MS;
    while (!isDeepStrictEqual(await this.read(question), answer)) {
      if (Date.now() > deadline) {
        assert.deepEqual(await this.read(question), answer);
      }
      await sleep(20);
    }
  }

  /**
   * Waits for this scene, and for the page to be at the end of its history where it stays.
   * @param {string} scene
   */
  async reaches(scene) {
    const place = () => {
      const { name, moving } = document.getElementById("scene")?.dataset ?? {};
      const { canGoBack, canGoForward } = Reflect.get(window, "navigation");
      const settled = moving === undefined && !(name === "menu" ? canGoBack : canGoForward);
      return [name ?? location.href, settled];
    };
    await this.until(place, [scene, true]);
  }

  /** @param {keyof TOOLBAR} button */
  press(button) {
    this.xdotool("mousemove", ...TOOLBAR[button], "click", 1);
  }
}
