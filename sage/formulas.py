"""Checks, symbolically, that the formulas in asm/formulas/ are the group law.

Identities are proved over the rationals, modulo the curve equation. Their coefficients are
integers, so they hold modulo p too.
"""

from __future__ import annotations

from sage.all import GF, QQ, PolynomialRing

from curve import B, P
from notation import Machine, Value

RING = PolynomialRing(QQ, "y1, y2, x1, x2, s, t", order="lex")
y1, y2, x1, x2, s, t = RING.gens()
CURVE = RING.ideal(y1**2 - (x1**3 - 3 * x1 + B), y2**2 - (x2**3 - 3 * x2 + B))

# Two general points and the identity, each under a general projective scaling.
FIRST = [s * x1, s * y1, s]
SECOND = [t * x2, t * y2, t]
IDENTITY = [RING(0), t, RING(0)]


def vanishes(fraction: Value) -> bool:
    """Is this zero wherever both points are on the curve?"""
    return bool(CURVE.reduce(RING(RING.fraction_field()(fraction).numerator())) == 0)


def third_point(slope: Value, x: Value, y: Value, other_x: Value) -> list[Value]:
    """The textbook law: follow the line through (x, y), then reflect."""
    sum_x = slope**2 - x - other_x
    return [sum_x, slope * (x - sum_x) - y, 1]


CHORD = third_point((y2 - y1) / (x2 - x1), x1, y1, x2)
TANGENT = third_point((3 * x1**2 - 3) / (2 * y1), x1, y1, x1)


def same_point(got: list[Value], want: list[Value]) -> bool:
    """Are these one projective point? Zeros are proportional to anything, so they fail."""
    crosses = (got[i] * want[j] - got[j] * want[i] for i, j in ((0, 1), (0, 2), (1, 2)))
    return all(map(vanishes, crosses)) and not all(map(vanishes, got))


def complete_add(first: list[Value], second: list[Value]) -> list[Value]:
    """Run the shipped addition."""
    machine = Machine(first=first, second=second)
    machine.run("make_addend", "addend", "second")
    machine.run("complete_add", "out", "first", "addend")
    assert machine.multiplications == 3
    return machine.vectors["out"]


def complete_double(point: list[Value]) -> list[Value]:
    """Run the shipped doubling."""
    machine = Machine(point=point)
    machine.run("complete_double", "out", "point")
    assert machine.multiplications == 3
    return machine.vectors["out"]


def check_complete_formulas() -> None:
    """Every case of the law: two general points, equal ones, opposite ones, and O."""
    assert same_point(complete_add(FIRST, SECOND), CHORD)
    assert same_point(complete_add(FIRST, [t * x1, t * y1, t]), TANGENT)
    assert same_point(complete_add(FIRST, [t * x1, -t * y1, t]), IDENTITY)
    assert same_point(complete_add(FIRST, IDENTITY), FIRST)
    assert same_point(complete_add(IDENTITY, FIRST), FIRST)
    assert same_point(complete_add(IDENTITY, IDENTITY), IDENTITY)
    assert same_point(complete_double(FIRST), TANGENT)
    assert same_point(complete_double(IDENTITY), IDENTITY)
    assert not same_point(complete_add(FIRST, SECOND), TANGENT)


def check_no_exceptions() -> None:
    """The addition gives (0 : 0 : 0) only if its inputs differ by a point with y = 0.

    That is Bosma and Lenstra's criterion. The Jacobian doubling gives Z = 0 from a finite point
    only if y = 0, as check_jacobian_run shows. There is no such point.
    """
    x = PolynomialRing(GF(P), "x").gen()
    assert not (x**3 - 3 * x + B).roots()


def jacobian_state(point: list[Value], z: Value) -> dict[str, list[Value]]:
    """The vectors that hold an affine point inside a run of doublings."""
    x, y, w = point[0] * z**2, 2 * point[1] * z**3, 3 * z**4
    return {"JACOBIAN": [y, 3 * x**2 - w, w, z], "JACOBIAN_X": [x]}


def holds_state(machine: Machine, want: dict[str, list[Value]]) -> bool:
    """Do the machine's vectors start with these values?"""
    return all(
        vanishes(machine.vectors[name][lane] - value)
        for name, values in want.items()
        for lane, value in enumerate(values)
    )


def check_jacobian_run() -> None:
    """Each step doubles a finite point, and multiplies Z by something that only y = 0 kills."""
    machine = Machine(point=FIRST)
    machine.run("jacobian_double_first", "point")
    assert holds_state(machine, jacobian_state(TANGENT, 2 * y1 * s**2))

    general = jacobian_state([x1, y1], s)
    machine = Machine(**general)
    machine.run("jacobian_double")
    assert holds_state(machine, jacobian_state(TANGENT, 2 * y1 * s**4))
    assert not holds_state(machine, general)

    machine = Machine(flag=[RING(0)], **general)
    machine.run("jacobian_double_last", "out", "flag")
    assert same_point(machine.vectors["out"], TANGENT)
    assert machine.vectors["out"][2] == 2 * (2 * y1 * s**4) ** 3


def check_jacobian_identity() -> None:
    """O becomes all zeros, stays so, and is mended by the flag."""
    zeros = jacobian_state([0, 0], RING(0))
    machine = Machine(point=IDENTITY, flag=[RING(1)])
    machine.run("jacobian_double_first", "point")
    assert holds_state(machine, zeros)
    machine.run("jacobian_double")
    assert holds_state(machine, zeros)
    machine.run("jacobian_double_last", "out", "flag")
    assert same_point(machine.vectors["out"], IDENTITY)


if __name__ == "__main__":
    check_complete_formulas()
    check_no_exceptions()
    check_jacobian_run()
    check_jacobian_identity()
    print("formulas: the assembly's batches equal the group law")
