"""List the b in a range for which y^2 = x^3 - 3x + b and its twist both have prime order.

Fails if the result contradicts that 13318 is the least such b. Negative b need no search:
-1 is a square mod p, so b and -b give isomorphic curves.
"""

import argparse

from sage.all import ZZ, pari

from curve import A, B, P

PROGRESS_STEP = 500


def has_prime_orders(b: int) -> bool:
    if (4 * A**3 + 27 * b**2) % P == 0:
        return False  # singular
    # With -1, PARI gives up and returns 0 once it sees a small factor of either order.
    order = ZZ(pari.ellinit([A, b], P).ellsea(-1))
    return bool(order.is_prime(proof=True) and (2 * P + 2 - order).is_prime(proof=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--from", dest="first", type=int, required=True, help="first b to try")
    parser.add_argument("--to", dest="last", type=int, required=True, help="last b to try")
    options = parser.parse_args()
    if not 0 <= options.first <= options.last < P:
        parser.error("the range must satisfy 0 <= FIRST <= LAST < p")

    found = []
    for b in range(options.first, options.last + 1):
        if has_prime_orders(b):
            assert b >= B, f"b = {b} qualifies and is less than {B}"
            found.append(b)
        else:
            assert b != B, f"b = {B} does not qualify"
        if b > options.first and b % PROGRESS_STEP == 0:
            print(f"searched up to b = {b}", flush=True)
    print(
        f"ok: b from {options.first} to {options.last} with a curve and twist of prime order: "
        + (", ".join(map(str, found)) or "none")
    )


if __name__ == "__main__":
    main()
