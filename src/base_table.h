/* Multiples of G for every window of a key. sage/base_table.py writes them. */
#ifndef CURVE13318_BASE_TABLE_H
#define CURVE13318_BASE_TABLE_H

#include "backend/lanes.h"
#include "recode.h"

#define base_table curve13318_base_table

#define BASE_BLOCKS (FILL_LANES(WINDOW_DIGITS, MAX_LANES) / MAX_LANES)
#define BASE_ENTRY_WORDS 10 /* affine x, then y, in radix 2^51 */

/* [w / MAX_LANES][m - 1][word][w % MAX_LANES] is of m 32^w G. */
extern const uint64_t base_table[BASE_BLOCKS][WINDOW_ENTRIES][BASE_ENTRY_WORDS][MAX_LANES];

#endif
