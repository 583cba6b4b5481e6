/* What every mode prints. */
#ifndef BENCH_REPORT_H
#define BENCH_REPORT_H

#include "rows.h"

#define CSV_ROW_NAME "cpu,group,job,implementation,ours,items,samples,"

/* The CPU, the method as given, and what cannot be run here. */
__attribute__((format(printf, 2, 3))) void report_conditions(const options *o, const char *format,
                                                             ...);

/* The first columns of a group's heading in text, and of a row in either format. */
void report_group_name(const row *first);
void report_row_name(const row *r, size_t samples, const options *o);

/* Prints an error, and returns false. */
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);

/* Returns the result of an allocation, or exits if it is NULL. */
__attribute__((returns_nonnull)) void *allocated(void *memory);

#endif
