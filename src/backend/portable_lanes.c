/* The lane kernels for a single lane, in plain C. */
#include "base_table.h"
#include "group.h"
#include "lanes.h"

static void add(uint64_t *r, const uint64_t *p, const uint64_t *q)
{
    ge first, second;
    ge_from_limbs(&first, p);
    ge_from_limbs(&second, q);
    ge_add(&first, &first, &second);
    ge_to_limbs(r, &first);
}

/* Reads every entry. Each has `words` words, `row` apart; if that leaves out Z, it is 1. */
static inline void look_up(uint64_t *r, const uint64_t *table, int32_t digit, size_t entries,
                           size_t words, size_t row)
{
    uint64_t limbs[POINT_WORDS] = {0}, size = ct_abs(digit);
    for (size_t entry = 0; entry < entries; entry++) {
        ct_mask wanted = ct_is_zero(size ^ (entry + 1));
        UNROLLED
        for (size_t i = 0; i < words; i++) {
            limbs[i] |= table[(entry * words + i) * row] & wanted;
        }
    }
    ge found;
    ge_from_limbs(&found, limbs);
    if (words < POINT_WORDS) {
        found.z = FE_SMALL(1);
    }
    ge_select(&found, &found, &ge_identity, ct_is_zero(size));
    ge_negate_if(&found, ct_is_negative(digit));
    ge_to_limbs(r, &found);
}

static void lookup_shared(uint64_t *r, const uint64_t *table, const int32_t *digits, size_t entries)
{
    look_up(r, table, digits[0], entries, POINT_WORDS, 1);
}

static void lookup_base(uint64_t *r, const uint64_t *table, const int32_t *digits)
{
    look_up(r, table, digits[0], WINDOW_ENTRIES, BASE_ENTRY_WORDS, MAX_LANES);
}

const lane_kernels portable_lanes = {.count = 1,
                                     .cut = NO_CUT,
                                     .add = add,
                                     .lookup_shared = lookup_shared,
                                     .lookup_base = lookup_base};
