"""Run where the wheel is installed, beside layout.txt and wrong_version.so."""

import ctypes
import gc
import os
import pickle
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
        cycle: list[Any] = [gp.Walkers(graph)]
        cycle.append(cycle)
        self.assertRaises(gp.GridplayError, graph.load, other)
        del cycle
        graph.load(other)
        self.assertEqual(graph.width, 4)

    def test_finder_follows_its_graph_to_the_next_level(self) -> None:
        graph = gp.Tilegraph.grid()
        finder = gp.Pathfinder(graph)
        self.assertTrue(finder.find(0, 3))
        graph.load(gp.Tilegraph.from_text(MAP).save())
        self.assertFalse(finder.find(0, 3))
        self.assertTrue(finder.find(0, 3, take_nearest=True))

    def test_error_names_the_argument_and_its_range(self) -> None:
        graph = gp.Tilegraph.from_text(MAP)
        finder, walkers = gp.Pathfinder(graph), gp.Walkers(graph)
        for message, call in {
            "goal is -1: it must be from 0 to 7.*off the map": lambda: finder.find(0, -1),
            r"avoid\[1\] is 8: it must be from": lambda: finder.find(0, 1, avoid=[1, 8]),
            "max_cost is -1: it must be at least 0": lambda: finder.find(0, 1, max_cost=-1),
            "cost is 0: it must be from 1 to 255": lambda: graph.set_cost(0, 0),
            "values has 1 items": lambda: graph.set_layer(gp.Layer.SOLID, [1]),
            "speed must be from 0 to MAX_WALK_SPEED": lambda: walkers.set_speed(
                walkers.add(), 1e30
            ),
            "seconds is 1e.30: it must be from 0 to 1000000": lambda: walkers.step(1e30),
            "max must be at least min": lambda: gp.Arena().resize((5, 5), (0, 0)),
            "id is 77: no member": lambda: walkers.seek(77, [0]),
        }.items():
            self.assertRaisesRegex(gp.GridplayError, message, call)
        with self.assertRaisesRegex(TypeError, "shape must be a Grid"):
            gp.Tilegraph.grid(shape=gp.Hex.POINTY_ODD)

    def test_mask_and_cells_need_no_numpy(self) -> None:
        graph = gp.Tilegraph.from_text(".#.\n###")
        sight = gp.Sight(graph)
        sight.compute(0)
        self.assertEqual(sight.mask().tolist()[0], [True, True, False])
        self.assertEqual(graph.cells([2, 4]), [(2, 0), (1, 1)])
        self.assertRaisesRegex(ValueError, "0 to 5, not 6", graph.cells, [0, 6])

    def test_every_kind_of_handle_pickles_and_plays_on(self) -> None:
        graph, rng, game = gp.Tilegraph.from_text(MAP), gp.Rng(5), gp.CampaignDef()
        field, sight, goals = gp.Field(graph), gp.Sight(graph), [0]
        field.compute(goals, max_distance=1)
        goals[0] = 5
        sight.compute(3, facing=(0, 1))
        walkers, chase, arena = gp.Walkers(graph), gp.Chase(graph), gp.Arena()
        patrols = [gp.Patrol(graph), gp.Patrol(None, plane=gp.Plane.XY)]
        walkers.seek(walkers.add(), [5])
        chase.add(rng, tile=1, way=gp.Way.WANDER)
        for crowd in (arena, *patrols):
            crowd.add(rng)
        crowds = [walkers, chase, arena, *patrols]
        saved = [graph, rng, gp.Duel(), gp.Campaign(), *crowds]
        others = [gp.Pathfinder(graph), field, sight, gp.Strategy(game.hero, game.stages[0])]
        copies, (finder, *rest) = pickle.loads(pickle.dumps((saved, others)))

        for crowd in crowds + copies[-len(crowds) :]:
            crowd.step(1.5)
        self.assertEqual([each.save() for each in copies], [each.save() for each in saved])
        self.assertEqual((rest[0].distances(), rest[1].tiles()), (field.distances(), sight.tiles()))
        self.assertEqual(rest[2].advise(50, 50), others[3].advise(50, 50))
        copies[0].set_solid(2, False)
        self.assertEqual((bool(finder.find(0, 3)), bool(others[0].find(0, 3))), (True, False))
        self.assertRaises(TypeError, pickle.dumps, gp.Rng.from_function(int))

    def test_map_goes_in_as_a_game_holds_it(self) -> None:
        legend = [gp.LegendEntry(id="a"), gp.LegendEntry(id="\u2588", solid=True)]
        for graph in (
            gp.Tilegraph.from_rows([[False, True], [False, False]]),
            gp.Tilegraph.from_rows([[0, 2**31 + 5], [-1, 0]]),
            gp.Tilegraph.from_rows(["a\u2588", "aa"], legend=legend),
        ):
            self.assertEqual(graph.rows(gp.Layer.SOLID).tolist(), [[0, 1], [0, 0]])
        self.assertRaisesRegex(ValueError, "has 1 items", gp.Tilegraph.from_rows, [[0, 0], [0]])

    def test_list_of_unknown_length_comes_whole_with_its_status(self) -> None:
        graph = gp.Tilegraph.from_text(MAP)
        self.assertEqual(graph.within(0, 1, 1), [1, 4])
        self.assertEqual(graph.sight_line(0, 3), ([0, 1, 2], gp.Status.PARTIAL))

    def test_view_keeps_its_graph_alive_and_ends_with_it(self) -> None:
        graph = gp.Tilegraph.from_text(MAP)
        view = graph.view(graph.add_profile(flies=True, costs=[2]))
        self.assertRaisesRegex(gp.GridplayError, "no profile 2", graph.view, 2)
        self.assertRaisesRegex(gp.GridplayError, "read-only", view.set_wall, 0, True)
        copied = pickle.loads(pickle.dumps(view))
        self.assertEqual(gp.Pathfinder(copied).find(0, 3).cost, 6)
        graph.close()
        self.assertRaisesRegex(ValueError, "Tilegraph is closed", view.cost, 0)

    def test_chase_or_patrol_lives_and_pickles_with_its_crowd(self) -> None:
        crowd, rng = gp.Walkers(gp.Tilegraph.grid()), gp.Rng(1)
        player, chase = crowd.add(), gp.Chase.on(crowd)
        chase.add(rng, tile=9, target_id=player)
        guard = gp.Patrol.on(chase.walkers).add(rng, home=(12.5, 9.5))
        its_chase, its_crowd = pickle.loads(pickle.dumps((chase, crowd)))
        gc.collect()
        for each in (crowd, its_crowd):
            each.step(3)
        self.assertEqual((its_crowd.save(), its_chase.save()), (crowd.save(), chase.save()))
        self.assertEqual((chase.count, len(chase.get_all())), (1, 3))
        chase.close()
        gc.collect()
        crowd.step(0)
        self.assertEqual(crowd.within((0, 0), 99), [player, guard])
        self.assertIsNone(gp.Patrol(None).walkers)

    def test_defaults_are_not_shared(self) -> None:
        gp.CampaignDef().stages[0].hp = 1
        self.assertEqual(gp.CampaignDef().stages[0].hp, 50)


if __name__ == "__main__":
    unittest.main()
