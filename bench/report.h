/* Everything that the benchmark prints. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "rows.h"

/* The CPU, the method, and what cannot be run here. */
void report_conditions(const options *o, double overhead);
void report_rows(const row_list *rows, const options *o);

/* Prints an error, and returns false. */
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);

/* Returns the result of an allocation, or exits if it is NULL. */
__attribute__((returns_nonnull)) void *allocated(void *memory);

#endif
