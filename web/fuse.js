const OWN_FOLDER = new URL(".", import.meta.url).href;

/**
 * After an error the game's memory may be in any state, so it must not go on to save. The errors of
 * other scripts, which some browsers and extensions add to every page, are no concern of it.
 */
export class Fuse {
  #blown = false;
  #report;

  /** @param {(error: unknown) => void} report called once */
  constructor(report) {
    this.#report = report;
    // SDL's listeners and the socket's enter the game by themselves.
    addEventListener("error", ({ error, filename }) => {
      if (
        error instanceof WebAssembly.Exception ||
        error instanceof WebAssembly.RuntimeError ||
        filename?.startsWith(OWN_FOLDER)
      ) {
        this.#blow(error);
      }
    });
  }

  /**
   * Every call from the page into the game goes through here.
   * @param {() => void} action
   */
  run(action) {
    try {
      if (!this.#blown) {
        action();
      }
    } catch (error) {
      this.#blow(error);
      throw error;
    }
  }

  /** @param {unknown} error */
  #blow(error) {
    if (!this.#blown) {
      this.#blown = true;
      this.#report(error);
    }
  }
}
