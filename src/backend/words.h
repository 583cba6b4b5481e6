/* Field elements to and from the words of a vector lane, which lie `row` apart. */
#ifndef CURVE13318_WORDS_H
#define CURVE13318_WORDS_H

#include "field.h"

/* Magnitude 1 is within the kernels' carried size. lanes.h explains the cut. */
static inline void words_put(uint64_t *words, size_t row, unsigned cut, const fe *a)
{
    fe_takes(a, 1);
    UNROLLED
    for (size_t i = 0; i < 5; i++) {
        words[i * row] = a->limb[i] >> cut << 32 | (a->limb[i] & ((UINT64_C(1) << cut) - 1));
    }
}

/* The carried size is within magnitude 2, and r has 1. */
static inline void words_get(fe *r, const uint64_t *words, size_t row, unsigned cut)
{
    UNROLLED
    for (size_t i = 0; i < 5; i++) {
        r->limb[i] = (words[i * row] >> 32 << cut) + (uint32_t)words[i * row];
    }
    fe_gives(r, 2);
    fe_carry(r, r);
}

#endif
