import { test } from "node:test";
import { Desktop } from "./desktop.js";

test("in a real window", async (t) => {
  const { desktop, tab, url } = await Desktop.start(t);
  const visit = async (fragment = "") => {
    await tab.page.goto("about:blank");
    await tab.page.goto(url + fragment);
  };
  /** @param {string[]} scenes where each press leads */
  const back = async (...scenes) => {
    for (const scene of scenes) {
      desktop.press("back");
      await desktop.reaches(scene);
    }
  };
  const leave = async () => {
    desktop.press("back");
    await desktop.until(() => location.href, "about:blank");
  };

  await t.test("Back never leaves a battle, and closes one card at a time", async () => {
    await visit();
    await tab.loaded();
    await tab.tap("play", "random", "start");
    await back("pause", "battle", "pause", "battle", "pause", "battle", "pause");
    await tab.tap("settings");
    await back("pause", "battle", "pause");
  });

  await t.test("after a reload, Back leaves from the menu", async () => {
    await visit();
    await tab.loaded();
    await tab.tap("player", "players", "new-player");
    desktop.press("reload");
    await desktop.reaches("menu");
    await leave();
  });

  await t.test("Forward does nothing in the menu, and does not hinder Back", async () => {
    await visit();
    await tab.loaded();
    await tab.tap("player", "players", "new-player");
    await back("players", "career", "menu");
    await desktop.read(() => addEventListener("popstate", () => (window.name += "+")));
    desktop.press("forward");
    await desktop.until(() => window.name, "++");
    await desktop.reaches("menu");
    await leave();
  });

  await t.test("from a link, Back leaves until the page is touched", async () => {
    await visit("#challenge=7");
    await desktop.reaches("link");
    await leave();
    await visit("#challenge=7");
    await tab.loaded();
    await tab.tap("field");
    await back("menu");
    await leave();
  });

  await t.test("Ctrl and the wheel zoom", async () => {
    await visit();
    await desktop.reaches("menu");
    desktop.xdotool("mousemove", 450, 450, "keydown", "ctrl", "click", 4, "keyup", "ctrl");
    await desktop.until(() => devicePixelRatio.toFixed(1), "1.1");
  });
});
