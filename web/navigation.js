/**
 * Keeps one entry in the browser's history for each step that the player is from the main menu, so
 * that Back goes back in the game, and from the menu leaves it.
 */
export class Navigation {
  /** @type {number} */
  #at = history.state?.depth ?? 0;
  #wanted = { depth: 0, fragment: "" };
  #follow;
  /** A jump of our own is under way. */
  #jumping = false;

  /**
   * @param {() => void} back
   * @param {(fragment: string) => void} follow
   */
  constructor(back, follow) {
    this.#follow = follow;
    addEventListener("popstate", (event) => {
      if (!event.state) {
        // Only a link makes an entry that is not ours.
        ++this.#at;
        this.takeLink();
        return;
      }
      const wentBack = !this.#jumping && event.state.depth < this.#at;
      this.#at = event.state.depth;
      this.#jumping = false;
      if (wentBack) {
        back();
      } else {
        this.setPlace(this.#wanted.depth, this.#wanted.fragment);
      }
    });
  }

  /** Follows what the address has after its '#', which may be nothing. */
  takeLink() {
    const fragment = location.hash;
    // Or a reload would follow it again.
    this.#showFragment("");
    this.#follow(fragment);
  }

  /**
   * @param {number} depth
   * @param {string} fragment
   */
  setPlace(depth, fragment) {
    this.#wanted = { depth, fragment };
    if (this.#jumping) {
      return;
    }
    while (this.#at < depth) {
      history.pushState({ depth: ++this.#at }, "");
    }
    if (this.#at > depth) {
      this.#jumping = true;
      history.go(depth - this.#at);
    } else if (fragment !== location.hash) {
      this.#showFragment(fragment);
    }
  }

  /** @param {string} fragment */
  #showFragment(fragment) {
    history.replaceState({ depth: this.#at }, "", location.pathname + location.search + fragment);
  }
}
