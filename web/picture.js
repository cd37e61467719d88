/** The canvas that shows what the game's painter has drawn, one pixel to each of the screen's. */
export class Picture {
  #canvas;
  #context;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @type {import("./types.js").Host["show"]} */
  show = (patch, x, y, patchWidth, width, height) => {
    const canvas = this.#canvas;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    canvas.style.width = `${width / devicePixelRatio}px`;
    const pixels = new Uint8ClampedArray(patch.buffer, patch.byteOffset, patch.length);
    this.#context.putImageData(new ImageData(pixels, patchWidth), x, y);
  };
}
