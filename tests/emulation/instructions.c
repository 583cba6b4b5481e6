/* The emulation against the definition of vpmadd52luq and vpmadd52huq. It must drop the bits above
 * 52 as they do, or it would hide a broken bound. */
#include "test.h"

#include <curve13318.h>

enum {
    REGISTERS = 32,
    MAX_LANES = 8
};

/* The vector registers, then the memory operand. */
typedef struct {
    uint64_t operand[REGISTERS + 1][MAX_LANES];
} machine;

typedef struct {
    int (*run)(machine *registers, const uint64_t *memory);
    uint64_t lanes, is_high, sum, a, b;
} form;

extern const form emulated_forms[];

#define LOW_52 ((UINT64_C(1) << 52) - 1)

static uint64_t some_word(void)
{
    uint64_t bit = UINT64_C(1) << random_up_to(63);
    const uint64_t words[] = {0, bit, bit - 1, ~bit, LOW_52, ~LOW_52, UINT64_MAX};
    return random_bit() ? random_word() : words[random_up_to(COUNT(words) - 1)];
}

static void check(const form *f)
{
    machine found;
    for (size_t n = 0; n <= REGISTERS; n++) {
        for (size_t lane = 0; lane < MAX_LANES; lane++) {
            found.operand[n][lane] = some_word();
        }
    }
    machine expected = found;
    for (size_t lane = 0; lane < f->lanes; lane++) {
        __extension__ unsigned __int128 product = found.operand[f->a][lane] & LOW_52;
        product *= found.operand[f->b][lane] & LOW_52;
        expected.operand[f->sum][lane] += (uint64_t)(f->is_high ? product >> 52 : product & LOW_52);
    }

    assert_int_equal(f->run(&found, found.operand[REGISTERS]), 0);
    for (size_t n = 0; n <= REGISTERS; n++) {
        assert_memory_equal(found.operand[n], expected.operand[n], f->lanes * sizeof(uint64_t));
    }
}

TEST(every_form_changes_only_its_sum)
{
    assert_non_null(emulated_forms[0].run);
    for (const form *f = emulated_forms; f->run != NULL; f++) {
        for (int trial = 0; trial < 500; trial++) {
            check(f);
        }
    }
}

/* If not, the tests of ifma-emulated would all be skipped. */
TEST(dispatch_prefers_ifma)
{
    assert_string_equal(curve13318_backend(), "ifma");
}

int main(void)
{
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512vl")) {
        skip_program("this CPU lacks AVX-512");
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_changes_only_its_sum),
        cmocka_unit_test(dispatch_prefers_ifma),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
