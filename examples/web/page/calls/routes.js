import * as gp from "gridplay";

/** @param {import("../shell/scene.js").Settings} settings */
export function create(settings) {
  const rng = new gp.Rng(settings.seed);
  const graph = gp.Tilegraph.grid({
    width: settings.width,
    height: settings.height,
  });
  const finder = new gp.Pathfinder(graph);
  const creeps = new gp.Walkers(graph);
  return { settings, rng, graph, finder, creeps };
}

/** @typedef {ReturnType<typeof create>} Game */

// A route that never crosses itself, or the reason why
// there can be none. A stride of 2 leaves room for towers.
/** @param {Game} game */
export function nextRound(game) {
  const { settings, rng, graph, finder, creeps } = game;
  creeps.ids().forEach((id) => creeps.remove(id));
  return finder.generate(rng, {
    start: 0,
    goal: graph.tileCount - 1,
    minLength: settings.shortest,
    stride: settings.stride,
    straightness: settings.straightness,
  });
}

/** @type {(game: Game, route: gp.Path, index: number) => void} */
export function sendCreep({ creeps }, { tiles }, index) {
  const id = creeps.add({ tile: tiles[index], speed: 3 });
  if (id !== null) {
    creeps.follow(id, tiles);
  }
}

/** @type {(game: Game, route: gp.Path, seconds: number) => void} */
export function step(game, route, seconds) {
  game.creeps.step(seconds);
  for (const { kind, id } of game.creeps.events()) {
    if (kind === gp.Walk.Arrived) {
      game.creeps.remove(id);
      sendCreep(game, route, 0);
    }
  }
}
