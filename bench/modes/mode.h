/* The kinds of run. */
#ifndef BENCH_MODE_H
#define BENCH_MODE_H

#include "rows.h"

struct mode {
    const bench_case *const *tables; /* ends with NULL */
    size_t default_samples;

    /* Measures the rows and prints them. Fails, and says where, if a step does. */
    bool (*run)(row_list *rows, const options *o);
};

extern const mode speed_mode, brief_mode, large_mode, threads_mode, leaks_mode;

#endif
