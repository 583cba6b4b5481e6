/* A back end does whole multiplications, and the steps of longer sums. It never parses,
 * validates, allocates or wipes. */
#ifndef CURVE13318_BACKEND_H
#define CURVE13318_BACKEND_H

#include "cpu.h"
#include "group.h"
#include "lanes.h"
#include "recode.h"

#define backend_ifma curve13318_backend_ifma
#define backend_avx2 curve13318_backend_avx2
#define backend_avx curve13318_backend_avx
#define backend_portable curve13318_backend_portable
#define portable_double_add curve13318_portable_double_add
#define backend_current curve13318_backend_current

typedef struct {
    const char *name;
    unsigned features; /* the CPU_* that it needs */

    /* p = k p, in constant time, for a valid p other than O and the digits of any 256-bit k.
     * Returns 0, or nonzero if the processor reported an arithmetic fault. */
    int (*mul)(ge *p, const int32_t digits[WINDOW_DIGITS]);

    /* p = 2^doublings p + q, in constant time, for any valid points. */
    void (*double_add)(ge *p, unsigned doublings, const ge *q);

    const lane_kernels *lanes;
} backend;

extern const backend backend_ifma, backend_avx2, backend_avx, backend_portable;

const backend *backend_current(void);

/* For back ends that have none of their own. */
void portable_double_add(ge *p, unsigned doublings, const ge *q);

#endif
