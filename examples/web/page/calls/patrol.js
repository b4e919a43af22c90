import * as gp from "gridplay";

/**
 * @param {import("../shell/scene.js").Settings} settings
 * @param {string} map
 * @param {number} start
 */
export function create(settings, map, start) {
  const rng = new gp.Rng(settings.seed);
  const shape = gp.Grid.Square8;
  const graph = gp.Tilegraph.fromText(map, { shape });
  const players = new gp.Walkers(graph);
  const runner = { tile: start, speed: 5 };
  const you = players.add(runner) ?? gp.NO_ID;

  const patrol = new gp.Patrol(graph);
  const half = (settings.cone * Math.PI) / 360;
  const zombie = {
    noticeRange: settings.notice,
    coneCosine: Math.cos(half),
    giveUpRange: 12,
    leashRadius: settings.leash,
    chaseSpeed: settings.speed,
    wait: 0.6,
  };
  // One whose home would be in a wall is not added.
  while (patrol.count < settings.zombies) {
    const tile = rng.range(0, graph.tileCount - 1);
    const roams = patrol.count % 4 < 3;
    patrol.add(rng, {
      ...zombie,
      home: graph.position(tile),
      facing: rng.direction(),
      pattern: roams ? settings.route : gp.Pattern.None,
    });
  }
  const sight = new gp.Sight(graph); // to draw their cones
  return { rng, graph, players, you, patrol, zombie, sight };
}

/** @typedef {ReturnType<typeof create>} Game */

/** @type {(game: Game, radius: number) => void} */
export function shout({ patrol, players, you }, radius) {
  patrol.alert(players.position(you), radius);
}

/** @type {(game: Game, seconds: number) => gp.PatrolEvent[]} */
export function step({ patrol, players, you }, seconds) {
  players.step(seconds);
  patrol.setTarget(0, players.position(you));
  patrol.step(seconds);
  return patrol.events(); // Changed, Attacked, Reached...
}
