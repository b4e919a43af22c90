"""Writes lua/gridplay.lua, for LuaJIT, with annotations for the Lua language server."""

import re
from pathlib import Path

from . import blame
from .calls import Template, plan
from .headers import Declaration, UnmappedError
from .model import Api, Enum, Flag, Function, Handle, Number, Shape, Slot, Struct, Type
from .prose import OWN_GENERATOR, Prose, Spelling
from .text import NOTICE, indent, paragraphs, pascal, source

PARTS = ("runtime", "handles", "blame", "extras")  # each may require those before it
FROM_ROWS = (
    "Makes a grid from rows of booleans, of tile ids or of text. The legend in `def` says what "
    "each id means. Without one, the walls are true, ids above 0, and `#`."
)
RESERVED = ("end", "function", "in", "local", "repeat", "then", "until")

LIST = 'local raw_{name}, {name}_count = runtime.place_list({codec}, {name}, "{name}")'
TEMPLATES = {
    Shape.VALUE: Template('{codec}.check({name}, "{name}")'),
    Shape.POINTER: Template("{place}"),
    Shape.HANDLE: Template("{address}"),
    Shape.TEXT: Template('runtime.text({name}, "{name}"), #{name}'),
    Shape.LIST: Template("raw_{name}, {name}_count", LIST),
    Shape.UPDATE: Template(
        "raw_{name}",
        "local raw_{name} = {place}",
        "runtime.assign({name}, {codec}.read(raw_{name}, 0))",
    ),
    Shape.UPDATE_LIST: Template(
        "raw_{name}, {name}_count",
        LIST,
        "runtime.update_list({codec}, raw_{name}, {name}_count, {name})",
    ),
    Shape.OUT: Template("{name}", "local {name} = {codec}.one()", result="{codec}.read({name}, 0)"),
    Shape.OUT_LIST: Template(
        "{name}, {count}",
        'local {name} = runtime.room_for({codec}, {count}, "{count}")',
        result="runtime.read_list({codec}, {name}, {count})",
    ),
    Shape.OUT_ROWS: Template(
        "{name}, {count}",
        "local {count} = self:{row_count}()\nlocal {name} = {codec}.array({count})",
        result="runtime.read_list({codec}, {name}, {count})",
    ),
    Shape.OUT_FOUND: Template(
        "{name}, count[0], count",
        "local count, {name} = runtime.INT32.one(), nil",
        make_room="{name} = {codec}.array(count[0])",
        result="runtime.read_list({codec}, {name}, count[0])",
    ),
    Shape.OUT_COUNT: Template("count", "local count = runtime.INT32.one()"),
    Shape.OUT_HANDLE: Template("made", 'local made = ffi.new("gp_{type} *[1]")'),
    Shape.SNAPSHOT: Template("..."),
    Shape.ERROR: Template("problem", 'local problem = ffi.new("gp_error")'),
}
ROWS_INTO = Template(
    "runtime.checked_room({codec}, {count}, into), {count}",
    "local {count} = self:{row_count}()",
    result="{count}",
)


def variable(name: str) -> str:
    return name + "_" * (name in RESERVED)


def codec(kind: Type) -> str:
    if isinstance(kind, Struct):
        return kind.name.upper()
    return "runtime.INT32" if isinstance(kind, Enum) else f"runtime.{kind.name.upper()}"


def c_name(kind: Type) -> str:
    if isinstance(kind, Number):
        return kind.name + "_t" * (not kind.is_real)
    return f"gp_{kind.name}" if isinstance(kind, Struct) else "int32_t"


def type_name(slot: Slot) -> str:
    kind = slot.type
    if slot.shape in (Shape.TEXT, Shape.SNAPSHOT):
        return "string"
    if isinstance(kind, Number):
        name = "number" if kind.is_real else "integer"
    else:
        name = "boolean" if isinstance(kind, Flag) else f"gridplay.{pascal(kind.name)}"
    return name + "[]" * slot.is_list


def input_type(slot: Slot) -> str:
    if slot.shape is Shape.OUT_LIST:
        return "integer"
    is_bytes = slot.is_list and slot.type.name == "uint8"
    return type_name(slot) + "|boolean[]|table[]|string" * is_bytes + "|ffi.cdata*" * slot.is_list


def read_member(slot: Slot) -> str:
    kind, raw = slot.type, f"raw.{slot.name}"
    if slot.is_list:
        return f"runtime.read_list({codec(kind)}, {raw}, raw.{slot.count_name})"
    if isinstance(kind, Struct) or kind.name.endswith("64"):
        return f'{codec(kind)}.read(raw, "{slot.name}")'
    return raw + " ~= 0" * isinstance(kind, Flag)


def words(function: Function, slot: Slot) -> dict[str, str]:
    name, kind = variable(slot.name), pascal(slot.type.name)
    if_given = f"{name} and " * slot.is_optional
    address = f'{if_given}handles.address_of({name}, {kind}, "{name}")'
    given = f"{name} or {{}}" if slot is function.settings and not if_given else name
    return {
        "name": name,
        "row_count": function.row_count,
        "handle": "self" if slot is function.receiver else name,
        "count": slot.count_name,
        "type": slot.type.name,
        "codec": codec(slot.type),
        "place": f'{if_given}runtime.place({codec(slot.type)}, {given}, "{name}")',
        "address": f"handles.receiver(self, {kind})" if slot is function.receiver else address,
    }


def tested(test: blame.Test) -> str:
    name = variable(test.slot.name)
    return f"{test.holder.name} and {test.holder.name}.{name}" if test.holder else name


BLAME = blame.Language(
    variable,
    variable,
    tested,
    lambda name: f"gridplay.{name.upper()}",
    "math.huge",
    lambda _: "self",
)


def loan_lines(function: Function, loan: Slot, call: str) -> list[str]:
    lines = [f"local loan = handles.lend(self, {pascal(loan.type.name)}, function()"]
    lines += [f"  return {call}", "end)"]
    for key in (variable(slot.name) for slot in function.inputs):
        where, fault = function.title(), f'"there is no {key} " .. {key}'
        lines += ["if not loan then", f'  runtime.throw(-1, "{where}", nil, {fault})', "end"]
    return [*lines, "return loan"]


def status_lines(function: Function, call: str, after: list[str], results: list[str]) -> list[str]:
    where = function.title()
    problem = ", problem" * function.has(Shape.ERROR)
    if function.has(Shape.SNAPSHOT):
        return [f'return runtime.snapshot("{where}", function(...)', f"  return {call}", "end)"]
    lines = [f"local status = {call}"]
    if function.loads_level:
        lines = ["local status = handles.load_level(self, function()", f"  return {call}", "end)"]
    reasons = ", ".join(["problem" if problem else "nil", *blame.faults(function, BLAME)])
    lines += [f"if status {'<' if function.can_refuse else '~='} 0 then"]
    lines += [f'  runtime.throw(status, "{where}", {reasons})', "end", *after]
    if function.is_maker:
        parent = variable(function.parent.name) if function.parent else "nil"
        status = ", status" * function.can_refuse
        results = [f"handles.adopt({pascal(function.owner)}, made, {parent}{status})"]
    elif function.answer:
        results[0] = f"runtime.with_status({results[0]}, status{problem})"
    elif function.can_refuse and not function.adds_status:
        no = f"{'nil' if results else 'false'}, runtime.describe(status{problem}), status"
        lines += ["if status ~= 0 then", f"  return {no}", "end"]
        results = results or ["true"]
    return lines + [f"return {', '.join(results)}"] * bool(results)


def body(function: Function, into: bool) -> list[str]:
    steps = plan(function, TEMPLATES | {Shape.OUT_ROWS: ROWS_INTO} if into else TEMPLATES, words)
    call = steps.call("C", function, through="handles.draw")
    steps.count_first(call)
    steps.results += ["status"] * function.adds_status
    result = function.result
    if function.name == "set_layer":
        steps.before.insert(0, "values = extras.flat_layer(values, self:width())")
    elif function.name == "from_ids":
        steps.before.insert(0, "ids = extras.signed_ids(ids)")
    if function.loan:
        return loan_lines(function, function.loan, call)
    if function.returns_status:
        return steps.before + status_lines(function, call, steps.after, steps.results)
    if result is None:
        return [*steps.before, call, *steps.after]
    if function.array:
        verb, last = ("copy", ", into") if into else ("read_list", "")
        read = f"return runtime.{verb}({codec(result.type)}, array, count[0]{last})"
        return [*steps.before, f"local array = {call}", read]
    if function.only_counts:
        return [*steps.before, call, "return count[0]"]
    if result.shape is Shape.TEXT:
        return [*steps.before, f"return ffi.string({call})"]
    value = f"{call} ~= 0" if isinstance(result.type, Flag) else f"tonumber({call})"
    return [*steps.before, f"return {value}"]


def comment(text: str) -> list[str]:
    return [f"--- {line}" for line in paragraphs(text, 94)] if text else []


def tag(head: str, doc: str) -> list[str]:
    return [f"---{line}" for line in paragraphs(f"{head} {doc}", 96, "  ")]


def declare(part: Declaration) -> str:
    if "(*)" in part.type:
        return part.type.replace("(*)", f"(*{part.name})")
    kind, bracket, length = part.type.partition("[")
    return f"{kind}{' ' * (not kind.endswith('*'))}{part.name}{bracket}{length}"


def declarations(api: Api) -> list[str]:
    lines = [f"typedef {target} {name};" for name, target in api.aliases.items()]
    lines += [f"typedef struct gp_{handle.name} gp_{handle.name};" for handle in api.handles]
    for struct in api.c_structs:
        lines += [
            f"typedef struct {struct.name} {{",
            *(f"  {declare(part)};" for part in struct.parts),
        ]
        lines.append(f"}} {struct.name};")
    for function in api.c_functions:
        lines.append(f"{declare(function)}({', '.join(map(declare, function.parts)) or 'void'});")
    return ['if not pcall(ffi.typeof, "gp_error") then', "  ffi.cdef [[", *lines, "]]", "end", ""]


class Writer:
    def __init__(self, api: Api) -> None:
        self.prose = Prose(api, Spelling(variable, variable, str.upper, str.upper, pascal, "nil"))

    def returns(self, function: Function) -> list[str]:
        if function.is_maker:
            return [f"gridplay.{pascal(function.owner)}"]
        types = [
            type_name(slot) + "Answer" * (slot is function.answer) for slot in function.outputs
        ]
        if function.adds_status:
            return [*types, "gridplay.Status"]
        if function.can_refuse and not function.answer:
            return [
                f"{types[0]}?" if types else "boolean ok",
                "string? why_not",
                "gridplay.Status?",
            ]
        return types

    def function(self, function: Function, into: bool = False) -> list[str]:
        name, returns = variable(function.name) or "new", self.returns(function)
        parameters = [variable(slot.input_name) for slot in function.inputs]
        doc, tags = self.prose.function(function), []
        for slot, given in zip(function.inputs, parameters):
            may_lack = "?" * (slot.is_optional or slot is function.settings)
            tags += tag(f"@param {given}{may_lack} {input_type(slot)}", self.prose.input(slot))
        if into and function.items:
            item = c_name(function.items.type)
            doc = f"Copies `{name}()` to the start of `into`, and returns how many items that is."
            tags += tag(
                "@param into ffi.cdata*", f'From `ffi.new("{item}[?]", n)`. It counts from 0.'
            )
            name, returns = f"{name}_into", ["integer"]
            parameters.insert(function.into_index, "into")
        owner = (pascal(function.owner) or "gridplay") + (":" if function.receiver else ".")
        lines = [*comment(doc), *tags, *(f"---@return {kind}" for kind in returns)]
        lines.append(f"function {owner}{name}({', '.join(parameters)})")
        return [*lines, *indent(body(function, into), 2), "end", ""]

    def handle(self, handle: Handle) -> list[str]:
        name = pascal(handle.name)
        lines = [*comment(self.prose.text(handle.doc)), f"---@class gridplay.{name}"]
        lines.append("---@field close fun(self) Frees it now, and not when it is collected.")
        lines += ["---@field status gridplay.Status How well it was made."] * handle.keeps_status
        lines.append(f'local {name} = handles.class("{name}", "gp_{handle.name}_destroy")')
        lines += [f"gridplay.{name} = {name}", ""]
        if handle.is_crowd:
            lines += [f"{name}.points = extras.crowd_points", ""]
        if handle.name == "tilegraph":
            lines += [f"{name}.{each} = extras.{each}" for each in ("cells", "points")]
            lines += ["", *comment(FROM_ROWS), "---@param rows table[]|string[]"]
            lines += ["---@param def? gridplay.GridDef", "---@return gridplay.Tilegraph"]
            lines += [f"function {name}.from_rows(rows, def)"]
            lines += [f"  return extras.from_rows({name}, rows, def)", "end", ""]
        if handle.is_generator:
            lines += [*comment(OWN_GENERATOR), "---@param next fun(): integer"]
            lines += ["---@return gridplay.Rng", "function Rng.from_function(next)"]
            lines += ["  return handles.own_generator(Rng, next)", "end", ""]
        return lines

    def enum(self, enum: Enum) -> list[str]:
        name = f"gridplay.{pascal(enum.name)}"
        lines = [*comment(self.prose.text(enum.doc)), f"---@enum {name}", f"{name} = {{"]
        for member in enum.members:
            doc = comment(self.prose.text(member.doc))
            lines += indent([*doc, f"{member.name.upper()} = {member.value},"], 2)
        return [*lines, "}", f'runtime.seal({name}, "{pascal(enum.name)}")', ""]

    def struct(self, struct: Struct) -> list[str]:
        name = f"gridplay.{pascal(struct.name)}"
        lines, members = [*comment(self.prose.text(struct.source.comment)), f"---@class {name}"], []
        for slot in struct.members:
            if slot.name in RESERVED:
                raise UnmappedError(struct.source, f"Lua cannot hold the field `{slot.name}`")
            head = f"@field {slot.name}{'?' * struct.is_input} {type_name(slot)}"
            head += "|string" * (slot.alias == "letter")
            lines += tag(head, self.prose.slot(slot))
            item = "runtime.LETTER" if slot.alias == "letter" else codec(slot.type)
            if slot.shape is Shape.LIST:
                item = f'runtime.list({item}, "{slot.count_name}")'
            members.append(f"  {slot.name} = {item},")
        if struct.is_answer:
            lines += ["", f"---@class {name}Answer: {name}"]
            lines += ["---@field status gridplay.Status", "---@field message string"]
            lines += ["---@field ok boolean There is a result: the status is `OK` or `PARTIAL`."]
        start = f'local {codec(struct)} = runtime.{{}}("gp_{struct.name}", '
        if struct.is_vector:
            return [*lines, "", start.format("vector") + f"{len(members)})", ""]
        init = f', "gp_{struct.name}_init"' * struct.has_init
        reads = [f"    {slot.name} = {read_member(slot)}," for slot in struct.members]
        lines += ["", start.format("struct") + "{", *members, "}, function(raw)"]
        lines += ["  return {", *reads, "  }", f"end{init})", ""]
        if struct.has_init:
            lines += comment("Returns a whole table: `fields`, and the defaults of the rest.")
            lines += [f"---@param fields? {name}", f"---@return {name}"]
            lines.append(f"function gridplay.make_{struct.name}(fields)")
            placed = f'runtime.place({codec(struct)}, fields or {{}}, "fields")'
            lines += [f"  return {codec(struct)}.read({placed}, 0)", "end", ""]
        return lines


def write(api: Api, folder: Path) -> str:
    writer = Writer(api)
    major, minor, _ = api.version.split(".")
    lines = declarations(api)
    lines += [f"local C = runtime.load({major}, {minor})", "local gridplay = {}", ""]
    for constant in api.constants:
        lines += comment(writer.prose.text(constant.doc))
        lines += [f"gridplay.{constant.name.upper()} = {constant.value}", ""]
    for enum in api.enums:
        lines += writer.enum(enum)
    for struct in api.structs:
        lines += writer.struct(struct)
    for handle in api.handles:
        lines += writer.handle(handle)
    for function in api.all_functions:
        lines += writer.function(function)
        lines += writer.function(function, into=True) if function.items else []
    head = [f"-- libgridplay {api.version}, for LuaJIT and LÖVE. MIT licence.", f"-- {NOTICE}", ""]
    head += ['local ffi = require("ffi")', ""]
    for name in PARTS:
        part = (folder / f"runtime/{name}.lua").read_text("utf-8")
        part = re.sub(r'(?m)^local (\w+) = require\("\1"\)\n', "", part)
        head += [f"local {name} = (function()", part.rstrip(), "end)()", ""]
    names = writer.prose.renamed(api).items()
    lines += ["runtime.spellings = {", *(f'  {old} = "{new}",' for old, new in names), "}", ""]
    return "\n".join([*head, ""]) + source([*lines, "return gridplay"], 2)
