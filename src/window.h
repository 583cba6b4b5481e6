/* Tables of small multiples, in portable C. All constant time. */
#ifndef CURVE13318_WINDOW_H
#define CURVE13318_WINDOW_H

#include "group.h"
#include "recode.h"

#define window_fill curve13318_window_fill
#define window_lookup curve13318_window_lookup

/* multiple[i] = (i + 1) p */
typedef struct {
    ge multiple[WINDOW_ENTRIES];
} window_table;

void window_fill(window_table *table, const ge *p);

/* r = digit * p, for |digit| <= WINDOW_ENTRIES. Reads every entry. */
void window_lookup(ge *r, const window_table *table, int32_t digit);

#endif
