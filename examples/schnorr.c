/* Schnorr signatures, verified one by one and in batches.
 *
 * For the key P = x G, a signature is R = k G and s = k + e x, where e = hash(R, P, message). */
#include "demo.h"

#include <curve13318.h>
#include <sodium.h>
#include <string.h>

static const char nonce_tag[] = "curve13318 example: Schnorr v1 nonce";
static const char challenge_tag[] = "curve13318 example: Schnorr v1 challenge";

typedef struct {
    uint8_t r[CURVE13318_POINT_BYTES], s[CURVE13318_SCALAR_BYTES];
} signature;

typedef struct {
    const uint8_t *pk;
    const void *message;
    size_t length;
    signature sig;
} signed_message;

/* The tag ends at its zero, and only the last part varies in length, so none run together. */
static void hash(curve13318_scalar *r, const char *tag, const uint8_t a[32], const uint8_t b[32],
                 const void *message, size_t length)
{
    crypto_hash_sha512_state state;
    uint8_t digest[CURVE13318_REDUCE_BYTES];
    crypto_hash_sha512_init(&state);
    crypto_hash_sha512_update(&state, (const uint8_t *)tag, strlen(tag) + 1);
    crypto_hash_sha512_update(&state, a, 32);
    crypto_hash_sha512_update(&state, b, 32);
    crypto_hash_sha512_update(&state, message, length);
    crypto_hash_sha512_final(&state, digest);
    curve13318_scalar_reduce(r, digest);
    curve13318_wipe(digest, sizeof digest);
}

/* One nonce used for two challenges reveals the key. So it depends on the key and the message as
 * well as on fresh randomness, and the public key is computed here, not taken from the caller.
 * sk must be a scalar, as curve13318_keypair makes it. */
CURVE13318_MUST_USE static bool sign(signature *sig, const uint8_t sk[32], const void *message,
                                     size_t length)
{
    uint8_t pk[32], salt[32];
    curve13318_scalar x, k, s;
    if (curve13318_public_key(pk, sk) != 0 || curve13318_scalar_random(&k) != 0 ||
        curve13318_scalar_decode(&x, sk) != 0) {
        return false;
    }
    curve13318_scalar_encode(salt, &k);
    hash(&k, nonce_tag, sk, salt, message, length);

    curve13318_point r;
    curve13318_point_mul_base(&r, &k);
    bool ok = curve13318_point_encode(sig->r, &r) == 0; /* fails only if k is 0 */
    if (ok) {
        hash(&s, challenge_tag, sig->r, pk, message, length);
        curve13318_scalar_mul(&s, &s, &x);
        curve13318_scalar_add(&s, &s, &k);
        curve13318_scalar_encode(sig->s, &s);
    }
    curve13318_wipe(&x, sizeof x);
    curve13318_wipe(&k, sizeof k);
    curve13318_wipe(&r, sizeof r);
    return ok;
}

/* s G = R + e P */
typedef struct {
    curve13318_scalar s, e;
    curve13318_point r, p;
} equation;

/* The decoders refuse s >= N and second encodings of a point, and never give O. */
static bool parse(equation *q, const signed_message *m)
{
    hash(&q->e, challenge_tag, m->sig.r, m->pk, m->message, m->length);
    return curve13318_scalar_decode(&q->s, m->sig.s) == 0 &&
           curve13318_point_decode(&q->r, m->sig.r) == 0 &&
           curve13318_point_decode(&q->p, m->pk) == 0;
}

CURVE13318_MUST_USE static bool verify(const signed_message *m)
{
    equation q;
    if (!parse(&q, m)) {
        return false;
    }
    curve13318_point r;
    curve13318_scalar_neg(&q.e, &q.e);
    curve13318_point_mul_double_base_vartime(&r, &q.s, &q.e, &q.p);
    return curve13318_point_equal(&r, &q.r);
}

enum {
    MAX_BATCH = 64
};

/* Checks that the sum of z (R + e P - s G) is O. Each weight z is drawn after the signatures are
 * fixed, so a forger cannot make errors cancel. With no cofactor, this accepts what verify does. */
CURVE13318_MUST_USE static bool verify_batch(const signed_message *batch, size_t n)
{
    if (n > MAX_BATCH) {
        return false;
    }
    curve13318_scalar scalars[1 + 2 * MAX_BATCH], z, zs;
    curve13318_point points[1 + 2 * MAX_BATCH], sum;
    curve13318_scalar_from_u64(&scalars[0], 0);
    curve13318_point_generator(&points[0]);

    for (size_t i = 0; i < n; i++) {
        equation q;
        if (!parse(&q, &batch[i]) || curve13318_scalar_random(&z) != 0) {
            return false;
        }
        curve13318_scalar_mul(&zs, &z, &q.s);
        curve13318_scalar_sub(&scalars[0], &scalars[0], &zs);
        scalars[2 * i + 1] = z;
        points[2 * i + 1] = q.r;
        curve13318_scalar_mul(&scalars[2 * i + 2], &z, &q.e);
        points[2 * i + 2] = q.p;
    }
    curve13318_point_multimul_vartime(&sum, scalars, points, 1 + 2 * n);
    return curve13318_point_is_identity(&sum);
}

int main(void)
{
    MUST(sodium_init() >= 0);
    static const char text[] = "pay 10 to Bob", forged_text[] = "pay 99 to Eve";
    uint8_t pk[MAX_BATCH][32], sk[32];
    signed_message batch[MAX_BATCH];
    for (size_t i = 0; i < MAX_BATCH; i++) {
        batch[i] = (signed_message){.pk = pk[i], .message = text, .length = strlen(text)};
        MUST(curve13318_keypair(pk[i], sk) == 0);
        MUST(sign(&batch[i].sig, sk, text, strlen(text)));
    }
    curve13318_wipe(sk, sizeof sk);
    claim("a signature verifies", verify(&batch[0]));
    claim("a batch of 64 verifies", verify_batch(batch, MAX_BATCH));

    signed_message forged = batch[0];
    forged.message = forged_text;
    claim("another message is refused", !verify(&forged));
    forged = batch[0];
    forged.pk = pk[1];
    claim("another key is refused", !verify(&forged));

    /* Swapping two s leaves their sum as it was, which would fool a batch without weights. */
    signature first = batch[0].sig;
    memcpy(batch[0].sig.s, batch[1].sig.s, sizeof first.s);
    memcpy(batch[1].sig.s, first.s, sizeof first.s);
    claim("a batch with two errors that cancel is refused", !verify_batch(batch, MAX_BATCH));
    return 0;
}
