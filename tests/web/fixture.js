/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { CLI, newProfile, SITE, startBrowser, Tab } from "./driver.js";
import { serve } from "./server.js";

const browser = await startBrowser();
after(() => browser.close());

/**
 * A host and a profile for one test. The test fails if a tab throws, or asks for anything that is
 * not the site's.
 * @param {TestContext} test
 * @param {BrowserContextOptions} [device]
 * @param {Record<string, unknown>} [settings] as in settings.json
 */
export async function setUp(test, device, settings) {
  const site = await serve(SITE);
  const profile = await newProfile(browser, device, settings);
  /** @type {[Tab, string][]} */
  const tabs = [];
  test.after(async () => {
    await profile.close();
    site.close();
    for (const [tab, url] of tabs) {
      assert.deepEqual(tab.errors, []);
      const [folder] = url.split("#");
      const own = (/** @type {string} */ asked) =>
        asked.replace(/^blob:.*/, folder).startsWith(folder);
      assert.deepEqual(
        tab.requests.filter((asked) => !own(asked)),
        [],
      );
    }
    assert.deepEqual(site.missed, []);
  });
  const open = async (url = site.url) => {
    const tab = await Tab.open(profile, url);
    tabs.push([tab, url]);
    return tab;
  };
  return { site, profile, open };
}

/**
 * Throws unless the native program finds the record honest.
 * @param {string} record
 */
export function verify(record) {
  const folder = mkdtempSync(join(tmpdir(), "seabattle-"));
  try {
    writeFileSync(join(folder, "game.json"), record);
    execFileSync(CLI, ["verify", join(folder, "game.json")]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
