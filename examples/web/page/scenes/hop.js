// Hopping between loose blocks, with arrow keys that are dealt again at every landing.
import * as gp from "gridplay";
import { create, press, step } from "../calls/hop.js";
import { Effects } from "../drawing/effects.js";
import { BLUE, CENTRE, GOLD, INK, RED, WHITE, distance, fade, shift } from "../drawing/pen.js";
import { HERO, IMP, drawSprite } from "../drawing/sprites.js";
import { choice, slider } from "../shell/scene.js";

/** @import { Pen } from "../drawing/pen.js" */
/** @import { Host, Play, Point, Scene, Settings } from "../shell/scene.js" */

const MAPS = [
  ["######", "#.##.#", "######", "##..##", "######"],
  ["#######", "#..#..#", "#.#####", "#.#...#", "#######"],
];
const SPACING = 5;
const HALF_BLOCK = 2.15;
const SHAKE_SECONDS = 0.2;
const TAP_RADIUS = 80;

/** In the order of a keymap. */
const KEYS = [
  { label: "↑", key: "ArrowUp", turn: -0.5 },
  { label: "↓", key: "ArrowDown", turn: 0.5 },
  { label: "←", key: "ArrowLeft", turn: 1 },
  { label: "→", key: "ArrowRight", turn: 0 },
];

/**
 * The map's blocks, about the origin. The library is given positions alone, and finds the links.
 * @param {string[]} rows
 */
function placeBlocks(rows) {
  return rows.flatMap((row, z) =>
    [...row.matchAll(/#/g)].map(({ index: x }) => ({
      x: (x - (row.length - 1) / 2) * SPACING,
      y: 0,
      z: (z - (rows.length - 1) / 2) * SPACING,
    })),
  );
}

/** @param {gp.Vec3} position */
function project({ x, y, z }) {
  return shift(CENTRE, 15.4 * (x - z), 8.6 * (x + z) - 12 * y);
}

/** @type {(pen: Pen, block: gp.Vec3, top: string) => void} */
function drawBlock(pen, { x, z }, top) {
  const [back, right, front, left] = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([east, south]) => project({ x: x + east * HALF_BLOCK, y: 0, z: z + south * HALF_BLOCK }));
  const below = (/** @type {Point} */ corner) => shift(corner, 0, 16);
  pen.polygon([left, front, below(front), below(left)], "#38336f");
  pen.polygon([front, right, below(right), below(front)], "#272452");
  pen.polygon([back, right, front, left], top);
  pen.line([left, front, right], fade(WHITE, 0.22), 1.2);
}

/** @type {(pen: Pen, centre: Point, turn: number) => void} */
function drawKey(pen, centre, turn) {
  const [cosine, sine] = [Math.cos(turn * Math.PI), Math.sin(turn * Math.PI)];
  /** @type {(along: number, across: number) => Point} */
  const at = (along, across) =>
    shift(centre, along * cosine - across * sine, along * sine + across * cosine);
  pen.box(shift(centre, 0, 4), 36, 36, "#a87a1e", 8);
  pen.box(centre, 36, 36, GOLD, 8);
  pen.line([at(-9, 0), at(9, 0)], INK, 3.5);
  pen.line([at(2, -7), at(9, 0), at(2, 7)], INK, 3.5);
}

/** @implements {Play} */
class Hopping {
  hasBegun = false;
  isCaught = false;
  hops = 0;
  clock = 0;
  shakeUntil = 0;
  effects = new Effects();

  /**
   * @param {Settings} settings
   * @param {Host} host
   */
  constructor(settings, host) {
    this.host = host;
    this.blocks = placeBlocks(MAPS[settings.map]);
    this.game = create(settings, this.blocks);
    this.actions = KEYS.map(({ label, key }, index) => ({
      label,
      key,
      isEnabled: () => !this.isCaught,
      run: () => this.hop(index),
    }));
  }

  /** @param {number} key */
  hop(key) {
    this.hasBegun = true;
    press(this.game, key);
  }

  /** The blocks that you can hop to now, each with the key that leads there. */
  exits() {
    const { graph, players, you, keys } = this.game;
    const { state, tile } = players.get(you);
    const directions = state === gp.WalkerState.Standing && !this.isCaught ? [0, 1, 2, 3] : [];
    return directions
      .map((way) => ({ tile: graph.neighbour(tile, way), key: gp.keymapKey(keys, way) }))
      .filter((exit) => exit.tile !== gp.NO_TILE)
      .map((exit) => ({ ...exit, centre: project(this.blocks[exit.tile]) }));
  }

  /** @param {Point} point */
  press(point) {
    const away = (/** @type {{centre: Point}} */ { centre }) => distance(centre, point);
    const [nearest] = this.exits().sort((a, b) => away(a) - away(b));
    if (this.isCaught) {
      this.host.restart();
    } else if (nearest !== undefined && away(nearest) < TAP_RADIUS) {
      this.hop(nearest.key);
    }
  }

  /** @param {number} seconds */
  step(seconds) {
    this.effects.step(seconds);
    if (!this.hasBegun || this.isCaught) {
      return;
    }
    const { players, you, chase } = this.game;
    this.clock += seconds;
    for (const { kind, id } of step(this.game, seconds)) {
      this.effects.burst(project(chase.position(id)), RED, 14);
      this.shakeUntil = this.clock + SHAKE_SECONDS;
      this.isCaught ||= kind === gp.ChaseKind.Caught;
    }
    if (players.events().length > 0) {
      this.hops++;
      this.effects.burst(project(players.position(you)), BLUE, 8, 30);
    }
    if (this.isCaught) {
      this.host.say(`Caught after ${this.clock.toFixed(1)} seconds.`);
    }
  }

  /** @param {Pen} pen */
  draw(pen) {
    const { players, you, chase } = this.game;
    const [player, enemies, exits] = [players.get(you), chase.getAll(), this.exits()];
    const isTaken = (/** @type {number} */ tile) => enemies.some((each) => each.nextTile === tile);
    pen.glow(CENTRE, 520, "#6a55e0", 0.22);
    if (this.clock < this.shakeUntil && !this.isCaught) {
      pen.context.translate(4 * Math.sin(this.clock * 90), 3 * Math.cos(this.clock * 70));
    }
    this.blocks.forEach((block, tile) => {
      const isExit = exits.some((exit) => exit.tile === tile);
      drawBlock(pen, block, !isExit ? "#5a54ab" : isTaken(tile) ? "#7d2440" : "#9a8df5");
    });
    // Keys lie under everybody, and make room for an enemy.
    for (const { tile, key, centre } of exits) {
      drawKey(pen, shift(centre, 0, isTaken(tile) ? 24 : -8), KEYS[key].turn);
    }

    const depth = (/** @type {gp.Walker} */ { position }) => position.x + position.z;
    for (const hopper of [player, ...enemies].sort((a, b) => depth(a) - depth(b))) {
      const { position } = hopper;
      pen.disc(project({ ...position, y: 0 }), 24 - 2 * position.y, fade(INK, 0.4), 0.5);
      drawSprite(pen, hopper === player ? HERO : IMP, shift(project(position), 0, 4), 56);
    }
    this.effects.draw(pen);
    if (this.isCaught) {
      pen.tag("Caught! Click, or press R, to try again", CENTRE, 22, RED);
    } else if (!this.hasBegun) {
      pen.tag("Press an arrow to begin", { x: 170, y: 520 }, 15);
    }
  }

  figures() {
    return {
      Blocks: this.game.graph.tileCount,
      Enemies: this.game.chase.count,
      Hops: this.hops,
      Survived: `${this.clock.toFixed(1)} s`,
    };
  }
}

/** @type {Scene} */
export default {
  name: "hop",
  tab: "Tile hop",
  title: "Tile hop",
  blurb: "Loose blocks link themselves, enemies hunt you over them, and the arrow keys all lie.",
  help: "Press the arrow shown on the block that you want, or click it there.",
  manual: "docs/chasing.md",
  accent: "#ab9bff",
  controls: {
    map: choice("Map", { Courtyard: 0, Ramparts: 1 }),
    way: choice("Enemies go", { ...gp.Way }),
    enemies: slider("Enemies", 2, [0, 6]),
    term: slider("Hop every", 2, [0.5, 4, 0.25], " s"),
    whim: slider("Random", 0.25, [0, 1, 0.05]),
    speed: slider("Hop speed", 2, [0.5, 4, 0.25], "/s"),
  },
  start: (settings, host) => new Hopping(settings, host),
};
