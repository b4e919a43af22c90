"""Finds the native library, and checks its version."""

import ctypes
import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, cast


def locate(major: int) -> str:
    """$GRIDPLAY_LIBRARY, or the file in this package, or else the system's."""
    bundled, installed = {
        "win32": ("gridplay.dll", "gridplay.dll"),
        "darwin": ("libgridplay.dylib", f"libgridplay.{major}.dylib"),
    }.get(sys.platform, ("libgridplay.so", f"libgridplay.so.{major}"))
    beside = Path(__file__).with_name(bundled)
    return os.environ.get("GRIDPLAY_LIBRARY") or (str(beside) if beside.exists() else installed)


class Library:
    """The C functions, as attributes. Each is given its signature when it is first used."""

    def __init__(self, major: int, minor: int, signatures: Mapping[str, Any]) -> None:
        path = locate(major)
        self._signatures = signatures
        try:
            self._library = ctypes.CDLL(path)
            version = self._library.gp_version()
        except (OSError, AttributeError) as error:
            raise ImportError(f"cannot load libgridplay: {error}. Set GRIDPLAY_LIBRARY.") from error
        found = (version // 10000, version // 100 % 100, version % 100)
        if found[0] != major or found[1] < minor:
            raise ImportError(
                f"{path} is version {'.'.join(map(str, found))}, "
                f"and this binding needs {major}.{minor} or a later {major}.x"
            )

    def __getattr__(self, name: str) -> Callable[..., Any]:
        function = getattr(self._library, name)
        function.restype, *function.argtypes = self._signatures[name]
        setattr(self, name, function)
        return cast(Callable[..., Any], function)
