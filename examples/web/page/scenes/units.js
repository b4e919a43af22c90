// Two squads to select and order about, in two rooms with doors between them.
import * as gp from "gridplay";
import { addUnit, create, order, setDoor, step, stop } from "../calls/units.js";
import { Board } from "../drawing/board.js";
import { Cursor } from "../drawing/cursor.js";
import { BLUE, GOLD, INK, RED, WHITE, distance, fade, shift } from "../drawing/pen.js";
import { GOBLIN, HERO, OGRE, drawSprite } from "../drawing/sprites.js";
import { choice, slider } from "../shell/scene.js";

/** @import { Pen } from "../drawing/pen.js" */
/** @import { Play, Point, Scene, Settings } from "../shell/scene.js" */

const MAP = `
  ...............#...............
  ...............#...............
  ...............#...............
  ...........#...#...#...........
  ...............#...............
  ...............#...............
  ...............#...............
  ...............#...............
  ...............#...............
  ...............#...............
  ...............#...............
  ...............#...............
  ...............#...............
  ...............#...............
  ..........##...#...##..........
  ..........##...#...##..........
  ...............#...............
  ...............#...............`.replaceAll(" ", "");
const WALL_COLUMN = 15;
const SQUADS = [
  { name: "Knights", colour: BLUE, picture: HERO, camp: { column: 5, row: 8 } },
  { name: "Goblins", colour: GOLD, picture: GOBLIN, camp: { column: 25, row: 8 } },
];
const CAMP_RADIUS = 4; // tiles
const LONGEST_CLICK = 12; // a longer drag is a box
const DOOR = "#b0763c";

/** @typedef {{tiles: number[], isShut: boolean}} Door */

/** @implements {Play} */
class Ordering {
  takesInputWhilePaused = true;
  /** @type {Set<number>} */
  selected = new Set();
  /** @type {Map<number, number>} The goal of each unit that has yet to arrive. */
  goals = new Map();
  /** @type {[Point, Point] | undefined} Where the pointer went down, and where it is. */
  box;
  actions = [
    ...SQUADS.map(({ name }, squad) => ({
      label: name,
      key: String(squad + 1),
      run: () => this.select(({ user }) => user === squad),
    })),
    { label: "All", key: "A", run: () => this.select(() => true) },
    { label: "Stop", key: "S", run: () => this.stop() },
    { label: "Swap", key: "X", run: () => this.swapSides() },
    { label: "Doors", key: "D", run: () => this.doors.forEach((door) => this.toggle(door)) },
  ];

  /** @param {Settings} settings */
  constructor(settings) {
    this.game = create(settings, MAP);
    this.board = new Board(this.game.graph);
    this.cursor = new Cursor(this.board, (tile) => this.click(this.board.centre(tile)));
    this.keys = this.cursor.keys();
    this.doors = [
      this.makeDoor(9 - Math.ceil(settings.door / 2), settings.door, false),
      this.makeDoor(1, 1, true),
    ];
    this.camps = SQUADS.map(({ camp }) => this.game.graph.tileAt(camp.column, camp.row));
    SQUADS.forEach((_, squad) => this.addSquad(squad));
    this.select(({ user }) => user === 0);
    this.swapSides();
  }

  /** @type {(row: number, width: number, isShut: boolean) => Door} */
  makeDoor(row, width, isShut) {
    const tiles = Array.from({ length: width }, (_, i) =>
      this.game.graph.tileAt(WALL_COLUMN, row + i),
    );
    setDoor(this.game, tiles, isShut);
    return { tiles, isShut };
  }

  /** @param {Door} door */
  toggle(door) {
    door.isShut = !door.isShut;
    setDoor(this.game, door.tiles, door.isShut);
  }

  /**
   * Its ogres stand in a row behind the camp.
   * @param {number} squad
   */
  addSquad(squad) {
    const { settings, rng, graph } = this.game;
    const { column, row } = SQUADS[squad].camp;
    const tiles = graph.within(this.camps[squad], 0, CAMP_RADIUS);
    for (const index of rng.sample(tiles.length, settings.units)) {
      addUnit(this.game, tiles[index], squad, false);
    }
    for (let ogre = 0; ogre < settings.ogres; ogre++) {
      const tile = graph.tileAt(column - 3 + 3 * ogre, row + CAMP_RADIUS + 2);
      addUnit(this.game, tile, squad, true);
    }
  }

  /** @param {(unit: gp.Walker) => boolean} isWanted */
  select(isWanted) {
    const wanted = this.game.crowd.getAll().filter(isWanted);
    this.selected = new Set(wanted.map(({ id }) => id));
  }

  /** @type {(id: number, goal: number) => void} */
  send(id, goal) {
    order(this.game, id, goal);
    this.goals.set(id, goal);
  }

  stop() {
    for (const id of this.selected) {
      stop(this.game, id);
      this.goals.delete(id);
    }
  }

  swapSides() {
    for (const { id, position } of this.game.crowd.getAll()) {
      this.send(id, this.camps[position.x < WALL_COLUMN ? 1 : 0]);
    }
  }

  /**
   * A door is opened or shut, a unit is selected, and open ground is where the selection goes.
   * @param {Point} point
   */
  click(point) {
    const { graph, crowd } = this.game;
    const tile = this.board.tileUnder(point);
    if (tile === gp.NO_TILE) {
      return;
    }
    const door = this.doors.find(({ tiles }) => tiles.includes(tile));
    const [unit] = crowd.onTile(tile);
    if (door !== undefined) {
      this.toggle(door);
    } else if (unit !== undefined) {
      this.selected = new Set([unit]);
    } else if (!graph.isSolid(tile)) {
      this.selected.forEach((id) => this.send(id, tile));
    }
  }

  /** @param {Point} point */
  press(point) {
    this.cursor.press(point);
    this.box = [point, point];
  }

  /** @param {Point} point */
  drag(point) {
    this.box &&= [this.box[0], point];
  }

  release() {
    const [from, to] = this.box ?? [];
    this.box = undefined;
    if (from && to && distance(from, to) > LONGEST_CLICK) {
      this.select(({ position }) => {
        const { x, y } = this.board.project(position);
        return (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
      });
    } else if (from) {
      this.click(from);
    }
  }

  /** @param {number} seconds */
  step(seconds) {
    for (const { kind, id } of step(this.game, seconds)) {
      if (kind === gp.Walk.Arrived) {
        this.goals.delete(id);
      }
    }
  }

  /** @param {Pen} pen */
  drawRooms(pen) {
    const { board } = this;
    this.game.graph.layer(gp.Layer.Solid).forEach((isWall, tile) => {
      board.fill(pen, tile, isWall ? "#4a5778" : "#171d2c");
    });
    for (const { tiles, isShut } of this.doors) {
      tiles.forEach((tile) => board.fill(pen, tile, fade(DOOR, isShut ? 1 : 0.25)));
    }
    for (const goal of new Set(this.goals.values())) {
      pen.glow(board.centre(goal), 1.5 * board.scale, WHITE, 0.25);
      pen.ring(board.centre(goal), 0.3 * board.scale, WHITE);
    }
  }

  /** @type {(pen: Pen, unit: gp.Walker) => void} */
  drawUnit(pen, { id, user, profile, position, state }) {
    const isOgre = profile === this.game.large;
    const side = (isOgre ? 2 : 1) * this.board.scale;
    const centre = this.board.project(position);
    pen.disc(centre, 0.46 * side, fade(SQUADS[user].colour, 0.18));
    if (this.selected.has(id)) {
      pen.ring(centre, 0.46 * side, WHITE, 1.5);
    }
    const picture = isOgre ? OGRE : SQUADS[user].picture;
    drawSprite(pen, picture, shift(centre, 0, 0.36 * side), 0.72 * side);
    if (state === gp.WalkerState.Blocked) {
      const corner = shift(centre, 0.33 * side, -0.33 * side);
      pen.disc(corner, 5.5, INK);
      pen.disc(corner, 4, RED);
    }
  }

  /** @param {Pen} pen */
  draw(pen) {
    this.drawRooms(pen);
    this.game.crowd.getAll().forEach((unit) => this.drawUnit(pen, unit));
    if (this.box !== undefined) {
      const [from, to] = this.box;
      const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from];
      pen.polygon(corners, fade(WHITE, 0.08));
      pen.line(corners, WHITE, 1.2);
    }
    this.cursor.draw(pen);
  }

  figures() {
    const units = this.game.crowd.getAll();
    const count = (/** @type {(unit: gp.Walker) => boolean} */ test) => units.filter(test).length;
    const west = count(({ position }) => position.x < WALL_COLUMN);
    return {
      Selected: this.selected.size,
      "Under orders": this.goals.size,
      Waiting: count(({ state }) => state === gp.WalkerState.Waiting),
      Blocked: count(({ state }) => state === gp.WalkerState.Blocked),
      West: west,
      East: units.length - west,
    };
  }
}

/** @type {Scene} */
export default {
  name: "units",
  tab: "Units",
  title: "Units and doors",
  blurb: "Units queue at the door, make way for each other, and gather where you send them.",
  help:
    "Drag a box or click a unit to select; click the ground to send them, or a door to work it. " +
    "Or: arrows, and Space to click. An ogre needs a door two tiles wide. " +
    "Rivals do not make way, so they can hold a door against each other.",
  manual: "docs/recipes/click-to-move.md",
  accent: "#f59be0",
  legend: { Door: DOOR, Selected: WHITE, Blocked: RED },
  controls: {
    units: slider("Units a side", 20, [1, 40]),
    ogres: slider("Ogres a side", 1, [0, 3]),
    door: slider("Door width", 2, [1, 5]),
    speed: slider("Speed", 4, [1, 10], "/s"),
    rivals: choice("Squads are", { Allies: 0, Rivals: 1 }),
    shape: choice("Grid", { "Eight-way": gp.Grid.Square8, "Four-way": gp.Grid.Square4 }),
  },
  start: (settings) => new Ordering(settings),
};
