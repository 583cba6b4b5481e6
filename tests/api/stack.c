/* A call takes at most 16 KiB of stack. It runs on a painted stack, which shows how deep it went.
 */
#define _POSIX_C_SOURCE 200809L

#include "reference.h"
#include "test.h"

#include <crypto_scalarmult_curve13318.h>

#include <pthread.h>

enum {
    STACK_LIMIT = 16 * 1024,
    PAINT = 0xa5
};

static _Alignas(4096) uint8_t stack[256 * 1024];
static number key;
static affine point;

typedef struct {
    int (*call)(void);
    int status;
    size_t depth;
} measurement;

static void *measure(void *argument)
{
    measurement *m = argument;
    m->status = m->call();
    size_t untouched = 0;
    while (stack[untouched] == PAINT) {
        untouched++;
    }
    m->depth = (uintptr_t)__builtin_frame_address(0) - (uintptr_t)&stack[untouched];
    return NULL;
}

static void check_depth(int (*call)(void))
{
    key = random_number();
    point = random_affine();
    memset(stack, PAINT, sizeof stack);

    measurement m = {.call = call};
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstack(&attributes, stack, sizeof stack), 0);
    assert_int_equal(pthread_create(&thread, &attributes, measure, &m), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_int_equal(pthread_attr_destroy(&attributes), 0);

    assert_int_equal(m.status, 0);
    assert_in_range(m.depth, 1024, STACK_LIMIT); /* no table of points fits in less */
}

static int scalarmult(void)
{
    return crypto_scalarmult_curve13318_scalarmult(AFFINE_BYTES(&point), key.bytes,
                                                   AFFINE_BYTES(&point));
}

static int base(void)
{
    return crypto_scalarmult_curve13318_base(AFFINE_BYTES(&point), key.bytes);
}

TEST(multiplications_fit)
{
    check_depth(scalarmult);
    check_depth(base);
}

int main(int argc, char **argv)
{
    select_backend(argc, argv);
    const struct CMUnitTest tests[] = {cmocka_unit_test(multiplications_fit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
