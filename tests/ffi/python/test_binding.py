"""Run where the wheel is installed, beside layout.txt and wrong_version.so."""

import copy
import ctypes
import os
import subprocess
import sys
import unittest
from array import array
from pathlib import Path
from typing import Any

import gridplay as gp
from gridplay import _native

MAP = "..#.\n..#.\n"


class Binding(unittest.TestCase):
    def test_structs_are_laid_out_as_in_c(self) -> None:
        lines = Path("layout.txt").read_text().splitlines()
        self.assertGreater(len(lines), 100)
        for line in lines:
            name, *field, expected = line.split()
            struct = getattr(_native, name)
            found = getattr(struct, field[0]).offset if field else ctypes.sizeof(struct)
            self.assertEqual(found, int(expected), line)

    def test_library_of_the_wrong_version_is_refused_by_name(self) -> None:
        environment = {**os.environ, "GRIDPLAY_LIBRARY": "./wrong_version.so"}
        command = [sys.executable, "-c", "import gridplay"]
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
        self.assertIn("ImportError: ./wrong_version.so is version 99.2.3", result.stderr)

    def test_refusal_carries_the_message_and_status(self) -> None:
        with self.assertRaisesRegex(gp.GridplayError, "line 2") as caught:
            gp.Tilegraph.from_text("..\n.?\n")
        self.assertIs(caught.exception.status, gp.Status.BAD_DATA)
        with self.assertRaisesRegex(gp.GridplayError, "Tilegraph.set_cost: invalid argument"):
            gp.Tilegraph.grid().set_cost(-5, 1)

    def test_ordinary_no_is_an_ordinary_value(self) -> None:
        graph = gp.Tilegraph.from_text(MAP)
        finder = gp.Pathfinder(graph)
        path = finder.find(0, 3)
        self.assertEqual((path.status, path.tiles), (gp.Status.UNREACHABLE, []))
        self.assertIs(finder.check(0, 2), gp.Status.GOAL_BLOCKED)
        self.assertIsNone(gp.Walkers(graph).add(tile=2))

    def test_what_c_would_misread_is_refused(self) -> None:
        graph = gp.Tilegraph.grid()
        self.assertRaises(OverflowError, graph.is_solid, 2**32)
        self.assertRaises(OverflowError, gp.Rng, -1)
        self.assertRaises(OverflowError, gp.Field(graph).compute, [2**32])
        self.assertRaises(TypeError, graph.is_solid, 1.5)
        self.assertRaises(ValueError, graph.locate, [1])
        self.assertRaisesRegex(TypeError, "graph must be a Tilegraph", gp.Pathfinder, gp.Rng(1))
        self.assertRaises(TypeError, copy.copy, graph)

    def test_struct_of_the_wrong_class_is_refused(self) -> None:
        with self.assertRaisesRegex(TypeError, "monster must be a Fighter, not Gain"):
            gp.combat_odds(gp.Fighter(), gp.Gain(1, 2), gp.Play.ATTACK)

    def test_status_has_no_truth(self) -> None:
        status = gp.Pathfinder(gp.Tilegraph.grid()).check(0, 1)
        self.assertRaisesRegex(TypeError, "compare a Status", bool, status)

    def test_any_mutable_sequence_is_shuffled_alike(self) -> None:
        sequences = [list(range(9)), array("i", range(9)), array("h", range(9))]
        for values in sequences:
            gp.Rng(1).shuffle(values)
            self.assertEqual(list(values), sequences[0])
        self.assertNotEqual(sequences[0], list(range(9)))

    def test_results_outlast_the_next_call_and_their_handle(self) -> None:
        with gp.Tilegraph.from_text(MAP) as graph, gp.Pathfinder(graph) as finder:
            path, solid = finder.find(0, 1), graph.layer(gp.Layer.SOLID)
            finder.find(5, 4)
            graph.set_solid(0, True)
        self.assertEqual((path.tiles, solid), ([0, 1], bytes([0, 0, 1, 0] * 2)))

    def test_each_frames_read_fills_the_callers_array(self) -> None:
        arena = gp.Arena()
        self.assertEqual((arena.positions_into(array("f")), arena.events()), (0, []))
        arena.add(gp.Rng(1), position=(3, 4))
        buffers: list[Any] = [array("f", [9, 9, 9]), (ctypes.c_float * 3)(9, 9, 9)]
        for into in buffers:
            self.assertEqual(arena.positions_into(into), 1)
            self.assertEqual(list(into), [3, 4, 9])
        self.assertRaises(ValueError, arena.positions_into, array("f", [0]))
        self.assertRaises(TypeError, arena.positions_into, array("d", [0, 0]))
        self.assertRaises(TypeError, arena.positions_into, memoryview(bytes(8)).cast("f"))

    def test_events_and_whole_agents_fill_the_callers_array(self) -> None:
        walkers = gp.Walkers(gp.Tilegraph.grid())
        rows, events = gp.Walker.array(1), gp.WalkEvent.array(1)
        self.assertEqual((walkers.get_all_into(rows), walkers.events_into(events)), (0, 0))
        walkers.seek(walkers.add(user=7), [1])
        walkers.step(2)
        self.assertEqual((walkers.get_all_into(rows), walkers.events_into(events)), (1, 1))
        self.assertEqual((rows[0].position.x, events[0].user), (walkers.positions()[0].x, 7))
        self.assertRaises(TypeError, walkers.events_into, rows)
        self.assertRaises(ValueError, walkers.events_into, gp.WalkEvent.array(0))
        self.assertRaises(ValueError, walkers.get_all_into, gp.Walker.array(0))

    def test_generator_of_the_callers_gives_every_draw(self) -> None:
        seeded = gp.Rng(1)
        own = gp.Rng.from_function(iter([seeded.next() for _ in range(99)]).__next__)
        self.assertEqual(own.sample(99, 9), gp.Rng(1).sample(99, 9))
        self.assertRaises(TypeError, gp.Rng.from_function(lambda: 0.5).unit)

    def test_what_a_generator_raises_comes_out_of_the_call_that_drew(self) -> None:
        arena, sources = gp.Arena(), [sys.exit]
        own = gp.Rng.from_function(lambda: sources[0]())
        self.assertRaises(SystemExit, arena.add, own)
        for sources[0] in (arena.close, arena.ids, own.next):
            self.assertRaisesRegex(RuntimeError, "may not use the library's", arena.add, own)
        sources[0] = lambda: 5
        self.assertEqual(own.next(), 5)

    def test_use_after_close_is_an_error(self) -> None:
        with gp.Tilegraph.grid() as graph:
            finder = gp.Pathfinder(graph)
        graph.close()
        self.assertRaisesRegex(ValueError, "Tilegraph is closed", graph.cost, 0)
        self.assertRaisesRegex(ValueError, "Tilegraph is closed", gp.Field, graph)
        self.assertEqual(finder.find(0, 2).cost, 2)

    def test_handle_frees_itself(self) -> None:
        # A graph takes a snapshot of another size only when nothing stands on it.
        graph, other = gp.Tilegraph.grid(), gp.Tilegraph.from_text(MAP).save()
        finder = gp.Pathfinder(graph)
        self.assertRaises(gp.GridplayError, graph.load, other)
        del finder
        graph.load(other)
        self.assertEqual(graph.width, 4)

    def test_defaults_are_not_shared(self) -> None:
        gp.CampaignDef().stages[0].hp = 1
        self.assertEqual(gp.CampaignDef().stages[0].hp, 50)


if __name__ == "__main__":
    unittest.main()
