/* The version, the messages and the wipe. */
#include "test.h"

#include <crypto_scalarmult_curve13318.h>
#include <curve13318.h>

#include <limits.h>
#include <stdio.h>

_Static_assert(crypto_scalarmult_curve13318_BYTES == 64, "a point is x and y");
_Static_assert(crypto_scalarmult_curve13318_SCALARBYTES == 32, "a key has 256 bits");

TEST(version_is_the_headers_and_has_three_parts)
{
    int length = 0;
    assert_string_equal(curve13318_version(), CURVE13318_VERSION);
    assert_int_equal(sscanf(curve13318_version(), "%*[0-9].%*[0-9].%*[0-9]%n", &length), 0);
    assert_int_equal(length, strlen(curve13318_version()));
}

TEST(each_status_has_its_own_message)
{
    const int statuses[] = {CURVE13318_OK, -1, CURVE13318_ERR_BACKEND_UNKNOWN,
                            CURVE13318_ERR_BACKEND_UNUSABLE, 1 /* no status */};
    for (size_t i = 0; i < COUNT(statuses); i++) {
        assert_true(strlen(curve13318_strerror(statuses[i])) > 0);
        for (size_t j = 0; j < i; j++) {
            assert_string_not_equal(curve13318_strerror(statuses[i]),
                                    curve13318_strerror(statuses[j]));
        }
    }
}

TEST(other_numbers_share_one_message)
{
    const int others[] = {INT_MIN, -1000, 2, INT_MAX};
    for (size_t i = 0; i < COUNT(others); i++) {
        assert_string_equal(curve13318_strerror(others[i]), curve13318_strerror(1));
    }
}

TEST(wipe_zeroes_exactly_its_bytes)
{
    curve13318_wipe(NULL, 0);
    for (size_t start = 0; start < 16; start++) {
        for (size_t n = 0; n <= 100; n++) {
            uint8_t buffer[128];
            memset(buffer, 0xa5, sizeof buffer);
            curve13318_wipe(buffer + start, n);
            for (size_t i = 0; i < sizeof buffer; i++) {
                assert_int_equal(buffer[i], i >= start && i < start + n ? 0 : 0xa5);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_is_the_headers_and_has_three_parts),
        cmocka_unit_test(each_status_has_its_own_message),
        cmocka_unit_test(other_numbers_share_one_message),
        cmocka_unit_test(wipe_zeroes_exactly_its_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
