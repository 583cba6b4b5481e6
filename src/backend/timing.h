/* On some Intel CPUs, vector integer multiplies take a time that depends on their operands unless
 * MXCSR is 0x1FBF: "MXCSR Configuration Dependent Timing". Secret work on the kernels goes between
 * these two calls, which follow Intel's sequence there and do nothing elsewhere. */
#ifndef CURVE13318_TIMING_H
#define CURVE13318_TIMING_H

#include "cpu.h"

#include <stdbool.h>

typedef struct {
    bool changed;
    uint32_t mxcsr;
} timing_state;

#ifdef CURVE13318_HAVE_ASM

static inline timing_state timing_enter(void)
{
    static const uint32_t steady = 0x1fbf;
    timing_state callers = {.changed = (cpu_features() & CPU_MCDT) != 0};
    if (callers.changed) {
        __asm__ volatile("stmxcsr %0\n ldmxcsr %1\n lfence"
                         : "=m"(callers.mxcsr)
                         : "m"(steady)
                         : "memory");
    }
    return callers;
}

static inline void timing_leave(timing_state callers)
{
    if (callers.changed) {
        __asm__ volatile("lfence\n ldmxcsr %0" : : "m"(callers.mxcsr) : "memory");
    }
}

#else

static inline timing_state timing_enter(void)
{
    return (timing_state){.changed = false};
}

static inline void timing_leave(timing_state callers)
{
    (void)callers;
}

#endif

#endif
