// A phone's keyboard covers the page without making it smaller. This slides the game from under it.

import { element } from "./elements.js";

/** Between a control and the edge of what is seen, in CSS pixels. */
const MARGIN = 12;

/** Shows the text field, and as much of the controls below it as there is room for. */
export function keepFieldInView() {
  const [game, scene] = [element("game"), element("scene")];
  const field = scene.querySelector("input[type=text]");
  let lift = 0;
  // A player who has zoomed in moves the view by hand.
  if (field instanceof HTMLElement && visualViewport && visualViewport.scale <= 1) {
    const controls = /** @type {HTMLElement[]} */ ([...scene.querySelectorAll("[data-id]")]);
    const lowest = Math.max(...controls.map((each) => each.offsetTop + each.offsetHeight));
    // The browser may have moved the view itself.
    const top = visualViewport.offsetTop - game.offsetTop;
    const covered = game.offsetHeight - (top + visualViewport.height);
    const wanted = lowest + MARGIN - (top + visualViewport.height);
    lift = Math.max(0, Math.min(wanted, covered, field.offsetTop - MARGIN - top));
  }
  // By whole pixels of the screen, or the picture would blur.
  const pixels = Math.round(lift * devicePixelRatio);
  game.style.transform = pixels > 0 ? `translateY(${-pixels / devicePixelRatio}px)` : "";
}

export function watchKeyboard() {
  visualViewport?.addEventListener("resize", keepFieldInView);
  visualViewport?.addEventListener("scroll", keepFieldInView);
}
