#include "rows.h"

#include "breakdown.h"
#include "curve13318.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

static const bench_case *const tables[] = {
    our_cases,       sodium_cases,
#ifdef BENCH_HAVE_OPENSSL
    openssl_cases,
#endif
#ifdef BENCH_HAVE_SECP256K1
    secp256k1_cases,
#endif
    kernel_cases,    NULL,
};

void rows_append(row_list *rows, row r)
{
    rows->at = allocated(realloc(rows->at, (rows->count + 1) * sizeof r));
    rows->at[rows->count++] = r;
}

const row *rows_find(const row_list *rows, const char *group, const char *job,
                     const char *implementation)
{
    for (size_t i = 0; i < rows->count; i++) {
        const row *r = &rows->at[i];
        if (strcmp(r->group, group) == 0 && strcmp(r->job, job) == 0 &&
            strcmp(r->implementation, implementation) == 0) {
            return r;
        }
    }
    return NULL;
}

static bool is_headline(const row *r)
{
    return r->source == yardstick || (strcmp(r->job, JOB_SCALARMULT) == 0 &&
                                      strcmp(r->implementation, curve13318_backend_name(0)) == 0);
}

static bool matches(const row *r, const char *text)
{
    return strstr(r->group, text) || strstr(r->job, text) || strstr(r->implementation, text) ||
           (strstr(GROUP_BREAKDOWN, text) && breakdown_needs(r));
}

/* Adds the row, if it is wanted, after the last one of its group. */
static void offer(row_list *rows, const options *o, const bench_case *c, const char *implementation)
{
    row r = {.group = c->group, .job = c->job, .implementation = implementation, .source = c};
    if (!matches(&r, o->filter) || (o->brief && !is_headline(&r))) {
        return;
    }
    size_t place = rows->count;
    for (size_t i = 0; i < rows->count; i++) {
        if (strcmp(rows->at[i].group, r.group) == 0) {
            place = i + 1;
        }
    }
    rows_append(rows, r);
    memmove(&rows->at[place + 1], &rows->at[place], (rows->count - 1 - place) * sizeof r);
    rows->at[place] = r;
}

void rows_select(row_list *rows, const options *o)
{
    for (const bench_case *const *table = tables; *table != NULL; table++) {
        for (const bench_case *c = *table; c->group != NULL; c++) {
            if (!c->per_backend) {
                offer(rows, o, c, c->peer != NULL ? c->peer : "shared");
                continue;
            }
            for (size_t i = 0; curve13318_backend_name(i) != NULL; i++) {
                offer(rows, o, c, curve13318_backend_name(i));
            }
        }
    }
}
