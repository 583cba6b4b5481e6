/* Kernels that work on several points at once, one in each lane. All constant time.
 *
 * A lane point is POINT_WORDS rows of `count` words: five rows each of X, Y and Z, with limb i of
 * every lane in row i. It is aligned to a row. A table is consecutive lane points, for the
 * multiples 1, 2, and so on. `digits` has one for each lane, within +-WINDOW_ENTRIES. A sum may
 * alias its terms.
 */
#ifndef CURVE13318_BACKEND_LANES_H
#define CURVE13318_BACKEND_LANES_H

#include "group.h"

#define portable_lanes curve13318_portable_lanes

#define MAX_LANES 8

/* n, rounded up to fill every one of that many lanes. */
#define FILL_LANES(n, lanes) (((n) + (lanes)-1) / (lanes) * (lanes))

/* A word holds a limb of radix 2^51. avx2 cuts it in two, and moves the part from bit 26 up to the
 * high half. A cut at 32 leaves it as it is. */
#define CUT_IN_PAIRS 26
#define NO_CUT 32

typedef void lanes_add_kernel(uint64_t *r, const uint64_t *p, const uint64_t *q);
typedef void lanes_lookup_kernel(uint64_t *r, const uint64_t *table, const int32_t *digits);
typedef void lanes_lookup_shared_kernel(uint64_t *r, const uint64_t *table, const int32_t *digits,
                                        size_t entries);
typedef void lanes_times_32_kernel(uint64_t *p);

typedef struct {
    unsigned count; /* of lanes: a power of two, up to MAX_LANES */
    unsigned cut;

    lanes_add_kernel *add; /* complete */

    /* Every lane looks in the same lane of a table, whose first word `table` points at. It has at
     * least one entry, and one for every digit. */
    lanes_lookup_shared_kernel *lookup_shared;

    /* Each lane looks in its own window of the base table, from the one that `table` points at. */
    lanes_lookup_kernel *lookup_base;

    /* These two are for batches, and a single lane needs neither. */
    lanes_lookup_kernel *lookup; /* each lane looks in its own lane of a table */
    lanes_times_32_kernel *times_32;
} lane_kernels;

/* One lane, in plain C. */
extern const lane_kernels portable_lanes;

#endif
