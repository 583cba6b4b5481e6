/* Takes the samples. */
#ifndef BENCH_RUNNER_H
#define BENCH_RUNNER_H

#include "rows.h"

/* Fills in every row's times, less the timer's overhead. `samples` is the most that a row takes.
 * Fails, and says where, if a step does. */
bool runner_measure(row_list *rows, size_t samples, double overhead);

#endif
