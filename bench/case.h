/* What the benchmark measures. To add a row, add an entry to one of the tables of cases. */
#ifndef BENCH_CASE_H
#define BENCH_CASE_H

#include "operands.h"

#include <stdbool.h>
#include <stddef.h>

#define GROUP_VARIABLE_BASE "variable-base"
#define GROUP_FIXED_BASE "fixed-base"
#define GROUP_THROUGHPUT "throughput"
#define GROUP_OPERATION "operation"
#define GROUP_COMPLETENESS "completeness"
#define GROUP_KERNEL "kernel"
#define JOB_SCALARMULT "scalarmult"

typedef struct {
    const void *data; /* the case's own */
    size_t items;     /* at least 1 */
    size_t repeats;   /* how often a short operation runs in this call */
    operands *operands;
} trial;

/* Returns whether it succeeded. */
typedef bool trial_step(const trial *t);

/* Only calls that keep to their operands may overlap. The rest may keep their values in statics. */
typedef struct {
    trial_step *setup; /* draws fresh inputs */
    trial_step *call;  /* the only step that is timed */
    trial_step *check; /* compares the call's result with one found another way */
} case_steps;

typedef struct {
    const char *group; /* rows that are compared with each other */
    const char *job;
    const char *peer;     /* whose code it is, or NULL for ours */
    bool per_backend;     /* one row for each usable back end, which is selected during the steps */
    const char *only_on;  /* if not NULL, the one back end that has a row */
    const char *baseline; /* if not NULL, the job of the same group to divide this one's time by */
    size_t items;         /* figures are per item; 0 counts as 1 */
    size_t repeats;       /* if not 0, the cost is that of 1 + repeats runs, less that of one */
    const case_steps *steps;
    const void *data;
} bench_case;

/* Each table ends with an entry that has no group. */
extern const bench_case our_cases[], large_cases[], completeness_cases[], kernel_cases[];
extern const bench_case sodium_cases[], openssl_cases[], secp256k1_cases[];

/* libsodium's X25519, which every ratio is taken to. */
extern const bench_case *const yardstick;

/* The setup of a case that works on operands. */
static inline bool draw_operands(const trial *t)
{
    return operands_draw(t->operands, t->items);
}

#endif
