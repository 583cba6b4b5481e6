#include "reference.h"

#include "random.h"

_Static_assert(sizeof(affine) == 64, "an affine point must be its own encoding");

affine affine_generator(void)
{
    return (affine){mod_small(-7), mod_small(114)};
}

bool affine_lift(affine *r, number x)
{
    r->x = mod_reduce(x);
    return mod_sqrt(
        &r->y, mod_add(mod_mul(x, mod_sub(mod_mul(x, x), mod_small(3))), mod_small(REFERENCE_B)));
}

affine affine_with_parity(affine p, bool odd)
{
    return (p.y.bytes[0] & 1) == odd ? p : affine_neg(p);
}

affine affine_sswu(number u)
{
    number t = mod_times(2, mod_mul(u, u)), s = mod_add(mod_mul(t, t), t);
    number x = number_is_zero(s)
                   ? mod_div(mod_small(REFERENCE_B), mod_small(-6))
                   : mod_div(mod_times(REFERENCE_B, mod_add(s, mod_small(1))), mod_times(3, s));
    affine p;
    if (!affine_lift(&p, x)) {
        affine_lift(&p, mod_mul(t, x));
    }
    return affine_with_parity(p, mod_reduce(u).bytes[0] & 1);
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
