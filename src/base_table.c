/* Alone in its object file, so that only the programs that use it link it. */
#include "base_table.h"

_Alignas(64) const uint64_t base_table[BASE_BLOCKS][WINDOW_ENTRIES][BASE_ENTRY_WORDS][MAX_LANES] = {
#include "base_table.inc"
};
