/* The modes that give times as ratios to X25519. */
#include "breakdown.h"
#include "mode.h"
#include "report.h"
#include "runner.h"
#include "table.h"
#include "timer.h"

#include <sodium.h>

static bool measure_times(row_list *rows, const options *o, const char *note)
{
    double overhead = timer_overhead();
    report_conditions(
        o,
        "Times are TSC ticks, not core cycles: the counter ignores the core's clock.\n"
        "A sample is one call, less %.0f ticks of overhead, taken in turn with calls\n"
        "of libsodium %s's X25519. The ratio divides the two minima; lower is faster.\n%s",
        overhead, sodium_version_string(), note);
    return runner_measure(rows, o->samples, overhead);
}

static bool run_speed(row_list *rows, const options *o)
{
    if (!measure_times(rows, o, "")) {
        return false;
    }
    breakdown_append(rows);
    table_print(rows, o);
    return true;
}

static bool measure_memory(row *r)
{
    const case_steps *steps = r->source->steps;
    operands o = {0};
    const trial t = row_begin(r, &o);
    bool sound = row_ran(r, steps->setup(&t) && memory_measure(&r->memory, steps->call, &t)) &&
                 row_was_right(r, steps->check(&t));
    operands_free(&o);
    return sound;
}

static bool run_large(row_list *rows, const options *o)
{
    bool sound = measure_times(
        rows, o,
        "Times are per item. Stack and heap are one call's peaks in bytes, apart from its\n"
        "inputs and outputs. The stack includes all that the call wipes. A long call cannot\n"
        "avoid interruptions as a short one can, so its minimum holds more noise.\n");
    for (size_t i = 0; sound && i < rows->count; i++) {
        sound = measure_memory(&rows->at[i]);
    }
    if (sound) {
        table_print(rows, o);
    }
    return sound;
}

static const bench_case *const speed_tables[] = {
    our_cases,          sodium_cases,
#ifdef BENCH_HAVE_OPENSSL
    openssl_cases,
#endif
#ifdef BENCH_HAVE_SECP256K1
    secp256k1_cases,
#endif
#ifdef CURVE13318_HAVE_ASM
    completeness_cases,
#endif
    kernel_cases,       NULL,
};

const mode speed_mode = {speed_tables, 6000, run_speed};
const mode brief_mode = {speed_tables, 1000, run_speed};
const mode large_mode = {(const bench_case *const[]){large_cases, NULL}, 1000, run_large};
