#include "recode.h"

void recode_signed(int32_t *digits, unsigned count, unsigned bits, const u256 *k)
{
    int32_t carry = 0;
    for (unsigned i = 0; i < count; i++) {
        int32_t window = (int32_t)u256_bits(k, bits * i, bits) + carry;
        carry = i + 1 < count ? (window + (1 << (bits - 1))) >> bits : 0;
        digits[i] = window - (carry << bits);
    }
}
