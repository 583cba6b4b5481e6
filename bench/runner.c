/* A shared machine changes speed for seconds at a time, and wide vector code lowers the clock. So
 * each row's calls alternate with X25519 calls of its own, which see the same clock, and come in
 * short blocks spread over the whole run, so that every row meets the quiet moments. */
#include "runner.h"

#include "report.h"
#include "statistics.h"
#include "timer.h"

#include <math.h>
#include <stdlib.h>

enum {
    BLOCK_PAIRS = 40,
    WARM_UP_PAIRS = 4 /* not kept: the clock is still the one that the previous row left */
};

/* One row's times. `single` is a short operation's run with no further repeats. */
typedef struct {
    double *call, *single, *yardstick;
} series;

static bool take_sample(double *ticks, const row *r, const trial *t, bool checked)
{
    const case_steps *steps = r->source->steps;
    return row_ran(r, steps->setup(t) && timer_time(ticks, steps->call, t)) &&
           row_was_right(r, !checked || steps->check(t));
}

/* The least of several calls: a row with few samples needs as good an X25519 as any other. */
static bool take_yardstick(double *least, size_t calls, bool checked)
{
    const row r = {.job = yardstick->job, .implementation = yardstick->peer, .source = yardstick};
    const trial t = {.data = yardstick->data};
    *least = INFINITY;
    for (size_t i = 1; i <= calls; i++) {
        double ticks = 0;
        if (!take_sample(&ticks, &r, &t, checked && i == calls)) {
            return false;
        }
        *least = fmin(*least, ticks);
    }
    return true;
}

static bool take_pair(const series *s, const row *r, const trial *t, size_t i, bool checked)
{
    trial once = *t;
    once.repeats = 1;
    return take_yardstick(&s->yardstick[i], row_thinning(r), checked) &&
           (t->repeats == 1 || take_sample(&s->single[i], r, &once, checked)) &&
           take_sample(&s->call[i], r, t, checked);
}

/* Every call's status counts, but only a block's last results are checked: a long scalar check
 * between two calls would let the vector units power down. */
static bool take_block(const series *s, const row *r, size_t first, size_t end)
{
    operands o = {0};
    const trial t = row_begin(r, &o);
    bool sound = true;
    for (size_t i = 0; sound && i < WARM_UP_PAIRS / row_thinning(r); i++) {
        sound = take_pair(s, r, &t, first, false);
    }
    for (size_t i = first; sound && i < end; i++) {
        sound = take_pair(s, r, &t, i, i + 1 == end);
    }
    operands_free(&o);
    return sound;
}

static void fill_row(row *r, const series *s, double overhead)
{
    summary call = summarise(s->call, r->samples), fixed = {overhead, overhead};
    double units = (double)row_items(r);
    if (r->source->repeats != 0) {
        fixed = summarise(s->single, r->samples);
        units *= (double)r->source->repeats;
    }
    r->median = (call.median - fixed.median) / units;
    r->minimum = (call.minimum - fixed.minimum) / units;
    r->yardstick_minimum = summarise(s->yardstick, r->samples).minimum - overhead;
}

static series series_of(double *ticks, size_t row_index, size_t samples)
{
    double *own = ticks + 3 * samples * row_index;
    return (series){.call = own, .single = own + samples, .yardstick = own + 2 * samples};
}

bool runner_measure(row_list *rows, size_t samples, double overhead)
{
    double *ticks = allocated(calloc(3 * samples * rows->count, sizeof *ticks));
    size_t rounds = (samples + BLOCK_PAIRS - 1) / BLOCK_PAIRS;
    bool sound = true;
    for (size_t round = 0; round < rounds; round++) {
        for (size_t i = 0; sound && i < rows->count; i++) {
            const row *r = &rows->at[i];
            series s = series_of(ticks, i, samples);
            size_t first = r->samples * round / rounds, end = r->samples * (round + 1) / rounds;
            sound = first == end || take_block(&s, r, first, end);
        }
    }
    for (size_t i = 0; sound && i < rows->count; i++) {
        series s = series_of(ticks, i, samples);
        fill_row(&rows->at[i], &s, overhead);
    }
    free(ticks);
    return sound;
}
