import { download } from "./download.js";
import { element } from "./elements.js";

const RETRY_MS = 3000;

/**
 * Fetches what the menu did not wait for, however long the connection is down. Until the pictures
 * have come, which are the first batch, the cover stands in for every other scene.
 */
export class LaterFiles {
  #batches;
  #lacksPictures;
  #inMenu = true;

  /** @param {Record<string, number>[]} batches sizes by name */
  constructor(batches) {
    this.#batches = batches;
    this.#lacksPictures = batches.length > 0;
  }

  /** @param {(files: Record<string, ArrayBuffer>) => void} take */
  async fetch(take) {
    for (const batch of this.#batches) {
      take(await this.#insistOn(batch));
      this.#lacksPictures = false;
      this.#cover({ stalled: false });
    }
  }

  /** @param {boolean} inMenu */
  setPlace(inMenu) {
    if (inMenu !== this.#inMenu) {
      this.#inMenu = inMenu;
      this.#cover({ stalled: !element("unreachable").hidden });
    }
  }

  /**
   * @param {Record<string, number>} batch
   * @returns {Promise<Record<string, ArrayBuffer>>}
   */
  async #insistOn(batch) {
    for (;;) {
      try {
        return await download(batch);
      } catch {
        this.#cover({ stalled: this.#lacksPictures });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** @param {{ stalled: boolean }} state */
  #cover({ stalled }) {
    if (!element("cover").classList.contains("failed")) {
      element("cover").hidden = this.#inMenu || !this.#lacksPictures;
      element("unreachable").hidden = element("reload").hidden = !stalled;
    }
  }
}
