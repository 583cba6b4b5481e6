/* A shared machine changes speed for seconds at a time, and wide vector code lowers the clock. So
 * each row's calls alternate with X25519 calls of its own, which see the same clock, and come in
 * short blocks spread over the whole run, so that every row meets the quiet moments. */
#include "runner.h"

#include "curve13318.h"
#include "report.h"
#include "timer.h"

#include <stdlib.h>

enum {
    BLOCK_PAIRS = 40,
    WARM_UP_PAIRS = 4 /* not kept: the clock is still the one that the previous row left */
};

/* One row's times. `single` is a kernel's run with no further repeats. */
typedef struct {
    double *call, *single, *yardstick;
} series;

static bool take_sample(double *ticks, const bench_case *c, size_t repeats, bool checked)
{
    const trial t = {.data = c->data, .items = c->items, .repeats = repeats};
    const char *owner = c->peer != NULL ? c->peer : curve13318_backend();
    if (!c->steps->setup(&t) || !timer_time(ticks, c->steps->call, &t)) {
        return complain("%s failed on %s", c->job, owner);
    }
    if (checked && !c->steps->check(&t)) {
        return complain("%s gave a wrong result on %s", c->job, owner);
    }
    return true;
}

static bool take_pair(const series *s, const bench_case *c, size_t i, bool checked)
{
    return take_sample(&s->yardstick[i], yardstick, 1, checked) &&
           (c->repeats == 0 || take_sample(&s->single[i], c, 1, checked)) &&
           take_sample(&s->call[i], c, 1 + c->repeats, checked);
}

/* Every call's status counts, but only a block's last results are checked: a long scalar check
 * between two calls would let the vector units power down. */
static bool take_block(const series *s, const row *r, size_t first, size_t end)
{
    const bench_case *c = r->source;
    int status =
        curve13318_set_backend(c->per_backend ? r->implementation : curve13318_backend_name(0));
    if (status != CURVE13318_OK) {
        return complain("%s: %s", r->implementation, curve13318_strerror(status));
    }
    bool sound = true;
    for (int i = 0; sound && i < WARM_UP_PAIRS; i++) {
        sound = take_pair(s, c, first, false);
    }
    for (size_t i = first; sound && i < end; i++) {
        sound = take_pair(s, c, i, i + 1 == end);
    }
    return sound;
}

static int compare_ticks(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

typedef struct {
    double median, minimum;
} summary;

static summary summarise(double *ticks, size_t n)
{
    qsort(ticks, n, sizeof *ticks, compare_ticks);
    return (summary){.median = (ticks[(n - 1) / 2] + ticks[n / 2]) / 2, .minimum = ticks[0]};
}

static void fill_row(row *r, const series *s, size_t samples, double overhead)
{
    summary call = summarise(s->call, samples), fixed = {overhead, overhead};
    double units = (double)row_items(r);
    if (r->source->repeats != 0) {
        fixed = summarise(s->single, samples);
        units *= (double)r->source->repeats;
    }
    r->median = (call.median - fixed.median) / units;
    r->minimum = (call.minimum - fixed.minimum) / units;
    r->yardstick_minimum = summarise(s->yardstick, samples).minimum - overhead;
}

static series series_of(double *ticks, size_t row_index, size_t samples)
{
    double *own = ticks + 3 * samples * row_index;
    return (series){.call = own, .single = own + samples, .yardstick = own + 2 * samples};
}

bool runner_measure(row_list *rows, size_t samples, double overhead)
{
    double *ticks = allocated(calloc(3 * samples * rows->count, sizeof *ticks));
    bool sound = true;
    for (size_t first = 0; first < samples; first += BLOCK_PAIRS) {
        size_t end = first + BLOCK_PAIRS < samples ? first + BLOCK_PAIRS : samples;
        for (size_t i = 0; sound && i < rows->count; i++) {
            series s = series_of(ticks, i, samples);
            sound = take_block(&s, &rows->at[i], first, end);
        }
    }
    for (size_t i = 0; sound && i < rows->count; i++) {
        series s = series_of(ticks, i, samples);
        fill_row(&rows->at[i], &s, samples, overhead);
    }
    free(ticks);
    return sound;
}
