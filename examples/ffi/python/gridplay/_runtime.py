"""What the generated classes stand on: handles, errors, generators and checked conversions."""

from __future__ import annotations

import array
import ctypes
import dataclasses
import enum
import functools
import operator
import threading
from collections.abc import Callable, MutableSequence, Sequence, Sized
from typing import Any, NoReturn, TypeVar

from ._native import gp_error, gp_rng_def, lib

Item = TypeVar("Item")
Raw = TypeVar("Raw", bound=ctypes.Structure)
SomeHandle = TypeVar("SomeHandle", bound="Handle")
SomeEnum = TypeVar("SomeEnum", bound="Enum")
Buffer = Any  # anything that memoryview() takes; collections.abc.Buffer needs Python 3.12

# A graph counts the handles on it without a lock, and any thread may collect one of them.
lifetimes = threading.RLock()
# The threads that are inside a generator of the caller's, and what each has raised there.
drawing: set[int] = set()
raised: dict[int, BaseException] = {}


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


class Handle:
    """It frees itself when it is collected, or sooner with `close()` or a `with` block."""

    _address: object = None
    _callback: object = None

    def __init__(self) -> None:
        raise TypeError(f"make a {type(self).__name__} with one of its class methods")

    def _adopt(self, made: ctypes.c_void_p, destroy: Callable[..., None]) -> None:
        self._address = ctypes.c_void_p.from_param(made.value)
        self._destroy, self._lock = destroy, lifetimes

    def _checked(self) -> object:
        refuse_while_drawing()
        if not self._address:
            raise ValueError(f"this {type(self).__name__} is closed")
        return self._address

    def close(self) -> None:
        """Frees it now. Closing twice is harmless; any other use after this raises ValueError."""
        refuse_while_drawing()
        self.__del__()

    def __del__(self) -> None:
        if self._address:
            with self._lock:  # its own reference, since the module's may be gone at exit
                address, self._address = self._address, None
                self._destroy(address)

    def __enter__(self: SomeHandle) -> SomeHandle:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} is copied with save() and load(), if at all")


def checked(value: object, kind: type[Item], name: str) -> Item:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")
    return value


def address_of(handle: object, kind: type[Handle], name: str) -> object:
    return checked(handle, kind, name)._checked()


def refuse_while_drawing() -> None:
    """C is in the middle of a call, and would not survive a change to what it works on."""
    if drawing and threading.get_ident() in drawing:
        raise RuntimeError("a generator's function may not use the library's objects")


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
    return message.decode(errors="replace") if message else status_text(int(status))


def failure(status: int, where: str, error: gp_error | None = None) -> GridplayError:
    exception = GridplayError(f"{where}: {describe(status, error)}")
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

as_float, as_double = ctypes.c_float.from_param, ctypes.c_double.from_param
as_int64, as_uint64 = ctypes.c_int64.from_param, ctypes.c_uint64.from_param
as_size = ctypes.c_size_t.from_param
Count = ctypes.c_int32 * 1


def length(items: Sized) -> int:
    return int32(len(items), "an array's length")


def vector(kind: type[Raw], value: Sequence[float], name: str) -> Raw:
    """Takes a tuple, or an engine's own vector. A missing z is 0."""
    if not 2 <= len(value) <= len(kind._fields_):
        raise ValueError(f"{name} cannot have {len(value)} coordinates")
    return kind(*value)


def defaults(kind: type[Raw], init: Callable[..., None]) -> Raw:
    raw = kind()
    init(ctypes.byref(raw))
    return raw


@functools.lru_cache(maxsize=256)
def array_type(kind: Any, length: int) -> Any:
    """ctypes makes a class for each length, and forgets it at the next collection."""
    return kind * length


def numbers(kind: Any, values: Sequence[float]) -> Any:
    if isinstance(values, bytes) and kind is ctypes.c_uint8:
        return values
    # Given bytes, array() would read them as machine words, not as so many numbers.
    is_misread = isinstance(values, (bytes, bytearray)) and kind is not ctypes.c_uint8
    packed = array.array(kind._type_, list(values) if is_misread else values)
    return array_type(kind, len(packed)).from_buffer(packed)


def structs(kind: type[Raw], values: list[Raw]) -> Any:
    return array_type(kind, len(values))(*values)


def room_for(kind: Any, count: int, name: str) -> ctypes.Array[Any]:
    room: ctypes.Array[Any] = array_type(kind, max(int32(count, name), 0))()
    return room


def assign(target: Any, source: Any) -> None:
    for field in dataclasses.fields(source):
        setattr(target, field.name, getattr(source, field.name))


def assign_items(target: MutableSequence[Any], source: Any) -> None:
    if isinstance(target, list):
        target[:] = source[:]
    elif isinstance(target, array.array) and target.typecode == source._type_._type_:
        target[:] = array.array(target.typecode, bytes(source))
    else:
        for index, item in enumerate(source[:]):
            target[index] = item


def view(kind: Any, address: int | None, count: int) -> list[Any]:
    """The items of a handle's array, to be converted before its next call."""
    items: list[Any] = ctypes.cast(address or 0, ctypes.POINTER(kind))[:count]
    return items


@functools.lru_cache(maxsize=64)
def window(kind: Any, address: int | None, length: int) -> memoryview:
    """A handle's array is in the same place frame after frame, and a view is slow to make."""
    numbers = (kind * length).from_address(address) if address and length else b""
    return memoryview(numbers).cast("B").cast(kind._type_)


def copy(kind: Any, lanes: int, address: int | None, count: int, into: Buffer) -> int:
    length = lanes * count
    try:
        memoryview(into)[:length] = window(kind, address, length)
    except (ValueError, NotImplementedError):
        flatten(memoryview(into), kind, length)[:length] = window(kind, address, length)
    return count


def flatten(target: memoryview, kind: Any, length: int) -> memoryview:
    """Takes rows of coordinates too, and other names for the same type of number."""
    formats = {code.lstrip("<=@").replace("l", "i") for code in (target.format, kind._type_)}
    if len(formats) != 1 or target.itemsize != ctypes.sizeof(kind):
        raise TypeError(f"into must hold numbers of format {kind._type_}, not {target.format}")
    if (room := target.nbytes // target.itemsize) < length:
        raise ValueError(f"into holds {room} numbers, and needs {length}")
    return target.cast("B").cast(kind._type_)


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
