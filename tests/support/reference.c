#include "reference.h"

#include "random.h"

#define EIGHTH_OF_P_PLUS_3 "0ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe"
#define QUARTER_OF_P_MINUS_1 "1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffb"

_Static_assert(sizeof(affine) == 64, "an affine point must be its own encoding");

affine affine_generator(void)
{
    return (affine){mod_small(-7), mod_small(114)};
}

/* p = 5 mod 8, so a root of a is a^((p + 3) / 8), or that times the root 2^((p - 1) / 4) of -1. */
bool affine_lift(affine *r, number x)
{
    number a = mod_add(mod_mul(x, mod_sub(mod_mul(x, x), mod_small(3))), mod_small(REFERENCE_B));
    number y = mod_pow(a, number_from_hex(EIGHTH_OF_P_PLUS_3));
    if (!number_equal(mod_mul(y, y), a)) {
        y = mod_mul(y, mod_pow(mod_small(2), number_from_hex(QUARTER_OF_P_MINUS_1)));
    }
    *r = (affine){mod_reduce(x), y};
    return number_equal(mod_mul(y, y), a);
}

affine random_affine(void)
{
    affine p;
    while (!affine_lift(&p, random_number())) {
    }
    return random_bit() ? p : affine_neg(p);
}

bool affine_is_identity(affine p)
{
    return number_is_zero(p.y);
}

affine affine_neg(affine p)
{
    return (affine){p.x, mod_neg(p.y)};
}

affine affine_add(affine p, affine q)
{
    if (affine_is_identity(p) || affine_is_identity(q)) {
        return affine_is_identity(p) ? q : p;
    }
    number slope;
    if (!number_equal(p.x, q.x)) {
        slope = mod_div(mod_sub(q.y, p.y), mod_sub(q.x, p.x));
    } else if (number_equal(p.y, q.y)) {
        slope = mod_div(mod_times(3, mod_sub(mod_mul(p.x, p.x), mod_small(1))), mod_times(2, p.y));
    } else {
        return AFFINE_IDENTITY;
    }
    number x = mod_sub(mod_mul(slope, slope), mod_add(p.x, q.x));
    return (affine){x, mod_sub(mod_mul(slope, mod_sub(p.x, x)), p.y)};
}

affine affine_mul(number k, affine p)
{
    affine sum = AFFINE_IDENTITY;
    for (int i = 255; i >= 0; i--) {
        sum = affine_add(sum, sum);
        if (k.bytes[i / 8] >> i % 8 & 1) {
            sum = affine_add(sum, p);
        }
    }
    return sum;
}
