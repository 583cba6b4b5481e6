#include "report.h"

#include "curve13318.h"
#include "modes/mode.h"
#include "timer.h"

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
    if (o->mode == &speed_mode) {
#ifndef BENCH_HAVE_OPENSSL
        (void)fputs("Not run: OpenSSL, which the build did not find.\n", out);
#endif
#ifndef BENCH_HAVE_SECP256K1
        (void)fputs("Not run: libsecp256k1, which the build did not find.\n", out);
#endif
    }
}

void report_conditions(const options *o, const char *format, ...)
{
    FILE *out = o->csv ? stderr : stdout;
    (void)fprintf(out, "%s\n", timer_cpu_name());
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(out, format, arguments);
    va_end(arguments);
    print_not_run(out, o);
    (void)fflush(out);
}

void report_row_name(const row *r, size_t samples, const options *o)
{
    if (o->csv) {
        printf("\"%s\",%s,%s,%s,%s,%zu,%zu,", timer_cpu_name(), r->group, r->job, r->implementation,
               row_is_ours(r) ? "true" : "false", row_items(r), samples);
    } else if (r->source != NULL) {
        printf("  %-19s %-12s %6zu %7zu", r->job, r->implementation, row_items(r), samples);
    } else {
        printf("  %-19s %-27s", r->job, r->implementation);
    }
}

void report_group_name(const row *first)
{
    printf("\n%-34s %14s", first->group, first->source != NULL ? "items samples" : "");
}
