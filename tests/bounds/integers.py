"""What is known of a 64-bit lane that holds integers.

A Range bounds the true result, as if nothing wrapped. Sums and left shifts may leave a word's range
on the way, which is harmless modulo its size; whatever reads the bits demands that they fit.
"""

from typing import NamedTuple


class UnprovedError(Exception):
    """Some input within the stated bounds may break the kernel."""


class Range(NamedTuple):
    low: int
    high: int


class Pair(NamedTuple):
    """A lane as two dwords."""

    bottom: Range
    top: Range


UNKNOWN = None  # fine to move around, but not to compute with


def exactly(value):
    return Range(value, value)


ZERO = exactly(0)


def demand(condition, message):
    if not condition:
        raise UnprovedError(message)


def is_exact(a):
    return isinstance(a, Range) and a.low == a.high


def signed(value, bits):
    return (value + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def fitted(a, bits):
    if a.low == a.high:
        return exactly(a.low % 2**bits)
    demand(a.low >= 0, "a difference may be negative")
    demand(a.high < 2**bits, f"a value may pass {bits} bits")
    return a


def qword(lane):
    if isinstance(lane, Pair):
        bottom, top = fitted(lane.bottom, 32), fitted(lane.top, 32)
        return Range(bottom.low + (top.low << 32), bottom.high + (top.high << 32))
    demand(isinstance(lane, Range), "an operand is not a known integer")
    return lane


def dwords(lane):
    if isinstance(lane, Pair):
        return lane
    low, high = fitted(qword(lane), 64)
    top = Range(low >> 32, high >> 32)
    bottom = Range(low % 2**32, high % 2**32) if is_exact(top) else Range(0, 2**32 - 1)
    return Pair(bottom, top)


def pair(bottom, top):
    """Known bits have one form, whichever instruction made them."""
    both = Pair(bottom, top)
    return qword(both) if is_exact(bottom) and is_exact(top) and min(*bottom, *top) >= 0 else both


def constant(lane, bits):
    lane = qword(lane)
    demand(is_exact(lane), "an operand should be a constant")
    return lane.low % 2**bits


def add(a, b):
    return Range(a.low + b.low, a.high + b.high)


def subtract(a, b):
    return Range(a.low - b.high, a.high - b.low)


def scale(a, factor):
    return Range(*sorted((a.low * factor, a.high * factor)))


def shift_left(a, count, bits):
    return scale(a, 2**count) if count < bits else ZERO


def shift_right(a, count, bits):
    low, high = fitted(a, bits)
    return Range(low >> count, high >> count)


def product(a, b, bits):
    """The multipliers read only so many bits, and drop the rest silently."""
    for factor in (a, b):
        demand(factor.low >= 0, "a factor may be negative")
        demand(factor.high < 2**bits, f"a factor may pass {bits} bits")
    return Range(a.low * b.low, a.high * b.high)


def low_dword(lane):
    """The top of a pair is a limb of its own. That of a whole qword would be lost."""
    return lane.bottom if isinstance(lane, Pair) else qword(lane)


def bitwise(operation, a, b):
    """AND, OR or XOR, dword by dword if either lane is a pair."""
    if isinstance(a, Pair) or isinstance(b, Pair):
        return pair(*(bits_of(operation, x, y, 32) for x, y in zip(dwords(a), dwords(b))))
    return bits_of(operation, qword(a), qword(b), 64)


def bits_of(operation, a, b, bits):
    is_and = operation(0, 1) == 0
    if not is_and and -1 in (a.low, b.low):  # a test for zero, which wraps on purpose
        return Range(0, 2**bits - 1)
    a, b = fitted(a, bits), fitted(b, bits)
    if is_exact(a) and is_exact(b):
        return exactly(operation(a.low, b.low))
    if is_and:
        return Range(0, min(a.high, b.high))
    return Range(0, 2 ** max(a.high, b.high).bit_length() - 1)


def hull(a, b):
    if isinstance(a, Pair) or isinstance(b, Pair):
        return Pair(*map(hull, dwords(a), dwords(b)))
    return Range(min(a.low, b.low), max(a.high, b.high))
