"""Machine code as the prover reads it: linked by ld, and disassembled by objdump."""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

# A label, or an instruction with the address that objdump notes for an operand relative to rip.
LINE = re.compile(r"^ *(\w+)(?: <(.+)>:|:\t(\w+) *([^#\n]*)(?:# (\w+))?.*)$", re.MULTILINE)
WIDTHS = {"DWORD": 4, "QWORD": 8, "XMMWORD": 16, "YMMWORD": 32, "ZMMWORD": 64}


class Vector(NamedTuple):
    number: int
    bytes: int


class Register(NamedTuple):
    name: str  # of the whole 64 bits


class Memory(NamedTuple):
    base: str
    index: str
    scale: int
    offset: int
    bytes: int


class Instruction(NamedTuple):
    mnemonic: str
    operands: tuple
    next: int
    place: str  # for messages


def parse_memory(text, target):
    width = WIDTHS.get(text.split()[0], 0)
    if "rip" in text:
        return Memory("", "", 0, target, width)
    base, index, scale, offset = re.search(r"\[(\w+)(?:\+(\w+)\*(\d))?([+-]\w+)?\]", text).groups()
    return Memory(base, index or "", int(scale or 0), int(offset or "0", 16), width)


def parse_operand(text, target):
    if "[" in text:
        return parse_memory(text, target)
    if match := re.fullmatch(r"([xyz])mm(\d+)", text):
        return Vector(int(match[2]), 16 << "xyz".index(match[1]))
    if match := re.fullmatch(r"(0x[0-9a-f]+|\d+)|([0-9a-f]+) <.*>", text):
        return int(match[1] or match[2], 16)
    return Register(re.sub(r"^e|(?<=\d)d$", lambda part: "r" * (part[0] == "e"), text))


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


class Program:
    """The object that defines a symbol, from an archive or by itself."""

    def __init__(self, path, symbol):
        with tempfile.TemporaryDirectory() as folder:
            linked = str(Path(folder) / "linked")
            output_of("ld", "-o", linked, "-e", "0", "--require-defined", symbol, str(path))
            self.symbols = {
                name: int(address, 16)
                for address, _, name in map(str.split, output_of("nm", linked).splitlines())
            }
            self.read_code(output_of("objdump", "-d", "-Mintel", "--no-show-raw-insn", linked))
            self.read_data(output_of("objdump", "-s", linked))

    def read_code(self, listing):
        lines = LINE.findall(listing)
        self.code = {}
        following = [int(line[0], 16) for line in lines[1:]] + [0]
        for (address, label, mnemonic, text, target), after in zip(lines, following):
            if label:
                routine = label, int(address, 16)
                continue
            parts = [] if mnemonic == "nop" else filter(None, text.strip().split(","))
            operands = tuple(parse_operand(part, int(target or "0", 16)) for part in parts)
            place = f"{routine[0]}+{int(address, 16) - routine[1]:#x}: {mnemonic} {text.strip()}"
            self.code[int(address, 16)] = Instruction(mnemonic, operands, after, place)

    def read_data(self, dump):
        self.qwords = {}
        for address, text in re.findall(r"^ ([0-9a-f]+) (.{35})", dump, re.M):
            data = bytes.fromhex(text)
            for i in range(0, len(data) - 7, 8):
                self.qwords[int(address, 16) + i] = int.from_bytes(data[i : i + 8], "little")
