/* Hashing to Curve13318 and to its scalars, as RFC 9380 defines it with SHA-512. The suite is
 * curve13318_XMD:SHA-512_SSWU_RO_.
 *
 * This header is optional, and is all there is of it: link libsodium as well as libcurve13318.
 *
 * A tag names the protocol and the use within it, so that no two uses share a hash. It must not be
 * empty, and may be of any length. The message is secret; its length and the tag are public.
 */
#ifndef CURVE13318_SODIUM_H
#define CURVE13318_SODIUM_H

#include "curve13318.h"

#include <sodium.h>
#include <string.h>

#define CURVE13318_HASH_SUITE "curve13318_XMD:SHA-512_SSWU_RO_"

/* Not part of the API. */
static inline void curve13318_private_absorb(crypto_hash_sha512_state *state, const void *in,
                                             size_t n)
{
    if (n > 0) {
        crypto_hash_sha512_update(state, (const unsigned char *)in, n);
    }
}

/* Not part of the API: expand_message_xmd, for n <= 128 bytes and a tag that is not empty. */
static inline void curve13318_private_expand(uint8_t out[128], uint8_t n, const void *message,
                                             size_t message_length, const void *tag,
                                             size_t tag_length)
{
    static const char oversize[] = "H2C-OVERSIZE-DST-";
    static const uint8_t zero_block[128] = {0};
    crypto_hash_sha512_state state;
    uint8_t hashed_tag[64], seed[64], block[64];

    if (tag_length > 255) {
        crypto_hash_sha512_init(&state);
        curve13318_private_absorb(&state, oversize, sizeof oversize - 1);
        curve13318_private_absorb(&state, tag, tag_length);
        crypto_hash_sha512_final(&state, hashed_tag);
        tag = hashed_tag;
        tag_length = sizeof hashed_tag;
    }
    const uint8_t length[2] = {0, n}, tag_end = (uint8_t)tag_length;

    /* Round 0 makes the seed, and each later one 64 bytes of output. */
    for (uint8_t round = 0; 64 * round < n + 64; round++) {
        crypto_hash_sha512_init(&state);
        if (round == 0) {
            curve13318_private_absorb(&state, zero_block, sizeof zero_block);
            curve13318_private_absorb(&state, message, message_length);
            curve13318_private_absorb(&state, length, sizeof length);
        } else {
            for (size_t i = 0; i < sizeof block; i++) {
                block[i] = round == 1 ? seed[i] : seed[i] ^ out[i];
            }
            curve13318_private_absorb(&state, block, sizeof block);
        }
        curve13318_private_absorb(&state, &round, 1);
        curve13318_private_absorb(&state, tag, tag_length);
        curve13318_private_absorb(&state, &tag_end, 1);
        crypto_hash_sha512_final(&state, round == 0 ? seed : out + 64 * (round - 1));
    }
    curve13318_wipe(seed, sizeof seed);
    curve13318_wipe(block, sizeof block);
}

/* r = hash_to_curve(message). Fails with CURVE13318_ERR_EMPTY_TAG, and r is invalid. */
CURVE13318_MUST_USE static inline int curve13318_hash_to_point(curve13318_point *r,
                                                               const void *message,
                                                               size_t message_length,
                                                               const void *tag, size_t tag_length)
{
    uint8_t uniform[128];
    if (tag_length == 0) {
        memset(r, 0, sizeof *r);
        return CURVE13318_ERR_EMPTY_TAG;
    }
    curve13318_private_expand(uniform, CURVE13318_FROM_HASH_BYTES, message, message_length, tag,
                              tag_length);
    curve13318_point_from_hash(r, uniform);
    curve13318_wipe(uniform, sizeof uniform);
    return CURVE13318_OK;
}

/* r = hash_to_field(message) mod N, with L = 48. Fails with CURVE13318_ERR_EMPTY_TAG, and r = 0. */
CURVE13318_MUST_USE static inline int curve13318_hash_to_scalar(curve13318_scalar *r,
                                                                const void *message,
                                                                size_t message_length,
                                                                const void *tag, size_t tag_length)
{
    uint8_t uniform[128], little_endian[CURVE13318_REDUCE_BYTES] = {0};
    if (tag_length == 0) {
        memset(r, 0, sizeof *r);
        return CURVE13318_ERR_EMPTY_TAG;
    }
    curve13318_private_expand(uniform, 48, message, message_length, tag, tag_length);
    for (size_t i = 0; i < 48; i++) {
        little_endian[i] = uniform[47 - i];
    }
    curve13318_scalar_reduce(r, little_endian);
    curve13318_wipe(uniform, sizeof uniform);
    curve13318_wipe(little_endian, sizeof little_endian);
    return CURVE13318_OK;
}

#endif
