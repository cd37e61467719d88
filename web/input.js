// SDL hears the pointer and the keys by itself. This keeps from it what belongs to the browser.

/** @import { Act } from "./controls.js" */
/** @import { Loop } from "./loop.js" */
import { element } from "./elements.js";

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  if (element("game").hidden) {
    return true;
  }
  // SDL must hear of every key that it may think is down.
  if (event.type === "keyup") {
    return false;
  }
  if (event.target instanceof HTMLInputElement && event.target.type === "text") {
    return event.isComposing || !["Escape", "Tab"].includes(event.key);
  }
  return event.ctrlKey || event.metaKey || event.altKey || /^F\d|^Browser/.test(event.key);
}

/**
 * It zooms with Ctrl, which is also how a touchpad sends a pinch, and moves a view that is pinched.
 * @param {WheelEvent} event
 */
function isZooming(event) {
  return event.ctrlKey || event.metaKey || (visualViewport?.scale ?? 1) > 1;
}

/** SDL reads the size and the density anew. */
function resize() {
  dispatchEvent(new UIEvent("resize"));
}

/** A window that is moved to another screen may keep its size. */
function watchDensity() {
  const changed = () => {
    resize();
    watchDensity();
  };
  const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  density.addEventListener("change", changed, { once: true });
}

/**
 * @param {Act} act
 * @param {Loop} loop
 */
export function listen(act, loop) {
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    // SDL listens one step further up, on the window.
    document.addEventListener(type, (event) => isForBrowser(event) && event.stopPropagation());
  }
  addEventListener("wheel", (event) => isZooming(event) && event.stopPropagation(), true);
  // These come after SDL's own listeners.
  for (const type of ["touchend", "mouseup", "keydown"]) {
    addEventListener(type, () => loop.frame());
  }
  // SDL names a key in Latin under any layout, so its letter is handed over too.
  addEventListener("keydown", (event) => {
    if ([...event.key].length === 1) {
      event.preventDefault();
      act((game) => game.paste(event.key));
    }
  });
  document.addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement)) {
      act((game) => game.paste(event.clipboardData?.getData("text") ?? ""));
    }
  });

  const surface = element("canvas");
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  // SDL would take it for a lifted finger, and a gesture of the system's could fire a shot.
  const cancel = () => dispatchEvent(new FocusEvent("blur"));
  addEventListener("touchcancel", cancel, true);
  // Turning a phone may move the safe area after the window has said its size.
  new ResizeObserver(resize).observe(surface);
  watchDensity();
  element("picture").addEventListener("contextrestored", () => act((game) => game.repaint()));
}
