"""Words the error for a call that C refused without a message.

Each test returns what is wrong with an argument, or nothing.
"""

import math
from collections.abc import Iterable, Sized
from typing import Any

INFINITY = math.inf


def range(name: str, value: Any, low: float, high: float) -> str:
    is_list = isinstance(value, Iterable)
    for place, each in enumerate(value if is_list else [value]):
        if not low <= each <= high:
            wanted = f"at least {low}" if high == INFINITY else f"from {low} to {high}"
            label = f"{name}[{place}]" if is_list else name
            return f"{label} is {each}: it must be {wanted}"
    return ""


def index(name: str, value: Any, count: int) -> str:
    return range(name, value, 0, count - 1)


def point(name: str, value: Any, reach: float) -> str:
    return "" if value is None else range(name, value, -reach, reach)


def tile_count(handle: Any) -> int:
    """0 if it has no graph that is open."""
    graph = handle._root()
    return getattr(graph, "tile_count", 0) if graph._address else 0


def tile(handle: Any, name: str, value: Any) -> str:
    fault = index(name, value, tile_count(handle) or 2**31)
    return fault + " (NO_TILE stands for a place off the map)" * (" is -1:" in fault)


def id(crowd: Any, name: str, value: Any) -> str:
    return "" if value in crowd.ids() else f"{name} is {value}: no member has that id"


def layer(graph: Any, name: str, values: Sized) -> str:
    wanted = tile_count(graph)
    return "" if len(values) == wanted else f"{name} has {len(values)} items: it must have {wanted}"


def view(graph: Any) -> str:
    return "a view is read-only: edit its graph" if graph._borrow else ""
