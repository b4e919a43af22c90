// A map to paint on, with a path, a field and a field of view that follow every stroke.
import * as gp from "gridplay";
import { create, paint, read, survey } from "../calls/paths.js";
import { Board } from "../drawing/board.js";
import { Cursor } from "../drawing/cursor.js";
import { distance, shift } from "../drawing/pen.js";
import { MAX_SIDE, encodeMap } from "../shell/map_code.js";
import { choice, slider } from "../shell/scene.js";
import { chooseEnds } from "./paths/ends.js";
import { KINDS, fromCode, kindsOf, mapOf, scatter, toText } from "./paths/maps.js";
import { MARKER_RADIUS, drawEnds, drawGround, drawPath } from "./paths/picture.js";
import { TextBox } from "./paths/text_box.js";

/** @import { Host, Play, Point, Scene, Settings } from "../shell/scene.js" */
/** @import { Ends } from "./paths/ends.js" */

const BRUSHES = [
  { label: "Wall", key: "W", kind: KINDS.Wall },
  { label: "Mud", key: "M", kind: KINDS.Mud },
  { label: "Forest", key: "F", kind: KINDS.Forest },
  { label: "Water", key: "A", kind: KINDS.Water },
  { label: "Erase", key: "E", kind: KINDS.Ground },
];
const GRAB_RADIUS = matchMedia("(pointer: coarse)").matches ? 50 : MARKER_RADIUS;

// These two outlive a restart.
let brush = KINDS.Wall;
const textBox = new TextBox();

/**
 * The library's messages are ASCII, so it gives any other character by its number.
 * @param {string} message
 */
function showCharacters(message) {
  return message.replace(
    /U\+([\dA-F]+)/,
    (code, digits) => `'${String.fromCodePoint(parseInt(digits, 16))}' (${code})`,
  );
}

/** @implements {Play} */
class Painting {
  /** @type {keyof Ends | undefined} The end that is being dragged. */
  held;
  extra = textBox.element;
  actions = [
    ...BRUSHES.map(({ label, key, kind }) => ({
      label,
      key,
      run: () => (brush = kind),
      isChosen: () => brush === kind,
    })),
    { label: "Clear", key: "C", run: () => this.clear() },
  ];

  /**
   * @param {Settings} settings
   * @param {Host} host
   */
  constructor(settings, host) {
    const isHex = settings.shape === gp.Grid.Hex;
    const noted = fromCode(host.notes.map ?? "");
    if (noted === undefined && "map" in host.notes) {
      host.say("The map in the address is damaged, so this is the seed's own.");
    } else if (isHex && settings.size > 1) {
      host.say("Large units need square tiles, so this one is of size 1.");
    }
    const text = toText(noted ?? scatter(settings.seed));
    this.host = host;
    this.game = create(isHex ? { ...settings, size: 1 } : settings, text);
    this.ends = chooseEnds(this.game, host.notes);
    this.board = new Board(this.game.graph, { margin: 4, isHex });
    this.found = this.survey();
    this.cursor = new Cursor(this.board, (tile) => {
      this.paintTiles([tile]);
      this.release();
    });
    this.keys = {
      ...this.cursor.keys(),
      S: () => this.placeEnd("start"),
      G: () => this.placeEnd("goal"),
    };
    textBox.onUse = (typed) => this.paste(typed);
    textBox.follow(text);
  }

  /** The viewer stands on the start, and looks toward the goal. */
  survey() {
    const { start, goal } = this.ends;
    const [from, to] = [this.board.centre(start), this.board.centre(goal)];
    return survey(this.game, start, goal, { x: to.x - from.x, y: to.y - from.y });
  }

  /** @param {number[]} tiles */
  paintTiles(tiles, kind = brush) {
    tiles.forEach((tile) => paint(this.game, tile, kind.terrain, kind === KINDS.Wall));
    this.found = this.survey();
  }

  /** @type {(end: keyof Ends, tile: number) => void} */
  moveEnd(end, tile) {
    if (tile !== gp.NO_TILE && !this.game.view.isSolid(tile)) {
      this.ends[end] = tile;
      this.found = this.survey();
    }
  }

  /** @param {keyof Ends} end */
  placeEnd(end) {
    this.moveEnd(end, this.cursor.tile);
    this.release();
  }

  clear() {
    this.paintTiles([...Array(this.game.graph.tileCount).keys()], KINDS.Ground);
    this.release();
  }

  /**
   * A marker is picked up, unless there is something under it to erase.
   * @param {Point} point
   */
  press(point) {
    const { board, game } = this;
    const under = kindsOf(game.graph)[board.tileUnder(point)] ?? KINDS.Ground;
    const erases = brush === KINDS.Ground && under !== KINDS.Ground;
    const isNear = (/** @type {keyof Ends} */ end) =>
      distance(board.project(game.view.position(this.ends[end])), point) < GRAB_RADIUS;
    this.held = erases ? undefined : /** @type {const} */ (["start", "goal"]).find(isNear);
    this.cursor.press(point);
    this.drag(point);
  }

  /** @param {Point} point */
  drag(point) {
    if (this.held === undefined) {
      this.paintTiles(this.cursor.strokeTo(point));
    } else {
      const toCorner = ((1 - this.game.settings.size) * this.board.scale) / 2;
      this.moveEnd(this.held, this.board.tileUnder(shift(point, toCorner, toCorner)));
    }
  }

  release() {
    const [map, { start, goal }] = [mapOf(this.game.graph), this.ends];
    this.host.note({ start: String(start), goal: String(goal), map: encodeMap(map) });
    textBox.follow(toText(map));
  }

  /** @param {string} text */
  paste(text) {
    let graph;
    try {
      graph = read(text, gp.Grid.Square4);
      if (Math.max(graph.width, graph.height) > MAX_SIDE) {
        throw new Error(`this page shows at most ${MAX_SIDE} columns and rows`);
      }
      textBox.accept(text);
      this.host.note({ start: "", goal: "", map: encodeMap(mapOf(graph)) });
      this.host.restart();
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.host.say(`That map was not used: ${showCharacters(message)}`);
    } finally {
      graph?.close();
    }
  }

  /** @param {import("../drawing/pen.js").Pen} pen */
  draw(pen) {
    drawGround(pen, this.game, this.board, this.ends.start);
    drawPath(pen, this.game, this.board, this.found);
    drawEnds(pen, this.game, this.board, this.ends);
    this.cursor.draw(pen);
  }

  figures() {
    const { graph, field, sight } = this.game;
    const { path, smooth } = this.found;
    return {
      Map: `${graph.width} × ${graph.height}`,
      Path: path.ok ? `${path.tiles.length} tiles` : path.message,
      Cost: path.ok ? path.cost.toFixed(2) : "–",
      Waypoints: path.ok ? smooth.tiles.length : "–",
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
    "One map for every kind and size of unit: the cheapest path in white, its shortcuts in red, " +
    "a flow field, and what the start can see.",
  help: "Drag to paint, or to move S and G. Or: arrows, Space to paint, S and G to place.",
  manual: "docs/paths.md",
  accent: "#4fe0c0",
  legend: Object.fromEntries(Object.entries(KINDS).map(([name, { colour }]) => [name, colour])),
  controls: {
    unit: choice("Unit", { Infantry: 0, Cavalry: 1, Amphibian: 2, Flyer: 3 }),
    size: slider("Unit size", 1, [1, 3]),
    mud: slider("Cost of mud", 4, [2, 20]),
    shape: choice("Grid", {
      "Eight-way": gp.Grid.Square8,
      "Four-way": gp.Grid.Square4,
      Hexagons: gp.Grid.Hex,
    }),
    field: choice("Field", { Toward: gp.FieldKind.Toward, Flee: gp.FieldKind.Flee }),
    radius: slider("Sight radius", 12, [0, 60]),
    cone: slider("Sight cone", 360, [10, 360, 10], "°"),
  },
  start: (settings, host) => new Painting(settings, host),
};
