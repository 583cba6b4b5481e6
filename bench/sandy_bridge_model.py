#!/usr/bin/env python3
"""Print llvm-mca's Sandy Bridge estimate for the avx back end's doubling and addition.

Needs objdump and llvm-mca (Debian: binutils, llvm). After ./run bench:

bench/sandy_bridge_model.py build/bench/asm/asm_avx_mul_asm.o
"""

from __future__ import annotations

import argparse
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

# What Sprenkels's thesis measured for its own code, on Ivy Bridge.
THESIS_CYCLES = {"point_double": 1144, "point_add": 1232}
ITERATIONS = 100

NOTE = """\
A model, not a measurement: llvm-mca's core cycles on Sandy Bridge, with calls expanded in place.
It ignores instruction fetch, decoding, and the wait for a value that passes through memory,
so real code is likely to take longer. The thesis's figures were measured, on Ivy Bridge.
"""


def output_of(command: list[str], text: str = "") -> str:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def disassemble(path: Path) -> dict[str, list[str]]:
    """Return the instructions that follow each label."""
    listing = output_of(["objdump", "--disassemble", "--no-show-raw-insn", str(path)])
    blocks = re.findall(r"^\w+ <(.+)>:\n((?:.+\n)+)", listing, re.MULTILINE)
    return {label: re.findall(r":\t([^#\n]+)", block) for label, block in blocks}


def expand(code: dict[str, list[str]], label: str) -> Iterator[str]:
    """Yield the instructions that a subroutine runs, less calls and returns."""
    if label not in code:
        raise ValueError(f"it has no subroutine {label}")
    for instruction in code[label]:
        if instruction.startswith("ret"):
            return
        if instruction.startswith("j"):
            break
        if call := re.match(r"call.*<(.+)>", instruction):
            yield from expand(code, call[1])
        else:
            yield instruction
    raise ValueError(f"{label} is not straight-line code")


def cycles(instructions: list[str], llvm_mca: str) -> float:
    command = [llvm_mca, "-mtriple=x86_64", "-mcpu=sandybridge", f"-iterations={ITERATIONS}"]
    report = output_of(command, "\n".join(instructions))
    total = re.search(r"^Total Cycles: +(\d+)", report, re.MULTILINE)
    if total is None:
        raise ValueError(f"{llvm_mca} gave no total")
    return int(total[1]) / ITERATIONS


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("object", type=Path, help="what asm/avx/mul.asm was assembled to")
    parser.add_argument("--llvm-mca", default="llvm-mca", help="default: %(default)s")
    arguments = parser.parse_args()
    lines = [NOTE, f"{'':12} {'instructions':>12} {'model':>7} {'thesis':>7}"]
    try:
        code = disassemble(arguments.object)
        if "curve13318_avx_mul" not in code:
            raise ValueError("it is not the avx back end")
        for label, thesis in THESIS_CYCLES.items():
            instructions = list(expand(code, label))
            estimate = cycles(instructions, arguments.llvm_mca)
            lines.append(f"{label:12} {len(instructions):12} {estimate:7.0f} {thesis:7}")
    except ValueError as error:
        parser.error(f"{arguments.object}: {error}")
    except (OSError, subprocess.CalledProcessError) as error:
        parser.error(str(error))
    print("\n".join(lines))


if __name__ == "__main__":
    main()
