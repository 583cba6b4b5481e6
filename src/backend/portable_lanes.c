/* The lane kernels for a single lane, in plain C. */
#include "base_table.h"
#include "lanes.h"
#include "window.h"

static void add(uint64_t *r, const uint64_t *p, const uint64_t *q)
{
    ge first, second;
    ge_from_limbs(&first, p);
    ge_from_limbs(&second, q);
    ge_add(&first, &first, &second);
    ge_to_limbs(r, &first);
}

static void lookup_shared(uint64_t *r, const uint64_t *table, const int32_t *digits, size_t entries)
{
    ge found;
    window_scan(&found, table, digits[0], entries, POINT_WORDS, 1);
    ge_to_limbs(r, &found);
}

static void lookup_base(uint64_t *r, const uint64_t *table, const int32_t *digits)
{
    ge found;
    window_scan(&found, table, digits[0], WINDOW_ENTRIES, BASE_ENTRY_WORDS, MAX_LANES);
    ge_to_limbs(r, &found);
}

const lane_kernels portable_lanes = {.count = 1,
                                     .cut = NO_CUT,
                                     .add = add,
                                     .lookup_shared = lookup_shared,
                                     .lookup_base = lookup_base};
