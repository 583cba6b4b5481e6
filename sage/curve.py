"""The parameters of Curve13318 and its byte formats, shared by the other scripts."""

from __future__ import annotations

from typing import Any

from sage.all import GF, EllipticCurve

if not __debug__:
    raise SystemExit("The checks are assertions: run them without -O or PYTHONOPTIMIZE.")

# Sage ships no type information, so these names are for the reader.
Point = Any
FieldElement = Any

P = 2**255 - 19
A = -3
B = 13318
N = 2**255 + 325610659388873400306201440571661405155

F = GF(P)
E = EllipticCurve(F, [A, B])
G = E(-7, 114)
IDENTITY = E(0)


def y_squared(x: int) -> FieldElement:
    """Return the right-hand side of the curve equation: a square unless x is on the twist."""
    return F(x**3 + A * x + B)


def even_root(square: FieldElement) -> int:
    """Return the even square root. Which one sqrt() gives depends on the Sage version."""
    root = int(square.sqrt(extend=False))
    return P - root if root % 2 else root


def coordinates(point: Point) -> tuple[int, int]:
    """Return affine x and y, or (0, 0) for the identity, as the xy format has it."""
    if point.is_zero():
        return 0, 0
    x, y = point.xy()
    return int(x), int(y)


def encode_integer(value: int) -> bytes:
    """Encode a key, a scalar or a coordinate, without reducing it."""
    return value.to_bytes(32, "little")


def decode_integer(encoding: bytes) -> int:
    return int.from_bytes(encoding, "little")


def encode_pair(x: int, y: int) -> bytes:
    """Lay out two integers in the xy format, whether or not they are a point."""
    return encode_integer(x) + encode_integer(y)


def encode_xy(point: Point) -> bytes:
    """Encode a point in the xy format."""
    return encode_pair(*coordinates(point))


def decode_xy(encoding: bytes) -> Point | None:
    """Decode the xy format; None if the library must refuse these bytes."""
    x, y = decode_integer(encoding[:32]), decode_integer(encoding[32:])
    if (x, y) == (0, 0):
        return IDENTITY
    if x >= P or y >= P or not E.is_on_curve(F(x), F(y)):
        return None
    return E(x, y)
