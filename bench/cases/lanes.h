/* The kernels of the back end in use, and field elements to and from its lanes. */
#ifndef BENCH_LANES_H
#define BENCH_LANES_H

#include "probes.h"
#include "window.h"

enum {
    LANES = 4,
    MAX_LIMBS = 12
};

typedef union {
    _Alignas(32) uint64_t qword[MAX_LIMBS][LANES];
    uint32_t dword[MAX_LIMBS][LANES][2];
    double real[MAX_LIMBS][LANES];
    fe element[LANES]; /* the portable back end's */
    ge point;
} vector;

/* The portable C behind the same interface. Its field kernels work on lane 0 alone. */
extern const backend_probes portable_probes;

const backend_probes *lanes_probes(void);

/* Gives a carried vector, which every kernel takes. Returns the faults that the carry raised. */
int lanes_put(vector *v, const fe element[LANES]);
void lanes_get(fe *r, const vector *v, int lane);

#endif
