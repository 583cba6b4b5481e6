/* Sums of many multiples. Each lane works on one window of every scalar, and the sums of the
 * windows are joined at the end, so all terms share one run of doublings. */
#ifndef CURVE13318_MULTIMUL_H
#define CURVE13318_MULTIMUL_H

#include "backend/backend.h"
#include "scalar.h"

#include <stdbool.h>

#define straus curve13318_straus
#define join_windows curve13318_join_windows
#define pippenger_bits curve13318_pippenger_bits
#define pippenger_vartime curve13318_pippenger_vartime

/* From this many terms on, Pippenger's method is the faster. */
#define PIPPENGER_LEAST_TERMS 128

/* r = the sum of scalars[i] points[i], in constant time. Invalid if any point is. */
void straus(ge *r, const sc *scalars, const curve13318_point *points, size_t n);

/* The same sum. Returns false, with r unset, if it cannot allocate its buckets. */
bool pippenger_vartime(ge *r, const sc *scalars, const curve13318_point *points, size_t n);

/* The width of window that it takes for n terms on that many lanes. */
unsigned pippenger_bits(size_t n, unsigned lane_count);

/* r = the sum of 2^(bits i) sums[i], for at most WINDOW_DIGITS sums in lanes. Constant time. */
void join_windows(ge *r, const backend *b, const uint64_t *sums, size_t windows, unsigned bits);

#endif
