#include "report.h"

#include "breakdown.h"
#include "curve13318.h"
#include "timer.h"

#include <sodium.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef CURVE13318_HAVE_ASM
#define LACKING "this CPU"
#else
#define LACKING "this build"
#endif

bool complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fputs(PROGRAM ": ", stderr);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    return false;
}

void *allocated(void *memory)
{
    if (memory == NULL) {
        complain("out of memory");
        exit(EXIT_FAILURE);
    }
    return memory;
}

static bool is_usable(const char *backend)
{
    for (size_t i = 0; curve13318_backend_name(i) != NULL; i++) {
        if (strcmp(curve13318_backend_name(i), backend) == 0) {
            return true;
        }
    }
    return false;
}

static void print_not_run(FILE *out, const options *o)
{
    static const char *const optional[] = {"ifma", "avx2", "avx"};
    for (size_t i = 0; i < sizeof optional / sizeof *optional; i++) {
        if (!is_usable(optional[i])) {
            (void)fprintf(out, "Not run: the %s back end, which " LACKING " lacks.\n", optional[i]);
        }
    }
    if (!o->brief) {
#ifndef BENCH_HAVE_OPENSSL
        (void)fputs("Not run: OpenSSL, which the build did not find.\n", out);
#endif
#ifndef BENCH_HAVE_SECP256K1
        (void)fputs("Not run: libsecp256k1, which the build did not find.\n", out);
#endif
    }
}

void report_conditions(const options *o, double overhead)
{
    FILE *out = o->csv ? stderr : stdout;
    (void)fprintf(out,
                  "%s\n"
                  "Times are TSC ticks, not core cycles: the counter ignores the core's clock.\n"
                  "Each row is %zu calls, less %.0f ticks of overhead, taken in turn with calls\n"
                  "of libsodium %s's X25519. The ratio divides the two minima; lower is faster.\n",
                  timer_cpu_name(), o->samples, overhead, sodium_version_string());
    print_not_run(out, o);
    (void)fflush(out);
}

static void print_csv_row(const row *r, size_t samples)
{
    printf("\"%s\",%s,%s,%s,%s,%zu,%zu,", timer_cpu_name(), r->group, r->job, r->implementation,
           row_is_ours(r) ? "true" : "false", row_items(r), samples);
    if (r->source != NULL) {
        printf("%.1f", r->median);
    }
    printf(",%.1f,%.1f,%.6f,", r->minimum, r->yardstick_minimum, row_ratio(r));
    if (r->source == NULL) {
        printf("%.4f", r->share);
    }
    printf("\n");
}

static void print_heading(const row *first)
{
    if (strcmp(first->group, GROUP_KERNEL) == 0) {
        printf("\nOne operation, from the difference of two repeat counts. On a vector back end,\n"
               "carry, multiply and square do four elements. A window is five doublings.\n");
    } else if (first->source == NULL) {
        printf("\nA whole call, as kernels times their counts. Other is the rest, so it also\n"
               "holds the noise and any overlap of the parts, and can be negative.\n");
    }
    printf("\n%-38s %10s %10s %10s %8s\n", first->group, first->source != NULL ? "median" : "share",
           "minimum", "X25519", "ratio");
}

static void print_text_row(const row *r)
{
    bool is_kernel = strcmp(r->group, GROUP_KERNEL) == 0;
    printf("  %-22s %-13s ", r->job, r->implementation);
    if (r->source != NULL) {
        printf("%10.*f", is_kernel ? 1 : 0, r->median);
    } else {
        printf("%9.1f%%", 100 * r->share);
    }
    printf(" %10.*f %10.0f %8.*f", is_kernel ? 1 : 0, r->minimum, r->yardstick_minimum,
           is_kernel ? 5 : 3, row_ratio(r));
    if (row_items(r) > 1) {
        printf("  per item of %zu", row_items(r));
    }
    printf("%s\n", r->source == yardstick ? "  (against itself)" : "");
}

void report_rows(const row_list *rows, const options *o)
{
    if (o->csv) {
        printf("cpu,group,job,implementation,ours,items,samples,"
               "median_ticks,min_ticks,x25519_min_ticks,ratio,share\n");
    }
    for (size_t i = 0; i < rows->count; i++) {
        const row *r = &rows->at[i];
        if (o->csv) {
            print_csv_row(r, o->samples);
            continue;
        }
        if (i == 0 || strcmp(r->group, r[-1].group) != 0) {
            print_heading(r);
        }
        print_text_row(r);
    }
}
