/* How calls scale: the same work on each of one thread and two. */
#include "cases/calls.h"
#include "mode.h"
#include "report.h"

#include <math.h>
#include <pthread.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    THREADS = 2,
    ROUNDS = 5
};

/* ---- X25519, which shows what the machine itself allows ------------------------------------- */

static bool call_x25519(const trial *t)
{
    operands *o = t->operands;
    return crypto_scalarmult(o->out[0], o->keys[0], o->hash) == 0;
}

/* Two keys commute. */
static bool check_x25519(const trial *t)
{
    const operands *o = t->operands;
    uint8_t other[crypto_scalarmult_BYTES], left[sizeof other], right[sizeof other];
    return crypto_scalarmult(left, o->keys[1], o->out[0]) == 0 &&
           crypto_scalarmult(other, o->keys[1], o->hash) == 0 &&
           crypto_scalarmult(right, o->keys[0], other) == 0 &&
           memcmp(left, right, sizeof left) == 0;
}

static const case_steps x25519_steps = {draw_operands, call_x25519, check_x25519};

static const bench_case cases[] = {
    {"threads", "X25519", .peer = "libsodium", .steps = &x25519_steps},
    {"threads", ON_EACH_BACKEND(scalarmult)},
    {"threads", ON_EACH_BACKEND(ecdh)},
    {"threads", ON_EACH_BACKEND(base)},
    {"threads", ON_EACH_BACKEND(batch), .items = 64},
    {"threads", ON_EACH_BACKEND(multimul), .items = 64},
    {"threads", ON_EACH_BACKEND(multimul_vartime), .items = 1024},
    {0},
};

/* ---- Rounds --------------------------------------------------------------------------------- */

typedef struct {
    const row *row;
    trial trial;
    operands *operands; /* one for each of the row's samples */
    bool succeeded;
} worker;

static bool on_each_sample(const worker *w, trial_step *step)
{
    trial t = w->trial;
    for (size_t i = 0; i < w->row->samples; i++) {
        t.operands = &w->operands[i];
        if (!step(&t)) {
            return false;
        }
    }
    return true;
}

static void *work(void *argument)
{
    worker *w = argument;
    w->succeeded = on_each_sample(w, w->row->source->steps->call);
    return NULL;
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* Returns whether every thread started and every call succeeded. */
static bool time_workers(double *seconds, worker *workers, size_t count)
{
    pthread_t threads[THREADS];
    size_t started = 0;
    double start = seconds_now();
    while (started < count &&
           pthread_create(&threads[started], NULL, work, &workers[started]) == 0) {
        started++;
    }
    bool sound = started == count;
    for (size_t i = 0; i < started; i++) {
        sound = pthread_join(threads[i], NULL) == 0 && workers[i].succeeded && sound;
    }
    *seconds = seconds_now() - start;
    return sound;
}

/* Raises `rate`, in items a second, if this round beats it. */
static bool take_round(double *rate, const row *r, size_t count)
{
    const case_steps *steps = r->source->steps;
    operands *all = allocated(calloc(count * r->samples, sizeof *all));
    worker workers[THREADS];
    bool sound = true;
    for (size_t i = 0; i < count; i++) {
        workers[i] =
            (worker){.row = r, .trial = row_begin(r, NULL), .operands = all + i * r->samples};
        sound = sound && on_each_sample(&workers[i], steps->setup);
    }
    double seconds = INFINITY;
    sound = row_ran(r, sound && time_workers(&seconds, workers, count));
    for (size_t i = 0; sound && i < count; i++) {
        sound = row_was_right(r, on_each_sample(&workers[i], steps->check));
    }
    *rate = fmax(*rate, (double)(count * r->samples * row_items(r)) / seconds);

    for (size_t i = 0; i < count * r->samples; i++) {
        operands_free(&all[i]);
    }
    free(all);
    return sound;
}

typedef struct {
    double alone, together;
} rates;

static void print(const row_list *rows, const rates *best, const options *o)
{
    if (o->csv) {
        printf(CSV_ROW_NAME "one_thread_per_second,two_threads_per_second,speedup\n");
    } else {
        report_group_name(rows->at);
        printf(" %11s %11s %8s\n", "one thread", "two threads", "speedup");
    }
    for (size_t i = 0; i < rows->count; i++) {
        report_row_name(&rows->at[i], rows->at[i].samples, o);
        printf(o->csv ? "%.0f,%.0f,%.3f\n" : " %11.0f %11.0f %8.2f\n", best[i].alone,
               best[i].together, best[i].together / best[i].alone);
    }
}

static bool run(row_list *rows, const options *o)
{
    report_conditions(
        o,
        "Items a second by the wall clock, in the best of %d rounds. In a round, each\n"
        "thread makes one call for each sample. Two threads of one core share its\n"
        "vector units, so X25519 shows what this machine allows.\n",
        ROUNDS);
    rates *best = allocated(calloc(rows->count, sizeof *best));
    bool sound = true;
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; sound && i < rows->count; i++) {
            sound = take_round(&best[i].alone, &rows->at[i], 1) &&
                    take_round(&best[i].together, &rows->at[i], THREADS);
        }
    }
    if (sound) {
        print(rows, best, o);
    }
    free(best);
    return sound;
}

const mode threads_mode = {(const bench_case *const[]){cases, NULL}, 1000, run};
