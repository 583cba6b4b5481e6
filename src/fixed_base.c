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

/* r = the total of the lanes. Eight add up in pairs first; four go faster one by one. */
static void sum_lanes(ge *r, const backend *b, uint64_t *points, uint64_t *scratch)
{
    enum {
        CHAINED = MAX_LANES / 2
    };
    size_t left = b->lanes->count;
    if (left == MAX_LANES) {
        for (size_t i = 0; i < POINT_WORDS * MAX_LANES; i += CHAINED) {
            memcpy(scratch + i, points + (i ^ CHAINED), CHAINED * sizeof *points);
        }
        b->lanes->add(points, points, scratch);
        left = CHAINED;
    }

    /* join_windows would do this too, but its room for every window would crowd STACK_MUL. */
    curve13318_point addends[CHAINED];
    chain_step steps[CHAINED];
    for (size_t lane = 0; lane < left; lane++) {
        lanes_get(b->lanes, r, points, lane);
        ge_store(&addends[lane], r);
        steps[lane] = (chain_step){&addends[lane], 0};
    }
    b->chain(r, steps, left);
}

void ge_mul_base(ge *r, const u256 *k)
{
    const backend *b = backend_current();
    const lane_kernels *lanes = b->lanes;
    int32_t digits[LANE_WINDOWS] = {0};
    recode_signed(digits, WINDOW_BITS, k);

    LANE_STORAGE(sum, MAX_LANES);
    LANE_STORAGE(term, MAX_LANES);
    timing_state callers = timing_enter();
    lanes->lookup_base(sum, table_of(0), digits);
    for (size_t window = lanes->count; window < WINDOW_DIGITS; window += lanes->count) {
        lanes->lookup_base(term, table_of(window), digits + window);
        lanes->add(sum, sum, term);
    }

    sum_lanes(r, b, sum, term);
    timing_leave(callers);
}
