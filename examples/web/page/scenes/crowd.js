// A hundred thousand walkers, each a point of light, that drain into rivers over rough ground.
import * as gp from "gridplay";
import { create, refill, step } from "../calls/crowd.js";
import { Bitmap, pack } from "../drawing/bitmap.js";
import { Board } from "../drawing/board.js";
import { Cursor } from "../drawing/cursor.js";
import { HEIGHT, WHITE, WIDTH, blend } from "../drawing/pen.js";
import { slider } from "../shell/scene.js";

/** @import { Pen } from "../drawing/pen.js" */
/** @import { Play, Point, Scene, Settings } from "../shell/scene.js" */

const TILE = 4; // pixels
const FRAMES_TIMED = 60;
const BRUSH = [-1, 0, 1];

const EMPTY_TO_PACKED = [
  [11, 15, 24],
  [58, 30, 110],
  [170, 48, 124],
  [250, 110, 76],
  [255, 200, 87],
  [255, 252, 230],
];
/** By the number of walkers on a pixel, from 0 to 255. */
const HEAT = Uint8ClampedArray.from(
  { length: 256 },
  (_, count) => 74 * Math.log2(1 + count) + (count && 24),
);
/** By heat. */
const COLOURS = Uint32Array.from({ length: 256 }, (_, heat) =>
  pack(blend(EMPTY_TO_PACKED, heat / 255)),
);
const COOLING = 0.96; // each frame, so that a walker leaves a trail

/** @implements {Play} */
class Flood {
  /** @type {number[]} Milliseconds, of the latest steps. */
  times = [];
  /** @type {Set<number>} */
  walls = new Set();
  pointer = { x: 0, y: 0 };
  counts = new Uint8ClampedArray(WIDTH * HEIGHT);
  heat = new Uint8Array(WIDTH * HEIGHT);
  bitmap = new Bitmap(WIDTH, HEIGHT);
  actions = [{ label: "Clear walls", key: "C", run: () => this.clearWalls() }];

  /** @param {Settings} settings */
  constructor(settings) {
    this.game = create(settings, WIDTH / TILE, HEIGHT / TILE);
    refill(this.game);
    this.positions = new Float32Array(3 * settings.agents);
    this.board = new Board(this.game.graph);
    this.cursor = new Cursor(this.board, (tile) => this.build(tile), BRUSH.length);
  }

  /** @param {number} centre */
  build(centre) {
    const { graph } = this.game;
    const [column, row] = [centre % graph.width, Math.floor(centre / graph.width)];
    const tiles = BRUSH.flatMap((x) => BRUSH.map((y) => graph.tileAt(column + x, row + y)));
    for (const tile of tiles.filter((each) => each !== gp.NO_TILE)) {
      if (!this.game.goals.includes(tile)) {
        graph.setSolid(tile, true);
        this.walls.add(tile);
      }
    }
  }

  clearWalls() {
    this.walls.forEach((tile) => this.game.graph.setSolid(tile, false));
    this.walls.clear();
  }

  /** @param {Point} point */
  press(point) {
    this.cursor.isShown = false;
    this.pointer = point;
    this.drag(point);
  }

  /** @param {Point} point */
  drag(point) {
    this.board.tilesAlong(this.pointer, point).forEach((tile) => this.build(tile));
    this.pointer = point;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    return this.cursor.key(event);
  }

  /** @param {number} seconds */
  step(seconds) {
    this.times = [...this.times.slice(1 - FRAMES_TIMED), step(this.game, seconds)];
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { positions, counts, heat, bitmap, board, game } = this;
    game.crowd.positionsInto(positions);
    counts.fill(0);
    // Each row keeps to a pixel of its own within a tile, so that a stream has some width.
    for (let row = 0, rows = game.crowd.count; row < rows; row++) {
      const x = (positions[3 * row] - 0.5) * TILE + (row % TILE);
      const y = (positions[3 * row + 1] - 0.5) * TILE + (((row / TILE) | 0) % TILE);
      counts[(y | 0) * WIDTH + (x | 0)]++;
    }
    const { pixels } = bitmap;
    for (let i = 0; i < pixels.length; i++) {
      heat[i] = Math.max(heat[i] * COOLING, HEAT[counts[i]]);
      pixels[i] = COLOURS[heat[i]];
    }
    bitmap.draw(pen, board.origin, WIDTH, HEIGHT, true);
    this.walls.forEach((tile) => board.fill(pen, tile, "#96a3c0", -0.6));
    for (const goal of game.goals) {
      pen.glow(board.centre(goal), 44, "#ffe0a0", 0.55);
      pen.ring(board.centre(goal), 8, WHITE);
    }
    this.cursor.draw(pen);
  }

  figures() {
    const { count } = this.game.crowd;
    const mean = this.times.reduce((sum, time) => sum + time, 0) / this.times.length;
    const isTimed = this.times.length > 0 && count > 0;
    return {
      Agents: count,
      Step: isTimed ? `${mean.toFixed(2)} ms` : "–",
      Each: isTimed ? `${((1e6 * mean) / count).toFixed(1)} ns` : "–",
      Walls: this.walls.size,
    };
  }
}

/** @type {Scene} */
export default {
  name: "crowd",
  tab: "100,000 agents",
  title: "100,000 agents",
  blurb:
    "Every point is a walker on its cheapest way to a goal. Dam a river, and all of them reroute.",
  help: "Drag to build walls. Or: arrows, with Shift or Space to build.",
  accent: "#ff9d5c",
  controls: {
    agents: slider("Agents", 100000, [10000, 300000, 10000]),
    goals: slider("Goals", 5, [1, 16]),
    speed: slider("Speed", 8, [2, 40], " tiles/s"),
    rough: slider("Roughness", 12, [1, 50]),
  },
  start: (settings) => new Flood(settings),
};
