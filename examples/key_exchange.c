/* Diffie-Hellman with a KDF: two parties swap public keys, and derive one session key.
 *
 * Nothing here says who the peer is. Against an active attacker, authenticate the public keys. */
#include "demo.h"

#include <curve13318.h>
#include <sodium.h>
#include <string.h>

static const char kdf_tag[] = "curve13318 example: key exchange v1";

typedef enum {
    INITIATOR,
    RESPONDER
} role;

typedef struct {
    uint8_t pk[CURVE13318_POINT_BYTES], sk[CURVE13318_KEY_BYTES];
} keypair;

/* The shared x is not uniform, and a negated public key gives the same one. So the session key is
 * a hash of it and of both public keys, the initiator's first. Returns the library's status. */
CURVE13318_MUST_USE static int derive_key(uint8_t key[32], role own_role, const keypair *own,
                                          const uint8_t peer_pk[32])
{
    uint8_t shared_x[32];
    int status = curve13318_ecdh(shared_x, own->sk, peer_pk);
    if (status != CURVE13318_OK) {
        return status;
    }
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, 32);
    crypto_generichash_update(&hash, (const uint8_t *)kdf_tag, sizeof kdf_tag);
    crypto_generichash_update(&hash, shared_x, sizeof shared_x);
    crypto_generichash_update(&hash, own_role == INITIATOR ? own->pk : peer_pk, 32);
    crypto_generichash_update(&hash, own_role == INITIATOR ? peer_pk : own->pk, 32);
    crypto_generichash_final(&hash, key, 32);

    curve13318_wipe(shared_x, sizeof shared_x);
    curve13318_wipe(&hash, sizeof hash);
    return CURVE13318_OK;
}

int main(void)
{
    MUST(sodium_init() >= 0);
    printf("Key exchange on the %s back end\n", curve13318_backend());

    keypair alice, bob;
    MUST(curve13318_keypair(alice.pk, alice.sk) == CURVE13318_OK);
    MUST(curve13318_keypair(bob.pk, bob.sk) == CURVE13318_OK);
    show("Alice's public key", alice.pk);
    show("Bob's public key", bob.pk);

    uint8_t alice_key[32], bob_key[32];
    MUST(derive_key(alice_key, INITIATOR, &alice, bob.pk) == CURVE13318_OK);
    MUST(derive_key(bob_key, RESPONDER, &bob, alice.pk) == CURVE13318_OK);
    show("Alice's session key", alice_key);
    show("Bob's session key", bob_key);
    claim("the session keys agree", memcmp(alice_key, bob_key, 32) == 0);

    bob.pk[31] ^= 0x80;
    MUST(derive_key(alice_key, INITIATOR, &alice, bob.pk) == CURVE13318_OK);
    claim("a public key negated in transit gives another session key",
          memcmp(alice_key, bob_key, 32) != 0);

    const uint8_t on_the_twist[32] = {1};
    claim("a public key off the curve is refused",
          derive_key(alice_key, INITIATOR, &alice, on_the_twist) == CURVE13318_ERR_NOT_ON_CURVE);

    curve13318_wipe(&alice, sizeof alice);
    curve13318_wipe(&bob, sizeof bob);
    curve13318_wipe(alice_key, sizeof alice_key);
    curve13318_wipe(bob_key, sizeof bob_key);
    return 0;
}
