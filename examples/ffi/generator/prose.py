"""Rewords the headers' comments for a language, with its names and without C's chores."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from .model import Api, Flag, Function, Shape, Slot

# What a binding does for its caller: freeing, copying results, counting, and checking for NULL.
CHORES = re.compile(
    r"_destroy\(\)|Accepts NULL|Returns 0 for NULL|^May be NULL|^NULL if there|@p capacity"
    r"|@p row_count|belongs? to (@p|the)|owns the array|until its next|as long as the program"
    r"|^A copy"
)


OWN_GENERATOR = (
    "Makes a generator that draws from `next`, which returns 32 even bits and may not use the "
    "library's objects. If it throws, the call goes on as if it had returned zeros, and then "
    "throws the same."
)


@dataclass(frozen=True)
class Spelling:
    """How a language writes each sort of name, given C's."""

    variable: Callable[[str], str]
    field: Callable[[str], str]  # and methods
    constant: Callable[[str], str]
    member: Callable[[str], str]  # of an enum
    type: Callable[[str], str]
    nothing: str
    yes: str = "true"
    no: str = "false"


class Prose:
    def __init__(self, api: Api, spelling: Spelling) -> None:
        self.spelling = spelling
        self.names = {
            f"GP_{each.name.upper()}": spelling.constant(each.name) for each in api.constants
        }
        for enum in api.enums:
            self.names[enum.prefix] = spelling.type(enum.name)
            for member in enum.members:
                name = f"{spelling.type(enum.name)}.{spelling.member(member.name)}"
                self.names[enum.prefix + member.name.upper()] = name
        self.names["gp_status"] = spelling.type("status")
        for struct in api.structs:
            self.names[f"gp_{struct.name}"] = spelling.type(struct.name)
            self.names[f"gp_{struct.name}_init"] = spelling.type(struct.name)
            self.names |= {slot.name: spelling.field(slot.name) for slot in struct.members}
        for handle in api.handles:
            self.names[f"gp_{handle.name}"] = spelling.type(handle.name)
        for function in api.all_functions:
            if function.lender or function.only_counts:
                continue
            self.names[function.source.name] = function.title(spelling.field)

    def renamed(self, api: Api) -> dict[str, str]:
        """The names that C's messages may hold, and that this language spells otherwise."""
        fields = [slot for each in api.structs if each.is_input for slot in each.members]
        given = [slot for each in api.all_functions for slot in each.inputs]
        words = {name for name in self.names if re.fullmatch(r"GP_\w+|gp_\w+_on", name)}
        names = {name: self.names[name] for name in words | {slot.name for slot in fields}}
        names |= {f"gp_{each.name}_init": "the default" for each in api.structs if each.has_init}
        names["NULL"] = self.spelling.nothing
        for slots, spell in ((fields, self.spelling.field), (given, self.spelling.variable)):
            for slot in slots:
                if slot.shape is Shape.LIST and slot.count_name.endswith("_count"):
                    names.setdefault(slot.count_name, f"the length of {spell(slot.name)}")
        return {name: spelling for name, spelling in sorted(names.items()) if name != spelling}

    def rename(self, found: re.Match[str]) -> str:
        name = found[1] or found[2]
        return f"`{self.names.get(name, name)}`"

    def paragraph(self, text: str) -> str:
        sentences = re.split(r"(?<=\.) ", " ".join(text.split()))
        text = " ".join(sentence for sentence in sentences if not CHORES.search(sentence))
        text = text.replace("NULL, with a count of 0,", "An empty list")
        text = text.replace("`INT32_MAX`", str(2**31 - 1))
        text = re.sub(r",? or (0 for )?NULL(?=\.)", "", text)
        text = re.sub(r"`(\w+)`|(?:::)?\b((?:gp|GP)_\w+)(?:\(\))?", self.rename, text)
        text = re.sub(r"@p (\w+)", lambda found: f"`{self.spelling.variable(found[1])}`", text)
        return text.replace("NULL", self.spelling.nothing)

    def text(self, text: str, is_yes_or_no: bool = False) -> str:
        """Gives a line for each paragraph, with an empty one between."""
        if is_yes_or_no:
            text = re.sub(r"(^|Returns )1\b", rf"\1{self.spelling.yes}", text)
            text = re.sub(r"(else|with|Default)\s+0\b", rf"\1 {self.spelling.no}", text)
            text = re.sub(r"Default\s+1\b", f"Default {self.spelling.yes}", text)
        return "\n\n".join(filter(None, map(self.paragraph, re.split(r"\n\s*\n", text))))

    def slot(self, slot: Slot) -> str:
        doc = slot.doc.replace("Default NULL", "Empty by default") if slot.is_list else slot.doc
        return self.text(doc, isinstance(slot.type, Flag))

    def input(self, slot: Slot) -> str:
        return "" if slot.shape is Shape.OUT_LIST else self.slot(slot)

    def function(self, function: Function) -> str:
        has_flag = any(isinstance(slot.type, Flag) for slot in function.slots + function.outputs)
        parts = [self.text(function.doc, has_flag)]
        results = [(slot.name, self.slot(slot)) for slot in function.outputs]
        parts += [
            f"Returns `{self.spelling.variable(name)}`: {doc}" for name, doc in results if doc
        ]
        statuses = [(self.names[name], self.text(when)) for name, when in function.statuses]
        if function.has(Shape.OUT_FOUND):
            statuses = [each for each in statuses if each[0] != self.names["GP_STATUS_TOO_LARGE"]]
        if not function.has(Shape.SNAPSHOT):
            parts.append("\n".join(f"- `{name}`: {when}" for name, when in statuses))
        return "\n\n".join(filter(None, parts))
