"""Gives each argument of each call bad values in turn. A refusal must name it, and say why.

The four bindings word their errors from one table and from C's messages, so this checks them all.
"""

import dataclasses
import inspect
import math
import re
import unittest
from collections.abc import Callable, Iterator
from typing import Any

import gridplay as gp

NUMBERS = {
    "int": (-2, -1, 0, 300, 2**31 - 1, 2**70, "a"),
    "float": (-1.0, 0.0, 1e5, 1e30, math.inf, math.nan, "a"),
}
HANDLES = (gp.Rng, gp.Tilegraph, gp.Pathfinder, gp.Field, gp.Sight, gp.Arena, gp.Walkers)
HANDLES += (gp.Chase, gp.Patrol, gp.Duel, gp.Strategy)
NEEDED = ("rng", "legend", "start", "goal", "box_first", "box_last")  # with a good value
SLOW = ("pick_count", "runs")  # a large one is accepted


def world() -> dict[str, Any]:
    """A handle of each class, and a good value for each argument that has no default."""
    graph, rng = gp.Tilegraph.grid(width=4, height=4), gp.Rng(1)
    made: dict[str, Any] = {"Tilegraph": graph, "Rng": rng, "Arena": gp.Arena(), "Duel": gp.Duel()}
    for kind in (gp.Pathfinder, gp.Field, gp.Sight, gp.Walkers, gp.Chase, gp.Patrol):
        made[kind.__name__] = kind(graph)
    made["Fighter"] = gp.Fighter()
    made["Strategy"] = gp.Strategy(gp.Fighter(), gp.Fighter())
    made["Chase"].move_target(0, (3, 3), 0)
    made["id"] = made["Walkers"].add()
    made["Walkers"].seek(made["id"], [15])
    made["Arena"].add(rng), made["Chase"].add(rng), made["Patrol"].add(rng)
    return made | {
        "legend": [gp.LegendEntry(id=0, last_id=255)],
        "start": 0,
        "goal": 15,
        "box_first": 0,
        "box_last": 15,
        "to": 2,
        "other": 2,
        "max": (9, 9),
        "target_id": gp.NO_ID,
        "values": [1] * 16,
        "ids": [0] * 256,
        "positions": [(0, 0, 0)],
        "waypoints": [(1, 1, 0)],
        "reports": [],
        "action": gp.Action.ATTACK,
    }


def good(parameter: inspect.Parameter, made: dict[str, Any]) -> Any:
    kind = parameter.annotation.split(" | ")[0]
    plain = {"Sequence[float]": (1, 1), "Sequence[int]": [1], "str": "0", "bool": True}
    return made.get(parameter.name, made.get(kind, plain.get(kind, 1)))


def bad(kind: str, usual: Any) -> list[Any]:
    kind = kind.split(" | ")[0]
    if kind in ("Sequence[int]", "MutableSequence[int]"):
        return [[], *([each] for each in NUMBERS["int"]), [1] * 300]
    if kind == "Sequence[float]":
        return [5, [], (0, 0), *((each, each) for each in NUMBERS["float"])]
    if kind == "Sequence[Sequence[float]]":
        return [[], [(1,)], [(1, 1)] * 300, *([(each, 0)] for each in NUMBERS["float"])]
    if dataclasses.is_dataclass(usual):
        fields = dataclasses.fields(usual)
        changes = [{each.name: value} for each in fields for value in NUMBERS.get(each.type, ())]
        return [dataclasses.replace(usual, **change) for change in changes]
    is_enum = issubclass(getattr(gp, kind, object), int)
    return list(NUMBERS.get("int" if is_enum else kind, ()))


def calls() -> Iterator[tuple[str, Callable[[dict[str, Any]], Any]]]:
    for kind in HANDLES:
        yield kind.__name__, lambda _, kind=kind: kind
        for name, member in vars(kind).items():
            is_call = inspect.isfunction(member) or isinstance(member, classmethod)
            if is_call and not re.search(r"^_|_into$|^load$|^from_function$", name):
                find = lambda made, kind=kind, name=name: getattr(made[kind.__name__], name)  # noqa: E731
                yield f"{kind.__name__}.{name}", find


def refusals(find: Callable[[dict[str, Any]], Any]) -> Iterator[tuple[str, str]]:
    parameters = inspect.signature(find(world())).parameters.values()
    required = [each for each in parameters if each.default is each.empty]
    for parameter in (each for each in parameters if each.name not in SLOW):
        for value in bad(parameter.annotation, good(parameter, world())):
            made = world()
            arguments = {each.name: good(each, made) for each in required}
            arguments |= {each.name: good(each, made) for each in parameters if each.name in NEEDED}
            try:
                find(made)(**arguments | {parameter.name: value})
            except (gp.GridplayError, TypeError, ValueError, OverflowError) as error:
                fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
                names = [
                    re.sub("_$|(?<=box)_.*", "", parameter.name),
                    *(each.name for each in fields),
                ]
                yield "|".join(names), str(error)


class Errors(unittest.TestCase):
    def test_each_refusal_names_its_argument_in_no_words_of_c(self) -> None:
        found = {(call, *each) for call, find in calls() for each in refusals(find)}
        self.assertGreater(len(found), 500)
        unclear = [
            f"{call}({names}): {message}"
            for call, names, message in sorted(found)
            if not re.search(names, message.removeprefix(call))
            or re.search(r"NULL|GP_|gp_|(?<!pick)_count", message)
        ]
        self.assertEqual(unclear, [], "\n" + "\n".join(unclear))


if __name__ == "__main__":
    unittest.main()
