/* The signed window method in plain C, for any CPU. */
#include "backend.h"
#include "window.h"

static int portable_mul(ge *p, const int32_t digits[WINDOW_DIGITS])
{
    window_table table;
    window_fill(&table, p);

    window_lookup(p, &table, digits[WINDOW_DIGITS - 1]);
    for (int i = WINDOW_DIGITS - 2; i >= 0; i--) {
        for (int j = 0; j < WINDOW_BITS; j++) {
            ge_double(p, p);
        }
        ge term;
        window_lookup(&term, &table, digits[i]);
        ge_add(p, p, &term);
    }
    return 0;
}

const backend backend_portable = {.name = "portable", .features = 0, .mul = portable_mul};
