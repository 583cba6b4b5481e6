#include "multiply.h"

#include "backend/backend.h"

void ge_mul(ge *r, const u256 *k, const ge *p)
{
    int32_t digits[WINDOW_DIGITS];
    recode_signed(digits, WINDOW_DIGITS, WINDOW_BITS, k);

    /* O and the invalid point are their own multiples. G stands in for them in the back end. */
    ct_mask stays = fe_is_zero(&p->z);
    ge product;
    ge_select(&product, p, &ge_generator, stays);
    ct_mask sound = ct_is_zero((uint64_t)backend_current()->mul(&product, digits));
    ge_select(r, &product, p, stays);
    ge_select(r, &GE_INVALID, r, sound);
}
