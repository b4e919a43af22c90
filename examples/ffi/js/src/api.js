// Written by examples/ffi/generate.py from the public headers. Do not edit.
import * as blame from "./blame.js";
import * as codecs from "./codecs.js";
import * as extras from "./extras.js";
import * as finders from "./finders.js";
import * as handles from "./handles.js";
import { allocate, c, countAt, enter, lastCount, leave, view } from "./memory.js";
import { Rows } from "./rows.js";
import * as runtime from "./runtime.js";

/**
 * What a caller gives for a struct. A field that is left out keeps its default.
 * @template T
 * @typedef {import("./codecs.js").Given<T>} Given
 */

/**
 * What comes with a result that may be an ordinary "no".
 * @typedef {object} Answer
 * @property {Status} status `Status.Ok`, or why not.
 * @property {string} message The same in words.
 * @property {boolean} ok There is a result: the status is `Ok` or `Partial`.
 */

const ERROR_SIZE = 160;
const STATE = handles.STATE;

/**
 * The most bounces, and stretches of 16 tiles, that one step works out for a body on a grid.
 */
export const MAX_BOUNCES = 65536;

/** Targets are numbered from 0 to one less than this. */
export const MAX_CHASE_TARGETS = 8;

/** The most stages in a campaign. */
export const MAX_STAGES = 65536;

/** Changes, with the SONAME, when a struct or a call does. */
export const VERSION_MAJOR = 2;

/** Changes when calls are added. */
export const VERSION_MINOR = 0;

/** Changes with fixes. */
export const VERSION_PATCH = 0;

/** Stands where there is no tile. */
export const NO_TILE = -1;

/** Stands where there is no body or agent. */
export const NO_ID = -1;

/** The most bodies or agents that one handle holds. */
export const MAX_CROWD = 1048576;

/**
 * The default of a speed or a range that follows the size of a tile, as its field describes.
 */
export const AUTO = -1000000000;

/** The highest speed, in tiles per second. */
export const MAX_WALK_SPEED = 10000;

/** The most tiles that an agent may pass in one `_step`. */
export const MAX_STEP_TILES = 65536;

/** The longest `_step`. All together last 100 years. */
export const MAX_STEP_SECONDS = 1000000;

/** Teams are numbered from 0 to one less than this. */
export const MAX_TEAMS = 32;

/** The most chases and patrols on one crowd. */
export const MAX_BEHAVIOURS = 16;

/** The most HP, attack, EXP and so on. Growth stops there. */
export const MAX_FIGURE = 1000000000;

/** The highest level. */
export const MAX_LEVEL = 10000;

/** The most sizes that a blow may come in. */
export const MAX_SPREAD_STEPS = 21;

/** The most columns or rows in a grid. */
export const MAX_SIDE = 16384;

/** The most entries in a legend. */
export const MAX_LEGEND = 4096;

/** The most waypoints of one guard. */
export const MAX_WAYPOINTS = 64;

/** The most runs in one simulation. */
export const MAX_RUNS = 100000000;

/** The highest `turnLimit` or `stayLimit` of a simulation. */
export const MAX_TURNS = 1000000;

/** Targets are numbered from 0 to one below this. */
export const MAX_PATROL_TARGETS = 32;

/** The most profiles on a graph, profile 0 included. */
export const MAX_PROFILES = 64;

/** The most tiles along each side of a unit. */
export const MAX_UNIT_SIZE = 8;

/** The most dice in one roll. */
export const MAX_DICE = 65536;

/** A route's budget that follows the length asked for: enough to fill nearly all of a map. */
export const ROUTE_BUDGET_AUTO = -1;

/** The most tiles in a graph: 4096 by 4096. */
export const MAX_TILES = 16777216;

/** The highest cost of a tile. */
export const MAX_COST = 255;

/** The most extra links that leave one tile, or enter it. */
export const MAX_EXTRA_LINKS = 24;

/** The most blocks in a cube as wide as the linking distance. */
export const MAX_CLUSTER = 256;

/** Stands where no key is held. */
export const NO_DIRECTION = -1;

/** @typedef {number & {readonly enum?: "Status"}} Status */
/** The values of `Status`. */
export const Status = {
  /** Done. */
  Ok: /** @type {Status} */ (0),
  /** No path exists. */
  Unreachable: /** @type {Status} */ (1),
  /** The start is solid. */
  StartBlocked: /** @type {Status} */ (2),
  /** The goal is solid. */
  GoalBlocked: /** @type {Status} */ (3),
  /** Proved: nothing meets the request. */
  Impossible: /** @type {Status} */ (4),
  /** Stopped without an answer either way. */
  OverBudget: /** @type {Status} */ (5),
  /** The result comes as near as it can, and falls short. */
  Partial: /** @type {Status} */ (6),
  /** An argument or a field is missing or out of range. */
  InvalidArgument: /** @type {Status} */ (-1),
  /** A text or a snapshot cannot be read. */
  BadData: /** @type {Status} */ (-2),
  /** Past one of the `GP_MAX_` limits, or a capacity. */
  TooLarge: /** @type {Status} */ (-3),
  /** The allocator returned null. */
  OutOfMemory: /** @type {Status} */ (-4),
};
runtime.seal(Status, "Status");

/** @typedef {number & {readonly enum?: "Grid"}} Grid */
/** Which tiles of a grid are neighbours. */
export const Grid = {
  /** Squares that share a side. */
  Square4: /** @type {Grid} */ (0),
  /** Squares that share a side or a corner. */
  Square8: /** @type {Grid} */ (1),
  /** Hexagons that share a side. */
  Hex: /** @type {Grid} */ (2),
};
runtime.seal(Grid, "Grid");

/** @typedef {number & {readonly enum?: "Corners"}} Corners */
/** How many solid tiles a diagonal step may brush past. */
export const Corners = {
  /** Both tiles beside the step must be open. */
  None: /** @type {Corners} */ (0),
  /** One of them may be solid. */
  One: /** @type {Corners} */ (1),
  /** The step squeezes between two solid tiles. */
  Both: /** @type {Corners} */ (2),
};
runtime.seal(Corners, "Corners");

/** @typedef {number & {readonly enum?: "Hex"}} Hex */
/** How hexagons stand, and which of their lines are shifted by half a tile. */
export const Hex = {
  /** Point up; odd rows are shifted east. */
  PointyOdd: /** @type {Hex} */ (0),
  /** Point up; even rows are shifted east. */
  PointyEven: /** @type {Hex} */ (1),
  /** Side up; odd columns are shifted south. */
  FlatOdd: /** @type {Hex} */ (2),
  /** Side up; even columns are shifted south. */
  FlatEven: /** @type {Hex} */ (3),
};
runtime.seal(Hex, "Hex");

/** @typedef {number & {readonly enum?: "Plane"}} Plane */
/** Which axes lie along the ground. East is along x, and south along the other. */
export const Plane = {
  /** For 2D engines. Height is z. */
  Xy: /** @type {Plane} */ (0),
  /** For 3D engines. Height is y. */
  Xz: /** @type {Plane} */ (1),
};
runtime.seal(Plane, "Plane");

/** @typedef {number & {readonly enum?: "Terrain"}} Terrain */
/** The kinds of terrain that a Moving AI map gets when it is read without a legend. */
export const Terrain = {
  /** Floors and walls. `.` and `G` are open, and `@` and `O` walls. */
  Ground: /** @type {Terrain} */ (0),
  /** `S`, which is open. */
  Swamp: /** @type {Terrain} */ (1),
  /** `T`, which is solid and opaque. */
  Trees: /** @type {Terrain} */ (2),
  /** `W`, which is solid and clear. */
  Water: /** @type {Terrain} */ (3),
};
runtime.seal(Terrain, "Terrain");

/** @typedef {number & {readonly enum?: "Direction"}} Direction */
/** Where a neighbour lies. North is toward row 0. The opposite of `d` is `d ^ 1`. */
export const Direction = {
  /** Not on pointy hexes. */
  North: /** @type {Direction} */ (0),
  /** Not on pointy hexes. */
  South: /** @type {Direction} */ (1),
  /** Not on flat hexes. */
  West: /** @type {Direction} */ (2),
  /** Not on flat hexes. */
  East: /** @type {Direction} */ (3),
  /** On eight-way grids and hexes. */
  NorthWest: /** @type {Direction} */ (4),
  /** On eight-way grids and hexes. */
  SouthEast: /** @type {Direction} */ (5),
  /** On eight-way grids and hexes. */
  NorthEast: /** @type {Direction} */ (6),
  /** On eight-way grids and hexes. */
  SouthWest: /** @type {Direction} */ (7),
  /** How many directions there are. */
  Count: /** @type {Direction} */ (8),
};
runtime.seal(Direction, "Direction");

/** @typedef {number & {readonly enum?: "Layer"}} Layer */
/** What a graph holds for each tile, as one byte. */
export const Layer = {
  /** 0 or 1; any other value is written as 1. */
  Solid: /** @type {Layer} */ (0),
  /** 0 or 1; any other value is written as 1. */
  Opaque: /** @type {Layer} */ (1),
  /** 1 to `MAX_COST`. */
  Cost: /** @type {Layer} */ (2),
  /** The tile's kind, which profiles give costs to: 0 to 255. At first 0. */
  Terrain: /** @type {Layer} */ (3),
  /** The game's own number, such as for a spawn point: 0 to 255. At first 0. */
  Marker: /** @type {Layer} */ (4),
  /** Writes the solid and opaque layers at once. It cannot be read. */
  Wall: /** @type {Layer} */ (5),
};
runtime.seal(Layer, "Layer");

/** @typedef {number & {readonly enum?: "Hit"}} Hit */
/** What a body does when it hits a wall. */
export const Hit = {
  /** Reflects, as a ball does. */
  Bounce: /** @type {Hit} */ (0),
  /** Stops, as a bullet does: its speed becomes 0. */
  Stop: /** @type {Hit} */ (1),
  /** Slides along it, as a player does, and keeps its speed and direction. */
  Slide: /** @type {Hit} */ (2),
};
runtime.seal(Hit, "Hit");

/** @typedef {number & {readonly enum?: "WalkerState"}} WalkerState */
/** What a walker is doing. */
export const WalkerState = {
  /** It is on a tile, with no order or about to set off. */
  Standing: /** @type {WalkerState} */ (0),
  /** It is stepping from `tile` to `nextTile`. */
  Moving: /** @type {WalkerState} */ (1),
  /** `nextTile` was barred, so it is going back to `tile`. */
  Backing: /** @type {WalkerState} */ (2),
  /** It is queueing for `nextTile`, or cannot set off at a speed of 0. */
  Waiting: /** @type {WalkerState} */ (3),
  /** No path leads to its goal, or others bar it. It goes on when it can. */
  Blocked: /** @type {WalkerState} */ (4),
  /** `Walkers.place` has put it on `tile`, and it is sliding there. */
  Sliding: /** @type {WalkerState} */ (5),
};
runtime.seal(WalkerState, "WalkerState");

/** @typedef {number & {readonly enum?: "Walk"}} Walk */
/** What can happen to a walker. */
export const Walk = {
  /** It reached the next tile. Only with `reportSteps`. */
  Stepped: /** @type {Walk} */ (0),
  /**
   * It carried out its order, and has none now. With `queue` it may have gathered near a goal
   * that is taken, so check the event's `tile`.
   */
  Arrived: /** @type {Walk} */ (1),
  /**
   * It stopped, and keeps its order. Either no path leads to its goal, and its `remaining` is
   * infinity, or others bar it, as in a long jam.
   */
  Blocked: /** @type {Walk} */ (2),
};
runtime.seal(Walk, "Walk");

/** @typedef {number & {readonly enum?: "Order"}} Order */
/** What an order's tiles are. */
export const Order = {
  /** A path, as for `Walkers.follow`. */
  Follow: /** @type {Order} */ (0),
  /** Goals, as for `Walkers.seek`. */
  Seek: /** @type {Order} */ (1),
};
runtime.seal(Order, "Order");

/** @typedef {number & {readonly enum?: "Way"}} Way */
/** How a chaser chooses a step. Without its target, all but a wanderer wait. */
export const Way = {
  /** By the cheapest path. Many with one target share a flow field. */
  Shortest: /** @type {Way} */ (0),
  /**
   * To the neighbour with the least Manhattan distance, the first `Direction` of equals. A wall
   * can stop it for good.
   */
  Greedy: /** @type {Way} */ (1),
  /** Away from the target and not into dead ends, until it is far off. */
  Flee: /** @type {Way} */ (2),
  /** At random, turning back only at a dead end. */
  Wander: /** @type {Way} */ (3),
};
runtime.seal(Way, "Way");

/** @typedef {number & {readonly enum?: "ChaseKind"}} ChaseKind */
/** What a chaser can do to its target. */
export const ChaseKind = {
  /**
   * It came closer than `catchRadius`. It cannot catch again until the two have been 1.5 times
   * that far apart.
   */
  Caught: /** @type {ChaseKind} */ (0),
  /** It ended a step closer than `nearRadius`. */
  LandedNear: /** @type {ChaseKind} */ (1),
  /**
   * A turn ended with its target in reach, on its own tile or the next. Only with
   * `reportBeside`.
   */
  Beside: /** @type {ChaseKind} */ (2),
};
runtime.seal(ChaseKind, "ChaseKind");

/** @typedef {number & {readonly enum?: "Defence"}} Defence */
/** What a fighter's `defence` means. */
export const Defence = {
  /** It turns away that percentage of a blow, up to `defenceCap`. */
  Percent: /** @type {Defence} */ (0),
  /** It comes off the blow, down to `damageFloor`. */
  Flat: /** @type {Defence} */ (1),
};
runtime.seal(Defence, "Defence");

/** @typedef {number & {readonly enum?: "Action"}} Action */
/** What the hero can do: the first three in a fight, the others after a win in a campaign. */
export const Action = {
  /** Strike. Then the monster, if it lives, strikes back. */
  Attack: /** @type {Action} */ (0),
  /** Heal, or be struck. */
  Dodge: /** @type {Action} */ (1),
  /** Guess a boss's zone: counter, or be struck harder. */
  Parry: /** @type {Action} */ (2),
  /** Go on to the next stage. */
  Continue: /** @type {Action} */ (3),
  /** Fight this stage again. */
  Stay: /** @type {Action} */ (4),
  /** End the run alive. */
  Exit: /** @type {Action} */ (5),
};
runtime.seal(Action, "Action");

/** @typedef {number & {readonly enum?: "Combat"}} Combat */
/** How a duel or a campaign stands. */
export const Combat = {
  /** Both live. */
  Fighting: /** @type {Combat} */ (0),
  /** The monster is dead. A campaign waits for the hero's choice. */
  Won: /** @type {Combat} */ (1),
  /** The hero is dead, for good. */
  Lost: /** @type {Combat} */ (2),
  /** A campaign's last stage is won. */
  Cleared: /** @type {Combat} */ (3),
  /** The hero left a campaign. */
  Exited: /** @type {Combat} */ (4),
};
runtime.seal(Combat, "Combat");

/** @typedef {number & {readonly enum?: "Side"}} Side */
/** The two sides of a fight. */
export const Side = {
  /** The side that chooses actions. */
  Hero: /** @type {Side} */ (0),
  /** The side that answers. */
  Monster: /** @type {Side} */ (1),
};
runtime.seal(Side, "Side");

/** @typedef {number & {readonly enum?: "Fight"}} Fight */
/** What can happen to a side. */
export const Fight = {
  /** It lost `amount` HP. */
  Hit: /** @type {Fight} */ (0),
  /** It lost `amount` HP to a double attack. */
  DoubleHit: /** @type {Fight} */ (1),
  /** It dodged, and gained `amount` HP. */
  Dodged: /** @type {Fight} */ (2),
  /** A blow follows. */
  DodgeFailed: /** @type {Fight} */ (3),
  /** It guessed the boss's `zone`. Its counter follows. */
  Parried: /** @type {Fight} */ (4),
  /** The boss chose another `zone`. A blow follows. */
  ParryFailed: /** @type {Fight} */ (5),
  /** Its HP reached 0. */
  Died: /** @type {Fight} */ (6),
  /** It gained `amount` EXP, above 0. */
  Rewarded: /** @type {Fight} */ (7),
  /** It gained `amount` levels. */
  Levelled: /** @type {Fight} */ (8),
  /** A blow missed it. This stands in place of a hit. */
  Missed: /** @type {Fight} */ (9),
};
runtime.seal(Fight, "Fight");

/** @typedef {number & {readonly enum?: "FieldKind"}} FieldKind */
/**
 * What a field is for. With tile costs or one-way links, there and back are different lengths.
 */
export const FieldKind = {
  /** Measures from each tile to a goal, and leads there. */
  Toward: /** @type {FieldKind} */ (0),
  /** Measures from a goal to each tile, and leads back: a movement range. */
  Outward: /** @type {FieldKind} */ (1),
  /** Measures from a goal to each tile, and leads away, past dead ends. */
  Flee: /** @type {FieldKind} */ (2),
};
runtime.seal(FieldKind, "FieldKind");

/** @typedef {number & {readonly enum?: "GuardState"}} GuardState */
/** The five states. */
export const GuardState = {
  /** It has no waypoints, and stands at home. */
  Idle: /** @type {GuardState} */ (0),
  /** It visits its waypoints in order, or paces if they are barred. */
  Patrolling: /** @type {GuardState} */ (1),
  /** It makes for a target, where it last saw one, or a noise. */
  Chasing: /** @type {GuardState} */ (2),
  /** It stands in range of its target, and strikes on a cool-down. */
  Attacking: /** @type {GuardState} */ (3),
  /** It goes home. If its chase was barred, it ignores targets until then. */
  Returning: /** @type {GuardState} */ (4),
};
runtime.seal(GuardState, "GuardState");

/** @typedef {number & {readonly enum?: "Pattern"}} Pattern */
/** Where waypoints lie, as offsets east and south of home. */
export const Pattern = {
  /** Nowhere: the guard is idle. */
  None: /** @type {Pattern} */ (0),
  /** Drawn from `offsets`, without replacement. */
  Sampled: /** @type {Pattern} */ (1),
  /** (0, -2) and (0, 2). */
  BackAndForth: /** @type {Pattern} */ (2),
  /** (-2, 0) and (2, 0). */
  LeftAndRight: /** @type {Pattern} */ (3),
  /** (0, -2), (2, 2) and (-2, 2). */
  Triangle: /** @type {Pattern} */ (4),
  /** (-2, -2), (2, -2), (2, 2) and (-2, 2). */
  Square: /** @type {Pattern} */ (5),
};
runtime.seal(Pattern, "Pattern");

/** @typedef {number & {readonly enum?: "Play"}} Play */
/** How the hero plays. */
export const Play = {
  /** Always attack. */
  Attack: /** @type {Play} */ (0),
  /** Always parry; against a monster that cannot be parried, attack. */
  Parry: /** @type {Play} */ (1),
  /** Take whichever action gives the best chance to win this duel. */
  Best: /** @type {Play} */ (2),
};
runtime.seal(Play, "Play");

/** @typedef {number & {readonly enum?: "PatrolKind"}} PatrolKind */
/** What can happen to a guard. */
export const PatrolKind = {
  /** It went from the state `previous` to `state`. */
  Changed: /** @type {PatrolKind} */ (0),
  /** It struck at `target`, or at `targetId`. */
  Attacked: /** @type {PatrolKind} */ (1),
  /** It came to `waypoint`. */
  Reached: /** @type {PatrolKind} */ (2),
  /** It cannot get to `waypoint`. Told once, until it is next reached. */
  Skipped: /** @type {PatrolKind} */ (3),
  /** With no graph: the host should send it to `destination`. */
  Go: /** @type {PatrolKind} */ (4),
  /** With no graph: the host should stop it where it is. */
  Stop: /** @type {PatrolKind} */ (5),
};
runtime.seal(PatrolKind, "PatrolKind");

/** @typedef {number & {readonly enum?: "Trip"}} Trip */
/** How a guard is getting on with its last `PatrolKind.Go`. */
export const Trip = {
  /** No news. */
  Underway: /** @type {Trip} */ (0),
  /** It is there. */
  Arrived: /** @type {Trip} */ (1),
  /** It cannot get there. */
  Failed: /** @type {Trip} */ (2),
};
runtime.seal(Trip, "Trip");

/**
 * A point or a direction in a plane.
 * @typedef {object} Vec2
 * @property {number} x World units.
 * @property {number} y World units.
 */

/** @type {import("./codecs.js").Codec<Vec2>} */
const VEC2 = {
  size: 8,
  ...codecs.vector(2),
  read(at) {
    const data = view();
    return {
      x: data.getFloat32(at + 0, true),
      y: data.getFloat32(at + 4, true),
    };
  },
};

/**
 * A point or a direction in space.
 * @typedef {object} Vec3
 * @property {number} x World units.
 * @property {number} y World units.
 * @property {number} z World units.
 */

/** @type {import("./codecs.js").Codec<Vec3>} */
const VEC3 = {
  size: 12,
  ...codecs.vector(3),
  read(at) {
    const data = view();
    return {
      x: data.getFloat32(at + 0, true),
      y: data.getFloat32(at + 4, true),
      z: data.getFloat32(at + 8, true),
    };
  },
};

/**
 * How to make a `Rng`.
 * @typedef {object} RngDef
 * @property {number | bigint} seed Any value. Default 0.
 * @property {number | bigint} stream Each stream below 2^63 gives a seed another sequence.
 *   Default 0.
 */

/** @type {import("./codecs.js").Codec<RngDef>} */
const RNG_DEF = {
  size: 32,
  write: codecs.fields({
    seed: [0, codecs.UINT64],
    stream: [8, codecs.UINT64],
  }),
  init: (at) => c.gp_rng_def_init(at),
  read(at) {
    return {
      seed: codecs.UINT64.read(at + 0),
      stream: codecs.UINT64.read(at + 8),
    };
  },
};

/**
 * Returns a whole `RngDef`: `fields`, and the defaults of the rest.
 * @param {Given<RngDef>} [fields]
 * @returns {RngDef}
 */
export function makeRngDef(fields = {}) {
  return codecs.complete(RNG_DEF, fields);
}

/**
 * What a letter or a tile id means. With only `id` set, it is an open tile of cost 1.
 * @typedef {object} LegendEntry
 * @property {number | string} id A letter's Unicode number, such as `'#'`; or a tile id.
 * @property {number | string} lastId If it is not 0, the entry covers every id from `id` to
 *   this one.
 * @property {boolean} solid true makes the tile an obstacle.
 * @property {boolean} opaque true makes it block sight.
 * @property {number} cost Of entering it, up to 255. 0 counts as 1.
 * @property {number} terrain Its kind, for profiles: 0 to 255.
 * @property {number} marker A number to find it by, with `Tilegraph.find`: 0 to 255.
 */

/** @type {import("./codecs.js").Codec<LegendEntry>} */
const LEGEND_ENTRY = {
  size: 28,
  write: codecs.fields({
    id: [0, codecs.LETTER],
    lastId: [4, codecs.LETTER],
    solid: [8, codecs.FLAG],
    opaque: [12, codecs.FLAG],
    cost: [16, codecs.INT32],
    terrain: [20, codecs.INT32],
    marker: [24, codecs.INT32],
  }),
  read(at) {
    const data = view();
    return {
      id: data.getInt32(at + 0, true),
      lastId: data.getInt32(at + 4, true),
      solid: data.getInt32(at + 8, true) !== 0,
      opaque: data.getInt32(at + 12, true) !== 0,
      cost: data.getInt32(at + 16, true),
      terrain: data.getInt32(at + 20, true),
      marker: data.getInt32(at + 24, true),
    };
  },
};

/**
 * How to make a grid.
 * @typedef {object} GridDef
 * @property {number} width Columns. Default 16; text supplies its own.
 * @property {number} height Rows. Default 16; text supplies its own.
 * @property {Grid} shape A `Grid` value. Default `Grid.Square4`.
 * @property {Corners} corners A `Corners` value. Default `Corners.None`.
 * @property {Hex} hexLayout A `Hex` value. Default `Hex.PointyOdd`.
 * @property {Plane} plane A `Plane` value. Default `Plane.Xy`.
 * @property {number} tileSize World units between centres across a side: 1e-6 to 1e6. Default
 *   1.
 * @property {Vec3} origin The minimum corner of the grid's bounds, within a million tiles of
 *   0. Default 0, 0, 0.
 * @property {boolean} wrapX true joins the east and west edges. It takes 3 columns or more; of
 *   flat hexes, an even number. Default false.
 * @property {boolean} wrapY true joins the north and south edges. It takes 3 rows or more; of
 *   pointy hexes, an even number. Default false.
 * @property {number} rowSpacing World units in y (or z) from one row's centres to the next's,
 *   within a factor of 1024 of `tileSize`. Default 0, for that of regular tiles; or if
 *   isometric, `tileSize` / 4.
 * @property {number} columnSpacing The same in x, for columns. Default 0, for regular tiles;
 *   if isometric, `tileSize` / 2.
 * @property {number} hexSide World units along each upright side of a pointy hex, or level
 *   side of a flat one; at most the spacing of its lines. Default 0, for two thirds of that.
 * @property {boolean} isometric true draws squares as diamonds: east is toward +x and +y,
 *   south toward -x and +y. Default false.
 * @property {boolean} yUp true mirrors y (or z), so that row 0 is at the top in an engine
 *   whose y is up. Default false.
 * @property {boolean} unitDiagonals true makes a diagonal step count 1, as a straight one.
 *   Default false.
 * @property {LegendEntry[]} legend What a text's letters or an array's ids mean. Of two
 *   entries for one id, the later holds. Empty by default.
 */

/** @type {import("./codecs.js").Codec<GridDef>} */
const GRID_DEF = {
  size: 84,
  write: codecs.fields({
    width: [0, codecs.INT32],
    height: [4, codecs.INT32],
    shape: [8, codecs.INT32],
    corners: [12, codecs.INT32],
    hexLayout: [16, codecs.INT32],
    plane: [20, codecs.INT32],
    tileSize: [24, codecs.FLOAT],
    origin: [28, VEC3],
    wrapX: [44, codecs.FLAG],
    wrapY: [48, codecs.FLAG],
    rowSpacing: [52, codecs.FLOAT],
    columnSpacing: [56, codecs.FLOAT],
    hexSide: [60, codecs.FLOAT],
    isometric: [64, codecs.FLAG],
    yUp: [68, codecs.FLAG],
    unitDiagonals: [72, codecs.FLAG],
    legend: [76, codecs.list(LEGEND_ENTRY, 4)],
  }),
  init: (at) => c.gp_grid_def_init(at),
  read(at) {
    const data = view();
    return {
      width: data.getInt32(at + 0, true),
      height: data.getInt32(at + 4, true),
      shape: data.getInt32(at + 8, true),
      corners: data.getInt32(at + 12, true),
      hexLayout: data.getInt32(at + 16, true),
      plane: data.getInt32(at + 20, true),
      tileSize: data.getFloat32(at + 24, true),
      origin: VEC3.read(at + 28),
      wrapX: data.getInt32(at + 44, true) !== 0,
      wrapY: data.getInt32(at + 48, true) !== 0,
      rowSpacing: data.getFloat32(at + 52, true),
      columnSpacing: data.getFloat32(at + 56, true),
      hexSide: data.getFloat32(at + 60, true),
      isometric: data.getInt32(at + 64, true) !== 0,
      yUp: data.getInt32(at + 68, true) !== 0,
      unitDiagonals: data.getInt32(at + 72, true) !== 0,
      legend: codecs.readList(
        LEGEND_ENTRY, data.getInt32(at + 76, true), data.getInt32(at + 80, true)
      ),
    };
  },
};

/**
 * Returns a whole `GridDef`: `fields`, and the defaults of the rest.
 * @param {Given<GridDef>} [fields]
 * @returns {GridDef}
 */
export function makeGridDef(fields = {}) {
  return codecs.complete(GRID_DEF, fields);
}

/**
 * How loose blocks link themselves. Each takes the nearest block in each of four directions.
 * @typedef {object} LinkingDef
 * @property {number} distance Linked blocks are closer: 1e-6 to 1e6 world units. Default 1.4.
 * @property {number} tolerance They are out of line by less than this, in world units. Default
 *   0.4.
 * @property {Plane} plane A `Plane` value. Default `Plane.Xz`.
 */

/** @type {import("./codecs.js").Codec<LinkingDef>} */
const LINKING_DEF = {
  size: 20,
  write: codecs.fields({
    distance: [0, codecs.FLOAT],
    tolerance: [4, codecs.FLOAT],
    plane: [8, codecs.INT32],
  }),
  init: (at) => c.gp_linking_def_init(at),
  read(at) {
    const data = view();
    return {
      distance: data.getFloat32(at + 0, true),
      tolerance: data.getFloat32(at + 4, true),
      plane: data.getInt32(at + 8, true),
    };
  },
};

/**
 * Returns a whole `LinkingDef`: `fields`, and the defaults of the rest.
 * @param {Given<LinkingDef>} [fields]
 * @returns {LinkingDef}
 */
export function makeLinkingDef(fields = {}) {
  return codecs.complete(LINKING_DEF, fields);
}

/**
 * How to make a `Arena`.
 * @typedef {object} ArenaDef
 * @property {Vec2} min The minimum corner. Default 0, 0.
 * @property {Vec2} max The greatest corner. Default 16, 16.
 * @property {number} capacity The most bodies at once, up to `MAX_CROWD`. Default 1024.
 */

/** @type {import("./codecs.js").Codec<ArenaDef>} */
const ARENA_DEF = {
  size: 24,
  write: codecs.fields({
    min: [0, VEC2],
    max: [8, VEC2],
    capacity: [16, codecs.INT32],
  }),
  init: (at) => c.gp_arena_def_init(at),
  read(at) {
    const data = view();
    return {
      min: VEC2.read(at + 0),
      max: VEC2.read(at + 8),
      capacity: data.getInt32(at + 16, true),
    };
  },
};

/**
 * Returns a whole `ArenaDef`: `fields`, and the defaults of the rest.
 * @param {Given<ArenaDef>} [fields]
 * @returns {ArenaDef}
 */
export function makeArenaDef(fields = {}) {
  return codecs.complete(ARENA_DEF, fields);
}

/**
 * How to make a body.
 * @typedef {object} BodyDef
 * @property {Vec2} position The box's minimum corner. It is brought inside. Default 0, 0.
 * @property {Vec2} size World units, from 0. Default 1, 1.
 * @property {number} speed World units per second, from 0. Default 1.
 * @property {Vec2} direction Of any length. The default, 0, 0, draws one evenly.
 * @property {number} user Any number of the caller's. Default 0.
 * @property {Hit} onHit A `Hit` value; with no grid, only the default, `Hit.Bounce`.
 */

/** @type {import("./codecs.js").Codec<BodyDef>} */
const BODY_DEF = {
  size: 36,
  write: codecs.fields({
    position: [0, VEC2],
    size: [8, VEC2],
    speed: [16, codecs.FLOAT],
    direction: [20, VEC2],
    user: [28, codecs.INT32],
    onHit: [32, codecs.INT32],
  }),
  init: (at) => c.gp_body_def_init(at),
  read(at) {
    const data = view();
    return {
      position: VEC2.read(at + 0),
      size: VEC2.read(at + 8),
      speed: data.getFloat32(at + 16, true),
      direction: VEC2.read(at + 20),
      user: data.getInt32(at + 28, true),
      onHit: data.getInt32(at + 32, true),
    };
  },
};

/**
 * Returns a whole `BodyDef`: `fields`, and the defaults of the rest.
 * @param {Given<BodyDef>} [fields]
 * @returns {BodyDef}
 */
export function makeBodyDef(fields = {}) {
  return codecs.complete(BODY_DEF, fields);
}

/**
 * All that can be read of a body.
 * @typedef {object} Body
 * @property {number} id Which body.
 * @property {number} user The caller's number.
 * @property {Vec2} position The box's minimum corner.
 * @property {Vec2} size World units.
 * @property {number} speed World units per second.
 * @property {Vec2} direction Of length 1.
 */

/** Many of `Body`, for an `Into` call to fill each frame. It grows to fit. */
export class BodyBuffer extends Rows {
  /**
   * Which body.
   * @param {number} index
   * @returns {number}
   */
  id(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(9 * index + 0) | 0];
  }

  /**
   * The caller's number.
   * @param {number} index
   * @returns {number}
   */
  user(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(9 * index + 1) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  positionX(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(9 * index + 2) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  positionY(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(9 * index + 3) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  sizeX(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(9 * index + 4) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  sizeY(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(9 * index + 5) | 0];
  }

  /**
   * World units per second.
   * @param {number} index
   * @returns {number}
   */
  speed(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(9 * index + 6) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  directionX(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(9 * index + 7) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  directionY(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(9 * index + 8) | 0];
  }
}

/** @type {import("./codecs.js").Codec<Body>} */
const BODY = {
  size: 36,
  write: codecs.fields({
    id: [0, codecs.INT32],
    user: [4, codecs.INT32],
    position: [8, VEC2],
    size: [16, VEC2],
    speed: [24, codecs.FLOAT],
    direction: [28, VEC2],
  }),
  read(at) {
    const data = view();
    return {
      id: data.getInt32(at + 0, true),
      user: data.getInt32(at + 4, true),
      position: VEC2.read(at + 8),
      size: VEC2.read(at + 16),
      speed: data.getFloat32(at + 24, true),
      direction: VEC2.read(at + 28),
    };
  },
  fillAll(at, count, all) {
    const data = view();
    for (let index = 0; index < count; index++, at += 36) {
      const into = all[index];
      if (into === undefined) {
        all[index] = this.read(at);
        continue;
      }
      into.id = data.getInt32(at + 0, true);
      into.user = data.getInt32(at + 4, true);
      into.position.x = data.getFloat32(at + 8, true);
      into.position.y = data.getFloat32(at + 12, true);
      into.size.x = data.getFloat32(at + 16, true);
      into.size.y = data.getFloat32(at + 20, true);
      into.speed = data.getFloat32(at + 24, true);
      into.direction.x = data.getFloat32(at + 28, true);
      into.direction.y = data.getFloat32(at + 32, true);
    }
  },
  Rows: BodyBuffer,
};

/**
 * A body's hits in one step: all of them in a rectangle, and on a grid those on one tile.
 * @typedef {object} BounceEvent
 * @property {number} id The body.
 * @property {number} count The walls that it hit, two for a corner; at most 2147483647. 0 if
 *   an edit buried it.
 * @property {number} user The caller's number.
 * @property {number} tile The solid tile, or that behind a thin wall; `NO_TILE` for the
 *   arena's edge.
 */

/** Many of `BounceEvent`, for an `Into` call to fill each frame. It grows to fit. */
export class BounceEventBuffer extends Rows {
  /**
   * The body.
   * @param {number} index
   * @returns {number}
   */
  id(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(4 * index + 0) | 0];
  }

  /**
   * The walls that it hit, two for a corner; at most 2147483647. 0 if an edit buried it.
   * @param {number} index
   * @returns {number}
   */
  count(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(4 * index + 1) | 0];
  }

  /**
   * The caller's number.
   * @param {number} index
   * @returns {number}
   */
  user(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(4 * index + 2) | 0];
  }

  /**
   * The solid tile, or that behind a thin wall; `NO_TILE` for the arena's edge.
   * @param {number} index
   * @returns {number}
   */
  tile(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(4 * index + 3) | 0];
  }
}

/** @type {import("./codecs.js").Codec<BounceEvent>} */
const BOUNCE_EVENT = {
  size: 16,
  write: codecs.fields({
    id: [0, codecs.INT32],
    count: [4, codecs.INT32],
    user: [8, codecs.INT32],
    tile: [12, codecs.INT32],
  }),
  read(at) {
    const data = view();
    return {
      id: data.getInt32(at + 0, true),
      count: data.getInt32(at + 4, true),
      user: data.getInt32(at + 8, true),
      tile: data.getInt32(at + 12, true),
    };
  },
  fillAll(at, count, all) {
    const data = view();
    for (let index = 0; index < count; index++, at += 16) {
      const into = all[index];
      if (into === undefined) {
        all[index] = this.read(at);
        continue;
      }
      into.id = data.getInt32(at + 0, true);
      into.count = data.getInt32(at + 4, true);
      into.user = data.getInt32(at + 8, true);
      into.tile = data.getInt32(at + 12, true);
    }
  },
  Rows: BounceEventBuffer,
};

/**
 * Where the four arrow keys lead. The keys are numbered from 0, in the order of these fields.
 * @typedef {object} Keymap
 * @property {Direction} up A `Direction` value. At first, east.
 * @property {Direction} down A `Direction` value. At first, west.
 * @property {Direction} left A `Direction` value. At first, south.
 * @property {Direction} right A `Direction` value. At first, north.
 */

/** @type {import("./codecs.js").Codec<Keymap>} */
const KEYMAP = {
  size: 16,
  write: codecs.fields({
    up: [0, codecs.INT32],
    down: [4, codecs.INT32],
    left: [8, codecs.INT32],
    right: [12, codecs.INT32],
  }),
  init: (at) => c.gp_keymap_init(at),
  read(at) {
    const data = view();
    return {
      up: data.getInt32(at + 0, true),
      down: data.getInt32(at + 4, true),
      left: data.getInt32(at + 8, true),
      right: data.getInt32(at + 12, true),
    };
  },
};

/**
 * Returns a whole `Keymap`: `fields`, and the defaults of the rest.
 * @param {Given<Keymap>} [fields]
 * @returns {Keymap}
 */
export function makeKeymap(fields = {}) {
  return codecs.complete(KEYMAP, fields);
}

/**
 * How to make a crowd.
 * @typedef {object} WalkersDef
 * @property {number} capacity The most walkers: 1 to `MAX_CROWD`. Default 1024.
 * @property {boolean} queue true makes walkers take up their tiles. They go round each other,
 *   let their own team pass and step back after, and gather round a goal that is taken. Any
 *   that are added on one tile spread out. Default false.
 * @property {boolean} turnBased true counts time in turns and speed in steps per turn,
 *   diagonal ones too. Step by 1 for a turn, or by parts of 1 to animate it. Default false.
 * @property {boolean} reportSteps true reports `Walk.Stepped` on every tile. Default false.
 */

/** @type {import("./codecs.js").Codec<WalkersDef>} */
const WALKERS_DEF = {
  size: 16,
  write: codecs.fields({
    capacity: [0, codecs.INT32],
    queue: [4, codecs.FLAG],
    turnBased: [8, codecs.FLAG],
    reportSteps: [12, codecs.FLAG],
  }),
  init: (at) => c.gp_walkers_def_init(at),
  read(at) {
    const data = view();
    return {
      capacity: data.getInt32(at + 0, true),
      queue: data.getInt32(at + 4, true) !== 0,
      turnBased: data.getInt32(at + 8, true) !== 0,
      reportSteps: data.getInt32(at + 12, true) !== 0,
    };
  },
};

/**
 * Returns a whole `WalkersDef`: `fields`, and the defaults of the rest.
 * @param {Given<WalkersDef>} [fields]
 * @returns {WalkersDef}
 */
export function makeWalkersDef(fields = {}) {
  return codecs.complete(WALKERS_DEF, fields);
}

/**
 * How to make a walker.
 * @typedef {object} WalkerDef
 * @property {number} tile Where it stands; for a large unit, its north-west tile. Default 0.
 * @property {number} speed World units per second, or if `turnBased` steps per turn; from 0 to
 *   `MAX_WALK_SPEED` tiles. Default `AUTO`: 1 tile.
 * @property {number} hopHeight The top of each step's arc, from 0 to 1e9 world units. Default
 *   0: it slides.
 * @property {number} user Any number of the caller's. Default 0.
 * @property {number} profile The number of its profile. To search as it does, use
 *   `Tilegraph.view`. Default 0.
 * @property {number} team Below `MAX_TEAMS`. It makes way only for its own team. Default 0.
 * @property {boolean} standsFirm true makes way for nobody. Default false.
 * @property {boolean} slowedByCost true multiplies a step's time by its tile's cost, so
 *   `speed` is that at cost 1. Default false.
 */

/** @type {import("./codecs.js").Codec<WalkerDef>} */
const WALKER_DEF = {
  size: 36,
  write: codecs.fields({
    tile: [0, codecs.INT32],
    speed: [4, codecs.FLOAT],
    hopHeight: [8, codecs.FLOAT],
    user: [12, codecs.INT32],
    profile: [16, codecs.INT32],
    team: [20, codecs.INT32],
    standsFirm: [24, codecs.FLAG],
    slowedByCost: [28, codecs.FLAG],
  }),
  init: (at) => c.gp_walker_def_init(at),
  read(at) {
    const data = view();
    return {
      tile: data.getInt32(at + 0, true),
      speed: data.getFloat32(at + 4, true),
      hopHeight: data.getFloat32(at + 8, true),
      user: data.getInt32(at + 12, true),
      profile: data.getInt32(at + 16, true),
      team: data.getInt32(at + 20, true),
      standsFirm: data.getInt32(at + 24, true) !== 0,
      slowedByCost: data.getInt32(at + 28, true) !== 0,
    };
  },
};

/**
 * Returns a whole `WalkerDef`: `fields`, and the defaults of the rest.
 * @param {Given<WalkerDef>} [fields]
 * @returns {WalkerDef}
 */
export function makeWalkerDef(fields = {}) {
  return codecs.complete(WALKER_DEF, fields);
}

/**
 * All that can be read of a walker.
 * @typedef {object} Walker
 * @property {number} id Which walker.
 * @property {number} user The caller's number.
 * @property {WalkerState} state A `WalkerState` value.
 * @property {number} tile The tile that it stands on, or last stood on.
 * @property {number} nextTile The other end of its step, or else `tile`. Search from here.
 * @property {Direction} heading The `Direction` that it last moved or turned in. At first,
 *   east.
 * @property {Vec3} position Of its centre, in world units, with the height of its hop.
 * @property {number} speed World units per second.
 * @property {number} remaining The path still to go in world units, each tile weighted by its
 *   cost. It is 0 at rest with no order, and infinity with no path.
 * @property {number} team Its team.
 * @property {number} profile The number of its profile.
 */

/** Many of `Walker`, for an `Into` call to fill each frame. It grows to fit. */
export class WalkerBuffer extends Rows {
  /**
   * Which walker.
   * @param {number} index
   * @returns {number}
   */
  id(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 0) | 0];
  }

  /**
   * The caller's number.
   * @param {number} index
   * @returns {number}
   */
  user(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 1) | 0];
  }

  /**
   * A `WalkerState` value.
   * @param {number} index
   * @returns {WalkerState}
   */
  state(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 2) | 0];
  }

  /**
   * The tile that it stands on, or last stood on.
   * @param {number} index
   * @returns {number}
   */
  tile(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 3) | 0];
  }

  /**
   * The other end of its step, or else `tile`. Search from here.
   * @param {number} index
   * @returns {number}
   */
  nextTile(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 4) | 0];
  }

  /**
   * The `Direction` that it last moved or turned in. At first, east.
   * @param {number} index
   * @returns {Direction}
   */
  heading(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 5) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  positionX(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 6) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  positionY(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 7) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  positionZ(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 8) | 0];
  }

  /**
   * World units per second.
   * @param {number} index
   * @returns {number}
   */
  speed(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 9) | 0];
  }

  /**
   * The path still to go in world units, each tile weighted by its cost. It is 0 at rest with no
   * order, and infinity with no path.
   * @param {number} index
   * @returns {number}
   */
  remaining(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.double[(7 * index + 5) | 0];
  }

  /**
   * Its team.
   * @param {number} index
   * @returns {number}
   */
  team(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 12) | 0];
  }

  /**
   * The number of its profile.
   * @param {number} index
   * @returns {number}
   */
  profile(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 13) | 0];
  }
}

/** @type {import("./codecs.js").Codec<Walker>} */
const WALKER = {
  size: 56,
  write: codecs.fields({
    id: [0, codecs.INT32],
    user: [4, codecs.INT32],
    state: [8, codecs.INT32],
    tile: [12, codecs.INT32],
    nextTile: [16, codecs.INT32],
    heading: [20, codecs.INT32],
    position: [24, VEC3],
    speed: [36, codecs.FLOAT],
    remaining: [40, codecs.DOUBLE],
    team: [48, codecs.INT32],
    profile: [52, codecs.INT32],
  }),
  read(at) {
    const data = view();
    return {
      id: data.getInt32(at + 0, true),
      user: data.getInt32(at + 4, true),
      state: data.getInt32(at + 8, true),
      tile: data.getInt32(at + 12, true),
      nextTile: data.getInt32(at + 16, true),
      heading: data.getInt32(at + 20, true),
      position: VEC3.read(at + 24),
      speed: data.getFloat32(at + 36, true),
      remaining: data.getFloat64(at + 40, true),
      team: data.getInt32(at + 48, true),
      profile: data.getInt32(at + 52, true),
    };
  },
  fillAll(at, count, all) {
    const data = view();
    for (let index = 0; index < count; index++, at += 56) {
      const into = all[index];
      if (into === undefined) {
        all[index] = this.read(at);
        continue;
      }
      into.id = data.getInt32(at + 0, true);
      into.user = data.getInt32(at + 4, true);
      into.state = data.getInt32(at + 8, true);
      into.tile = data.getInt32(at + 12, true);
      into.nextTile = data.getInt32(at + 16, true);
      into.heading = data.getInt32(at + 20, true);
      into.position.x = data.getFloat32(at + 24, true);
      into.position.y = data.getFloat32(at + 28, true);
      into.position.z = data.getFloat32(at + 32, true);
      into.speed = data.getFloat32(at + 36, true);
      into.remaining = data.getFloat64(at + 40, true);
      into.team = data.getInt32(at + 48, true);
      into.profile = data.getInt32(at + 52, true);
    }
  },
  Rows: WalkerBuffer,
};

/**
 * Something that happened during a step.
 * @typedef {object} WalkEvent
 * @property {Walk} kind A `Walk` value.
 * @property {number} id To whom.
 * @property {number} user The caller's number on that walker.
 * @property {number} tile Where.
 * @property {number} time Seconds after the start of the step.
 */

/** Many of `WalkEvent`, for an `Into` call to fill each frame. It grows to fit. */
export class WalkEventBuffer extends Rows {
  /**
   * A `Walk` value.
   * @param {number} index
   * @returns {Walk}
   */
  kind(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(6 * index + 0) | 0];
  }

  /**
   * To whom.
   * @param {number} index
   * @returns {number}
   */
  id(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(6 * index + 1) | 0];
  }

  /**
   * The caller's number on that walker.
   * @param {number} index
   * @returns {number}
   */
  user(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(6 * index + 2) | 0];
  }

  /**
   * Where.
   * @param {number} index
   * @returns {number}
   */
  tile(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(6 * index + 3) | 0];
  }

  /**
   * Seconds after the start of the step.
   * @param {number} index
   * @returns {number}
   */
  time(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.double[(3 * index + 2) | 0];
  }
}

/** @type {import("./codecs.js").Codec<WalkEvent>} */
const WALK_EVENT = {
  size: 24,
  write: codecs.fields({
    kind: [0, codecs.INT32],
    id: [4, codecs.INT32],
    user: [8, codecs.INT32],
    tile: [12, codecs.INT32],
    time: [16, codecs.DOUBLE],
  }),
  read(at) {
    const data = view();
    return {
      kind: data.getInt32(at + 0, true),
      id: data.getInt32(at + 4, true),
      user: data.getInt32(at + 8, true),
      tile: data.getInt32(at + 12, true),
      time: data.getFloat64(at + 16, true),
    };
  },
  fillAll(at, count, all) {
    const data = view();
    for (let index = 0; index < count; index++, at += 24) {
      const into = all[index];
      if (into === undefined) {
        all[index] = this.read(at);
        continue;
      }
      into.kind = data.getInt32(at + 0, true);
      into.id = data.getInt32(at + 4, true);
      into.user = data.getInt32(at + 8, true);
      into.tile = data.getInt32(at + 12, true);
      into.time = data.getFloat64(at + 16, true);
    }
  },
  Rows: WalkEventBuffer,
};

/**
 * An order, with all its options.
 * @typedef {object} OrderDef
 * @property {Int32Array} tiles The path or the goals. Empty by default.
 * @property {Order} kind A `Order` value. Default `Order.Follow`.
 * @property {boolean} stopBeside true ends a step short of the goal, which may be solid.
 *   Default false.
 * @property {boolean} smooth true follows a path in straight lines at any angle, wherever they
 *   are clear: through each of the waypoints of `Pathfinder.smooth`, or to a single goal. Not
 *   by turns, nor among linked blocks. Default false.
 */

/** @type {import("./codecs.js").Codec<OrderDef>} */
const ORDER_DEF = {
  size: 20,
  write: codecs.fields({
    tiles: [0, codecs.list(codecs.INT32, 4)],
    kind: [8, codecs.INT32],
    stopBeside: [12, codecs.FLAG],
    smooth: [16, codecs.FLAG],
  }),
  init: (at) => c.gp_order_def_init(at),
  read(at) {
    const data = view();
    return {
      tiles: codecs.readList(
        codecs.INT32, data.getInt32(at + 0, true), data.getInt32(at + 4, true)
      ),
      kind: data.getInt32(at + 8, true),
      stopBeside: data.getInt32(at + 12, true) !== 0,
      smooth: data.getInt32(at + 16, true) !== 0,
    };
  },
};

/**
 * Returns a whole `OrderDef`: `fields`, and the defaults of the rest.
 * @param {Given<OrderDef>} [fields]
 * @returns {OrderDef}
 */
export function makeOrderDef(fields = {}) {
  return codecs.complete(ORDER_DEF, fields);
}

/**
 * How to make a chase.
 * @typedef {object} ChaseDef
 * @property {number} capacity The most chasers: 1 to `MAX_CROWD`. Default 1024.
 * @property {boolean} queue As in `WalkersDef`: they surround their target. Default false.
 * @property {boolean} turnBased true counts time in turns, as in `WalkersDef`. Default false.
 * @property {number} catchRadius Up to 1e12 world units; 0 never catches. Members that take up
 *   tiles cannot overlap, so between them it is raised to reach the next tile. Default `AUTO`:
 *   0.75 tiles.
 * @property {number} nearRadius 0 to 1e12 world units. Default `AUTO`: 1.5 tiles.
 * @property {boolean} reportSteps As in `WalkersDef`. Default false.
 * @property {boolean} reportBeside true reports `ChaseKind.Beside` at the end of each turn, or
 *   of each second. Default false.
 */

/** @type {import("./codecs.js").Codec<ChaseDef>} */
const CHASE_DEF = {
  size: 32,
  write: codecs.fields({
    capacity: [0, codecs.INT32],
    queue: [4, codecs.FLAG],
    turnBased: [8, codecs.FLAG],
    catchRadius: [12, codecs.FLOAT],
    nearRadius: [16, codecs.FLOAT],
    reportSteps: [20, codecs.FLAG],
    reportBeside: [24, codecs.FLAG],
  }),
  init: (at) => c.gp_chase_def_init(at),
  read(at) {
    const data = view();
    return {
      capacity: data.getInt32(at + 0, true),
      queue: data.getInt32(at + 4, true) !== 0,
      turnBased: data.getInt32(at + 8, true) !== 0,
      catchRadius: data.getFloat32(at + 12, true),
      nearRadius: data.getFloat32(at + 16, true),
      reportSteps: data.getInt32(at + 20, true) !== 0,
      reportBeside: data.getInt32(at + 24, true) !== 0,
    };
  },
};

/**
 * Returns a whole `ChaseDef`: `fields`, and the defaults of the rest.
 * @param {Given<ChaseDef>} [fields]
 * @returns {ChaseDef}
 */
export function makeChaseDef(fields = {}) {
  return codecs.complete(CHASE_DEF, fields);
}

/**
 * How to make a chaser.
 * @typedef {object} ChaserDef
 * @property {number} tile Where it stands. The default, `NO_TILE`, draws evenly from the tiles
 *   that can reach the target, are not taken, and are at least `spawnDistance` from it.
 * @property {number} spawnDistance World units, in a straight line. Default `AUTO`: 2 tiles,
 *   but at least the chase's `catchRadius`.
 * @property {number} target The number of its target, and of its aim. Default 0.
 * @property {Way} way A `Way` value. Default `Way.Shortest`.
 * @property {number} randomChance That a step goes to any neighbour instead: 0 to 1. Default
 *   0.
 * @property {number} term Seconds before its first step, and from the start of each to the
 *   next, up to `MAX_STEP_SECONDS`. It always lands first. Default 0.
 * @property {number} speed As in `WalkerDef`. Default `AUTO`: 1 tile.
 * @property {number} hopHeight As in `WalkerDef`. Default 0.
 * @property {boolean} stopBeside true keeps it off the target's own tile. Default false.
 * @property {number} user Any number of the caller's. Default 0.
 * @property {number} profile As in `WalkerDef`. Default 0.
 * @property {number} team As in `WalkerDef`. Default 1.
 * @property {boolean} standsFirm As in `WalkerDef`. Default false.
 * @property {boolean} slowedByCost As in `WalkerDef`. Default false.
 * @property {number} targetId A member of the crowd that it is after, in place of the numbered
 *   target. Default `NO_ID`.
 * @property {number} targetTeam It is after the nearest member of this team, once any
 *   `targetId` has gone, and chooses again on each tile. It catches any of them that it meets.
 *   Default -1, for none.
 */

/** @type {import("./codecs.js").Codec<ChaserDef>} */
const CHASER_DEF = {
  size: 68,
  write: codecs.fields({
    tile: [0, codecs.INT32],
    spawnDistance: [4, codecs.FLOAT],
    target: [8, codecs.INT32],
    way: [12, codecs.INT32],
    randomChance: [16, codecs.FLOAT],
    term: [20, codecs.FLOAT],
    speed: [24, codecs.FLOAT],
    hopHeight: [28, codecs.FLOAT],
    stopBeside: [32, codecs.FLAG],
    user: [36, codecs.INT32],
    profile: [40, codecs.INT32],
    team: [44, codecs.INT32],
    standsFirm: [48, codecs.FLAG],
    slowedByCost: [52, codecs.FLAG],
    targetId: [56, codecs.INT32],
    targetTeam: [60, codecs.INT32],
  }),
  init: (at) => c.gp_chaser_def_init(at),
  read(at) {
    const data = view();
    return {
      tile: data.getInt32(at + 0, true),
      spawnDistance: data.getFloat32(at + 4, true),
      target: data.getInt32(at + 8, true),
      way: data.getInt32(at + 12, true),
      randomChance: data.getFloat32(at + 16, true),
      term: data.getFloat32(at + 20, true),
      speed: data.getFloat32(at + 24, true),
      hopHeight: data.getFloat32(at + 28, true),
      stopBeside: data.getInt32(at + 32, true) !== 0,
      user: data.getInt32(at + 36, true),
      profile: data.getInt32(at + 40, true),
      team: data.getInt32(at + 44, true),
      standsFirm: data.getInt32(at + 48, true) !== 0,
      slowedByCost: data.getInt32(at + 52, true) !== 0,
      targetId: data.getInt32(at + 56, true),
      targetTeam: data.getInt32(at + 60, true),
    };
  },
};

/**
 * Returns a whole `ChaserDef`: `fields`, and the defaults of the rest.
 * @param {Given<ChaserDef>} [fields]
 * @returns {ChaserDef}
 */
export function makeChaserDef(fields = {}) {
  return codecs.complete(CHASER_DEF, fields);
}

/**
 * Something that happened during a step.
 * @typedef {object} ChaseEvent
 * @property {ChaseKind} kind A `ChaseKind` value.
 * @property {number} id Which chaser.
 * @property {number} user The caller's number on it.
 * @property {number} target Its `target` number.
 * @property {number} time Seconds after the start of the step.
 * @property {number} targetId The member caught, or that it is after; `NO_ID` for a number.
 * @property {number} tile The chaser's: the nearer end of its step.
 */

/** Many of `ChaseEvent`, for an `Into` call to fill each frame. It grows to fit. */
export class ChaseEventBuffer extends Rows {
  /**
   * A `ChaseKind` value.
   * @param {number} index
   * @returns {ChaseKind}
   */
  kind(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(8 * index + 0) | 0];
  }

  /**
   * Which chaser.
   * @param {number} index
   * @returns {number}
   */
  id(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(8 * index + 1) | 0];
  }

  /**
   * The caller's number on it.
   * @param {number} index
   * @returns {number}
   */
  user(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(8 * index + 2) | 0];
  }

  /**
   * Its `target` number.
   * @param {number} index
   * @returns {number}
   */
  target(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(8 * index + 3) | 0];
  }

  /**
   * Seconds after the start of the step.
   * @param {number} index
   * @returns {number}
   */
  time(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.double[(4 * index + 2) | 0];
  }

  /**
   * The member caught, or that it is after; `NO_ID` for a number.
   * @param {number} index
   * @returns {number}
   */
  targetId(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(8 * index + 6) | 0];
  }

  /**
   * The chaser's: the nearer end of its step.
   * @param {number} index
   * @returns {number}
   */
  tile(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(8 * index + 7) | 0];
  }
}

/** @type {import("./codecs.js").Codec<ChaseEvent>} */
const CHASE_EVENT = {
  size: 32,
  write: codecs.fields({
    kind: [0, codecs.INT32],
    id: [4, codecs.INT32],
    user: [8, codecs.INT32],
    target: [12, codecs.INT32],
    time: [16, codecs.DOUBLE],
    targetId: [24, codecs.INT32],
    tile: [28, codecs.INT32],
  }),
  read(at) {
    const data = view();
    return {
      kind: data.getInt32(at + 0, true),
      id: data.getInt32(at + 4, true),
      user: data.getInt32(at + 8, true),
      target: data.getInt32(at + 12, true),
      time: data.getFloat64(at + 16, true),
      targetId: data.getInt32(at + 24, true),
      tile: data.getInt32(at + 28, true),
    };
  },
  fillAll(at, count, all) {
    const data = view();
    for (let index = 0; index < count; index++, at += 32) {
      const into = all[index];
      if (into === undefined) {
        all[index] = this.read(at);
        continue;
      }
      into.kind = data.getInt32(at + 0, true);
      into.id = data.getInt32(at + 4, true);
      into.user = data.getInt32(at + 8, true);
      into.target = data.getInt32(at + 12, true);
      into.time = data.getFloat64(at + 16, true);
      into.targetId = data.getInt32(at + 24, true);
      into.tile = data.getInt32(at + 28, true);
    }
  },
  Rows: ChaseEventBuffer,
};

/**
 * A hero or a monster. Only its chances may be negative.
 * @typedef {object} Fighter
 * @property {number} hp From 0, which is dead, to `maxHp`. Default 100.
 * @property {number} maxHp Above 0. Default 100.
 * @property {number} attack The size of its blow, in HP. Default 20.
 * @property {number} defence Percent of a blow turned away, or HP if it is flat. Default 0.
 * @property {number} doubleChance Percent of its blows that are double attacks. Default 0.
 * @property {boolean} isBoss true for a boss: only a boss can be parried. Default false.
 * @property {number} level From 0. Default 1.
 * @property {number} exp Earned toward its next level. Default 0.
 * @property {number} reward The EXP that killing it gives. Default 0.
 * @property {number} missChance Percent of its blows that miss: 100 less its accuracy. The
 *   target's `evadeChance` is added to this, so below 0 it makes up for that. Default 0.
 * @property {number} evadeChance Percent, added to the chance that a blow misses it. Default
 *   0.
 */

/** @type {import("./codecs.js").Codec<Fighter>} */
const FIGHTER = {
  size: 80,
  write: codecs.fields({
    hp: [0, codecs.DOUBLE],
    maxHp: [8, codecs.DOUBLE],
    attack: [16, codecs.DOUBLE],
    defence: [24, codecs.DOUBLE],
    doubleChance: [32, codecs.DOUBLE],
    isBoss: [40, codecs.FLAG],
    level: [44, codecs.INT32],
    exp: [48, codecs.DOUBLE],
    reward: [56, codecs.DOUBLE],
    missChance: [64, codecs.DOUBLE],
    evadeChance: [72, codecs.DOUBLE],
  }),
  init: (at) => c.gp_fighter_init(at),
  read(at) {
    const data = view();
    return {
      hp: data.getFloat64(at + 0, true),
      maxHp: data.getFloat64(at + 8, true),
      attack: data.getFloat64(at + 16, true),
      defence: data.getFloat64(at + 24, true),
      doubleChance: data.getFloat64(at + 32, true),
      isBoss: data.getInt32(at + 40, true) !== 0,
      level: data.getInt32(at + 44, true),
      exp: data.getFloat64(at + 48, true),
      reward: data.getFloat64(at + 56, true),
      missChance: data.getFloat64(at + 64, true),
      evadeChance: data.getFloat64(at + 72, true),
    };
  },
};

/**
 * Returns a whole `Fighter`: `fields`, and the defaults of the rest.
 * @param {Given<Fighter>} [fields]
 * @returns {Fighter}
 */
export function makeFighter(fields = {}) {
  return codecs.complete(FIGHTER, fields);
}

/**
 * What a figure gains at each level: a whole number, drawn evenly.
 * @typedef {object} Gain
 * @property {number} least From 0.
 * @property {number} most From `least`.
 */

/** @type {import("./codecs.js").Codec<Gain>} */
const GAIN = {
  size: 8,
  write: codecs.fields({
    least: [0, codecs.INT32],
    most: [4, codecs.INT32],
  }),
  read(at) {
    const data = view();
    return {
      least: data.getInt32(at + 0, true),
      most: data.getInt32(at + 4, true),
    };
  },
};

/**
 * The rules of a game. A factor multiplies: 1 changes nothing.
 * @typedef {object} CombatRules
 * @property {number} dodgeChance Percent. After a failed dodge the monster strikes. Default
 *   65.
 * @property {number} dodgeHeal Factor, from 1, on the HP of a hero who dodges. Default 1.2.
 * @property {number} parryZones A parry guesses one of these; 0 forbids parrying. Default 9.
 * @property {number} parryCounter Factor on the hero's blow after a right guess. Default 2.
 * @property {number} parryPenalty Factor on the boss's blow after a wrong one. Default 1.1.
 * @property {number} doubleFactor Factor on a blow that is a double attack. Default 2.
 * @property {number} spread A blow varies by up to this percent, 0 to 100, each way. Default
 *   0.
 * @property {number} spreadSteps In so many evenly spaced, evenly likely sizes, from 2.
 *   Default 5.
 * @property {Defence} defenceKind A `Defence` value. Default `Defence.Percent`.
 * @property {number} defenceCap The most percent, up to 100, that defence turns away. Default
 *   90.
 * @property {number} damageFloor HP of a blow that flat defence cannot stop. Default 1.
 * @property {number} expBase EXP from level 1 to 2, above 0. Default 100. From level L, the
 *   next costs `exp_base * exp_factor^(L - 1) + exp_step * (L - 1)`.
 * @property {number} expFactor From 1. Default 1.
 * @property {number} expStep EXP. Default 0.
 * @property {number} levelCap EXP buys no level past this. Default `MAX_LEVEL`.
 * @property {number} hpGrowth Factor, from 1, on `maxHp` at each level. Default 1.2.
 * @property {Gain} hpGain Added after that. Default 0 to 0.
 * @property {Gain} attackGain Default 0 to 9.
 * @property {Gain} defenceGain Default 0 to 9.
 * @property {Gain} doubleGain To `doubleChance`. Default 0 to 9.
 * @property {number} scaleHp What `fighterScale` adds for each level. Default 10.
 * @property {number} scaleAttack Likewise. Default 5.
 */

/** @type {import("./codecs.js").Codec<CombatRules>} */
const COMBAT_RULES = {
  size: 168,
  write: codecs.fields({
    dodgeChance: [0, codecs.DOUBLE],
    dodgeHeal: [8, codecs.DOUBLE],
    parryZones: [16, codecs.INT32],
    parryCounter: [24, codecs.DOUBLE],
    parryPenalty: [32, codecs.DOUBLE],
    doubleFactor: [40, codecs.DOUBLE],
    spread: [48, codecs.DOUBLE],
    spreadSteps: [56, codecs.INT32],
    defenceKind: [60, codecs.INT32],
    defenceCap: [64, codecs.DOUBLE],
    damageFloor: [72, codecs.DOUBLE],
    expBase: [80, codecs.DOUBLE],
    expFactor: [88, codecs.DOUBLE],
    expStep: [96, codecs.DOUBLE],
    levelCap: [104, codecs.INT32],
    hpGrowth: [112, codecs.DOUBLE],
    hpGain: [120, GAIN],
    attackGain: [128, GAIN],
    defenceGain: [136, GAIN],
    doubleGain: [144, GAIN],
    scaleHp: [152, codecs.DOUBLE],
    scaleAttack: [160, codecs.DOUBLE],
  }),
  init: (at) => c.gp_combat_rules_init(at),
  read(at) {
    const data = view();
    return {
      dodgeChance: data.getFloat64(at + 0, true),
      dodgeHeal: data.getFloat64(at + 8, true),
      parryZones: data.getInt32(at + 16, true),
      parryCounter: data.getFloat64(at + 24, true),
      parryPenalty: data.getFloat64(at + 32, true),
      doubleFactor: data.getFloat64(at + 40, true),
      spread: data.getFloat64(at + 48, true),
      spreadSteps: data.getInt32(at + 56, true),
      defenceKind: data.getInt32(at + 60, true),
      defenceCap: data.getFloat64(at + 64, true),
      damageFloor: data.getFloat64(at + 72, true),
      expBase: data.getFloat64(at + 80, true),
      expFactor: data.getFloat64(at + 88, true),
      expStep: data.getFloat64(at + 96, true),
      levelCap: data.getInt32(at + 104, true),
      hpGrowth: data.getFloat64(at + 112, true),
      hpGain: GAIN.read(at + 120),
      attackGain: GAIN.read(at + 128),
      defenceGain: GAIN.read(at + 136),
      doubleGain: GAIN.read(at + 144),
      scaleHp: data.getFloat64(at + 152, true),
      scaleAttack: data.getFloat64(at + 160, true),
    };
  },
};

/**
 * Returns a whole `CombatRules`: `fields`, and the defaults of the rest.
 * @param {Given<CombatRules>} [fields]
 * @returns {CombatRules}
 */
export function makeCombatRules(fields = {}) {
  return codecs.complete(COMBAT_RULES, fields);
}

/**
 * What a blow did. To the dead it does nothing, so a fighter is killed and rewarded once.
 * @typedef {object} Blow
 * @property {number} damage HP lost: never more than the fighter had.
 * @property {number} reward The fighter's `reward` if this blow killed it, or else 0.
 * @property {boolean} isFatal true if this blow killed it.
 * @property {boolean} isDouble true for a double attack.
 * @property {boolean} isMiss true if it missed, or was evaded.
 */

/** @type {import("./codecs.js").Codec<Blow>} */
const BLOW = {
  size: 32,
  write: codecs.fields({
    damage: [0, codecs.DOUBLE],
    reward: [8, codecs.DOUBLE],
    isFatal: [16, codecs.FLAG],
    isDouble: [20, codecs.FLAG],
    isMiss: [24, codecs.FLAG],
  }),
  read(at) {
    const data = view();
    return {
      damage: data.getFloat64(at + 0, true),
      reward: data.getFloat64(at + 8, true),
      isFatal: data.getInt32(at + 16, true) !== 0,
      isDouble: data.getInt32(at + 20, true) !== 0,
      isMiss: data.getInt32(at + 24, true) !== 0,
    };
  },
};

/**
 * What one attack would do. Damage is the HP that would be lost, if the blow lands.
 * @typedef {object} Forecast
 * @property {number} hitChance Percent. If it is 0, so is all the rest.
 * @property {number} killChance Percent of all such attacks, misses included.
 * @property {number} leastDamage HP.
 * @property {number} meanDamage HP. Times `hitChance` / 100, it is the mean with misses
 *   included.
 * @property {number} mostDamage HP.
 */

/** @type {import("./codecs.js").Codec<Forecast>} */
const FORECAST = {
  size: 40,
  write: codecs.fields({
    hitChance: [0, codecs.DOUBLE],
    killChance: [8, codecs.DOUBLE],
    leastDamage: [16, codecs.DOUBLE],
    meanDamage: [24, codecs.DOUBLE],
    mostDamage: [32, codecs.DOUBLE],
  }),
  read(at) {
    const data = view();
    return {
      hitChance: data.getFloat64(at + 0, true),
      killChance: data.getFloat64(at + 8, true),
      leastDamage: data.getFloat64(at + 16, true),
      meanDamage: data.getFloat64(at + 24, true),
      mostDamage: data.getFloat64(at + 32, true),
    };
  },
};

/**
 * All that a game shows of a duel or a campaign.
 * @typedef {object} CombatView
 * @property {Fighter} hero As it is now.
 * @property {Fighter} monster As it is now.
 * @property {Combat} state A `Combat` value.
 * @property {number} stage From 0. In a duel, 0.
 * @property {number} turns Taken in this fight.
 */

/** @type {import("./codecs.js").Codec<CombatView>} */
const COMBAT_VIEW = {
  size: 176,
  write: codecs.fields({
    hero: [0, FIGHTER],
    monster: [80, FIGHTER],
    state: [160, codecs.INT32],
    stage: [164, codecs.INT32],
    turns: [168, codecs.INT32],
  }),
  read(at) {
    const data = view();
    return {
      hero: FIGHTER.read(at + 0),
      monster: FIGHTER.read(at + 80),
      state: data.getInt32(at + 160, true),
      stage: data.getInt32(at + 164, true),
      turns: data.getInt32(at + 168, true),
    };
  },
};

/**
 * One thing that happened in a turn, in numbers: the game writes the words.
 * @typedef {object} FightEvent
 * @property {Fight} kind A `Fight` value.
 * @property {Side} side Whom it happened to: a `Side` value.
 * @property {number} zone Where the boss struck at a parry, or else -1.
 * @property {number} amount As the kind says, or else 0.
 * @property {number} hp That side's HP afterwards.
 */

/** Many of `FightEvent`, for an `Into` call to fill each frame. It grows to fit. */
export class FightEventBuffer extends Rows {
  /**
   * A `Fight` value.
   * @param {number} index
   * @returns {Fight}
   */
  kind(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(8 * index + 0) | 0];
  }

  /**
   * Whom it happened to: a `Side` value.
   * @param {number} index
   * @returns {Side}
   */
  side(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(8 * index + 1) | 0];
  }

  /**
   * Where the boss struck at a parry, or else -1.
   * @param {number} index
   * @returns {number}
   */
  zone(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(8 * index + 2) | 0];
  }

  /**
   * As the kind says, or else 0.
   * @param {number} index
   * @returns {number}
   */
  amount(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.double[(4 * index + 2) | 0];
  }

  /**
   * That side's HP afterwards.
   * @param {number} index
   * @returns {number}
   */
  hp(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.double[(4 * index + 3) | 0];
  }
}

/** @type {import("./codecs.js").Codec<FightEvent>} */
const FIGHT_EVENT = {
  size: 32,
  write: codecs.fields({
    kind: [0, codecs.INT32],
    side: [4, codecs.INT32],
    zone: [8, codecs.INT32],
    amount: [16, codecs.DOUBLE],
    hp: [24, codecs.DOUBLE],
  }),
  read(at) {
    const data = view();
    return {
      kind: data.getInt32(at + 0, true),
      side: data.getInt32(at + 4, true),
      zone: data.getInt32(at + 8, true),
      amount: data.getFloat64(at + 16, true),
      hp: data.getFloat64(at + 24, true),
    };
  },
  fillAll(at, count, all) {
    const data = view();
    for (let index = 0; index < count; index++, at += 32) {
      const into = all[index];
      if (into === undefined) {
        all[index] = this.read(at);
        continue;
      }
      into.kind = data.getInt32(at + 0, true);
      into.side = data.getInt32(at + 4, true);
      into.zone = data.getInt32(at + 8, true);
      into.amount = data.getFloat64(at + 16, true);
      into.hp = data.getFloat64(at + 24, true);
    }
  },
  Rows: FightEventBuffer,
};

/**
 * How to make a `Duel`.
 * @typedef {object} DuelDef
 * @property {CombatRules} rules Default as `CombatRules`.
 * @property {Fighter} hero Default 100 HP, 20 attack, 15 defence, 20% doubles.
 * @property {Fighter} monster Default 50 HP, 15 attack, a reward of 40.
 */

/** @type {import("./codecs.js").Codec<DuelDef>} */
const DUEL_DEF = {
  size: 336,
  write: codecs.fields({
    rules: [0, COMBAT_RULES],
    hero: [168, FIGHTER],
    monster: [248, FIGHTER],
  }),
  init: (at) => c.gp_duel_def_init(at),
  read(at) {
    return {
      rules: COMBAT_RULES.read(at + 0),
      hero: FIGHTER.read(at + 168),
      monster: FIGHTER.read(at + 248),
    };
  },
};

/**
 * Returns a whole `DuelDef`: `fields`, and the defaults of the rest.
 * @param {Given<DuelDef>} [fields]
 * @returns {DuelDef}
 */
export function makeDuelDef(fields = {}) {
  return codecs.complete(DUEL_DEF, fields);
}

/**
 * How to make a `Campaign`.
 * @typedef {object} CampaignDef
 * @property {CombatRules} rules Default as `CombatRules`.
 * @property {Fighter} hero Default as in `DuelDef`.
 * @property {Fighter[]} stages A living monster each. Default Rogue and Soul's nine.
 */

/** @type {import("./codecs.js").Codec<CampaignDef>} */
const CAMPAIGN_DEF = {
  size: 264,
  write: codecs.fields({
    rules: [0, COMBAT_RULES],
    hero: [168, FIGHTER],
    stages: [248, codecs.list(FIGHTER, 4)],
  }),
  init: (at) => c.gp_campaign_def_init(at),
  read(at) {
    const data = view();
    return {
      rules: COMBAT_RULES.read(at + 0),
      hero: FIGHTER.read(at + 168),
      stages: codecs.readList(
        FIGHTER, data.getInt32(at + 248, true), data.getInt32(at + 252, true)
      ),
    };
  },
};

/**
 * Returns a whole `CampaignDef`: `fields`, and the defaults of the rest.
 * @param {Given<CampaignDef>} [fields]
 * @returns {CampaignDef}
 */
export function makeCampaignDef(fields = {}) {
  return codecs.complete(CAMPAIGN_DEF, fields);
}

/**
 * How a field is computed.
 * @typedef {object} FieldOptions
 * @property {FieldKind} kind A `FieldKind` value. Default `FieldKind.Toward`.
 * @property {number} maxDistance Farther tiles are left out, and take no work. Default
 *   infinity.
 * @property {Int32Array} avoid Occupied tiles, which may be left but not entered. Empty by
 *   default.
 * @property {Int32Array} stops Tiles that end a move, such as zones of control. They may be
 *   entered, and left only by a move that starts there. Empty by default.
 * @property {Float64Array} goalValues The distance that each goal starts at, from -1e9 to 1e9:
 *   a lower one draws from farther off. Empty by default, for 0.
 */

/** @type {import("./codecs.js").Codec<FieldOptions>} */
const FIELD_OPTIONS = {
  size: 48,
  write: codecs.fields({
    kind: [0, codecs.INT32],
    maxDistance: [8, codecs.DOUBLE],
    avoid: [16, codecs.list(codecs.INT32, 4)],
    stops: [24, codecs.list(codecs.INT32, 4)],
    goalValues: [32, codecs.list(codecs.DOUBLE, 4)],
  }),
  init: (at) => c.gp_field_options_init(at),
  read(at) {
    const data = view();
    return {
      kind: data.getInt32(at + 0, true),
      maxDistance: data.getFloat64(at + 8, true),
      avoid: codecs.readList(
        codecs.INT32, data.getInt32(at + 16, true), data.getInt32(at + 20, true)
      ),
      stops: codecs.readList(
        codecs.INT32, data.getInt32(at + 24, true), data.getInt32(at + 28, true)
      ),
      goalValues: codecs.readList(
        codecs.DOUBLE, data.getInt32(at + 32, true), data.getInt32(at + 36, true)
      ),
    };
  },
};

/**
 * Returns a whole `FieldOptions`: `fields`, and the defaults of the rest.
 * @param {Given<FieldOptions>} [fields]
 * @returns {FieldOptions}
 */
export function makeFieldOptions(fields = {}) {
  return codecs.complete(FIELD_OPTIONS, fields);
}

/**
 * How to make a guard. The fields from `targetId` on need a graph.
 * @typedef {object} GuardDef
 * @property {Vec3} home Where it starts and returns to. On a graph it is that tile, and for a
 *   large unit its north-west one. Default 0, 0, 0.
 * @property {Vec2} facing East and south, of any length but 0: its look at home. Default 1, 0.
 * @property {number} user Any number of the caller's. Default 0.
 * @property {number} speed On a graph: world units per second. Default `AUTO`: 1 tile.
 * @property {number} chaseSpeed The same, while it chases; and if `speed` is 0, while it
 *   returns. Default `AUTO`: 2 tiles, but at least `speed`.
 * @property {Pattern} pattern A `Pattern` value. Default `Pattern.Sampled`.
 * @property {number} scale Multiplies the pattern's offsets. Default `AUTO`: 1 tile, or 1 if
 *   `offsets` are given.
 * @property {Vec2[]} offsets To sample from. Empty by default, for (0, 0), the four of (+-2,
 *   +-2) and the two of (+-3, 0).
 * @property {number} sampleSize How many to draw, or all if there are fewer. Default 3.
 * @property {Vec3[]} waypoints Places in the world, in place of a pattern. Empty by default.
 * @property {boolean} reverses true walks the waypoints back and forth, not round. Default
 *   false.
 * @property {number} wait Seconds at each waypoint. Default 0.
 * @property {number} noticeRange It notices a target in line of sight within this. Default
 *   `AUTO`: 5 tiles, but at least `attackRange` and at most `giveUpRange`.
 * @property {number} coneCosine Of the angle from where it faces to the edge of its vision
 *   cone: -1 to 1. Once it chases, it looks all round. Default -1, for no cone.
 * @property {number} giveUpRange It loses sight of its target past this. At least
 *   `noticeRange`. Default `AUTO`: 1.4 times that, but at least 7 tiles.
 * @property {number} attackRange It strikes a target in sight within this. Under 2 tiles it is
 *   melee, which no obstacle or thin wall lets through; from 2 it shoots across them. Until
 *   its cool-down ends it lets the target edge a quarter farther off. Where members take up
 *   tiles it is 0, or at least 1 tile. Default `AUTO`: 1.5 tiles.
 * @property {number} leashRadius It chases no farther than this from home, and starts no chase
 *   that it could not finish within it. Default infinity.
 * @property {number} memory Seconds that it goes on after a target that it has lost. They do
 *   not count while its own path has taken it out of sight of the place. Default 2.
 * @property {number} cooldown Seconds from one strike to the next, from 0.001. Default 1.
 * @property {number} targetId A member of its crowd to watch for, besides the numbered
 *   targets. Default `NO_ID`.
 * @property {number} targetTeam A team to watch for, likewise. Default -1, for none.
 * @property {number} hopHeight As in `WalkerDef`. Default 0.
 * @property {number} profile As in `WalkerDef`. Default 0.
 * @property {number} team As in `WalkerDef`; give a friend the player's. Default 2.
 * @property {boolean} standsFirm As in `WalkerDef`. Default false.
 * @property {boolean} slowedByCost As in `WalkerDef`. Default false.
 */

/** @type {import("./codecs.js").Codec<GuardDef>} */
const GUARD_DEF = {
  size: 144,
  write: codecs.fields({
    home: [0, VEC3],
    facing: [12, VEC2],
    user: [20, codecs.INT32],
    speed: [24, codecs.FLOAT],
    chaseSpeed: [28, codecs.FLOAT],
    pattern: [32, codecs.INT32],
    scale: [36, codecs.FLOAT],
    offsets: [40, codecs.list(VEC2, 4)],
    sampleSize: [48, codecs.INT32],
    waypoints: [52, codecs.list(VEC3, 4)],
    reverses: [60, codecs.FLAG],
    wait: [64, codecs.DOUBLE],
    noticeRange: [72, codecs.FLOAT],
    coneCosine: [76, codecs.FLOAT],
    giveUpRange: [80, codecs.FLOAT],
    attackRange: [84, codecs.FLOAT],
    leashRadius: [88, codecs.FLOAT],
    memory: [96, codecs.DOUBLE],
    cooldown: [104, codecs.DOUBLE],
    targetId: [112, codecs.INT32],
    targetTeam: [116, codecs.INT32],
    hopHeight: [120, codecs.FLOAT],
    profile: [124, codecs.INT32],
    team: [128, codecs.INT32],
    standsFirm: [132, codecs.FLAG],
    slowedByCost: [136, codecs.FLAG],
  }),
  init: (at) => c.gp_guard_def_init(at),
  read(at) {
    const data = view();
    return {
      home: VEC3.read(at + 0),
      facing: VEC2.read(at + 12),
      user: data.getInt32(at + 20, true),
      speed: data.getFloat32(at + 24, true),
      chaseSpeed: data.getFloat32(at + 28, true),
      pattern: data.getInt32(at + 32, true),
      scale: data.getFloat32(at + 36, true),
      offsets: codecs.readList(VEC2, data.getInt32(at + 40, true), data.getInt32(at + 44, true)),
      sampleSize: data.getInt32(at + 48, true),
      waypoints: codecs.readList(VEC3, data.getInt32(at + 52, true), data.getInt32(at + 56, true)),
      reverses: data.getInt32(at + 60, true) !== 0,
      wait: data.getFloat64(at + 64, true),
      noticeRange: data.getFloat32(at + 72, true),
      coneCosine: data.getFloat32(at + 76, true),
      giveUpRange: data.getFloat32(at + 80, true),
      attackRange: data.getFloat32(at + 84, true),
      leashRadius: data.getFloat32(at + 88, true),
      memory: data.getFloat64(at + 96, true),
      cooldown: data.getFloat64(at + 104, true),
      targetId: data.getInt32(at + 112, true),
      targetTeam: data.getInt32(at + 116, true),
      hopHeight: data.getFloat32(at + 120, true),
      profile: data.getInt32(at + 124, true),
      team: data.getInt32(at + 128, true),
      standsFirm: data.getInt32(at + 132, true) !== 0,
      slowedByCost: data.getInt32(at + 136, true) !== 0,
    };
  },
};

/**
 * Returns a whole `GuardDef`: `fields`, and the defaults of the rest.
 * @param {Given<GuardDef>} [fields]
 * @returns {GuardDef}
 */
export function makeGuardDef(fields = {}) {
  return codecs.complete(GUARD_DEF, fields);
}

/**
 * All that can be read of a guard.
 * @typedef {object} Guard
 * @property {number} id Which guard.
 * @property {number} user The caller's number.
 * @property {GuardState} state A `GuardState` value.
 * @property {number} target The number of the target that it is after, or -1.
 * @property {number} waypoint The index of its next waypoint, or -1 if it has none.
 * @property {Vec3} position In world units.
 * @property {Vec3} destination Its waypoint, its home, a noise, or where it last saw its
 *   target.
 * @property {Vec2} facing East and south, of length 1.
 * @property {number} targetId The member of its crowd that it is after, or `NO_ID`.
 */

/** Many of `Guard`, for an `Into` call to fill each frame. It grows to fit. */
export class GuardBuffer extends Rows {
  /**
   * Which guard.
   * @param {number} index
   * @returns {number}
   */
  id(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 0) | 0];
  }

  /**
   * The caller's number.
   * @param {number} index
   * @returns {number}
   */
  user(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 1) | 0];
  }

  /**
   * A `GuardState` value.
   * @param {number} index
   * @returns {GuardState}
   */
  state(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 2) | 0];
  }

  /**
   * The number of the target that it is after, or -1.
   * @param {number} index
   * @returns {number}
   */
  target(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 3) | 0];
  }

  /**
   * The index of its next waypoint, or -1 if it has none.
   * @param {number} index
   * @returns {number}
   */
  waypoint(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 4) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  positionX(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 5) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  positionY(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 6) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  positionZ(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 7) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  destinationX(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 8) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  destinationY(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 9) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  destinationZ(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 10) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  facingX(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 11) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  facingY(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 12) | 0];
  }

  /**
   * The member of its crowd that it is after, or `NO_ID`.
   * @param {number} index
   * @returns {number}
   */
  targetId(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 13) | 0];
  }
}

/** @type {import("./codecs.js").Codec<Guard>} */
const GUARD = {
  size: 56,
  write: codecs.fields({
    id: [0, codecs.INT32],
    user: [4, codecs.INT32],
    state: [8, codecs.INT32],
    target: [12, codecs.INT32],
    waypoint: [16, codecs.INT32],
    position: [20, VEC3],
    destination: [32, VEC3],
    facing: [44, VEC2],
    targetId: [52, codecs.INT32],
  }),
  read(at) {
    const data = view();
    return {
      id: data.getInt32(at + 0, true),
      user: data.getInt32(at + 4, true),
      state: data.getInt32(at + 8, true),
      target: data.getInt32(at + 12, true),
      waypoint: data.getInt32(at + 16, true),
      position: VEC3.read(at + 20),
      destination: VEC3.read(at + 32),
      facing: VEC2.read(at + 44),
      targetId: data.getInt32(at + 52, true),
    };
  },
  fillAll(at, count, all) {
    const data = view();
    for (let index = 0; index < count; index++, at += 56) {
      const into = all[index];
      if (into === undefined) {
        all[index] = this.read(at);
        continue;
      }
      into.id = data.getInt32(at + 0, true);
      into.user = data.getInt32(at + 4, true);
      into.state = data.getInt32(at + 8, true);
      into.target = data.getInt32(at + 12, true);
      into.waypoint = data.getInt32(at + 16, true);
      into.position.x = data.getFloat32(at + 20, true);
      into.position.y = data.getFloat32(at + 24, true);
      into.position.z = data.getFloat32(at + 28, true);
      into.destination.x = data.getFloat32(at + 32, true);
      into.destination.y = data.getFloat32(at + 36, true);
      into.destination.z = data.getFloat32(at + 40, true);
      into.facing.x = data.getFloat32(at + 44, true);
      into.facing.y = data.getFloat32(at + 48, true);
      into.targetId = data.getInt32(at + 52, true);
    }
  },
  Rows: GuardBuffer,
};

/**
 * The hero's chance to win, from 0 to 1, lies between these two, to rounding.
 * @typedef {object} Odds
 * @property {number} low It is at least this.
 * @property {number} high It is at most this.
 */

/** @type {import("./codecs.js").Codec<Odds>} */
const ODDS = {
  size: 16,
  write: codecs.fields({
    low: [0, codecs.DOUBLE],
    high: [8, codecs.DOUBLE],
  }),
  read(at) {
    const data = view();
    return {
      low: data.getFloat64(at + 0, true),
      high: data.getFloat64(at + 8, true),
    };
  },
};

/**
 * How hard to work at the odds.
 * @typedef {object} OddsOptions
 * @property {number} tolerance How far apart the odds of best play may be: above 0, up to 1.
 *   Default 0.002. Those of a fixed policy are always worked out to within 1e-6.
 * @property {number | bigint} budget The most steps of work, each a multiplication and an
 *   addition or so, from 0. The default, 8,000,000,000, is a few seconds. Whatever it is, a
 *   call holds under 200 MB.
 */

/** @type {import("./codecs.js").Codec<OddsOptions>} */
const ODDS_OPTIONS = {
  size: 24,
  write: codecs.fields({
    tolerance: [0, codecs.DOUBLE],
    budget: [8, codecs.INT64],
  }),
  init: (at) => c.gp_odds_options_init(at),
  read(at) {
    const data = view();
    return {
      tolerance: data.getFloat64(at + 0, true),
      budget: codecs.INT64.read(at + 8),
    };
  },
};

/**
 * Returns a whole `OddsOptions`: `fields`, and the defaults of the rest.
 * @param {Given<OddsOptions>} [fields]
 * @returns {OddsOptions}
 */
export function makeOddsOptions(fields = {}) {
  return codecs.complete(ODDS_OPTIONS, fields);
}

/**
 * What to do now.
 * @typedef {object} Advice
 * @property {Action} action A `Action` value: attack, unless another is better.
 * @property {Odds} odds Of best play. Taking the action, and playing best, gives `low` or
 *   more.
 */

/** @type {import("./codecs.js").Codec<Advice>} */
const ADVICE = {
  size: 24,
  write: codecs.fields({
    action: [0, codecs.INT32],
    odds: [8, ODDS],
  }),
  read(at) {
    const data = view();
    return {
      action: data.getInt32(at + 0, true),
      odds: ODDS.read(at + 8),
    };
  },
};

/**
 * What to simulate.
 * @typedef {object} SimulationDef
 * @property {number} runs Duels or whole campaigns, from 0 to `MAX_RUNS`. Default 10,000.
 * @property {Play} play A `Play` value. Default `Play.Attack`.
 * @property {number} turnLimit A duel this long is left unfinished, with its run. Default
 *   10,000.
 * @property {number} stayBelow In a campaign the hero stays to train while its chance, from 0
 *   to 1, in the next stage is below this, and below its chance in this one. Default 0: it
 *   never stays.
 * @property {number} stayLimit The most stays at each stage. Default 100.
 * @property {OddsOptions} options For each duel that is solved. Default as its `_init`.
 */

/** @type {import("./codecs.js").Codec<SimulationDef>} */
const SIMULATION_DEF = {
  size: 56,
  write: codecs.fields({
    runs: [0, codecs.INT32],
    play: [4, codecs.INT32],
    turnLimit: [8, codecs.INT32],
    stayBelow: [16, codecs.DOUBLE],
    stayLimit: [24, codecs.INT32],
    options: [32, ODDS_OPTIONS],
  }),
  init: (at) => c.gp_simulation_def_init(at),
  read(at) {
    const data = view();
    return {
      runs: data.getInt32(at + 0, true),
      play: data.getInt32(at + 4, true),
      turnLimit: data.getInt32(at + 8, true),
      stayBelow: data.getFloat64(at + 16, true),
      stayLimit: data.getInt32(at + 24, true),
      options: ODDS_OPTIONS.read(at + 32),
    };
  },
};

/**
 * Returns a whole `SimulationDef`: `fields`, and the defaults of the rest.
 * @param {Given<SimulationDef>} [fields]
 * @returns {SimulationDef}
 */
export function makeSimulationDef(fields = {}) {
  return codecs.complete(SIMULATION_DEF, fields);
}

/**
 * How some runs went. A mean of nothing is 0.
 * @typedef {object} Tally
 * @property {number} wins Runs that were won.
 * @property {number} losses Runs in which the hero died.
 * @property {number} unfinished Runs that met the turn limit.
 * @property {number} turns Mean over all of them.
 * @property {number} hpLeft Mean over the wins, at the last blow: before any level that it
 *   buys.
 * @property {number} level Mean over the wins, likewise.
 */

/** @type {import("./codecs.js").Codec<Tally>} */
const TALLY = {
  size: 40,
  write: codecs.fields({
    wins: [0, codecs.INT32],
    losses: [4, codecs.INT32],
    unfinished: [8, codecs.INT32],
    turns: [16, codecs.DOUBLE],
    hpLeft: [24, codecs.DOUBLE],
    level: [32, codecs.DOUBLE],
  }),
  read(at) {
    const data = view();
    return {
      wins: data.getInt32(at + 0, true),
      losses: data.getInt32(at + 4, true),
      unfinished: data.getInt32(at + 8, true),
      turns: data.getFloat64(at + 16, true),
      hpLeft: data.getFloat64(at + 24, true),
      level: data.getFloat64(at + 32, true),
    };
  },
};

/**
 * The tiles from a start to a goal. After an ordinary "no" it is empty.
 * @typedef {object} Path
 * @property {Int32Array} tiles Start and goal included.
 * @property {number} cost The sum of each step's length times the cost of the tile entered.
 */

/** @type {import("./codecs.js").Codec<Path>} */
const PATH = {
  size: 16,
  write: codecs.fields({
    tiles: [0, codecs.list(codecs.INT32, 4)],
    cost: [8, codecs.DOUBLE],
  }),
  read(at) {
    const data = view();
    return {
      tiles: codecs.readList(
        codecs.INT32, data.getInt32(at + 0, true), data.getInt32(at + 4, true)
      ),
      cost: data.getFloat64(at + 8, true),
    };
  },
};

/**
 * What a random route should be like.
 * @typedef {object} RouteDef
 * @property {number} start The first tile. Default `NO_TILE`: it must be set.
 * @property {number} goal The last tile. Default `NO_TILE`: it must be set.
 * @property {number} minLength In tiles, both ends counted. Default 0, for no limit.
 * @property {number} maxLength In tiles, both ends counted. Default 2147483647, for no limit.
 * @property {number} stride Tiles to a step. Default 1. With 2, on squares only, the route
 *   never touches itself, has room for a tower in every bend, and takes no extra link. To
 *   cross a seam it needs an even number of tiles that way.
 * @property {number} straightness From 0, which winds most, to 1, which runs straightest.
 *   Default 0.5.
 * @property {number} boxFirst A corner of a box to stay in: of columns and rows, or among
 *   linked blocks of the ground. Default `NO_TILE`, for no box.
 * @property {number} boxLast The opposite corner. Both are inside. Default `NO_TILE`.
 * @property {number} budget About the most visits to tiles. Default `ROUTE_BUDGET_AUTO`.
 */

/** @type {import("./codecs.js").Codec<RouteDef>} */
const ROUTE_DEF = {
  size: 40,
  write: codecs.fields({
    start: [0, codecs.INT32],
    goal: [4, codecs.INT32],
    minLength: [8, codecs.INT32],
    maxLength: [12, codecs.INT32],
    stride: [16, codecs.INT32],
    straightness: [20, codecs.FLOAT],
    boxFirst: [24, codecs.INT32],
    boxLast: [28, codecs.INT32],
    budget: [32, codecs.INT32],
  }),
  init: (at) => c.gp_route_def_init(at),
  read(at) {
    const data = view();
    return {
      start: data.getInt32(at + 0, true),
      goal: data.getInt32(at + 4, true),
      minLength: data.getInt32(at + 8, true),
      maxLength: data.getInt32(at + 12, true),
      stride: data.getInt32(at + 16, true),
      straightness: data.getFloat32(at + 20, true),
      boxFirst: data.getInt32(at + 24, true),
      boxLast: data.getInt32(at + 28, true),
      budget: data.getInt32(at + 32, true),
    };
  },
};

/**
 * Returns a whole `RouteDef`: `fields`, and the defaults of the rest.
 * @param {Given<RouteDef>} [fields]
 * @returns {RouteDef}
 */
export function makeRouteDef(fields = {}) {
  return codecs.complete(ROUTE_DEF, fields);
}

/**
 * What a search may do.
 * @typedef {object} PathOptions
 * @property {Int32Array} avoid Occupied tiles, which may be left but not entered. Empty by
 *   default.
 * @property {boolean} stopBeside true ends a step short of the goal, which may be blocked.
 *   Default false.
 * @property {boolean} takeNearest true settles for the nearest tile that can be reached.
 *   Default false.
 * @property {number} budget The most tiles to expand, from 0. Default 2147483647.
 * @property {number} maxCost The costliest path to accept, from 0. Default infinity.
 * @property {boolean} approximate true accepts a slightly costlier path, for a much quicker
 *   search over terrain. It finds one whenever there is one. Default false.
 * @property {boolean} fewestTurns true takes, of the cheapest paths, one with the fewest
 *   turns. It overrides `approximate`. Default false.
 * @property {Int32Array} stops Tiles that end a move, such as zones of control: they may be
 *   entered, and left only if they are the start. Empty by default.
 * @property {number} maxAdvance Cuts the path that is found to its first steps that cost no
 *   more than this, such as a turn's movement points. From 0. Default infinity.
 */

/** @type {import("./codecs.js").Codec<PathOptions>} */
const PATH_OPTIONS = {
  size: 64,
  write: codecs.fields({
    avoid: [0, codecs.list(codecs.INT32, 4)],
    stopBeside: [8, codecs.FLAG],
    takeNearest: [12, codecs.FLAG],
    budget: [16, codecs.INT32],
    maxCost: [24, codecs.DOUBLE],
    approximate: [32, codecs.FLAG],
    fewestTurns: [36, codecs.FLAG],
    stops: [40, codecs.list(codecs.INT32, 4)],
    maxAdvance: [56, codecs.DOUBLE],
  }),
  init: (at) => c.gp_path_options_init(at),
  read(at) {
    const data = view();
    return {
      avoid: codecs.readList(
        codecs.INT32, data.getInt32(at + 0, true), data.getInt32(at + 4, true)
      ),
      stopBeside: data.getInt32(at + 8, true) !== 0,
      takeNearest: data.getInt32(at + 12, true) !== 0,
      budget: data.getInt32(at + 16, true),
      maxCost: data.getFloat64(at + 24, true),
      approximate: data.getInt32(at + 32, true) !== 0,
      fewestTurns: data.getInt32(at + 36, true) !== 0,
      stops: codecs.readList(
        codecs.INT32, data.getInt32(at + 40, true), data.getInt32(at + 44, true)
      ),
      maxAdvance: data.getFloat64(at + 56, true),
    };
  },
};

/**
 * Returns a whole `PathOptions`: `fields`, and the defaults of the rest.
 * @param {Given<PathOptions>} [fields]
 * @returns {PathOptions}
 */
export function makePathOptions(fields = {}) {
  return codecs.complete(PATH_OPTIONS, fields);
}

/**
 * How to make a `Patrol`.
 * @typedef {object} PatrolDef
 * @property {number} capacity The most guards: 1 to `MAX_CROWD`. Default 1024.
 * @property {Plane} plane With no graph: a `Plane` value. Default `Plane.Xz`.
 * @property {boolean} queue For a crowd of its own: as in `WalkersDef`. Default false.
 * @property {boolean} turnBased Likewise. Default false.
 * @property {boolean} reportSteps Likewise. Default false.
 */

/** @type {import("./codecs.js").Codec<PatrolDef>} */
const PATROL_DEF = {
  size: 24,
  write: codecs.fields({
    capacity: [0, codecs.INT32],
    plane: [4, codecs.INT32],
    queue: [12, codecs.FLAG],
    turnBased: [16, codecs.FLAG],
    reportSteps: [20, codecs.FLAG],
  }),
  init: (at) => c.gp_patrol_def_init(at),
  read(at) {
    const data = view();
    return {
      capacity: data.getInt32(at + 0, true),
      plane: data.getInt32(at + 4, true),
      queue: data.getInt32(at + 12, true) !== 0,
      turnBased: data.getInt32(at + 16, true) !== 0,
      reportSteps: data.getInt32(at + 20, true) !== 0,
    };
  },
};

/**
 * Returns a whole `PatrolDef`: `fields`, and the defaults of the rest.
 * @param {Given<PatrolDef>} [fields]
 * @returns {PatrolDef}
 */
export function makePatrolDef(fields = {}) {
  return codecs.complete(PATROL_DEF, fields);
}

/**
 * What the host knows of a guard.
 * @typedef {object} GuardReport
 * @property {number} id Which guard. Default `NO_ID`.
 * @property {Vec3} position In world units. Default 0, 0, 0.
 * @property {Vec2} facing East and south, of any length. The default, 0, 0, leaves it as it
 *   is.
 * @property {number} hidden Bit n is set if something hides target n from it. Default 0.
 * @property {Trip} trip A `Trip` value. Default `Trip.Underway`. After a chase fails, the
 *   guard ignores that target until it has moved by more than `attackRange`, or is within it.
 */

/** @type {import("./codecs.js").Codec<GuardReport>} */
const GUARD_REPORT = {
  size: 32,
  write: codecs.fields({
    id: [0, codecs.INT32],
    position: [4, VEC3],
    facing: [16, VEC2],
    hidden: [24, codecs.UINT32],
    trip: [28, codecs.INT32],
  }),
  init: (at) => c.gp_guard_report_init(at),
  read(at) {
    const data = view();
    return {
      id: data.getInt32(at + 0, true),
      position: VEC3.read(at + 4),
      facing: VEC2.read(at + 16),
      hidden: data.getUint32(at + 24, true),
      trip: data.getInt32(at + 28, true),
    };
  },
};

/**
 * Returns a whole `GuardReport`: `fields`, and the defaults of the rest.
 * @param {Given<GuardReport>} [fields]
 * @returns {GuardReport}
 */
export function makeGuardReport(fields = {}) {
  return codecs.complete(GUARD_REPORT, fields);
}

/**
 * Something that happened during a step.
 * @typedef {object} PatrolEvent
 * @property {PatrolKind} kind A `PatrolKind` value.
 * @property {number} id To whom.
 * @property {number} user The caller's number on that guard.
 * @property {GuardState} state A `GuardState` value: its state then.
 * @property {GuardState} previous A `GuardState` value: the state that it left, or else
 *   `state`.
 * @property {number} target The number of the target that it was after, or -1.
 * @property {number} waypoint The index of the waypoint that it was making for; otherwise -1.
 * @property {Vec3} destination As in `Guard`.
 * @property {number} time Seconds after the start of the step.
 * @property {number} targetId The member of its crowd that it was after, or `NO_ID`.
 * @property {number} targetUser The caller's number on that member, if it is still there; or
 *   0.
 */

/** Many of `PatrolEvent`, for an `Into` call to fill each frame. It grows to fit. */
export class PatrolEventBuffer extends Rows {
  /**
   * A `PatrolKind` value.
   * @param {number} index
   * @returns {PatrolKind}
   */
  kind(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 0) | 0];
  }

  /**
   * To whom.
   * @param {number} index
   * @returns {number}
   */
  id(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 1) | 0];
  }

  /**
   * The caller's number on that guard.
   * @param {number} index
   * @returns {number}
   */
  user(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 2) | 0];
  }

  /**
   * A `GuardState` value: its state then.
   * @param {number} index
   * @returns {GuardState}
   */
  state(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 3) | 0];
  }

  /**
   * A `GuardState` value: the state that it left, or else `state`.
   * @param {number} index
   * @returns {GuardState}
   */
  previous(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 4) | 0];
  }

  /**
   * The number of the target that it was after, or -1.
   * @param {number} index
   * @returns {number}
   */
  target(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 5) | 0];
  }

  /**
   * The index of the waypoint that it was making for; otherwise -1.
   * @param {number} index
   * @returns {number}
   */
  waypoint(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 6) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  destinationX(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 7) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  destinationY(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 8) | 0];
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  destinationZ(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.float[(14 * index + 9) | 0];
  }

  /**
   * Seconds after the start of the step.
   * @param {number} index
   * @returns {number}
   */
  time(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.double[(7 * index + 5) | 0];
  }

  /**
   * The member of its crowd that it was after, or `NO_ID`.
   * @param {number} index
   * @returns {number}
   */
  targetId(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 12) | 0];
  }

  /**
   * The caller's number on that member, if it is still there; or 0.
   * @param {number} index
   * @returns {number}
   */
  targetUser(index) {
    if (!(index < this.length) || index >>> 0 !== index) {
      this.refuse(index);
    }
    return this.int32[(14 * index + 13) | 0];
  }
}

/** @type {import("./codecs.js").Codec<PatrolEvent>} */
const PATROL_EVENT = {
  size: 56,
  write: codecs.fields({
    kind: [0, codecs.INT32],
    id: [4, codecs.INT32],
    user: [8, codecs.INT32],
    state: [12, codecs.INT32],
    previous: [16, codecs.INT32],
    target: [20, codecs.INT32],
    waypoint: [24, codecs.INT32],
    destination: [28, VEC3],
    time: [40, codecs.DOUBLE],
    targetId: [48, codecs.INT32],
    targetUser: [52, codecs.INT32],
  }),
  read(at) {
    const data = view();
    return {
      kind: data.getInt32(at + 0, true),
      id: data.getInt32(at + 4, true),
      user: data.getInt32(at + 8, true),
      state: data.getInt32(at + 12, true),
      previous: data.getInt32(at + 16, true),
      target: data.getInt32(at + 20, true),
      waypoint: data.getInt32(at + 24, true),
      destination: VEC3.read(at + 28),
      time: data.getFloat64(at + 40, true),
      targetId: data.getInt32(at + 48, true),
      targetUser: data.getInt32(at + 52, true),
    };
  },
  fillAll(at, count, all) {
    const data = view();
    for (let index = 0; index < count; index++, at += 56) {
      const into = all[index];
      if (into === undefined) {
        all[index] = this.read(at);
        continue;
      }
      into.kind = data.getInt32(at + 0, true);
      into.id = data.getInt32(at + 4, true);
      into.user = data.getInt32(at + 8, true);
      into.state = data.getInt32(at + 12, true);
      into.previous = data.getInt32(at + 16, true);
      into.target = data.getInt32(at + 20, true);
      into.waypoint = data.getInt32(at + 24, true);
      into.destination.x = data.getFloat32(at + 28, true);
      into.destination.y = data.getFloat32(at + 32, true);
      into.destination.z = data.getFloat32(at + 36, true);
      into.time = data.getFloat64(at + 40, true);
      into.targetId = data.getInt32(at + 48, true);
      into.targetUser = data.getInt32(at + 52, true);
    }
  },
  Rows: PatrolEventBuffer,
};

/**
 * How a kind of unit moves.
 * @typedef {object} ProfileDef
 * @property {Uint8Array} costs By terrain: multiplies the tile's own cost, up to `MAX_COST` in
 *   all; 0 bars the terrain. Kinds past the end count 1. Empty by default.
 * @property {number} size Tiles along each side, up to `MAX_UNIT_SIZE`; above 1 only on
 *   squares. A unit's tile is its north-west one, and it pays for the costliest under it.
 *   Default 1.
 * @property {boolean} flies true crosses cut links and solid tiles, and may stop on those: a
 *   flyer, a climber or a tower. Terrain still costs and bars. Default false.
 */

/** @type {import("./codecs.js").Codec<ProfileDef>} */
const PROFILE_DEF = {
  size: 16,
  write: codecs.fields({
    costs: [0, codecs.list(codecs.UINT8, 4)],
    size: [8, codecs.INT32],
    flies: [12, codecs.FLAG],
  }),
  init: (at) => c.gp_profile_def_init(at),
  read(at) {
    const data = view();
    return {
      costs: codecs.readList(
        codecs.UINT8, data.getInt32(at + 0, true), data.getInt32(at + 4, true)
      ),
      size: data.getInt32(at + 8, true),
      flies: data.getInt32(at + 12, true) !== 0,
    };
  },
};

/**
 * Returns a whole `ProfileDef`: `fields`, and the defaults of the rest.
 * @param {Given<ProfileDef>} [fields]
 * @returns {ProfileDef}
 */
export function makeProfileDef(fields = {}) {
  return codecs.complete(PROFILE_DEF, fields);
}

/**
 * How far, and which way, a viewer looks. A tile counts by its centre, and edges are included.
 * @typedef {object} SightOptions
 * @property {number} radius World units, 0 or more. Default infinity.
 * @property {Vec2} facing In world x and y (or z). The default, (0, 0), looks all round.
 * @property {number} coneCosine Of the angle from `facing` to the cone's edge: -1 to 1.
 *   Default 0.5.
 */

/** @type {import("./codecs.js").Codec<SightOptions>} */
const SIGHT_OPTIONS = {
  size: 20,
  write: codecs.fields({
    radius: [0, codecs.FLOAT],
    facing: [4, VEC2],
    coneCosine: [12, codecs.FLOAT],
  }),
  init: (at) => c.gp_sight_options_init(at),
  read(at) {
    const data = view();
    return {
      radius: data.getFloat32(at + 0, true),
      facing: VEC2.read(at + 4),
      coneCosine: data.getFloat32(at + 12, true),
    };
  },
};

/**
 * Returns a whole `SightOptions`: `fields`, and the defaults of the rest.
 * @param {Given<SightOptions>} [fields]
 * @returns {SightOptions}
 */
export function makeSightOptions(fields = {}) {
  return codecs.complete(SIGHT_OPTIONS, fields);
}

/**
 * A source of random numbers.
 *
 * The generator is PCG32 (XSH-RR), seeded as its reference implementation seeds it. It is not
 * for cryptography. Every call that needs chance takes a `Rng` as an argument; none keeps it.
 */
export class Rng extends handles.Handle {
  /**
   * Makes a generator from a seed, on stream 0.
   * @param {number | bigint} seed
   */
  constructor(seed) {
    super();
    enter();
    try {
      const made = allocate(4);
      const status = c.gp_rng_create(codecs.UINT64.check(seed, "seed"), made);
      if (status !== 0) {
        throw runtime.failure(status, "Rng", 0);
      }
      handles.adopt(this, "Rng", made, c.gp_rng_destroy);
    } finally {
      leave();
    }
  }

  /**
   * Makes a generator with a stream, a source of bits or an allocator of the caller's.
   * @param {Given<RngDef>} [def]
   * @returns {Rng}
   */
  static fromDef(def = {}) {
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_rng_create_from_def(codecs.place(RNG_DEF, def ?? {}, "def"), made, error);
      if (status !== 0) {
        throw runtime.failure(status, "Rng.fromDef", error);
      }
      const handle = Object.create(Rng.prototype);
      handles.adopt(handle, "Rng", made, c.gp_rng_destroy);
      return handle;
    } finally {
      leave();
    }
  }

  /**
   * Draws 32 bits.
   * @returns {number}
   */
  next() {
    return runtime.draw(
      this, c.gp_rng_next, handles.own(/** @type {any} */ (this)[STATE], "Rng")
    ) >>> 0;
  }

  /**
   * Draws evenly from `low` to `high`, both included. Returns 0 if `high` is below `low`.
   * @param {number} low
   * @param {number} high
   * @returns {number}
   */
  range(low, high) {
    return runtime.draw(
      this,
      c.gp_rng_range,
      handles.own(/** @type {any} */ (this)[STATE], "Rng"),
      codecs.INT32.check(low, "low"),
      codecs.INT32.check(high, "high")
    );
  }

  /**
   * Draws evenly from [0, 1), in steps of 2^-53.
   * @returns {number}
   */
  unit() {
    return runtime.draw(this, c.gp_rng_unit, handles.own(/** @type {any} */ (this)[STATE], "Rng"));
  }

  /**
   * Draws evenly from [`low`, `high`): rounding never gives `high`, unless the two are equal.
   * Returns 0 if an end is not finite, or `high` is below `low`.
   * @param {number} low
   * @param {number} high
   * @returns {number}
   */
  real(low, high) {
    return runtime.draw(
      this,
      c.gp_rng_real,
      handles.own(/** @type {any} */ (this)[STATE], "Rng"),
      codecs.FLOAT.check(low, "low"),
      codecs.FLOAT.check(high, "high")
    );
  }

  /**
   * Returns true with the given `probability`, or else false. At 0 or less never, at 1 or more
   * always.
   * @param {number} probability
   * @returns {boolean}
   */
  chance(probability) {
    return runtime.draw(
      this,
      c.gp_rng_chance,
      handles.own(/** @type {any} */ (this)[STATE], "Rng"),
      codecs.DOUBLE.check(probability, "probability")
    ) !== 0;
  }

  /**
   * Rolls `count` dice, numbered from 1 to `sides`, and returns their sum. Returns 0 if either
   * is below 1, `count` is above `MAX_DICE`, or the sum might not fit.
   * @param {number} count
   * @param {number} sides
   * @returns {number}
   */
  dice(count, sides) {
    return runtime.draw(
      this,
      c.gp_rng_dice,
      handles.own(/** @type {any} */ (this)[STATE], "Rng"),
      codecs.INT32.check(count, "count"),
      codecs.INT32.check(sides, "sides")
    );
  }

  /**
   * Draws a direction, evenly round the circle.
   *
   * Returns `direction`: Of length 1.
   * @returns {Vec2}
   */
  direction() {
    enter();
    try {
      const direction = allocate(VEC2.size);
      const status = runtime.draw(
        this, c.gp_rng_direction, handles.own(/** @type {any} */ (this)[STATE], "Rng"), direction
      );
      if (status !== 0) {
        throw runtime.failure(status, "Rng.direction", 0);
      }
      return VEC2.read(direction);
    } finally {
      leave();
    }
  }

  /**
   * Puts tiles, ids or indices in an evenly random order.
   * @param {number[] | Int32Array} values Shuffled in place.
   */
  shuffle(values) {
    enter();
    try {
      const valuesList = codecs.placeList(codecs.INT32, values, "values");
      const status = runtime.draw(
        this,
        c.gp_rng_shuffle,
        handles.own(/** @type {any} */ (this)[STATE], "Rng"),
        valuesList.address,
        valuesList.count
      );
      if (status !== 0) {
        throw runtime.failure(status, "Rng.shuffle", 0);
      }
      codecs.updateList(codecs.INT32, valuesList, values);
    } finally {
      leave();
    }
  }

  /**
   * Draws different numbers below `population`, in time that follows `pickCount`.
   *
   * Returns `picks`: Gets `pickCount` numbers, in an evenly random order.
   *
   * - `Status.InvalidArgument`: `pickCount` is above `population`.
   * @param {number} population
   * @param {number} pickCount
   * @returns {Int32Array}
   */
  sample(population, pickCount) {
    enter();
    try {
      const picks = codecs.roomFor(codecs.INT32, pickCount, "pickCount");
      const status = runtime.draw(
        this,
        c.gp_rng_sample,
        handles.own(/** @type {any} */ (this)[STATE], "Rng"),
        codecs.INT32.check(population, "population"),
        picks,
        pickCount
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Rng.sample",
          0,
          blame.range("population", population, 0, Infinity),
          "pickCount must be from 0 to population"
        );
      }
      return codecs.readList(codecs.INT32, picks, pickCount);
    } finally {
      leave();
    }
  }

  /**
   * Draws an index, with a chance in proportion to its weight.
   *
   * Returns `index`: Never that of a weight of 0.
   *
   * - `Status.InvalidArgument`: A weight is negative, or their sum is 0 or not finite.
   * @param {ArrayLike<number>} weights
   * @returns {number}
   */
  pick(weights) {
    enter();
    try {
      const weightsList = codecs.placeList(codecs.DOUBLE, weights, "weights");
      const index = allocate(codecs.INT32.size);
      const status = runtime.draw(
        this,
        c.gp_rng_pick,
        handles.own(/** @type {any} */ (this)[STATE], "Rng"),
        weightsList.address,
        weightsList.count,
        index
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Rng.pick",
          0,
          blame.range("weights", weights, 0, Infinity),
          "weights must add up to a finite number above 0"
        );
      }
      return codecs.INT32.read(index);
    } finally {
      leave();
    }
  }

  /**
   * Writes a snapshot, and draws nothing.
   * @returns {Uint8Array}
   */
  save() {
    enter();
    try {
      return runtime.snapshot(
        "Rng.save",
        (bytes, capacity, size) => c.gp_rng_save(
          handles.own(/** @type {any} */ (this)[STATE], "Rng"), bytes, capacity, size
        )
      );
    } finally {
      leave();
    }
  }

  /**
   * Replaces the generator's state and stream with a snapshot's.
   *
   * - `Status.BadData`: The bytes are damaged, cut short, foreign or newer.
   * - `Status.InvalidArgument`: The generator is the caller's own.
   * @param {ArrayLike<number>} bytes
   */
  load(bytes) {
    enter();
    try {
      const bytesList = codecs.placeList(codecs.UINT8, bytes, "bytes");
      const error = runtime.emptyText(ERROR_SIZE);
      const status = runtime.draw(
        this,
        c.gp_rng_load,
        handles.own(/** @type {any} */ (this)[STATE], "Rng"),
        bytesList.address,
        bytesList.count,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Rng.load", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Makes a generator that draws from `next`, which returns 32 even bits and may not use the
   * library's objects. If it throws, the call goes on as if it had returned zeros, and then
   * throws the same.
   * @param {() => number} next
   * @returns {Rng}
   */
  static fromFunction(next) {
    return runtime.ownGenerator(Object.create(Rng.prototype), next);
  }
}

/**
 * Tiles and links.
 *
 * A *solid* tile cannot be entered and an *opaque* one cannot be seen through. A *wall* is
 * both, a window is solid alone, and smoke opaque alone. Any of it may be edited at any time.
 * Whatever is made on a graph notices the edits, uses the graph's allocator and keeps the
 * graph alive.
 *
 * Many threads may read and search one graph, each with its own finder, field or sight, while
 * nobody edits it. A handle that is not in use may be destroyed on any thread at any time.
 */
export class Tilegraph extends extras.Grid {
  /**
   * Makes a grid of open tiles, each of cost 1.
   *
   * - `Status.TooLarge`: Past `MAX_SIDE` or `MAX_TILES`.
   * @param {Given<GridDef>} [def]
   * @returns {Tilegraph}
   */
  static grid(def = {}) {
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_tilegraph_create_grid(
        codecs.place(GRID_DEF, def ?? {}, "def"), made, error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Tilegraph.grid", error);
      }
      const handle = Object.create(Tilegraph.prototype);
      handles.adopt(handle, "Tilegraph", made, c.gp_tilegraph_destroy);
      return handle;
    } finally {
      leave();
    }
  }

  /**
   * Makes a grid from rows of text, or from a Moving AI `.map` file.
   *
   * The legend in `def` says what each letter means. Without one, `.` is open and `#` a wall;
   * and after a Moving AI header, the letters are those of `Terrain`. The text is UTF-8, with
   * any line ending. Blank lines, trailing spaces and an even indent are skipped, unless the
   * legend makes a space a tile: then short rows are filled out with spaces.
   *
   * - `Status.BadData`: The message gives the line and column.
   * - `Status.TooLarge`: Past `MAX_SIDE` or `MAX_TILES`.
   * @param {string} text
   * @param {Given<GridDef>} [def]
   * @returns {Tilegraph}
   */
  static fromText(text, def = {}) {
    enter();
    try {
      const textList = codecs.placeText(text, "text");
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_tilegraph_create_from_text(
        codecs.place(GRID_DEF, def ?? {}, "def"), textList.address, textList.count, made, error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Tilegraph.fromText", error);
      }
      const handle = Object.create(Tilegraph.prototype);
      handles.adopt(handle, "Tilegraph", made, c.gp_tilegraph_destroy);
      return handle;
    } finally {
      leave();
    }
  }

  /**
   * Makes a grid from tile ids, row by row. The legend in `def` says what each means. The top
   * four bits, where Tiled marks a flipped tile, are ignored, except in ids from -1 to
   * -16777216.
   *
   * - `Status.BadData`: The legend lacks an id. The message gives its row and column.
   * @param {ArrayLike<number>} ids
   * @param {Given<GridDef>} [def]
   * @returns {Tilegraph}
   */
  static fromIds(ids, def = {}) {
    ids = extras.signedIds(ids);
    enter();
    try {
      const idsList = codecs.placeList(codecs.INT32, ids, "ids");
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_tilegraph_create_from_ids(
        codecs.place(GRID_DEF, def ?? {}, "def"), idsList.address, idsList.count, made, error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Tilegraph.fromIds", error);
      }
      const handle = Object.create(Tilegraph.prototype);
      handles.adopt(handle, "Tilegraph", made, c.gp_tilegraph_destroy);
      return handle;
    } finally {
      leave();
    }
  }

  /**
   * Makes a grid from such ids as CSV, with commas, semicolons, tabs or spaces between them.
   *
   * - `Status.BadData`: The message gives the line, and the column counted in cells.
   * @param {string} text
   * @param {Given<GridDef>} [def]
   * @returns {Tilegraph}
   */
  static fromCsv(text, def = {}) {
    enter();
    try {
      const textList = codecs.placeText(text, "text");
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_tilegraph_create_from_csv(
        codecs.place(GRID_DEF, def ?? {}, "def"), textList.address, textList.count, made, error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Tilegraph.fromCsv", error);
      }
      const handle = Object.create(Tilegraph.prototype);
      handles.adopt(handle, "Tilegraph", made, c.gp_tilegraph_destroy);
      return handle;
    } finally {
      leave();
    }
  }

  /**
   * Makes a tile of each position, in order, and links them. A step along a link costs 1.
   *
   * Links lead both ways, so where two blocks want the same side of a third, the nearer gets it.
   * Of two as near, the earlier does.
   *
   * - `Status.TooLarge`: Past `MAX_TILES` or `MAX_CLUSTER`.
   * @param {ArrayLike<Given<Vec3>> | Float32Array} positions In world units, within 1e9 of 0.
   * @param {Given<LinkingDef>} [def]
   * @returns {Tilegraph}
   */
  static fromPositions(positions, def = {}) {
    enter();
    try {
      const positionsList = codecs.placeList(VEC3, positions, "positions");
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_tilegraph_create_from_positions(
        codecs.place(LINKING_DEF, def ?? {}, "def"),
        positionsList.address,
        positionsList.count,
        made,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Tilegraph.fromPositions", error);
      }
      const handle = Object.create(Tilegraph.prototype);
      handles.adopt(handle, "Tilegraph", made, c.gp_tilegraph_destroy);
      return handle;
    } finally {
      leave();
    }
  }

  /**
   * Returns the number of tiles.
   * @returns {number}
   */
  get tileCount() {
    return c.gp_tilegraph_tile_count(handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"));
  }

  /**
   * Returns the number of columns, or 0 if the graph is not a grid.
   * @returns {number}
   */
  get width() {
    return c.gp_tilegraph_width(handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"));
  }

  /**
   * Returns the number of rows, or 0 if the graph is not a grid.
   * @returns {number}
   */
  get height() {
    return c.gp_tilegraph_height(handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"));
  }

  /**
   * Returns the tile in a column and a row, or `NO_TILE` off the grid.
   * @param {number} column
   * @param {number} row
   * @returns {number}
   */
  tileAt(column, row) {
    return c.gp_tilegraph_tile_at(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(column, "column"),
      codecs.INT32.check(row, "row")
    );
  }

  /**
   * Finds where a tile is in the world.
   *
   * Returns `position`: The tile's centre, in world units.
   * @param {number} tile
   * @returns {Vec3}
   */
  position(tile) {
    enter();
    try {
      const position = allocate(VEC3.size);
      const status = c.gp_tilegraph_position(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(tile, "tile"),
        position
      );
      if (status !== 0) {
        throw runtime.failure(status, "Tilegraph.position", 0, blame.tile(this, "tile", tile));
      }
      return VEC3.read(position);
    } finally {
      leave();
    }
  }

  /**
   * Returns the tile under a point of the world, or `NO_TILE`. On a grid, height is ignored.
   * Among linked blocks it is the first one below the point, however far; or else the nearest
   * within the linking distance.
   * @param {Given<Vec3>} position
   * @returns {number}
   */
  locate(position) {
    enter();
    try {
      return c.gp_tilegraph_locate(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.place(VEC3, position, "position")
      );
    } finally {
      leave();
    }
  }

  /**
   * Returns where one step in a `Direction` leads, or `NO_TILE` if it is barred.
   * @param {number} tile
   * @param {Direction} direction
   * @returns {number}
   */
  neighbour(tile, direction) {
    return c.gp_tilegraph_neighbour(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(tile, "tile"),
      codecs.INT32.check(direction, "direction")
    );
  }

  /**
   * Returns true if one step leads from `from` to `to`, by any link, with both open; or else
   * false.
   * @param {number} from
   * @param {number} to
   * @returns {boolean}
   */
  canStep(from, to) {
    return c.gp_tilegraph_can_step(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(from, "from"),
      codecs.INT32.check(to, "to")
    ) !== 0;
  }

  /**
   * Returns true if the tile is solid, or else false.
   * @param {number} tile
   * @returns {boolean}
   */
  isSolid(tile) {
    return c.gp_tilegraph_is_solid(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"), codecs.INT32.check(tile, "tile")
    ) !== 0;
  }

  /**
   * Returns true if the tile is opaque, or else false.
   * @param {number} tile
   * @returns {boolean}
   */
  isOpaque(tile) {
    return c.gp_tilegraph_is_opaque(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"), codecs.INT32.check(tile, "tile")
    ) !== 0;
  }

  /**
   * Returns the cost of entering the tile, or 0 if there is no such tile.
   * @param {number} tile
   * @returns {number}
   */
  cost(tile) {
    return c.gp_tilegraph_cost(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"), codecs.INT32.check(tile, "tile")
    );
  }

  /**
   * Returns what a `Layer` holds for a tile, or 0 if there is no such tile.
   * @param {Layer} layer
   * @param {number} tile
   * @returns {number}
   */
  value(layer, tile) {
    return c.gp_tilegraph_value(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(layer, "layer"),
      codecs.INT32.check(tile, "tile")
    );
  }

  /**
   * Returns the lowest tile from `first` on for which a `Layer` holds `value`, or `NO_TILE`. To
   * find them all, start at 0 and go on from each result plus 1.
   * @param {Layer} layer
   * @param {number} value
   * @param {number} first
   * @returns {number}
   */
  find(layer, value, first) {
    return c.gp_tilegraph_find(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(layer, "layer"),
      codecs.INT32.check(value, "value"),
      codecs.INT32.check(first, "first")
    );
  }

  /**
   * Makes a tile a wall, which is solid and opaque, or with false open and clear.
   * @param {number} tile
   * @param {boolean} wall
   */
  setWall(tile, wall) {
    const status = c.gp_tilegraph_set_wall(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(tile, "tile"),
      codecs.FLAG.check(wall, "wall")
    );
    if (status !== 0) {
      throw runtime.failure(
        status, "Tilegraph.setWall", 0, blame.view(this), blame.tile(this, "tile", tile)
      );
    }
  }

  /**
   * Makes a tile solid, or with false open. Whether it can be seen through does not change.
   * @param {number} tile
   * @param {boolean} solid
   */
  setSolid(tile, solid) {
    const status = c.gp_tilegraph_set_solid(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(tile, "tile"),
      codecs.FLAG.check(solid, "solid")
    );
    if (status !== 0) {
      throw runtime.failure(
        status, "Tilegraph.setSolid", 0, blame.view(this), blame.tile(this, "tile", tile)
      );
    }
  }

  /**
   * Makes a tile opaque, or with false clear.
   * @param {number} tile
   * @param {boolean} opaque
   */
  setOpaque(tile, opaque) {
    const status = c.gp_tilegraph_set_opaque(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(tile, "tile"),
      codecs.FLAG.check(opaque, "opaque")
    );
    if (status !== 0) {
      throw runtime.failure(
        status, "Tilegraph.setOpaque", 0, blame.view(this), blame.tile(this, "tile", tile)
      );
    }
  }

  /**
   * Sets the cost of entering a tile, from 1 to `MAX_COST`.
   * @param {number} tile
   * @param {number} cost
   */
  setCost(tile, cost) {
    const status = c.gp_tilegraph_set_cost(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(tile, "tile"),
      codecs.INT32.check(cost, "cost")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Tilegraph.setCost",
        0,
        blame.view(this),
        blame.tile(this, "tile", tile),
        blame.range("cost", cost, 1, MAX_COST)
      );
    }
  }

  /**
   * Sets what a `Layer` holds for a tile, such as its terrain.
   * @param {Layer} layer
   * @param {number} tile
   * @param {number} value
   */
  setValue(layer, tile, value) {
    const status = c.gp_tilegraph_set_value(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(layer, "layer"),
      codecs.INT32.check(tile, "tile"),
      codecs.INT32.check(value, "value")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Tilegraph.setValue",
        0,
        blame.view(this),
        blame.tile(this, "tile", tile),
        blame.range("layer", layer, 0, 5),
        "value must be from 0 to 255, or from 1 for a cost"
      );
    }
  }

  /**
   * Puts a thin wall between two tiles that share a side, or with false takes it away. It cuts
   * their links both ways, and on a grid blocks sight.
   * @param {number} tile
   * @param {number} other
   * @param {boolean} wall
   */
  setThinWall(tile, other, wall) {
    const status = c.gp_tilegraph_set_thin_wall(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(tile, "tile"),
      codecs.INT32.check(other, "other"),
      codecs.FLAG.check(wall, "wall")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Tilegraph.setThinWall",
        0,
        blame.view(this),
        blame.tile(this, "tile", tile),
        blame.tile(this, "other", other),
        "other must share a side with tile"
      );
    }
  }

  /**
   * Makes, or with false cuts, the link that leads one way from `from` to `to`.
   *
   * Between neighbours, cut one way for a ledge and both ways for a fence. A diagonal step
   * treats a cut beside it as a corner, and never crosses an unbroken line of cuts. Between any
   * other two tiles this is an *extra link* (a ladder, a teleporter), which counts as one
   * straight step. Links do not affect sight.
   *
   * - `Status.TooLarge`: Past `MAX_EXTRA_LINKS`.
   * @param {number} from
   * @param {number} to
   * @param {boolean} linked
   */
  setLink(from, to, linked) {
    const status = c.gp_tilegraph_set_link(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(from, "from"),
      codecs.INT32.check(to, "to"),
      codecs.FLAG.check(linked, "linked")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Tilegraph.setLink",
        0,
        blame.view(this),
        blame.tile(this, "from", from),
        blame.tile(this, "to", to),
        "to must not be from, nor pass MAX_EXTRA_LINKS links on a tile"
      );
    }
  }

  /**
   * Returns a whole `Layer`, by tile.
   * @param {Layer} layer
   * @returns {Uint8Array}
   */
  layer(layer) {
    return codecs.readArray(
      codecs.UINT8,
      c.gp_tilegraph_layer(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(layer, "layer"),
        countAt
      )
    );
  }

  /**
   * Copies `layer()` to the start of `into`, and returns how many items that is.
   * @param {Layer} layer
   * @param {Uint8Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  layerInto(layer, into) {
    return codecs.copyArray(
      codecs.UINT8,
      c.gp_tilegraph_layer(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(layer, "layer"),
        countAt
      ),
      into
    );
  }

  /**
   * Replaces a whole `Layer`. `valueCount` must be the number of tiles.
   * @param {Layer} layer
   * @param {extras.Layer} values
   */
  setLayer(layer, values) {
    values = extras.flatLayer(this, values);
    enter();
    try {
      const valuesList = codecs.placeList(codecs.UINT8, values, "values");
      const status = c.gp_tilegraph_set_layer(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(layer, "layer"),
        valuesList.address,
        valuesList.count
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Tilegraph.setLayer",
          0,
          blame.view(this),
          blame.layer(this, "values", values),
          blame.range("layer", layer, 0, 5),
          "values must be from 1 to MAX_COST for costs"
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Writes a snapshot.
   * @returns {Uint8Array}
   */
  save() {
    enter();
    try {
      return runtime.snapshot(
        "Tilegraph.save",
        (bytes, capacity, size) => c.gp_tilegraph_save(
          handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"), bytes, capacity, size
        )
      );
    } finally {
      leave();
    }
  }

  /**
   * Replaces the whole graph with a snapshot's. Load a graph before the crowds that stand on it.
   * Where the layout is the same, what differs arrives as edits, so a rollback is cheap.
   *
   * - `Status.BadData`: The bytes are damaged, cut short, foreign or newer.
   * - `Status.InvalidArgument`: Handles are made on `graph`, and the snapshot has another size,
   * shape or place in the world, or another size for a profile whose view has been used.
   * @param {ArrayLike<number>} bytes
   */
  load(bytes) {
    enter();
    try {
      const bytesList = codecs.placeList(codecs.UINT8, bytes, "bytes");
      const error = runtime.emptyText(ERROR_SIZE);
      const status = finders.loadLevel(
        this,
        () => c.gp_tilegraph_load(
          handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
          bytesList.address,
          bytesList.count,
          error
        )
      );
      if (status !== 0) {
        throw runtime.failure(status, "Tilegraph.load", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Returns a tile's column, or -1 if it is no tile of a grid.
   * @param {number} tile
   * @returns {number}
   */
  column(tile) {
    return c.gp_tilegraph_column(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"), codecs.INT32.check(tile, "tile")
    );
  }

  /**
   * Returns a tile's row, or -1 if it is no tile of a grid.
   * @param {number} tile
   * @returns {number}
   */
  row(tile) {
    return c.gp_tilegraph_row(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"), codecs.INT32.check(tile, "tile")
    );
  }

  /**
   * Returns the fewest steps between two tiles were the grid all open, or -1 if they are no
   * tiles of a grid. It is the Manhattan, Chebyshev or hex distance, across a seam if that is
   * shorter.
   * @param {number} from
   * @param {number} to
   * @returns {number}
   */
  steps(from, to) {
    return c.gp_tilegraph_steps(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(from, "from"),
      codecs.INT32.check(to, "to")
    );
  }

  /**
   * Lists the tiles of a grid that are from `minSteps` to `maxSteps` from `centre`, as
   * `Tilegraph.steps` counts, lowest first. For a ring, make the two the same.
   * @param {number} centre
   * @param {number} minSteps
   * @param {number} maxSteps
   * @returns {Int32Array}
   */
  within(centre, minSteps, maxSteps) {
    enter();
    try {
      let [tiles, capacity] = [0, 0];
      codecs.INT32.write(countAt, 0, "");
      c.gp_tilegraph_within(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(centre, "centre"),
        codecs.INT32.check(minSteps, "minSteps"),
        codecs.INT32.check(maxSteps, "maxSteps"),
        tiles,
        capacity,
        countAt
      );
      capacity = lastCount();
      tiles = allocate(codecs.INT32.size * capacity);
      const status = c.gp_tilegraph_within(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(centre, "centre"),
        codecs.INT32.check(minSteps, "minSteps"),
        codecs.INT32.check(maxSteps, "maxSteps"),
        tiles,
        capacity,
        countAt
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Tilegraph.within",
          0,
          blame.tile(this, "centre", centre),
          blame.range("minSteps", minSteps, 0, Infinity),
          "maxSteps must be at least minSteps, on a grid"
        );
      }
      return codecs.readList(codecs.INT32, tiles, capacity);
    } finally {
      leave();
    }
  }

  /**
   * Returns `Tilegraph.steps` between the nearest tiles of two units, each given by its
   * north-west tile and its profile's `size`: 0 if they overlap, 1 if they touch, and -1 for a
   * bad argument.
   * @param {number} from
   * @param {number} fromSize
   * @param {number} to
   * @param {number} toSize
   * @returns {number}
   */
  unitSteps(from, fromSize, to, toSize) {
    return c.gp_tilegraph_unit_steps(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(from, "from"),
      codecs.INT32.check(fromSize, "fromSize"),
      codecs.INT32.check(to, "to"),
      codecs.INT32.check(toSize, "toSize")
    );
  }

  /**
   * Lists the tiles on which a unit of `size` would be from `minSteps` to `maxSteps` from the
   * unit on `centre`, as `Tilegraph.unitSteps` counts, lowest first. At 0 steps they are those
   * that it must `avoid`, or with a size of 1 the other's footprint; at 1, a zone of control.
   * @param {number} centre
   * @param {number} centreSize
   * @param {number} size
   * @param {number} minSteps
   * @param {number} maxSteps
   * @returns {Int32Array}
   */
  unitWithin(centre, centreSize, size, minSteps, maxSteps) {
    enter();
    try {
      let [tiles, capacity] = [0, 0];
      codecs.INT32.write(countAt, 0, "");
      c.gp_tilegraph_unit_within(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(centre, "centre"),
        codecs.INT32.check(centreSize, "centreSize"),
        codecs.INT32.check(size, "size"),
        codecs.INT32.check(minSteps, "minSteps"),
        codecs.INT32.check(maxSteps, "maxSteps"),
        tiles,
        capacity,
        countAt
      );
      capacity = lastCount();
      tiles = allocate(codecs.INT32.size * capacity);
      const status = c.gp_tilegraph_unit_within(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(centre, "centre"),
        codecs.INT32.check(centreSize, "centreSize"),
        codecs.INT32.check(size, "size"),
        codecs.INT32.check(minSteps, "minSteps"),
        codecs.INT32.check(maxSteps, "maxSteps"),
        tiles,
        capacity,
        countAt
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Tilegraph.unitWithin",
          0,
          blame.tile(this, "centre", centre),
          blame.range("centreSize", centreSize, 1, MAX_UNIT_SIZE),
          blame.range("size", size, 1, MAX_UNIT_SIZE),
          blame.range("minSteps", minSteps, 0, Infinity),
          "maxSteps must be at least minSteps, on a grid; sizes must be 1 on hexes"
        );
      }
      return codecs.readList(codecs.INT32, tiles, capacity);
    } finally {
      leave();
    }
  }

  /**
   * Adds a profile. It takes no memory for each tile until its view is used.
   *
   * Returns `profile`: Its number: 1 for the first, and so on. 0 on failure.
   *
   * - `Status.TooLarge`: Past `MAX_PROFILES`.
   * @param {Given<ProfileDef>} [def]
   * @returns {number}
   */
  addProfile(def = {}) {
    enter();
    try {
      const profile = allocate(codecs.INT32.size);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_tilegraph_add_profile(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.place(PROFILE_DEF, def ?? {}, "def"),
        profile,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Tilegraph.addProfile", error);
      }
      return codecs.INT32.read(profile);
    } finally {
      leave();
    }
  }

  /**
   * Returns a profile's view, or null if there is no such profile or memory runs out.
   *
   * It refuses edits, saves and loads. Its solid tiles are those where the unit cannot stand,
   * and its positions are of the unit's centre. The first call for a profile allocates, and for
   * threads counts as an edit.
   * @param {number} profile
   * @returns {Tilegraph}
   */
  view(profile) {
    const loan = handles.lend(
      this,
      Tilegraph,
      "Tilegraph",
      () => c.gp_tilegraph_view(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(profile, "profile")
      ),
      profile
    );
    if (loan === null) {
      throw runtime.failure(
        Status.InvalidArgument, "Tilegraph.view", 0, `there is no profile ${profile}`
      );
    }
    return loan;
  }

  /**
   * Returns true if nothing opaque stands between two tiles, or else false. The same both ways.
   * @param {number} from
   * @param {number} to
   * @returns {boolean}
   */
  sightIsClear(from, to) {
    return c.gp_sight_is_clear(
      handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
      codecs.INT32.check(from, "from"),
      codecs.INT32.check(to, "to")
    ) !== 0;
  }

  /**
   * Lists the tiles of a line of fire, by the rule of `Tilegraph.sightIsClear`, with both ends.
   * Each touches the one before. Among blocks there are only the ends.
   *
   * - `Status.Partial`: The line is blocked. It ends on the opaque tile that stops it, or before
   * the thin wall.
   * @param {number} from
   * @param {number} to
   * @returns {[Int32Array, Status]}
   */
  sightLine(from, to) {
    enter();
    try {
      let [tiles, capacity] = [0, 0];
      codecs.INT32.write(countAt, 0, "");
      c.gp_sight_line(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(from, "from"),
        codecs.INT32.check(to, "to"),
        tiles,
        capacity,
        countAt
      );
      capacity = lastCount();
      tiles = allocate(codecs.INT32.size * capacity);
      const status = c.gp_sight_line(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(from, "from"),
        codecs.INT32.check(to, "to"),
        tiles,
        capacity,
        countAt
      );
      if (status < 0) {
        throw runtime.failure(
          status,
          "Tilegraph.sightLine",
          0,
          blame.tile(this, "from", from),
          blame.tile(this, "to", to)
        );
      }
      return [codecs.readList(codecs.INT32, tiles, capacity), status];
    } finally {
      leave();
    }
  }

  /**
   * Returns true if `target` is in the field of view of `viewer`, or else false, at the cost of
   * one line.
   * @param {number} viewer
   * @param {number} target
   * @param {Given<SightOptions> | null} [options] null for the defaults.
   * @returns {boolean}
   */
  sightCanSee(viewer, target, options = {}) {
    enter();
    try {
      return c.gp_sight_can_see(
        handles.own(/** @type {any} */ (this)[STATE], "Tilegraph"),
        codecs.INT32.check(viewer, "viewer"),
        codecs.INT32.check(target, "target"),
        codecs.place(SIGHT_OPTIONS, options ?? {}, "options")
      ) !== 0;
    } finally {
      leave();
    }
  }

  /** Frees it now. What is made on it goes on working. */
  close() {
    handles.refuseWhileDrawing();
    finders.putFindersAway(this, GRID_DEF);
    super.close();
  }
}

/**
 * A rectangle or a grid, and the bodies that move in it.
 *
 * Bodies pass through each other, and never leave the arena. One that is too large for it
 * stands at the least wall on that axis, until there is room. Rounding does not build up from
 * step to step. Coordinates, sizes and speeds lie within 1e9 of 0.
 */
export class Arena extends extras.Crowd {
  /**
   * Makes an empty arena with no grid. After this, only `Arena.load` allocates.
   *
   * - `Status.TooLarge`: Past `MAX_CROWD`.
   * @param {Given<ArenaDef>} [def]
   */
  constructor(def = {}) {
    super();
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_arena_create(codecs.place(ARENA_DEF, def ?? {}, "def"), made, error);
      if (status !== 0) {
        throw runtime.failure(status, "Arena", error);
      }
      handles.adopt(this, "Arena", made, c.gp_arena_destroy);
    } finally {
      leave();
    }
  }

  /**
   * Makes an empty arena that is a square grid's whole area, and whose solid tiles, thin walls
   * and fences are walls too. Its x and y are the two coordinates of the grid's plane, and the
   * corners in `def` are not read. Bodies cross the seams of a grid that wraps. A view gives its
   * profile's walls.
   *
   * It follows edits. A body that is added in a wall goes to the nearest place that has room for
   * it, and so, in the next step, does one that an edit has buried.
   *
   * - `Status.TooLarge`: Past `MAX_CROWD`.
   * @param {Tilegraph} graph Is kept alive. It has no hexes, blocks or isometric tiles, nor a
   *   large profile.
   * @param {Given<ArenaDef>} [def]
   * @returns {Arena}
   */
  static on(graph, def = {}) {
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_arena_create_on(
        handles.addressOf(graph, Tilegraph, "graph"),
        codecs.place(ARENA_DEF, def ?? {}, "def"),
        made,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Arena.on", error);
      }
      const handle = Object.create(Arena.prototype);
      handles.adopt(handle, "Arena", made, c.gp_arena_destroy, graph);
      return handle;
    } finally {
      leave();
    }
  }

  /**
   * Moves the walls of an arena that has no grid. Bodies that are left outside are brought in at
   * once, and do not turn.
   * @param {Given<Vec2>} min
   * @param {Given<Vec2>} max
   */
  resize(min, max) {
    enter();
    try {
      const status = c.gp_arena_resize(
        handles.own(/** @type {any} */ (this)[STATE], "Arena"),
        codecs.place(VEC2, min, "min"),
        codecs.place(VEC2, max, "max")
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Arena.resize",
          0,
          blame.point("min", min, 1000000000.0),
          blame.point("max", max, 1000000000.0),
          "max must be at least min on each axis, in an arena that has no grid"
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Adds a body, in the last row.
   *
   * Returns `id`: The new body's, or `NO_ID` if the call fails.
   *
   * - `Status.TooLarge`: The arena is at its capacity.
   * @param {Rng | null} [rng]
   * @param {Given<BodyDef>} [def]
   * @returns {number}
   */
  add(rng = null, def = {}) {
    enter();
    try {
      const id = allocate(codecs.INT32.size);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = runtime.draw(
        rng,
        c.gp_arena_add,
        handles.own(/** @type {any} */ (this)[STATE], "Arena"),
        codecs.place(BODY_DEF, def ?? {}, "def"),
        rng === null ? 0 : handles.addressOf(rng, Rng, "rng"),
        id,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Arena.add", error);
      }
      return codecs.INT32.read(id);
    } finally {
      leave();
    }
  }

  /**
   * Removes a body. The last row takes its place.
   * @param {number} id
   */
  remove(id) {
    const status = c.gp_arena_remove(
      handles.own(/** @type {any} */ (this)[STATE], "Arena"), codecs.INT32.check(id, "id")
    );
    if (status !== 0) {
      throw runtime.failure(status, "Arena.remove", 0, blame.id(this, "id", id));
    }
  }

  /**
   * Sets a body's speed, in world units per second. It keeps its direction, even at 0.
   * @param {number} id
   * @param {number} speed
   */
  setSpeed(id, speed) {
    const status = c.gp_arena_set_speed(
      handles.own(/** @type {any} */ (this)[STATE], "Arena"),
      codecs.INT32.check(id, "id"),
      codecs.FLOAT.check(speed, "speed")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Arena.setSpeed",
        0,
        blame.id(this, "id", id),
        blame.range("speed", speed, 0, 1000000000)
      );
    }
  }

  /**
   * Turns a body, which keeps its speed. `direction` has any length but 0.
   * @param {number} id
   * @param {Given<Vec2>} direction
   */
  setDirection(id, direction) {
    enter();
    try {
      const status = c.gp_arena_set_direction(
        handles.own(/** @type {any} */ (this)[STATE], "Arena"),
        codecs.INT32.check(id, "id"),
        codecs.place(VEC2, direction, "direction")
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Arena.setDirection",
          0,
          blame.id(this, "id", id),
          "direction must be finite, and not 0, 0"
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Moves every body on by any number of `seconds`, from 0. With no grid, that may be through
   * any number of bounces.
   *
   * - `Status.TooLarge`: On a grid, a body would pass `MAX_BOUNCES`: take shorter steps.
   * @param {number} seconds
   */
  step(seconds) {
    const status = c.gp_arena_step(
      handles.own(/** @type {any} */ (this)[STATE], "Arena"),
      codecs.DOUBLE.check(seconds, "seconds")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Arena.step",
        0,
        blame.range("seconds", seconds, 0, Infinity),
        "seconds must be finite, and on a grid make at most MAX_BOUNCES bounces"
      );
    }
  }

  /**
   * Finds where a body is.
   *
   * Returns `position`: The box's minimum corner.
   * @param {number} id
   * @returns {Vec2}
   */
  position(id) {
    enter();
    try {
      const position = allocate(VEC2.size);
      const status = c.gp_arena_position(
        handles.own(/** @type {any} */ (this)[STATE], "Arena"),
        codecs.INT32.check(id, "id"),
        position
      );
      if (status !== 0) {
        throw runtime.failure(status, "Arena.position", 0, blame.id(this, "id", id));
      }
      return VEC2.read(position);
    } finally {
      leave();
    }
  }

  /**
   * Reads all about one body.
   * @param {number} id
   * @returns {Body}
   */
  get(id) {
    enter();
    try {
      const body = allocate(BODY.size);
      const status = c.gp_arena_get(
        handles.own(/** @type {any} */ (this)[STATE], "Arena"), codecs.INT32.check(id, "id"), body
      );
      if (status !== 0) {
        throw runtime.failure(status, "Arena.get", 0, blame.id(this, "id", id));
      }
      return BODY.read(body);
    } finally {
      leave();
    }
  }

  /**
   * Reads all about every body.
   *
   * Returns `rows`: Gets a copy of each, by row.
   * @returns {Body[]}
   */
  getAll() {
    enter();
    try {
      const rowCount = this.count;
      const rows = allocate(BODY.size * rowCount);
      const status = c.gp_arena_get_all(
        handles.own(/** @type {any} */ (this)[STATE], "Arena"), rows, rowCount
      );
      if (status !== 0) {
        throw runtime.failure(status, "Arena.getAll", 0);
      }
      return codecs.readList(BODY, rows, rowCount);
    } finally {
      leave();
    }
  }

  /**
   * Copies `getAll()` to the start of `into`, and returns how many items that is.
   * @param {BodyBuffer | Body[]} into A buffer is quickest. Or start with `[]`: it grows, its
   *   objects are reused, and those past the count stay.
   * @returns {number}
   */
  getAllInto(into) {
    enter();
    try {
      const rowCount = this.count;
      const rows = allocate(BODY.size * rowCount);
      const status = c.gp_arena_get_all(
        handles.own(/** @type {any} */ (this)[STATE], "Arena"), rows, rowCount
      );
      if (status !== 0) {
        throw runtime.failure(status, "Arena.getAll", 0);
      }
      return codecs.fillList(BODY, rows, rowCount, into);
    } finally {
      leave();
    }
  }

  /**
   * Returns the body whose box holds `point`, edges included, or `NO_ID`. Of several it is the
   * one in the last row, which is on top if they are drawn in order.
   * @param {Given<Vec2>} point
   * @returns {number}
   */
  bodyAt(point) {
    enter();
    try {
      return c.gp_arena_body_at(
        handles.own(/** @type {any} */ (this)[STATE], "Arena"), codecs.place(VEC2, point, "point")
      );
    } finally {
      leave();
    }
  }

  /**
   * Returns each body's id, by row.
   * @returns {Int32Array}
   */
  ids() {
    return codecs.readArray(
      codecs.INT32, c.gp_arena_ids(handles.own(/** @type {any} */ (this)[STATE], "Arena"), countAt)
    );
  }

  /**
   * Copies `ids()` to the start of `into`, and returns how many items that is.
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  idsInto(into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_arena_ids(handles.own(/** @type {any} */ (this)[STATE], "Arena"), countAt),
      into
    );
  }

  /**
   * Returns each box's minimum corner, by row, on the terms of `Arena.ids`.
   *
   * The coordinates come one after another, in one flat array.
   * @returns {Float32Array}
   */
  positions() {
    return codecs.readArray(
      VEC2, c.gp_arena_positions(handles.own(/** @type {any} */ (this)[STATE], "Arena"), countAt)
    );
  }

  /**
   * Copies `positions()` to the start of `into`, and returns how many items that is.
   * @param {Float32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  positionsInto(into) {
    return codecs.copyArray(
      VEC2,
      c.gp_arena_positions(handles.own(/** @type {any} */ (this)[STATE], "Arena"), countAt),
      into
    );
  }

  /**
   * Returns an event for each body that bounced in the last step, in the order of their rows. On
   * a grid a body has one for each tile, in the order of its hits, and a slide has one only as
   * it starts.
   * @returns {BounceEvent[]}
   */
  events() {
    return codecs.readArray(
      BOUNCE_EVENT,
      c.gp_arena_events(handles.own(/** @type {any} */ (this)[STATE], "Arena"), countAt)
    );
  }

  /**
   * Copies `events()` to the start of `into`, and returns how many items that is.
   * @param {BounceEventBuffer | BounceEvent[]} into A buffer is quickest. Or start with `[]`: it
   *   grows, its objects are reused, and those past the count stay.
   * @returns {number}
   */
  eventsInto(into) {
    const address = c.gp_arena_events(
      handles.own(/** @type {any} */ (this)[STATE], "Arena"), countAt
    );
    return into instanceof BounceEventBuffer
      ? into.take(address, lastCount(), BOUNCE_EVENT.size)
      : codecs.copyArray(BOUNCE_EVENT, address, into);
  }

  /**
   * Writes a snapshot. Events are no part of it.
   * @returns {Uint8Array}
   */
  save() {
    enter();
    try {
      return runtime.snapshot(
        "Arena.save",
        (bytes, capacity, size) => c.gp_arena_save(
          handles.own(/** @type {any} */ (this)[STATE], "Arena"), bytes, capacity, size
        )
      );
    } finally {
      leave();
    }
  }

  /**
   * Replaces the walls, the capacity and the bodies with a snapshot's. Ids survive. A snapshot
   * of an arena on a grid loads into one on a grid of that size; the graph has its own.
   *
   * - `Status.BadData`: The bytes are damaged, cut short, foreign or newer.
   * @param {ArrayLike<number>} bytes
   */
  load(bytes) {
    enter();
    try {
      const bytesList = codecs.placeList(codecs.UINT8, bytes, "bytes");
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_arena_load(
        handles.own(/** @type {any} */ (this)[STATE], "Arena"),
        bytesList.address,
        bytesList.count,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Arena.load", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Returns how many rows there are.
   * @returns {number}
   */
  get count() {
    c.gp_arena_ids(handles.own(/** @type {any} */ (this)[STATE], "Arena"), countAt);
    return lastCount();
  }

  /**
   * Returns how many events there are.
   * @returns {number}
   */
  get eventCount() {
    c.gp_arena_events(handles.own(/** @type {any} */ (this)[STATE], "Arena"), countAt);
    return lastCount();
  }
}

/**
 * A crowd of walkers on one graph.
 *
 * Every member is a *walker*, and takes the orders of walk.h. The chasers of chase.h and the
 * guards of patrol.h are walkers that also choose for themselves, and can share a crowd with
 * any others.
 *
 * Whole arrays share one order of rows. A new walker takes the last row, and the last row
 * takes the place of one that is removed.
 */
export class Walkers extends extras.Crowd {
  /**
   * Makes an empty crowd on `graph`.
   *
   * - `Status.TooLarge`: The capacity is past `MAX_CROWD`.
   * @param {Tilegraph} graph
   * @param {Given<WalkersDef>} [def]
   */
  constructor(graph, def = {}) {
    super();
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_walkers_create(
        handles.addressOf(graph, Tilegraph, "graph"),
        codecs.place(WALKERS_DEF, def ?? {}, "def"),
        made,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Walkers", error);
      }
      handles.adopt(this, "Walkers", made, c.gp_walkers_destroy, graph);
    } finally {
      leave();
    }
  }

  /**
   * Adds a walker, with no order.
   *
   * Returns `id`: Names it until it is removed; `NO_ID` if it was not added.
   *
   * - `Status.StartBlocked`: Its tile is solid, so it was not added.
   * - `Status.TooLarge`: The crowd is full.
   * @param {Given<WalkerDef>} [def]
   * @returns {number | null}
   */
  add(def = {}) {
    enter();
    try {
      const id = allocate(codecs.INT32.size);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_walkers_add(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
        codecs.place(WALKER_DEF, def ?? {}, "def"),
        id,
        error
      );
      if (status < 0) {
        throw runtime.failure(status, "Walkers.add", error);
      }
      if (status !== Status.Ok) {
        return null;
      }
      return codecs.INT32.read(id);
    } finally {
      leave();
    }
  }

  /**
   * Removes any member. The events of the last step stay as they are.
   * @param {number} id
   */
  remove(id) {
    const status = c.gp_walkers_remove(
      handles.own(/** @type {any} */ (this)[STATE], "Walkers"), codecs.INT32.check(id, "id")
    );
    if (status !== 0) {
      throw runtime.failure(status, "Walkers.remove", 0, blame.id(this, "id", id));
    }
  }

  /**
   * Advances every member by `seconds`, or in a turn-based crowd by that many turns: chasers and
   * guards too. Edits to the graph take effect here, even in a step of 0 seconds.
   *
   * - `Status.TooLarge`: Past `MAX_STEP_SECONDS`, or a walker with an order is fast enough to
   * pass more than `MAX_STEP_TILES`.
   * @param {number} seconds
   */
  step(seconds) {
    const status = c.gp_walkers_step(
      handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
      codecs.DOUBLE.check(seconds, "seconds")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Walkers.step",
        0,
        blame.range("seconds", seconds, 0, MAX_STEP_SECONDS),
        "seconds must be so few that nobody passes over MAX_STEP_TILES tiles in one step"
      );
    }
  }

  /**
   * Returns the events of the last step, in order of time and then of id.
   * @returns {WalkEvent[]}
   */
  events() {
    return codecs.readArray(
      WALK_EVENT,
      c.gp_walkers_events(handles.own(/** @type {any} */ (this)[STATE], "Walkers"), countAt)
    );
  }

  /**
   * Copies `events()` to the start of `into`, and returns how many items that is.
   * @param {WalkEventBuffer | WalkEvent[]} into A buffer is quickest. Or start with `[]`: it
   *   grows, its objects are reused, and those past the count stay.
   * @returns {number}
   */
  eventsInto(into) {
    const address = c.gp_walkers_events(
      handles.own(/** @type {any} */ (this)[STATE], "Walkers"), countAt
    );
    return into instanceof WalkEventBuffer
      ? into.take(address, lastCount(), WALK_EVENT.size)
      : codecs.copyArray(WALK_EVENT, address, into);
  }

  /**
   * Finds where a walker is.
   *
   * Returns `position`: In world units, with the height of its hop.
   * @param {number} id
   * @returns {Vec3}
   */
  position(id) {
    enter();
    try {
      const position = allocate(VEC3.size);
      const status = c.gp_walkers_position(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
        codecs.INT32.check(id, "id"),
        position
      );
      if (status !== 0) {
        throw runtime.failure(status, "Walkers.position", 0, blame.id(this, "id", id));
      }
      return VEC3.read(position);
    } finally {
      leave();
    }
  }

  /**
   * Returns every position, by row.
   *
   * The coordinates come one after another, in one flat array.
   * @returns {Float32Array}
   */
  positions() {
    return codecs.readArray(
      VEC3,
      c.gp_walkers_positions(handles.own(/** @type {any} */ (this)[STATE], "Walkers"), countAt)
    );
  }

  /**
   * Copies `positions()` to the start of `into`, and returns how many items that is.
   * @param {Float32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  positionsInto(into) {
    return codecs.copyArray(
      VEC3,
      c.gp_walkers_positions(handles.own(/** @type {any} */ (this)[STATE], "Walkers"), countAt),
      into
    );
  }

  /**
   * Returns every id, by row.
   * @returns {Int32Array}
   */
  ids() {
    return codecs.readArray(
      codecs.INT32,
      c.gp_walkers_ids(handles.own(/** @type {any} */ (this)[STATE], "Walkers"), countAt)
    );
  }

  /**
   * Copies `ids()` to the start of `into`, and returns how many items that is.
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  idsInto(into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_walkers_ids(handles.own(/** @type {any} */ (this)[STATE], "Walkers"), countAt),
      into
    );
  }

  /**
   * Returns the tile under every walker, by row: the nearer end of its step, or the way out for
   * one that is in a wall. They suit a path's `avoid` list and the `sources` of
   * `Pathfinder.checkIfSolid`, but they include every guard and tower, and of a large unit only
   * its north-west tile: for the rest see `Tilegraph.unitWithin`.
   * @returns {Int32Array}
   */
  tiles() {
    return codecs.readArray(
      codecs.INT32,
      c.gp_walkers_tiles(handles.own(/** @type {any} */ (this)[STATE], "Walkers"), countAt)
    );
  }

  /**
   * Copies `tiles()` to the start of `into`, and returns how many items that is.
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  tilesInto(into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_walkers_tiles(handles.own(/** @type {any} */ (this)[STATE], "Walkers"), countAt),
      into
    );
  }

  /**
   * Returns the ids of those who are on a tile, lowest first: by the nearer end of their step,
   * and a large unit on each tile that it covers.
   * @param {number} tile
   * @returns {Int32Array}
   */
  onTile(tile) {
    return codecs.readArray(
      codecs.INT32,
      c.gp_walkers_on_tile(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
        codecs.INT32.check(tile, "tile"),
        countAt
      )
    );
  }

  /**
   * Copies `onTile()` to the start of `into`, and returns how many items that is.
   * @param {number} tile
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  onTileInto(tile, into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_walkers_on_tile(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
        codecs.INT32.check(tile, "tile"),
        countAt
      ),
      into
    );
  }

  /**
   * Returns the ids of those within `radius` of a point along the ground, edge included: nearest
   * first, and of equals the lowest. The cost follows the answer, not the crowd.
   * @param {Given<Vec3>} centre
   * @param {number} radius
   * @returns {Int32Array}
   */
  within(centre, radius) {
    enter();
    try {
      return codecs.readArray(
        codecs.INT32,
        c.gp_walkers_within(
          handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
          codecs.place(VEC3, centre, "centre"),
          codecs.FLOAT.check(radius, "radius"),
          countAt
        )
      );
    } finally {
      leave();
    }
  }

  /**
   * Copies `within()` to the start of `into`, and returns how many items that is.
   * @param {Given<Vec3>} centre
   * @param {number} radius
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  withinInto(centre, radius, into) {
    enter();
    try {
      return codecs.copyArray(
        codecs.INT32,
        c.gp_walkers_within(
          handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
          codecs.place(VEC3, centre, "centre"),
          codecs.FLOAT.check(radius, "radius"),
          countAt
        ),
        into
      );
    } finally {
      leave();
    }
  }

  /**
   * Reads all about one walker.
   * @param {number} id
   * @returns {Walker}
   */
  get(id) {
    enter();
    try {
      const walker = allocate(WALKER.size);
      const status = c.gp_walkers_get(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
        codecs.INT32.check(id, "id"),
        walker
      );
      if (status !== 0) {
        throw runtime.failure(status, "Walkers.get", 0, blame.id(this, "id", id));
      }
      return WALKER.read(walker);
    } finally {
      leave();
    }
  }

  /**
   * Reads all about every walker.
   *
   * Returns `rows`: Gets a copy of each, by row.
   * @returns {Walker[]}
   */
  getAll() {
    enter();
    try {
      const rowCount = this.count;
      const rows = allocate(WALKER.size * rowCount);
      const status = c.gp_walkers_get_all(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"), rows, rowCount
      );
      if (status !== 0) {
        throw runtime.failure(status, "Walkers.getAll", 0);
      }
      return codecs.readList(WALKER, rows, rowCount);
    } finally {
      leave();
    }
  }

  /**
   * Copies `getAll()` to the start of `into`, and returns how many items that is.
   * @param {WalkerBuffer | Walker[]} into A buffer is quickest. Or start with `[]`: it grows,
   *   its objects are reused, and those past the count stay.
   * @returns {number}
   */
  getAllInto(into) {
    enter();
    try {
      const rowCount = this.count;
      const rows = allocate(WALKER.size * rowCount);
      const status = c.gp_walkers_get_all(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"), rows, rowCount
      );
      if (status !== 0) {
        throw runtime.failure(status, "Walkers.getAll", 0);
      }
      return codecs.fillList(WALKER, rows, rowCount, into);
    } finally {
      leave();
    }
  }

  /**
   * Writes a snapshot, without the events, the graph, or the chases and patrols made on the
   * crowd.
   * @returns {Uint8Array}
   */
  save() {
    enter();
    try {
      return runtime.snapshot(
        "Walkers.save",
        (bytes, capacity, size) => c.gp_walkers_save(
          handles.own(/** @type {any} */ (this)[STATE], "Walkers"), bytes, capacity, size
        )
      );
    } finally {
      leave();
    }
  }

  /**
   * Replaces the crowd, its settings included, with a snapshot's. Load the graph first, and
   * after it each chase and patrol that is made on it: until then their members are plain
   * walkers.
   *
   * - `Status.BadData`: The bytes are damaged, cut short, foreign or newer, or were saved on a
   * graph of another layout.
   * @param {ArrayLike<number>} bytes
   */
  load(bytes) {
    enter();
    try {
      const bytesList = codecs.placeList(codecs.UINT8, bytes, "bytes");
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_walkers_load(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
        bytesList.address,
        bytesList.count,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Walkers.load", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Orders a walker to a tile, or along a path such as one from `Pathfinder.find` or
   * `Pathfinder.generate`.
   *
   * It picks the path up at its own tile, or else walks to the path's start. Tiles that are not
   * linked are joined by the cheapest path, so corners or a single goal will do. If an edit
   * breaks the path, it takes the cheapest to the last tile, and gives up that detour when its
   * cause is gone. The same order may be given on every frame.
   *
   * - `Status.TooLarge`: The path has more than `MAX_TILES` tiles.
   * @param {number} id
   * @param {ArrayLike<number>} tiles An empty list stops the walker.
   */
  follow(id, tiles) {
    enter();
    try {
      const tilesList = codecs.placeList(codecs.INT32, tiles, "tiles");
      const status = c.gp_walkers_follow(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
        codecs.INT32.check(id, "id"),
        tilesList.address,
        tilesList.count
      );
      if (status !== 0) {
        throw runtime.failure(
          status, "Walkers.follow", 0, blame.tile(this, "tiles", tiles), blame.id(this, "id", id)
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Orders a walker to the nearest of `goals`, by the cheapest path as edits change it.
   *
   * Many walkers with one list of goals share a flow field. If they take up their tiles they
   * fill the goals from the back, one each. That suits places that last. For goods that run out,
   * give each walker its own with `Pathfinder.findNearest` and `Walkers.follow`.
   *
   * - `Status.TooLarge`: More than `MAX_TILES` goals.
   * @param {number} id
   * @param {ArrayLike<number>} goals An empty list stops the walker.
   */
  seek(id, goals) {
    enter();
    try {
      const goalsList = codecs.placeList(codecs.INT32, goals, "goals");
      const status = c.gp_walkers_seek(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
        codecs.INT32.check(id, "id"),
        goalsList.address,
        goalsList.count
      );
      if (status !== 0) {
        throw runtime.failure(
          status, "Walkers.seek", 0, blame.tile(this, "goals", goals), blame.id(this, "id", id)
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Gives either of those orders, with options.
   *
   * - `Status.TooLarge`: More than `MAX_TILES` tiles.
   * @param {number} id
   * @param {Given<OrderDef>} [def]
   */
  order(id, def = {}) {
    enter();
    try {
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_walkers_order(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
        codecs.INT32.check(id, "id"),
        codecs.place(ORDER_DEF, def ?? {}, "def"),
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Walkers.order", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Orders a walker to take one step. If that is barred or taken when its time comes, the order
   * is dropped: it moves nobody aside.
   *
   * - `Status.Unreachable`: The step is barred now, and the walker keeps its old order.
   * @param {number} id
   * @param {Direction} direction A `Direction` value.
   * @returns {Status}
   */
  move(id, direction) {
    const status = c.gp_walkers_move(
      handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
      codecs.INT32.check(id, "id"),
      codecs.INT32.check(direction, "direction")
    );
    if (status < 0) {
      throw runtime.failure(
        status,
        "Walkers.move",
        0,
        blame.id(this, "id", id),
        blame.range("direction", direction, 0, 7)
      );
    }
    return status;
  }

  /**
   * Steers a walker by the key that is held. Call it on each frame, or when the keys change.
   *
   * A tap is one tile, a hold is an even speed, and a push against an obstacle turns the walker
   * to face it. A press replaces its order; no `Walk.Arrived` or `Walk.Blocked` follows.
   * @param {number} id
   * @param {Direction} direction A `Direction` value, or `NO_DIRECTION` once the keys are let
   *   go.
   * @param {boolean} buffered true remembers a turn that is barred, runs on, and takes it at the
   *   first opening; and it reverses at once, in mid-step.
   */
  steer(id, direction, buffered) {
    const status = c.gp_walkers_steer(
      handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
      codecs.INT32.check(id, "id"),
      codecs.INT32.check(direction, "direction"),
      codecs.FLAG.check(buffered, "buffered")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Walkers.steer",
        0,
        blame.id(this, "id", id),
        blame.range("direction", direction, -1, 7)
      );
    }
  }

  /**
   * Puts any member on a tile, to teleport it or knock it back. It takes up that tile and frees
   * its old ones at once, and keeps its id, and its order or behaviour.
   *
   * - `Status.GoalBlocked`: The tile is solid or taken, so it stays as it was.
   * @param {number} id
   * @param {number} tile
   * @param {number} seconds How long it slides there, in a straight line: 0 to
   *   `MAX_STEP_SECONDS`.
   * @returns {Status}
   */
  place(id, tile, seconds) {
    const status = c.gp_walkers_place(
      handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
      codecs.INT32.check(id, "id"),
      codecs.INT32.check(tile, "tile"),
      codecs.DOUBLE.check(seconds, "seconds")
    );
    if (status < 0) {
      throw runtime.failure(
        status,
        "Walkers.place",
        0,
        blame.tile(this, "tile", tile),
        blame.id(this, "id", id),
        blame.range("seconds", seconds, 0, MAX_STEP_SECONDS)
      );
    }
    return status;
  }

  /**
   * Turns any member to face a point of the world, until it next sets off.
   * @param {number} id
   * @param {Given<Vec3>} point
   */
  face(id, point) {
    enter();
    try {
      const status = c.gp_walkers_face(
        handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
        codecs.INT32.check(id, "id"),
        codecs.place(VEC3, point, "point")
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Walkers.face",
          0,
          blame.id(this, "id", id),
          blame.point("point", point, 1000000000000000.0)
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Changes a walker's speed at once, in world units per second. At 0 it hangs where it is.
   * @param {number} id
   * @param {number} speed
   */
  setSpeed(id, speed) {
    const status = c.gp_walkers_set_speed(
      handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
      codecs.INT32.check(id, "id"),
      codecs.FLOAT.check(speed, "speed")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Walkers.setSpeed",
        0,
        blame.id(this, "id", id),
        blame.range("speed", speed, 0, Infinity),
        "speed must be from 0 to MAX_WALK_SPEED tiles a second"
      );
    }
  }

  /**
   * Changes whom a walker makes way for.
   * @param {number} id
   * @param {number} team Below `MAX_TEAMS`.
   * @param {boolean} standsFirm true makes way for nobody.
   */
  setTeam(id, team, standsFirm) {
    const status = c.gp_walkers_set_team(
      handles.own(/** @type {any} */ (this)[STATE], "Walkers"),
      codecs.INT32.check(id, "id"),
      codecs.INT32.check(team, "team"),
      codecs.FLAG.check(standsFirm, "standsFirm")
    );
    if (status !== 0) {
      throw runtime.failure(
        status, "Walkers.setTeam", 0, blame.id(this, "id", id), blame.index("team", team, MAX_TEAMS)
      );
    }
  }

  /**
   * Returns how many rows there are.
   * @returns {number}
   */
  get count() {
    c.gp_walkers_ids(handles.own(/** @type {any} */ (this)[STATE], "Walkers"), countAt);
    return lastCount();
  }

  /**
   * Returns how many events there are.
   * @returns {number}
   */
  get eventCount() {
    c.gp_walkers_events(handles.own(/** @type {any} */ (this)[STATE], "Walkers"), countAt);
    return lastCount();
  }
}

/**
 * Chasers in one crowd, and their numbered targets.
 *
 * Chasers are members of a crowd (crowd.h) that do their own pathfinding. A target is a
 * numbered point that the game moves, or another member of the crowd.
 *
 * Distances are measured along the ground, and at every instant of a step, so nobody hops over
 * a chaser or slips through one between two frames. A large unit is measured from its nearest
 * tile. Nothing is caught through a wall, a thin wall, a corner where two walls touch or a
 * floor, nor while either is on an extra link.
 */
export class Chase extends extras.Crowd {
  /**
   * Makes a chase on `graph`, in a crowd of its own, with no chasers and no targets.
   *
   * - `Status.TooLarge`: The capacity is past `MAX_CROWD`.
   * @param {Tilegraph} graph
   * @param {Given<ChaseDef>} [def]
   */
  constructor(graph, def = {}) {
    super();
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_chase_create(
        handles.addressOf(graph, Tilegraph, "graph"),
        codecs.place(CHASE_DEF, def ?? {}, "def"),
        made,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Chase", error);
      }
      handles.adopt(this, "Chase", made, c.gp_chase_destroy, graph);
    } finally {
      leave();
    }
  }

  /**
   * Makes a chase whose chasers join `crowd`, and so share its ids, its clock and its tiles. The
   * crowd's own `queue`, `turnBased` and `reportSteps` hold.
   *
   * - `Status.TooLarge`: Past `MAX_CROWD` or `MAX_BEHAVIOURS`.
   * @param {Walkers} crowd
   * @param {Given<ChaseDef>} [def]
   * @returns {Chase}
   */
  static on(crowd, def = {}) {
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_chase_create_on(
        handles.addressOf(crowd, Walkers, "crowd"),
        codecs.place(CHASE_DEF, def ?? {}, "def"),
        made,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Chase.on", error);
      }
      const handle = Object.create(Chase.prototype);
      handles.adopt(handle, "Chase", made, c.gp_chase_destroy, crowd);
      return handle;
    } finally {
      leave();
    }
  }

  /**
   * Sends a target in a straight line to `position`, and its chasers to the tile there. Call it
   * before each step with that step's length, or once for a whole move. A target that is new, or
   * is given 0 seconds, appears there at once. It crosses a seam if that is shorter, and takes
   * an extra link that leads most of the way.
   * @param {number} target
   * @param {Given<Vec3> | null} position Within 1e12 world units of 0. null takes the target
   *   away.
   * @param {number} seconds
   */
  moveTarget(target, position, seconds) {
    enter();
    try {
      const status = c.gp_chase_move_target(
        handles.own(/** @type {any} */ (this)[STATE], "Chase"),
        codecs.INT32.check(target, "target"),
        position === null ? 0 : codecs.place(VEC3, position, "position"),
        codecs.DOUBLE.check(seconds, "seconds")
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Chase.moveTarget",
          0,
          blame.range("seconds", seconds, 0, MAX_STEP_SECONDS),
          blame.index("target", target, MAX_CHASE_TARGETS),
          blame.point("position", position, 1000000000000.0)
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Makes the chasers with this `target` number steer for `aim`, while they still catch only
   * what they are after. For an aim that is off the map or shut off, they go as near as they
   * can.
   * @param {number} target
   * @param {Given<Vec3> | null} aim Within 1e12 world units of 0. With null they steer for their
   *   target again.
   */
  setAim(target, aim) {
    enter();
    try {
      const status = c.gp_chase_set_aim(
        handles.own(/** @type {any} */ (this)[STATE], "Chase"),
        codecs.INT32.check(target, "target"),
        aim === null ? 0 : codecs.place(VEC3, aim, "aim")
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Chase.setAim",
          0,
          blame.index("target", target, MAX_CHASE_TARGETS),
          blame.point("aim", aim, 1000000000000.0)
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Adds a chaser. For a random tile, place its target first. With only `targetTeam`, that tile
   * can reach the first of its members by row, and is `spawnDistance` from them all.
   *
   * Returns `id`: Names it until it is removed; `NO_ID` if it was not added.
   *
   * - `Status.StartBlocked`: Its tile is solid, so it was not added.
   * - `Status.Impossible`: There is no tile to draw from, so it was not added.
   * - `Status.TooLarge`: The chase or its crowd is full.
   * @param {Rng} rng Seeds a stream of the chaser's own, so that its choices depend on no
   *   other's.
   * @param {Given<ChaserDef>} [def]
   * @returns {number | null}
   */
  add(rng, def = {}) {
    enter();
    try {
      const id = allocate(codecs.INT32.size);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = runtime.draw(
        rng,
        c.gp_chase_add,
        handles.own(/** @type {any} */ (this)[STATE], "Chase"),
        codecs.place(CHASER_DEF, def ?? {}, "def"),
        handles.addressOf(rng, Rng, "rng"),
        id,
        error
      );
      if (status < 0) {
        throw runtime.failure(status, "Chase.add", error);
      }
      if (status !== Status.Ok) {
        return null;
      }
      return codecs.INT32.read(id);
    } finally {
      leave();
    }
  }

  /**
   * Removes a chaser. The events of the last step stay as they are.
   * @param {number} id
   */
  remove(id) {
    const status = c.gp_chase_remove(
      handles.own(/** @type {any} */ (this)[STATE], "Chase"), codecs.INT32.check(id, "id")
    );
    if (status !== 0) {
      throw runtime.failure(status, "Chase.remove", 0, blame.id(this, "id", id));
    }
  }

  /**
   * Changes how a chaser chooses its steps, and its `target` number.
   * @param {number} id
   * @param {Way} way A `Way` value.
   * @param {number} target
   */
  setWay(id, way, target) {
    const status = c.gp_chase_set_way(
      handles.own(/** @type {any} */ (this)[STATE], "Chase"),
      codecs.INT32.check(id, "id"),
      codecs.INT32.check(way, "way"),
      codecs.INT32.check(target, "target")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Chase.setWay",
        0,
        blame.id(this, "id", id),
        blame.range("way", way, 0, 3),
        blame.index("target", target, MAX_CHASE_TARGETS)
      );
    }
  }

  /**
   * Changes a chaser's `targetId` and `targetTeam`. With `NO_ID` and -1 it is after its numbered
   * target again.
   * @param {number} id
   * @param {number} targetId
   * @param {number} targetTeam
   */
  setTarget(id, targetId, targetTeam) {
    const status = c.gp_chase_set_target(
      handles.own(/** @type {any} */ (this)[STATE], "Chase"),
      codecs.INT32.check(id, "id"),
      codecs.INT32.check(targetId, "targetId"),
      codecs.INT32.check(targetTeam, "targetTeam")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Chase.setTarget",
        0,
        blame.id(this, "id", id),
        blame.range("targetTeam", targetTeam, -1, 31),
        "targetId must be another member of the crowd, or NO_ID"
      );
    }
  }

  /**
   * Changes a chaser's speed at once, in world units per second. At 0 it hangs where it is.
   * @param {number} id
   * @param {number} speed
   */
  setSpeed(id, speed) {
    const status = c.gp_chase_set_speed(
      handles.own(/** @type {any} */ (this)[STATE], "Chase"),
      codecs.INT32.check(id, "id"),
      codecs.FLOAT.check(speed, "speed")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Chase.setSpeed",
        0,
        blame.id(this, "id", id),
        blame.range("speed", speed, 0, Infinity),
        "speed must be from 0 to MAX_WALK_SPEED tiles a second"
      );
    }
  }

  /**
   * Advances the whole crowd and the targets by `seconds`, just as `Walkers.step` does.
   *
   * - `Status.TooLarge`: Past `MAX_STEP_SECONDS` or `MAX_STEP_TILES`.
   * @param {number} seconds
   */
  step(seconds) {
    const status = c.gp_chase_step(
      handles.own(/** @type {any} */ (this)[STATE], "Chase"),
      codecs.DOUBLE.check(seconds, "seconds")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Chase.step",
        0,
        blame.range("seconds", seconds, 0, MAX_STEP_SECONDS),
        "seconds must be so few that nobody passes over MAX_STEP_TILES tiles in one step"
      );
    }
  }

  /**
   * Returns the events of the last step, in order of time and then of id.
   * @returns {ChaseEvent[]}
   */
  events() {
    return codecs.readArray(
      CHASE_EVENT,
      c.gp_chase_events(handles.own(/** @type {any} */ (this)[STATE], "Chase"), countAt)
    );
  }

  /**
   * Copies `events()` to the start of `into`, and returns how many items that is.
   * @param {ChaseEventBuffer | ChaseEvent[]} into A buffer is quickest. Or start with `[]`: it
   *   grows, its objects are reused, and those past the count stay.
   * @returns {number}
   */
  eventsInto(into) {
    const address = c.gp_chase_events(
      handles.own(/** @type {any} */ (this)[STATE], "Chase"), countAt
    );
    return into instanceof ChaseEventBuffer
      ? into.take(address, lastCount(), CHASE_EVENT.size)
      : codecs.copyArray(CHASE_EVENT, address, into);
  }

  /**
   * Finds where a chaser is.
   *
   * Returns `position`: In world units, with the height of its hop.
   * @param {number} id
   * @returns {Vec3}
   */
  position(id) {
    enter();
    try {
      const position = allocate(VEC3.size);
      const status = c.gp_chase_position(
        handles.own(/** @type {any} */ (this)[STATE], "Chase"),
        codecs.INT32.check(id, "id"),
        position
      );
      if (status !== 0) {
        throw runtime.failure(status, "Chase.position", 0, blame.id(this, "id", id));
      }
      return VEC3.read(position);
    } finally {
      leave();
    }
  }

  /**
   * Returns every chaser's position, by row.
   *
   * The coordinates come one after another, in one flat array.
   * @returns {Float32Array}
   */
  positions() {
    return codecs.readArray(
      VEC3, c.gp_chase_positions(handles.own(/** @type {any} */ (this)[STATE], "Chase"), countAt)
    );
  }

  /**
   * Copies `positions()` to the start of `into`, and returns how many items that is.
   * @param {Float32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  positionsInto(into) {
    return codecs.copyArray(
      VEC3,
      c.gp_chase_positions(handles.own(/** @type {any} */ (this)[STATE], "Chase"), countAt),
      into
    );
  }

  /**
   * Returns every chaser's id, by row.
   * @returns {Int32Array}
   */
  ids() {
    return codecs.readArray(
      codecs.INT32, c.gp_chase_ids(handles.own(/** @type {any} */ (this)[STATE], "Chase"), countAt)
    );
  }

  /**
   * Copies `ids()` to the start of `into`, and returns how many items that is.
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  idsInto(into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_chase_ids(handles.own(/** @type {any} */ (this)[STATE], "Chase"), countAt),
      into
    );
  }

  /**
   * Returns the crowd, through which chasers are read, placed and given orders. With
   * `Way.Shortest`, a chaser's `remaining` is the path to where its target was when it last
   * chose a step.
   * @returns {Walkers}
   */
  get walkers() {
    return handles.lend(
      this,
      Walkers,
      "Walkers",
      () => c.gp_chase_walkers(handles.own(/** @type {any} */ (this)[STATE], "Chase"))
    );
  }

  /**
   * Writes a snapshot, with the targets and a crowd of its own, and without the events, the
   * graph or a shared crowd.
   * @returns {Uint8Array}
   */
  save() {
    enter();
    try {
      return runtime.snapshot(
        "Chase.save",
        (bytes, capacity, size) => c.gp_chase_save(
          handles.own(/** @type {any} */ (this)[STATE], "Chase"), bytes, capacity, size
        )
      );
    } finally {
      leave();
    }
  }

  /**
   * Replaces the chase, its settings included, with a snapshot's. Load the graph first, and then
   * a shared crowd.
   *
   * - `Status.BadData`: The bytes are damaged, cut short, foreign or newer, or were saved on a
   * graph of another layout or with another crowd.
   * @param {ArrayLike<number>} bytes
   */
  load(bytes) {
    enter();
    try {
      const bytesList = codecs.placeList(codecs.UINT8, bytes, "bytes");
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_chase_load(
        handles.own(/** @type {any} */ (this)[STATE], "Chase"),
        bytesList.address,
        bytesList.count,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Chase.load", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Returns how many rows there are.
   * @returns {number}
   */
  get count() {
    c.gp_chase_ids(handles.own(/** @type {any} */ (this)[STATE], "Chase"), countAt);
    return lastCount();
  }

  /**
   * Returns how many events there are.
   * @returns {number}
   */
  get eventCount() {
    c.gp_chase_events(handles.own(/** @type {any} */ (this)[STATE], "Chase"), countAt);
    return lastCount();
  }

  /**
   * Returns how many rows there are.
   * @returns {number}
   */
  get walkersCount() {
    c.gp_walkers_ids(
      c.gp_chase_walkers(handles.own(/** @type {any} */ (this)[STATE], "Chase")), countAt
    );
    return lastCount();
  }

  /**
   * Returns the tile under every walker, by row: the nearer end of its step, or the way out for
   * one that is in a wall. They suit a path's `avoid` list and the `sources` of
   * `Pathfinder.checkIfSolid`, but they include every guard and tower, and of a large unit only
   * its north-west tile: for the rest see `Tilegraph.unitWithin`.
   * @returns {Int32Array}
   */
  tiles() {
    return codecs.readArray(
      codecs.INT32,
      c.gp_walkers_tiles(
        c.gp_chase_walkers(handles.own(/** @type {any} */ (this)[STATE], "Chase")), countAt
      )
    );
  }

  /**
   * Copies `tiles()` to the start of `into`, and returns how many items that is.
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  tilesInto(into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_walkers_tiles(
        c.gp_chase_walkers(handles.own(/** @type {any} */ (this)[STATE], "Chase")), countAt
      ),
      into
    );
  }

  /**
   * Reads all about one walker.
   * @param {number} id
   * @returns {Walker}
   */
  get(id) {
    enter();
    try {
      const walker = allocate(WALKER.size);
      const status = c.gp_walkers_get(
        c.gp_chase_walkers(handles.own(/** @type {any} */ (this)[STATE], "Chase")),
        codecs.INT32.check(id, "id"),
        walker
      );
      if (status !== 0) {
        throw runtime.failure(status, "Chase.get", 0, blame.id(this, "id", id));
      }
      return WALKER.read(walker);
    } finally {
      leave();
    }
  }

  /**
   * Reads all about every walker.
   *
   * Returns `rows`: Gets a copy of each, by row.
   * @returns {Walker[]}
   */
  getAll() {
    enter();
    try {
      const rowCount = this.walkersCount;
      const rows = allocate(WALKER.size * rowCount);
      const status = c.gp_walkers_get_all(
        c.gp_chase_walkers(handles.own(/** @type {any} */ (this)[STATE], "Chase")), rows, rowCount
      );
      if (status !== 0) {
        throw runtime.failure(status, "Chase.getAll", 0);
      }
      return codecs.readList(WALKER, rows, rowCount);
    } finally {
      leave();
    }
  }

  /**
   * Copies `getAll()` to the start of `into`, and returns how many items that is.
   * @param {WalkerBuffer | Walker[]} into A buffer is quickest. Or start with `[]`: it grows,
   *   its objects are reused, and those past the count stay.
   * @returns {number}
   */
  getAllInto(into) {
    enter();
    try {
      const rowCount = this.walkersCount;
      const rows = allocate(WALKER.size * rowCount);
      const status = c.gp_walkers_get_all(
        c.gp_chase_walkers(handles.own(/** @type {any} */ (this)[STATE], "Chase")), rows, rowCount
      );
      if (status !== 0) {
        throw runtime.failure(status, "Chase.getAll", 0);
      }
      return codecs.fillList(WALKER, rows, rowCount, into);
    } finally {
      leave();
    }
  }
}

/**
 * One hero against one monster, a turn at a time. A hero who wins gains the monster's reward.
 *
 * Fighters and their rules are in fighter.h, which this includes.
 */
export class Duel extends handles.Handle {
  /**
   * Starts a duel.
   * @param {Given<DuelDef>} [def]
   */
  constructor(def = {}) {
    super();
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_duel_create(codecs.place(DUEL_DEF, def ?? {}, "def"), made, error);
      if (status !== 0) {
        throw runtime.failure(status, "Duel", error);
      }
      handles.adopt(this, "Duel", made, c.gp_duel_destroy);
    } finally {
      leave();
    }
  }

  /**
   * Returns true if `action`, a `Action` value, is legal now, or else false.
   * @param {Action} action
   * @returns {boolean}
   */
  canAct(action) {
    return c.gp_duel_can_act(
      handles.own(/** @type {any} */ (this)[STATE], "Duel"), codecs.INT32.check(action, "action")
    ) !== 0;
  }

  /**
   * Plays one turn.
   *
   * - `Status.InvalidArgument`: The action is illegal. Nothing changes, and nothing is drawn.
   * @param {Action} action A `Action` value.
   * @param {number} zone A parry's guess, from 0 and below `parryZones`. Other actions ignore
   *   it.
   * @param {Rng} rng
   */
  act(action, zone, rng) {
    enter();
    try {
      const error = runtime.emptyText(ERROR_SIZE);
      const status = runtime.draw(
        rng,
        c.gp_duel_act,
        handles.own(/** @type {any} */ (this)[STATE], "Duel"),
        codecs.INT32.check(action, "action"),
        codecs.INT32.check(zone, "zone"),
        handles.addressOf(rng, Rng, "rng"),
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Duel.act", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Returns what happened at the last action, in order.
   * @returns {FightEvent[]}
   */
  events() {
    return codecs.readArray(
      FIGHT_EVENT, c.gp_duel_events(handles.own(/** @type {any} */ (this)[STATE], "Duel"), countAt)
    );
  }

  /**
   * Copies `events()` to the start of `into`, and returns how many items that is.
   * @param {FightEventBuffer | FightEvent[]} into A buffer is quickest. Or start with `[]`: it
   *   grows, its objects are reused, and those past the count stay.
   * @returns {number}
   */
  eventsInto(into) {
    const address = c.gp_duel_events(
      handles.own(/** @type {any} */ (this)[STATE], "Duel"), countAt
    );
    return into instanceof FightEventBuffer
      ? into.take(address, lastCount(), FIGHT_EVENT.size)
      : codecs.copyArray(FIGHT_EVENT, address, into);
  }

  /**
   * Reads how the duel stands.
   * @returns {CombatView}
   */
  view() {
    enter();
    try {
      const view = allocate(COMBAT_VIEW.size);
      const status = c.gp_duel_view(handles.own(/** @type {any} */ (this)[STATE], "Duel"), view);
      if (status !== 0) {
        throw runtime.failure(status, "Duel.view", 0);
      }
      return COMBAT_VIEW.read(view);
    } finally {
      leave();
    }
  }

  /**
   * Writes a snapshot of the rules and the fight.
   * @returns {Uint8Array}
   */
  save() {
    enter();
    try {
      return runtime.snapshot(
        "Duel.save",
        (bytes, capacity, size) => c.gp_duel_save(
          handles.own(/** @type {any} */ (this)[STATE], "Duel"), bytes, capacity, size
        )
      );
    } finally {
      leave();
    }
  }

  /**
   * Replaces the rules and the fight with a snapshot's, and clears the events.
   *
   * - `Status.BadData`: The bytes are damaged, cut short, foreign or newer.
   * @param {ArrayLike<number>} bytes
   */
  load(bytes) {
    enter();
    try {
      const bytesList = codecs.placeList(codecs.UINT8, bytes, "bytes");
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_duel_load(
        handles.own(/** @type {any} */ (this)[STATE], "Duel"),
        bytesList.address,
        bytesList.count,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Duel.load", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Returns how many events there are.
   * @returns {number}
   */
  get eventCount() {
    c.gp_duel_events(handles.own(/** @type {any} */ (this)[STATE], "Duel"), countAt);
    return lastCount();
  }
}

/**
 * A run through a table of stages, with one life, and HP carried from each duel to the next.
 */
export class Campaign extends handles.Handle {
  /**
   * Starts a run, in the first stage's duel.
   * @param {Given<CampaignDef>} [def]
   */
  constructor(def = {}) {
    super();
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_campaign_create(
        codecs.place(CAMPAIGN_DEF, def ?? {}, "def"), made, error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Campaign", error);
      }
      handles.adopt(this, "Campaign", made, c.gp_campaign_destroy);
    } finally {
      leave();
    }
  }

  /**
   * Returns true if `action`, a `Action` value, is legal now, or else false.
   * @param {Action} action
   * @returns {boolean}
   */
  canAct(action) {
    return c.gp_campaign_can_act(
      handles.own(/** @type {any} */ (this)[STATE], "Campaign"),
      codecs.INT32.check(action, "action")
    ) !== 0;
  }

  /**
   * Plays one turn as `Duel.act` does, or makes the choice after a win.
   *
   * - `Status.InvalidArgument`: The action is illegal. Nothing changes, and nothing is drawn.
   * @param {Action} action A `Action` value.
   * @param {number} zone
   * @param {Rng} rng
   */
  act(action, zone, rng) {
    enter();
    try {
      const error = runtime.emptyText(ERROR_SIZE);
      const status = runtime.draw(
        rng,
        c.gp_campaign_act,
        handles.own(/** @type {any} */ (this)[STATE], "Campaign"),
        codecs.INT32.check(action, "action"),
        codecs.INT32.check(zone, "zone"),
        handles.addressOf(rng, Rng, "rng"),
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Campaign.act", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Returns what happened at the last action, in order.
   * @returns {FightEvent[]}
   */
  events() {
    return codecs.readArray(
      FIGHT_EVENT,
      c.gp_campaign_events(handles.own(/** @type {any} */ (this)[STATE], "Campaign"), countAt)
    );
  }

  /**
   * Copies `events()` to the start of `into`, and returns how many items that is.
   * @param {FightEventBuffer | FightEvent[]} into A buffer is quickest. Or start with `[]`: it
   *   grows, its objects are reused, and those past the count stay.
   * @returns {number}
   */
  eventsInto(into) {
    const address = c.gp_campaign_events(
      handles.own(/** @type {any} */ (this)[STATE], "Campaign"), countAt
    );
    return into instanceof FightEventBuffer
      ? into.take(address, lastCount(), FIGHT_EVENT.size)
      : codecs.copyArray(FIGHT_EVENT, address, into);
  }

  /**
   * Reads how the run stands.
   * @returns {CombatView}
   */
  view() {
    enter();
    try {
      const view = allocate(COMBAT_VIEW.size);
      const status = c.gp_campaign_view(
        handles.own(/** @type {any} */ (this)[STATE], "Campaign"), view
      );
      if (status !== 0) {
        throw runtime.failure(status, "Campaign.view", 0);
      }
      return COMBAT_VIEW.read(view);
    } finally {
      leave();
    }
  }

  /**
   * Writes a snapshot of the rules, the stages and the run.
   * @returns {Uint8Array}
   */
  save() {
    enter();
    try {
      return runtime.snapshot(
        "Campaign.save",
        (bytes, capacity, size) => c.gp_campaign_save(
          handles.own(/** @type {any} */ (this)[STATE], "Campaign"), bytes, capacity, size
        )
      );
    } finally {
      leave();
    }
  }

  /**
   * Replaces the rules, the stages and the run with a snapshot's, and clears the events.
   *
   * - `Status.BadData`: The bytes are damaged, cut short, foreign or newer.
   * @param {ArrayLike<number>} bytes
   */
  load(bytes) {
    enter();
    try {
      const bytesList = codecs.placeList(codecs.UINT8, bytes, "bytes");
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_campaign_load(
        handles.own(/** @type {any} */ (this)[STATE], "Campaign"),
        bytesList.address,
        bytesList.count,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Campaign.load", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Returns how many events there are.
   * @returns {number}
   */
  get eventCount() {
    c.gp_campaign_events(handles.own(/** @type {any} */ (this)[STATE], "Campaign"), countAt);
    return lastCount();
  }
}

/**
 * The distance between every tile and its nearest goal.
 *
 * A distance is the cost of a cheapest path, just as `Pathfinder.find` counts it. A field
 * depends only on its graph, goals and options. After an edit, `Field.refresh` repairs the
 * part that changes.
 */
export class Field extends handles.Handle {
  /**
   * Makes a field on `graph`, with no goals.
   * @param {Tilegraph} graph
   */
  constructor(graph) {
    super();
    enter();
    try {
      const made = allocate(4);
      const status = c.gp_field_create(handles.addressOf(graph, Tilegraph, "graph"), made);
      if (status !== 0) {
        throw runtime.failure(status, "Field", 0);
      }
      handles.adopt(this, "Field", made, c.gp_field_destroy, graph);
    } finally {
      leave();
    }
  }

  /**
   * Works out the distance between each tile and the nearest of `goals`.
   *
   * - `Status.GoalBlocked`: Every goal is solid; or, for `FieldKind.Toward`, to be avoided.
   * - `Status.StartBlocked`: Every goal of a `FieldKind.Outward` field is solid.
   * - `Status.TooLarge`: More than `MAX_TILES` goals, tiles to avoid or stops.
   * @param {ArrayLike<number>} goals Those that are solid count for nothing until they open.
   * @param {Given<FieldOptions> | null} [options] null for the defaults.
   * @returns {Status}
   */
  compute(goals, options = {}) {
    enter();
    try {
      const goalsList = codecs.placeList(codecs.INT32, goals, "goals");
      const status = c.gp_field_compute(
        handles.own(/** @type {any} */ (this)[STATE], "Field"),
        goalsList.address,
        goalsList.count,
        codecs.place(FIELD_OPTIONS, options ?? {}, "options")
      );
      if (status < 0) {
        throw runtime.failure(
          status,
          "Field.compute",
          0,
          blame.tile(this, "goals", goals),
          blame.tile(this, "avoid", options?.avoid),
          blame.tile(this, "stops", options?.stops),
          blame.range("kind", options?.kind, 0, 2),
          blame.range("maxDistance", options?.maxDistance, 0, Infinity),
          blame.range("goalValues", options?.goalValues, -1000000000, 1000000000),
          "goalValues must be empty, or as long as goals"
        );
      }
      return status;
    } finally {
      leave();
    }
  }

  /**
   * Returns true if the graph has changed since the field was computed, or else false. A stale
   * field keeps its old distances, and its path ends before a step that has become barred or
   * changed its cost.
   * @returns {boolean}
   */
  get isStale() {
    return c.gp_field_is_stale(handles.own(/** @type {any} */ (this)[STATE], "Field")) !== 0;
  }

  /**
   * Makes a stale field just what `Field.compute` would, with the same goals, options and
   * statuses. The time follows the number of tiles whose distance changes. Allocates nothing.
   * @returns {Status}
   */
  refresh() {
    const status = c.gp_field_refresh(handles.own(/** @type {any} */ (this)[STATE], "Field"));
    if (status < 0) {
      throw runtime.failure(status, "Field.refresh", 0);
    }
    return status;
  }

  /**
   * Returns the distance between a tile and its nearest goal, or infinity if it was not reached.
   * @param {number} tile
   * @returns {number}
   */
  distance(tile) {
    return c.gp_field_distance(
      handles.own(/** @type {any} */ (this)[STATE], "Field"), codecs.INT32.check(tile, "tile")
    );
  }

  /**
   * Returns the tile that the field leads to from `tile`, or `NO_TILE` where its path ends: on a
   * goal, in the best place to flee to, or on a tile that was not reached. Of equally good steps
   * it takes the first `Direction`, and then the extra link to the lowest tile. In a movement
   * range it leads back to the unit, so reverse the tiles to walk them.
   * @param {number} tile
   * @returns {number}
   */
  next(tile) {
    return c.gp_field_next(
      handles.own(/** @type {any} */ (this)[STATE], "Field"), codecs.INT32.check(tile, "tile")
    );
  }

  /**
   * Returns the tiles that were reached: in order of the whole part of their distance, and then
   * of tile. Goals without `goalValues` come first, as they were given.
   * @returns {Int32Array}
   */
  tiles() {
    return codecs.readArray(
      codecs.INT32,
      c.gp_field_tiles(handles.own(/** @type {any} */ (this)[STATE], "Field"), countAt)
    );
  }

  /**
   * Copies `tiles()` to the start of `into`, and returns how many items that is.
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  tilesInto(into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_field_tiles(handles.own(/** @type {any} */ (this)[STATE], "Field"), countAt),
      into
    );
  }

  /**
   * Returns `Field.distance` for every tile of the graph, by tile.
   * @returns {Float64Array}
   */
  distances() {
    return codecs.readArray(
      codecs.DOUBLE,
      c.gp_field_distances(handles.own(/** @type {any} */ (this)[STATE], "Field"), countAt)
    );
  }

  /**
   * Copies `distances()` to the start of `into`, and returns how many items that is.
   * @param {Float64Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  distancesInto(into) {
    return codecs.copyArray(
      codecs.DOUBLE,
      c.gp_field_distances(handles.own(/** @type {any} */ (this)[STATE], "Field"), countAt),
      into
    );
  }

  /**
   * Returns `Field.next` for every tile of the graph, by tile: a flow field.
   * @returns {Int32Array}
   */
  nextTiles() {
    return codecs.readArray(
      codecs.INT32,
      c.gp_field_next_tiles(handles.own(/** @type {any} */ (this)[STATE], "Field"), countAt)
    );
  }

  /**
   * Copies `nextTiles()` to the start of `into`, and returns how many items that is.
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  nextTilesInto(into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_field_next_tiles(handles.own(/** @type {any} */ (this)[STATE], "Field"), countAt),
      into
    );
  }
}

/**
 * Best play for the whole of one duel, worked out once. It never changes.
 *
 * Fighters are taken as they stand, so a position in mid-fight is asked about like any other.
 * A fight that never ends is not a win. Each call here that returns `Status.OverBudget` still
 * fills in its results: the odds are then right, but further apart than was asked.
 */
export class Strategy extends handles.Handle {
  /**
   * How well it was made.
   * @type {Status}
   */
  status = Status.Ok;

  /**
   * Solves a duel. The tolerance holds where it starts; elsewhere the odds may be further apart.
   *
   * - `Status.OverBudget`: It is made, but is coarser than was asked.
   * @param {Given<Fighter>} hero
   * @param {Given<Fighter>} monster
   * @param {Given<CombatRules> | null} [rules] null for the defaults.
   * @param {Given<OddsOptions> | null} [options] null for the defaults.
   */
  constructor(hero, monster, rules = null, options = {}) {
    super();
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_strategy_create(
        rules === null ? 0 : codecs.place(COMBAT_RULES, rules, "rules"),
        codecs.place(FIGHTER, hero, "hero"),
        codecs.place(FIGHTER, monster, "monster"),
        codecs.place(ODDS_OPTIONS, options ?? {}, "options"),
        made,
        error
      );
      if (status < 0) {
        throw runtime.failure(status, "Strategy", error);
      }
      handles.adopt(this, "Strategy", made, c.gp_strategy_destroy);
      this.status = status;
    } finally {
      leave();
    }
  }

  /**
   * Looks up a position, and allocates nothing.
   *
   * Returns `advice`: The action and its odds.
   * @param {number} heroHp From 0 to the hero's maximum.
   * @param {number} monsterHp From 0 to what the monster had when the strategy was made.
   * @returns {Advice}
   */
  advise(heroHp, monsterHp) {
    enter();
    try {
      const advice = allocate(ADVICE.size);
      const status = c.gp_strategy_advise(
        handles.own(/** @type {any} */ (this)[STATE], "Strategy"),
        codecs.DOUBLE.check(heroHp, "heroHp"),
        codecs.DOUBLE.check(monsterHp, "monsterHp"),
        advice
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Strategy.advise",
          0,
          "heroHp and monsterHp must be from 0 to that fighter's maximum"
        );
      }
      return ADVICE.read(advice);
    } finally {
      leave();
    }
  }
}

/** Searches one graph, and owns the result. */
export class Pathfinder extends finders.Finder {
  /**
   * Makes a finder for `graph`. It reserves about 22 bytes a tile, and touches only what
   * searches visit. Each kind of search adds its tables when it first runs, so any call on a
   * finder may return `Status.OutOfMemory`.
   * @param {Tilegraph} graph
   */
  constructor(graph) {
    handles.addressOf(graph, Tilegraph, "graph");
    super(graph);
  }

  /**
   * Prepares for a map that seldom changes: it makes the tables for `approximate` ahead of need,
   * and landmarks, which speed up exact searches and may pick another path of the same cost.
   * Landmarks take 36 bytes a tile and about the time of 20 fields; or 68 and 36, with uneven
   * costs or one-way links.
   *
   * Later edits never make a path wrong. Landmarks go on helping as walls go up, links are cut
   * and costs rise, but are set aside while any tile or link is easier than it was. So prepare
   * with the doors open, or prepare again.
   */
  prepare() {
    this.stopSharing();
    const status = c.gp_pathfinder_prepare(
      handles.own(/** @type {any} */ (this)[STATE], "Pathfinder")
    );
    if (status !== 0) {
      throw runtime.failure(status, "Pathfinder.prepare", 0);
    }
  }

  /**
   * Draws a random route over open tiles that enters none of them twice.
   *
   * On squares it takes no diagonal step. Tile costs do not steer it. Given both limits, it aims
   * at any length between them; otherwise at a pleasantly winding one, as far as a limit allows.
   *
   * Returns `path`: Runs from the start to the goal, both included.
   *
   * - `Status.Impossible`: It is proved that no route meets `def`. The message says why, and
   * gives the nearest lengths that could work.
   * - `Status.OverBudget`: Neither a route nor a proof was found within the budget.
   * @param {Rng} rng
   * @param {Given<RouteDef>} [def]
   * @returns {Path & Answer}
   */
  generate(rng, def = {}) {
    enter();
    try {
      const path = codecs.placeDefaults(PATH);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = runtime.draw(
        rng,
        c.gp_path_generate,
        handles.own(/** @type {any} */ (this)[STATE], "Pathfinder"),
        codecs.place(ROUTE_DEF, def ?? {}, "def"),
        handles.addressOf(rng, Rng, "rng"),
        path,
        error
      );
      if (status < 0) {
        throw runtime.failure(status, "Pathfinder.generate", error);
      }
      return runtime.withStatus(PATH.read(path), status, error);
    } finally {
      leave();
    }
  }

  /**
   * Finds the cheapest path between two tiles.
   *
   * Returns `path`: Runs from `start` to `goal`, both included.
   *
   * - `Status.StartBlocked`: The start is solid.
   * - `Status.GoalBlocked`: The goal is solid, or is to be avoided.
   * - `Status.Unreachable`: No path exists.
   * - `Status.OverBudget`: None was found within `budget` and `maxCost`.
   * - `Status.Partial`: With `takeNearest`, in place of the last three. The path ends as near to
   * the goal as it can, walls aside; of equals, on the cheapest tile. Also when `maxAdvance` has
   * cut the path short.
   * @param {number} start
   * @param {number} goal
   * @param {Given<PathOptions> | null} [options] null for the defaults.
   * @returns {Path & Answer}
   */
  find(start, goal, options = {}) {
    enter();
    try {
      const path = codecs.placeDefaults(PATH);
      const status = c.gp_path_find(
        handles.own(/** @type {any} */ (this)[STATE], "Pathfinder"),
        codecs.INT32.check(start, "start"),
        codecs.INT32.check(goal, "goal"),
        codecs.place(PATH_OPTIONS, options ?? {}, "options"),
        path
      );
      if (status < 0) {
        throw runtime.failure(
          status,
          "Pathfinder.find",
          0,
          blame.tile(this, "start", start),
          blame.tile(this, "goal", goal),
          blame.tile(this, "avoid", options?.avoid),
          blame.tile(this, "stops", options?.stops),
          blame.range("budget", options?.budget, 0, Infinity),
          blame.range("maxCost", options?.maxCost, 0, Infinity),
          blame.range("maxAdvance", options?.maxAdvance, 0, Infinity)
        );
      }
      return runtime.withStatus(PATH.read(path), status);
    } finally {
      leave();
    }
  }

  /**
   * Finds the cheapest path to any of several goals. It reads the list once, and searches no
   * farther than the nearest that can be reached.
   *
   * Returns `path`: Runs from `start` to a goal, both included.
   *
   * - `Status.StartBlocked`: The start is solid.
   * - `Status.GoalBlocked`: Every goal is solid, or is to be avoided.
   * - `Status.Unreachable`: No path exists, or there are no goals.
   * - `Status.OverBudget`: None was found within `budget` and `maxCost`.
   * - `Status.Partial`: As from `Pathfinder.find`, toward the goal that is nearest to the start,
   * walls aside; of equals, the lowest tile.
   * @param {number} start
   * @param {ArrayLike<number>} goals In any order, which does not change the answer.
   * @param {Given<PathOptions> | null} [options] null for the defaults.
   * @returns {Path & Answer}
   */
  findNearest(start, goals, options = {}) {
    enter();
    try {
      const goalsList = codecs.placeList(codecs.INT32, goals, "goals");
      const path = codecs.placeDefaults(PATH);
      const status = c.gp_path_find_nearest(
        handles.own(/** @type {any} */ (this)[STATE], "Pathfinder"),
        codecs.INT32.check(start, "start"),
        goalsList.address,
        goalsList.count,
        codecs.place(PATH_OPTIONS, options ?? {}, "options"),
        path
      );
      if (status < 0) {
        throw runtime.failure(
          status,
          "Pathfinder.findNearest",
          0,
          blame.tile(this, "start", start),
          blame.tile(this, "goals", goals),
          blame.tile(this, "avoid", options?.avoid),
          blame.tile(this, "stops", options?.stops),
          blame.range("budget", options?.budget, 0, Infinity),
          blame.range("maxCost", options?.maxCost, 0, Infinity),
          blame.range("maxAdvance", options?.maxAdvance, 0, Infinity)
        );
      }
      return runtime.withStatus(PATH.read(path), status);
    } finally {
      leave();
    }
  }

  /**
   * Reduces a path to any-angle waypoints. The straight line from the centre of each to the next
   * clips no wall, crosses no cut link, and takes no ground costlier than any that it replaces.
   * Steps that cannot be bettered, such as extra links, stay as they are.
   *
   * Returns `waypoints`: Some of `tiles`, the first and last among them, at the cost of them
   * all.
   *
   * - `Status.Unreachable`: One of the steps cannot be taken.
   * - `Status.TooLarge`: The path has more tiles than the graph.
   * @param {ArrayLike<number>} tiles A path of at least one tile. It may be this finder's last
   *   result.
   * @param {Given<PathOptions> | null} [options] null, or those of the search, so that lines
   *   keep off `avoid` and `stops`.
   * @returns {Path & Answer}
   */
  smooth(tiles, options = {}) {
    enter();
    try {
      const tilesList = codecs.placeList(codecs.INT32, tiles, "tiles");
      const waypoints = codecs.placeDefaults(PATH);
      const status = c.gp_path_smooth(
        handles.own(/** @type {any} */ (this)[STATE], "Pathfinder"),
        tilesList.address,
        tilesList.count,
        codecs.place(PATH_OPTIONS, options ?? {}, "options"),
        waypoints
      );
      if (status < 0) {
        throw runtime.failure(
          status,
          "Pathfinder.smooth",
          0,
          blame.tile(this, "tiles", tiles),
          blame.tile(this, "avoid", options?.avoid),
          blame.tile(this, "stops", options?.stops),
          blame.range("budget", options?.budget, 0, Infinity),
          blame.range("maxCost", options?.maxCost, 0, Infinity),
          blame.range("maxAdvance", options?.maxAdvance, 0, Infinity),
          "tiles must have from 1 item to as many as the graph has tiles"
        );
      }
      return runtime.withStatus(PATH.read(waypoints), status);
    } finally {
      leave();
    }
  }

  /**
   * Tells whether a path leads from `start` to `goal`, without searching the tiles.
   *
   * - `Status.StartBlocked`: The start is solid.
   * - `Status.GoalBlocked`: The goal is solid.
   * - `Status.Unreachable`: No path exists.
   * @param {number} start
   * @param {number} goal
   * @returns {Status}
   */
  check(start, goal) {
    const status = c.gp_path_check(
      handles.own(/** @type {any} */ (this)[STATE], "Pathfinder"),
      codecs.INT32.check(start, "start"),
      codecs.INT32.check(goal, "goal")
    );
    if (status < 0) {
      throw runtime.failure(
        status,
        "Pathfinder.check",
        0,
        blame.tile(this, "start", start),
        blame.tile(this, "goal", goal)
      );
    }
    return status;
  }

  /**
   * Tells whether every source would reach `goal` if `tiles` were solid: may a tower go here? It
   * changes nothing, and is cheap enough to ask each frame.
   *
   * - `Status.StartBlocked`: A source would be solid.
   * - `Status.GoalBlocked`: The goal would be solid.
   * - `Status.Unreachable`: A source would have no path, or has none now.
   * @param {ArrayLike<number>} tiles The tower's tiles.
   * @param {ArrayLike<number>} sources The tiles of spawns and creeps.
   * @param {number} goal
   * @returns {Status}
   */
  checkIfSolid(tiles, sources, goal) {
    enter();
    try {
      const tilesList = codecs.placeList(codecs.INT32, tiles, "tiles");
      const sourcesList = codecs.placeList(codecs.INT32, sources, "sources");
      const status = c.gp_path_check_if_solid(
        handles.own(/** @type {any} */ (this)[STATE], "Pathfinder"),
        tilesList.address,
        tilesList.count,
        sourcesList.address,
        sourcesList.count,
        codecs.INT32.check(goal, "goal")
      );
      if (status < 0) {
        throw runtime.failure(
          status,
          "Pathfinder.checkIfSolid",
          0,
          blame.tile(this, "tiles", tiles),
          blame.tile(this, "sources", sources),
          blame.tile(this, "goal", goal)
        );
      }
      return status;
    } finally {
      leave();
    }
  }
}

/**
 * Guards, and the targets that they watch for.
 *
 * **On a graph** guards are members of a crowd, as in crowd.h. A guard looks from the tile
 * that it last stood on, and strikes only while it stands, so what it notices does not depend
 * on the frame rate. A target counts by its tile too, and a large unit by its nearest.
 *
 * **Driven by the host**, with no graph, the engine does the walking. Each frame, tell the
 * patrol where its guards are with `Patrol.report`, step it, and pass each `PatrolKind.Go` and
 * `PatrolKind.Stop` on to the engine's navigation agent.
 *
 * Coordinates are from -1e9 to 1e9. Guards act on what they are told at the start of the next
 * step that is longer than 0. Whole arrays list only guards, in one order of rows: a new guard
 * takes the last, and the last takes the place of one that is removed.
 */
export class Patrol extends extras.Crowd {
  /**
   * Makes a patrol with no guards and no targets, and on a graph a crowd of its own.
   *
   * - `Status.TooLarge`: The capacity is past `MAX_CROWD`.
   * @param {Tilegraph | null} [graph] null for a patrol that is driven by the host.
   * @param {Given<PatrolDef>} [def]
   */
  constructor(graph = null, def = {}) {
    super();
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_patrol_create(
        graph === null ? 0 : handles.addressOf(graph, Tilegraph, "graph"),
        codecs.place(PATROL_DEF, def ?? {}, "def"),
        made,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol", error);
      }
      handles.adopt(this, "Patrol", made, c.gp_patrol_destroy, graph);
    } finally {
      leave();
    }
  }

  /**
   * Makes a patrol whose guards are members of `crowd`, which it keeps alive. Of `def` it reads
   * only the capacity.
   *
   * - `Status.TooLarge`: Past `MAX_CROWD` or `MAX_BEHAVIOURS`.
   * @param {Walkers} crowd
   * @param {Given<PatrolDef>} [def]
   * @returns {Patrol}
   */
  static on(crowd, def = {}) {
    enter();
    try {
      const made = allocate(4);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_patrol_create_on(
        handles.addressOf(crowd, Walkers, "crowd"),
        codecs.place(PATROL_DEF, def ?? {}, "def"),
        made,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.on", error);
      }
      const handle = Object.create(Patrol.prototype);
      handles.adopt(handle, "Patrol", made, c.gp_patrol_destroy, crowd);
      return handle;
    } finally {
      leave();
    }
  }

  /**
   * Adds a guard, at its home. A waypoint may be in a wall or off the map: it is skipped until a
   * path leads to it.
   *
   * Returns `id`: Names it until it is removed; `NO_ID` if it was not added.
   *
   * - `Status.StartBlocked`: Its home is solid, so it was not added.
   * - `Status.TooLarge`: The patrol is full, or the guard is past `MAX_WAYPOINTS`.
   * @param {Rng | null} [rng]
   * @param {Given<GuardDef>} [def]
   * @returns {number | null}
   */
  add(rng = null, def = {}) {
    enter();
    try {
      const id = allocate(codecs.INT32.size);
      const error = runtime.emptyText(ERROR_SIZE);
      const status = runtime.draw(
        rng,
        c.gp_patrol_add,
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
        codecs.place(GUARD_DEF, def ?? {}, "def"),
        rng === null ? 0 : handles.addressOf(rng, Rng, "rng"),
        id,
        error
      );
      if (status < 0) {
        throw runtime.failure(status, "Patrol.add", error);
      }
      if (status !== Status.Ok) {
        return null;
      }
      return codecs.INT32.read(id);
    } finally {
      leave();
    }
  }

  /**
   * Removes a guard. The events of the last step stay as they are.
   * @param {number} id
   */
  remove(id) {
    const status = c.gp_patrol_remove(
      handles.own(/** @type {any} */ (this)[STATE], "Patrol"), codecs.INT32.check(id, "id")
    );
    if (status !== 0) {
      throw runtime.failure(status, "Patrol.remove", 0, blame.id(this, "id", id));
    }
  }

  /**
   * Changes both of a guard's speeds at once, in world units per second. At 0 it is held still,
   * and still looks and strikes. With no graph, speed is the host's concern.
   * @param {number} id
   * @param {number} speed
   * @param {number} chaseSpeed
   */
  setSpeed(id, speed, chaseSpeed) {
    const status = c.gp_patrol_set_speed(
      handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
      codecs.INT32.check(id, "id"),
      codecs.FLOAT.check(speed, "speed"),
      codecs.FLOAT.check(chaseSpeed, "chaseSpeed")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Patrol.setSpeed",
        0,
        blame.id(this, "id", id),
        blame.range("speed", speed, 0, Infinity),
        blame.range("chaseSpeed", chaseSpeed, 0, Infinity),
        "speed and chaseSpeed must be from 0 to MAX_WALK_SPEED tiles a second"
      );
    }
  }

  /**
   * Gives a guard new waypoints, from the first. One that is after something takes them up
   * later.
   *
   * - `Status.TooLarge`: More than `MAX_WAYPOINTS`.
   * @param {number} id
   * @param {ArrayLike<Given<Vec3>> | Float32Array} waypoints An empty list makes it idle.
   */
  setWaypoints(id, waypoints) {
    enter();
    try {
      const waypointsList = codecs.placeList(VEC3, waypoints, "waypoints");
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_patrol_set_waypoints(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
        codecs.INT32.check(id, "id"),
        waypointsList.address,
        waypointsList.count,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.setWaypoints", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Changes whom a guard on a graph watches for: its `targetId` and `targetTeam`.
   * @param {number} id
   * @param {number} targetId
   * @param {number} targetTeam
   */
  watch(id, targetId, targetTeam) {
    const status = c.gp_patrol_watch(
      handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
      codecs.INT32.check(id, "id"),
      codecs.INT32.check(targetId, "targetId"),
      codecs.INT32.check(targetTeam, "targetTeam")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Patrol.watch",
        0,
        blame.id(this, "id", id),
        blame.range("targetTeam", targetTeam, -1, 31),
        "targetId must be a member or NO_ID, in a patrol that has a graph"
      );
    }
  }

  /**
   * Puts a target somewhere. A guard takes the nearest that it notices, and keeps to it while it
   * sees it.
   * @param {number} target Its number, below `MAX_PATROL_TARGETS`.
   * @param {Given<Vec3> | null} position null takes it out of play.
   */
  setTarget(target, position) {
    enter();
    try {
      const status = c.gp_patrol_set_target(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
        codecs.INT32.check(target, "target"),
        position === null ? 0 : codecs.place(VEC3, position, "position")
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Patrol.setTarget",
          0,
          blame.index("target", target, MAX_PATROL_TARGETS),
          blame.point("position", position, 1000000000.0)
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Makes a noise, which is heard through walls within `radius`. Each guard that sees no target,
   * and can get there within its leash, goes to it and looks round for as long as its `memory`.
   * @param {Given<Vec3>} position
   * @param {number} radius
   */
  alert(position, radius) {
    enter();
    try {
      const status = c.gp_patrol_alert(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
        codecs.place(VEC3, position, "position"),
        codecs.FLOAT.check(radius, "radius")
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Patrol.alert",
          0,
          blame.range("radius", radius, 0, Infinity),
          blame.point("position", position, 1000000000.0)
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Tells a patrol that has no graph about any of its guards. Each report holds until the next.
   * @param {ArrayLike<Given<GuardReport>>} reports If one is refused, none is taken.
   */
  report(reports) {
    enter();
    try {
      const reportsList = codecs.placeList(GUARD_REPORT, reports, "reports");
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_patrol_report(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
        reportsList.address,
        reportsList.count,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.report", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Advances every guard by `seconds`. On a graph it is `Walkers.step` of the whole crowd.
   *
   * - `Status.TooLarge`: Past `MAX_STEP_SECONDS`, or a guard could pass or strike more than
   * `MAX_STEP_TILES` times.
   * @param {number} seconds
   */
  step(seconds) {
    const status = c.gp_patrol_step(
      handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
      codecs.DOUBLE.check(seconds, "seconds")
    );
    if (status !== 0) {
      throw runtime.failure(
        status,
        "Patrol.step",
        0,
        blame.range("seconds", seconds, 0, MAX_STEP_SECONDS),
        "seconds must be so few that nobody passes over MAX_STEP_TILES tiles in one step"
      );
    }
  }

  /**
   * Returns the events of the last step, in order of time and then of id.
   * @returns {PatrolEvent[]}
   */
  events() {
    return codecs.readArray(
      PATROL_EVENT,
      c.gp_patrol_events(handles.own(/** @type {any} */ (this)[STATE], "Patrol"), countAt)
    );
  }

  /**
   * Copies `events()` to the start of `into`, and returns how many items that is.
   * @param {PatrolEventBuffer | PatrolEvent[]} into A buffer is quickest. Or start with `[]`: it
   *   grows, its objects are reused, and those past the count stay.
   * @returns {number}
   */
  eventsInto(into) {
    const address = c.gp_patrol_events(
      handles.own(/** @type {any} */ (this)[STATE], "Patrol"), countAt
    );
    return into instanceof PatrolEventBuffer
      ? into.take(address, lastCount(), PATROL_EVENT.size)
      : codecs.copyArray(PATROL_EVENT, address, into);
  }

  /**
   * Finds where a guard is.
   *
   * Returns `position`: In world units.
   * @param {number} id
   * @returns {Vec3}
   */
  position(id) {
    enter();
    try {
      const position = allocate(VEC3.size);
      const status = c.gp_patrol_position(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
        codecs.INT32.check(id, "id"),
        position
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.position", 0, blame.id(this, "id", id));
      }
      return VEC3.read(position);
    } finally {
      leave();
    }
  }

  /**
   * Returns every position, by row.
   *
   * The coordinates come one after another, in one flat array.
   * @returns {Float32Array}
   */
  positions() {
    return codecs.readArray(
      VEC3, c.gp_patrol_positions(handles.own(/** @type {any} */ (this)[STATE], "Patrol"), countAt)
    );
  }

  /**
   * Copies `positions()` to the start of `into`, and returns how many items that is.
   * @param {Float32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  positionsInto(into) {
    return codecs.copyArray(
      VEC3,
      c.gp_patrol_positions(handles.own(/** @type {any} */ (this)[STATE], "Patrol"), countAt),
      into
    );
  }

  /**
   * Returns every id, by row.
   * @returns {Int32Array}
   */
  ids() {
    return codecs.readArray(
      codecs.INT32,
      c.gp_patrol_ids(handles.own(/** @type {any} */ (this)[STATE], "Patrol"), countAt)
    );
  }

  /**
   * Copies `ids()` to the start of `into`, and returns how many items that is.
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  idsInto(into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_patrol_ids(handles.own(/** @type {any} */ (this)[STATE], "Patrol"), countAt),
      into
    );
  }

  /**
   * Reads all about one guard.
   * @param {number} id
   * @returns {Guard}
   */
  get(id) {
    enter();
    try {
      const guard = allocate(GUARD.size);
      const status = c.gp_patrol_get(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"), codecs.INT32.check(id, "id"), guard
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.get", 0, blame.id(this, "id", id));
      }
      return GUARD.read(guard);
    } finally {
      leave();
    }
  }

  /**
   * Reads all about every guard.
   *
   * Returns `rows`: Gets a copy of each, by row.
   * @returns {Guard[]}
   */
  getAll() {
    enter();
    try {
      const rowCount = this.count;
      const rows = allocate(GUARD.size * rowCount);
      const status = c.gp_patrol_get_all(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"), rows, rowCount
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.getAll", 0);
      }
      return codecs.readList(GUARD, rows, rowCount);
    } finally {
      leave();
    }
  }

  /**
   * Copies `getAll()` to the start of `into`, and returns how many items that is.
   * @param {GuardBuffer | Guard[]} into A buffer is quickest. Or start with `[]`: it grows, its
   *   objects are reused, and those past the count stay.
   * @returns {number}
   */
  getAllInto(into) {
    enter();
    try {
      const rowCount = this.count;
      const rows = allocate(GUARD.size * rowCount);
      const status = c.gp_patrol_get_all(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"), rows, rowCount
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.getAll", 0);
      }
      return codecs.fillList(GUARD, rows, rowCount, into);
    } finally {
      leave();
    }
  }

  /**
   * Returns a guard's waypoints, in order.
   *
   * The coordinates come one after another, in one flat array.
   * @param {number} id
   * @returns {Float32Array}
   */
  waypoints(id) {
    return codecs.readArray(
      VEC3,
      c.gp_patrol_waypoints(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
        codecs.INT32.check(id, "id"),
        countAt
      )
    );
  }

  /**
   * Copies `waypoints()` to the start of `into`, and returns how many items that is.
   * @param {number} id
   * @param {Float32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  waypointsInto(id, into) {
    return codecs.copyArray(
      VEC3,
      c.gp_patrol_waypoints(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
        codecs.INT32.check(id, "id"),
        countAt
      ),
      into
    );
  }

  /**
   * Returns the crowd that the guards are in, through which they are placed, turned and given
   * orders; or null if there is no graph.
   * @returns {Walkers | null}
   */
  get walkers() {
    return handles.lend(
      this,
      Walkers,
      "Walkers",
      () => c.gp_patrol_walkers(handles.own(/** @type {any} */ (this)[STATE], "Patrol"))
    );
  }

  /**
   * Writes a snapshot of the guards and the targets, without the events, the graph or a shared
   * crowd.
   * @returns {Uint8Array}
   */
  save() {
    enter();
    try {
      return runtime.snapshot(
        "Patrol.save",
        (bytes, capacity, size) => c.gp_patrol_save(
          handles.own(/** @type {any} */ (this)[STATE], "Patrol"), bytes, capacity, size
        )
      );
    } finally {
      leave();
    }
  }

  /**
   * Replaces the guards, the targets and the capacity with a snapshot's. Load the graph first,
   * and then the crowd if it is shared.
   *
   * - `Status.BadData`: The bytes are damaged, cut short, foreign or newer, or were saved with
   * another way of moving, plane or layout of graph.
   * @param {ArrayLike<number>} bytes
   */
  load(bytes) {
    enter();
    try {
      const bytesList = codecs.placeList(codecs.UINT8, bytes, "bytes");
      const error = runtime.emptyText(ERROR_SIZE);
      const status = c.gp_patrol_load(
        handles.own(/** @type {any} */ (this)[STATE], "Patrol"),
        bytesList.address,
        bytesList.count,
        error
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.load", error);
      }
    } finally {
      leave();
    }
  }

  /**
   * Returns how many rows there are.
   * @returns {number}
   */
  get count() {
    c.gp_patrol_ids(handles.own(/** @type {any} */ (this)[STATE], "Patrol"), countAt);
    return lastCount();
  }

  /**
   * Returns how many events there are.
   * @returns {number}
   */
  get eventCount() {
    c.gp_patrol_events(handles.own(/** @type {any} */ (this)[STATE], "Patrol"), countAt);
    return lastCount();
  }

  /**
   * Returns how many rows there are.
   * @returns {number}
   */
  get walkersCount() {
    c.gp_walkers_ids(
      c.gp_patrol_walkers(handles.own(/** @type {any} */ (this)[STATE], "Patrol")), countAt
    );
    return lastCount();
  }

  /**
   * Returns the tile under every walker, by row: the nearer end of its step, or the way out for
   * one that is in a wall. They suit a path's `avoid` list and the `sources` of
   * `Pathfinder.checkIfSolid`, but they include every guard and tower, and of a large unit only
   * its north-west tile: for the rest see `Tilegraph.unitWithin`.
   * @returns {Int32Array}
   */
  tiles() {
    return codecs.readArray(
      codecs.INT32,
      c.gp_walkers_tiles(
        c.gp_patrol_walkers(handles.own(/** @type {any} */ (this)[STATE], "Patrol")), countAt
      )
    );
  }

  /**
   * Copies `tiles()` to the start of `into`, and returns how many items that is.
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  tilesInto(into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_walkers_tiles(
        c.gp_patrol_walkers(handles.own(/** @type {any} */ (this)[STATE], "Patrol")), countAt
      ),
      into
    );
  }

  /**
   * Reads all about one walker.
   * @param {number} id
   * @returns {Walker}
   */
  walkersGet(id) {
    enter();
    try {
      const walker = allocate(WALKER.size);
      const status = c.gp_walkers_get(
        c.gp_patrol_walkers(handles.own(/** @type {any} */ (this)[STATE], "Patrol")),
        codecs.INT32.check(id, "id"),
        walker
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.walkersGet", 0, blame.id(this, "id", id));
      }
      return WALKER.read(walker);
    } finally {
      leave();
    }
  }

  /**
   * Reads all about every walker.
   *
   * Returns `rows`: Gets a copy of each, by row.
   * @returns {Walker[]}
   */
  walkersGetAll() {
    enter();
    try {
      const rowCount = this.walkersCount;
      const rows = allocate(WALKER.size * rowCount);
      const status = c.gp_walkers_get_all(
        c.gp_patrol_walkers(handles.own(/** @type {any} */ (this)[STATE], "Patrol")), rows, rowCount
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.walkersGetAll", 0);
      }
      return codecs.readList(WALKER, rows, rowCount);
    } finally {
      leave();
    }
  }

  /**
   * Copies `walkersGetAll()` to the start of `into`, and returns how many items that is.
   * @param {WalkerBuffer | Walker[]} into A buffer is quickest. Or start with `[]`: it grows,
   *   its objects are reused, and those past the count stay.
   * @returns {number}
   */
  walkersGetAllInto(into) {
    enter();
    try {
      const rowCount = this.walkersCount;
      const rows = allocate(WALKER.size * rowCount);
      const status = c.gp_walkers_get_all(
        c.gp_patrol_walkers(handles.own(/** @type {any} */ (this)[STATE], "Patrol")), rows, rowCount
      );
      if (status !== 0) {
        throw runtime.failure(status, "Patrol.walkersGetAll", 0);
      }
      return codecs.fillList(WALKER, rows, rowCount, into);
    } finally {
      leave();
    }
  }
}

/**
 * A field of view: the tiles that one viewer sees.
 *
 * Two tiles see each other when no opaque tile or thin wall lies on the line between their
 * centres, which crosses a seam if that is shorter. The line may graze an opaque tile, but
 * does not squeeze between two that touch. A *wall* (solid and opaque) also shows when a clear
 * tile in front of it does, so a room is seen with all its walls. Every call here follows that
 * one rule, and its cost follows the distance, not the map. For a large unit, try each tile of
 * `Tilegraph.unitWithin`.
 *
 * Among blocks that are linked by position, the line runs one block's width above their
 * centres. An opaque block has a wall on it, floors hide what is behind them, and a field of
 * view takes a line for each block in its radius.
 */
export class Sight extends handles.Handle {
  /**
   * Makes a field of view on `graph`, in which nothing is seen.
   * @param {Tilegraph} graph
   */
  constructor(graph) {
    super();
    enter();
    try {
      const made = allocate(4);
      const status = c.gp_sight_create(handles.addressOf(graph, Tilegraph, "graph"), made);
      if (status !== 0) {
        throw runtime.failure(status, "Sight", 0);
      }
      handles.adopt(this, "Sight", made, c.gp_sight_destroy, graph);
    } finally {
      leave();
    }
  }

  /**
   * Finds every tile that `viewer` sees, its own included. Later edits do not change the result.
   * @param {number} viewer
   * @param {Given<SightOptions> | null} [options] null for the defaults.
   */
  compute(viewer, options = {}) {
    enter();
    try {
      const status = c.gp_sight_compute(
        handles.own(/** @type {any} */ (this)[STATE], "Sight"),
        codecs.INT32.check(viewer, "viewer"),
        codecs.place(SIGHT_OPTIONS, options ?? {}, "options")
      );
      if (status !== 0) {
        throw runtime.failure(
          status,
          "Sight.compute",
          0,
          blame.tile(this, "viewer", viewer),
          blame.range("radius", options?.radius, 0, Infinity),
          blame.range("coneCosine", options?.coneCosine, -1, 1),
          "facing must be finite"
        );
      }
    } finally {
      leave();
    }
  }

  /**
   * Returns true if the last `Sight.compute` saw `tile`, or else false.
   * @param {number} tile
   * @returns {boolean}
   */
  isVisible(tile) {
    return c.gp_sight_is_visible(
      handles.own(/** @type {any} */ (this)[STATE], "Sight"), codecs.INT32.check(tile, "tile")
    ) !== 0;
  }

  /**
   * Returns the tiles seen, lowest first.
   * @returns {Int32Array}
   */
  tiles() {
    return codecs.readArray(
      codecs.INT32,
      c.gp_sight_tiles(handles.own(/** @type {any} */ (this)[STATE], "Sight"), countAt)
    );
  }

  /**
   * Copies `tiles()` to the start of `into`, and returns how many items that is.
   * @param {Int32Array} into A `RangeError` is thrown if it is too short.
   * @returns {number}
   */
  tilesInto(into) {
    return codecs.copyArray(
      codecs.INT32,
      c.gp_sight_tiles(handles.own(/** @type {any} */ (this)[STATE], "Sight"), countAt),
      into
    );
  }
}

/**
 * Returns the version of the library that is running: major * 10000 + minor * 100 + patch.
 * @returns {number}
 */
export function version() {
  return c.gp_version();
}

/**
 * Returns a few English words for any status.
 * @param {Status} status
 * @returns {string}
 */
export function statusText(status) {
  return codecs.readText(c.gp_status_text(codecs.INT32.check(status, "status")));
}

/**
 * Returns the size in bytes of the snapshot that `bytes` start with, so that several can lie
 * end to end in one file. If they start with no whole snapshot it returns `size`, and `_load`
 * says why.
 * @param {ArrayLike<number>} bytes
 * @returns {number}
 */
export function snapshotSize(bytes) {
  enter();
  try {
    const bytesList = codecs.placeList(codecs.UINT8, bytes, "bytes");
    return c.gp_snapshot_size(bytesList.address, bytesList.count) >>> 0;
  } finally {
    leave();
  }
}

/**
 * Deals the four directions to the keys again, evenly.
 * @param {Given<Keymap>} keymap Shuffled in place.
 * @param {Rng} rng
 */
export function keymapShuffle(keymap, rng) {
  enter();
  try {
    const keymapAt = codecs.place(KEYMAP, keymap, "keymap");
    const status = runtime.draw(
      rng, c.gp_keymap_shuffle, keymapAt, handles.addressOf(rng, Rng, "rng")
    );
    if (status !== 0) {
      throw runtime.failure(status, "keymapShuffle", 0);
    }
    Object.assign(keymap, KEYMAP.read(keymapAt));
  } finally {
    leave();
  }
}

/**
 * Returns the `Direction` that a key from 0 to 3 leads in, or -1.
 * @param {Given<Keymap>} keymap
 * @param {number} key
 * @returns {Direction}
 */
export function keymapDirection(keymap, key) {
  enter();
  try {
    return c.gp_keymap_direction(
      codecs.place(KEYMAP, keymap, "keymap"), codecs.INT32.check(key, "key")
    );
  } finally {
    leave();
  }
}

/**
 * Returns the key that leads in a direction, to show as a hint; or -1.
 * @param {Given<Keymap>} keymap
 * @param {Direction} direction A `Direction` value.
 * @returns {number}
 */
export function keymapKey(keymap, direction) {
  enter();
  try {
    return c.gp_keymap_key(
      codecs.place(KEYMAP, keymap, "keymap"), codecs.INT32.check(direction, "direction")
    );
  } finally {
    leave();
  }
}

/**
 * Returns the EXP that leads from `level` to the next: infinity at the cap, 0 for a bad
 * argument.
 * @param {number} level
 * @param {Given<CombatRules> | null} [rules] null for the defaults.
 * @returns {number}
 */
export function combatExpNeeded(level, rules = null) {
  enter();
  try {
    return c.gp_combat_exp_needed(
      rules === null ? 0 : codecs.place(COMBAT_RULES, rules, "rules"),
      codecs.INT32.check(level, "level")
    );
  } finally {
    leave();
  }
}

/**
 * Deals a blow of exactly `size` HP, less what the fighter's defence stops. It never misses.
 * @param {Given<Fighter>} fighter Who takes it.
 * @param {number} size
 * @param {Given<CombatRules> | null} [rules] null for the defaults.
 * @returns {Blow}
 */
export function fighterTakeBlow(fighter, size, rules = null) {
  enter();
  try {
    const fighterAt = codecs.place(FIGHTER, fighter, "fighter");
    const blow = allocate(BLOW.size);
    const error = runtime.emptyText(ERROR_SIZE);
    const status = c.gp_fighter_take_blow(
      fighterAt,
      rules === null ? 0 : codecs.place(COMBAT_RULES, rules, "rules"),
      codecs.DOUBLE.check(size, "size"),
      blow,
      error
    );
    if (status !== 0) {
      throw runtime.failure(status, "fighterTakeBlow", error);
    }
    Object.assign(fighter, FIGHTER.read(fighterAt));
    return BLOW.read(blow);
  } finally {
    leave();
  }
}

/**
 * Deals `attacker`'s blow, with its chances to miss and to double and the spread, as a duel
 * does. If either is dead, nothing happens and nothing is drawn.
 * @param {Given<Fighter>} fighter The target, which comes before the attacker.
 * @param {Given<Fighter>} attacker
 * @param {Rng} rng
 * @param {Given<CombatRules> | null} [rules] null for the defaults.
 * @returns {Blow}
 */
export function fighterTakeAttack(fighter, attacker, rng, rules = null) {
  enter();
  try {
    const fighterAt = codecs.place(FIGHTER, fighter, "fighter");
    const blow = allocate(BLOW.size);
    const error = runtime.emptyText(ERROR_SIZE);
    const status = runtime.draw(
      rng,
      c.gp_fighter_take_attack,
      fighterAt,
      rules === null ? 0 : codecs.place(COMBAT_RULES, rules, "rules"),
      codecs.place(FIGHTER, attacker, "attacker"),
      handles.addressOf(rng, Rng, "rng"),
      blow,
      error
    );
    if (status !== 0) {
      throw runtime.failure(status, "fighterTakeAttack", error);
    }
    Object.assign(fighter, FIGHTER.read(fighterAt));
    return BLOW.read(blow);
  } finally {
    leave();
  }
}

/**
 * Works out exactly what `fighterTakeAttack` may do, and changes nothing.
 *
 * Returns `forecast`: All 0 if either is dead.
 * @param {Given<Fighter>} fighter The target, which comes before the attacker.
 * @param {Given<Fighter>} attacker
 * @param {Given<CombatRules> | null} [rules] null for the defaults.
 * @returns {Forecast}
 */
export function fighterForecast(fighter, attacker, rules = null) {
  enter();
  try {
    const forecast = allocate(FORECAST.size);
    const error = runtime.emptyText(ERROR_SIZE);
    const status = c.gp_fighter_forecast(
      codecs.place(FIGHTER, fighter, "fighter"),
      rules === null ? 0 : codecs.place(COMBAT_RULES, rules, "rules"),
      codecs.place(FIGHTER, attacker, "attacker"),
      forecast,
      error
    );
    if (status !== 0) {
      throw runtime.failure(status, "fighterForecast", error);
    }
    return FORECAST.read(forecast);
  } finally {
    leave();
  }
}

/**
 * Gives back up to `amount` HP, as far as `maxHp`. The dead stay dead.
 *
 * Returns `healed`: The HP really gained.
 * @param {Given<Fighter>} fighter Who is healed.
 * @param {number} amount
 * @returns {number}
 */
export function fighterHeal(fighter, amount) {
  enter();
  try {
    const fighterAt = codecs.place(FIGHTER, fighter, "fighter");
    const healed = allocate(codecs.DOUBLE.size);
    const error = runtime.emptyText(ERROR_SIZE);
    const status = c.gp_fighter_heal(
      fighterAt, codecs.DOUBLE.check(amount, "amount"), healed, error
    );
    if (status !== 0) {
      throw runtime.failure(status, "fighterHeal", error);
    }
    Object.assign(fighter, FIGHTER.read(fighterAt));
    return codecs.DOUBLE.read(healed);
  } finally {
    leave();
  }
}

/**
 * Adds EXP, and buys all the levels that it can. Each brings growth and full health. The dead
 * gain nothing.
 *
 * Returns `levels`: How many were gained.
 * @param {Given<Fighter>} fighter Who earned it.
 * @param {number} amount
 * @param {Rng} rng
 * @param {Given<CombatRules> | null} [rules] null for the defaults.
 * @returns {number}
 */
export function fighterGainExp(fighter, amount, rng, rules = null) {
  enter();
  try {
    const fighterAt = codecs.place(FIGHTER, fighter, "fighter");
    const levels = allocate(codecs.INT32.size);
    const error = runtime.emptyText(ERROR_SIZE);
    const status = runtime.draw(
      rng,
      c.gp_fighter_gain_exp,
      fighterAt,
      rules === null ? 0 : codecs.place(COMBAT_RULES, rules, "rules"),
      codecs.DOUBLE.check(amount, "amount"),
      handles.addressOf(rng, Rng, "rng"),
      levels,
      error
    );
    if (status !== 0) {
      throw runtime.failure(status, "fighterGainExp", error);
    }
    Object.assign(fighter, FIGHTER.read(fighterAt));
    return codecs.INT32.read(levels);
  } finally {
    leave();
  }
}

/**
 * Makes a monster of a given level from its base figures, by adding `level` times `scaleHp` to
 * its HP and its maximum, and `level` times `scaleAttack` to its attack.
 *
 * Returns `scaled`: May be the same fighter as `base`.
 * @param {Given<Fighter>} base
 * @param {number} level
 * @param {Given<CombatRules> | null} [rules] null for the defaults.
 * @returns {Fighter}
 */
export function fighterScale(base, level, rules = null) {
  enter();
  try {
    const scaled = allocate(FIGHTER.size);
    const error = runtime.emptyText(ERROR_SIZE);
    const status = c.gp_fighter_scale(
      codecs.place(FIGHTER, base, "base"),
      rules === null ? 0 : codecs.place(COMBAT_RULES, rules, "rules"),
      codecs.INT32.check(level, "level"),
      scaled,
      error
    );
    if (status !== 0) {
      throw runtime.failure(status, "fighterScale", error);
    }
    return FIGHTER.read(scaled);
  } finally {
    leave();
  }
}

/**
 * Works out the hero's chance to win a duel.
 *
 * Returns `odds`: Brackets the chance.
 *
 * - `Status.OverBudget`: The bracket is wider than was asked.
 * @param {Given<Fighter>} hero
 * @param {Given<Fighter>} monster
 * @param {Play} play A `Play` value.
 * @param {Given<CombatRules> | null} [rules] null for the defaults.
 * @param {Given<OddsOptions> | null} [options] null for the defaults.
 * @returns {Odds & Answer}
 */
export function combatOdds(hero, monster, play, rules = null, options = {}) {
  enter();
  try {
    const odds = codecs.placeDefaults(ODDS);
    const error = runtime.emptyText(ERROR_SIZE);
    const status = c.gp_combat_odds(
      rules === null ? 0 : codecs.place(COMBAT_RULES, rules, "rules"),
      codecs.place(FIGHTER, hero, "hero"),
      codecs.place(FIGHTER, monster, "monster"),
      codecs.INT32.check(play, "play"),
      codecs.place(ODDS_OPTIONS, options ?? {}, "options"),
      odds,
      error
    );
    if (status < 0) {
      throw runtime.failure(status, "combatOdds", error);
    }
    return runtime.withStatus(ODDS.read(odds), status, error);
  } finally {
    leave();
  }
}

/**
 * Finds the best action now. To ask at every turn, a `Strategy` is quicker.
 *
 * Returns `advice`: The action and its odds.
 *
 * - `Status.OverBudget`: The bracket is wider than was asked.
 * @param {Given<Fighter>} hero
 * @param {Given<Fighter>} monster
 * @param {Given<CombatRules> | null} [rules] null for the defaults.
 * @param {Given<OddsOptions> | null} [options] null for the defaults.
 * @returns {Advice & Answer}
 */
export function combatAdvise(hero, monster, rules = null, options = {}) {
  enter();
  try {
    const advice = codecs.placeDefaults(ADVICE);
    const error = runtime.emptyText(ERROR_SIZE);
    const status = c.gp_combat_advise(
      rules === null ? 0 : codecs.place(COMBAT_RULES, rules, "rules"),
      codecs.place(FIGHTER, hero, "hero"),
      codecs.place(FIGHTER, monster, "monster"),
      codecs.place(ODDS_OPTIONS, options ?? {}, "options"),
      advice,
      error
    );
    if (status < 0) {
      throw runtime.failure(status, "combatAdvise", error);
    }
    return runtime.withStatus(ADVICE.read(advice), status, error);
  } finally {
    leave();
  }
}

/**
 * Plays one duel many times, from the same start.
 *
 * Returns `tally`: How they went.
 *
 * - `Status.OverBudget`: Best play was coarser than was asked.
 * @param {Given<Fighter>} hero
 * @param {Given<Fighter>} monster
 * @param {Rng} rng
 * @param {Given<CombatRules> | null} [rules] null for the defaults.
 * @param {Given<SimulationDef>} [def]
 * @returns {Tally & Answer}
 */
export function combatSimulate(hero, monster, rng, rules = null, def = {}) {
  enter();
  try {
    const tally = codecs.placeDefaults(TALLY);
    const error = runtime.emptyText(ERROR_SIZE);
    const status = runtime.draw(
      rng,
      c.gp_combat_simulate,
      rules === null ? 0 : codecs.place(COMBAT_RULES, rules, "rules"),
      codecs.place(FIGHTER, hero, "hero"),
      codecs.place(FIGHTER, monster, "monster"),
      codecs.place(SIMULATION_DEF, def ?? {}, "def"),
      handles.addressOf(rng, Rng, "rng"),
      tally,
      error
    );
    if (status < 0) {
      throw runtime.failure(status, "combatSimulate", error);
    }
    return runtime.withStatus(TALLY.read(tally), status, error);
  } finally {
    leave();
  }
}

/**
 * Plays a campaign many times. Best play solves each duel that it meets, so ask for fewer
 * runs.
 *
 * Returns `tally`: How the whole runs went.
 *
 * Returns `stages`: For each stage, how the runs that reached it went there, stays included:
 * its losses are the runs that ended in it.
 *
 * - `Status.OverBudget`: Some duel's odds were coarser than was asked.
 * @param {Given<CampaignDef>} campaign
 * @param {Rng} rng
 * @param {number} stageCount
 * @param {Given<SimulationDef>} [def]
 * @returns {[Tally & Answer, Tally[]]}
 */
export function combatSimulateCampaign(campaign, rng, stageCount, def = {}) {
  enter();
  try {
    const tally = codecs.placeDefaults(TALLY);
    const stages = codecs.roomFor(TALLY, stageCount, "stageCount");
    const error = runtime.emptyText(ERROR_SIZE);
    const status = runtime.draw(
      rng,
      c.gp_combat_simulate_campaign,
      codecs.place(CAMPAIGN_DEF, campaign, "campaign"),
      codecs.place(SIMULATION_DEF, def ?? {}, "def"),
      handles.addressOf(rng, Rng, "rng"),
      tally,
      stages,
      stageCount,
      error
    );
    if (status < 0) {
      throw runtime.failure(status, "combatSimulateCampaign", error);
    }
    return [
      runtime.withStatus(TALLY.read(tally), status, error),
      codecs.readList(TALLY, stages, stageCount)
    ];
  } finally {
    leave();
  }
}

for (const [inC, here] of [
  ["GP_ACTION_", "Action"],
  ["GP_ACTION_ATTACK", "Action.Attack"],
  ["GP_ACTION_CONTINUE", "Action.Continue"],
  ["GP_ACTION_DODGE", "Action.Dodge"],
  ["GP_ACTION_EXIT", "Action.Exit"],
  ["GP_ACTION_PARRY", "Action.Parry"],
  ["GP_ACTION_STAY", "Action.Stay"],
  ["GP_AUTO", "AUTO"],
  ["GP_CHASE_", "ChaseKind"],
  ["GP_CHASE_BESIDE", "ChaseKind.Beside"],
  ["GP_CHASE_CAUGHT", "ChaseKind.Caught"],
  ["GP_CHASE_LANDED_NEAR", "ChaseKind.LandedNear"],
  ["GP_COMBAT_", "Combat"],
  ["GP_COMBAT_CLEARED", "Combat.Cleared"],
  ["GP_COMBAT_EXITED", "Combat.Exited"],
  ["GP_COMBAT_FIGHTING", "Combat.Fighting"],
  ["GP_COMBAT_LOST", "Combat.Lost"],
  ["GP_COMBAT_WON", "Combat.Won"],
  ["GP_CORNERS_", "Corners"],
  ["GP_CORNERS_BOTH", "Corners.Both"],
  ["GP_CORNERS_NONE", "Corners.None"],
  ["GP_CORNERS_ONE", "Corners.One"],
  ["GP_DEFENCE_", "Defence"],
  ["GP_DEFENCE_FLAT", "Defence.Flat"],
  ["GP_DEFENCE_PERCENT", "Defence.Percent"],
  ["GP_DIRECTION_", "Direction"],
  ["GP_DIRECTION_COUNT", "Direction.Count"],
  ["GP_DIRECTION_EAST", "Direction.East"],
  ["GP_DIRECTION_NORTH", "Direction.North"],
  ["GP_DIRECTION_NORTH_EAST", "Direction.NorthEast"],
  ["GP_DIRECTION_NORTH_WEST", "Direction.NorthWest"],
  ["GP_DIRECTION_SOUTH", "Direction.South"],
  ["GP_DIRECTION_SOUTH_EAST", "Direction.SouthEast"],
  ["GP_DIRECTION_SOUTH_WEST", "Direction.SouthWest"],
  ["GP_DIRECTION_WEST", "Direction.West"],
  ["GP_FIELD_", "FieldKind"],
  ["GP_FIELD_FLEE", "FieldKind.Flee"],
  ["GP_FIELD_OUTWARD", "FieldKind.Outward"],
  ["GP_FIELD_TOWARD", "FieldKind.Toward"],
  ["GP_FIGHT_", "Fight"],
  ["GP_FIGHT_DIED", "Fight.Died"],
  ["GP_FIGHT_DODGED", "Fight.Dodged"],
  ["GP_FIGHT_DODGE_FAILED", "Fight.DodgeFailed"],
  ["GP_FIGHT_DOUBLE_HIT", "Fight.DoubleHit"],
  ["GP_FIGHT_HIT", "Fight.Hit"],
  ["GP_FIGHT_LEVELLED", "Fight.Levelled"],
  ["GP_FIGHT_MISSED", "Fight.Missed"],
  ["GP_FIGHT_PARRIED", "Fight.Parried"],
  ["GP_FIGHT_PARRY_FAILED", "Fight.ParryFailed"],
  ["GP_FIGHT_REWARDED", "Fight.Rewarded"],
  ["GP_GRID_", "Grid"],
  ["GP_GRID_HEX", "Grid.Hex"],
  ["GP_GRID_SQUARE4", "Grid.Square4"],
  ["GP_GRID_SQUARE8", "Grid.Square8"],
  ["GP_GUARD_", "GuardState"],
  ["GP_GUARD_ATTACKING", "GuardState.Attacking"],
  ["GP_GUARD_CHASING", "GuardState.Chasing"],
  ["GP_GUARD_IDLE", "GuardState.Idle"],
  ["GP_GUARD_PATROLLING", "GuardState.Patrolling"],
  ["GP_GUARD_RETURNING", "GuardState.Returning"],
  ["GP_HEX_", "Hex"],
  ["GP_HEX_FLAT_EVEN", "Hex.FlatEven"],
  ["GP_HEX_FLAT_ODD", "Hex.FlatOdd"],
  ["GP_HEX_POINTY_EVEN", "Hex.PointyEven"],
  ["GP_HEX_POINTY_ODD", "Hex.PointyOdd"],
  ["GP_HIT_", "Hit"],
  ["GP_HIT_BOUNCE", "Hit.Bounce"],
  ["GP_HIT_SLIDE", "Hit.Slide"],
  ["GP_HIT_STOP", "Hit.Stop"],
  ["GP_LAYER_", "Layer"],
  ["GP_LAYER_COST", "Layer.Cost"],
  ["GP_LAYER_MARKER", "Layer.Marker"],
  ["GP_LAYER_OPAQUE", "Layer.Opaque"],
  ["GP_LAYER_SOLID", "Layer.Solid"],
  ["GP_LAYER_TERRAIN", "Layer.Terrain"],
  ["GP_LAYER_WALL", "Layer.Wall"],
  ["GP_MAX_BEHAVIOURS", "MAX_BEHAVIOURS"],
  ["GP_MAX_BOUNCES", "MAX_BOUNCES"],
  ["GP_MAX_CHASE_TARGETS", "MAX_CHASE_TARGETS"],
  ["GP_MAX_CLUSTER", "MAX_CLUSTER"],
  ["GP_MAX_COST", "MAX_COST"],
  ["GP_MAX_CROWD", "MAX_CROWD"],
  ["GP_MAX_DICE", "MAX_DICE"],
  ["GP_MAX_EXTRA_LINKS", "MAX_EXTRA_LINKS"],
  ["GP_MAX_FIGURE", "MAX_FIGURE"],
  ["GP_MAX_LEGEND", "MAX_LEGEND"],
  ["GP_MAX_LEVEL", "MAX_LEVEL"],
  ["GP_MAX_PATROL_TARGETS", "MAX_PATROL_TARGETS"],
  ["GP_MAX_PROFILES", "MAX_PROFILES"],
  ["GP_MAX_RUNS", "MAX_RUNS"],
  ["GP_MAX_SIDE", "MAX_SIDE"],
  ["GP_MAX_SPREAD_STEPS", "MAX_SPREAD_STEPS"],
  ["GP_MAX_STAGES", "MAX_STAGES"],
  ["GP_MAX_STEP_SECONDS", "MAX_STEP_SECONDS"],
  ["GP_MAX_STEP_TILES", "MAX_STEP_TILES"],
  ["GP_MAX_TEAMS", "MAX_TEAMS"],
  ["GP_MAX_TILES", "MAX_TILES"],
  ["GP_MAX_TURNS", "MAX_TURNS"],
  ["GP_MAX_UNIT_SIZE", "MAX_UNIT_SIZE"],
  ["GP_MAX_WALK_SPEED", "MAX_WALK_SPEED"],
  ["GP_MAX_WAYPOINTS", "MAX_WAYPOINTS"],
  ["GP_NO_DIRECTION", "NO_DIRECTION"],
  ["GP_NO_ID", "NO_ID"],
  ["GP_NO_TILE", "NO_TILE"],
  ["GP_ORDER_", "Order"],
  ["GP_ORDER_FOLLOW", "Order.Follow"],
  ["GP_ORDER_SEEK", "Order.Seek"],
  ["GP_PATROL_", "PatrolKind"],
  ["GP_PATROL_ATTACKED", "PatrolKind.Attacked"],
  ["GP_PATROL_CHANGED", "PatrolKind.Changed"],
  ["GP_PATROL_GO", "PatrolKind.Go"],
  ["GP_PATROL_REACHED", "PatrolKind.Reached"],
  ["GP_PATROL_SKIPPED", "PatrolKind.Skipped"],
  ["GP_PATROL_STOP", "PatrolKind.Stop"],
  ["GP_PATTERN_", "Pattern"],
  ["GP_PATTERN_BACK_AND_FORTH", "Pattern.BackAndForth"],
  ["GP_PATTERN_LEFT_AND_RIGHT", "Pattern.LeftAndRight"],
  ["GP_PATTERN_NONE", "Pattern.None"],
  ["GP_PATTERN_SAMPLED", "Pattern.Sampled"],
  ["GP_PATTERN_SQUARE", "Pattern.Square"],
  ["GP_PATTERN_TRIANGLE", "Pattern.Triangle"],
  ["GP_PLANE_", "Plane"],
  ["GP_PLANE_XY", "Plane.Xy"],
  ["GP_PLANE_XZ", "Plane.Xz"],
  ["GP_PLAY_", "Play"],
  ["GP_PLAY_ATTACK", "Play.Attack"],
  ["GP_PLAY_BEST", "Play.Best"],
  ["GP_PLAY_PARRY", "Play.Parry"],
  ["GP_ROUTE_BUDGET_AUTO", "ROUTE_BUDGET_AUTO"],
  ["GP_SIDE_", "Side"],
  ["GP_SIDE_HERO", "Side.Hero"],
  ["GP_SIDE_MONSTER", "Side.Monster"],
  ["GP_STATUS_", "Status"],
  ["GP_STATUS_BAD_DATA", "Status.BadData"],
  ["GP_STATUS_GOAL_BLOCKED", "Status.GoalBlocked"],
  ["GP_STATUS_IMPOSSIBLE", "Status.Impossible"],
  ["GP_STATUS_INVALID_ARGUMENT", "Status.InvalidArgument"],
  ["GP_STATUS_OK", "Status.Ok"],
  ["GP_STATUS_OUT_OF_MEMORY", "Status.OutOfMemory"],
  ["GP_STATUS_OVER_BUDGET", "Status.OverBudget"],
  ["GP_STATUS_PARTIAL", "Status.Partial"],
  ["GP_STATUS_START_BLOCKED", "Status.StartBlocked"],
  ["GP_STATUS_TOO_LARGE", "Status.TooLarge"],
  ["GP_STATUS_UNREACHABLE", "Status.Unreachable"],
  ["GP_TERRAIN_", "Terrain"],
  ["GP_TERRAIN_GROUND", "Terrain.Ground"],
  ["GP_TERRAIN_SWAMP", "Terrain.Swamp"],
  ["GP_TERRAIN_TREES", "Terrain.Trees"],
  ["GP_TERRAIN_WATER", "Terrain.Water"],
  ["GP_TRIP_", "Trip"],
  ["GP_TRIP_ARRIVED", "Trip.Arrived"],
  ["GP_TRIP_FAILED", "Trip.Failed"],
  ["GP_TRIP_UNDERWAY", "Trip.Underway"],
  ["GP_VERSION_MAJOR", "VERSION_MAJOR"],
  ["GP_VERSION_MINOR", "VERSION_MINOR"],
  ["GP_VERSION_PATCH", "VERSION_PATCH"],
  ["GP_WALKER_", "WalkerState"],
  ["GP_WALKER_BACKING", "WalkerState.Backing"],
  ["GP_WALKER_BLOCKED", "WalkerState.Blocked"],
  ["GP_WALKER_MOVING", "WalkerState.Moving"],
  ["GP_WALKER_SLIDING", "WalkerState.Sliding"],
  ["GP_WALKER_STANDING", "WalkerState.Standing"],
  ["GP_WALKER_WAITING", "WalkerState.Waiting"],
  ["GP_WALK_", "Walk"],
  ["GP_WALK_ARRIVED", "Walk.Arrived"],
  ["GP_WALK_BLOCKED", "Walk.Blocked"],
  ["GP_WALK_STEPPED", "Walk.Stepped"],
  ["GP_WAY_", "Way"],
  ["GP_WAY_FLEE", "Way.Flee"],
  ["GP_WAY_GREEDY", "Way.Greedy"],
  ["GP_WAY_SHORTEST", "Way.Shortest"],
  ["GP_WAY_WANDER", "Way.Wander"],
  ["NULL", "null"],
  ["attack_gain", "attackGain"],
  ["attack_range", "attackRange"],
  ["avoid_count", "the length of avoid"],
  ["box_first", "boxFirst"],
  ["box_last", "boxLast"],
  ["catch_radius", "catchRadius"],
  ["chase_speed", "chaseSpeed"],
  ["column_spacing", "columnSpacing"],
  ["cone_cosine", "coneCosine"],
  ["cost_count", "the length of costs"],
  ["damage_floor", "damageFloor"],
  ["defence_cap", "defenceCap"],
  ["defence_gain", "defenceGain"],
  ["defence_kind", "defenceKind"],
  ["dodge_chance", "dodgeChance"],
  ["dodge_heal", "dodgeHeal"],
  ["double_chance", "doubleChance"],
  ["double_factor", "doubleFactor"],
  ["double_gain", "doubleGain"],
  ["evade_chance", "evadeChance"],
  ["exp_base", "expBase"],
  ["exp_factor", "expFactor"],
  ["exp_step", "expStep"],
  ["fewest_turns", "fewestTurns"],
  ["give_up_range", "giveUpRange"],
  ["goal_count", "the length of goals"],
  ["goal_value_count", "the length of goalValues"],
  ["goal_values", "goalValues"],
  ["gp_arena_create_on", "Arena.on"],
  ["gp_arena_def_init", "the default"],
  ["gp_body_def_init", "the default"],
  ["gp_campaign_def_init", "the default"],
  ["gp_chase_create_on", "Chase.on"],
  ["gp_chase_def_init", "the default"],
  ["gp_chaser_def_init", "the default"],
  ["gp_combat_rules_init", "the default"],
  ["gp_duel_def_init", "the default"],
  ["gp_field_options_init", "the default"],
  ["gp_fighter_init", "the default"],
  ["gp_grid_def_init", "the default"],
  ["gp_guard_def_init", "the default"],
  ["gp_guard_report_init", "the default"],
  ["gp_keymap_init", "the default"],
  ["gp_linking_def_init", "the default"],
  ["gp_odds_options_init", "the default"],
  ["gp_order_def_init", "the default"],
  ["gp_path_options_init", "the default"],
  ["gp_patrol_create_on", "Patrol.on"],
  ["gp_patrol_def_init", "the default"],
  ["gp_profile_def_init", "the default"],
  ["gp_rng_def_init", "the default"],
  ["gp_route_def_init", "the default"],
  ["gp_sight_options_init", "the default"],
  ["gp_simulation_def_init", "the default"],
  ["gp_walker_def_init", "the default"],
  ["gp_walkers_def_init", "the default"],
  ["hex_layout", "hexLayout"],
  ["hex_side", "hexSide"],
  ["hop_height", "hopHeight"],
  ["hp_gain", "hpGain"],
  ["hp_growth", "hpGrowth"],
  ["id_count", "the length of ids"],
  ["is_boss", "isBoss"],
  ["last_id", "lastId"],
  ["leash_radius", "leashRadius"],
  ["legend_count", "the length of legend"],
  ["level_cap", "levelCap"],
  ["max_advance", "maxAdvance"],
  ["max_cost", "maxCost"],
  ["max_distance", "maxDistance"],
  ["max_hp", "maxHp"],
  ["max_length", "maxLength"],
  ["min_length", "minLength"],
  ["miss_chance", "missChance"],
  ["near_radius", "nearRadius"],
  ["notice_range", "noticeRange"],
  ["offset_count", "the length of offsets"],
  ["on_hit", "onHit"],
  ["parry_counter", "parryCounter"],
  ["parry_penalty", "parryPenalty"],
  ["parry_zones", "parryZones"],
  ["position_count", "the length of positions"],
  ["random_chance", "randomChance"],
  ["report_beside", "reportBeside"],
  ["report_count", "the length of reports"],
  ["report_steps", "reportSteps"],
  ["row_spacing", "rowSpacing"],
  ["sample_size", "sampleSize"],
  ["scale_attack", "scaleAttack"],
  ["scale_hp", "scaleHp"],
  ["slowed_by_cost", "slowedByCost"],
  ["source_count", "the length of sources"],
  ["spawn_distance", "spawnDistance"],
  ["spread_steps", "spreadSteps"],
  ["stage_count", "the length of stages"],
  ["stands_firm", "standsFirm"],
  ["stay_below", "stayBelow"],
  ["stay_limit", "stayLimit"],
  ["stop_beside", "stopBeside"],
  ["stop_count", "the length of stops"],
  ["take_nearest", "takeNearest"],
  ["target_id", "targetId"],
  ["target_team", "targetTeam"],
  ["tile_count", "the length of tiles"],
  ["tile_size", "tileSize"],
  ["turn_based", "turnBased"],
  ["turn_limit", "turnLimit"],
  ["unit_diagonals", "unitDiagonals"],
  ["value_count", "the length of values"],
  ["waypoint_count", "the length of waypoints"],
  ["weight_count", "the length of weights"],
  ["wrap_x", "wrapX"],
  ["wrap_y", "wrapY"],
  ["y_up", "yUp"],
]) {
  runtime.spellings.set(inC, here);
}
