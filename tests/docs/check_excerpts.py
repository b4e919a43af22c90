"""Checks that each block of C in the given pages is still in the program that it was copied from.

A line `<!-- from examples/NAME.c -->` stands before the block, and names the program.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

BLOCK = re.compile(r"(?:<!-- from (\S+) -->\s*)?^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def without_indents(code: str) -> str:
    return "\n".join(line.strip() for line in code.strip().splitlines())


def faults_in(page: Path) -> Iterator[str]:
    text = page.read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        source, language, code = block.groups()
        line = text.count("\n", 0, block.start()) + 1
        if source:
            if without_indents(code) not in without_indents(Path(source).read_text("utf-8")):
                yield f"{page}:{line}: this is no longer in {source}"
        elif language == "c":
            yield f"{page}:{line}: this names no program that it comes from"


if __name__ == "__main__":
    faults = [fault for name in sys.argv[1:] for fault in faults_in(Path(name))]
    sys.exit("\n".join(faults) or None)
