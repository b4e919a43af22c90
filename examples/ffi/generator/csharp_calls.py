"""The body of a C# method."""

from dataclasses import replace

from . import blame
from .calls import Template, plan
from .csharp_values import Values, output_type, type_name, variable
from .model import Enum, Function, Role, Shape, Slot
from .text import camel, indent, pascal

TEMPLATES = {
    Shape.VALUE: Template("{to_c}"),
    Shape.POINTER: Template("{pointer}"),
    Shape.HANDLE: Template("{address}"),
    Shape.TEXT: Template(
        "scratch.Copy<byte>({raw}), ({count_type}){raw}.Length",
        "var {raw} = System.Text.Encoding.UTF8.GetBytes({value});",
    ),
    Shape.LIST: Template("{list_to_c}, ({count_type}){value}.{length}"),
    Shape.UPDATE: Template("&{raw}", "var {raw} = {to_c};", "{value}.Read({raw});"),
    Shape.UPDATE_LIST: Template(
        "{raw}, {value}.Length",
        "var {raw} = {list_to_c};",
        "Library.View<{type}>({raw}, {value}.Length).CopyTo({value});",
    ),
    Shape.OUT: Template("&{raw}", "{native} {raw} = default;", result="{from_c}"),
    Shape.OUT_LIST: Template(
        "{raw}, {count}", "var {raw} = scratch.Room<{native}>({count});", result="{list_from_c}"
    ),
    Shape.OUT_ROWS: Template(
        "{raw}, {count}",
        "int {count} = {row_count};\nvar {raw} = scratch.Room<{native}>({count});",
        result="{list_from_c}",
    ),
    Shape.OUT_FOUND: Template(
        "{raw}, count, &count",
        "int count = 0;\n{native}* {raw} = null;",
        make_room="{raw} = scratch.Room<{native}>(count);",
        result="Library.View<{type}>({raw}, count).ToArray()",
    ),
    Shape.OUT_COUNT: Template("&count", "int count;"),
    Shape.OUT_HANDLE: Template("&made", "IntPtr made;"),
    Shape.SNAPSHOT: Template("bytes, capacity, size"),
    Shape.ERROR: Template("&error", "Native.gp_error error = default;"),
}
ROWS_INTO = Template(
    "rows, {count}", "int {count} = Library.Fit({row_count}, into.Length);", result="{count}"
)
# A lambda can hold pointers, and neither a span nor the address of a variable.
LEVEL = ["var (start, size) = ((IntPtr)scratch.Copy(bytes), (UIntPtr)bytes.Length);"]
LEVEL += ["var problem = &error;"]
ROWS_REFILLED = replace(TEMPLATES[Shape.OUT_ROWS], result="Library.Refill({raw}, {count}, into)")
INTO = {"Span": {Shape.OUT_ROWS: ROWS_INTO}, "List": {Shape.OUT_ROWS: ROWS_REFILLED}}


class Calls(Values):
    def words(self, function: Function, slot: Slot) -> dict[str, str]:
        kind, raw, count = slot.type, f"raw{pascal(slot.name)}", variable(slot.count_name)
        value = "this" if slot in (function.receiver, function.subject) else variable(slot.name)
        names = {
            "value": value,
            "raw": raw,
            "row_count": pascal(function.row_count),
            "type": type_name(kind),
            "native": self.native(kind),
            "count": count,
            "length": "Count" if self.is_class(kind) else "Length",
            "count_type": "UIntPtr" if slot.count and slot.count.type == "size_t" else "int",
            "address": f"Library.Given({value}).Address",
            "pointer": f"scratch.Put({self.to_c(kind, value)})"
            if self.is_class(kind)
            else f"&{value}",
            "to_c": self.to_c(kind, value),
            "from_c": self.from_c(kind, raw),
            "list_to_c": self.list_to_c(kind, value),
            "list_from_c": self.list_from_c(kind, raw, count),
        }
        if slot is function.receiver:
            names["address"] = "Address"
        elif slot.is_optional:
            names["address"] = f"{value}?.Address ?? IntPtr.Zero"
            given = value if self.is_class(kind) else f"{value}.Value"
            names["pointer"] = f"{value} == null ? null : scratch.Put({self.to_c(kind, given)})"
        elif slot is function.settings:
            names["pointer"] = (
                f"scratch.Put(({value} ?? new {type_name(kind)}()).ToNative(scratch))"
            )
        elif slot is function.answer:
            message = f"Library.Describe(status{', &error' * function.has(Shape.ERROR)})"
            names["from_c"] = f"new {type_name(kind)}Answer({raw}, status, {message})"
        return names

    def statement_and_result(self, function: Function, into: str) -> tuple[list[str], str]:
        steps = plan(function, TEMPLATES | INTO.get(into, {}), self.words)
        call = steps.call("Native", function)
        steps.count_first(f"{call};")
        steps.results += ["status"] * function.adds_status
        result = function.result
        if function.generator:
            rng = self.words(function, function.generator)["value"]
            steps.before.append(f"Rng.Use({rng});")
            call = f"Rng.Drawn({call})"
        if function.loan:
            return [], loan_value(function, function.loan, call)
        if function.returns_status:
            lines, value = status_lines(function, call, steps.results)
            if into == "path" and function.answer:
                raw = f"raw{pascal(function.answer.name)}"
                lines += [
                    f"Library.Refill({raw}.tiles, {raw}.length, into);",
                    f"cost = {raw}.cost;",
                ]
                value = "status"
            elif into == "Span" and function.items:
                pinned = f"fixed ({type_name(function.items.type)}* rows = into)"
                lines = [pinned, "{", *indent(lines, 4), "}"]
            elif function.loads_level:
                steps.before += LEVEL
            return steps.before + lines + steps.after, value
        if result is None:
            return [*steps.before, f"{call};", *steps.after], ""
        if function.only_counts:
            return [*steps.before, f"{call};"], "count"
        if result.shape is Shape.TEXT:
            return steps.before, f"Library.Text({call})"
        if not function.array:
            return steps.before, self.from_c(result.type, call)
        value = (
            f"Library.{'Copy' if into == 'Span' else 'Refill'}(items, count, into)"
            if into
            else self.list_from_c(result.type, "items", "count")
        )
        return [*steps.before, f"var items = {call};"], value

    def body(self, function: Function, into: str) -> list[str]:
        lines, result = self.statement_and_result(function, into)
        if "scratch" in "".join(lines) + result:
            lines.insert(0, "using var scratch = Scratch.Open();")
        if not function.receiver:
            lines.insert(0, "Library.Require();")
        # Without these, a finalizer could free a handle while C works in it or its array is read.
        handles = [slot for slot in function.slots if slot.shape is Shape.HANDLE]
        keep = [f"GC.KeepAlive({self.words(function, slot)['value']});" for slot in handles]
        if result and keep:
            return [*lines, f"var result = {result};", *keep, "return result;"]
        return lines + keep + [f"return {result};"] * bool(result)


def tested(test: blame.Test) -> str:
    value = variable(test.slot.name) + ".ToArray()" * test.slot.is_list
    if test.holder:
        value = f"{variable(test.holder.name)}?.{pascal(test.slot.name)}"
    return "(int?)" * (isinstance(test.slot.type, Enum) and not test.slot.is_list) + value


BLAME = blame.Language(
    argument=camel,
    field=pascal,
    value=tested,
    constant=lambda name: f"Gp.{pascal(name)}",
    infinity="double.PositiveInfinity",
    handle=lambda kind: "Ids()" if kind == "id" else "this",
    test=lambda kind: f"Blame.{pascal(kind)}",
)


def loan_value(function: Function, loan: Slot, call: str) -> str:
    value = f"Lend(new {type_name(loan.type)}(Library.Blank.Handle), () => {call})"
    if function.may_lend_nothing:
        return value
    where = function.title(pascal)
    fault = "".join(f', $"there is no {key.name} {{{key.name}}}"' for key in function.inputs)
    return f'{value} ?? throw Library.Failure(Status.InvalidArgument, "{where}", null{fault})'


def status_lines(function: Function, call: str, results: list[str]) -> tuple[list[str], str]:
    where = function.title(pascal)
    if function.has(Shape.SNAPSHOT):
        return [], f'Library.Snapshot("{where}", (bytes, capacity, size) => {call})'
    if function.loads_level:
        call = "LoadLevel(() => Native.gp_tilegraph_load(Address, (byte*)start, size, problem))"
    error = "&error" if function.has(Shape.ERROR) else "null"
    reasons = ", ".join([error, *blame.faults(function, BLAME)])
    lines = [f"var status = (Status){call};"]
    lines += [f"if (status {'<' if function.can_refuse else '!='} Status.Ok)", "{"]
    lines += [f'    throw Library.Failure(status, "{where}", {reasons});', "}"]
    if function.is_maker:
        lines += ["Status = status;"] * function.can_refuse
        adopt = f"Adopt(made, {variable(function.parent.name) if function.parent else 'null'});"
        if function.role is Role.CONSTRUCTOR:
            return [*lines, adopt], ""
        blank = f"var handle = new {pascal(function.owner)}(Library.Blank.Handle);"
        return [*lines, blank, f"handle.{adopt}"], "handle"
    if not results:
        return lines, "status" * function.can_refuse
    value = results[0] if len(results) == 1 else f"({', '.join(results)})"
    if function.may_return_nothing:
        value = f"status == Status.Ok ? {value} : ({output_type(function)})null"
    return lines, value
