/* Keys as signed digits. */
#ifndef CURVE13318_RECODE_H
#define CURVE13318_RECODE_H

#include "u256.h"

#define recode_signed curve13318_recode_signed

/* The window of a variable-base multiplication. asm/points.inc has the same three numbers. */
#define WINDOW_BITS 5
#define WINDOW_DIGITS 52
#define WINDOW_ENTRIES 16

/* k = the sum of digits[i] 2^(bits i), in constant time. The top digit takes what is left and is
 * not negative: 0, 1 or 2 for the window above. The others are in [-2^(bits-1), 2^(bits-1)). */
void recode_signed(int32_t *digits, unsigned count, unsigned bits, const u256 *k);

#endif
