#include "options.h"

#include "modes/mode.h"
#include "report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_NUMBER = 1000000
};

static const struct {
    const char *option;
    const mode *mode;
    const char *help;
} modes[] = {
    {"(none)", &speed_mode, "each call, its peers, the cost of completeness, kernels"},
    {"--brief", &brief_mode, "only the best back end and X25519, in about a second"},
    {"--large", &large_mode, "batches and sums of up to 100,000, with peak memory"},
    {"--threads", &threads_mode, "calls on one thread, then on two"},
    {"--leaks", &leaks_mode, "a fixed-against-random t-test of constant time"},
};

enum {
    MODES = sizeof modes / sizeof *modes
};

void options_print_help(void)
{
    printf("usage: " PROGRAM " [MODE] [OPTION...]\n"
           "\n"
           "Times Curve13318 on each usable back end, and its peers, as ratios to libsodium's\n"
           "X25519. Times are in TSC ticks, which are not core cycles.\n"
           "\n"
           "Modes, and their samples:\n");
    for (size_t i = 0; i < MODES; i++) {
        printf("  %-9s %6zu  %s\n", modes[i].option, modes[i].mode->default_samples, modes[i].help);
    }
    printf("\n"
           "Options:\n"
           "  --csv          one table on standard output, and the notes on standard error\n"
           "  --filter TEXT  only rows whose group, job, back end or library contains TEXT\n"
           "  --max-items N  only batches and sums of at most N items\n"
           "  --samples N    calls timed for each row, 1 to %d; except with --leaks, a row\n"
           "                 of many items divides N by the square root of their number\n"
           "  --help         this text\n"
           "\n"
           "Exits with 1 if a call fails or a result is wrong, and with 2 on a bad option.\n"
           "No time or t statistic changes the status.\n",
           MAX_NUMBER);
}

static bool parse_number(size_t *number, const char *option, const char *text)
{
    bool only_digits = text[strspn(text, "0123456789")] == '\0';
    unsigned long long value = only_digits ? strtoull(text, NULL, 10) : 0;
    if (value < 1 || value > MAX_NUMBER) {
        return complain("%s takes a whole number from 1 to %d, not '%s'", option, MAX_NUMBER, text);
    }
    *number = (size_t)value;
    return true;
}

/* The value is NULL at the end of the command line. */
static bool parse_with_value(options *o, const char *option, const char *value)
{
    size_t *number = strcmp(option, "--samples") == 0     ? &o->samples
                     : strcmp(option, "--max-items") == 0 ? &o->max_items
                                                          : NULL;
    if (number == NULL && strcmp(option, "--filter") != 0) {
        return complain("unknown option '%s'; see --help", option);
    }
    if (value == NULL) {
        return complain("%s needs a value; see --help", option);
    }
    if (number != NULL) {
        return parse_number(number, option, value);
    }
    o->filter = value;
    return true;
}

static const mode *find_mode(const char *option)
{
    for (size_t i = 1; i < MODES; i++) {
        if (strcmp(option, modes[i].option) == 0) {
            return modes[i].mode;
        }
    }
    return NULL;
}

bool options_parse(options *o, int argc, char **argv)
{
    *o = (options){.mode = &speed_mode, .max_items = MAX_NUMBER, .filter = ""};
    for (int i = 1; i < argc; i++) {
        const char *option = argv[i];
        const mode *named = find_mode(option);
        if (named != NULL && o->mode != &speed_mode && o->mode != named) {
            return complain("%s is a second mode, and a run has one; see --help", option);
        }
        if (named != NULL) {
            o->mode = named;
        } else if (strcmp(option, "--help") == 0 || strcmp(option, "-h") == 0) {
            o->help = true;
        } else if (strcmp(option, "--csv") == 0) {
            o->csv = true;
        } else if (!parse_with_value(o, option, argv[++i])) {
            return false;
        }
    }
    if (o->samples == 0) {
        o->samples = o->mode->default_samples;
    }
    return true;
}
