// An element for each kind of the game's controls, which a screen reader can read and work.

/** @import { Control, Game } from "./types.js" */
/** @typedef {(action: (game: Game) => void) => void} Act does something to the game, and shows it */
/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(control: Control) => HTMLElement} update returns the element that would have the focus
 */
import { create } from "./elements.js";

/**
 * A screen reader may speak of any write, even of what was there.
 * @param {HTMLElement} element
 * @param {Record<string, string | number | boolean>} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {(control: Control, act: Act) => View} */
function button({ id }, act) {
  const element = create("button", {
    onclick: () => act((game) => game.activate(id)),
    onfocus: () => act((game) => game.focus(id)),
  });
  return {
    element,
    update({ kind, name, value, detail, enabled, selected }) {
      setText(element, [name, value].filter(Boolean).join(": "));
      setAttributes(element, { "aria-disabled": !enabled, title: detail });
      if (kind === "option" || selected || element.hasAttribute("aria-pressed")) {
        setAttributes(element, { "aria-pressed": selected });
      }
      return element;
    },
  };
}

/** @type {(control: Control, act: Act) => View} */
function slider({ id }, act) {
  let shown = 0;
  const element = create("input", {
    type: "range",
    step: "10",
    oninput: () => act((game) => game.step(id, Math.sign(element.valueAsNumber - shown))),
    onfocus: () => act((game) => game.focus(id)),
  });
  return {
    element,
    update({ name, share, value }) {
      element.valueAsNumber = shown = Math.round(100 * share);
      setAttributes(element, { "aria-label": name, "aria-valuetext": value });
      return element;
    },
  };
}

/**
 * The one control that is seen too: it brings the phone's keyboard, a caret and the paste menu.
 * @type {(control: Control, act: Act) => View}
 */
function field({ id }, act) {
  let composing = false;
  const edit = () => act((game) => game.edit(element.value));
  const element = create("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: false,
    enterKeyHint: "done",
    oninput: edit,
    onfocus: () => act((game) => game.focus(id)),
    // A phone's keyboard does not say which key this is in the way that SDL asks.
    onkeydown: (event) => {
      if (event.key === "Enter" && !event.isComposing) {
        event.preventDefault();
        act((game) => game.confirm());
      }
    },
  });
  element.setAttribute("autocorrect", "off");
  element.addEventListener("compositionstart", () => (composing = true));
  element.addEventListener("compositionend", () => {
    composing = false;
    edit();
  });
  return {
    element,
    update({ name, value }) {
      setAttributes(element, { "aria-label": name, placeholder: name });
      if (!composing && element.value !== value) {
        element.value = value;
      }
      return element;
    },
  };
}

/** @type {(control: Control, act: Act) => View} */
function board({ id, rows = [] }, act) {
  const element = create("div");
  setAttributes(element, { role: "grid", tabindex: -1 });
  const cells = rows.map((words, row) => {
    const line = element.appendChild(create("div"));
    setAttributes(line, { role: "row" });
    return words.map((_, column) => {
      const cell = create("div", {
        tabIndex: -1,
        onfocus: () => act((game) => game.focusCell(id, column, row)),
        onclick: () => act((game) => game.activateCell(id, column, row)),
      });
      setAttributes(cell, { role: "gridcell" });
      return line.appendChild(cell);
    });
  });
  return {
    element,
    update({ name, detail, rows = [], cursor }) {
      setAttributes(element, { "aria-label": name, title: detail });
      rows.forEach((words, y) =>
        words.forEach((text, x) => {
          setText(cells[y][x], text);
          setAttributes(cells[y][x], { tabindex: x === cursor?.[0] && y === cursor[1] ? 0 : -1 });
        }),
      );
      // No cell may have the focus that the keys would not act on.
      return cursor ? cells[cursor[1]][cursor[0]] : element;
    },
  };
}

const VIEWS = { button, option: button, slider, field, board };

/** @type {(control: Control, act: Act) => View} */
export function viewOf(control, act) {
  return VIEWS[control.kind](control, act);
}

/**
 * Controls with the same key can share a view, one after the other.
 * @param {Control} control
 */
export function keyOf({ id, kind, rows = [] }) {
  return [id, kind, rows.length, rows[0]?.length].join();
}
