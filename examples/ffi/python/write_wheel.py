"""Zips a wheel, for ../pack, with the standard library alone: there is nothing to compile.

Usage: write_wheel.py VERSION NATIVE_LIBRARY FOLDER
"""

import base64
import hashlib
import re
import sys
import sysconfig
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
METADATA = """Metadata-Version: 2.1
Name: gridplay
Version: {}
Summary: The logic of grid games: paths, chasing, patrols, bouncing and combat
License: MIT
Requires-Python: >=3.10
"""
WHEEL = "Wheel-Version: 1.0\nGenerator: write_wheel.py\nRoot-Is-Purelib: false\nTag: {}\n"


def record(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(data)}\n"


def main(version: str, library: str, folder: str) -> None:
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"gridplay-{version}.dist-info"
    sources = [*sorted(HERE.glob("gridplay/*.py")), HERE / "gridplay/py.typed", Path(library)]
    files = {f"gridplay/{source.name}": source.read_bytes() for source in sources}
    files[f"{info}/LICENSE"] = (HERE.parents[2] / "LICENSE").read_bytes()
    files[f"{info}/METADATA"] = METADATA.format(version).encode()
    files[f"{info}/WHEEL"] = WHEEL.format(tag).encode()
    records = [record(name, data) for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*records, f"{info}/RECORD,,\n"]).encode()

    wheel = Path(folder, f"gridplay-{version}-{tag}.whl")
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    print(wheel)


if __name__ == "__main__":
    main(*sys.argv[1:])
