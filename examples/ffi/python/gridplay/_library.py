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


class Address(ctypes.c_void_p):
    """A result that can be passed back to C. A plain c_void_p would come out as an int."""


class Library:
    """The C functions, as attributes.

    Each is given its result's type when it is first used. None is given its parameters' types,
    which would double the cost of a call: the generated code converts each argument itself.
    """

    def __init__(self, major: int, minor: int, results: Mapping[str, Any]) -> None:
        path = locate(major)
        self._results = results
        try:
            self._library = ctypes.CDLL(path)
            self._under_lock = ctypes.PyDLL(path)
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
        result = self._results[name]
        # Asking for an array is over sooner than other threads could make use of the time.
        function = getattr(self._under_lock if result is ctypes.c_void_p else self._library, name)
        function.restype = result
        setattr(self, name, function)
        return cast(Callable[..., Any], function)
