// As crowd.c, through the JavaScript binding.
import * as gp from "gridplay";

const [AGENTS, SIDE, BATCHES, FRAMES] = [10000, 256, 30, 100];

await gp.load();
const rng = new gp.Rng(1);
const arena = new gp.Arena({ max: { x: SIDE, y: SIDE }, capacity: AGENTS });
const graph = gp.Tilegraph.grid({ width: SIDE, height: SIDE });
const walkers = new gp.Walkers(graph, { capacity: AGENTS });
for (let index = 0; index < AGENTS; index++) {
  walkers.seek(walkers.add({ tile: index, speed: rng.real(1, 3) }), [SIDE * SIDE - 1]);
  arena.add(rng, { position: { x: index % SIDE, y: 128 }, speed: 50 });
}

const positions = new Float32Array(3 * AGENTS);
for (const [name, crowd] of Object.entries({ bounce: arena, walk: walkers })) {
  let best = Infinity;
  for (let batch = 0; batch < BATCHES; batch++) {
    const start = performance.now();
    for (let frame = 0; frame < FRAMES; frame++) {
      crowd.step(1 / 60);
      crowd.positionsInto(positions);
    }
    best = Math.min(best, (performance.now() - start) / FRAMES);
  }
  console.log(name, (1000 * best).toFixed(3));
}
