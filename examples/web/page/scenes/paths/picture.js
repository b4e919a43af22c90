// The field as a gradient with arrows, sight as lamplight, and the path over both.
import * as gp from "gridplay";
import { Bitmap, pack } from "../../drawing/bitmap.js";
import { GOLD, INK, RED, WHITE, blend, fade, shift } from "../../drawing/pen.js";

/** @import { Game } from "../../calls/paths.js" */
/** @import { Board } from "../../drawing/board.js" */
/** @import { Pen } from "../../drawing/pen.js" */

const NEAR_TO_FAR = [
  [44, 190, 168],
  [24, 112, 138],
  [30, 62, 112],
  [30, 32, 72],
  [22, 20, 44],
];
const UNREACHED = [18, 23, 35];
const STONE = [150, 163, 192];
const MUD = [58, 70, 30];
const LIT_STONE = [246, 238, 226];
const LAMP = [
  [176, 96, 62],
  [255, 190, 80],
];
const SMALLEST_SHAPE = 7; // a smaller tile is drawn as a pixel

/**
 * @param {Game} game
 * @param {Board} board
 * @param {number} start
 */
function colourTiles({ graph, field, sight, settings }, board, start) {
  const [walls, costs] = [graph.layer(gp.Layer.Solid), graph.layer(gp.Layer.Cost)];
  const distances = field.distances();
  const farthest = distances.reduce((most, far) => (far > most && far < Infinity ? far : most), 1);
  const shades = Array.from({ length: 256 }, (_, shade) => blend(NEAR_TO_FAR, shade / 255));
  const colours = Array.from(distances, (distance, tile) => {
    const ground = shades[Math.round((255 * distance) / farthest)] ?? UNREACHED;
    return walls[tile] ? STONE : costs[tile] > 1 ? blend([ground, MUD], 0.9) : ground;
  });
  const lamp = board.centre(start);
  for (const tile of sight.tiles()) {
    const { x, y } = board.centre(tile);
    const far = Math.hypot(x - lamp.x, y - lamp.y) / (board.scale * (settings.radius + 1));
    colours[tile] = walls[tile] ? LIT_STONE : blend([colours[tile], ...LAMP], 1 - 0.8 * far);
  }
  return colours;
}

/** @type {(pen: Pen, game: Game, board: Board) => void} */
function drawArrows(pen, { field }, board) {
  field.nextTiles().forEach((next, tile) => {
    if (next !== gp.NO_TILE) {
      const [from, to] = [board.centre(tile), board.centre(next)];
      const size = (0.13 * board.scale) / Math.hypot(to.x - from.x, to.y - from.y);
      const [x, y] = [(to.x - from.x) * size, (to.y - from.y) * size];
      const wings = [shift(from, -x / 2 - y, x - y / 2), shift(from, y - x / 2, -x - y / 2)];
      pen.line([wings[0], shift(from, x * 0.7, y * 0.7), wings[1]], fade(WHITE, 0.24), 1.1);
    }
  });
}

/** @type {(pen: Pen, game: Game, board: Board, start: number) => void} */
export function drawGround(pen, game, board, start) {
  const colours = colourTiles(game, board, start);
  if (board.scale >= SMALLEST_SHAPE) {
    colours.forEach((colour, tile) => board.fill(pen, tile, `rgb(${colour.map(Math.round)})`));
    drawArrows(pen, game, board);
  } else {
    const { width, height } = game.graph;
    const bitmap = new Bitmap(width, height);
    colours.forEach((colour, tile) => (bitmap.pixels[tile] = pack(colour)));
    const rowHeight = board.scale * (board.isHex ? Math.sqrt(3) / 2 : 1);
    bitmap.draw(pen, board.origin, width * board.scale, height * rowHeight, board.scale < 2);
  }
}

/** @type {(pen: Pen, board: Board, found: {path: gp.Path, smooth: gp.Path}) => void} */
export function drawPath(pen, board, { path, smooth }) {
  const [steps, corners] = [path, smooth].map(({ tiles }) =>
    Array.from(tiles, (tile) => board.centre(tile)),
  );
  pen.line(steps, fade(INK, 0.55), 8);
  pen.line(steps, WHITE, 3.5);
  pen.line(corners, RED, 2);
  corners.forEach((corner) => pen.disc(corner, 3.5, RED));
}

/** @type {(pen: Pen, board: Board, ends: {start: number, goal: number}) => void} */
export function drawEnds(pen, board, { start, goal }) {
  for (const { tile, letter, colour } of [
    { tile: start, letter: "S", colour: GOLD },
    { tile: goal, letter: "G", colour: WHITE },
  ]) {
    const centre = board.centre(tile);
    pen.glow(centre, 46, colour);
    pen.disc(centre, 15, INK);
    pen.disc(centre, 12, colour);
    pen.text(letter, shift(centre, 0, 1), 14, INK);
  }
}
