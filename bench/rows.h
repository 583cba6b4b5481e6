/* The rows of one run: which there are, and what was found for each. */
#ifndef BENCH_ROWS_H
#define BENCH_ROWS_H

#include "case.h"
#include "options.h"
#include "peak_memory.h"

typedef struct {
    const char *group, *job;
    const char *implementation; /* a back end, a peer, or "shared" for our code common to all */
    const bench_case *source;   /* NULL if the row is derived from others */

    size_t samples;           /* a derived row has none */
    double median, minimum;   /* ticks per item; a derived row has no median */
    double yardstick_minimum; /* of the X25519 calls that alternated with this row's */
    double share;             /* of a whole call; only a derived row has one */
    memory_use memory;        /* zeros if it was not measured */
} row;

typedef struct {
    row *at;
    size_t count;
} row_list;

/* Appends the rows that the options ask for, group by group, still without figures. */
void rows_select(row_list *rows, const options *o);
void rows_append(row_list *rows, row r);

/* NULL if there is no such row. */
const row *rows_find(const row_list *rows, const char *group, const char *job,
                     const char *implementation);

/* A row's calls are long, and it takes fewer, by this factor: the square root of its items. */
size_t row_thinning(const row *r);

/* Selects the row's back end, and gives a trial of its case on those operands. */
trial row_begin(const row *r, operands *o);

/* Returns `sound`, and if it is false says that the row's call failed, or its result was wrong. */
bool row_ran(const row *r, bool sound);
bool row_was_right(const row *r, bool sound);

static inline double row_ratio(const row *r)
{
    return r->minimum / r->yardstick_minimum;
}

static inline bool row_is_ours(const row *r)
{
    return r->source == NULL || r->source->peer == NULL;
}

static inline size_t row_items(const row *r)
{
    return r->source != NULL && r->source->items != 0 ? r->source->items : 1;
}

#endif
