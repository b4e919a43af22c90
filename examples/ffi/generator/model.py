"""The API as a binding sees it. Every name here is in C's snake case, without `gp_`."""

import enum
from collections.abc import Callable
from dataclasses import dataclass, field

from .headers import Declaration
from .text import pascal


@dataclass(frozen=True)
class Number:
    name: str  # int32, uint8, float, ...

    @property
    def is_real(self) -> bool:
        return self.name in ("float", "double")


@dataclass(frozen=True)
class Flag:
    """An int32_t that holds yes or no."""

    name: str = "flag"


@dataclass
class Constant:
    name: str
    value: str
    doc: str


@dataclass
class Enum:
    name: str
    prefix: str  # such as GP_GRID_
    doc: str
    members: list[Constant]


@dataclass(eq=False)
class Struct:
    name: str
    source: Declaration
    members: list["Slot"] = field(default_factory=list)
    has_init: bool = False
    is_answer: bool = False  # some call returns it beside an ordinary "no"
    is_row: bool = False  # some call returns an array of it
    is_input: bool = False  # some call takes it, alone or inside another
    markers: list[str] = field(default_factory=list)  # fields that only its `_init` sets

    @property
    def is_vector(self) -> bool:
        return [part.name for part in self.source.parts][:2] == ["x", "y"]

    @property
    def is_settings(self) -> bool:
        return self.name.endswith(("_def", "_options"))


@dataclass(eq=False)
class Handle:
    name: str
    source: Declaration
    doc: str
    functions: list["Function"] = field(default_factory=list)

    @property
    def is_generator(self) -> bool:
        """The caller may make one from a function, which each runtime guards by hand."""
        return self.name == "rng"

    @property
    def is_crowd(self) -> bool:
        return self.find("positions") is not None

    def find(self, name: str) -> "Function | None":
        return next((each for each in self.functions if each.name == name), None)

    @property
    def keeps_status(self) -> bool:
        """It may be made, and yet fall short of what was asked."""
        return any(function.is_maker and function.can_refuse for function in self.functions)


Type = Number | Flag | Enum | Struct | Handle


class Shape(enum.Enum):
    """How a field, a parameter or a result holds its type."""

    VALUE = "T"
    POINTER = "const T *"
    HANDLE = "gp_x *"
    TEXT = "const char *, size"
    LIST = "const T *, count"
    UPDATE = "[in,out] T *"
    UPDATE_LIST = "[in,out] T *, count"
    OUT = "[out] T *"
    OUT_LIST = "[out] T *, count"
    OUT_ROWS = "[out] T *, row_count, with one for each agent of a crowd"
    OUT_FOUND = "[out] T *, capacity, [out] int32_t *count, which a first call asks for"
    OUT_COUNT = "[out] int32_t *count, of the array that is returned"
    OUT_HANDLE = "gp_x **"
    SNAPSHOT = "uint8_t *bytes, size_t capacity, size_t *size"
    ERROR = "gp_error *"


INPUTS = (
    *(Shape.VALUE, Shape.POINTER, Shape.HANDLE, Shape.TEXT, Shape.LIST),
    *(Shape.UPDATE, Shape.UPDATE_LIST, Shape.OUT_LIST),
)
LISTS = (Shape.LIST, Shape.UPDATE_LIST, Shape.OUT_LIST, Shape.OUT_ROWS, Shape.OUT_FOUND)
OUTPUTS = (Shape.OUT, Shape.OUT_LIST, Shape.OUT_ROWS, Shape.OUT_FOUND, Shape.SNAPSHOT)


@dataclass(eq=False)
class Slot:
    """A field, a parameter or a result. An array and its count are one slot."""

    name: str
    shape: Shape
    type: Type
    doc: str = ""
    is_optional: bool = False
    count: Declaration | None = None
    alias: str = ""  # "tile" or "id", where C's type says so; "letter" if one may stand for it

    @property
    def count_name(self) -> str:
        return self.count.name if self.count else ""

    @property
    def input_name(self) -> str:
        """For an array that C fills, the caller gives only the length."""
        return self.count_name if self.shape is Shape.OUT_LIST else self.name

    @property
    def may_be_left_out(self) -> bool:
        """No position, unlike no rules, says something; so the caller must say it."""
        return self.is_optional and not (isinstance(self.type, Struct) and self.type.is_vector)

    @property
    def is_list(self) -> bool:
        return self.shape in LISTS


class Role(enum.Enum):
    FREE = enum.auto()
    CONSTRUCTOR = enum.auto()
    FACTORY = enum.auto()
    METHOD = enum.auto()
    PROPERTY = enum.auto()


@dataclass(eq=False)
class Function:
    name: str
    source: Declaration
    doc: str
    slots: list[Slot]  # in C's order; a method's first is its handle
    result: Slot | None  # what C returns, unless that is a status or nothing
    statuses: list[tuple[str, str]]  # the documented ones, and when they come
    can_refuse: bool  # it can answer an ordinary "no"
    role: Role = Role.FREE
    owner: str = ""  # the handle that it belongs to
    lender: str = ""  # the C function that leads from that handle to the one which C's call takes

    @property
    def returns_status(self) -> bool:
        return self.source.type == "gp_status"

    @property
    def receiver(self) -> Slot | None:
        return self.slots[0] if self.role in (Role.METHOD, Role.PROPERTY) else None

    @property
    def settings(self) -> Slot | None:
        """The definition or options, which the caller may always leave to their defaults."""
        for slot in reversed(self.slots):
            is_pointer = slot.shape is Shape.POINTER
            if is_pointer and isinstance(slot.type, Struct) and slot.type.is_settings:
                return slot
        return None

    @property
    def inputs(self) -> list[Slot]:
        """What the caller passes: first what it must, then what it may, and settings last."""
        given = [slot for slot in self.slots if slot.shape in INPUTS and slot is not self.receiver]
        return sorted(given, key=lambda slot: (slot is self.settings, slot.may_be_left_out))

    @property
    def outputs(self) -> list[Slot]:
        filled = [slot for slot in self.slots if slot.shape in OUTPUTS]
        return [self.result, *filled] if self.result else filled

    @property
    def array(self) -> Slot | None:
        """The handle's own array that this returns, which the caller may have copied to its own."""
        return self.result if self.result and self.result.shape is Shape.LIST else None

    @property
    def items(self) -> Slot | None:
        """That array, or a row for each agent: what the caller's own array can be filled with."""
        return next((slot for slot in self.slots if slot.shape is Shape.OUT_ROWS), self.array)

    @property
    def loan(self) -> Slot | None:
        """The handle that this returns, which belongs to the one that it is called on."""
        return self.result if self.result and self.result.shape is Shape.HANDLE else None

    @property
    def may_lend_nothing(self) -> bool:
        return bool(self.loan) and "NULL if" in " ".join(self.doc.split()) and not self.inputs

    @property
    def is_by_tile(self) -> bool:
        """Its array has an item for each tile of the graph."""
        return bool(self.array) and ", by tile" in " ".join(self.doc.split())

    @property
    def parent(self) -> Slot | None:
        """The graph or the crowd that this makes a handle on."""
        first = self.slots[0] if self.is_maker else None
        return first if first and first.shape is Shape.HANDLE else None

    @property
    def row_count(self) -> str:
        """The property that tells how many rows this fills."""
        return f"{self.lender.rpartition('_')[2]}_count" if self.lender else "count"

    @property
    def into_index(self) -> int:
        """Where the caller's array comes among the inputs: before those that may be left out."""
        return sum(not (slot.may_be_left_out or slot is self.settings) for slot in self.inputs)

    @property
    def loads_level(self) -> bool:
        return self.source.name == "gp_tilegraph_load"

    @property
    def answer(self) -> Slot | None:
        """The struct that is returned even after an ordinary "no", and carries the status."""
        for slot in self.outputs[:1] if self.can_refuse else []:
            if slot.shape is Shape.OUT and isinstance(slot.type, Struct):
                return None if slot.type.is_vector else slot
        return None

    @property
    def may_return_nothing(self) -> bool:
        """An ordinary "no" leaves no result, and there is no struct to carry the status."""
        has_results = bool(self.outputs) and not self.answer
        return self.can_refuse and has_results and not self.adds_status

    @property
    def adds_status(self) -> bool:
        """Its list is of use after an ordinary "no" too, so the status is a second result."""
        return self.can_refuse and self.has(Shape.OUT_FOUND)

    @property
    def is_maker(self) -> bool:
        return self.role in (Role.CONSTRUCTOR, Role.FACTORY)

    @property
    def subject(self) -> Slot | None:
        """The struct that gp_fighter_heal(), say, is a method of, where structs have methods."""
        if self.role is Role.FREE and self.slots and isinstance(self.slots[0].type, Struct):
            return self.slots[0] if self.name.startswith(f"{self.slots[0].type.name}_") else None
        return None

    @property
    def only_counts(self) -> bool:
        """It asks for an array only to learn its length."""
        return self.has(Shape.OUT_COUNT) and not self.array

    @property
    def generator(self) -> Slot | None:
        """What it draws from, and so may call back into the caller's code."""
        handles = [] if self.has(Shape.SNAPSHOT) else self.slots
        for slot in handles:
            if isinstance(slot.type, Handle) and slot.type.is_generator:
                return slot if slot.shape is Shape.HANDLE else None
        return None

    def title(self, spell: Callable[[str], str] = str) -> str:
        """Its class and its name, given how a language spells a method."""
        return ".".join(filter(None, (pascal(self.owner), spell(self.name))))

    def has(self, shape: Shape) -> bool:
        return any(slot.shape is shape for slot in self.slots)


@dataclass
class Api:
    constants: list[Constant] = field(default_factory=list)
    enums: list[Enum] = field(default_factory=list)
    structs: list[Struct] = field(default_factory=list)  # those that a caller sees
    handles: list[Handle] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)  # those of no handle
    aliases: dict[str, str] = field(default_factory=dict)  # gp_tile to int32_t, and the like
    c_structs: list[Declaration] = field(default_factory=list)
    c_functions: list[Declaration] = field(default_factory=list)

    @property
    def all_functions(self) -> list[Function]:
        return self.functions + [each for handle in self.handles for each in handle.functions]

    def resolve(self, c_name: str) -> str:
        return self.aliases.get(c_name, c_name)

    @property
    def version(self) -> str:
        parts = [each.value for each in self.constants if each.name.startswith("version_")]
        return ".".join(parts)
