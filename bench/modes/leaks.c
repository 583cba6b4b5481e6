/* Looks for time that depends on secrets: calls on a fixed input and on random ones, in random
 * order, compared by a t-test. */
#include "cases/calls.h"
#include "mode.h"
#include "report.h"
#include "statistics.h"
#include "timer.h"

#include <math.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK = 100,         /* inputs are made this many at a time, before any of them is timed */
    LEAST_SAMPLES = 1000 /* for a verdict */
};

/* What the fixed class fixes. Its other inputs are random too. */
typedef struct {
    bool keys, points;
} fixture;

#define FIXED_KEY "fixed-key", .data = (&(const fixture){.keys = true})
#define FIXED_POINT "fixed-point", .data = (&(const fixture){.points = true})
#define FIXED_INPUTS(group) group, .data = (&(const fixture){.keys = true, .points = true})

static const bench_case cases[] = {
    {FIXED_KEY, ON_EACH_BACKEND(scalarmult)},
    {FIXED_POINT, ON_EACH_BACKEND(scalarmult)},
    {FIXED_INPUTS("fixed-inputs"), ON_EACH_BACKEND(base)},
    {FIXED_INPUTS("fixed-inputs"), ON_EACH_BACKEND(ecdh)},
    {FIXED_INPUTS("fixed-inputs"), ON_EACH_BACKEND(batch), .items = 8},
    {FIXED_INPUTS("fixed-inputs"), ON_EACH_BACKEND(multimul), .items = 8},
    {FIXED_INPUTS("fixed-inputs"), SHARED(scalar_invert)},
    {FIXED_INPUTS("fixed-inputs"), SHARED(from_hash)},
    {FIXED_INPUTS("leaky-control"), ON_EACH_BACKEND(double_base_vartime)},
    {0},
};

typedef struct {
    double *ticks;
    size_t count;
} class_times;

static bool prepare(const row *r, const trial *t, bool is_fixed)
{
    const fixture *f = t->data;
    if (!r->source->steps->setup(t)) {
        return false;
    }
    if (is_fixed && f->keys) {
        operands_fix_keys(t->operands);
    }
    return !is_fixed || !f->points || operands_fix_points(t->operands);
}

/* Nothing between two timed calls depends on their class. The last result is checked. */
static bool take_block(class_times *fixed, class_times *varied, const row *r, operands *slots,
                       size_t n)
{
    const case_steps *steps = r->source->steps;
    trial t = row_begin(r, NULL);
    bool is_fixed[BLOCK], sound = true;
    double ticks[BLOCK];
    for (size_t i = 0; sound && i < n; i++) {
        t.operands = &slots[i];
        is_fixed[i] = randombytes_uniform(2) == 1;
        sound = prepare(r, &t, is_fixed[i]);
    }
    for (size_t i = 0; sound && i < n; i++) {
        t.operands = &slots[i];
        sound = timer_time(&ticks[i], steps->call, &t);
    }
    for (size_t i = 0; sound && i < n; i++) {
        class_times *own = is_fixed[i] ? fixed : varied;
        own->ticks[own->count++] = ticks[i];
    }
    return row_ran(r, sound) && row_was_right(r, steps->check(&t));
}

static const char *verdict(double t, size_t samples)
{
    if (samples < LEAST_SAMPLES) {
        return "too few samples";
    }
    return fabs(t) > 10 ? "leak" : fabs(t) > 4.5 ? "suspect" : "none seen";
}

static double median(const class_times *c)
{
    return c->count != 0 ? summarise(c->ticks, c->count).median : 0;
}

static bool test_row(const row *r, const options *o)
{
    double *ticks = allocated(calloc(2 * o->samples, sizeof *ticks));
    class_times fixed = {.ticks = ticks}, varied = {.ticks = ticks + o->samples};
    operands slots[BLOCK] = {{0}};
    bool sound = true;
    for (size_t done = 0; sound && done < o->samples; done += BLOCK) {
        size_t left = o->samples - done;
        sound = take_block(&fixed, &varied, r, slots, left < BLOCK ? left : BLOCK);
    }
    if (sound) {
        t_test test = cropped_t_test(fixed.ticks, fixed.count, varied.ticks, varied.count);
        report_row_name(r, o->samples, o);
        printf(o->csv ? "%.1f,%.1f,%.2f,%.3f,%s\n" : " %9.0f %9.0f %9.1f %5.2f  %s\n",
               median(&fixed), median(&varied), test.t, test.kept, verdict(test.t, o->samples));
        (void)fflush(stdout);
    }
    for (size_t i = 0; i < BLOCK; i++) {
        operands_free(&slots[i]);
    }
    free(ticks);
    return sound;
}

static bool run(row_list *rows, const options *o)
{
    report_conditions(
        o, "Median TSC ticks for fixed inputs (key 1, point G, a hash of zeros) and for random\n"
           "ones, and Welch's t at the crop where it is largest, with the share of samples kept.\n"
           "A size over 4.5 is suspect, and over 10 a leak. The control must show one. Seeing\n"
           "none proves nothing: more samples find smaller leaks.\n");
    if (o->csv) {
        printf(CSV_ROW_NAME "fixed_median_ticks,random_median_ticks,t,kept,verdict\n");
    }
    bool sound = true;
    for (size_t i = 0; sound && i < rows->count; i++) {
        const row *r = &rows->at[i];
        if (!o->csv && (i == 0 || strcmp(r->group, r[-1].group) != 0)) {
            report_group_name(r);
            printf(" %9s %9s %9s %5s  %s\n", "fixed", "random", "t", "kept", "verdict");
        }
        sound = test_row(r, o);
    }
    return sound;
}

const mode leaks_mode = {(const bench_case *const[]){cases, NULL}, 20000, run};
