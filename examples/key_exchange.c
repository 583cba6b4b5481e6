/* Two parties agree on a point, and a point off the curve is refused. */
#include <crypto_scalarmult_curve13318.h>
#include <curve13318.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

static void show(const char *label, const uint8_t bytes[32])
{
    char hex[65];
    printf("%-18s %s\n", label, sodium_bin2hex(hex, sizeof hex, bytes, 32));
}

int main(void)
{
    uint8_t alice_key[32], alice_point[64], alice_shared[64];
    uint8_t bob_key[32], bob_point[64], bob_shared[64];
    if (sodium_init() < 0) {
        return 1;
    }
    randombytes_buf(alice_key, sizeof alice_key);
    randombytes_buf(bob_key, sizeof bob_key);

    if (crypto_scalarmult_curve13318_base(alice_point, alice_key) != 0 ||
        crypto_scalarmult_curve13318_base(bob_point, bob_key) != 0 ||
        crypto_scalarmult_curve13318_scalarmult(alice_shared, alice_key, bob_point) != 0 ||
        crypto_scalarmult_curve13318_scalarmult(bob_shared, bob_key, alice_point) != 0 ||
        memcmp(alice_shared, bob_shared, sizeof alice_shared) != 0) {
        return 1;
    }
    printf("Key exchange on the %s back end\n", curve13318_backend());
    show("Alice's shared x", alice_shared);
    show("Bob's shared x", bob_shared);

    bob_point[0] ^= 1;
    int status = crypto_scalarmult_curve13318_scalarmult(alice_shared, alice_key, bob_point);
    printf("A tampered point: %s\n", curve13318_strerror(status));
    return status == 0;
}
