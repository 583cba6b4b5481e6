#include "sliding.h"

#include "backend/backend.h"

enum {
    SLIDE_BITS = 5,
    ODD_MULTIPLES = 1 << (SLIDE_BITS - 2),
    MOST_DIGITS = 256 / SLIDE_BITS + 1
};

typedef struct {
    int value; /* odd, and below 2^(SLIDE_BITS - 1) in size */
    unsigned position;
} digit;

/* k = the sum of value 2^position, lowest first, at least SLIDE_BITS apart. Returns how many. */
static size_t recode_sliding(digit digits[MOST_DIGITS], const u256 *k)
{
    size_t count = 0;
    int carry = 0;
    for (unsigned position = 0; position <= 256;) {
        int window = (int)u256_bits(k, position, SLIDE_BITS) + carry;
        if (window % 2 == 0) {
            position++;
            continue;
        }
        carry = window >> (SLIDE_BITS - 1);
        digits[count++] = (digit){window - (carry << SLIDE_BITS), position};
        position += SLIDE_BITS;
    }
    return count;
}

static ge multiple_for(const ge odd[ODD_MULTIPLES], int value)
{
    ge r = odd[(value < 0 ? -value : value) / 2];
    if (value < 0) {
        fe_neg(&r.y, &r.y);
    }
    return r;
}

void ge_add_multiple_vartime(ge *sum, const u256 *k, const ge *p)
{
    if (ge_is_invalid(p)) {
        *sum = GE_INVALID;
        return;
    }
    digit digits[MOST_DIGITS];
    size_t count = recode_sliding(digits, k);
    if (count == 0) {
        return;
    }

    const backend *b = backend_current();
    ge twice = *p, odd[ODD_MULTIPLES] = {*p};
    b->double_add(&twice, 0, p);
    for (int i = 1; i < ODD_MULTIPLES; i++) {
        odd[i] = odd[i - 1];
        b->double_add(&odd[i], 0, &twice);
    }

    ge product = multiple_for(odd, digits[count - 1].value);
    for (size_t i = count - 1; i > 0; i--) {
        ge term = multiple_for(odd, digits[i - 1].value);
        b->double_add(&product, digits[i].position - digits[i - 1].position, &term);
    }
    b->double_add(&product, digits[0].position, sum);
    *sum = product;
}
