"""Each struct's codec. Its reads are written out, so that the JIT sees one shape in each."""

from .layout import Layout
from .model import Enum, Flag, Number, Slot, Struct, Type
from .text import camel, indent

GETTERS = {"int32": "Int32", "uint32": "Uint32", "float": "Float32", "double": "Float64"}


def codec(kind: Type) -> str:
    if isinstance(kind, Struct):
        return kind.name.upper()
    return "codecs.INT32" if isinstance(kind, Enum) else f"codecs.{kind.name.upper()}"


def read(slot: Slot, layout: Layout) -> str:
    kind, address = slot.type, f"at + {layout.offsets[slot.name]}"
    if slot.is_list:
        count = f"data.getInt32(at + {layout.offsets[slot.count_name]}, true)"
        return f"codecs.readList({codec(kind)}, data.getInt32({address}, true), {count})"
    if isinstance(kind, Struct) or (isinstance(kind, Number) and kind.name not in GETTERS):
        return f"{codec(kind)}.read({address})"
    number = f"data.get{GETTERS.get(kind.name, 'Int32')}({address}, true)"
    return number + " !== 0" * isinstance(kind, Flag)


def refill(slot: Slot, layout: Layout) -> str:
    field = f"into.{camel(slot.name)}"
    if isinstance(slot.type, Struct) and slot.type.is_vector and not slot.is_list:
        return f"{codec(slot.type)}.fill?.(at + {layout.offsets[slot.name]}, {field});"
    return f"{field} = {read(slot, layout)};"


def method(head: str, lines: list[str]) -> list[str]:
    data = ["const data = view();"] * any("data." in line for line in lines)
    return [f"{head} {{", *indent(data + lines, 2), "},"]


def member(slot: Slot, layout: Layout) -> str:
    offset, item = layout.offsets[slot.name], codec(slot.type)
    if slot.is_list:
        item = f"codecs.list({item}, {layout.offsets[slot.count_name] - offset})"
    return f"  {camel(slot.name)}: [{offset}, {item}],"


def define(struct: Struct, layout: Layout) -> list[str]:
    slots, lines = struct.members, [f"size: {layout.size},"]
    if struct.is_vector:
        lines.append(f"...codecs.vector({len(slots)}),")
    else:
        lines += ["write: codecs.fields({", *(member(slot, layout) for slot in slots), "}),"]
    lines += [f"init: (at) => c.gp_{struct.name}_init(at),"] * struct.has_init
    fields = [f"  {camel(slot.name)}: {read(slot, layout)}," for slot in slots]
    lines += method("read(at)", ["return {", *fields, "};"])
    if struct.is_row or struct.is_vector:
        lines += method("fill(at, into)", [refill(slot, layout) for slot in slots])
    return [f"const {codec(struct)} = {{", *indent(lines, 2), "};"]
