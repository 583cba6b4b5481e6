"""Write the known answers in tests/vectors, or check that the committed ones are current."""

import argparse
import hashlib
import itertools
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from sage.all import ZZ

from curve import (
    IDENTITY,
    A,
    B,
    E,
    F,
    G,
    N,
    P,
    Point,
    coordinates,
    decode_xy,
    encode_integer,
    encode_pair,
    encode_xy,
    even_root,
    y_squared,
)

VECTORS = Path(__file__).resolve().parent.parent / "tests" / "vectors"
REFUSED = b"\xff" * 64
WINDOW_BITS = 5
WINDOWS = 51  # Bit 255 is left over, and joins the last carry in a digit of its own.

Case = tuple[str, int, Point]  # label, key, point


def random_integer(seed: str, bits: int = 256) -> int:
    """Derive an integer from the seed alone, so that no version or other case changes it."""
    digest = hashlib.shake_256(f"curve13318 known answers: {seed}".encode()).digest(bits // 8 + 1)
    return int.from_bytes(digest, "little") & ((1 << bits) - 1)


def random_x(seed: str, *, on_curve: bool) -> int:
    """Return an x coordinate of the curve, or of its twist."""
    candidates = (random_integer(f"{seed} x {i}") % P for i in itertools.count())
    return next(x for x in candidates if y_squared(x).is_square() == on_curve)


def random_point(seed: str) -> Point:
    x = random_x(seed, on_curve=True)
    point = E(x, even_root(y_squared(x)))
    return -point if random_integer(f"{seed} sign", 1) else point


def edge_points() -> Iterator[tuple[str, Point]]:
    """Yield the points with a coordinate next to 0 or p, where a late reduction shows."""
    for x in range(-19, 19):
        if y_squared(x).is_square():
            point = E(x, even_root(y_squared(x)))
            yield f"x={x}/even-y", point
            if x == 0:
                yield f"x={x}/odd-y", -point
    t = F["t"].gen()
    for y in range(1, 5):
        roots = (t**3 + A * t + B - y**2).roots(multiplicities=False)
        if roots:
            x = min(int(root) for root in roots)
            yield f"y={y}", E(x, y)
            yield f"y={-y}", E(x, -y)


def ordinary_cases() -> Iterator[Case]:
    for i in range(32):
        label = f"random/{i}"
        yield label, random_integer(label), random_point(label)
    for i in range(16):
        label = f"generator/random/{i}"
        yield label, random_integer(label), G


def edge_keys() -> Iterator[tuple[str, int]]:
    for name, centre in (("0", 0), ("2^255", 2**255), ("N", N), ("2^256", 2**256)):
        for offset in range(-64, 65):
            if 0 <= centre + offset < 2**256:
                yield f"near/{name}{offset:+d}", centre + offset
    # From 16 up, these send a carry through the whole signed recoding.
    for digit in range(1, 2**WINDOW_BITS):
        key = sum(digit << (WINDOW_BITS * i) for i in range(WINDOWS))
        yield f"repeated-digit/{digit}", key
        if digit in (15, 16, 17):
            yield f"repeated-digit/{digit}/bit-255", key + 2**255
    # The accumulator stays at the identity until the first digit that is not zero.
    for zeros in (1, 2, 3, 10, 25, 40, 48, 49):
        label = f"leading-zero-windows/{zeros}"
        bits = WINDOW_BITS * (WINDOWS - zeros)
        yield label, random_integer(label, bits) | 1 << (bits - 1)


def edge_key_cases() -> Iterator[Case]:
    for label, key in edge_keys():
        yield label, key, random_point(label)
    for name, key in (("0", 0), ("1", 1), ("2", 2), ("N-1", N - 1), ("N", N), ("N+1", N + 1)):
        yield f"generator/{name}", key, G
    yield "generator/2^255", 2**255, G
    yield "generator/2^256-1", 2**256 - 1, G


def edge_point_cases() -> Iterator[Case]:
    for name, key in (("0", 0), ("1", 1), ("N", N), ("2^256-1", 2**256 - 1)):
        yield f"input/identity/{name}", key, IDENTITY
    yield "input/identity/random", random_integer("identity"), IDENTITY
    for name, point in edge_points():
        key = random_integer(name)
        yield f"input/{name}", key, point
        yield f"result/{name}", key, ZZ(pow(key, -1, N)) * point
        if coordinates(point)[0] == 0:
            for key_name, small_key in (("1", 1), ("2", 2), ("N-1", N - 1), ("N", N)):
                yield f"input/{name}/{key_name}", small_key, point


def non_canonical_pairs() -> Iterator[tuple[str, int, int]]:
    """Yield pairs that a decoder would accept if it reduced, or dropped bit 255."""
    edges = dict(edge_points())
    # Below 19, adding p leaves bit 255 clear, so a test of that bit alone misses it.
    small = {name: point for name, point in edges.items() if min(coordinates(point)) < 19}
    for name, point in small.items():
        x, y = coordinates(point)
        if x < 19:
            yield f"x+p/{name}", x + P, y
            yield f"x+2p/{name}", x + 2 * P, y
        else:
            yield f"y+p/{name}", x, y + P
            yield f"y+2p/{name}", x, y + 2 * P
    for name, point in (("identity", IDENTITY), ("generator", G), ("random", random_point("+p"))):
        x, y = coordinates(point)
        yield f"x+p/{name}", x + P, y
        yield f"y+p/{name}", x, y + P
        yield f"both+p/{name}", x + P, y + P
        yield f"x+2^255/{name}", x + 2**255, y
        yield f"y+2^255/{name}", x, y + 2**255
    yield "all-ff", 2**256 - 1, 2**256 - 1


def off_curve_pairs() -> Iterator[tuple[str, int, int]]:
    for i in range(8):
        x = random_x(f"twist {i}", on_curve=False)
        # 2 is not a square, so 2y^2 = x^3 - 3x + b is the twist.
        yield f"twist/{i}", x, even_root(y_squared(x) / 2)
    for i in range(4):
        x = random_x(f"other b {i}", on_curve=True)
        yield f"off-curve/random/{i}", x, random_integer(f"other b {i}") % P
        # The usual square root for p = 5 mod 8 is wrong by this factor half of the time.
        yield f"off-curve/negated-square/{i}", x, even_root(-y_squared(x))
    x, y = coordinates(G)
    yield "off-curve/(0,1)", 0, 1
    yield "off-curve/(1,0)", 1, 0
    yield "off-curve/(Gx,0)", x, 0
    yield "off-curve/(0,Gy)", 0, y
    yield "off-curve/(Gx,Gy+1)", x, y + 1
    yield "off-curve/(Gx+1,Gy)", x + 1, y
    yield "off-curve/(Gy,Gx)", y, x


def scalarmult_line(label: str, key: int, point: bytes, result: bytes) -> str:
    return f"{label} {encode_integer(key).hex()} {point.hex()} {result.hex()}"


def scalarmult_lines() -> Iterator[str]:
    yield "# One case a line: label key point result, in hex of 32, 64 and 64 bytes."
    yield "# Integers are little-endian; a point is x, then y; the identity is all zero."
    yield "# A result of all ff means that the point must be refused."
    for label, key, point in itertools.chain(
        ordinary_cases(), edge_key_cases(), edge_point_cases()
    ):
        assert decode_xy(encode_xy(point)) == point, label
        yield scalarmult_line(label, key, encode_xy(point), encode_xy(ZZ(key) * point))

    for label, x, y in itertools.chain(non_canonical_pairs(), off_curve_pairs()):
        assert decode_xy(encode_pair(x, y)) is None, label
        yield scalarmult_line(f"refused/{label}", random_integer(label), encode_pair(x, y), REFUSED)
    # A key of 0 mod N must not turn a bad point into the identity.
    for name, key in (("0", 0), ("N", N)):
        yield scalarmult_line(f"refused/key={name}", key, encode_pair(0, 1), REFUSED)


FILES: dict[str, Callable[[], Iterator[str]]] = {
    "scalarmult.txt": scalarmult_lines,
}


def render(lines: Iterator[str]) -> bytes:
    header = "# Written by sage/known_answers.py. Change that script, not this file."
    return "".join(f"{line}\n" for line in (header, *lines)).encode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail on a difference")
    check = parser.parse_args().check

    for name, lines in FILES.items():
        path = VECTORS / name
        content = render(lines())
        if not check:
            path.write_bytes(content)
            print(f"wrote tests/vectors/{name}")
        elif path.exists() and path.read_bytes() == content:
            print(f"ok: tests/vectors/{name} is what Sage computes")
        else:
            sys.exit(
                f"tests/vectors/{name} is not what Sage computes.\n"
                "To rewrite it: sage -python sage/known_answers.py"
            )


if __name__ == "__main__":
    main()
