"""Where the fields of a struct lie, and the C programs that hold the bindings to that."""

from dataclasses import dataclass

from .model import Api
from .slots import base_name, fixed_length
from .text import NOTICE, source

WASM_SIZES = {"char": 1, "uint8_t": 1, "int64_t": 8, "uint64_t": 8, "double": 8}
PREAMBLE = [f"/* {NOTICE} */", "/* clang-format off */", "#include <gridplay/gridplay.h>", ""]


@dataclass
class Layout:
    size: int
    alignment: int
    offsets: dict[str, int]


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def wasm_layouts(api: Api) -> dict[str, Layout]:
    layouts: dict[str, Layout] = {}
    for struct in api.c_structs:
        layout = Layout(0, 1, {})
        for part in struct.parts:
            name = "pointer" if "*" in part.type else base_name(part.type)
            size = WASM_SIZES.get(name, 4)
            item = layouts.get(name, Layout(size, size, {}))
            layout.offsets[part.name] = round_up(layout.size, item.alignment)
            layout.size = layout.offsets[part.name] + item.size * max(fixed_length(part.type), 1)
            layout.alignment = max(layout.alignment, item.alignment)
        layout.size = round_up(layout.size, layout.alignment)
        layouts[struct.name] = layout
    return layouts


def write_wasm_assertions(api: Api) -> str:
    lines = [*PREAMBLE, "/* The module builds only if C lays out its structs as api.js expects. */"]
    lines.append("#ifdef __wasm__")
    for name, layout in wasm_layouts(api).items():
        lines += ["", f'_Static_assert(sizeof({name}) == {layout.size}, "");']
        for part, offset in layout.offsets.items():
            lines.append(f'_Static_assert(offsetof({name}, {part}) == {offset}, "");')
    return source([*lines, "#endif"], 4)


def write_printer(api: Api) -> str:
    lines = [
        *PREAMBLE,
        "#include <stdio.h>",
        "",
        "/* Each line is a struct and its size, or a struct, a field and its offset. */",
        '#define STRUCT(name) printf("%s %d\\n", #name, (int)sizeof(name))',
        '#define FIELD(name, part) printf("%s %s %d\\n", #name, #part, (int)offsetof(name, part))',
        "",
        "int main(void) /* NOLINT(readability-function-size) */",
        "{",
    ]
    for struct in api.c_structs:
        lines.append(f"    STRUCT({struct.name});")
        lines += [f"    FIELD({struct.name}, {part.name});" for part in struct.parts]
    return source([*lines, "    return 0;", "}"], 4)
