"""Writes js/src/api.js. Its JSDoc is checked by tsc, and becomes the package's types."""

from dataclasses import replace

from . import blame
from . import javascript_structs as structs
from .calls import Template, plan
from .javascript_structs import codec
from .layout import Layout, wasm_layouts
from .model import Api, Enum, Flag, Function, Handle, Number, Role, Shape, Slot, Struct, Type
from .prose import OWN_GENERATOR, Prose, Spelling
from .text import NOTICE, camel, indent, paragraphs, pascal, source

TYPED_ARRAYS = {"uint8": "Uint8", "uint32": "Uint32", "float": "Float32", "double": "Float64"}
RESERVED = ("arguments", "class", "delete", "function", "in", "new", "this", "var", "with")
TOO_SHORT = "A `RangeError` is thrown if it is too short."
REFILLED = (
    "A buffer is quickest. Or start with `[]`: it grows, its objects are reused, and those past "
    "the count stay."
)
BASES = {"tilegraph": "extras.Grid", "pathfinder": "finders.Finder"}

PREAMBLE = f"""// {NOTICE}
import * as blame from "./blame.js";
import * as codecs from "./codecs.js";
import * as extras from "./extras.js";
import * as finders from "./finders.js";
import * as handles from "./handles.js";
import {{ allocate, c, countAt, enter, lastCount, leave, view }} from "./memory.js";
import {{ Rows }} from "./rows.js";
import * as runtime from "./runtime.js";

/**
 * What a caller gives for a struct. A field that is left out keeps its default.
 * @template T
 * @typedef {{import("./codecs.js").Given<T>}} Given
 */

/**
 * What comes with a result that may be an ordinary "no".
 * @typedef {{object}} Answer
 * @property {{Status}} status `Status.Ok`, or why not.
 * @property {{string}} message The same in words.
 * @property {{boolean}} ok There is a result: the status is `Ok` or `Partial`.
 */
"""

LIST = 'const {name}List = codecs.placeList({codec}, {name}, "{name}");'
TEMPLATES = {
    Shape.VALUE: Template('{codec}.check({name}, "{name}")'),
    Shape.POINTER: Template('{if_given}codecs.place({codec}, {given}, "{name}")'),
    Shape.HANDLE: Template("{if_given}{address}"),
    Shape.TEXT: Template(
        "{name}List.address, {name}List.count",
        'const {name}List = codecs.placeText({name}, "{name}");',
    ),
    Shape.LIST: Template("{name}List.address, {name}List.count", LIST),
    Shape.UPDATE: Template(
        "{name}At",
        'const {name}At = codecs.place({codec}, {name}, "{name}");',
        "Object.assign({name}, {codec}.read({name}At));",
    ),
    Shape.UPDATE_LIST: Template(
        "{name}List.address, {name}List.count",
        LIST,
        "codecs.updateList({codec}, {name}List, {name});",
    ),
    Shape.OUT: Template("{name}", "const {name} = {room};", result="{codec}.read({name})"),
    Shape.OUT_LIST: Template(
        "{name}, {count}",
        'const {name} = codecs.roomFor({codec}, {count}, "{count}");',
        result="codecs.readList({codec}, {name}, {count})",
    ),
    Shape.OUT_ROWS: Template(
        "{name}, {count}",
        "const {count} = this.{row_count};\nconst {name} = allocate({codec}.size * {count});",
        result="codecs.readList({codec}, {name}, {count})",
    ),
    Shape.OUT_FOUND: Template(
        "{name}, capacity, countAt",
        'let [{name}, capacity] = [0, 0];\ncodecs.INT32.write(countAt, 0, "");',
        make_room="capacity = lastCount();\n{name} = allocate({codec}.size * capacity);",
        result="codecs.readList({codec}, {name}, capacity)",
    ),
    Shape.OUT_COUNT: Template("countAt"),
    Shape.OUT_HANDLE: Template("made", "const made = allocate(4);"),
    Shape.SNAPSHOT: Template("bytes, capacity, size"),
    Shape.ERROR: Template("error", "const error = runtime.emptyText(ERROR_SIZE);"),
}
ROWS_INTO = replace(
    TEMPLATES[Shape.OUT_ROWS], result="codecs.fillList({codec}, {name}, {count}, into)"
)


def variable(name: str) -> str:
    return camel(name) + "_" * (name in RESERVED)


def type_name(kind: Type) -> str:
    if isinstance(kind, Number):
        return "number | bigint" if kind.name.endswith("64") else "number"
    return "boolean" if isinstance(kind, Flag) else pascal(kind.name)


def list_type(kind: Type, flatten: bool = False) -> str:
    if isinstance(kind, Struct):
        return "Float32Array" if flatten and kind.is_vector else f"{type_name(kind)}[]"
    return TYPED_ARRAYS.get(kind.name, "Int32") + "Array"


def input_type(slot: Slot) -> str:
    if slot.shape in (Shape.TEXT, Shape.OUT_LIST):
        return "string" if slot.shape is Shape.TEXT else "number"
    if slot.shape is Shape.UPDATE_LIST:
        return f"{type_name(slot.type)}[] | {list_type(slot.type)}"
    item = type_name(slot.type)
    if isinstance(slot.type, Struct):
        item = f"Given<{item}>"
    if slot.is_list:
        flat = isinstance(slot.type, Struct) and slot.type.is_vector
        return f"ArrayLike<{item}>" + " | Float32Array" * flat
    return item + " | null" * slot.is_optional


def output_type(function: Function) -> str:
    types = []
    for slot in function.outputs:
        if slot.is_list or slot.shape is Shape.SNAPSHOT:
            types.append(list_type(slot.type, flatten=slot is function.array))
        else:
            name = "string" if slot.shape is Shape.TEXT else type_name(slot.type)
            types.append(name + " & Answer" * (slot is function.answer))
    types += ["Status"] * function.adds_status
    if not types:
        return "Status" if function.can_refuse else "void"
    whole = types[0] if len(types) == 1 else f"[{', '.join(types)}]"
    return whole + " | null" * (function.may_return_nothing or function.may_lend_nothing)


def words(function: Function, slot: Slot) -> dict[str, str]:
    name = variable(slot.name)
    may_lack = slot.is_optional and slot is not function.settings
    room = f"allocate({codec(slot.type)}.size)"
    if slot is function.answer:  # read even after a "no", when C need not have written it
        room = f"codecs.placeDefaults({codec(slot.type)})"
    address = f'handles.addressOf({name}, {type_name(slot.type)}, "{name}")'
    if slot is function.receiver:  # looked up here, where the JIT sees one class
        address = f'handles.own(/** @type {{any}} */ (this)[STATE], "{type_name(slot.type)}")'
    return {
        "address": address,
        "room": room,
        "row_count": camel(function.row_count),
        "name": name,
        "handle": "this" if slot is function.receiver else name,
        "count": variable(slot.count_name),
        "type": type_name(slot.type),
        "codec": codec(slot.type),
        "if_given": f"{name} === null ? 0 : " if may_lack else "",
        "given": f"{name} ?? {{}}" if slot is function.settings else name,
    }


def adoption(function: Function) -> list[str]:
    is_factory = function.role is Role.FACTORY
    handle = "handle" if is_factory else "this"
    parent = f", {variable(function.parent.name)}" if function.parent else ""
    destroy = f"c.gp_{function.owner}_destroy"
    lines = [f'handles.adopt({handle}, "{pascal(function.owner)}", made, {destroy}{parent});']
    lines += [f"{handle}.status = status;"] * function.can_refuse
    if is_factory:
        blank = f"const handle = Object.create({pascal(function.owner)}.prototype);"
        return [blank, *lines, "return handle;"]
    return lines


def tested(test: blame.Test) -> str:
    name = test.slot.name
    return f"{variable(test.holder.name)}?.{camel(name)}" if test.holder else variable(name)


BLAME = blame.Language(camel, camel, tested, str.upper, "Infinity", lambda _: "this")


def throw(function: Function, status: str, faults: list[str]) -> str:
    where = function.title(camel)
    error = "error" if function.has(Shape.ERROR) else "0"
    return f"""  throw runtime.failure({", ".join([status, f'"{where}"', error, *faults])});"""


def loan_lines(function: Function, loan: Slot, call: str) -> list[str]:
    name, keys = type_name(loan.type), [variable(slot.name) for slot in function.inputs]
    lend = f"""handles.lend({", ".join(["this", name, f'"{name}"', f"() => {call}", *keys])})"""
    if not keys:
        return [f"return {lend};"]
    fault = f"`there is no {keys[0]} ${{{keys[0]}}}`"
    refusal = throw(function, "Status.InvalidArgument", [fault])
    return [f"const loan = {lend};", "if (loan === null) {", refusal, "}", "return loan;"]


def status_lines(function: Function, call: str, after: list[str], results: list[str]) -> list[str]:
    where = function.title(camel)
    error = ", error" * function.has(Shape.ERROR)
    if function.has(Shape.SNAPSHOT):
        return [f'return runtime.snapshot("{where}", (bytes, capacity, size) => {call});']
    if function.loads_level:
        call = f"finders.loadLevel(this, () => {call})"
    lines = [f"const status = {call};", f"if (status {'<' if function.can_refuse else '!=='} 0) {{"]
    lines += [throw(function, "status", blame.faults(function, BLAME)), "}", *after]
    if function.is_maker:
        return lines + adoption(function)
    if function.answer:
        results[0] = f"runtime.withStatus({results[0]}, status{error})"
    if function.may_return_nothing:
        lines += ["if (status !== Status.Ok) {", "  return null;", "}"]
    if not results:
        return lines + ["return status;"] * function.can_refuse
    together = ", ".join(results)
    return [*lines, f"return {together};" if len(results) == 1 else f"return [{together}];"]


def is_buffered(kind: Type) -> bool:
    return isinstance(kind, Struct) and kind.is_row and not kind.is_vector


def body(function: Function, into: bool) -> list[str]:
    steps = plan(function, TEMPLATES | {Shape.OUT_ROWS: ROWS_INTO} if into else TEMPLATES, words)
    call = steps.call("c", function, through="runtime.draw")
    steps.count_first(f"{call};")
    steps.results += ["status"] * function.adds_status
    result = function.result
    if function.source.name == "gp_pathfinder_create":
        return ['handles.addressOf(graph, Tilegraph, "graph");', "super(graph);"]
    if function.loan:
        return loan_lines(function, function.loan, call)
    if function.returns_status:
        lines = status_lines(function, call, steps.after, steps.results)
    elif function.only_counts:
        lines = [f"{call};", "return lastCount();"]
    elif function.array and into and is_buffered(function.array.type):
        item, buffer = codec(function.array.type), f"{type_name(function.array.type)}Buffer"
        lines = [f"const address = {call};", f"return into instanceof {buffer}"]
        lines.append(f"  ? into.take(address, lastCount(), {item}.size)")
        lines.append(f"  : codecs.copyArray({item}, address, into);")
    elif function.array and into:
        lines = [f"return codecs.copyArray({codec(function.array.type)}, {call}, into);"]
    elif function.array:
        lines = [f"return codecs.readArray({codec(function.array.type)}, {call});"]
    elif result and result.shape is Shape.TEXT:
        lines = [f"return codecs.readText({call});"]
    elif result:
        finish = {"flag": " !== 0", "uint32": " >>> 0", "size": " >>> 0"}.get(result.type.name, "")
        lines = [f"return {call}{finish};"]
    else:
        lines = [f"{call};", *steps.after]
    if function.source.name == "gp_pathfinder_prepare":
        lines.insert(0, "this.stopSharing();")
    if all(slot.shape in (Shape.VALUE, Shape.HANDLE, Shape.OUT_COUNT) for slot in function.slots):
        return lines
    start = ["super();"] * (function.role is Role.CONSTRUCTOR) + ["enter();", "try {"]
    return [*start, *indent(steps.before + lines, 2), "} finally {", "  leave();", "}"]


def comment(text: str, tags: list[str] | None = None) -> list[str]:
    lines = paragraphs(text, 92) if text else []
    lines += [line for tag in tags or [] for line in paragraphs(tag, 92, "  ")]
    if len(lines) == 1 and len(lines[0]) < 90:
        return [f"/** {lines[0]} */"]
    return ["/**", *(f" * {line}" for line in lines), " */"] if lines else []


class Writer:
    def __init__(self, api: Api) -> None:
        self.prose = Prose(api, Spelling(variable, camel, str.upper, pascal, pascal, "null"))

    def function(self, function: Function, into: bool = False) -> list[str]:
        doc, name, returns = (
            self.prose.function(function),
            camel(function.name),
            output_type(function),
        )
        tags, parameters = [], []
        for slot in function.inputs:
            default = " = {}" if slot is function.settings else " = null" * slot.may_be_left_out
            given = variable(slot.input_name)
            label = f"[{given}]" if default else given
            kind = input_type(slot)
            if function.name == "set_layer" and slot.is_list:
                kind = "extras.Layer"
            tags.append(f"@param {{{kind}}} {label} {self.prose.input(slot)}")
            parameters.append(given + default)
        if into:
            doc = f"Copies `{name}()` to the start of `into`, and returns how many items that is."
            note = REFILLED if returns.endswith("[]") else TOO_SHORT
            kind = f"{returns[:-2]}Buffer | {returns}" if returns.endswith("[]") else returns
            tags.insert(function.into_index, f"@param {{{kind}}} into {note}")
            parameters.insert(function.into_index, "into")
            name, returns = f"{name}Into", "number"
        elif returns == "Float32Array" and function.array and function.array.type.name != "float":
            doc += "\n\nThe coordinates come one after another, in one flat array."
        if function.role is Role.FACTORY:
            tags.append(f"@returns {{{pascal(function.owner)}}}")
        elif returns != "void" and not function.is_maker:
            tags.append(f"@returns {{{returns}}}")
        head = {
            Role.FREE: f"export function {name}",
            Role.CONSTRUCTOR: "constructor",
            Role.FACTORY: f"static {name}",
            Role.METHOD: name,
            Role.PROPERTY: f"get {name}",
        }[function.role]
        lines = body(function, into)
        if function.name == "set_layer":
            lines.insert(0, "values = extras.flatLayer(this, values);")
        elif function.name == "from_ids":
            lines.insert(0, "ids = extras.signedIds(ids);")
        return [
            *comment(doc, tags),
            f"{head}({', '.join(parameters)}) {{",
            *indent(lines, 2),
            "}",
            "",
        ]

    def handle(self, handle: Handle) -> list[str]:
        lines = []
        if handle.keeps_status:
            lines += [
                *comment("How well it was made.", ["@type {Status}"]),
                "status = Status.Ok;",
                "",
            ]
        for function in handle.functions:
            lines += self.function(function)
            lines += self.function(function, into=True) if function.items else []
        if handle.is_generator:
            lines += comment(OWN_GENERATOR, ["@param {() => number} next", "@returns {Rng}"])
            made = "runtime.ownGenerator(Object.create(Rng.prototype), next)"
            lines += ["static fromFunction(next) {", f"  return {made};", "}", ""]
        if handle.name == "tilegraph":
            lines += comment("Frees it now. What is made on it goes on working.")
            lines += ["close() {", "  handles.refuseWhileDrawing();"]
            lines += ["  finders.putFindersAway(this, GRID_DEF);", "  super.close();", "}", ""]
        base = BASES.get(handle.name, "extras.Crowd" if handle.is_crowd else "handles.Handle")
        head = f"export class {pascal(handle.name)} extends {base} {{"
        return [
            *comment(self.prose.text(handle.doc)),
            head,
            *indent(lines[:-1], 2),
            "}",
            "",
        ]

    def enum(self, enum: Enum) -> list[str]:
        name = pascal(enum.name)  # A plain number passes for this type, and another enum does not.
        lines = comment("", [f'@typedef {{number & {{readonly enum?: "{name}"}}}} {name}'])
        lines += [*comment(self.prose.text(enum.doc)), f"export const {pascal(enum.name)} = {{"]
        for member in enum.members:
            doc = comment(self.prose.text(member.doc))
            value = f"/** @type {{{name}}} */ ({member.value})"
            lines += indent([*doc, f"{pascal(member.name)}: {value},"], 2)
        return [*lines, "};", f'runtime.seal({pascal(enum.name)}, "{pascal(enum.name)}");', ""]

    def buffer(self, struct: Struct, layouts: dict[str, Layout]) -> list[str]:
        name, lines = pascal(struct.name), []
        for method, slot, value in structs.columns(struct, layouts):
            tags = ["@param {number} index", f"@returns {{{type_name(slot.type)}}}"]
            lines += comment(self.prose.slot(slot), tags)
            # Written out in each, so that the JIT sees one class; and the first test is the
            # one that the caller's loop has made, so it costs nothing.
            lines += [f"{method}(index) {{"]
            lines += ["  if (!(index < this.length) || index >>> 0 !== index) {"]
            lines += ["    this.refuse(index);", "  }", f"  return {value};", "}", ""]
        doc = comment(f"Many of `{name}`, for an `Into` call to fill each frame. It grows to fit.")
        return [*doc, f"export class {name}Buffer extends Rows {{", *indent(lines[:-1], 2), "}", ""]

    def struct(self, struct: Struct, layouts: dict[str, Layout]) -> list[str]:
        name, layout = pascal(struct.name), layouts[struct.source.name]
        tags = [f"@typedef {{object}} {name}"]
        for slot in struct.members:
            kind = list_type(slot.type) if slot.is_list else type_name(slot.type)
            kind += " | string" * (slot.alias == "letter")
            tags.append(f"@property {{{kind}}} {camel(slot.name)} {self.prose.slot(slot)}")
        lines = [*comment(self.prose.text(struct.source.comment), tags), ""]
        lines += self.buffer(struct, layouts) if is_buffered(struct) else []
        lines.append(f'/** @type {{import("./codecs.js").Codec<{name}>}} */')
        lines += [*structs.define(struct, layout), ""]
        if struct.has_init:
            tags = [f"@param {{Given<{name}>}} [fields]", f"@returns {{{name}}}"]
            lines += comment(
                f"Returns a whole `{name}`: `fields`, and the defaults of the rest.", tags
            )
            lines += [f"export function make{name}(fields = {{}}) {{"]
            lines += [f"  return codecs.complete({codec(struct)}, fields);", "}", ""]
        return lines


def write(api: Api) -> str:
    writer, layouts = Writer(api), wasm_layouts(api)
    lines = [*PREAMBLE.split("\n"), f"const ERROR_SIZE = {layouts['gp_error'].size};"]
    lines += ["const STATE = handles.STATE;", ""]
    for constant in api.constants:
        lines += comment(writer.prose.text(constant.doc))
        lines += [f"export const {constant.name.upper()} = {constant.value};", ""]
    for enum in api.enums:
        lines += writer.enum(enum)
    for struct in api.structs:
        lines += writer.struct(struct, layouts)
    for handle in api.handles:
        lines += writer.handle(handle)
    for function in api.functions:
        lines += writer.function(function)
    lines.append("for (const [inC, here] of [")
    lines += [f'  ["{old}", "{new}"],' for old, new in writer.prose.renamed(api).items()]
    return source([*lines, "]) {", "  runtime.spellings.set(inC, here);", "}"], 2)
