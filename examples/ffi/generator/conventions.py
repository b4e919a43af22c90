"""Works out what the declarations mean, from their types, names and comments alone."""

import os.path
import re
from dataclasses import replace

from . import comments
from .headers import Declaration, Headers, UnmappedError
from .model import Api, Constant, Enum, Flag, Function, Handle, Number, Role, Shape, Slot, Struct
from .slots import SlotReader, is_yes_or_no

# A binding turns the first into exceptions, and leaves memory to the library.
HIDDEN_STRUCTS = ("gp_error", "gp_allocator")


def short(c_name: str) -> str:
    return c_name.lower().removeprefix("gp_")


def make_constant(macro: Declaration) -> Constant:
    number = re.fullmatch(r"\(?(-?\d+(?:\.\d*)?(?:e-?\d+)?)\)?", macro.type)
    if not number:
        raise UnmappedError(macro, "a macro is a plain integer or double")
    return Constant(short(macro.name), number[1], macro.comment)


def make_enum(source: Declaration, structs: list[Declaration]) -> Enum:
    shared = os.path.commonprefix([part.name for part in source.parts])
    prefix = shared[: shared.rfind("_") + 1]
    name = short(prefix).rstrip("_")
    if not name:
        raise UnmappedError(source.parts[0], "the names in an enum share a prefix after GP_")
    members = [
        Constant(part.name.removeprefix(prefix).lower(), str(part.value), part.comment)
        for part in source.parts
    ]
    if any(short(struct.name) == name for struct in structs):  # GP_GUARD_ becomes guard_state
        fields = [part for struct in structs for part in struct.parts]
        name += "_" + next((each.name for each in fields if f"`{prefix}`" in each.comment), "kind")
    return Enum(name, prefix, source.comment, members)


def read_result(source: Declaration, summary: str, reader: SlotReader) -> Slot | None:
    if source.type in ("void", "gp_status"):
        return None
    if source.type == "const char *":
        return Slot("result", Shape.TEXT, Number("uint8"))
    if source.type == "size_t":
        return Slot("result", Shape.VALUE, Number("size"))
    first_sentence = re.split(r"(?<=\.)\s", summary)[0]
    result = reader.type_of(source, first_sentence)
    if source.type == "int32_t" and is_yes_or_no(source.name, summary.removeprefix("Returns ")):
        result = Flag()
    if not source.type.endswith("*"):
        return Slot("result", Shape.VALUE, result)
    if isinstance(result, Handle) and source.type.startswith("const ") and len(source.parts) == 1:
        return Slot("result", Shape.HANDLE, result)
    if isinstance(result, Handle) or source.parts[-1].name != "count":
        raise UnmappedError(source, "a pointer that is returned is an array, with `int32_t *count`")
    return Slot("result", Shape.LIST, result)


def make_function(source: Declaration, reader: SlotReader, refusals: list[str]) -> Function:
    comment = comments.parse(source.comment)
    function = Function(
        name=short(source.name),
        source=source,
        doc=comment.summary,
        slots=reader.parameters(source, comment),
        result=read_result(source, comment.summary, reader),
        statuses=comment.statuses,
        can_refuse=source.type == "gp_status" and any(word in source.comment for word in refusals),
    )
    if function.answer and isinstance(function.answer.type, Struct):
        function.answer.type.is_answer = True
    if function.items and isinstance(function.items.type, Struct):
        function.items.type.is_row = True
    return function


def adopt(function: Function) -> Handle | None:
    """Gives a function to the handle that it makes or takes first, under a shorter name."""
    for slot in function.slots:
        if slot.shape is Shape.OUT_HANDLE and isinstance(slot.type, Handle):
            if not function.name.startswith(f"{slot.type.name}_create"):
                raise UnmappedError(function.source, "what makes a gp_X is named gp_X_create")
            function.name = function.name.removeprefix(f"{slot.type.name}_create").lstrip("_")
            function.role = Role.FACTORY if function.name else Role.CONSTRUCTOR
            if function.name and function.can_refuse:
                raise UnmappedError(function.source, 'only gp_X_create may answer an ordinary "no"')
            return slot.type
    if not function.slots or not isinstance(owner := function.slots[0].type, Handle):
        return None
    for prefix in (owner.name, owner.source.header):
        if function.name.startswith(f"{prefix}_"):
            function.name = function.name.removeprefix(f"{prefix}_")
            break
    only_reads = [part.type for part in function.source.parts] == [f"const gp_{owner.name} *"]
    function.role = Role.PROPERTY if only_reads and function.result else Role.METHOD
    return owner


def add_functions(api: Api, reader: SlotReader) -> None:
    statuses = next(each for each in api.enums if each.name == "status").members
    # A call that has "the same statuses" as another may refuse as that one does.
    refusals = [f"GP_STATUS_{each.name.upper()}" for each in statuses if int(each.value) > 0]
    refusals.append("statuses")
    implied = {f"gp_{struct.name}_init" for struct in api.structs}
    implied |= {f"gp_{handle.name}_destroy" for handle in api.handles}
    for source in api.c_functions:
        if source.name not in implied:
            function = make_function(source, reader, refusals)
            owner = adopt(function)
            function.owner = owner.name if owner else ""
            siblings = owner.functions if owner else api.functions
            if function.name in ("close", *(sibling.name for sibling in siblings)):
                raise UnmappedError(source, f"the name `{function.name}` is taken")
            siblings.append(function)


def add_count(handle: Handle) -> None:
    """C tells the size of a crowd along with its ids. A binding need not copy them to learn it."""
    by_name = {function.name: function for function in handle.functions}
    if "ids" in by_name and "count" not in by_name:
        doc, result = (
            "Returns how many rows there are.",
            Slot("result", Shape.VALUE, Number("int32")),
        )
        count = replace(by_name["ids"], name="count", doc=doc, result=result, role=Role.PROPERTY)
        handle.functions.append(count)


def results(function: Function) -> list[str]:
    return [slot.type.name for slot in function.outputs]


def take_over_reads(handle: Handle, loan: Function, inner: Handle) -> None:
    """A handle that lends another for reading gets those reads, so no loan can outlive it."""
    handle.functions.remove(loan)
    own = {function.name: function for function in handle.functions}
    for read in inner.functions:
        twin = own.get(read.name)
        # Its own ids, positions, events and snapshot already stand for those of the inner handle.
        if twin and (read.array or read.has(Shape.SNAPSHOT) or results(twin) == results(read)):
            continue
        if read.receiver and read.source.parts[0].type.startswith("const "):
            name = f"{loan.name}_{read.name}" if twin else read.name
            slots = [loan.slots[0], *read.slots[1:]]
            handle.functions.append(
                replace(read, name=name, slots=slots, owner=handle.name, lender=loan.source.name)
            )


def interpret(headers: Headers) -> Api:
    api = Api(c_functions=headers.functions)
    function_names = {function.name for function in headers.functions}
    api.aliases = {
        alias.name: alias.type for alias in headers.aliases if not alias.type.startswith("struct")
    }
    api.constants = [make_constant(macro) for macro in headers.macros]
    for source in headers.structs:
        if not source.parts:
            if f"{source.name}_destroy" not in function_names:
                raise UnmappedError(source, "an opaque struct is a handle, and has a _destroy")
            typedef = next(alias for alias in headers.aliases if alias.name == source.name)
            is_first = all(each.source.header != source.header for each in api.handles)
            notes = headers.notes.get(source.header, "") if is_first else ""
            api.handles.append(Handle(short(source.name), source, f"{typedef.comment}\n\n{notes}"))
            continue
        api.c_structs.append(source)
        if source.name not in HIDDEN_STRUCTS:
            has_init = f"{source.name}_init" in function_names
            api.structs.append(Struct(short(source.name), source, has_init=has_init))
    api.enums = [make_enum(source, headers.structs) for source in headers.enums]

    reader = SlotReader(api)
    for struct in api.structs:
        struct.members = reader.fields(struct.source)
    add_functions(api, reader)
    for handle in api.handles:
        for function in list(handle.functions):
            if function.result and isinstance(function.result.type, Handle):
                take_over_reads(handle, function, function.result.type)
    for handle in api.handles:
        add_count(handle)
    return api
