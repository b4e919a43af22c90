// Pixels that are written by hand, for what has too many parts to draw one shape at a time.

export class Bitmap {
  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.canvas = new OffscreenCanvas(width, height);
    this.image = new ImageData(width, height);
    /** Each as pack() makes it, row by row. */
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  /**
   * @param {import("./pen.js").Pen} pen
   * @param {import("../shell/scene.js").Point} corner
   * @param {number} width
   * @param {number} height
   */
  draw(pen, { x, y }, width, height, isSmooth = false) {
    this.canvas.getContext("2d")?.putImageData(this.image, 0, 0);
    pen.context.imageSmoothingEnabled = isSmooth;
    pen.context.drawImage(this.canvas, x, y, width, height);
  }
}

/** @param {number[]} colour Red, green and blue, from 0 to 255. */
export function pack([red, green, blue]) {
  return red | (green << 8) | (blue << 16) | (255 << 24);
}
