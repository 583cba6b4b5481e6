/* Signed digits are in range, and add up to the key. */
#include "recode.h"
#include "number.h"
#include "test.h"

static void check(number key)
{
    u256 k;
    int32_t digits[WINDOW_DIGITS];
    u256_decode(&k, key.bytes);
    recode_signed(digits, WINDOW_DIGITS, WINDOW_BITS, &k);

    mpz_t rest, term;
    mpz_inits(rest, term, NULL);
    number_to_mpz(rest, key);
    for (int i = 0; i < WINDOW_DIGITS; i++) {
        if (i == WINDOW_DIGITS - 1) {
            assert_in_range(digits[i], 0, 2);
        }
        assert_true(-WINDOW_ENTRIES <= digits[i] && digits[i] < WINDOW_ENTRIES);
        mpz_set_si(term, digits[i]);
        mpz_mul_2exp(term, term, WINDOW_BITS * (mp_bitcnt_t)i);
        mpz_sub(rest, rest, term);
    }
    assert_int_equal(mpz_sgn(rest), 0);
    mpz_clears(rest, term, NULL);
}

TEST(digits_add_up)
{
    for (long offset = -64; offset <= 64; offset++) {
        check(number_offset(mod_small(0), offset));
    }
    for (int trial = 0; trial < 2000; trial++) {
        check(trial % 2 ? random_number() : random_runs());
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(digits_add_up)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
