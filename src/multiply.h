/* Scalar multiplication of any point, on the back end in use. */
#ifndef CURVE13318_MULTIPLY_H
#define CURVE13318_MULTIPLY_H

#include "group.h"

#define ge_mul curve13318_ge_mul

/* r = k p, in constant time. Invalid if p is, or if the back end reports a fault. */
void ge_mul(ge *r, const u256 *k, const ge *p);

/* O and the invalid point are their own multiples, and the window loops take neither. G stands in
 * for them, and its multiple is then dropped. */
static inline void ge_stand_in(ge *r, const ge *p)
{
    ge_select(r, p, &ge_generator, fe_is_zero(&p->z));
}

static inline void ge_undo_stand_in(ge *r, const ge *product, const ge *p)
{
    ge_select(r, product, p, fe_is_zero(&p->z));
}

#endif
