"""What the generated classes stand on: errors, generators and checked conversions."""

from __future__ import annotations

import ctypes
import dataclasses
import enum
import functools
import operator
import re
import threading
from collections.abc import Callable, Sequence, Sized
from typing import Any, NoReturn, TypeVar

from ._arrays import array_type, whole_vectors
from ._handles import Handle, SomeHandle, drawing
from ._native import gp_error, gp_rng_def, lib

Item = TypeVar("Item")
Raw = TypeVar("Raw", bound=ctypes.Structure)
SomeEnum = TypeVar("SomeEnum", bound="Enum")

# What a generator of the caller's has raised, by thread.
raised: dict[int, BaseException] = {}
# This binding's names for C's, where they differ.
spellings: dict[str, str] = {}


class GridplayError(Exception):
    """A call was refused. The message is the library's, and `status` is a `Status`."""

    status: int


class Enum(enum.IntEnum):
    @classmethod
    def _missing_(cls, value: Any) -> Enum:
        """A read may give a neutral value that has no name, or one from a newer library."""
        member = int.__new__(cls, value)
        member._name_, member._value_ = str(value), value
        return member

    @classmethod
    def _of(cls: type[SomeEnum], value: int) -> SomeEnum:
        """As calling the class, in a third of the time."""
        members: Any = cls._value2member_map_
        member: SomeEnum | None = members.get(value)
        return cls(value) if member is None else member


class Outcome(Enum):
    def __bool__(self) -> NoReturn:
        raise TypeError("compare a Status with Status.OK, which is 0 and so would be false")


def checked(value: object, kind: type[Item], name: str) -> Item:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")
    return value


def address_of(handle: object, kind: type[Handle], name: str) -> object:
    return checked(handle, kind, name)._checked()


def own_generator(
    kind: type[SomeHandle], statuses: type[Enum], source: Callable[[], int]
) -> SomeHandle:
    def draw(_: object) -> int:
        thread = threading.get_ident()
        try:
            drawing.add(thread)
            return 0 if thread in raised else uint32(source(), "what a generator's function gives")
        except BaseException as error:  # ctypes would print it, and carry on
            raised[thread] = error
            return 0
        finally:
            drawing.discard(thread)

    if not callable(source):
        raise TypeError(f"next must be callable, not {type(source).__name__}")
    callback = ctypes.CFUNCTYPE(ctypes.c_uint32, ctypes.c_void_p)(draw)
    definition, made = defaults(gp_rng_def, lib.gp_rng_def_init), ctypes.c_void_p()
    definition.next = ctypes.c_void_p.from_buffer(callback)
    if status := lib.gp_rng_create_from_def(ctypes.byref(definition), ctypes.byref(made), None):
        raise failure(statuses(status), "Rng.from_function")
    rng = kind.__new__(kind)
    rng._adopt(made, lib.gp_rng_destroy)
    rng._callback = callback
    return rng


def drawn(result: Item) -> Item:
    """Passes on the result of a call that drew, unless the caller's generator raised in it."""
    if raised and threading.get_ident() in raised:
        raise raised.pop(threading.get_ident())
    return result


@functools.cache
def status_text(status: int) -> str:
    return str(lib.gp_status_text(status).decode())


def describe(status: int, error: gp_error | None = None) -> str:
    """The library's message if it wrote one, or else its words for the status."""
    message: bytes = error.message if error else b""
    if not message:
        return status_text(int(status))
    text = message.decode(errors="replace")
    return re.sub(r"\w+", lambda found: spellings.get(found[0], found[0]), text)


def failure(status: int, where: str, error: gp_error | None = None, *faults: str) -> GridplayError:
    """`faults` are what may be wrong with the arguments, the likeliest first."""
    fault = next(filter(None, faults), "") if status in (-1, -3) else ""
    exception = GridplayError(": ".join(filter(None, (where, describe(status, error), fault))))
    exception.status = status
    return exception


def integer(low: int, high: int) -> Callable[[int, str], int]:
    """ctypes would silently wrap an integer that does not fit."""

    def check(value: int, name: str) -> int:
        try:
            whole = operator.index(value)
        except TypeError:
            raise TypeError(f"{name} must be an integer, not {value!r}") from None
        if not low <= whole <= high:
            raise OverflowError(f"{name} must be from {low} to {high}, not {whole}")
        return whole

    return check


uint8 = integer(0, 255)
int32 = integer(-(2**31), 2**31 - 1)
uint32 = integer(0, 2**32 - 1)
int64 = integer(-(2**63), 2**63 - 1)
uint64 = integer(0, 2**64 - 1)


def real(value: Any, name: str) -> float:
    """ctypes would not say which argument is no number."""
    if type(value) is float or hasattr(value, "__float__"):
        return float(value)
    raise TypeError(f"{name} must be a number, not {value!r}")


def letter(value: Any, name: str) -> int:
    return int32(ord(value) if isinstance(value, str) and len(value) == 1 else value, name)


def member(value: int, kind: type[Enum], name: str) -> int:
    """Takes a plain number too, but no member of another enum."""
    if type(value) is kind:
        return value
    if isinstance(value, Enum):
        raise TypeError(f"{name} must be a {kind.__name__}, not {value!r}")
    return int32(value, name)


as_float, as_double = ctypes.c_float.from_param, ctypes.c_double.from_param
as_int64, as_uint64 = ctypes.c_int64.from_param, ctypes.c_uint64.from_param
as_size = ctypes.c_size_t.from_param
Count = ctypes.c_int32 * 1


def length(items: Sized, name: str) -> int:
    try:
        count = len(items)
    except TypeError:
        raise TypeError(f"{name} must be a sequence, not {items!r}") from None
    return count and int32(count, f"the length of {name}")


def vector(kind: type[Raw], value: Sequence[float], name: str) -> Raw:
    """Takes a tuple, or an engine's own vector. A missing z is 0."""
    try:
        if 2 <= len(value) <= len(kind._fields_):
            return kind(*value)
    except TypeError:
        raise TypeError(f"{name} must be a sequence of numbers, not {value!r}") from None
    wanted = "2" if len(kind._fields_) == 2 else "2 or 3"
    raise ValueError(f"{name} has {len(value)} coordinates: it must have {wanted}")


def vectors(kind: type[Raw], values: Any, name: str) -> Any:
    if (data := whole_vectors(values, len(kind._fields_))) is not None:
        return array_type(kind, len(values)).from_buffer_copy(data)
    return structs(kind, [vector(kind, each, name) for each in values])


def defaults(kind: type[Raw], init: Callable[..., None]) -> Raw:
    raw = kind()
    init(ctypes.byref(raw))
    return raw


def byte_array(values: Any) -> Any:
    return array_type(ctypes.c_uint8, len(values)).from_buffer_copy(values)


def structs(kind: type[Raw], values: list[Raw]) -> Any:
    return array_type(kind, len(values))(*values)


def room_for(kind: Any, count: int, name: str) -> ctypes.Array[Any]:
    room: ctypes.Array[Any] = array_type(kind, max(int32(count, name), 0))()
    return room


def assign(target: Any, source: Any) -> None:
    for field in dataclasses.fields(source):
        setattr(target, field.name, getattr(source, field.name))


def view(kind: Any, address: int | None, count: int) -> list[Any]:
    """The items of a handle's array, to be converted before its next call."""
    items: list[Any] = ctypes.cast(address or 0, ctypes.POINTER(kind))[:count]
    return items


def checked_room(kind: type[Raw], count: int, into: ctypes.Array[Raw]) -> ctypes.Array[Raw]:
    if not isinstance(into, ctypes.Array) or into._type_ is not kind:
        raise TypeError(f"into must be an array of {kind.__name__}, not {type(into).__name__}")
    if len(into) < count:
        raise ValueError(f"into holds {len(into)} items, and needs {count}")
    return into


def copy_rows(kind: type[Raw], address: int | None, count: int, into: ctypes.Array[Raw]) -> int:
    checked_room(kind, count, into)
    if address and count:
        ctypes.memmove(into, address, count * ctypes.sizeof(kind))
    return count


def snapshot(statuses: type[Enum], where: str, save: Callable[..., int]) -> bytes:
    size = ctypes.c_size_t()
    status = save(None, as_size(0), ctypes.byref(size))
    room = array_type(ctypes.c_char, size.value)()
    if status := status or save(room, size, ctypes.byref(size)):
        raise failure(statuses(status), where)
    return bytes(room)
