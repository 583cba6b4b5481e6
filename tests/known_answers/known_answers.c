/* The answers that Sage computed. Needs only libc, so that it builds for any target. */
#include "selection.h"
#include "vector_file.h"

#include <crypto_scalarmult_curve13318.h>
#include <curve13318.h>

#include <stdlib.h>
#include <string.h>

static int usage(void)
{
    (void)fputs("usage: test_known_answers BACKEND FILE [--expect-default NAME] [--every N]\n"
                "  BACKEND                a back end's name, or `default` to select none\n"
                "  --expect-default NAME  fail unless the library starts on that back end\n"
                "  --every N              check only every N-th case\n",
                stderr);
    return EXIT_FAILURE;
}

/* (p - 7, 114) */
static bool is_generator(const uint8_t point[64])
{
    uint8_t generator[64] = {[0] = 0xe6, [31] = 0x7f, [32] = 114};
    memset(generator + 1, 0xff, 30);
    return memcmp(point, generator, sizeof generator) == 0;
}

static bool passes(const uint8_t key[32], const uint8_t point[64], const uint8_t expected[64])
{
    uint8_t refusal[64], out[64], from_base[64];
    memset(refusal, 0xff, sizeof refusal);
    memset(out, 0x5a, sizeof out);
    memset(from_base, 0x5a, sizeof from_base);

    int expected_status = memcmp(expected, refusal, sizeof refusal) == 0 ? -1 : 0;
    if (crypto_scalarmult_curve13318_scalarmult(out, key, point) != expected_status ||
        memcmp(out, expected, sizeof out) != 0) {
        return false;
    }
    return !is_generator(point) || (crypto_scalarmult_curve13318_base(from_base, key) == 0 &&
                                    memcmp(from_base, expected, sizeof from_base) == 0);
}

static int check_file(const char *path, long every)
{
    long checked = 0, failed = 0;
    vector_file file = vector_file_open(path);
    for (long n = 0; vector_file_next(&file); n++) {
        uint8_t key[32], point[64], expected[64];
        vector_file_field(&file, key, sizeof key);
        vector_file_field(&file, point, sizeof point);
        vector_file_field(&file, expected, sizeof expected);
        if (n % every != 0) {
            continue;
        }
        checked++;
        if (!passes(key, point, expected)) {
            printf("wrong: %s\n", file.label);
            failed++;
        }
    }
    printf("%s: %ld cases checked, %ld wrong\n", curve13318_backend(), checked, failed);
    return checked > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    const char *expected_default = NULL;
    long every = 1;
    if (argc < 3 || argc % 2 == 0) {
        return usage();
    }
    for (int i = 3; i < argc; i += 2) {
        if (strcmp(argv[i], "--expect-default") == 0) {
            expected_default = argv[i + 1];
        } else if (strcmp(argv[i], "--every") == 0) {
            every = strtol(argv[i + 1], NULL, 10);
        } else {
            return usage();
        }
    }
    if (every < 1) {
        return usage();
    }

    if (expected_default != NULL && strcmp(curve13318_backend(), expected_default) != 0) {
        printf("the default back end is %s, not %s\n", curve13318_backend(), expected_default);
        return EXIT_FAILURE;
    }
    if (strcmp(argv[1], "default") != 0) {
        select_backend(argc, argv);
    }
    return check_file(argv[2], every);
}
