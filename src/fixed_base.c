/* Each window has its own table, so nothing is doubled. Each lane sums a share of the windows. */
#include "fixed_base.h"

#include "backend/backend.h"
#include "backend/timing.h"
#include "base_table.h"
#include "lane_points.h"

static const uint64_t *table_of(size_t window)
{
    return (const uint64_t *)base_table[window / MAX_LANES] + window % MAX_LANES;
}

void ge_mul_base(ge *r, const u256 *k)
{
    const lane_kernels *lanes = backend_current()->lanes;
    int32_t digits[LANE_WINDOWS] = {0};
    recode_signed(digits, WINDOW_DIGITS, WINDOW_BITS, k);

    LANE_STORAGE(sum, MAX_LANES);
    LANE_STORAGE(term, MAX_LANES);
    timing_state callers = timing_enter();
    lanes->lookup_base(sum, table_of(0), digits);
    for (size_t window = lanes->count; window < WINDOW_DIGITS; window += lanes->count) {
        lanes->lookup_base(term, table_of(window), digits + window);
        lanes->add(sum, sum, term);
    }

    /* Lanes add up in pairs, then the pairs do, until each has the total. */
    for (size_t apart = 1; apart < lanes->count; apart *= 2) {
        for (size_t i = 0; i < POINT_WORDS * (size_t)lanes->count; i++) {
            term[i] = sum[i ^ apart];
        }
        lanes->add(sum, sum, term);
    }
    timing_leave(callers);
    lanes_get(lanes, r, sum, 0);
}
