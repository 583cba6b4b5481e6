#include "options.h"

#include "report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_SAMPLES = 2000,
    BRIEF_SAMPLES = 1000,
    MAX_SAMPLES = 100000
};

void options_print_help(void)
{
    printf("usage: " PROGRAM " [OPTION...]\n"
           "\n"
           "Times Curve13318 on each usable back end, and its peers, as ratios to libsodium's\n"
           "X25519. Times are in TSC ticks, which are not core cycles.\n"
           "\n"
           "  --brief        only the best back end and X25519, in about a second\n"
           "  --csv          one table on standard output, and the notes on standard error\n"
           "  --filter TEXT  only rows whose group, job, back end or library contains TEXT\n"
           "  --samples N    calls timed for each row, 1 to %d (default %d, or %d if brief)\n"
           "  --help         this text\n"
           "\n"
           "Exits with 1 if a call fails or a result is wrong, and with 2 on a bad option.\n",
           MAX_SAMPLES, DEFAULT_SAMPLES, BRIEF_SAMPLES);
}

static bool parse_samples(size_t *samples, const char *text)
{
    bool only_digits = text[strspn(text, "0123456789")] == '\0';
    unsigned long long value = only_digits ? strtoull(text, NULL, 10) : 0;
    if (value < 1 || value > MAX_SAMPLES) {
        return complain("--samples takes a whole number from 1 to %d, not '%s'", MAX_SAMPLES, text);
    }
    *samples = (size_t)value;
    return true;
}

bool options_parse(options *o, int argc, char **argv)
{
    *o = (options){.filter = ""};
    for (int i = 1; i < argc; i++) {
        const char *option = argv[i];
        bool is_filter = strcmp(option, "--filter") == 0;
        if (strcmp(option, "--help") == 0 || strcmp(option, "-h") == 0) {
            o->help = true;
        } else if (strcmp(option, "--csv") == 0) {
            o->csv = true;
        } else if (strcmp(option, "--brief") == 0) {
            o->brief = true;
        } else if (!is_filter && strcmp(option, "--samples") != 0) {
            return complain("unknown option '%s'; see --help", option);
        } else if (++i == argc) {
            return complain("%s needs a value; see --help", option);
        } else if (is_filter) {
            o->filter = argv[i];
        } else if (!parse_samples(&o->samples, argv[i])) {
            return false;
        }
    }
    if (o->samples == 0) {
        o->samples = o->brief ? BRIEF_SAMPLES : DEFAULT_SAMPLES;
    }
    return true;
}
