import * as gp from "gridplay";

/** @import { Settings } from "../shell/scene.js" */

/** @type {(text: string, shape: gp.Grid) => gp.Tilegraph} */
export function read(text, shape) {
  return gp.Tilegraph.fromText(text, { shape });
}

/**
 * @param {Settings} settings
 * @param {string} text
 */
export function create(settings, text) {
  const graph = read(text, settings.shape);
  const finder = new gp.Pathfinder(graph);
  const field = new gp.Field(graph);
  const sight = new gp.Sight(graph);
  return { settings, graph, finder, field, sight };
}

/** @typedef {ReturnType<typeof create>} Game */

/**
 * @param {Game} game
 * @param {number} start
 * @param {number} goal
 * @param {gp.Vec2} facing
 */
export function survey(game, start, goal, facing) {
  const { settings, finder, field, sight } = game;
  // "No way" is an ordinary answer, with a message.
  const path = finder.find(start, goal);
  const isFound = path.status === gp.Status.Ok;
  const smooth = isFound ? finder.smooth(path.tiles) : path;

  field.compute([goal], { kind: settings.field });

  const half = (settings.cone * Math.PI) / 360;
  sight.compute(start, {
    radius: settings.radius,
    coneCosine: Math.cos(half),
    facing,
  });
  return { path, smooth };
}

// Edit at any time: all that is made on a graph notices.
/** @type {(game: Game, tile: number, isWall: boolean, isMud: boolean) => void} */
export function paint(game, tile, isWall, isMud) {
  const { settings, graph } = game;
  graph.setSolid(tile, isWall);
  graph.setOpaque(tile, isWall);
  graph.setCost(tile, isMud ? settings.mud : 1);
}
