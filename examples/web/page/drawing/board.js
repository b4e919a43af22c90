// A grid fitted to the canvas: where its tiles are, and which lies under the pointer.
import * as gp from "gridplay";
import { HEIGHT, WIDTH, shift } from "./pen.js";

/** @import { Point } from "../shell/scene.js" */
/** @import { Pen } from "./pen.js" */

const HEX_RADIUS = 1 / Math.sqrt(3);
const HEXAGON = [0, 1, 2, 3, 4, 5].map((corner) => ({
  x: HEX_RADIUS * Math.sin((corner * Math.PI) / 3),
  y: HEX_RADIUS * Math.cos((corner * Math.PI) / 3),
}));

export class Board {
  /** @param {gp.Tilegraph} graph With tiles of size 1. */
  constructor(graph, { margin = 0, isHex = false } = {}) {
    this.graph = graph;
    this.isHex = isHex;
    const width = graph.width + (isHex ? 0.5 : 0);
    const height = graph.position(graph.tileCount - 1).y + (isHex ? HEX_RADIUS : 0.5);
    /** The width of a tile on the canvas. */
    this.scale = Math.min((WIDTH - 2 * margin) / width, (HEIGHT - 2 * margin) / height);
    this.origin = { x: (WIDTH - width * this.scale) / 2, y: (HEIGHT - height * this.scale) / 2 };
  }

  /** @param {Point} world */
  project({ x, y }) {
    return shift(this.origin, x * this.scale, y * this.scale);
  }

  /** @param {number} tile */
  centre(tile) {
    return this.project(this.graph.position(tile));
  }

  /** @param {Point} point */
  tileUnder({ x, y }) {
    const { origin, scale } = this;
    return this.graph.locate({ x: (x - origin.x) / scale, y: (y - origin.y) / scale });
  }

  /**
   * The tiles that the pointer crossed, so that a quick stroke leaves no gaps.
   * @param {Point} from
   * @param {Point} to
   */
  tilesAlong(from, to) {
    const [x, y] = [to.x - from.x, to.y - from.y];
    const count = Math.ceil((4 * Math.hypot(x, y)) / this.scale) + 1;
    const tiles = new Set();
    for (let i = 0; i <= count; i++) {
      tiles.add(this.tileUnder(shift(from, (x * i) / count, (y * i) / count)));
    }
    tiles.delete(gp.NO_TILE);
    return /** @type {number[]} */ ([...tiles]);
  }

  /**
   * @param {Pen} pen
   * @param {number} tile
   * @param {string} colour
   */
  fill(pen, tile, colour, gap = 1.2) {
    const centre = this.centre(tile);
    const size = this.scale - gap;
    if (this.isHex) {
      const corners = HEXAGON.map(({ x, y }) => shift(centre, x * size, y * size));
      pen.polygon(corners, colour);
    } else {
      pen.box(centre, size, size, colour, size / 8);
    }
  }
}
