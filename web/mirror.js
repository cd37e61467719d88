/** @import { Scene } from "./types.js" */
/** @import { Act, View } from "./controls.js" */
import { keyOf, setText, viewOf } from "./controls.js";
import { create } from "./elements.js";

/** More than any one turn has to say. */
const SENTENCES_KEPT = 20;

/** Keeps the page's elements like the game's top scene, for screen readers. */
export class Mirror {
  #root;
  #news;
  #act;
  #heading = create("h1", { tabIndex: -1 });
  /** @type {HTMLElement[]} */
  #paragraphs = [];
  /** @type {Map<string, View>} */
  #views = new Map();
  /** @type {HTMLElement | undefined} where the game last had its focus */
  #focus;
  /** @type {string[]} they wait for the focus, since moving it cuts a reader short */
  #unsaid = [];
  #showing = false;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} news a live region
   * @param {Act} act
   */
  constructor(root, news, act) {
    this.#root = root;
    this.#news = news;
    // The game need not be told of a focus that it has moved itself.
    this.#act = /** @type {Act} */ ((action) => this.#showing || act(action));
    // Fingers pass through to the picture, so only a screen reader clicks here. From then on they
    // must not, or it could not be explored by touch.
    root.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) {
        root.classList.add("read");
      }
    });
  }

  /** @param {string} sentence */
  announce(sentence) {
    this.#unsaid.push(sentence);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#showing = true;
    this.#dress(scene);
    if (this.#root.dataset.name !== scene.name) {
      this.#root.dataset.name = scene.name;
      this.#heading = create("h1", { tabIndex: -1 });
      this.#views.clear();
    }
    setText(this.#heading, scene.title);
    this.#paragraphs = scene.texts.map((text, index) => {
      const paragraph = this.#paragraphs[index] ?? create("p");
      setText(paragraph, text);
      return paragraph;
    });

    /** @type {HTMLElement | undefined} */
    let focus;
    const views = new Map();
    for (const control of scene.controls) {
      const view = this.#views.get(keyOf(control)) ?? viewOf(control, this.#act);
      views.set(keyOf(control), view);
      const [left, top, width, height] = control.box.map((side) => `${side / devicePixelRatio}px`);
      Object.assign(view.element.style, { left, top, width, height });
      view.element.dataset.id = control.id;
      const target = view.update(control);
      focus = control.focused ? target : focus;
    }
    this.#views = views;
    const controls = [...this.#views.values()].map((view) => view.element);
    this.#arrange([this.#heading, ...this.#paragraphs, ...controls]);
    const moved = this.#moveFocus(focus);
    this.#say(moved ? [scene.focusNews, document.activeElement?.textContent] : []);
    this.#showing = false;
  }

  /** @param {unknown[]} known what the reader says by itself */
  #say(known) {
    for (const sentence of this.#unsaid.splice(0).filter((each) => !known.includes(each))) {
      this.#news.append(create("p", { textContent: sentence }));
    }
    [...this.#news.children].slice(0, -SENTENCES_KEPT).forEach((old) => old.remove());
  }

  /** @param {Scene} scene */
  #dress({ language, unit, colours, plainFont }) {
    const page = document.documentElement;
    if (page.lang !== language) {
      page.lang = language;
    }
    page.classList.toggle("plain", plainFont);
    page.style.setProperty("--unit", `${unit / devicePixelRatio}px`);
    if (page.style.getPropertyValue("--paper") !== colours.paper) {
      Object.entries(colours).forEach(([use, colour]) =>
        page.style.setProperty(`--${use}`, colour),
      );
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", colours.paper);
    }
  }

  /**
   * Leaves alone those that are in place, since an element that is moved loses the focus.
   * @param {HTMLElement[]} elements
   */
  #arrange(elements) {
    const wanted = new Set(/** @type {Element[]} */ (elements));
    [...this.#root.children].filter((child) => !wanted.has(child)).forEach((old) => old.remove());
    elements.forEach((element, index) => {
      if (this.#root.children[index] !== element) {
        this.#root.insertBefore(element, this.#root.children[index] ?? null);
      }
    });
  }

  /**
   * Only when the game's has moved or the page's is lost: the reader may be looking elsewhere.
   * @param {HTMLElement | undefined} focus
   */
  #moveFocus(focus) {
    const lost = !this.#root.contains(document.activeElement);
    if (lost && focus === this.#focus && focus instanceof HTMLInputElement) {
      // The player has put the phone's keyboard away.
      return false;
    }
    const before = document.activeElement;
    if (lost || (focus && focus !== this.#focus)) {
      (focus ?? this.#heading).focus({ preventScroll: true });
    }
    this.#focus = focus;
    return document.activeElement !== before;
  }
}
