"""Python's types for C's, and the expressions that convert between them."""

import keyword

from .model import Enum, Flag, Function, Number, Shape, Slot, Struct, Type
from .text import pascal


def variable(name: str) -> str:
    return name + "_" * keyword.iskeyword(name)


def ctype(kind: Type) -> str:
    if isinstance(kind, Struct):
        return f"c.gp_{kind.name}"
    return f"ctypes.c_{kind.name}" if isinstance(kind, Number) else "ctypes.c_int32"


def type_name(kind: Type) -> str:
    if isinstance(kind, Number):
        return "float" if kind.is_real else "int"
    return "bool" if isinstance(kind, Flag) else pascal(kind.name)


def value_type(slot: Slot) -> str:
    """The type of a field."""
    if slot.shape in (Shape.TEXT, Shape.SNAPSHOT):
        return "str" if slot.shape is Shape.TEXT else "bytes"
    if slot.is_list:
        return "bytes" if slot.type.name == "uint8" else f"list[{type_name(slot.type)}]"
    return type_name(slot.type)


def is_packed(slot: Slot) -> bool:
    """As a result, its array is copied in one piece, and makes Python's objects only on demand."""
    if isinstance(slot.type, Struct):
        return slot.is_list and slot.type.is_vector
    return slot.is_list and isinstance(slot.type, Number) and slot.type.name != "uint8"


def result_type(slot: Slot) -> str:
    return f"arrays.Array[{type_name(slot.type)}]" if is_packed(slot) else value_type(slot)


def packed_from_c(kind: Type, address: str, count: str, columns: str = "") -> str:
    if isinstance(kind, Struct):
        return f"arrays.vectors_at({type_name(kind)}, {address}, {count})"
    return f"arrays.numbers_at({', '.join(filter(None, (ctype(kind), address, count, columns)))})"


def input_type(slot: Slot) -> str:
    if slot.shape in (Shape.TEXT, Shape.OUT_LIST):
        return "str" if slot.shape is Shape.TEXT else "int"
    is_vector = isinstance(slot.type, Struct) and slot.type.is_vector
    item = "Sequence[float]" if is_vector else type_name(slot.type)
    if slot.is_list:
        kind = "Mutable" * (slot.shape is Shape.UPDATE_LIST) + f"Sequence[{item}]"
        return kind + " | arrays.NumPyArray" * (is_vector or isinstance(slot.type, Number))
    return item + " | None" * slot.is_optional


def output_type(function: Function) -> str:
    if function.is_maker:
        return pascal(function.owner)
    types = [result_type(slot) + "Answer" * (slot is function.answer) for slot in function.outputs]
    types += ["Status"] * function.adds_status
    if not types:
        return "Status" if function.can_refuse else "None"
    whole = types[0] if len(types) == 1 else f"tuple[{', '.join(types)}]"
    return whole + " | None" * (function.may_return_nothing or function.may_lend_nothing)


def to_c(kind: Type, value: str, name: str) -> str:
    if isinstance(kind, Struct):
        if kind.is_vector:
            return f'rt.vector({ctype(kind)}, {value}, "{name}")'
        return f'rt.checked({value}, {type_name(kind)}, "{name}")._to_c()'
    if isinstance(kind, Number) and kind.is_real:
        return f'rt.real({value}, "{name}")'
    if isinstance(kind, Flag):
        return f"bool({value})"
    if isinstance(kind, Enum):
        return f'rt.member({value}, {type_name(kind)}, "{name}")'
    return f'rt.{kind.name}({value}, "{name}")'


def argument(kind: Type, value: str, name: str) -> str:
    """No call declares its parameters, so any number that is not C's int says what it is."""
    raw = to_c(kind, value, name)
    if isinstance(kind, Number) and (kind.is_real or kind.name.endswith("64")):
        return f"rt.as_{kind.name}({raw})"
    return raw


def list_to_c(kind: Type, values: str, name: str) -> str:
    if isinstance(kind, Struct) and kind.is_vector:
        return f'rt.vectors({ctype(kind)}, {values}, "{name}")'
    if isinstance(kind, Struct):
        return f"rt.structs({ctype(kind)}, [{to_c(kind, 'item', name)} for item in {values}])"
    return f'arrays.numbers({ctype(kind)}, {values}, "{name}")'


def from_c(kind: Type, raw: str) -> str:
    if isinstance(kind, Struct):
        return f"{type_name(kind)}._from_c({raw})"
    if isinstance(kind, Enum):
        return f"{type_name(kind)}._of({raw})"
    return raw if isinstance(kind, Number) else f"bool({raw})"


def list_from_c(kind: Type, raw_list: str) -> str:
    """`raw_list` is a slice, which ctypes has already made a list."""
    if isinstance(kind, Number):
        return f"bytes({raw_list})" if kind.name == "uint8" else raw_list
    return f"[{from_c(kind, 'item')} for item in {raw_list}]"


def struct_to_c(struct: Struct, owner: str) -> str:
    """Makes the C struct from the fields of `owner`, or with none from local variables."""
    arguments = [f"{name}=_raw_{struct.name}.{name}" for name in struct.markers]
    for slot in struct.members:
        value = owner + variable(slot.name)
        if slot.is_list:
            items = list_to_c(slot.type, value, slot.name)
            if slot.type == Number("uint8"):  # a field cannot point into bytes
                items = f"rt.byte_array({items})"
            length = f'rt.length({value}, "{slot.name}")'
            raw = f"{items} if {length} else None, {slot.count_name}=len({value})"
        elif slot.alias == "letter":
            raw = f'rt.letter({value}, "{slot.name}")'
        else:
            raw = to_c(slot.type, value, slot.name)
        arguments.append(f"{slot.name}={raw}")
    return f"{ctype(struct)}({', '.join(arguments)})"


def member_from_c(slot: Slot, owner: str) -> str:
    raw = f"{owner}.{slot.name}"
    if slot.shape is Shape.LIST:
        return list_from_c(slot.type, f"{raw}[: {owner}.{slot.count_name}]")
    return from_c(slot.type, raw)


def members_from_c(struct: Struct, owner: str) -> str:
    label = "{}=" if struct.has_init else ""
    return ", ".join(
        label.format(variable(slot.name)) + member_from_c(slot, owner) for slot in struct.members
    )
