#include "window.h"

void window_fill(window_table *table, const ge *p)
{
    ge *multiple = table->multiple;
    multiple[0] = *p;
    for (int i = 1; i < WINDOW_ENTRIES; i++) {
        if (i % 2 == 1) {
            ge_double(&multiple[i], &multiple[i / 2]);
        } else {
            ge_add(&multiple[i], &multiple[i - 1], p);
        }
    }
}

void window_lookup(ge *r, const window_table *table, int32_t digit)
{
    uint64_t size = ct_abs(digit);
    ge found = ge_identity;
    for (unsigned i = 0; i < WINDOW_ENTRIES; i++) {
        ge_select(&found, &found, &table->multiple[i], ct_is_zero(size ^ (i + 1)));
    }
    ge_negate_if(&found, ct_is_negative(digit));
    *r = found;
}
