"""Names and lines of source code, in any of the languages."""

import textwrap
from collections.abc import Iterable

WIDTH = 100
NOTICE = "Written by examples/ffi/generate.py from the public headers. Do not edit."


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def camel(name: str) -> str:
    return name[:1] + pascal(name)[1:]


def indent(lines: Iterable[str], width: int) -> list[str]:
    return [" " * width + line if line else "" for line in lines]


def paragraphs(text: str, width: int, hanging: str = "") -> list[str]:
    """Wraps each line of `text`, which is a paragraph or empty."""
    lines = []
    for paragraph in text.split("\n"):
        wrapped = textwrap.wrap(paragraph, width, subsequent_indent=hanging, break_on_hyphens=False)
        lines += wrapped or [""]
    return lines


def widest_brackets(line: str) -> tuple[int, list[int]]:
    """Where the widest pair of brackets opens, and where each of the items in it ends."""
    best: tuple[int, list[int]] = (0, [0])
    start, ends, depth, quoted = 0, list[int](), 0, False
    for index, character in enumerate(line):
        if character == '"':
            quoted = not quoted
        elif quoted:
            continue
        elif character in "([{":
            depth += 1
            if depth == 1:
                start, ends = index, []
        elif character in ")]}":
            depth -= 1
            if depth == 0 and index - start > best[1][-1] - best[0]:
                best = (start, [*ends, index])
        elif character == "," and depth == 1:
            ends.append(index)
    return best


def fold(line: str, step: int) -> list[str]:
    """Breaks a line that is too long at its brackets, and if need be at their commas."""
    start, ends = widest_brackets(line)
    is_comment = line.lstrip().startswith(("/", "*", "--", "#"))
    if len(line) <= WIDTH or is_comment or ends[-1] - start <= 1:
        return [line]
    margin = len(line) - len(line.lstrip())
    items = [line[start + 1 : ends[-1]].strip()]
    if margin + step + len(items[0]) > WIDTH:
        items = [line[first + 1 : last + 1].strip() for first, last in zip([start, *ends], ends)]
        items[-1] = items[-1][:-1].rstrip()
    inner = [piece for item in indent(items, margin + step) for piece in fold(item, step)]
    return [line[: start + 1], *inner, " " * margin + line[ends[-1] :]]


def source(lines: Iterable[str], step: int) -> str:
    return "\n".join(piece.rstrip() for line in lines for piece in fold(line, step)).rstrip() + "\n"
