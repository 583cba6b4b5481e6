"""Every instruction of the shipped kernels has a form that its back end allows.

No allowed form has a vector index or a mask, or moves a vector to a general register or the flags.
A secret could still be loaded into a general register from memory, which stepping.c would find.
avx does read MXCSR that way, for its fault flags.

usage: audit.py NASM OBJECT...
"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

NASM, *OBJECTS = sys.argv[1:]


def forms(*rows):
    """Each row is mnemonics, and a pattern for their operands. In it, r is a general register, x, y
    and z are vectors by width, m is memory, i an immediate, and t the start of an instruction."""
    return [(mnemonics.split(), operands) for mnemonics, operands in rows]


GENERAL = forms(
    ("endbr64 nop ret", ""),
    ("push pop inc dec", "r"),
    ("mov", "r[rmi]|m[ri]"),
    ("add sub and xor cmp test", "r[ri]"),
    ("shl shr", "ri"),
    ("lea", "rm"),
    ("cmovb", "rr"),
    ("call jmp je jne ja jae jb jbe js jns", "t"),
)
MXCSR = forms(("ldmxcsr stmxcsr", "m"))
DOUBLES = forms(
    ("vaddpd vsubpd vmulpd", "yy[ym]"),
    ("vcvtdq2pd", "y[xm]"),
    ("vcvtpd2dq", "xy"),
)
# AVX has integer arithmetic only on xmm, and broadcasts only from memory.
AVX = forms(
    ("vzeroupper", ""),
    ("vmovapd vmovdqa vmovdqu", "[xy][xym]|m[xy]"),
    ("vandpd vandnpd vorpd vxorpd", "yy[ym]"),
    ("vblendpd vperm2f128", "yy[ym]i"),
    ("vblendvpd", "yyyy"),
    ("vpermilpd", "y[ym]i"),
    ("vinsertf128", "yyxi"),
    ("vbroadcastss vbroadcastsd", "[xy]m"),
    ("vpabsd", "xx"),
    ("vpcmpeqd vpsubd vpxor", "xx[xm]"),
)
INTEGERS = forms(
    ("vpaddd vpaddq vpsubd vpsubq vpmuludq vpmulld", "[yz][yz][yzm]"),
    ("vpsllvd vpsllvq vpsrlvd vpsrlvq", "[yz][yz][yzm]"),
    ("vpsllq vpsrlq vpsrad", "[yz][yz]i"),
    ("vpshufd vpermq", "[yz][yzm]i"),
    ("vpabsd", "[yz][yz]"),
    ("vpbroadcastq vpmovzxdq", "[yz]m"),
)
AVX2 = forms(("vpand vpandn vpor vpxor", "yy[ym]"), ("vpblendd", "yy[ym]i"))
# F, VL and IFMA only: the dispatcher asks for neither BW nor DQ.
AVX512 = forms(
    ("vmovdqa64 vmovdqu64", "[yz][yzm]|m[yz]"),
    ("vpandq vpandnq vporq vpxorq vpmadd52luq vpmadd52huq", "[yz][yz][yzm]"),
    ("vpternlogq", "[yz][yz][yzm]i"),
)

# By back end: the forms with an EVEX prefix, and those without.
EVEX = {"avx": [], "avx2": [], "ifma": INTEGERS + AVX512}
OTHERS = {
    "avx": GENERAL + AVX + DOUBLES + MXCSR,
    "avx2": GENERAL + AVX + AVX2 + INTEGERS,
    "ifma": GENERAL + AVX + AVX2 + INTEGERS,
}

REGISTER = r"(?:[re](?:[a-d]x|[sd]i|[sb]p)|r\d+d?)"
TERM = rf"(?:{REGISTER}(?:\*[1248])?|rip|0x[0-9a-f]+)"
KINDS = {
    "r": REGISTER,
    "x": r"xmm\d+",
    "y": r"ymm\d+",
    "z": r"zmm\d+",
    "m": rf"(?:\w+ (?:PTR|BCST) )?\[{TERM}(?:[+-]{TERM})*\]",
    "i": r"0x[0-9a-f]+|1",
}


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def disassemble(path):
    """Gives each instruction's address, first byte and text."""
    listing = output_of("objdump", "-dz", "-Mintel", "--insn-width=15", path)
    rows = re.findall(r"^ *([0-9a-f]+):\t(\w\w).*?\t([^#\n]*)", listing, flags=re.MULTILINE)
    assert rows, f"{path} has no code"
    return rows


def kind_of(operand, addresses):
    target = re.fullmatch(r"([0-9a-f]+) <.*>", operand)
    if target and target[1] in addresses:
        return "t"
    return next((kind for kind, shape in KINDS.items() if re.fullmatch(shape, operand)), "?")


def refused(path, backend):
    instructions = disassemble(path)
    addresses = {address for address, _, _ in instructions}
    found = []
    for _, first_byte, text in instructions:
        mnemonic, _, rest = text.removeprefix("{evex} ").partition(" ")
        kinds = "".join(kind_of(op, addresses) for op in rest.strip().split(",") if op)
        allowed = (EVEX if first_byte == "62" else OTHERS)[backend]
        if not any(mnemonic in names and re.fullmatch(shape, kinds) for names, shape in allowed):
            found.append(text.strip())
    return found


def backend_of(path):
    symbols = output_of("nm", "--extern-only", "--defined-only", path)
    (backend,) = set(re.findall(r" curve13318_([a-z0-9]+)_", symbols))
    return backend


# An instruction, and the only back ends that may have it.
PLANTED = {
    "vpxor xmm0, xmm1, [rax + 8 * rcx]": "avx avx2 ifma",
    "vmulpd ymm0, ymm1, ymm2": "avx",
    "stmxcsr [rsp]": "avx",
    "vpaddq ymm0, ymm1, ymm2": "avx2 ifma",
    "vpxor ymm0, ymm1, ymm2": "avx2 ifma",
    "vpsubd ymm0, ymm1, [rax]": "avx2 ifma",
    "vpabsd ymm0, ymm1": "avx2 ifma",
    "vpermq ymm0, ymm1, 0": "avx2 ifma",
    "vpaddq ymm16, ymm1, ymm2": "ifma",
    "{evex} vpaddq ymm0, ymm1, ymm2": "ifma",
    "vpaddq zmm0, zmm1, [rax]": "ifma",
    "vpmadd52luq ymm0, ymm1, ymm2": "ifma",
    "vbroadcastsd ymm0, xmm1": "",
    "vbroadcastss xmm0, xmm1": "",
    "vfmadd231pd ymm0, ymm1, ymm2": "",
    "vandpd ymm16, ymm1, ymm2": "",
    "vpmullq zmm0, zmm1, zmm2": "",
    "vdivpd ymm0, ymm1, ymm2": "",
    "vpgatherqq ymm0, [rax + 8 * ymm1], ymm2": "",
    "vmaskmovpd ymm0, ymm1, [rax]": "",
    "vmovdqa64 zmm0{k1}, [rax]": "",
    "vmovdqa64 [rax]{k1}, zmm0": "",
    "vmovq rax, xmm0": "",
    "vmovmskpd eax, ymm0": "",
    "vptest ymm0, ymm0": "",
    "vucomisd xmm0, xmm1": "",
    "kmovw eax, k1": "",
    "kortestw k1, k1": "",
    "cmp qword [rax], 0": "",
    "jmp rax": "",
    "jmp $ + 1": "",
    "rep movsb": "",
}


class Audit(unittest.TestCase):
    def test_the_kernels_are_clean(self):
        self.assertEqual({backend_of(path) for path in OBJECTS}, set(OTHERS))
        for path in OBJECTS:
            with self.subTest(path):
                self.assertEqual(refused(path, backend_of(path)), [])

    def test_planted_instructions_are_found(self):
        with tempfile.TemporaryDirectory() as folder:
            source, path = Path(folder, "planted.asm"), Path(folder, "planted.o")
            for instruction, allowed in PLANTED.items():
                with self.subTest(instruction):
                    source.write_text(f"{instruction}\nret\n")
                    output_of(NASM, "-f", "elf64", "-o", path, source)
                    passed = [backend for backend in OTHERS if not refused(path, backend)]
                    self.assertEqual(passed, allowed.split())


unittest.main(argv=sys.argv[:1])
