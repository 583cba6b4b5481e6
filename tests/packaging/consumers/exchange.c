/* A user's program: two parties agree on a secret, the same one on every back end. */
#include <curve13318.h>

#include <stdio.h>
#include <string.h>

static int report(const char *problem)
{
    (void)fprintf(stderr, "%s, on %s\n", problem, curve13318_backend());
    return 1;
}

int main(void)
{
    uint8_t alice_pk[32], alice_sk[32], alice_x[32], bob_pk[32], bob_sk[32], bob_x[32];
    if (strcmp(curve13318_version(), CURVE13318_VERSION) != 0) {
        return report("the header and the library differ in version");
    }
    if (curve13318_keypair(alice_pk, alice_sk) != 0 || curve13318_keypair(bob_pk, bob_sk) != 0 ||
        memcmp(alice_pk, bob_pk, sizeof alice_pk) == 0) {
        return report("no fresh keys");
    }
    if (curve13318_ecdh(alice_x, alice_sk, bob_pk) != 0) {
        return report("Bob's key was refused");
    }

    for (size_t i = 0; curve13318_backend_name(i) != NULL; i++) {
        if (curve13318_set_backend(curve13318_backend_name(i)) != 0 ||
            curve13318_ecdh(bob_x, bob_sk, alice_pk) != 0 ||
            memcmp(alice_x, bob_x, sizeof alice_x) != 0) {
            return report("no agreement");
        }
        printf("agreed on %s\n", curve13318_backend());
    }
    return 0;
}
