#!/usr/bin/env python3
"""Writes the four bindings from the public headers. Needs Python 3.10 and clang."""

import argparse
import sys
from pathlib import Path

from generator import (
    conventions,
    csharp,
    csharp_native,
    headers,
    javascript,
    layout,
    lua,
    python,
    python_native,
)
from generator.model import Api

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent.parent


def outputs(api: Api) -> dict[Path, str]:
    return {
        FOLDER / "js/src/api.js": javascript.write(api),
        FOLDER / "js/layout.c": layout.write_wasm_assertions(api),
        FOLDER / "csharp/Gridplay/Api.g.cs": csharp.write(api),
        FOLDER / "csharp/Gridplay/Native.g.cs": csharp_native.write(api),
        FOLDER / "lua/gridplay.lua": lua.write(
            api, (FOLDER / "lua/runtime.lua").read_text("utf-8")
        ),
        FOLDER / "python/gridplay/__init__.py": python.write(api),
        FOLDER / "python/gridplay/_native.py": python_native.write(api),
        ROOT / "tests/ffi/layout.c": layout.write_printer(api),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if one is stale")
    parser.add_argument("--headers", type=Path, default=ROOT / "include/gridplay", metavar="FOLDER")
    arguments = parser.parse_args()
    try:
        files = outputs(conventions.interpret(headers.read(arguments.headers.resolve())))
    except (headers.UnmappedError, FileNotFoundError) as error:
        sys.exit(f"generate.py: {error}")

    stale = [
        path for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text
    ]
    if arguments.check and stale:
        names = ", ".join(str(path.relative_to(ROOT)) for path in stale)
        sys.exit(f"stale: {names}\nRun examples/ffi/generate.py, and commit what it writes.")
    for path in stale:
        path.write_text(files[path], "utf-8", newline="\n")
        print(f"wrote {path.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
