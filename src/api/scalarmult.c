#include "crypto_scalarmult_curve13318.h"

#include "encoding.h"
#include "multiply.h"
#include "scrub.h"

SCRUBBED int scalarmult(uint8_t out[64], const uint8_t key[32], const uint8_t in[64])
{
    u256 k;
    ge p;
    u256_decode(&k, key);
    ge_decode_xy(&p, in);
    ge_mul(&p, &k, &p);
    return ge_encode_xy(out, &p);
}

int crypto_scalarmult_curve13318_scalarmult(uint8_t out[64], const uint8_t key[32],
                                            const uint8_t in[64])
{
    return scrub(STACK_MUL, scalarmult(out, key, in));
}

SCRUBBED int base(uint8_t out[64], const uint8_t key[32])
{
    u256 k;
    ge p;
    u256_decode(&k, key);
    ge_mul(&p, &k, &ge_generator);
    return ge_encode_xy(out, &p);
}

int crypto_scalarmult_curve13318_base(uint8_t out[64], const uint8_t key[32])
{
    return scrub(STACK_MUL, base(out, key));
}
