/* Field elements in the limbs of the selected back end, and the vectors that its probes take.
 * Sizes are in the units of its probes' table. */
#ifndef TESTS_LIMBS_H
#define TESTS_LIMBS_H

#include "number.h"
#include "probes.h"

enum {
    LANES = 4,
    MAX_LIMBS = 12
};

/* Limb i counts units of 2^ceil(255 i / limb_count()), in two's complement if limbs are signed. */
typedef struct {
    uint64_t limb[MAX_LIMBS];
    bool negative_zeros; /* zero limbs become -0.0 in a vector of doubles */
} element;

typedef struct {
    _Alignas(32) uint64_t row[MAX_LIMBS][LANES];
} vector;

/* select_backend, which also sets `probes` and the radix for all that follows. */
void select_limbs(int argc, char **argv);
extern const backend_probes *probes;

int limb_count(void);
bool limbs_are_signed(void);
uint64_t limb_bound(int i, uint64_t size); /* the largest absolute value that the size allows */

number element_value(element a); /* mod p */
void assert_within(element a, uint64_t size);

/* Within that size, with limbs at or near their bounds in a randomly chosen pattern. */
element extreme_element(uint64_t size);

/* a, in the smallest limbs. */
element plain_element(number a);

/* a plus a multiple of p that takes each limb as near its bound as its low bits allow. */
element stretched_element(number a, uint64_t size);

/* Limb by limb and uncarried, for carried a and b. */
element element_add(element a, element b);
element element_sub(element a, element b);

/* Vectors follow each other at this distance in a table. */
size_t vector_bytes(void);
void put_lane(void *v, int lane, element a);
element get_lane(const void *v, int lane);

/* Runs a probe once, and asserts that it reports no fault. */
void run_probe(probe_function *probe, void *out, const void *a, const void *b);

#endif
