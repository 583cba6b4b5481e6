"""Check what the library's security assumes of the curve. The primality tests are proofs."""

from sage.all import ZZ

from curve import IDENTITY, E, F, G, N, P

# Past this degree, the field that a pairing maps into has elements of over 30 MB.
EMBEDDING_DEGREE_BOUND = 10**6


def check(holds: bool, claim: str) -> None:
    assert holds, f"false: {claim}"
    print(f"ok: {claim}", flush=True)


def embedding_degree_exceeds(order: int, bound: int) -> bool:
    """Tell whether order divides no p^k - 1 with k <= bound."""
    power = 1
    for _ in range(bound):
        power = power * P % order
        if power == 1:
            return False
    return True


def check_group(name: str, order: int) -> None:
    check(ZZ(order).is_prime(proof=True), f"the order of the {name} is prime")
    check(order != P, f"the {name} is not anomalous")
    check(
        embedding_degree_exceeds(order, EMBEDDING_DEGREE_BOUND),
        f"the embedding degree of the {name} is above {EMBEDDING_DEGREE_BOUND:,}",
    )


def main() -> None:
    order = int(E.cardinality())
    check(order == N, "counting the points of the curve gives N")
    check_group("curve", order)
    check(G != IDENTITY and ZZ(N) * G == IDENTITY, "G has order N, so it generates the group")

    twist_order = int(E.quadratic_twist(F(2)).cardinality())
    check(order + twist_order == 2 * P + 2, "the curve and its twist have 2p + 2 points together")
    check_group("twist", twist_order)


if __name__ == "__main__":
    main()
