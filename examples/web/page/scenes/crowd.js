// A hundred thousand walkers, each a point of light, that drain into rivers over rough ground.
import * as gp from "gridplay";
import { create, refill, step } from "../calls/crowd.js";
import { Bitmap, pack } from "../drawing/bitmap.js";
import { Board } from "../drawing/board.js";
import { Cursor } from "../drawing/cursor.js";
import { HEIGHT, WHITE, WIDTH, blend } from "../drawing/pen.js";
import { decodeMap, encodeMap } from "../shell/map_code.js";
import { slider } from "../shell/scene.js";

/** @import { Pen } from "../drawing/pen.js" */
/** @import { Host, Play, Point, Scene, Settings } from "../shell/scene.js" */

const TILE = 4; // pixels
const [COLUMNS, ROWS] = [WIDTH / TILE, HEIGHT / TILE];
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
  takesInputWhilePaused = true;
  /** @type {number[]} Milliseconds, of the latest steps. */
  times = [];
  /** @type {Set<number>} */
  walls = new Set();
  counts = new Uint8ClampedArray(WIDTH * HEIGHT);
  heat = new Uint8Array(WIDTH * HEIGHT);
  bitmap = new Bitmap(WIDTH, HEIGHT);
  actions = [{ label: "Clear walls", key: "C", run: () => this.clearWalls() }];

  /**
   * @param {Settings} settings
   * @param {Host} host
   */
  constructor(settings, host) {
    this.host = host;
    this.game = create(settings, COLUMNS, ROWS);
    const noted = decodeMap(host.notes.walls ?? "");
    if (noted?.width === COLUMNS && noted.height === ROWS) {
      [...noted.letters.matchAll(/w/g)].forEach(({ index }) => this.addWall(index));
    } else if ("walls" in host.notes) {
      host.say("The walls in the address are damaged, so there are none.");
    }
    refill(this.game);
    this.positions = new Float32Array(3 * settings.agents);
    this.board = new Board(this.game.graph);
    const buildOnce = (/** @type {number} */ tile) => {
      this.build(tile);
      this.release();
    };
    this.cursor = new Cursor(this.board, buildOnce, BRUSH.length);
    this.keys = this.cursor.keys();
  }

  /** @param {number} tile */
  addWall(tile) {
    if (tile !== gp.NO_TILE && !this.game.goals.includes(tile)) {
      this.game.graph.setSolid(tile, true);
      this.walls.add(tile);
    }
  }

  /** @param {number} centre */
  build(centre) {
    const [column, row] = [centre % COLUMNS, Math.floor(centre / COLUMNS)];
    const tiles = BRUSH.flatMap((x) =>
      BRUSH.map((y) => this.game.graph.tileAt(column + x, row + y)),
    );
    tiles.forEach((tile) => this.addWall(tile));
  }

  clearWalls() {
    this.walls.forEach((tile) => this.game.graph.setSolid(tile, false));
    this.walls.clear();
    this.release();
  }

  /** @param {Point} point */
  press(point) {
    this.cursor.press(point);
    this.drag(point);
  }

  /** @param {Point} point */
  drag(point) {
    this.cursor.strokeTo(point).forEach((tile) => this.build(tile));
  }

  release() {
    const letters = Array.from(this.game.graph.layer(gp.Layer.Solid), (isWall) => "ow"[isWall]);
    this.host.note({
      walls: encodeMap({ width: COLUMNS, height: ROWS, letters: letters.join("") }),
    });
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
    "Every point is a walker on its cheapest path to a goal. Dam a river, and all of them reroute.",
  help: "Drag to build walls. Or: arrows, with Shift or Space to build.",
  manual: "docs/fields.md",
  accent: "#ff9d5c",
  controls: {
    agents: slider("Agents", 100000, [10000, 300000, 10000]),
    goals: slider("Goals", 5, [1, 16]),
    speed: slider("Speed", 8, [2, 40], " tiles/s"),
    rough: slider("Roughness", 12, [1, 50]),
  },
  start: (settings, host) => new Flood(settings, host),
};
