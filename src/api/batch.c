#include "crypto_scalarmult_curve13318.h"

#include "batch.h"
#include "encoding.h"
#include "scrub.h"

/* Montgomery's trick: one inversion, of the product of all Z. One zero would wipe that out, so it
 * counts as 1, and gets the inverse 0 afterwards. Returns whether any point was invalid. */
__attribute__((noinline)) static ct_mask encode_each(uint8_t *out, const ge *points, size_t n)
{
    fe z[BATCH_CHUNK], product_before[BATCH_CHUNK], running = FE_SMALL(1);
    for (size_t i = 0; i < n; i++) {
        fe_select(&z[i], &points[i].z, &FE_SMALL(1), fe_is_zero(&points[i].z));
        product_before[i] = running;
        fe_mul(&running, &running, &z[i]);
    }
    fe_invert(&running, &running);

    ct_mask failed = CT_FALSE;
    for (size_t i = n; i-- > 0;) {
        fe z_inverse;
        fe_mul(&z_inverse, &running, &product_before[i]);
        fe_mul(&running, &running, &z[i]);
        fe_select(&z_inverse, &z_inverse, &FE_SMALL(0), fe_is_zero(&points[i].z));
        failed |= ct_is_nonzero(ge_encode_xy_with(out + 64 * i, &points[i], &z_inverse));
    }
    return failed;
}

/* The last chunk goes first: outputs are longer than keys, so if they share a buffer, each output
 * then covers only keys that have been read. */
SCRUBBED int batch(uint8_t *out, const uint8_t *keys, const uint8_t *in, size_t n)
{
    ct_mask failed = CT_FALSE;
    while (n > 0) {
        size_t items = (n - 1) % BATCH_CHUNK + 1;
        n -= items;

        u256 k[BATCH_CHUNK];
        ge points[BATCH_CHUNK];
        for (size_t i = 0; i < items; i++) {
            u256_decode(&k[i], keys + 32 * (n + i));
            (void)ge_decode_xy(&points[i], in + 64 * (n + i)); /* a refused point stays invalid */
        }
        ge_mul_each(points, k, items);
        failed |= encode_each(out + 64 * n, points, items);
    }
    return ct_status(failed, -1, 0);
}

int crypto_scalarmult_curve13318_batch(uint8_t *out, const uint8_t *keys, const uint8_t *in,
                                       size_t n)
{
    if (n == 1) { /* it has nothing to share, and less stack to wipe */
        return crypto_scalarmult_curve13318_scalarmult(out, keys, in);
    }
    return scrub(STACK_MANY, batch(out, keys, in, n));
}
