// A map to paint on, with a path, a field and a field of view that follow every stroke.
import * as gp from "gridplay";
import { create, paint, read, survey } from "../calls/paths.js";
import { Board } from "../drawing/board.js";
import { Cursor } from "../drawing/cursor.js";
import { choice, slider } from "../shell/scene.js";
import * as maps from "./paths/maps.js";
import { makePasteBox } from "./paths/paste.js";
import { drawEnds, drawGround, drawPath } from "./paths/picture.js";

/** @import { Host, Play, Point, Scene, Settings } from "../shell/scene.js" */

const BRUSHES = { Wall: maps.WALL, Mud: maps.MUD, Erase: maps.OPEN };
const GRAB_RADIUS = matchMedia("(pointer: coarse)").matches ? 50 : 20;

/**
 * The tile that the address names, or else the open one nearest to a place on the map.
 * @param {maps.Terrain} terrain
 * @param {string | undefined} noted
 * @param {Point} place In shares of the width and the height.
 */
function chooseEnd({ width, height, letters }, noted, place) {
  if (/^\d+$/.test(noted ?? "") && Number(noted) < letters.length) {
    return Number(noted);
  }
  const distance = (/** @type {number} */ tile) =>
    letters[tile] === maps.WALL
      ? Infinity
      : ((tile % width) - place.x * width) ** 2 +
        (Math.floor(tile / width) - place.y * height) ** 2;
  return [...letters].reduce((best, _, tile) => (distance(tile) < distance(best) ? tile : best), 0);
}

/** @implements {Play} */
class Painting {
  brush = maps.WALL;
  /** @type {"start" | "goal" | undefined} The end that is being dragged. */
  held;
  pointer = { x: 0, y: 0 };

  /**
   * @param {Settings} settings
   * @param {Host} host
   */
  constructor(settings, host) {
    const noted = maps.decode(host.notes.map ?? "");
    if (noted === undefined && "map" in host.notes) {
      host.say("The map in the address is damaged, so this is the seed's own.");
    }
    const terrain = noted ?? maps.scatter(settings.seed);
    const game = create(settings, maps.toText(terrain));
    for (const { index } of terrain.letters.matchAll(new RegExp(maps.MUD, "g"))) {
      paint(game, index, false, true);
    }
    this.host = host;
    this.game = game;
    this.ends = {
      start: chooseEnd(terrain, host.notes.start, { x: 0.24, y: 0.66 }),
      goal: chooseEnd(terrain, host.notes.goal, { x: 0.9, y: 0.15 }),
    };
    this.board = new Board(game.graph, { margin: 4, isHex: settings.shape === gp.Grid.Hex });
    this.found = this.survey();
    this.cursor = new Cursor(this.board, (tile) => {
      this.paintTiles([tile]);
      this.release();
    });
    this.extra = makePasteBox(
      () => maps.toText(maps.terrainOf(game.graph)),
      (text) => this.paste(text),
    );
    this.actions = [
      ...Object.entries(BRUSHES).map(([label, brush]) => ({
        label,
        key: label[0],
        run: () => (this.brush = brush),
        isChosen: () => this.brush === brush,
      })),
      { label: "Clear", key: "C", run: () => this.clear() },
    ];
  }

  /** The viewer stands on the start, and looks toward the goal. */
  survey() {
    const { start, goal } = this.ends;
    const [from, to] = [this.board.centre(start), this.board.centre(goal)];
    return survey(this.game, start, goal, { x: to.x - from.x, y: to.y - from.y });
  }

  /** @param {number[]} tiles */
  paintTiles(tiles, brush = this.brush) {
    tiles.forEach((tile) => paint(this.game, tile, brush === maps.WALL, brush === maps.MUD));
    this.found = this.survey();
  }

  /** @type {(end: "start" | "goal", tile: number) => void} */
  moveEnd(end, tile) {
    if (tile !== gp.NO_TILE && !this.game.graph.isSolid(tile)) {
      this.ends[end] = tile;
      this.found = this.survey();
    }
  }

  clear() {
    this.paintTiles([...Array(this.game.graph.tileCount).keys()], maps.OPEN);
    this.release();
  }

  /** @param {Point} point */
  press(point) {
    this.held = /** @type {const} */ (["start", "goal"]).find((end) => {
      const { x, y } = this.board.centre(this.ends[end]);
      return Math.hypot(x - point.x, y - point.y) < GRAB_RADIUS;
    });
    this.cursor.isShown = false;
    this.pointer = point;
    this.drag(point);
  }

  /** @param {Point} point */
  drag(point) {
    if (this.held === undefined) {
      this.paintTiles(this.board.tilesAlong(this.pointer, point));
    } else {
      this.moveEnd(this.held, this.board.tileUnder(point));
    }
    this.pointer = point;
  }

  release() {
    const map = maps.encode(maps.terrainOf(this.game.graph));
    this.host.note({ start: String(this.ends.start), goal: String(this.ends.goal), map });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const letter = event.key.toUpperCase();
    if (letter !== "S" && letter !== "G") {
      return this.cursor.key(event);
    }
    this.moveEnd(letter === "S" ? "start" : "goal", this.cursor.tile);
    this.release();
    return true;
  }

  /** @param {string} text */
  paste(text) {
    let graph;
    try {
      graph = read(text, gp.Grid.Square4);
      if (Math.max(graph.width, graph.height) > maps.MAX_SIDE) {
        throw new Error(`this page shows at most ${maps.MAX_SIDE} columns and rows`);
      }
      this.host.note({
        start: "",
        goal: "",
        map: maps.encode(maps.withMud(maps.terrainOf(graph), text)),
      });
      this.host.restart();
    } catch (error) {
      this.host.say(`That map was not used: ${/** @type {Error} */ (error).message}`);
    } finally {
      graph?.close();
    }
  }

  /** @param {import("../drawing/pen.js").Pen} pen */
  draw(pen) {
    drawGround(pen, this.game, this.board, this.ends.start);
    drawPath(pen, this.board, this.found);
    drawEnds(pen, this.board, this.ends);
    this.cursor.draw(pen);
  }

  figures() {
    const { graph, field, sight } = this.game;
    const { path, smooth } = this.found;
    return {
      Map: `${graph.width} × ${graph.height}`,
      Path: path.status === gp.Status.Ok ? `${path.tiles.length} tiles` : path.message,
      Cost: path.cost.toFixed(2),
      Waypoints: smooth.tiles.length,
      Reached: field.tiles().length,
      Seen: sight.tiles().length,
    };
  }
}

/** @type {Scene} */
export default {
  name: "paths",
  tab: "Paths & sight",
  title: "Paths, fields and sight",
  blurb:
    "The cheapest path in white and its shortcuts in red, a flow field to the goal, and what " +
    "the start can see.",
  help: "Drag to paint, or to move S and G. Or: arrows, Space to paint, S and G to place.",
  accent: "#4fe0c0",
  controls: {
    shape: choice("Grid", {
      "Eight-way": gp.Grid.Square8,
      "Four-way": gp.Grid.Square4,
      Hexagons: gp.Grid.Hex,
    }),
    field: choice("Field", { Toward: gp.FieldKind.Toward, Flee: gp.FieldKind.Flee }),
    mud: slider("Cost of mud", 4, [2, 20]),
    radius: slider("Sight radius", 14, [0, 60]),
    cone: slider("Sight cone", 360, [10, 360, 10], "°"),
  },
  start: (settings, host) => new Painting(settings, host),
};
