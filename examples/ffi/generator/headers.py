"""Reads the declarations of the public headers, and their comments, from clang's JSON AST."""

import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Node = dict[str, Any]


@dataclass
class Declaration:
    """A name as C declares it. A function's type is that of its result."""

    name: str
    type: str
    comment: str
    place: str  # header and line, for messages
    parts: list["Declaration"] = field(default_factory=list)  # parameters, fields or enumerators
    value: int = 0  # of an enumerator

    @property
    def header(self) -> str:
        return self.place.partition(".")[0]


@dataclass
class Headers:
    macros: list[Declaration] = field(default_factory=list)  # `type` holds the replacement text
    aliases: list[Declaration] = field(default_factory=list)
    enums: list[Declaration] = field(default_factory=list)
    structs: list[Declaration] = field(default_factory=list)  # an opaque one has no parts
    functions: list[Declaration] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)  # what each header says after its example


class UnmappedError(Exception):
    """A declaration follows none of the conventions."""

    def __init__(self, declaration: Declaration, problem: str) -> None:
        super().__init__(f"{declaration.place}: {declaration.name}: {problem}")


def comment_text(comment: str) -> str:
    return re.sub(r"(?m)^[ \t]*\*? ?", "", comment.removeprefix("<")).strip()


def children(node: Node, *kinds: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child.get("kind") in kinds]


def declare(node: Node, header: Path, source: bytes) -> Declaration:
    comment = ""
    for child in children(node, "FullComment"):
        start = source.rindex(b"/**", 0, child["loc"]["offset"]) + len("/**")
        comment = comment_text(source[start : source.index(b"*/", start)].decode())
    line = source.count(b"\n", 0, node["loc"]["offset"]) + 1
    c_type = node.get("type", {}).get("qualType", "")
    if node["kind"] == "FunctionDecl":
        c_type = c_type.partition("(")[0].strip()
    result = Declaration(node.get("name", "enum"), c_type, comment, f"{header.name}:{line}")

    value = 0
    for child in children(node, "ParmVarDecl", "FieldDecl", "EnumConstantDecl"):
        part = declare(child, header, source)
        for given in children(child, "ConstantExpr"):
            value = int(given["value"])
        part.value = value
        value += 1
        result.parts.append(part)
    if node.get("variadic") or node.get("isBitfield") or node.get("tagUsed") == "union":
        raise UnmappedError(result, "no binding can pass varargs, bit fields or unions")
    return result


def read_macros(header: Path, source: str) -> list[Declaration]:
    """The AST has no macros, so the constants are taken from the text."""
    pattern = (
        r"(?ms)(?:^/\*\*((?:(?!\*/).)*)\*/\n)?^#define (GP_\w+)(?:[ ]|\\\n)+([-\w.()]+)"
        r"(?:[ ]|\\\n)*(?:/\*\*(<.*?)\*/)?$"
    )
    macros = []
    for found in re.finditer(pattern, source):
        before, name, text, after = found.groups()
        line = source.count("\n", 0, found.start(2)) + 1
        comment = comment_text((after or before or "").replace("\\\n", "\n"))
        macros.append(Declaration(name, text, comment, f"{header.name}:{line}"))
    known = {macro.name for macro in macros} | {"GP_API"}
    for name in set(re.findall(r"#define (GP_\w+)", source)) - known:
        raise UnmappedError(Declaration(name, "", "", header.name), "a macro is one plain number")
    return [macro for macro in macros if macro.name != "GP_API"]


def read(folder: Path) -> Headers:
    """Reads gridplay.h in `folder`, and all that it includes from there."""
    command = ["clang", "-x", "c", "-fsyntax-only", "-Xclang", "-ast-dump=json"]
    dump = subprocess.run([*command, folder / "gridplay.h"], stdout=subprocess.PIPE, check=True)
    headers = Headers()
    lists = {
        "TypedefDecl": headers.aliases,
        "EnumDecl": headers.enums,
        "RecordDecl": headers.structs,
        "FunctionDecl": headers.functions,
    }
    sources = {header: header.read_bytes() for header in sorted(folder.glob("*.h"))}
    for header, source in sources.items():
        headers.macros += read_macros(header, source.decode())
        if notes := re.search(r"(?s)@endcode(.*?)@\{", source.decode()):
            headers.notes[header.stem] = comment_text(notes[1])
    header = Path()
    for node in json.loads(dump.stdout)["inner"]:
        header = Path(node["loc"].get("file", header))  # clang names a file only when it changes
        if header not in sources:
            continue
        declaration = declare(node, header, sources[header])
        if node["kind"] not in lists:
            raise UnmappedError(declaration, f"no binding has a {node['kind']}")
        lists[node["kind"]].append(declaration)
    return headers
