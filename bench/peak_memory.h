/* The working memory of one call. */
#ifndef BENCH_PEAK_MEMORY_H
#define BENCH_PEAK_MEMORY_H

#include "case.h"

/* Peaks, in bytes. */
typedef struct {
    size_t stack, heap;
} memory_use;

/* Makes the call, and returns whether it could and the call succeeded. */
bool memory_measure(memory_use *use, trial_step *call, const trial *t);

#endif
