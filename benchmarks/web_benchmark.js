// Measures the site in Chromium, as a phone of 390x844 at density 3:
//     node benchmarks/web_benchmark.js [PICTURE.png]
// It needs what `.ci/run tests web` builds. The picture is one of the battle.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  BUILD,
  CLI,
  newProfile,
  DENSE_PHONE,
  SITE,
  startBrowser,
  Tab,
} from "../tests/web/driver.js";
import { serve } from "../tests/web/server.js";

/**
 * @param {string} what
 * @param {number} value
 * @param {string} unit
 */
function report(what, value, unit) {
  console.log(`${what.padEnd(36)} ${value.toFixed(unit === "MB" ? 3 : 2).padStart(8)} ${unit}`);
}

/** @param {string[]} names */
function gzippedMegabytes(names) {
  const sizes = names.map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  return sizes.reduce((sum, size) => sum + size) / 1e6;
}

const browser = await startBrowser();
const [site, probes] = [await serve(SITE), await serve(join(BUILD, "bin"))];
const profile = await newProfile(browser, DENSE_PHONE, { level: "admiral", pace: "instant" });
// The test of a fleet takes its time on a busy machine.
profile.setDefaultTimeout(600_000);
const tab = new Tab(await profile.newPage());
const { page } = tab;

/**
 * The longest task of the page's own thread, in processor time, which a busy machine does not add to.
 * @param {string} what
 * @param {() => Promise<unknown>} work
 */
async function longestTask(what, work) {
  const categories = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
  await browser.startTracing(page, { categories });
  await work();
  // The browser's own panels are pages too, with threads of the same name.
  await page.evaluate(() => void performance.mark("ours"));
  /** @type {{name: string, tid: number, tdur?: number}[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const [ours] = events.filter(({ name }) => name === "ours");
  const longest = events
    .filter(({ tid }) => tid === ours.tid)
    .reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0);
  report(`Longest task: ${what}`, longest / 1000, "ms");
}

await longestTask("start", () => page.goto(site.url).then(() => tab.loaded()));
const menu = await page.evaluate(() => performance.getEntriesByName("menu")[0].startTime);
report("First frame, from loopback", menu, "ms");
const early = await page.evaluate(
  (until) =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name, startTime }) => (startTime < until ? name : [])),
  menu,
);
/** @param {(url: string) => boolean} counts */
const downloaded = (counts) =>
  gzippedMegabytes(
    [...new Set(tab.requests)]
      .filter(counts)
      .map((url) => url.slice(site.url.length) || "index.html"),
  );
const isFirst = (/** @type {string} */ url) => url === site.url || early.includes(url);
const isSound = (/** @type {string} */ url) => url.endsWith(".ogg");
report("Gzipped, before the menu", downloaded(isFirst), "MB");
report(
  "Gzipped, later pictures and font",
  downloaded((url) => !isFirst(url) && !isSound(url)),
  "MB",
);
report("Gzipped, sound", downloaded(isSound), "MB");

await longestTask("placing", () => tab.tap("play", "random"));
await longestTask("battle", () => tab.tap("start").then(() => tab.fire(14)));
await tab.tap(await tab.target());
if (process.argv[2]) {
  await page.screenshot({ path: process.argv[2] });
}
await longestTask("hint and chances", () => tab.tap("hint", "yes", "heat", "heat"));

const counters = await profile.newCDPSession(page);
await counters.send("Performance.enable", { timeDomain: "threadTicks" });
const busySeconds = async () => {
  const { metrics } = await counters.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
};
const IDLE_SECONDS = 5;
const before = await busySeconds();
await page.waitForTimeout(1000 * IDLE_SECONDS);
report("Idle, the page's thread", (100 * ((await busySeconds()) - before)) / IDLE_SECONDS, "%");

await longestTask("the end", () => tab.tap("pause", "resign", "yes"));
await longestTask("review", () => tab.tap("review", "next", "next", "summary"));
await longestTask("test of a fleet", () => tab.tap("placement"));

await page.goto(`${probes.url}probe.mjs`);
const probe = await page.evaluateHandle(async () => (await import(location.href)).default());
const timeMoves = () =>
  probe.evaluate((module) => {
    const start = performance.now();
    return { mean: module.admiralMoveMs(), all: performance.now() - start };
  });
// The first run gives the optimising compiler its time.
await timeMoves();
const busyBefore = await busySeconds();
const { mean, all } = await timeMoves();
// A page has only the wall's clock, and the native figure is processor time.
const inBrowser = (mean * 1000 * ((await busySeconds()) - busyBefore)) / all;
await browser.close();
site.close();
probes.close();

/** @type {{speeds: {level: string, mean_ms: number}[]}} */
const { speeds } = JSON.parse(execFileSync(CLI, ["bench", "--json"], { encoding: "utf8" }));
const natively = speeds.find(({ level }) => level === "admiral")?.mean_ms ?? NaN;
report("Admiral's move, in the browser", inBrowser, "ms");
report("Admiral's move, natively", natively, "ms");
report("Ratio", inBrowser / natively, "");
