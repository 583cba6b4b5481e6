#include "polynomials.h"

projective from_affine(affine p)
{
    bool finite = !affine_is_identity(p);
    return (projective){p.x, finite ? p.y : mod_small(1), mod_small(finite)};
}

static number dot(number a, number b, number c, number d)
{
    return mod_add(mod_mul(a, b), mod_mul(c, d));
}

/* Of Renes, Costello and Batina, for a = -3. */
projective polynomial_sum(projective p, projective q)
{
    number xx = mod_mul(p.x, q.x), yy = mod_mul(p.y, q.y), zz = mod_mul(p.z, q.z);
    number xy = dot(p.x, q.y, q.x, p.y), yz = dot(p.y, q.z, q.y, p.z), xz = dot(p.x, q.z, q.x, p.z);
    number a = mod_times(3, mod_sub(xz, mod_times(REFERENCE_B, zz)));
    number c = mod_times(3, mod_sub(mod_times(REFERENCE_B, xz), mod_add(xx, mod_times(3, zz))));
    number d = mod_times(3, mod_sub(xx, zz));
    number plus = mod_add(yy, a), minus = mod_sub(yy, a);
    return (projective){dot(xy, plus, mod_neg(yz), c), dot(plus, minus, c, d),
                        dot(yz, minus, xy, d)};
}

static bool in_ratio(number a, number b, number c, number d)
{
    return number_equal(mod_mul(a, d), mod_mul(b, c));
}

static bool is_all_zero(projective p)
{
    return number_is_zero(p.x) && number_is_zero(p.y) && number_is_zero(p.z);
}

bool same_projective(projective p, projective q)
{
    return in_ratio(p.x, p.y, q.x, q.y) && in_ratio(p.y, p.z, q.y, q.z) &&
           in_ratio(p.z, p.x, q.z, q.x) && is_all_zero(p) == is_all_zero(q);
}
