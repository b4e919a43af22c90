"""Maps as a game holds them, and tiles and positions as it draws them."""

from __future__ import annotations

import array
import ctypes
import itertools
import sys
from collections.abc import Iterable, Sized
from typing import Any, cast

from ._arrays import Array, Vectors, numbers, x_and_y
from ._handles import Handle, SomeHandle


def columns_of(handle: Handle) -> int:
    """The width of the grid that a handle is made on, which may have been closed since."""
    graph = handle._root()
    return int(graph.width if graph._address else graph._size_when_closed[0])


def numpy() -> Any:
    """NumPy if the program has imported it, or else None."""
    return sys.modules.get("numpy")


def table(data: bytes | bytearray, code: str, columns: int) -> memoryview:
    return memoryview(data).cast(code, (len(data) // columns, columns) if columns else (len(data),))


def flat_layer(values: Any, width: int, name: str = "values") -> Any:
    """Joins rows, and leaves what is flat as it is."""
    if getattr(values, "ndim", 1) > 1:
        if values.shape[1:] != (width,):
            raise ValueError(f"{name} has the shape {values.shape}, and must be (rows, {width})")
        if isinstance(values, memoryview):
            return memoryview(values.tobytes()).cast(values.format)
        return values.ravel()
    if not isinstance(values, list | tuple) or not values or not isinstance(values[0], Sized):
        return values
    for index, row in enumerate(values):
        if len(row) != width:
            raise ValueError(f"{name}[{index}] has {len(row)} items, and the map is {width} wide")
    return list(itertools.chain.from_iterable(values))


def is_flipped(id: object) -> bool:
    return isinstance(id, int) and 2**31 <= id < 2**32


def signed_ids(ids: Any) -> Any:
    """Tiled sets the top bit of a flipped tile's id, and C takes that as a sign."""
    if hasattr(ids, "dtype"):
        may_be_flipped = ids.dtype.kind in "iu" and ids.size and 2**31 <= ids.max() < 2**32
        return ids.astype("i") if may_be_flipped else ids
    try:
        return array.array("i", array.array("I", ids).tobytes()) if isinstance(ids, list) else ids
    except (TypeError, OverflowError):  # -1 is Phaser's empty tile; anything else is refused later
        return [each - 2**32 if is_flipped(each) else each for each in ids]


class Grid(Handle):
    """A `Tilegraph`, without C's calls."""

    _size_when_closed = (0, 0)

    @classmethod
    def from_rows(cls: type[SomeHandle], rows: Any, **keywords: Any) -> SomeHandle:
        """Makes a grid from a 2-D NumPy array, or from rows of booleans, of tile ids or of text.

        The keywords are those of `from_ids`, whose `legend` says what each id means. Without one,
        the walls are True, ids above 0, and `#`.
        """
        from . import LegendEntry, Tilegraph

        if isinstance(rows, memoryview):
            rows = numpy().asarray(rows) if numpy() else rows.tolist()
        if len(rows) == 0 or not isinstance(rows[0], Sized) or isinstance(rows, str):
            raise ValueError("rows must be a 2-D array, or a list of rows")
        if isinstance(rows[0], str):
            return cast(SomeHandle, Tilegraph.from_text("\n".join(rows), **keywords))
        wall = LegendEntry(id=1, last_id=2**28 - 1, solid=True, opaque=True)
        walls = [LegendEntry(id=-1), LegendEntry(id=0), wall]
        keywords = {"legend": walls, **keywords, "width": len(rows[0]), "height": len(rows)}
        ids = flat_layer(rows, len(rows[0]), "rows")
        return cast(SomeHandle, Tilegraph.from_ids(ids, **keywords))

    def close(self: Any) -> None:
        """Frees it now. What is made on it goes on working."""
        if self._address:
            self._size_when_closed = (self.width, self.tile_count)
        Handle.close(self)

    def rows(self: Any, layer: int) -> memoryview:
        """Returns a whole layer, indexed by `[row, column]`. NumPy takes it as it is."""
        return table(bytearray(self.layer(layer)), "B", self.width)

    def cells(self: Any, tiles: Iterable[int]) -> Array[tuple[int, int]]:
        """Returns the column and the row of each tile, such as those of a path."""
        width, count, np = self.width, self.tile_count, numpy()
        if not width:
            raise TypeError("only a grid has columns and rows")
        given = memoryview(numbers(ctypes.c_int32, tiles, "tiles")).cast("B").cast("i")
        ends = (np.min, np.max) if np else (min, max)
        for tile in [end(given) for end in ends if given]:
            if not 0 <= tile < count:
                raise ValueError(f"each of tiles must be from 0 to {count - 1}, not {tile}")
        cells = array.array("i", [0, 0]) * len(given)
        if np:
            pairs = np.frombuffer(cells, "i").reshape(-1, 2)
            np.divmod(given, np.int32(width), out=(pairs[:, 1], pairs[:, 0]))
        else:
            cells[0::2] = array.array("i", [tile % width for tile in given])
            cells[1::2] = array.array("i", [tile // width for tile in given])
        return Vectors(cells, 2)

    def points(self: Any, tiles: Iterable[int]) -> Array[tuple[float, float]]:
        """Returns the x and y of each tile's centre, as `pygame.draw.lines` takes them."""
        return Vectors(array.array("f", [x for tile in tiles for x in self.position(tile)[:2]]), 2)


class Crowd(Handle):
    """What has members with positions, without C's calls."""

    _lanes = 3

    def points(self: Any) -> Array[tuple[float, float]]:
        """Returns every member's x and y, by row."""
        flat = array.array("f", bytes(4 * self._lanes * self.count))
        self.positions_into(flat)
        return Vectors(flat if self._lanes == 2 else x_and_y(flat), 2)


class FieldOfView(Handle):
    """A `Sight`, without C's calls."""

    def mask(self: Any) -> memoryview:
        """Returns whether each tile is seen, by `[row, column]`. NumPy takes it as it is."""
        graph = self._root()
        seen = bytearray(graph.tile_count if graph._address else graph._size_when_closed[1])
        if np := numpy():
            np.frombuffer(seen, bool)[np.asarray(self.tiles())] = True
        else:
            for tile in self.tiles():
                seen[tile] = 1
        return table(seen, "?", columns_of(self))
