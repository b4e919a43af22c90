"""Moves arrays of numbers in and out in one piece, in shapes that NumPy reads without a loop."""

from __future__ import annotations

import array
import ctypes
import functools
import itertools
from collections.abc import Iterable, Iterator, MutableSequence
from typing import Any, Protocol, TypeVar

Item = TypeVar("Item")
Buffer = Any  # anything that memoryview() takes; collections.abc.Buffer needs Python 3.12
NUMPY_TYPES = {"i": "=i4", "f": "=f4", "d": "=f8"}
TYPE_NAMES = {"B": "uint8", "i": "int32", "l": "long", "f": "float32", "d": "float64"}


class NumPyArray(Protocol):
    def __array__(self) -> Any: ...

    def __len__(self) -> int: ...


class Array(MutableSequence[Item]):
    """Numbers, used as a list is. NumPy reads them in one piece, in rows if they are by tile."""

    def __init__(self, numbers: array.array[Any], columns: int = 0) -> None:
        self._numbers, self._columns = numbers, columns

    @property
    def __array_interface__(self) -> dict[str, Any]:
        data, columns = memoryview(self._numbers), self._columns
        is_table = columns > 0 and len(data) % columns == 0
        shape = (len(data) // columns, columns) if is_table else (len(data),)
        return {"version": 3, "shape": shape, "typestr": NUMPY_TYPES[data.format], "data": data}

    def tolist(self) -> list[Item]:
        return list(self)

    copy = tolist

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[Item]:
        return iter(self._numbers)

    def __getitem__(self, index: Any) -> Any:
        found = self._numbers[index]
        return found.tolist() if isinstance(index, slice) else found

    def __setitem__(self, index: Any, value: Any) -> None:
        is_slice = isinstance(index, slice)
        self._numbers[index] = array.array(self._numbers.typecode, value) if is_slice else value

    def __delitem__(self, index: Any) -> None:
        del self._numbers[index]

    def insert(self, index: int, value: Item) -> None:
        self[index:index] = [value]

    def sort(self, **how: Any) -> None:
        self[:] = sorted(self.tolist(), **how)

    def __add__(self, other: Iterable[Item]) -> list[Item]:
        return [*self, *other]

    def __radd__(self, other: Iterable[Item]) -> list[Item]:
        return [*other, *self]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, list | Array) and self.tolist() == list(other)

    def __repr__(self) -> str:
        return repr(self.tolist())


class Vectors(Array[Item]):
    """Tuples of `columns` numbers. To NumPy it has a row for each."""

    def __init__(self, numbers: array.array[Any], columns: int, kind: Any = tuple) -> None:
        super().__init__(numbers, columns)
        self._kind = kind

    def __len__(self) -> int:
        return len(self._numbers) // self._columns

    def __iter__(self) -> Iterator[Item]:
        rows = zip(*[iter(self._numbers)] * self._columns)
        return map(tuple.__new__, itertools.repeat(self._kind), rows)

    def _span(self, index: Any) -> slice:
        """The numbers of one item, or of a run of them."""
        rows = range(len(self))[index]
        rows = rows if isinstance(rows, range) else range(rows, rows + 1)
        if rows.step != 1:
            raise ValueError("to change every nth item, call tolist() first")
        return slice(rows.start * self._columns, rows.stop * self._columns)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[row] for row in range(len(self))[index]]
        return tuple.__new__(self._kind, self._numbers[self._span(index)])

    def __setitem__(self, index: Any, value: Any) -> None:
        rows = list(value) if isinstance(index, slice) else [value]
        if any(len(row) != self._columns for row in rows):
            raise ValueError(f"each item must have {self._columns} numbers")
        super().__setitem__(self._span(index), itertools.chain.from_iterable(rows))

    def __delitem__(self, index: Any) -> None:
        del self._numbers[self._span(index)]


@functools.lru_cache(maxsize=256)
def array_type(kind: Any, length: int) -> Any:
    """ctypes makes a class for each length, and forgets it at the next collection."""
    return kind * length


def numbers(kind: Any, values: Any, name: str) -> Any:
    """Returns a copy that C can read."""
    if isinstance(values, Array):
        values = values._numbers
    elif isinstance(values, memoryview) and values.ndim == 1:
        is_same = values.format.replace("?", "B") == kind._type_
        values = array.array(kind._type_, values.tobytes()) if is_same else values.tolist()
    if isinstance(values, bytes) and kind is ctypes.c_uint8:
        return values
    if hasattr(values, "astype") and hasattr(values, "tobytes"):
        data = numpy_bytes(kind._type_, values, name)
        if kind is ctypes.c_uint8:
            return data
        return array_type(kind, len(values)).from_buffer_copy(data)
    # Given bytes, array() would read them as machine words, not as so many numbers.
    is_misread = isinstance(values, (bytes, bytearray)) and kind is not ctypes.c_uint8
    try:
        packed = array.array(kind._type_, list(values) if is_misread else values)
    except (TypeError, OverflowError) as error:
        raise type(error)(f"{name}: {error}") from None
    return array_type(kind, len(packed)).from_buffer(packed)


def whole_vectors(values: Any, lanes: int) -> Buffer | None:
    """Returns C's floats, if they can be had without a loop. A missing z is 0."""
    if isinstance(values, Vectors) and values._numbers.typecode == "f":
        flat, columns = values._numbers, values._columns
    elif hasattr(values, "astype") and values.ndim == 2:
        flat, columns = array.array("f", values.astype("f").tobytes()), values.shape[1]
    else:
        return None
    if (columns, lanes) == (2, 3):
        padded = array.array("f", bytes(12 * len(values)))
        padded[0::3], padded[1::3] = flat[0::2], flat[1::2]
        return padded
    return flat if columns == lanes else None


def numpy_bytes(code: str, values: Any, name: str) -> bytes:
    if values.ndim != 1:
        raise ValueError(f"{name} must have one dimension, not the shape {values.shape}")
    if (values.dtype.char, code) == ("?", "B"):
        return bytes(values.tobytes())
    is_exact = code in "fd" or values.dtype.char in ("?", code)
    converted = values.astype(code, copy=False)
    if not is_exact and not (converted == values).all():
        odd = values[converted != values][0]
        raise OverflowError(f"{name} holds {odd}, which does not fit in {converted.dtype}")
    return bytes(converted.tobytes())


def assign_items(target: Any, source: Any) -> None:
    target = target._numbers if isinstance(target, Array) else target
    if isinstance(target, list):
        target[:] = source[:]
    elif hasattr(target, "astype"):
        target[:] = source
    elif getattr(target, "typecode", getattr(target, "format", "")) == source._type_._type_:
        target[:] = array.array(source._type_._type_, bytes(source))
    else:
        for index, item in enumerate(source[:]):
            target[index] = item


@functools.lru_cache(maxsize=64)
def window(kind: Any, address: int | None, length: int) -> memoryview:
    """A handle's array is in the same place frame after frame, and a view is slow to make."""
    items = (kind * length).from_address(address) if address and length else b""
    return memoryview(items).cast("B").cast(kind._type_)


def numbers_at(kind: Any, address: int | None, count: int, columns: int = 0) -> Array[Any]:
    copied = array.array(kind._type_)
    copied.frombytes(window(kind, address, count).cast("B"))
    return Array(copied, columns)


def vectors_at(kind: Any, address: int | None, count: int) -> Array[Any]:
    lanes = len(kind._fields)
    return Vectors(numbers_at(ctypes.c_float, address, lanes * count)._numbers, lanes, kind)


def copy(kind: Any, lanes: int, address: int | None, count: int, into: Buffer) -> int:
    """Copies `count` items of `lanes` numbers each."""
    source, target = window(kind, address, lanes * count), memoryview(into)
    if target.ndim == 1:
        try:
            target[: len(source)] = source
            return count
        except (ValueError, NotImplementedError):
            pass
    shape = target.shape or ()
    columns = shape[-1] if lanes > 1 and len(shape) > 1 else lanes
    if columns not in (2, lanes):
        raise ValueError(f"into has rows of {columns} numbers, and a position has {lanes}")
    if columns != lanes:
        source = memoryview(x_and_y(source))
    if count:
        flatten(target, kind, len(source))[: len(source)] = source
    return count


def x_and_y(positions: Buffer) -> array.array[float]:
    flat = array.array("f", bytes(positions))
    del flat[2::3]
    return flat


def flatten(target: memoryview, kind: Any, length: int) -> memoryview:
    """Takes rows too, and other names for the same type of number."""
    formats = {code.lstrip("<=@").replace("l", "i") for code in (target.format, kind._type_)}
    formats = {code.replace("?", "B") for code in formats}
    if len(formats) != 1 or target.itemsize != ctypes.sizeof(kind):
        wanted, given = (TYPE_NAMES.get(code, code) for code in (kind._type_, target.format))
        raise TypeError(f"into must hold {wanted} (format {kind._type_}), not {given}")
    if (room := target.nbytes // target.itemsize) < length:
        raise ValueError(f"into holds {room} numbers, and needs {length}")
    if not target.c_contiguous:
        raise ValueError("into must be contiguous, row after row")
    return target.cast("B").cast(kind._type_)
