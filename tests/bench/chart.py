"""Draws the ratios in the table of docs/performance.md as bars, on a scale of powers of ten.

python3 tests/bench/chart.py docs/performance.md > docs/images/speed.svg
"""

import math
import re
import sys
from html import escape
from pathlib import Path

# A row whose ratio is in bold: | case | our time | peer | **ratio** |
ROW = re.compile(r"^\| ([^|]+) \| [^|]+ \| ([^|]+) \| [^|*]*\*\*([\d,.]+)×\*\*", re.MULTILINE)
PAR = 520  # the x of a ratio of 1
DECADE = 105
PITCH = 22


def bar(index: int, case: str, peer: str, ratio: str) -> str:
    y = 34 + index * PITCH
    end = PAR + DECADE * math.log10(float(ratio.replace(",", "")))
    colour = "#2a9d8f" if end >= PAR else "#e76f51"
    return (
        f'<text x="8" y="{y + 12}">{escape(case)}'
        f'<tspan fill="#667"> against {escape(peer)}</tspan></text>'
        f'<rect x="{min(end, PAR):.0f}" y="{y}" width="{abs(end - PAR):.0f}" height="15" '
        f'fill="{colour}"/><text x="{max(end, PAR) + 5:.0f}" y="{y + 12}">{ratio}×</text>'
    )


def rule(power: int, height: int) -> str:
    x = PAR + DECADE * power
    return (
        f'<path d="M{x} 26V{height - 6}" stroke="#ccd"/>'
        f'<text x="{x}" y="18" text-anchor="middle" fill="#667">{10**power}×</text>'
    )


def chart(page: str) -> str:
    rows = ROW.findall(page.replace("A\\*", "A*"))
    height = 42 + len(rows) * PITCH
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 860 {height}" width="860" '
        'font-family="sans-serif" font-size="12"><rect width="100%" height="100%" fill="#fff"/>',
        *(rule(power, height) for power in range(4)),
        *(bar(index, *row) for index, row in enumerate(rows)),
        "</svg>",
    ]
    return "\n".join(parts)


if __name__ == "__main__":
    print(chart(Path(sys.argv[1]).read_text(encoding="utf-8")))
