// As calls.c, through the JavaScript binding.
import { readFileSync } from "node:fs";

const start = performance.now();
const gp = await import("gridplay");
await gp.load();
const rng = new gp.Rng(1);
console.log("load", 1000 * (performance.now() - start));

const [file, size, ...jobs] = process.argv.slice(2);
const [text, agents] = [readFileSync(file, "utf8"), Number(size)];
const [graph, edited] = [gp.Tilegraph.fromText(text), gp.Tilegraph.fromText(text)];
const [finder, checker] = [new gp.Pathfinder(graph), new gp.Pathfinder(edited)];
const [field, sight, duel] = [new gp.Field(graph), new gp.Sight(graph), new gp.Duel()];
field.compute([0]);
const [open, solid, side] = [field.tiles(), graph.layer(gp.Layer.Solid), graph.width];
const far = open.at(-1);
const spot = (index) => open[(index * 7919 + 1) % open.length];
const [route, game, opening] = [finder.find(0, far).tiles, gp.makeCampaignDef(), duel.save()];

const capacity = agents + 1;
const arena = new gp.Arena({ max: { x: side, y: side }, capacity });
const walkers = new gp.Walkers(graph, { capacity });
const chase = new gp.Chase(graph, { capacity });
const patrol = new gp.Patrol(graph, { capacity });
const crowds = { arena, walkers, chase, patrol };
const all = Object.values(crowds);
const add = (tile) => [
  arena.add(rng, { position: { x: tile % side, y: 1 }, speed: 50 }),
  walkers.add({ tile, speed: rng.real(1, 3) }),
  chase.add(rng, { tile }),
  patrol.add(rng, { home: graph.position(tile) }),
];
chase.moveTarget(0, graph.position(far), 0);
patrol.setTarget(0, graph.position(far));
for (let index = 0; index < agents; index++) {
  walkers.seek(add(open[index])[1], [far]);
}
all.forEach((crowd) => crowd.step(2));

const [positions, distances] = [new Float32Array(3 * agents), new Float64Array(side * side)];
const [tiles, turnEvents] = [new Int32Array(side * side), new gp.FightEventBuffer()];
const [bounces, steps] = [new gp.BounceEventBuffer(), new gp.WalkEventBuffer()];
const [catches, changes] = [new gp.ChaseEventBuffer(), new gp.PatrolEventBuffer()];
const rows = [gp.BodyBuffer, gp.WalkerBuffer, gp.WalkerBuffer, gp.GuardBuffer].map((C) => new C());
const frame = (crowd) => () => (crowd.step(1 / 60), crowd.positionsInto(positions));
// A function for each kind of event, as a game has.
const sumBounces = () => {
  let sum = 0;
  for (let index = 0; index < bounces.length; index++) {
    sum = (sum + bounces.id(index)) | 0;
  }
  return sum;
};
const sumSteps = () => {
  let sum = 0;
  for (let index = 0; index < steps.length; index++) {
    sum = (sum + steps.id(index)) | 0;
  }
  return sum;
};
const sumCatches = () => {
  let sum = 0;
  for (let index = 0; index < catches.length; index++) {
    sum = (sum + catches.id(index)) | 0;
  }
  return sum;
};
const sumChanges = () => {
  let sum = 0;
  for (let index = 0; index < changes.length; index++) {
    sum = (sum + changes.id(index)) | 0;
  }
  return sum;
};
const calls = {
  text: () => gp.Tilegraph.fromText(text).close(),
  layer: () => edited.setLayer(gp.Layer.Solid, solid),
  edit: (index) => (edited.setSolid(spot(index >> 1), index % 2 === 0), checker.check(0, far)),
  find: (index) => finder.find(spot(index), spot(index * index + 7)),
  smooth: () => finder.smooth(route),
  generate: () => finder.generate(rng, { start: 0, goal: far }),
  field: (index) => (field.compute([spot(index)]), field.distancesInto(distances)),
  sight: (index) => (sight.compute(spot(index), { radius: side / 4 }), sight.tilesInto(tiles)),
  add: () => add(far).forEach((id, which) => all[which].remove(id)),
  events() {
    arena.eventsInto(bounces);
    walkers.eventsInto(steps);
    chase.eventsInto(catches);
    patrol.eventsInto(changes);
  },
  tally() {
    calls.events();
    distances[0] = sumBounces() + sumSteps() + sumCatches() + sumChanges();
  },
  rows: () => all.forEach((crowd, which) => crowd.getAllInto(rows[which])),
  objects: () => walkers.getAll(),
  snapshot: () => all.forEach((crowd) => crowd.load(crowd.save())),
  arena: frame(arena),
  walkers: frame(walkers),
  chase: frame(chase),
  patrol: frame(patrol),
  turn() {
    if (!duel.canAct(gp.Action.Attack)) {
      duel.load(opening);
    }
    duel.act(gp.Action.Attack, 0, rng);
    duel.eventsInto(turnEvents);
  },
  odds: () => gp.combatOdds(game.hero, game.stages[0], gp.Play.Attack),
  best: () => gp.combatOdds(game.hero, game.stages[1], gp.Play.Best),
  draw: () => rng.range(1, 6),
  shuffle: () => rng.shuffle(tiles),
};

for (const [name, count] of jobs.map((job) => job.split("="))) {
  const [call, state, last] = [calls[name], crowds[name] ?? rng, Number(count)];
  // Longer than the other hosts' 0.1 s, as V8 may need that to reach the code that a game runs.
  const [saved, end] = [state.save(), performance.now() + 400];
  let best = Infinity;
  while (best === Infinity || performance.now() < end) {
    state.load(saved);
    call(1);
    const begin = performance.now();
    for (let index = 0; index < last; index++) {
      call(index);
    }
    best = Math.min(best, (performance.now() - begin) / last);
  }
  console.log(name, 1000 * best);
}
