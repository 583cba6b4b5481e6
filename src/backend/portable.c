/* The signed window method in plain C, for any CPU. */
#include "backend.h"
#include "window.h"

void portable_double_add(ge *p, unsigned doublings, const ge *q)
{
    for (unsigned i = 0; i < doublings; i++) {
        ge_double(p, p);
    }
    ge_add(p, p, q);
}

static int portable_mul(ge *p, const int32_t digits[WINDOW_DIGITS])
{
    window_table table;
    window_fill(&table, p);

    window_lookup(p, &table, digits[WINDOW_DIGITS - 1]);
    for (int i = WINDOW_DIGITS - 2; i >= 0; i--) {
        ge term;
        window_lookup(&term, &table, digits[i]);
        portable_double_add(p, WINDOW_BITS, &term);
    }
    return 0;
}

const backend backend_portable = {.name = "portable",
                                  .features = 0,
                                  .mul = portable_mul,
                                  .double_add = portable_double_add,
                                  .lanes = &portable_lanes};
