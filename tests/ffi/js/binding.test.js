// Run where the package is installed, with --expose-gc, beside wrong_version.wasm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import * as gp from "gridplay";

const MAP = "..#.\n..#.\n";

await test("a call before load says what to do", () => {
  assert.throws(() => new gp.Rng(1), /await load\(\)/);
});

await test("a library of the wrong version is refused by name", async () => {
  await assert.rejects(gp.load("wrong_version.wasm"), /wrong_version.wasm is version 99\.2\.3/);
});

await gp.load();

test("a refusal carries the library's message and status", () => {
  const refusal = { name: "GridplayError", status: gp.Status.BadData, message: /line 2/ };
  assert.throws(() => gp.Tilegraph.fromText("..\n.?\n"), refusal);
  assert.throws(() => gp.Tilegraph.grid().setCost(-5, 1), /Tilegraph.setCost: invalid argument/);
});

test("an ordinary no is an ordinary value", () => {
  const graph = gp.Tilegraph.fromText(MAP);
  const finder = new gp.Pathfinder(graph);
  const path = finder.find(0, 3);
  assert.deepEqual([path.status, path.tiles.length], [gp.Status.Unreachable, 0]);
  assert.equal(finder.check(0, 2), gp.Status.GoalBlocked);
  assert.equal(new gp.Walkers(graph).add({ tile: 2 }), null);
});

test("what C would misread is refused", () => {
  const graph = gp.Tilegraph.grid();
  for (const tile of [undefined, NaN, 1.5, 2 ** 32, "1"]) {
    assert.throws(() => graph.isSolid(tile), /tile must be an integer/);
  }
  assert.throws(() => new gp.Rng(-1), /seed must be/);
  assert.throws(() => gp.Tilegraph.grid({ widht: 3 }), /no field "widht"; it has width/);
  assert.throws(() => graph.locate([1, 2]), /position must be/);
  assert.throws(() => new gp.Pathfinder(new gp.Rng(1)), /graph must be a Tilegraph/);
  assert.throws(() => new gp.Rng(1).sample(10, 2 ** 31 - 1), RangeError);
});

test("a slip does not pass for a default", () => {
  const graph = gp.Tilegraph.grid();
  assert.throws(() => gp.Grid.SQUARE8, /Grid has no member "SQUARE8"; it has Square4/);
  assert.throws(() => graph.setSolid(0, "false"), /solid must be true or false/);
  assert.throws(() => gp.combatOdds(null, {}, gp.Play.Attack), /hero must be an object/);
  assert.throws(() => new gp.Walkers(graph, new gp.Rng(1)), /not this Rng/);
  assert.throws(() => gp.Tilegraph.grid(new Map([["width", 3]])), /not this Map/);
  assert.equal(gp.Tilegraph.grid(null).width, gp.Tilegraph.grid(Object.create(null)).width);
});

test("results outlast the next call, memory's growth and their handle", () => {
  const graph = gp.Tilegraph.fromText(MAP);
  const finder = new gp.Pathfinder(graph);
  const [path, solid] = [finder.find(0, 1), graph.layer(gp.Layer.Solid)];
  finder.find(5, 4);
  gp.Tilegraph.grid({ width: 4096, height: 4096 }).close();
  assert.deepEqual([...finder.find(4, 5).tiles], [4, 5]);
  finder.close();
  graph.close();
  assert.deepEqual([...path.tiles], [0, 1]);
  assert.deepEqual([...solid], [0, 0, 1, 0, 0, 0, 1, 0]);
});

test("arguments may be larger than the scratch space", () => {
  const graph = gp.Tilegraph.fromText(`${".".repeat(999)}#\n`.repeat(1000));
  const copy = gp.Tilegraph.grid();
  copy.load(graph.save().buffer);
  assert.equal(copy.isSolid(999999), true);
});

test("each frame's read fills the caller's array", () => {
  const arena = new gp.Arena();
  arena.add(new gp.Rng(1), { position: { x: 3, y: 4 } });
  const into = new Float32Array([9, 9, 9]);
  assert.equal(arena.positionsInto(into), 1);
  assert.deepEqual([...into], [3, 4, 9]);
  assert.throws(() => arena.positionsInto(new Float32Array(1)), RangeError);
  assert.throws(() => arena.positionsInto(new Float64Array(2)), TypeError);
});

test("events and whole agents refill the caller's objects", () => {
  const walkers = new gp.Walkers(gp.Tilegraph.grid());
  const [rows, events] = [[], []];
  walkers.seek(walkers.add({ user: 7 }), [1]);
  assert.equal(walkers.getAllInto(rows), 1);
  const { position } = rows[0];
  walkers.add({ tile: 5 });
  walkers.step(2);
  assert.deepEqual([walkers.getAllInto(rows), rows], [2, walkers.getAll()]);
  assert.equal(rows[0].position, position);
  assert.deepEqual([walkers.eventsInto(events), events], [1, walkers.events()]);
  assert.throws(() => walkers.eventsInto(new Float32Array(9)), /into must be an Array/);
});

test("a generator of the caller's gives every draw", () => {
  const seeded = new gp.Rng(1);
  const bits = Array.from({ length: 99 }, () => seeded.next());
  const own = gp.Rng.fromFunction(() => bits.shift());
  assert.deepEqual(own.sample(99, 9), new gp.Rng(1).sample(99, 9));
  assert.throws(() => gp.Rng.fromFunction(Math.random).unit(), /must be an integer/);
});

test("what a generator throws comes out of the call that drew", () => {
  const arena = new gp.Arena();
  let next = () => assert.fail("empty");
  const own = gp.Rng.fromFunction(() => next());
  assert.throws(() => arena.add(own), /empty/);
  for (next of [() => arena.close(), () => arena.step(1), () => own.next()]) {
    assert.throws(() => arena.add(own), /may not use the library's objects/);
  }
  next = () => 5;
  assert.equal(own.next(), 5);
});

test("use after close is an error", () => {
  const graph = gp.Tilegraph.grid();
  const finder = new gp.Pathfinder(graph);
  graph[Symbol.dispose]();
  graph.close();
  assert.throws(() => graph.tileCount, /Tilegraph is closed/);
  assert.throws(() => new gp.Field(graph), /Tilegraph is closed/);
  assert.equal(finder.find(0, 2).cost, 2);
});

async function collect() {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await setTimeout(10);
  }
}

test("a handle frees itself", async () => {
  // A graph takes a snapshot of another size only when nothing stands on it.
  const [graph, other] = [gp.Tilegraph.grid(), gp.Tilegraph.fromText(MAP).save()];
  const held = [new gp.Walkers(graph)];
  assert.throws(() => graph.load(other), /close each Walkers/);
  held.pop();
  await collect();
  graph.load(other);
  assert.equal(graph.width, 4);
});

test("finders, kept or dropped, follow their graph to the next level", () => {
  const graph = gp.Tilegraph.grid();
  const [kept, prepared] = [new gp.Pathfinder(graph), new gp.Pathfinder(graph)];
  prepared.prepare();
  assert.equal(new gp.Pathfinder(graph).find(0, 3).cost, 3);
  graph.load(gp.Tilegraph.fromText(MAP).save());
  for (const finder of [kept, prepared, new gp.Pathfinder(graph)]) {
    assert.deepEqual([finder.find(0, 3).ok, finder.find(0, 5).cost], [false, 2]);
  }
  kept.close();
  assert.throws(() => kept.find(0, 1), /Pathfinder is closed/);
  assert.equal(new gp.Pathfinder(graph).find(0, 1).ok, true);
});

test("dropped finders take no memory, though no finalizer runs", () => {
  const graph = gp.Tilegraph.grid({ width: 256, height: 256 });
  for (let round = 0; round < 20000; round++) {
    assert.equal(new gp.Pathfinder(graph).find(0, 3).cost, 3);
  }
  for (let round = 0; round < 1500; round++) {
    const level = gp.Tilegraph.grid({ width: 256, height: 256 });
    assert.equal(new gp.Pathfinder(level).find(0, 3).cost, 3);
    level.close();
  }
});

test("an error names the argument as it is spelt here, and its range", () => {
  const graph = gp.Tilegraph.fromText(MAP);
  const [finder, walkers] = [new gp.Pathfinder(graph), new gp.Walkers(graph)];
  const outside = graph.locate({ x: -9, y: 0 });
  assert.throws(() => finder.find(0, outside), /goal is -1: it must be from 0 to 7.*off the map/);
  assert.throws(() => finder.find(0, 1, { avoid: [1, 8] }), /avoid\[1\] is 8: it must be from/);
  assert.throws(() => finder.findNearest(0, [outside]), /goals\[0\] is -1.*off the map/);
  assert.throws(() => finder.find(0, 1.5), /goal must be an integer, not 1.5/);
  assert.throws(() => finder.find(0, 1, { maxCost: -1 }), /maxCost is -1: it must be at least 0/);
  assert.throws(() => graph.within(0, 2, 1), /maxSteps must be at least minSteps/);
  assert.throws(() => new gp.Field(graph).compute([0], { goalValues: [1, 2] }), /goalValues must/);
  assert.throws(() => gp.Tilegraph.fromIds([0], { legend: [{}] }), /the length of ids must be/);
  assert.throws(() => graph.setCost(0, 0), /cost is 0: it must be from 1 to 255/);
  assert.throws(() => graph.setLayer(gp.Layer.Solid, [1]), /values has 1 items: it must have 8/);
  assert.throws(() => walkers.seek(77, [0]), /id is 77: no member/);
  assert.throws(() => walkers.step(NaN), /seconds is NaN: it must be from 0 to 1000000/);
  const guard = { noticeRange: 9, giveUpRange: 1 };
  assert.throws(() => new gp.Patrol(graph).add(new gp.Rng(1), guard), /giveUpRange is 1/);
});

test("a buffer holds every field of every row", () => {
  const walkers = new gp.Walkers(gp.Tilegraph.grid(), { reportSteps: true });
  const [events, rows] = [new gp.WalkEventBuffer(), new gp.WalkerBuffer()];
  for (const more of [1, 40, 0]) {
    for (let user = 0; user < more; user++) {
      walkers.seek(walkers.add({ user, tile: 3 * user }), [255]);
    }
    walkers.step(2.5);
    assert.deepEqual([walkers.eventsInto(events), events.length], Array(2).fill(walkers.eventCount));
    walkers.events().forEach((event, index) => {
      Object.keys(event).forEach((key) => assert.equal(events[key](index), event[key]));
    });
    walkers.getAllInto(rows);
    walkers.points().forEach(({ x, y }, row) => {
      assert.deepEqual([rows.positionX(row), rows.positionY(row)], [x, y]);
    });
  }
  const many = new gp.Walkers(gp.Tilegraph.grid(), { capacity: 30_000 });
  const ids = Array.from({ length: 30_000 }, () => many.add());
  assert.deepEqual([many.getAllInto(rows), rows.id(29_999)], [30_000, ids.at(-1)]);
  assert.throws(() => events.id(events.length), RangeError);
  assert.throws(() => walkers.eventsInto(rows), /into must be an Array or a WalkEventBuffer/);
});

test("layers go in as rows, and paths come out as cells and points", () => {
  const graph = gp.Tilegraph.grid({ width: 2, height: 2, tileSize: 32 });
  graph.setLayer(gp.Layer.Solid, [[false, true], new Int32Array(2)]);
  const { tiles } = new gp.Pathfinder(graph).find(0, 3);
  assert.deepEqual(graph.cells(tiles)[1], { column: 0, row: 1 });
  assert.deepEqual(graph.points(tiles)[1], { x: 16, y: 48 });
  assert.throws(() => graph.setLayer(gp.Layer.Solid, [[0, 0, 0], [0]]), /values\[0\] has 3/);
});

test("a map goes in as a game holds it", () => {
  const walls = (rows, def) => gp.Tilegraph.fromRows(rows, def).layer(gp.Layer.Solid).join("");
  const tile = (index, collides) => ({ index, collides });
  const phaser = [[tile(3, false), tile(7, true)], [null, tile(-1, false)]];
  for (const rows of [[[false, true], [false, false]], [[0, 2 ** 31 + 5], [-1, 0]], phaser]) {
    assert.equal(walls(rows), "0100");
  }
  assert.equal(walls(new Uint16Array([0, 9, 0, 0]), { width: 2 }), "0100");
  assert.equal(walls(phaser, { legend: [{ id: -1, lastId: 7 }, { id: 3, solid: true }] }), "1000");
  assert.equal(walls(["a\u2588"], { legend: [{ id: "a" }, { id: "\u2588", solid: true }] }), "01");
  assert.throws(() => walls([[0, 0], [0]]), /rows\[1\] has 1 items/);
  assert.throws(() => walls([[0, undefined]]), /must be an integer/);
});

test("a list of unknown length comes whole, with its status", () => {
  const graph = gp.Tilegraph.fromText(MAP);
  assert.deepEqual([...graph.within(0, 1, 1)], [1, 4]);
  assert.deepEqual(graph.sightLine(0, 3), [Int32Array.of(0, 1, 2), gp.Status.Partial]);
  assert.throws(() => graph.within(99, 0, 1), /centre is 99/);
});

test("a view keeps its graph alive, follows it, and ends with it", async () => {
  const viewOf = (graph) => graph.view(graph.addProfile({ flies: true }));
  const kept = viewOf(gp.Tilegraph.fromText(MAP));
  await collect();
  kept.close();
  assert.equal(new gp.Pathfinder(kept).find(0, 3).cost, 3);
  assert.throws(() => kept.setWall(0, true), /a view is read-only/);

  const [graph, level] = [gp.Tilegraph.grid(), gp.Tilegraph.fromText(MAP)];
  const [view] = [viewOf(graph), viewOf(level)];
  const finder = new gp.Pathfinder(view);
  assert.throws(() => graph.view(2), /there is no profile 2/);
  graph.load(level.save());
  assert.deepEqual([view.width, finder.find(0, 7).cost], [4, 4]);
  graph.close();
  assert.throws(() => view.width, /Tilegraph is closed/);
  assert.equal(finder.find(0, 7).cost, 4);
});

test("a chase or a patrol lives as long as its crowd, or until it is closed", async () => {
  const [crowd, rng] = [new gp.Walkers(gp.Tilegraph.grid()), new gp.Rng(1)];
  const [player, chase] = [crowd.add(), gp.Chase.on(crowd)];
  chase.add(rng, { tile: 9, targetId: player });
  const guard = gp.Patrol.on(chase.walkers).add(rng, { home: { x: 2.5, y: 0.5 }, speed: 0 });
  assert.deepEqual([chase.count, chase.getAll().length], [1, 3]);
  chase.close();
  await collect();
  crowd.step(0);
  assert.deepEqual([...crowd.within({ x: 0, y: 0 }, 99)], [player, guard]);
  assert.equal(crowd.withinInto({ x: 0, y: 0 }, 1, new Int32Array(2)), 1);
  assert.equal(new gp.Patrol(null).walkers, null);
});
