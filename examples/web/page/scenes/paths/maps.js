// Maps to paint on, as a string with a letter for each tile. In the address, runs of a letter are
// counted: "4x2-3o1w4m" is three open tiles and a wall, above a row of mud.
import * as gp from "gridplay";

/** @typedef {{width: number, height: number, letters: string}} Terrain */

export const OPEN = "o";
export const WALL = "w";
export const MUD = "m";

/** The most columns or rows: past this, a tile would be far smaller than a pixel. */
export const MAX_SIDE = 1024;

/**
 * Ruined rooms, rubble and pools of mud.
 * @param {number} seed
 * @returns {Terrain}
 */
export function scatter(seed) {
  const [width, height] = [48, 28];
  const rng = new gp.Rng(seed);
  const letters = Array(width * height).fill(OPEN);
  /** @type {(letterAt: (x: number, y: number) => string | false) => void} */
  const stamp = (letterAt) =>
    letters.forEach((old, i) => (letters[i] = letterAt(i % width, Math.floor(i / width)) || old));

  for (let pool = 0; pool < 5; pool++) {
    const [east, south, radius] = [rng.range(10, 40), rng.range(2, 25), rng.range(2, 3)];
    stamp((x, y) => (x - east) ** 2 + (y - south) ** 2 <= radius * (radius + 1) && MUD);
  }
  for (let room = 0; room < 12; room++) {
    const [east, south] = [(room % 4) * 12 + rng.range(5, 6), (room >> 2) * 9 + rng.range(4, 5)];
    const [across, down] = [rng.range(3, 5), rng.range(2, 4)];
    const hasSide = [0, 1, 2, 3].map(() => rng.chance(0.68));
    const door = rng.range(-1, 1);
    stamp((column, row) => {
      const [x, y] = [column - east, row - south];
      const sides = [x === -across, x === across, y === -down, y === down];
      const isWall = sides.some((isOn, side) => isOn && hasSide[side]);
      const isDoor = x === door || (y === door && room % 2 === 0);
      return Math.abs(x) <= across && Math.abs(y) <= down && isWall && !isDoor && WALL;
    });
  }
  stamp(() => rng.chance(0.018) && WALL);
  rng.close();
  return { width, height, letters: letters.join("") };
}

/**
 * @param {gp.Tilegraph} graph
 * @returns {Terrain}
 */
export function terrainOf(graph) {
  const costs = graph.layer(gp.Layer.Cost);
  const letters = Array.from(graph.layer(gp.Layer.Solid), (isSolid, tile) =>
    isSolid ? WALL : costs[tile] > 1 ? MUD : OPEN,
  );
  return { width: graph.width, height: graph.height, letters: letters.join("") };
}

/**
 * The text that the library reads. Mud is "S", as swamp is in a Moving AI map.
 * @param {Terrain} terrain
 */
export function toText({ width, letters }) {
  const tiles = letters.replaceAll(OPEN, ".").replaceAll(WALL, "#").replaceAll(MUD, "S");
  return tiles.replace(new RegExp(`.{${width}}`, "g"), "$&\n");
}

/**
 * To the library an "S" is open ground, so the mud is put back from the text that it has read.
 * @param {Terrain} terrain
 * @param {string} text
 * @returns {Terrain}
 */
export function withMud(terrain, text) {
  const tiles = text.replace(/\s/g, "").slice(-terrain.letters.length);
  const letters = terrain.letters.replace(/./g, (letter, tile) =>
    tiles[tile] === "S" ? MUD : letter,
  );
  return { ...terrain, letters };
}

/** @param {Terrain} terrain */
export function encode({ width, height, letters }) {
  return `${width}x${height}-${letters.replace(/o+|w+|m+/g, (run) => run.length + run[0])}`;
}

/**
 * @param {string} code
 * @returns {Terrain | undefined} Nothing, if the code is damaged.
 */
export function decode(code) {
  const [, columns, rows, rest = ""] = code.match(/^([1-9]\d*)x([1-9]\d*)-([\dowm]+)$/) ?? [];
  const [width, height] = [Number(columns), Number(rows)];
  const runs = [...rest.matchAll(/(\d{1,7})([owm])/g)];
  const total = runs.reduce((sum, [, count]) => sum + Number(count), 0);
  if (total !== width * height || Math.max(width, height) > MAX_SIDE) {
    return undefined;
  }
  const letters = runs.map(([, count, letter]) => letter.repeat(Number(count))).join("");
  return { width, height, letters };
}
