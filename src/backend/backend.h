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
#define portable_chain curve13318_portable_chain
#define backend_current curve13318_backend_current

typedef struct {
    const curve13318_point *addend;
    size_t doublings; /* at most 256 */
} chain_step;

typedef struct {
    const char *name;
    unsigned features; /* the CPU_* that it needs */

    /* p = k p, in constant time, for the digits of any 256-bit k; anything if p is invalid.
     * Returns 0, or nonzero if the processor reported an arithmetic fault. */
    int (*mul)(ge *p, const int32_t digits[WINDOW_DIGITS]);

    /* r starts as the first of n >= 1 valid addends. Each further step doubles it, then adds its
     * own. Constant time in the points. */
    void (*chain)(ge *r, const chain_step *steps, size_t n);

    const lane_kernels *lanes;
} backend;

extern const backend backend_ifma, backend_avx2, backend_avx, backend_portable;

const backend *backend_current(void);

/* For back ends that have none of their own. */
void portable_chain(ge *r, const chain_step *steps, size_t n);

#endif
