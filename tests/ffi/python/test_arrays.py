"""The binding with NumPy and pygame. Run where the wheel is installed."""

import gc
import pickle
import subprocess
import sys
import unittest

import numpy as np
import pygame

import gridplay as gp

WALLS = np.array([[0, 1, 0], [0, 0, 0]])


class Arrays(unittest.TestCase):
    def setUp(self) -> None:
        self.graph = gp.Tilegraph.grid(width=3, height=2, tile_size=32)

    def test_numpy_is_not_imported(self) -> None:
        script = "import gridplay, sys; sys.exit('numpy' in sys.modules)"
        self.assertEqual(subprocess.run([sys.executable, "-c", script]).returncode, 0)

    def test_layer_goes_in_as_any_array_and_comes_out_as_rows(self) -> None:
        forms = [WALLS.astype(kind) for kind in (bool, np.uint8, np.int64, float)]
        for walls in (*forms, np.asfortranarray(WALLS), WALLS.ravel(), WALLS.tolist()):
            self.graph.set_layer(gp.Layer.SOLID, bytes(6))
            self.graph.set_layer(gp.Layer.SOLID, walls)
            self.assertEqual(np.array(self.graph.rows(gp.Layer.SOLID)).tolist(), WALLS.tolist())
        for walls in (*forms, WALLS.astype(np.uint32) * (2**31 + 1)):
            solid = gp.Tilegraph.from_rows(walls).rows(gp.Layer.SOLID)
            self.assertEqual(solid.tolist(), WALLS.tolist())

    def test_array_that_would_be_misread_is_refused(self) -> None:
        set_layer = self.graph.set_layer
        self.assertRaisesRegex(ValueError, r"shape \(3, 2\)", set_layer, gp.Layer.SOLID, WALLS.T)
        self.assertRaisesRegex(OverflowError, "holds 256", set_layer, gp.Layer.SOLID, WALLS * 256)
        self.assertRaisesRegex(OverflowError, "holds 0.5", set_layer, gp.Layer.SOLID, WALLS / 2)
        self.assertRaisesRegex(ValueError, "one dimension", gp.Field(self.graph).compute, WALLS)

    def test_field_is_rows_to_numpy_and_a_list_to_python(self) -> None:
        field = gp.Field(self.graph)
        field.compute(np.array([0]))
        self.graph.close()
        distances = pickle.loads(pickle.dumps(field.distances()))
        self.assertEqual(np.array(distances).tolist(), [[0, 1, 2], [1, 2, 3]])
        self.assertEqual(np.asarray(field.next_tiles()).shape, (2, 3))
        self.assertEqual((distances, distances[4], distances[:2]), ([0, 1, 2, 1, 2, 3], 2, [0, 1]))

    def test_field_of_view_is_a_mask(self) -> None:
        self.graph.set_opaque(1, True)
        sight = gp.Sight(self.graph)
        sight.compute(0)
        mask = np.array(sight.mask())
        self.assertEqual((mask.dtype, mask.shape, mask[0, 2]), (bool, (2, 3), False))
        self.assertEqual(np.flatnonzero(mask).tolist(), sight.tiles())

    def test_no_array_passes_through_a_loop_in_python(self) -> None:
        def lines_run(side: int) -> int:
            graph, rng = gp.Tilegraph.from_rows(np.zeros((side, side), int)), gp.Rng(1)
            field, sight, walkers = gp.Field(graph), gp.Sight(graph), gp.Walkers(graph)
            sight.compute(0)
            for tile in range(side):
                walkers.add(tile=tile)
            lines = []
            gc.collect()
            sys.settrace(trace := lambda *_: lines.append(1) or trace)
            field.compute(sight.tiles(), avoid=walkers.tiles())
            graph.set_layer(gp.Layer.OPAQUE, graph.rows(gp.Layer.SOLID))
            graph.set_layer(gp.Layer.SOLID, sight.mask())
            gp.Tilegraph.from_rows(sight.mask())
            gp.Tilegraph.from_positions(walkers.positions())
            gp.Tilegraph.from_positions(np.array(walkers.points()))
            rng.shuffle(picks := rng.sample(side, side))
            results = [field.tiles(), field.distances(), graph.cells(sight.tiles()), picks]
            for result in (*results, walkers.ids(), graph.within(0, 0, side)):
                self.assertTrue(np.shares_memory(np.asarray(result), np.asarray(result)))
            sys.settrace(None)
            return len(lines)

        lines_run(4)
        self.assertLess(lines_run(200), lines_run(8) + 100)

    def test_results_serve_as_lists(self) -> None:
        walkers = gp.Walkers(self.graph)
        ids = [walkers.add(tile=tile) for tile in (5, 0)]
        positions, tiles = walkers.positions(), walkers.tiles()
        self.assertEqual((walkers.ids(), tiles + [1], 5 in tiles), (ids, [5, 0, 1], True))
        self.assertEqual(np.array(positions).tolist(), [[80, 48, 0], [16, 16, 0]])
        self.assertEqual((positions[-1].x, positions[:1]), (16, [(80, 48, 0)]))
        self.assertRaises(IndexError, positions.__getitem__, 2)
        positions.sort()
        positions.append(gp.Vec3(1, 2, 3))
        self.assertEqual(positions.pop(0), (16, 16, 0))
        self.assertEqual([each.y for each in pickle.loads(pickle.dumps(positions))], [48, 2])

    def test_positions_fill_rows_of_two_or_three(self) -> None:
        walkers = gp.Walkers(self.graph)
        self.assertEqual(np.array(walkers.points()).shape, (0, 2))
        for tile in (0, 5):
            walkers.add(tile=tile)
        for columns in (2, 3):
            into = np.full((4, columns), 9, np.float32)
            self.assertEqual(walkers.positions_into(into), 2)
            self.assertEqual(into[:3, :2].tolist(), [[16, 16], [80, 48], [9, 9]])
        self.assertEqual(np.array(walkers.points()).tolist(), [[16, 16], [80, 48]])
        self.assertRaises(ValueError, walkers.positions_into, np.zeros((4, 4), np.float32))
        with self.assertRaisesRegex(TypeError, "must hold float32.*not float64"):
            walkers.positions_into(np.zeros((4, 2)))

    def test_pygame_draws_a_path(self) -> None:
        goal = self.graph.locate(pygame.Vector2(80, 16))
        tiles = gp.Pathfinder(self.graph).find(0, goal).tiles
        surface = pygame.Surface((96, 64))
        drawn = pygame.draw.lines(surface, "white", False, self.graph.points(tiles))
        self.assertEqual((drawn.topleft, drawn.width), ((16, 16), 65))
        self.assertEqual(self.graph.cells(tiles), [(0, 0), (1, 0), (2, 0)])


if __name__ == "__main__":
    unittest.main()
