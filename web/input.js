// SDL hears the pointer and the keys by itself. This keeps from it what belongs to the browser.

/** @import { Game } from "./types.js" */
/** @import { Loop } from "./loop.js" */
import { element } from "./elements.js";

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  if (event.target instanceof HTMLInputElement && event.target.type === "text") {
    return event.isComposing || !["Escape", "Tab"].includes(event.key);
  }
  return event.ctrlKey || event.metaKey || event.altKey || /^F\d|^Browser/.test(event.key);
}

/**
 * @param {Game} game
 * @param {Loop} loop
 */
export function listen(game, loop) {
  for (const type of /** @type {const} */ (["keydown", "keypress"])) {
    // SDL listens one step further up, on the window.
    document.addEventListener(type, (event) => isForBrowser(event) && event.stopPropagation());
  }
  // These come after SDL's own listeners.
  for (const type of ["touchend", "mouseup", "keydown"]) {
    addEventListener(type, () => loop.frame());
  }
  document.addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) {
      game.paste(event.clipboardData?.getData("text") ?? "");
      loop.frame();
    }
  });

  const surface = element("canvas");
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  // SDL would take it for a lifted finger, and a gesture of the system's could fire a shot.
  const cancel = () => dispatchEvent(new FocusEvent("blur"));
  addEventListener("touchcancel", cancel, true);
  // Turning a phone may move the safe area after the window has said its size.
  new ResizeObserver(() => dispatchEvent(new UIEvent("resize"))).observe(surface);
  element("picture").addEventListener("contextrestored", () => game.repaint());
}
