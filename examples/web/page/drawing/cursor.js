// A tile that the arrow keys move, so that what a mouse can paint a keyboard can too.
import * as gp from "gridplay";
import { CENTRE, INK, WHITE } from "./pen.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export class Cursor {
  isShown = false;
  #pointer = CENTRE;

  /**
   * @param {import("./board.js").Board} board
   * @param {(tile: number) => void} paint
   */
  constructor(board, paint, stride = 1) {
    this.board = board;
    this.paint = paint;
    this.stride = stride;
    const middle = board.tileUnder(CENTRE);
    this.tile = middle === gp.NO_TILE ? 0 : middle;
  }

  /** Space paints, and so does moving with Shift held. */
  keys() {
    const moves = Object.entries(ARROWS).map(([name, [across, down]]) => [
      name,
      (/** @type {KeyboardEvent} */ { shiftKey }) => this.#move(across, down, shiftKey),
    ]);
    return { ...Object.fromEntries(moves), Space: () => this.#move(0, 0, true) };
  }

  /** @type {(across: number, down: number, paints: boolean) => void} */
  #move(across, down, paints) {
    const { graph } = this.board;
    const [column, row] = [this.tile % graph.width, Math.floor(this.tile / graph.width)];
    const next = graph.tileAt(column + across * this.stride, row + down * this.stride);
    this.tile = next === gp.NO_TILE ? this.tile : next;
    this.isShown = true;
    if (paints) {
      this.paint(this.tile);
    }
  }

  /** @type {(point: typeof CENTRE) => void} The pointer takes over, and starts a stroke. */
  press(point) {
    this.isShown = false;
    this.#pointer = point;
  }

  /** @type {(point: typeof CENTRE) => number[]} The tiles that the stroke has newly crossed. */
  strokeTo(point) {
    const tiles = this.board.tilesAlong(this.#pointer, point);
    this.#pointer = point;
    return tiles;
  }

  /** @param {import("./pen.js").Pen} pen */
  draw(pen) {
    if (this.isShown) {
      const radius = Math.max(this.board.scale * 0.7, 9);
      pen.ring(this.board.centre(this.tile), radius, INK, 5);
      pen.ring(this.board.centre(this.tile), radius, WHITE, 2);
    }
  }
}
