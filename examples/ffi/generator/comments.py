"""Takes a Doxygen comment apart."""

import re
from dataclasses import dataclass, field


@dataclass
class Comment:
    summary: str
    parameters: dict[str, str] = field(default_factory=dict)
    directions: dict[str, str] = field(default_factory=dict)  # "out" or "in,out", by parameter
    statuses: list[tuple[str, str]] = field(default_factory=list)


def parse(text: str) -> Comment:
    summary, *blocks = re.split(r"(?m)^(?=@(?:param|retval)\b)", text)
    comment = Comment(summary.strip())
    for block in blocks:
        command, names, *words = block.split()
        if command == "@retval":
            comment.statuses.append((names, " ".join(words)))
            continue
        for name in names.split(","):
            comment.parameters[name] = " ".join(words)
            comment.directions[name] = command.removeprefix("@param").strip("[]")
    return comment
