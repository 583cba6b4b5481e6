/* The inputs and outputs of one call. Every point has a known logarithm, so one multiplication of G
 * checks a result of any length. */
#ifndef BENCH_OPERANDS_H
#define BENCH_OPERANDS_H

#include "curve13318.h"

#include <stdbool.h>

/* Start from zeros. Each array has at least two entries. */
typedef struct {
    size_t count;

    uint8_t (*keys)[CURVE13318_KEY_BYTES];
    curve13318_scalar *scalars; /* the keys mod N */
    uint8_t hash[CURVE13318_FROM_HASH_BYTES];

    curve13318_point *points;
    curve13318_scalar *logs; /* points[i] = logs[i] G */
    uint8_t (*xy)[CURVE13318_POINT_XY_BYTES];
    uint8_t compressed[CURVE13318_POINT_BYTES]; /* the first point */

    uint8_t (*out)[CURVE13318_POINT_XY_BYTES];
    curve13318_point out_point;
    curve13318_scalar out_scalar;
} operands;

/* Random keys of 256 bits, a random hash, and points never used before. For one thread only. */
bool operands_draw(operands *o, size_t count);
void operands_free(operands *o);

/* The plainest inputs: every key is 1 and the hash is zeros, and every point is G. */
void operands_fix_keys(operands *o);
bool operands_fix_points(operands *o);

#endif
