"""The generator stops, and says where, at a declaration that no binding could call safely."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
FAULTS = {
    "int32_t gp_rng_odd(gp_rng *rng, int32_t *values);": "values: a pointer is const, or has",
    "int32_t gp_rng_odd(gp_rng *rng, const int32_t *values);": "an array is followed by its count",
    "int32_t gp_rng_odd(gp_rng *rng, long number);": "number: no binding can hold `long`",
    "int32_t gp_rng_odd(gp_rng *rng, gp_vec2 point);": "a struct is passed by pointer",
    "int32_t gp_rng_odd(gp_rng *rng, ...);": "varargs",
    "const float *gp_rng_odd(gp_rng *rng);": "gp_rng_odd: a pointer that is returned is an array",
    "gp_status gp_rng_odd(gp_rng *rng, float odd);": "give `odd` its LIMITS or RULES",
    "typedef struct gp_odd gp_odd;": "has a _destroy",
    "typedef struct gp_odd { float sides[2]; } gp_odd;": "sides: an array is a pointer",
    "enum { GP_ONE, GP_TWO };": "share a prefix",
    "#define GP_ODD (1 << 4)": "GP_ODD: a macro is",
}


def check(addition: str, old: str = "", new: str = "") -> str:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "include/gridplay", folder, dirs_exist_ok=True)
        Path(folder, "odd.h").write_text(f"{addition}\n")
        for each in Path(folder).glob("*.h"):
            each.write_text(each.read_text().replace(old, new))
        with Path(folder, "gridplay.h").open("a") as header:
            header.write('#include "odd.h"\n')
        command = [
            sys.executable,
            f"{ROOT}/examples/ffi/generate.py",
            "--check",
            "--headers",
            folder,
        ]
        result = subprocess.run(command, capture_output=True, text=True)
        return result.stderr + result.stdout


class Generator(unittest.TestCase):
    def test_names_each_fault_and_its_header(self) -> None:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            complaints = list(pool.map(check, FAULTS))
        for (declaration, message), complaint in zip(FAULTS.items(), complaints):
            with self.subTest(declaration):
                self.assertRegex(complaint, r"^generate.py: odd\.h")
                self.assertIn(message, complaint)

    def test_new_function_makes_the_bindings_stale(self) -> None:
        self.assertRegex(
            check("int32_t gp_rng_odd(gp_rng *rng);"), "^stale: .*api.js.*gridplay.lua"
        )

    def test_reworded_comment_that_changes_a_type_is_shown(self) -> None:
        report = check("", "1 joins the east", "Joins the east")
        self.assertIn("- field grid_def.wrap_x: flag\n", report)
        self.assertIn("+ field grid_def.wrap_x: int32\n", report)


if __name__ == "__main__":
    unittest.main()
