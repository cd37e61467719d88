/** Each press of Back spends one, and a quick hand presses again before the page has answered. */
const SPARE_ENTRIES = 4;
/** A step forward that has not come by then was cancelled, or had nowhere to go. */
const PATIENCE_MS = 2000;

/**
 * Makes the browser's Back go back in the game, and from the main menu leave it.
 *
 * In the menu the page is at its first entry in the history, and elsewhere at the last of its spare
 * ones. Back skips entries that were added with no touch or key, so they are added only after one,
 * and a spent entry is regained by stepping forward.
 */
export class Navigation {
  /** @type {number} the present entry, from 0 */
  #at = history.state?.depth ?? 0;
  /** The last that is known to be there. */
  #last = this.#at;
  /** @type {number | undefined} where a jump of our own is going */
  #goal;
  #patience = 0;
  #wanted = { inMenu: true, fragment: "" };
  #follow;

  /**
   * @param {() => void} back
   * @param {(fragment: string) => void} follow
   */
  constructor(back, follow) {
    this.#follow = follow;
    addEventListener("popstate", ({ state }) => {
      const [from, goal] = [this.#at, this.#goal];
      this.#goal = undefined;
      clearTimeout(this.#patience);
      if (!state) {
        // Only a link makes an entry that is not ours.
        this.#last = ++this.#at;
        this.takeLink();
        return;
      }
      this.#at = state.depth;
      this.#last = Math.max(this.#last, this.#at);
      if (this.#at < from && this.#at !== goal && !this.#wanted.inMenu) {
        back();
      }
      this.#settle();
    });
    // The page that comes next takes the place of those ahead.
    addEventListener("pagehide", () => (this.#last = this.#at));
  }

  /** Follows what the address has after its '#', which may be nothing. */
  takeLink() {
    const fragment = location.hash;
    // Or a reload would follow it again.
    this.#showFragment("");
    this.#follow(fragment);
  }

  /**
   * @param {boolean} inMenu
   * @param {string} fragment
   */
  setPlace(inMenu, fragment) {
    this.#wanted = { inMenu, fragment };
    this.#settle();
  }

  /** From now on Back leaves the page. */
  release() {
    this.setPlace(true, this.#wanted.fragment);
  }

  #settle() {
    if (this.#goal !== undefined) {
      return;
    }
    const { inMenu, fragment } = this.#wanted;
    const goal = inMenu ? 0 : this.#last;
    if (goal !== this.#at) {
      this.#jump(goal);
      return;
    }
    // A Firefox that cannot tell is too old to skip entries.
    const touched = navigator.userActivation?.isActive ?? true;
    while (!inMenu && touched && this.#at < SPARE_ENTRIES) {
      this.#last = ++this.#at;
      history.pushState({ depth: this.#at }, "");
    }
    if (fragment !== location.hash) {
      this.#showFragment(fragment);
    }
  }

  /** @param {number} goal */
  #jump(goal) {
    this.#goal = goal;
    if (goal > this.#at) {
      this.#patience = window.setTimeout(() => {
        this.#goal = undefined;
        this.#last = this.#at;
      }, PATIENCE_MS);
    }
    history.go(goal - this.#at);
  }

  /** @param {string} fragment */
  #showFragment(fragment) {
    history.replaceState({ depth: this.#at }, "", location.pathname + location.search + fragment);
  }
}
