"""Writes csharp/Gridplay/Api.g.cs, in C# 8 for .NET Standard 2.1."""

import html
import re

from .csharp_calls import Calls
from .csharp_native import HEAD, class_name
from .csharp_values import output_type, type_name, value_type, variable
from .model import Api, Enum, Flag, Function, Handle, Role, Struct
from .prose import Prose, Spelling
from .text import camel, indent, paragraphs, pascal, source

TILES = "ReadOnlySpan<int>"
INTO_DOCS = {
    "Span": "Copies `{}()` to the start of `into`, and returns how many items that is.",
    "List": "Replaces the items of `into` with `{}()`, and returns how many. It grows to fit.",
    "path": "As the other `{}`, but replaces the items of `into`, and so allocates nothing.",
}


def xml(tag: str, text: str, attributes: str = "") -> list[str]:
    if not text:
        return []
    text = re.sub(r"`([^`]*)`", r"<c>\1</c>", html.escape(text, quote=False))
    first, *rest = filter(None, text.split("\n"))
    lines = paragraphs("\n".join([first, *(f"<para>{each}</para>" for each in rest)]), 86)
    whole = f"<{tag}{attributes}>{lines[0]}</{tag}>"
    lines = (
        [whole]
        if len(lines) == 1 and len(whole) <= 86
        else [f"<{tag}{attributes}>", *lines, f"</{tag}>"]
    )
    return [f"/// {line}" for line in lines]


def block(head: str, lines: list[str]) -> list[str]:
    while lines and not lines[-1]:
        lines = lines[:-1]
    return [head, "{", *indent(lines, 4), "}", ""]


def overloads(function: Function) -> list[str]:
    if function.items:
        return ["", "Span", "List"]
    return ["", "path"] if function.answer and function.answer.type.name == "path" else [""]


def result_type(function: Function, into: str) -> str:
    return {"": output_type(function), "path": "Status"}.get(into, "int")


class Writer:
    def __init__(self, api: Api) -> None:
        self.api, self.calls = api, Calls()
        spelling = Spelling(
            camel, pascal, lambda name: f"Gp.{pascal(name)}", pascal, class_name, "null"
        )
        self.prose = Prose(api, spelling)

    def summary(self, comment: str) -> list[str]:
        return xml("summary", self.prose.text(comment))

    def parameters(self, function: Function, into: str) -> list[str]:
        found = []
        for slot in function.inputs:
            if slot is not function.subject:
                has_default = slot.may_be_left_out or slot is function.settings
                kind = self.calls.input_type(slot) + "?" * (has_default or slot.is_optional)
                found.append(f"{kind} {variable(slot.input_name)}{' = null' * has_default}")
        at = function.into_index
        if into and function.items:
            found.insert(at, f"{into}<{type_name(function.items.type)}> into")
        elif into:
            found[at:at] = ["List<int> into", "out double cost"]
        return found

    def function(self, function: Function, into: str = "") -> list[str]:
        """`into` chooses an overload that fills the caller's Span or List, or a "path" a List."""
        name, returns = pascal(function.name), result_type(function, into)
        doc = xml(
            "summary", INTO_DOCS[into].format(name) if into else self.prose.function(function)
        )
        for slot in function.inputs:
            if slot is not function.subject:
                doc += xml("param", self.prose.input(slot), f' name="{camel(slot.input_name)}"')
        signature = f"({', '.join(self.parameters(function, into))})"
        lines = self.calls.body(function, into)
        if function.role is Role.PROPERTY:
            return doc + block(f"public {returns} {name}", block("get", lines))
        if function.role is Role.CONSTRUCTOR:
            head = pascal(function.owner)
        elif function.role is Role.FACTORY:
            head = f"static {pascal(function.owner)} {name}"
        elif function.subject:
            head = f"{returns} {name.removeprefix(pascal(function.subject.type.name))}"
        else:
            head = "static " * (function.role is Role.FREE) + f"{returns} {name}"
        return doc + block(f"public {head}{signature}", lines)

    def taking_lists(self, function: Function, into: str) -> list[str]:
        """An extension method, since an overload would make `null` and `[1, 2]` ambiguous."""
        parameters, name = self.parameters(function, into), pascal(function.name)
        if not function.receiver or not any(each.startswith(TILES) for each in parameters):
            return []
        passed = []
        for each in parameters:
            kind, _, value = each.removesuffix(" = null").rpartition(" ")
            prefix = "out " * kind.startswith("out ")
            passed.append(f"scratch.Span({value})" if kind == TILES else prefix + value)
        owner, returns = pascal(function.owner), result_type(function, into)
        listed = ", ".join([f"this {owner} self", *parameters]).replace(TILES, "List<int>")
        lines = ["using var scratch = Scratch.Open();"]
        lines.append("return " * (returns != "void") + f"self.{name}({', '.join(passed)});")
        doc = xml("summary", f"As `{owner}.{name}`, with tiles in a list.")
        return doc + block(f"public static {returns} {name}({listed})", lines)

    def handle(self, handle: Handle) -> list[str]:
        name, lines = pascal(handle.name), []
        if handle.keeps_status:
            lines += [*xml("summary", "How well it was made."), "public Status Status { get; }", ""]
        for function in handle.functions:
            for into in overloads(function):
                lines += self.function(function, into)
        if (read := handle.find("positions")) and read.array:
            points = "Library.Flatten(Positions())"
            points = points if read.array.type.name == "vec3" else "Positions()"
            lines += xml("summary", "Returns every member's x and y, by row.")
            lines += [f"public Vec2[] Points() => {points};", ""]
        lines += [f"internal {name}(Library.Blank blank) {{ }}", ""]
        lines.append("private protected override void Destroy(IntPtr address) =>")
        lines.append(f"    Native.gp_{handle.name}_destroy(address);")
        head = f"public sealed unsafe partial class {name} : Handle"
        return self.summary(handle.doc) + block(head, lines)

    def enum(self, enum: Enum) -> list[str]:
        lines = []
        for member in enum.members:
            lines += [*self.summary(member.doc), f"{pascal(member.name)} = {member.value},"]
        return self.summary(enum.doc) + block(f"public enum {class_name(enum.name)}", lines)

    def shared_struct(self, struct: Struct) -> list[str]:
        name, lines = class_name(struct.name), []
        for slot in struct.members:
            doc, field = xml("summary", self.prose.slot(slot)), pascal(slot.name)
            if isinstance(slot.type, Flag):
                lines += [f"private readonly int {variable(slot.name)};", *doc]
                lines.append(f"public bool {field} => {variable(slot.name)} != 0;")
            else:
                lines += [*doc, f"public {type_name(slot.type)} {field};"]
        if struct.is_vector:
            axes = [slot.name for slot in struct.members]
            given, fields = ", ".join(f"float {axis}" for axis in axes), ", ".join(axes).upper()
            lines += ["", *xml("summary", "Makes one from its coordinates.")]
            lines += [f"public {name}({given}) => ({fields}) = ({', '.join(axes)});", ""]
            lines += [
                "/// <inheritdoc/>",
                f"public override string ToString() => ({fields}).ToString();",
            ]
        head = ["[Serializable]"] * struct.is_vector + block(f"public partial struct {name}", lines)
        return self.summary(struct.source.comment) + head

    def struct_class(self, struct: Struct) -> list[str]:
        name, native, lines = class_name(struct.name), self.calls.native(struct), []
        for slot in struct.members:
            needs_value = slot.is_list or self.calls.is_class(slot.type)
            lines += xml("summary", self.prose.slot(slot))
            lines += ["[field: UnityEngine.SerializeField]"] * struct.is_input
            line = f"public {value_type(slot)} {pascal(slot.name)} {{ get; set; }}"
            lines.append(line + " = null!;" * needs_value)
        start = [f"{native} raw = default;"]
        if struct.has_init:
            start = ["Library.Require();", *start, f"Native.gp_{struct.name}_init(&raw);"]
        doc = "Makes one with the defaults." if struct.has_init else "Makes one of zeros."
        lines += ["", *xml("summary", doc), *block(f"public {name}()", [*start, "Read(raw);"])]
        for function in self.api.functions:
            if function.subject and function.subject.type is struct:
                lines += self.function(function)
        reads = [
            f"{pascal(slot.name)} = {self.calls.read_member(slot)};" for slot in struct.members
        ]
        writes = [line for slot in struct.members for line in self.calls.write_member(slot)]
        marks = [f"Native.gp_{struct.name}_init(&raw);"] * bool(struct.markers)
        writes = [f"{native} raw = default;", *marks, *writes, "return raw;"]
        lines += [f"internal {name}({native} raw) => Read(raw);", ""]
        if struct.name == "grid_def":
            lines += ["internal GridDef Copy() => (GridDef)MemberwiseClone();", ""]
        lines += block(f"internal void Read({native} raw)", reads)
        lines += block(f"internal {native} ToNative(Scratch scratch)", writes)
        lines = ["[Serializable]"] * struct.is_input + block(f"public unsafe class {name}", lines)
        lines = self.summary(struct.source.comment) + lines
        return lines + self.answer(struct) if struct.is_answer else lines

    def answer(self, struct: Struct) -> list[str]:
        name, native = class_name(struct.name), self.calls.native(struct)
        lines = [*xml("summary", "`Status.Ok`, or why not."), "public Status Status { get; }"]
        lines += [*xml("summary", "The same in words."), "public string Message { get; }", ""]
        lines += xml("summary", "There is a result: the status is `Ok` or `Partial`.")
        lines += ["public bool Ok => Status == Status.Ok || Status == Status.Partial;", ""]
        lines.append(f"internal {name}Answer({native} raw, Status status, string message)")
        lines.append("    : base(raw) => (Status, Message) = (status, message);")
        doc = xml("summary", f'A `{name}` that may come with an ordinary "no".')
        return doc + block(f"public sealed class {name}Answer : {name}", lines)

    def statics(self) -> list[str]:
        lines = []
        for constant in self.api.constants:
            kind = "int" if re.fullmatch(r"-?\d+", constant.value) else "double"
            lines += self.summary(constant.doc)
            lines += [f"public const {kind} {pascal(constant.name)} = {constant.value};", ""]
        for function in self.api.functions:
            lines += [] if function.subject else self.function(function)
        names = self.prose.renamed(self.api).items()
        cases = [*(f'"{old}" => "{new}",' for old, new in names), "_ => inC,"]
        lines += ["internal static string Spelling(string inC) => inC switch", "{"]
        lines += [*indent(cases, 4), "};"]
        doc = xml("summary", "The constants, and the calls that belong to no object.")
        return doc + block("public static unsafe class Gp", lines)


def write(api: Api) -> str:
    writer = Writer(api)
    lines = writer.statics()
    for enum in api.enums:
        lines += writer.enum(enum)
    for struct in api.structs:
        is_class = writer.calls.is_class(struct)
        lines += writer.struct_class(struct) if is_class else writer.shared_struct(struct)
    for handle in api.handles:
        lines += writer.handle(handle)
    functions = [function for handle in api.handles for function in handle.functions]
    lists = [writer.taking_lists(each, into) for each in functions for into in overloads(each)]
    lines += xml(
        "summary", "Lets a list that one call has filled go into another, with no garbage."
    )
    lines += block("public static class ListExtensions", [line for each in lists for line in each])
    head = [*HEAD, "#pragma warning disable CS1573 // not every parameter needs a comment"]
    head += ["using System;", "using System.Collections.Generic;", ""]
    return source([*head, *block("namespace Gridplay", lines)], 4)
