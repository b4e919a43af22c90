"""Writes python/gridplay/__init__.py."""

from . import blame
from . import python_values as values
from .calls import Template, plan
from .headers import UnmappedError
from .model import Api, Enum, Function, Handle, Number, Role, Shape, Slot, Struct
from .prose import OWN_GENERATOR, Prose, Spelling
from .python_values import ctype, from_c, type_name, variable
from .text import NOTICE, indent, paragraphs, pascal, source

PREAMBLE = f'''"""libgridplay: the logic of grid games.

{NOTICE}
"""

from __future__ import annotations

import ctypes
import dataclasses
import typing
from collections.abc import Callable, MutableSequence, Sequence

from . import _arrays as arrays
from . import _blame as blame
from . import _extras as extras
from . import _handles as handles
from . import _native as c
from . import _runtime as rt
from ._handles import drawing
from ._native import lib
from ._runtime import GridplayError as GridplayError
'''

ANY_RNG = 'lambda: ("", [0], None)'
BASES = {"tilegraph": "extras.Grid", "sight": "extras.FieldOfView"}
LIST = "raw_{name}, {length}"
TEMPLATES = {
    Shape.VALUE: Template("{argument}"),
    Shape.POINTER: Template("{if_raw}ctypes.byref(raw_{name})", "raw_{name} = {if_given}{to_c}"),
    Shape.HANDLE: Template("{if_given}{address}"),
    Shape.TEXT: Template(LIST, 'raw_{name} = rt.checked({value}, str, "{name}").encode()'),
    Shape.LIST: Template(LIST, "raw_{name} = {list_to_c}"),
    Shape.UPDATE: Template(
        "ctypes.byref(raw_{name})", "raw_{name} = {to_c}", "rt.assign({value}, {from_c})"
    ),
    Shape.UPDATE_LIST: Template(
        LIST, "raw_{name} = {list_to_c}", "arrays.assign_items({value}, raw_{name})"
    ),
    Shape.OUT: Template("ctypes.byref(raw_{name})", "raw_{name} = {ctype}()", result="{from_c}"),
    Shape.OUT_LIST: Template(
        "raw_{name}, {count}",
        'raw_{name} = rt.room_for({ctype}, {count}, "{count}")',
        result="{list_from_c}",
    ),
    Shape.OUT_ROWS: Template(
        "raw_{name}, len(raw_{name})",
        "raw_{name} = ({ctype} * self.{row_count})()",
        result="{list_from_c}",
    ),
    Shape.OUT_FOUND: Template(
        "raw_{name}, count[0], count",
        "count = rt.Count()\nraw_{name}: typing.Any = None",
        make_room='raw_{name} = rt.room_for({ctype}, count[0], "count")',
        result="{list_from_c}",
    ),
    Shape.OUT_COUNT: Template("count", "count = rt.Count()"),
    Shape.OUT_HANDLE: Template("ctypes.byref(made)", "made = ctypes.c_void_p()"),
    Shape.SNAPSHOT: Template("*room"),
    Shape.ERROR: Template("ctypes.byref(error)", "error = c.gp_error()"),
}
ROWS_INTO = Template(
    "rt.checked_room({ctype}, {count}, into), {count}",
    "{count} = self.{row_count}",
    result="{count}",
)


def words(function: Function, slot: Slot) -> dict[str, str]:
    kind, raw = slot.type, f"raw_{slot.name}"
    value = "self" if slot in (function.receiver, function.subject) else variable(slot.name)
    has_size = slot.count and slot.count.type == "size_t"
    names = {
        "name": slot.name,
        "value": value,
        "row_count": function.row_count,
        "count": slot.count_name,
        "ctype": ctype(kind),
        "address": f'rt.address_of({value}, {type_name(kind)}, "{slot.name}")',
        "if_given": f"None if {value} is None else " * slot.is_optional,
        "if_raw": f"None if {raw} is None else " * slot.is_optional,
        "length": f"rt.as_size(len({raw}))" if has_size else f'rt.length({raw}, "{slot.name}")',
        "argument": values.argument(kind, value, slot.name),
        "to_c": values.to_c(kind, value, slot.name),
        "from_c": from_c(kind, raw if isinstance(kind, Struct) else f"{raw}.value"),
        "list_to_c": values.list_to_c(kind, value, slot.name),
        "list_from_c": values.list_from_c(kind, f"{raw}[:]"),
    }
    if values.is_packed(slot):
        address = f"ctypes.addressof({raw})"
        names["list_from_c"] = values.packed_from_c(kind, address, f"len({raw})")
    if slot is function.receiver:
        names["address"] = "not drawing and self._address or self._checked()"
    elif slot is function.settings and isinstance(kind, Struct):
        names |= {"if_given": "", "if_raw": "", "to_c": values.struct_to_c(kind, "")}
    elif slot is function.answer and isinstance(kind, Struct):
        message = f"rt.describe(status{', error' * function.has(Shape.ERROR)})"
        fields = f"{values.members_from_c(kind, raw)}, status=Status._of(status), message={message}"
        names["from_c"] = f"{type_name(kind)}Answer({fields})"
    return names


BLAME = blame.Language(
    argument=variable,
    field=variable,
    value=lambda test: variable(test.slot.name),
    constant=str.upper,
    infinity="blame.INFINITY",
    handle=lambda _: "self",
)


def repeat(function: Function) -> str:
    """What a pickle needs to make this call again. It reads C's copies, which nobody can change."""
    if function.owner in ("tilegraph", "rng"):  # a snapshot replaces all of one
        return 'lambda: ("grid", [], None)' if function.owner == "tilegraph" else ANY_RNG
    arguments, settings = [], "None"
    for slot in function.inputs:
        raw = f"raw_{slot.name}"
        if slot is function.settings:
            settings = from_c(slot.type, raw)
        elif slot.shape is Shape.POINTER:
            arguments.append(f"{raw} and " * slot.is_optional + from_c(slot.type, raw))
        elif slot.is_list:
            arguments.append(values.list_from_c(slot.type, f"{raw}[:]"))
        else:
            arguments.append(variable(slot.name))
    return f"""lambda: ("{function.name}", [{", ".join(arguments)}], {settings})"""


def loan_lines(function: Function, loan: Slot, call: str) -> list[str]:
    keys = [variable(slot.name) for slot in function.inputs]
    lend = f"self._lend({', '.join([type_name(loan.type), f'lambda: {call}', *keys])})"
    if function.may_lend_nothing:
        return [f"return {lend}"]
    where = function.title()
    fault = "".join(f', None, f"there is no {key} {{{key}}}"' for key in keys)
    refusal = f'    raise rt.failure(Status.INVALID_ARGUMENT, "{where}"{fault})'
    return [f"loan = {lend}", "if loan is None:", refusal, "return loan"]


def status_lines(function: Function, call: str, after: list[str], results: list[str]) -> list[str]:
    where = function.title()
    if function.has(Shape.SNAPSHOT):
        return [f'return rt.snapshot(Status, "{where}", lambda *room: {call})']
    if function.loads_level:
        call = f"handles.load_level(self, lambda: {call})"
    lines = [f"status = {call}"]
    lines.append("if status < 0:" if function.can_refuse else "if status:")
    error = "error" if function.has(Shape.ERROR) else "None"
    reasons = ", ".join([error, *blame.faults(function, BLAME)])
    lines += [f'    raise rt.failure(Status(status), "{where}", {reasons})', *after]
    if function.name.startswith(("compute", "prepare")):
        lines.append(f"self._computed_by = {repeat(function)}")
    if function.is_maker:
        is_factory = function.role is Role.FACTORY
        lines += ["self = cls.__new__(cls)"] * is_factory
        parent = f", {variable(function.parent.name)}" if function.parent else ""
        lines.append(f"self._adopt(made, lib.gp_{function.owner}_destroy{parent})")
        lines.append(f"self._made_by = {repeat(function)}")
        return (
            lines
            + ["self.status = Status(status)"] * function.can_refuse
            + ["return self"] * is_factory
        )
    lines += ["if status:", "    return None"] * function.may_return_nothing
    if not results:
        return lines + ["return Status._of(status)"] * function.can_refuse
    return [
        *lines,
        f"return {results[0]}" if len(results) == 1 else f"return ({', '.join(results)})",
    ]


def body(function: Function, into: bool) -> list[str]:
    steps = plan(function, TEMPLATES | {Shape.OUT_ROWS: ROWS_INTO} if into else TEMPLATES, words)
    call = steps.call("lib", function)
    call = f"rt.drawn({call})" if function.generator else call
    steps.count_first(call)
    steps.results += ["Status._of(status)"] * function.adds_status
    result = function.result
    if function.name == "set_layer":
        steps.before.insert(0, "values = extras.flat_layer(values, self.width)")
    elif function.name == "from_ids":
        steps.before.insert(0, "ids = extras.signed_ids(ids)")
    if function.loan:
        return loan_lines(function, function.loan, call)
    if function.returns_status:
        return steps.before + status_lines(function, call, steps.after, steps.results)
    if result is None:
        return [*steps.before, call, *steps.after]
    if function.only_counts:
        return [*steps.before, call, "return count[0]"]
    if result.shape is Shape.TEXT:
        return [*steps.before, f"return str({call}.decode())"]
    if not function.array:
        return [*steps.before, f"return {type_name(result.type)}({call})"]
    lines, kind = [*steps.before, f"address = {call}"], result.type
    if not into and kind == Number("uint8"):
        return [*lines, "return ctypes.string_at(address or 0, count[0])"]
    if not into and values.is_packed(result):
        columns = "extras.columns_of(self)" * function.is_by_tile
        return [*lines, f"return {values.packed_from_c(kind, 'address', 'count[0]', columns)}"]
    if not into:
        items = f"rt.view({ctype(kind)}, address, count[0])"
        return [*lines, f"return {values.list_from_c(kind, items)}"]
    if isinstance(kind, Struct) and not kind.is_vector:
        return [*lines, f"return rt.copy_rows({ctype(kind)}, address, count[0], into)"]
    lane, lanes = (Number("float"), len(kind.members)) if isinstance(kind, Struct) else (kind, 1)
    return [*lines, f"return arrays.copy({ctype(lane)}, {lanes}, address, count[0], into)"]


def has_defaults(struct: Struct) -> bool:
    """One that is given, and has no `_init`, starts as zeros."""
    return struct.has_init or (struct.is_input and not struct.is_vector and not struct.is_row)


def docstring(text: str) -> list[str]:
    lines = paragraphs(text.replace("\\", "\\\\"), 86)
    if len(lines) > 1:
        return [f'"""{lines[0]}', *lines[1:], '"""']
    return [f'"""{lines[0].rstrip(chr(34))}"""'] if text else []


class Writer:
    def __init__(self, api: Api) -> None:
        self.api = api
        spelling = Spelling(
            variable, variable, str.upper, str.upper, pascal, "None", "True", "False"
        )
        self.prose = Prose(api, spelling)

    def parameters(self, function: Function) -> tuple[list[str], list[str]]:
        """The signature, with the settings as keywords, and what the docstring says of each."""
        given = [slot for slot in function.inputs if slot is not function.subject]
        parameters, slots = [], []
        for slot in given:
            if slot is function.settings and isinstance(slot.type, Struct):
                parameters.append("*")
                for member in slot.type.members:
                    name, kind = variable(member.name), values.input_type(member)
                    if member.name in [each.name for each in given]:
                        raise UnmappedError(
                            function.source, f"`{name}` is a field of its settings too"
                        )
                    parameters.append(f"{name}: {kind} = _{slot.type.name.upper()}.{name}")
                slots += slot.type.members
            else:
                default, kind = " = None" * slot.may_be_left_out, values.input_type(slot)
                if function.name == "set_layer" and slot.is_list:
                    kind += " | Sequence[Sequence[int]]"
                parameters.append(f"{variable(slot.input_name)}: {kind}{default}")
                slots.append(slot)
        docs = [(variable(slot.name), self.prose.input(slot)) for slot in slots]
        return parameters, [f":param {name}: {doc}" for name, doc in docs if doc]

    def function(self, function: Function, into: bool = False) -> list[str]:
        parameters, notes = self.parameters(function)
        doc = "\n\n".join(filter(None, (self.prose.function(function), "\n".join(notes))))
        name, returns, decorators = variable(function.name), values.output_type(function), []
        if into and function.items:
            item, kind = function.items.type, "arrays.Buffer"
            note = "An `array.array`, a NumPy array or the like, of C's type of number."
            if isinstance(item, Struct) and not item.is_vector:
                kind, note = f"ctypes.Array[{ctype(item)}]", f"From `{type_name(item)}.array(n)`."
            doc = f"Copies `{name}()` to the start of `into`, and returns how many items that is."
            doc += f"\n\n:param into: {note}"
            name, returns = f"{name}_into", "int"
            parameters.insert(function.into_index, f"into: {kind}")
        if function.role is Role.FACTORY:
            decorators, parameters = ["@classmethod"], ["cls", *parameters]
        elif function.owner or function.subject:
            parameters.insert(0, "self")
        if function.subject:
            name = name.removeprefix(f"{function.subject.type.name}_")
        elif function.role is Role.CONSTRUCTOR:
            name, returns = "__init__", "None"
        elif function.role is Role.PROPERTY:
            decorators = ["@property"]
        head = f"def {name}({', '.join(parameters)}) -> {returns}:"
        return ["", *decorators, head, *indent(docstring(doc) + body(function, into), 4)]

    def handle(self, handle: Handle) -> list[str]:
        lines = docstring(self.prose.text(handle.doc))
        lines += ["", "status: Status", '"""How well it was made."""'] * handle.keeps_status
        for function in handle.functions:
            lines += self.function(function)
            lines += self.function(function, into=True) if function.items else []
        if handle.is_generator:
            body = [*docstring(OWN_GENERATOR), "return rt.own_generator(cls, Status, next)"]
            head = "def from_function(cls, next: Callable[[], int]) -> Rng:"
            lines += ["", "@classmethod", head, *indent(body, 4)]
        if (read := handle.find("positions")) and read.array and read.array.type.name == "vec2":
            lines += ["", "_lanes = 2"]
        base = BASES.get(handle.name, "extras.Crowd" if handle.is_crowd else "handles.Handle")
        return ["", "", f"class {pascal(handle.name)}({base}):", *indent(lines, 4)]

    def enum(self, enum: Enum) -> list[str]:
        lines = [*docstring(self.prose.text(enum.doc)), ""]
        for member in enum.members:
            lines += [
                f"{member.name.upper()} = {member.value}",
                *docstring(self.prose.text(member.doc)),
            ]
        base = "rt.Outcome" if enum.name == "status" else "rt.Enum"
        return ["", "", f"class {pascal(enum.name)}({base}):", *indent(lines, 4)]

    def fields(self, struct: Struct) -> list[str]:
        lines = []
        for slot in struct.members:
            default = values.member_from_c(slot, f"_raw_{struct.name}")
            if slot.is_list and isinstance(slot.type, Number):
                default = f"list({default})"
            if slot.is_list or isinstance(slot.type, Struct):
                default = f"dataclasses.field(default_factory=lambda: {default})"
            is_bytes = slot.is_list and slot.type.name == "uint8"
            kind = "Sequence[int]" if is_bytes else values.value_type(slot)
            line = f"{variable(slot.name)}: {kind}"
            line += " | str" * (slot.alias == "letter")
            lines += [
                line + f" = {default}" * has_defaults(struct),
                *docstring(self.prose.slot(slot)),
            ]
        return lines

    def struct(self, struct: Struct) -> list[str]:
        name, raw = pascal(struct.name), ctype(struct)
        members = [*docstring(self.prose.text(struct.source.comment)), "", *self.fields(struct)]
        members += ["", "@staticmethod", f"def _from_c(raw: {raw}) -> {name}:"]
        members.append(f"    return {name}({values.members_from_c(struct, 'raw')})")
        if struct.is_vector:
            return ["", "", f"class {name}(typing.NamedTuple):", *indent(members, 4)]
        members += [
            "",
            f"def _to_c(self) -> {raw}:",
            f"    return {values.struct_to_c(struct, 'self.')}",
        ]
        if struct.is_row:
            doc = "Room for an `_into` call to fill: C's structs, which have the same fields."
            head = f"def array(length: int) -> ctypes.Array[{raw}]:"
            members += ["", "@staticmethod", head, *indent(docstring(doc), 4)]
            members.append(f"    return ({raw} * length)()")
        for function in self.api.functions:
            if function.subject and function.subject.type is struct:
                members += self.function(function)

        decorator = f"@dataclasses.dataclass(slots=True{', kw_only=True' * struct.has_init})"
        lines = ["", "", decorator, f"class {name}:", *indent(members, 4)]
        if struct.has_init:
            defaults = f"_raw_{struct.name} = rt.defaults({raw}, lib.gp_{struct.name}_init)"
            lines = ["", "", defaults, *lines]
        elif has_defaults(struct):
            lines = ["", "", f"_raw_{struct.name} = {raw}()", *lines]
        if struct.is_settings:
            lines += ["", "", f"_{struct.name.upper()} = {name}()"]
        if struct.is_answer:
            lines += ["", "", decorator, f"class {name}Answer({name}):"]
            lines += [f'    """A `{name}`, with `Status.OK` or the reason for an ordinary "no"."""']
            lines += ["", "    status: Status", "    message: str", ""]
            lines += ["    def __bool__(self) -> bool:", '        """There is a result."""']
            lines += ["        return self.status in (Status.OK, Status.PARTIAL)"]
        return lines


def write(api: Api) -> str:
    writer = Writer(api)
    lines = [*PREAMBLE.split("\n"), f'__version__ = "{api.version}"', ""]
    for constant in api.constants:
        lines.append(f"{constant.name.upper()}: typing.Final = {constant.value}")
        lines += docstring(writer.prose.text(constant.doc))
    for enum in api.enums:
        lines += writer.enum(enum)
    for struct in api.structs:
        lines += writer.struct(struct)
    for handle in api.handles:
        lines += writer.handle(handle)
    for function in api.functions:
        lines += [] if function.subject else ["", *writer.function(function)]
    names = writer.prose.renamed(api).items()
    lines += ["", "", "rt.spellings |= {", *(f'    "{old}": "{new}",' for old, new in names), "}"]
    return source(lines, 4)
