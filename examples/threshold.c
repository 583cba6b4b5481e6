/* Feldman's verifiable secret sharing: any 3 of 5 shares give back a key.
 *
 * The key is f(0) for a random polynomial f, and party i holds f(i). The dealer must be trusted
 * with the key, send each share privately, and show all parties the same commitments. These
 * include the public key, so share only a random key this way, never a guessable secret. */
#include "demo.h"

#include <curve13318.h>

enum {
    THRESHOLD = 3,
    PARTIES = 5
};

typedef struct {
    uint32_t party; /* public: 1 to PARTIES, since f(0) is the key itself */
    uint8_t value[CURVE13318_SCALAR_BYTES];
} share;

/* Each coefficient of f times G, from the constant one up. None can be O, so the degree is full. */
typedef struct {
    uint8_t point[THRESHOLD][CURVE13318_POINT_BYTES];
} commitments;

/* Horner's rule. */
static void make_share(share *r, const curve13318_scalar f[THRESHOLD], uint32_t party)
{
    curve13318_scalar x, y = f[THRESHOLD - 1];
    curve13318_scalar_from_u64(&x, party);
    for (int i = THRESHOLD - 2; i >= 0; i--) {
        curve13318_scalar_mul(&y, &y, &x);
        curve13318_scalar_add(&y, &y, &f[i]);
    }
    r->party = party;
    curve13318_scalar_encode(r->value, &y);
    curve13318_wipe(&y, sizeof y);
}

CURVE13318_MUST_USE static bool deal(share shares[PARTIES], commitments *published,
                                     const curve13318_scalar *key)
{
    curve13318_scalar f[THRESHOLD] = {*key};
    curve13318_point p;
    bool ok = true;
    for (int i = 1; ok && i < THRESHOLD; i++) {
        ok = curve13318_scalar_random(&f[i]) == 0;
    }
    for (int i = 0; ok && i < THRESHOLD; i++) {
        curve13318_point_mul_base(&p, &f[i]);
        ok = curve13318_point_encode(published->point[i], &p) == 0;
    }
    for (uint32_t i = 0; ok && i < PARTIES; i++) {
        make_share(&shares[i], f, i + 1);
    }
    curve13318_wipe(f, sizeof f);
    curve13318_wipe(&p, sizeof p);
    return ok;
}

/* Decodes a share, if f(i) G is the sum of i^j times commitment j. Only that sum is public, and so
 * only it may take variable time. */
CURVE13318_MUST_USE static bool accept_share(curve13318_scalar *value, const share *s,
                                             const commitments *published)
{
    if (s->party < 1 || s->party > PARTIES || curve13318_scalar_decode(value, s->value) != 0) {
        return false;
    }
    curve13318_scalar x, power, powers[THRESHOLD];
    curve13318_point points[THRESHOLD], expected, found;
    curve13318_scalar_from_u64(&x, s->party);
    curve13318_scalar_from_u64(&power, 1);
    for (int j = 0; j < THRESHOLD; j++) {
        if (curve13318_point_decode(&points[j], published->point[j]) != 0) {
            return false;
        }
        powers[j] = power;
        curve13318_scalar_mul(&power, &power, &x);
    }
    curve13318_point_multimul_vartime(&expected, powers, points, THRESHOLD);
    curve13318_point_mul_base(&found, value);
    bool ok = curve13318_point_equal(&found, &expected);
    curve13318_wipe(&found, sizeof found);
    return ok;
}

/* The weight of share i in f(0): the product of x_j / (x_j - x_i) over the others. A party that
 * appears twice makes that a division by zero, which fails. */
CURVE13318_MUST_USE static bool lagrange(curve13318_scalar *r, const share shares[THRESHOLD], int i)
{
    curve13318_scalar denominator, x_i, x_j;
    curve13318_scalar_from_u64(r, 1);
    curve13318_scalar_from_u64(&denominator, 1);
    curve13318_scalar_from_u64(&x_i, shares[i].party);
    for (int j = 0; j < THRESHOLD; j++) {
        if (j != i) {
            curve13318_scalar_from_u64(&x_j, shares[j].party);
            curve13318_scalar_mul(r, r, &x_j);
            curve13318_scalar_sub(&x_j, &x_j, &x_i);
            curve13318_scalar_mul(&denominator, &denominator, &x_j);
        }
    }
    int status = curve13318_scalar_invert(&denominator, &denominator);
    curve13318_scalar_mul(r, r, &denominator);
    return status == 0;
}

CURVE13318_MUST_USE static bool recombine(curve13318_scalar *key, const share shares[THRESHOLD],
                                          const commitments *published)
{
    curve13318_scalar value, weight;
    curve13318_scalar_from_u64(key, 0);
    int used = 0;
    while (used < THRESHOLD && accept_share(&value, &shares[used], published) &&
           lagrange(&weight, shares, used)) {
        curve13318_scalar_mul(&value, &value, &weight);
        curve13318_scalar_add(key, key, &value);
        used++;
    }
    curve13318_wipe(&value, sizeof value);
    if (used < THRESHOLD) {
        curve13318_wipe(key, sizeof *key);
    }
    return used == THRESHOLD;
}

int main(void)
{
    curve13318_scalar key, found;
    share s[PARTIES];
    commitments published;
    MUST(curve13318_scalar_random(&key) == 0);
    MUST(deal(s, &published, &key));

    MUST(recombine(&found, (share[]){s[0], s[1], s[2]}, &published));
    claim("parties 1, 2 and 3 recover the key", curve13318_scalar_equal(&found, &key));
    MUST(recombine(&found, (share[]){s[4], s[1], s[3]}, &published));
    claim("so do parties 5, 2 and 4", curve13318_scalar_equal(&found, &key));

    claim("a share given twice is refused",
          !recombine(&found, (share[]){s[0], s[1], s[1]}, &published));
    s[2].value[0] ^= 1;
    claim("an altered share is refused", !recombine(&found, s, &published));
    s[3].party = 5;
    claim("a share under another party's number is refused",
          !accept_share(&found, &s[3], &published));

    curve13318_wipe(&key, sizeof key);
    curve13318_wipe(&found, sizeof found);
    curve13318_wipe(s, sizeof s);
    return 0;
}
