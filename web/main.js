/** @import { Files, Game, GameModule, Host } from "./types.js" */
import { keepCaughtUp } from "./catch_up.js";
import { mountDataFolder, putFile } from "./data_folder.js";
import { download } from "./download.js";
import { element } from "./elements.js";
import { listen } from "./input.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { Navigation } from "./navigation.js";
import { keepOffline } from "./offline.js";
import { Picture } from "./picture.js";
import createModule from "./seabattle.js";
import { Speaker } from "./speaker.js";
import { clipboardText, copy, FileExchange } from "./transfer.js";

const ASSETS = "/assets";
const DATA = "/data";

/**
 * @param {"unsupported" | "unreachable" | "stopped"} message
 * @param {unknown} detail
 */
function fail(message, detail) {
  Object.assign(element("cover"), { hidden: false, className: "failed" });
  element("game").hidden = true;
  element(message).hidden = false;
  element("reload").hidden = message === "unsupported";
  element("detail").textContent = String(detail);
}

/** Lets the browser breathe between two long steps. */
function nextTask() {
  return new Promise((resolve) => setTimeout(resolve));
}

/** @param {Files} files */
async function load(files) {
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const fetched = await download(files.first, bar);
  const { "seabattle.wasm": wasmBinary, "texts.json": texts, ...fonts } = fetched;
  const module = await createModule({ wasmBinary, canvas: element("canvas") });
  for (const [name, text] of Object.entries(JSON.parse(new TextDecoder().decode(texts)))) {
    putFile(module.FS, `${ASSETS}/${name}`, text);
  }
  for (const [name, bytes] of Object.entries(fonts)) {
    putFile(module.FS, `${ASSETS}/${name}`, new Uint8Array(bytes));
  }
  return { module, dataFolder: await mountDataFolder(module.FS, DATA) };
}

/**
 * @param {{ module: GameModule, dataFolder: EventTarget }} loaded
 * @param {Files} files
 */
async function play({ module, dataFolder }, files) {
  const exchange = new FileExchange(module.FS);
  const speaker = new Speaker();
  const picture = new Picture(/** @type {HTMLCanvasElement} */ (element("picture")));
  /** @param {(game: Game) => void} action */
  const act = (action) => {
    action(game);
    loop.frame();
  };
  const mirror = new Mirror(element("scene"), element("news"), act);
  /** @type {Host} */
  const host = {
    assetFolder: ASSETS,
    dataFolder: DATA,
    address: location.origin + location.pathname,
    locales: [...navigator.languages],
    wake: () => loop.wake(),
    show(...patch) {
      picture.show(...patch);
      if (!element("cover").hidden) {
        element("cover").hidden = true;
        performance.mark("menu");
        nextTask().then(() => {
          speaker.load(files.sounds);
          keepOffline(() => depth === 0).catch(() => {});
        });
      }
    },
    setVolumes: (sound, music, tense) => speaker.setVolumes(sound, music, tense),
    play: (effect) => speaker.play(effect),
    announce: (sentence) => mirror.announce(sentence),
    copy,
    paste: (request) => clipboardText(request).then((text) => act(() => game.paste(text))),
    canShare: exchange.canShare,
    saveFile: (path) => exchange.save(path),
    shareFile: () => exchange.share(),
    openFile: () =>
      exchange.open(
        (bytes) => {
          loop.wake();
          return game.takesFileOf(bytes);
        },
        (path) => act(() => game.openFile(path)),
      ),
  };
  const game = new module.Game(host);
  let depth = 0;
  const loop = new Loop(game, (moving) => {
    const scene = game.scene();
    mirror.show(scene);
    element("scene").toggleAttribute("data-moving", moving);
    depth = scene.depth;
    navigation.setPlace(depth, scene.fragment);
  });
  const navigation = new Navigation(
    () => act(() => game.back()),
    (fragment) => act(() => game.followLink(fragment)),
  );
  await nextTask();
  listen(game, loop);
  keepCaughtUp(dataFolder, () => act(() => game.catchUp()));
  navigation.takeLink();

  // The game's memory may be in any state after an error, so it must not go on to save.
  addEventListener("error", ({ error }) => {
    if (error) {
      loop.stop();
      fail("stopped", error instanceof Error ? error : module.getExceptionMessage(error).at(-1));
    }
  });
}

/** @type {Files} */
const files = JSON.parse(element("files").textContent ?? "");
if (element("unsupported").hidden) {
  load(files).then(
    (loaded) => play(loaded, files).catch((error) => fail("stopped", error)),
    (error) => fail(/CompileError/.test(String(error)) ? "unsupported" : "unreachable", error),
  );
}
