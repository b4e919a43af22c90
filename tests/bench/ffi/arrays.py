"""The calls that a user of NumPy writes first, beside the quickest there are, on 512 by 512."""

import timeit

import numpy as np

import gridplay as gp

SIDE, SOLID = 512, gp.Layer.SOLID
walls = np.random.default_rng(1).random((SIDE, SIDE)) < 0.2
walls[0, 0] = False
wide, packed = walls.astype(np.int64), walls.tobytes()
graph = gp.Tilegraph.from_rows(walls)
field, sight = gp.Field(graph), gp.Sight(gp.Tilegraph.grid(width=SIDE, height=SIDE))
field.compute([0])
sight.compute(0)
crowd = gp.Walkers(graph, capacity=10_000)
for tile in field.tiles()[:10_000]:
    crowd.add(tile=tile)
rows, tiles = graph.rows(SOLID), np.empty(SIDE * SIDE, np.int32)
distances, positions = np.empty((SIDE, SIDE)), np.empty((10_000, 3), np.float32)


def best(call):
    return min(timeit.repeat(call, globals=globals(), number=5, repeat=10)) / 5


for plain, quickest in {
    "graph.set_layer(SOLID, walls)": "graph.set_layer(SOLID, packed)",
    "graph.set_layer(SOLID, wide.ravel())": "graph.set_layer(SOLID, packed)",
    "graph.set_layer(SOLID, rows)": "graph.set_layer(SOLID, packed)",
    "np.array(field.distances())": "field.distances_into(distances)",
    "np.array(field.tiles())": "field.tiles_into(tiles)",
    "np.array(crowd.positions())": "crowd.positions_into(positions)",
    "np.array(sight.mask())": "np.zeros(SIDE**2, bool)[tiles[: sight.tiles_into(tiles)]] = True",
    "np.array(graph.cells(sight.tiles()))": "np.divmod(tiles[: sight.tiles_into(tiles)], SIDE)",
}.items():
    seconds = best(plain)
    print(f"{plain:38} {1e6 * seconds:7.0f} us {seconds / best(quickest):5.1f}x")
