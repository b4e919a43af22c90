"""Finds the native library, and checks its version."""

import ctypes
import os
import sys
import types
from collections.abc import Mapping
from pathlib import Path
from typing import Any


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


def load(major: int, minor: int, results: Mapping[str, Any]) -> Any:
    """Returns the C functions, as attributes, each with its result's type.

    None is given its parameters' types, which would double the cost of a call: the generated code
    converts each argument itself.
    """
    path = locate(major)
    try:
        library, under_lock = ctypes.CDLL(path), ctypes.PyDLL(path)
        version = library.gp_version()
    except (OSError, AttributeError) as error:
        raise ImportError(f"cannot load libgridplay: {error}. Set GRIDPLAY_LIBRARY.") from error
    found = (version // 10000, version // 100 % 100, version % 100)
    if found[0] != major or found[1] < minor:
        raise ImportError(
            f"{path} is version {'.'.join(map(str, found))}, "
            f"and this binding needs {major}.{minor} or a later {major}.x"
        )
    functions = types.ModuleType("libgridplay")  # whose attributes are the quickest to look up
    for name, result in results.items():
        # Asking for an array is over sooner than other threads could make use of the time.
        function = getattr(under_lock if result is ctypes.c_void_p else library, name)
        function.restype = result
        setattr(functions, name, function)
    return functions
