/* The command line. */
#ifndef BENCH_OPTIONS_H
#define BENCH_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>

#define PROGRAM "curve13318_bench"

enum {
    EXIT_MISUSE = 2
};

typedef struct mode mode;

typedef struct {
    const mode *mode;
    bool help, csv;
    size_t samples, max_items;
    const char *filter; /* empty if none was given */
} options;

/* Says what is wrong if it fails. */
bool options_parse(options *o, int argc, char **argv);
void options_print_help(void);

#endif
