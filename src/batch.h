/* Independent multiplications, one in each lane. */
#ifndef CURVE13318_BATCH_H
#define CURVE13318_BATCH_H

#include "group.h"

#define ge_mul_each curve13318_ge_mul_each

/* With fewer items than this, a pass over all lanes costs more than single multiplications. */
#define BATCH_LEAST_IN_LANES 3

/* How many items are decoded at a time, and share an inversion. */
#define BATCH_CHUNK 32

/* points[i] = keys[i] points[i], as ge_mul gives it. */
void ge_mul_each(ge *points, const u256 *keys, size_t n);

#endif
