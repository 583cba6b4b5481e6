#include "modes/mode.h"
#include "report.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

static int run(row_list *rows, const options *o)
{
    /* Without this, libsodium runs slower code. */
    if (sodium_init() < 0) {
        complain("libsodium could not be initialised");
        return EXIT_FAILURE;
    }
    rows_select(rows, o);
    if (rows->count == 0) {
        complain("no row that can run here matches '%s'; --samples 1 shows them all", o->filter);
        return EXIT_MISUSE;
    }

    if (!o->mode->run(rows, o)) {
        return EXIT_FAILURE;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("could not write the report");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    options o;
    if (!options_parse(&o, argc, argv)) {
        return EXIT_MISUSE;
    }
    if (o.help) {
        options_print_help();
        return EXIT_SUCCESS;
    }
    row_list rows = {0};
    int status = run(&rows, &o);
    free(rows.at);
    return status;
}
