import * as gp from "gridplay";

/** @import { Settings } from "../shell/scene.js" */

/**
 * @param {Settings} settings
 * @param {string} map
 */
export function create(settings, map) {
  const rng = new gp.Rng(settings.seed);
  const shape = settings.shape;
  const graph = gp.Tilegraph.fromText(map, { shape });
  const large = graph.addProfile({ size: 2 });
  // With a queue, units take up their tiles: they wait,
  // go round each other, and make way for their own team.
  const crowd = new gp.Walkers(graph, { queue: true });
  return { settings, rng, graph, large, crowd };
}

/** @typedef {ReturnType<typeof create>} Game */

/** @type {(game: Game, tile: number, squad: number, isOgre: boolean) => void} */
export function addUnit(game, tile, squad, isOgre) {
  const { settings, large, crowd } = game;
  crowd.add({
    tile,
    user: squad,
    team: settings.rivals ? squad : 0,
    profile: isOgre ? large : 0,
    speed: settings.speed * (isOgre ? 0.75 : 1),
  });
}

// Units that are sent to one tile gather round it.
/** @type {(game: Game, id: number, tile: number) => void} */
export function order({ crowd }, id, tile) {
  crowd.seek(id, [tile]);
}

/** @type {(game: Game, id: number) => void} */
export function stop({ crowd }, id) {
  crowd.seek(id, []);
}

// Those who are shut out wait, and go on when it opens.
/** @type {(game: Game, tiles: number[], isShut: boolean) => void} */
export function setDoor({ graph }, tiles, isShut) {
  tiles.forEach((tile) => graph.setWall(tile, isShut));
}

/** @type {(game: Game, seconds: number) => gp.WalkEvent[]} */
export function step({ crowd }, seconds) {
  crowd.step(seconds);
  return crowd.events(); // Arrived, or Blocked
}

// On its own, the listing starts here.
/** @param {Settings} settings */
export function main(settings) {
  const game = create(settings, "..#..\n.....\n..#..");
  [0, 1, 5].forEach((tile) => addUnit(game, tile, 0, false));
  game.crowd.ids().forEach((id) => order(game, id, 9));
  console.log(step(game, 10));
}
