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

test("a handle frees itself", async () => {
  // A graph takes a snapshot of another size only when nothing stands on it.
  const [graph, other] = [gp.Tilegraph.grid(), gp.Tilegraph.fromText(MAP).save()];
  const held = [new gp.Pathfinder(graph)];
  assert.throws(() => graph.load(other), gp.GridplayError);
  held.pop();
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await setTimeout(10);
  }
  graph.load(other);
  assert.equal(graph.width, 4);
});
