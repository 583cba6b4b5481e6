#include "multiply.h"

#include "backend/backend.h"
#include "backend/timing.h"

void ge_mul(ge *r, const u256 *k, const ge *p)
{
    int32_t digits[WINDOW_DIGITS];
    recode_signed(digits, WINDOW_BITS, k);

    /* A digit of 0 would hide an invalid point. */
    ct_mask invalid = ge_is_invalid(p);
    *r = *p;
    timing_state callers = timing_enter();
    ct_mask fault = ct_is_nonzero(backend_current()->mul(r, digits));
    timing_leave(callers);
    ge_select(r, r, &GE_INVALID, invalid | fault);
}
