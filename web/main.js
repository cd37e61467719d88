/** @import { Files, Game, GameModule, Host } from "./types.js" */
import { ASSETS, putAssets } from "./assets.js";
import { caller } from "./call.js";
import { keepCaughtUp } from "./catch_up.js";
import { mountDataFolder } from "./data_folder.js";
import { download } from "./download.js";
import { element } from "./elements.js";
import { Fuse } from "./fuse.js";
import { listen } from "./input.js";
import { keepFieldInView, watchKeyboard } from "./keyboard.js";
import { LaterFiles } from "./later_files.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { Navigation } from "./navigation.js";
import { keepOffline } from "./offline.js";
import { PageServer } from "./page_server.js";
import { Picture } from "./picture.js";
import createModule from "./seabattle.js";
import { Speaker } from "./speaker.js";
import { unlessRefused } from "./storage.js";
import { clipboardText, copy, FileExchange, shareText } from "./transfer.js";
import { WakeLock } from "./wake_lock.js";

const DATA = "/data";
const PLAYER = "seabattle player";
/** How long a slow host may keep each waiting, once the game has loaded. */
const PATIENCE_MS = { menu: 150, invitation: 5000 };

/** Lets the browser breathe between two long steps. */
function nextTask() {
  return new Promise((resolve) => setTimeout(resolve));
}

/** @param {Files} files */
async function load(files) {
  // Browsers do not agree on how else to tell, once the error event has passed.
  if (getComputedStyle(element("game")).position !== "fixed") {
    throw new Error("page.css is missing");
  }
  const server = new PageServer();
  // A link leads past the menu.
  const later = new LaterFiles(location.hash ? [] : files.later);
  const first = Object.assign({}, files.first, ...(location.hash ? files.later : []));
  const { "seabattle.wasm": wasmBinary, ...assets } = await download(first);
  const module = await createModule({ wasmBinary, canvas: element("canvas") });
  for (const [name, standIn] of Object.entries(files.standIns)) {
    assets[name] ??= assets[standIn];
  }
  putAssets(module.FS, assets);
  const dataFolder = await mountDataFolder(module.FS, DATA);
  await server.known(location.hash.includes("#join=") ? PATIENCE_MS.invitation : PATIENCE_MS.menu);
  return { module, dataFolder, server, later };
}

/**
 * @param {Awaited<ReturnType<typeof load>>} loaded
 * @param {Files} files
 */
async function play({ module, dataFolder, server, later }, files) {
  const exchange = new FileExchange(module.FS);
  const speaker = new Speaker();
  const wakeLock = new WakeLock();
  const picture = new Picture(/** @type {HTMLCanvasElement} */ (element("picture")));
  /** @param {(game: Game) => void} action */
  const act = (action) => {
    fuse.run(() => action(game));
    loop.frame();
  };
  let shown = false;
  const fetchTheRest = async () => {
    await later.fetch((fetched) => {
      putAssets(module.FS, fetched);
      act((game) => game.repaint());
    });
    performance.mark("assets");
    speaker.load(files.sounds);
    keepOffline(() => depth === 0).catch(() => {});
  };
  const mirror = new Mirror(element("scene"), element("news"), act);
  /** @type {Host} */
  const host = {
    assetFolder: ASSETS,
    dataFolder: DATA,
    address: location.origin + location.pathname,
    hasServer: server.present,
    locales: [...navigator.languages],
    byTouch: matchMedia("(pointer: coarse)").matches,
    wake: () => fuse.run(() => loop.wake()),
    show(...patch) {
      picture.show(...patch);
      if (!shown) {
        shown = true;
        element("cover").hidden = true;
        performance.mark("menu");
        nextTask().then(fetchTheRest);
      }
    },
    setVolumes: (sound, music, tense) => speaker.setVolumes(sound, music, tense),
    play: (effect) => speaker.play(effect),
    announce: (sentence) => mirror.announce(sentence),
    call: caller(speaker),
    keepAwake: (wanted) => wakeLock.keep(wanted),
    copy,
    canShareText: "share" in navigator,
    shareText,
    paste: (request) => clipboardText(request).then((text) => act(() => game.paste(text))),
    player: unlessRefused(() => sessionStorage.getItem(PLAYER)),
    notePlayer: (key) => unlessRefused(() => sessionStorage.setItem(PLAYER, key)),
    canShare: exchange.canShare,
    saveFile: (path) => exchange.save(path),
    shareFile: () => exchange.share(),
    openFile: () =>
      exchange.open(
        (bytes) => {
          let taken = false;
          act(() => (taken = game.takesFileOf(bytes)));
          return taken;
        },
        (path) => act(() => game.openFile(path)),
      ),
  };
  const game = new module.Game(host);
  let depth = 0;
  const fuse = new Fuse((error) => {
    showFailure("stopped", error);
    speaker.setVolumes(0, 0, false);
    wakeLock.keep(false);
    navigation.release();
    // Last, since it asks the broken game.
    if (error instanceof WebAssembly.Exception) {
      showFailure("stopped", module.getExceptionMessage(error).at(-1));
    }
  });
  const loop = new Loop(game, fuse, (moving) => {
    const scene = game.scene();
    mirror.show(scene);
    keepFieldInView();
    element("scene").toggleAttribute("data-moving", moving);
    depth = scene.depth;
    later.setPlace(depth === 0);
    navigation.setPlace(depth === 0, scene.fragment);
  });
  const navigation = new Navigation(
    () => act(() => game.back()),
    (fragment) => act(() => game.followLink(fragment)),
  );
  server.addEventListener("change", () => act(() => game.setPageHasServer(server.present)));
  await nextTask();
  listen(act, loop);
  watchKeyboard();
  keepCaughtUp(dataFolder, () => act((game) => game.catchUp()));
  navigation.takeLink();
}

/** @type {Files} */
const files = JSON.parse(element("files").textContent ?? "");
load(files).then(
  (loaded) => play(loaded, files).catch((error) => showFailure("stopped", error)),
  (error) => showFailure(/CompileError/.test(String(error)) ? "unsupported" : "unreachable", error),
);
