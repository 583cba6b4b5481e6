#include "multiply.h"

#include "backend/backend.h"
#include "backend/timing.h"

void ge_mul(ge *r, const u256 *k, const ge *p)
{
    int32_t digits[WINDOW_DIGITS];
    recode_signed(digits, WINDOW_DIGITS, WINDOW_BITS, k);

    ge product;
    ge_stand_in(&product, p);
    timing_state callers = timing_enter();
    ct_mask sound = ct_is_zero((uint64_t)backend_current()->mul(&product, digits));
    timing_leave(callers);
    ge_undo_stand_in(r, &product, p);
    ge_select(r, &GE_INVALID, r, sound);
}
