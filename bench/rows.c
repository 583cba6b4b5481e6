#include "rows.h"

#include "breakdown.h"
#include "curve13318.h"
#include "modes/mode.h"
#include "report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

static bool is_wanted(const row *r, const options *o)
{
    const char *only_on = r->source->only_on;
    return matches(r, o->filter) && row_items(r) <= o->max_items &&
           (only_on == NULL || strcmp(only_on, r->implementation) == 0) &&
           (o->mode != &brief_mode || is_headline(r));
}

/* After the last row of its group with the same job, or else the last of its group. */
static size_t place_for(const row_list *rows, const row *r)
{
    size_t after_group = rows->count, after_job = 0;
    for (size_t i = 0; i < rows->count; i++) {
        if (strcmp(rows->at[i].group, r->group) == 0) {
            after_group = i + 1;
            after_job = strcmp(rows->at[i].job, r->job) == 0 ? i + 1 : after_job;
        }
    }
    return after_job != 0 ? after_job : after_group;
}

static void offer(row_list *rows, const options *o, const bench_case *c, const char *implementation)
{
    row r = {.group = c->group, .job = c->job, .implementation = implementation, .source = c};
    if (!is_wanted(&r, o)) {
        return;
    }
    r.samples = (o->samples + row_thinning(&r) - 1) / row_thinning(&r);
    size_t place = place_for(rows, &r);
    rows_append(rows, r);
    memmove(&rows->at[place + 1], &rows->at[place], (rows->count - 1 - place) * sizeof r);
    rows->at[place] = r;
}

void rows_select(row_list *rows, const options *o)
{
    for (const bench_case *const *table = o->mode->tables; *table != NULL; table++) {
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

size_t row_thinning(const row *r)
{
    return (size_t)sqrt((double)row_items(r));
}

trial row_begin(const row *r, operands *o)
{
    const bench_case *c = r->source;
    const char *backend = c->per_backend ? r->implementation : curve13318_backend_name(0);
    int status = curve13318_set_backend(backend);
    if (status != CURVE13318_OK) {
        complain("%s: %s", backend, curve13318_strerror(status));
        exit(EXIT_FAILURE);
    }
    return (trial){
        .data = c->data, .items = row_items(r), .repeats = 1 + c->repeats, .operands = o};
}

bool row_ran(const row *r, bool sound)
{
    return sound || complain("%s failed on %s", r->job, r->implementation);
}

bool row_was_right(const row *r, bool sound)
{
    return sound || complain("%s gave a wrong result on %s", r->job, r->implementation);
}
