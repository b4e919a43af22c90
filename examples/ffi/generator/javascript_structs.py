"""Each struct's codec. Its reads are written out, so that the JIT sees one shape in each."""

from dataclasses import replace

from .headers import UnmappedError
from .layout import Layout
from .model import Enum, Flag, Number, Slot, Struct, Type
from .text import camel, indent, pascal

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


def refill(slot: Slot, layout: Layout) -> list[str]:
    field, at = f"into.{camel(slot.name)}", layout.offsets[slot.name]
    if isinstance(slot.type, Struct) and slot.type.is_vector and not slot.is_list:
        return [
            f"{field}.{axis.name} = data.getFloat32(at + {at + 4 * lane}, true);"
            for lane, axis in enumerate(slot.type.members)
        ]
    return [f"{field} = {read(slot, layout)};"]


def method(head: str, lines: list[str]) -> list[str]:
    data = ["const data = view();"] * any("data." in line for line in lines)
    return [f"{head} {{", *indent(data + lines, 2), "},"]


def member(slot: Slot, layout: Layout) -> str:
    offset, item = layout.offsets[slot.name], codec(slot.type)
    if slot.alias == "letter":
        item = "codecs.LETTER"
    elif slot.is_list:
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
    if struct.is_row and not struct.is_vector:
        loop = ["const into = all[index];", "if (into === undefined) {"]
        loop += ["  all[index] = this.read(at);", "  continue;", "}"]
        loop += [line for slot in slots for line in refill(slot, layout)]
        head = f"for (let index = 0; index < count; index++, at += {layout.size}) {{"
        lines += method("fillAll(at, count, all)", [head, *indent(loop, 2), "}"])
        lines.append(f"Rows: {pascal(struct.name)}Buffer,")
    return [f"const {codec(struct)} = {{", *indent(lines, 2), "};"]


def columns(struct: Struct, layouts: dict[str, Layout]) -> list[tuple[str, Slot, str]]:
    """The name, the slot and the read of each number in a row, with vectors taken apart."""
    layout, found = layouts[struct.source.name], []
    for slot in struct.members:
        parts = [(slot.name, slot, 0)]
        if isinstance(slot.type, Struct):
            inner = layouts[slot.type.source.name].offsets
            parts = [(f"{slot.name}_{x.name}", x, inner[x.name]) for x in slot.type.members]
        for name, part, offset in parts:
            kind = part.type.name if part.type.name in ("float", "double") else "int32"
            if part.is_list or isinstance(part.type, Struct) or part.type.name.endswith("64"):
                raise UnmappedError(struct.source, f"`{name}` cannot be a field of a row")
            size = 8 if kind == "double" else 4
            at = (layout.offsets[slot.name] + offset) // size
            value = f"this.{kind}[({layout.size // size} * index + {at}) | 0]"
            value += {"flag": " !== 0", "uint32": " >>> 0"}.get(part.type.name, "")
            found.append((camel(name), part if part is slot else replace(part, doc=""), value))
    return found
