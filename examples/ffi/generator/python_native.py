"""Writes python/gridplay/_native.py: C's structs and signatures, for ctypes."""

from .model import Api
from .slots import base_name, fixed_length, is_hook
from .text import NOTICE, source


def ctype(api: Api, c_type: str) -> str:
    if "*" in c_type:
        return "ctypes.c_void_p"
    name = api.resolve(base_name(c_type))
    if not name.startswith("gp_"):
        name = "ctypes.c_" + (name if name == "size_t" else name.removesuffix("_t"))
    length = fixed_length(c_type)
    return f"{name} * {length}" if length else name


def write(api: Api) -> str:
    lines = [f'"""{NOTICE}"""', "", "import ctypes", "", "from ._library import Library"]
    for struct in api.c_structs:
        lines += ["", "", f"class {struct.name}(ctypes.Structure):", "    _fields_ = ("]
        for part in struct.parts:
            kind = ctype(api, part.type)
            if "*" in part.type and not is_hook(part):  # typed, so that it keeps its array alive
                kind = f"ctypes.POINTER({ctype(api, base_name(part.type))})"
            lines.append(f'        ("{part.name}", {kind}),')
        lines.append("    )")

    lines += ["", "", "# Each function's result, and then its parameters.", "SIGNATURES = {"]
    for function in api.c_functions:
        special = {"void": "None", "const char *": "ctypes.c_char_p"}
        types = [special.get(function.type) or ctype(api, function.type)]
        types += [ctype(api, part.type) for part in function.parts]
        if function.parts and function.type.endswith("*") and function.parts[-1].name == "count":
            types[-1] = "ctypes.POINTER(ctypes.c_int32)"  # quicker than byref(), on every frame
        lines.append(f'    "{function.name}": [{", ".join(types)}],')
    major, minor, _ = api.version.split(".")
    return source([*lines, "}", "", f"lib = Library({major}, {minor}, SIGNATURES)"], 4)
