#include "encoding.h"

/* r = x^3 - 3x + b, of magnitude 2. */
static void curve_rhs(fe *r, const fe *x)
{
    fe_square(r, x);
    fe_sub(r, r, &FE_SMALL(3));
    fe_mul(r, r, x);
    fe_add(r, r, &FE_SMALL(CURVE_B));
}

void ge_decode_xy(ge *r, const uint8_t in[64])
{
    ct_mask canonical = fe_decode(&r->x, in) & fe_decode(&r->y, in + 32);
    r->z = FE_SMALL(1);

    fe lhs, rhs;
    fe_square(&lhs, &r->y);
    curve_rhs(&rhs, &r->x);
    ct_mask identity = fe_is_zero(&r->x) & fe_is_zero(&r->y);
    ct_mask on_curve = fe_equal(&lhs, &rhs) | identity;

    ge_select(r, r, &ge_identity, identity);
    ge_select(r, &GE_INVALID, r, canonical & on_curve);
}

/* O needs no case of its own: its Z inverts to zero. */
int ge_encode_xy(uint8_t out[64], const ge *p)
{
    fe z_inverse, x, y;
    fe_invert(&z_inverse, &p->z);
    fe_mul(&x, &p->x, &z_inverse);
    fe_mul(&y, &p->y, &z_inverse);
    fe_encode(out, &x);
    fe_encode(out + 32, &y);

    ct_mask invalid = ge_is_invalid(p);
    ct_spoil(out, 64, invalid);
    return ct_status(invalid, -1, 0);
}
