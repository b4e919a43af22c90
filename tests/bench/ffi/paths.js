// Eight-way paths from JavaScript, beside npm's `pathfinding`: node paths.js MAP_FOLDER [FILTER]
// Both return every tile, cut no corner, and must meet each published length. Each warms up on
// other queries than those that are timed, and meets a timed one only once.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as gp from "gridplay";
import PF from "pathfinding";

const [QUERIES, WARM_UPS] = [32, 8]; // on each map, evenly spread from shortest to longest
const [folder, filter = ""] = process.argv.slice(2);

// Its finders that always give a cheapest path. The bidirectional and best-first ones do not.
const rules = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles };
const PEERS = {
  "jump points": new PF.JumpPointFinder({ ...rules, heuristic: PF.Heuristic.octile }),
  "A*": new PF.AStarFinder({ ...rules, heuristic: PF.Heuristic.octile }),
};

function readQueries(file, count) {
  const lines = readFileSync(file, "utf8").trim().split(/\r?\n/).slice(1);
  const all = lines.map((line) => line.trim().split(/\s+/).slice(-5).map(Number));
  all.sort((one, other) => one[4] - other[4]);
  const spread = (_, index) => all[Math.floor(((index + 0.5) * all.length) / count)];
  return Array.from({ length: count }, spread);
}

function checkLength(name, found, published) {
  if (!(Math.abs(found - published) < 0.01)) {
    throw new Error(`${name} gives ${found} for a path of ${published}`);
  }
}

function timeOurs(graph, finder, queries) {
  const start = performance.now();
  for (const [x0, y0, x1, y1, length] of queries) {
    checkLength("gridplay", finder.find(graph.tileAt(x0, y0), graph.tileAt(x1, y1)).cost, length);
  }
  return (performance.now() - start) / queries.length;
}

// A search spoils the peer's grid, so its manual has the caller clone one for each. Here the
// nodes are reset in place, which is quicker, and that is timed apart from the search.
function timePeer(name, grid, queries) {
  const nodes = grid.nodes.flat();
  const time = { search: 0, reset: 0 };
  for (const [x0, y0, x1, y1, length] of queries) {
    const start = performance.now();
    for (const node of nodes) {
      node.opened = node.closed = false;
      node.parent = null;
      node.g = node.h = node.f = 0;
    }
    const ready = performance.now();
    const path = PEERS[name].findPath(x0, y0, x1, y1, grid);
    time.search += (performance.now() - ready) / queries.length;
    time.reset += (ready - start) / queries.length;
    checkLength(name, PF.Util.pathLength(path), length);
  }
  return { name, ...time };
}

await gp.load();
const ratios = [];
const row = (...cells) => console.log(cells.map((cell) => String(cell).padStart(17)).join(""));
row("map", "gridplay µs", "fastest finder", "its search µs", "its reset µs", "search ratio");
for (const file of readdirSync(folder).filter((name) => name.endsWith(".map"))) {
  if (!file.includes(filter)) {
    continue;
  }
  const text = readFileSync(join(folder, file), "utf8");
  const graph = gp.Tilegraph.fromText(text, { shape: gp.Grid.Square8 });
  const grid = new PF.Grid(graph.width, graph.height);
  graph.layer(gp.Layer.Solid).forEach((solid, tile) => {
    grid.setWalkableAt(tile % graph.width, Math.floor(tile / graph.width), solid === 0);
  });
  const scenario = join(folder, `${file}.scen`);
  const [queries, warmUps] = [readQueries(scenario, QUERIES), readQueries(scenario, WARM_UPS)];
  const finder = new gp.Pathfinder(graph);
  // Ours are so short that it takes many of them for the JIT to settle.
  for (let round = 0; round < 200; round++) {
    timeOurs(graph, finder, warmUps);
  }
  const ours = timeOurs(graph, finder, queries);
  const peers = Object.keys(PEERS).map((name) => {
    timePeer(name, grid, warmUps);
    return timePeer(name, grid, queries);
  });
  const { name, search, reset } = peers.sort((one, other) => one.search - other.search)[0];
  ratios.push(search / ours);
  const micro = (milliseconds) => (1000 * milliseconds).toFixed(1);
  const ratio = (search / ours).toFixed(0);
  row(file.replace(".map", ""), micro(ours), name, micro(search), micro(reset), ratio);
  finder.close();
  graph.close();
}
const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
row("geometric mean", "", "", "", "", mean.toFixed(0));
