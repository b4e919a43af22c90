"""Checks the shape of src/: a folder uses only those below it, and no files call in a circle.

Usage: check_layers.py OBJECTS, which holds an object file for each source, as FOLDER/NAME.c.o.
"""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The folders that each may use, besides all that those may use.
LAYERS = {
    "base": [],
    "rng": ["base"],
    "tilegraph": ["rng"],
    "search": ["tilegraph"],
    "path": ["search"],
    "field": ["search"],
    "sight": ["search"],
    "route": ["path", "field", "sight"],
    "walk": ["route"],
    "chase": ["walk"],
    "patrol": ["walk"],
    "bounce": ["tilegraph"],
    "combat": ["rng"],
    "odds": ["combat"],
}

Uses = dict[str, dict[str, str]]  # by file: each file that it uses, and for what


def reachable(start: str, edges: Uses) -> set[str]:
    found: set[str] = set()
    waiting = [start]
    while waiting:
        fresh = edges.get(waiting.pop(), {}).keys() - found
        found |= fresh
        waiting += fresh
    return found


def read_includes() -> Uses:
    includes: Uses = {}
    source = ROOT / "src"
    for path in sorted(source.rglob("*.[ch]")):
        names = re.findall(r'^#include "(.*)"', path.read_text(encoding="utf-8"), re.MULTILINE)
        includes[str(path.relative_to(source))] = {
            str((path.parent / name).resolve().relative_to(source)): "#include" for name in names
        }
    return includes


def read_calls(objects: Path) -> Uses:
    homes: dict[str, str] = {}
    needs: dict[str, list[str]] = {}
    for path in sorted((ROOT / "src").rglob("*.c")):
        name = str(path.relative_to(ROOT / "src"))
        listing = subprocess.check_output(["nm", "-gP", objects / f"{name}.o"], text=True)
        symbols = [line.split()[:2] for line in listing.splitlines()]
        homes |= {symbol: name for symbol, kind in symbols if kind != "U"}
        needs[name] = [symbol for symbol, kind in symbols if kind == "U"]
    return {name: {homes[s]: s for s in needed if s in homes} for name, needed in needs.items()}


def find_layer_faults(uses: Uses) -> list[str]:
    layers = {folder: dict.fromkeys(below, "") for folder, below in LAYERS.items()}
    faults = []
    for user, used in uses.items():
        folder = user.split("/")[0]
        if folder not in LAYERS:
            faults.append(f"{user}: its folder has no place in the layers")
        allowed = reachable(folder, layers) | {folder}
        for other, why in used.items():
            if other.split("/")[0] not in allowed:
                faults.append(f"{user} may not use {other} ({why})")
    return faults


def find_circles(uses: Uses) -> list[str]:
    reach = {name: reachable(name, uses) for name in uses}
    circles = {frozenset(o for o in reach[name] if name in reach[o]) for name in uses}
    return sorted(
        "files use each other in a circle:"
        + "".join(
            f"\n  {name} -> {other} ({why})"
            for name in sorted(circle)
            for other, why in uses[name].items()
            if other in circle
        )
        for circle in circles
        if circle
    )


def find_row_uses() -> list[str]:
    return [
        f"{path.relative_to(ROOT)} touches the crowd's rows, which only walk/ may"
        for folder in ("chase", "patrol")
        for path in sorted((ROOT / "src" / folder).glob("*.[ch]"))
        if re.search(r"->rows\b", path.read_text(encoding="utf-8"))
    ]


def main() -> int:
    faults = find_row_uses()
    for uses in read_includes(), read_calls(Path(sys.argv[1])):
        faults += find_layer_faults(uses) + find_circles(uses)
    print("\n".join(faults) or f"{len(LAYERS)} folders keep to their layers, with no circles")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
