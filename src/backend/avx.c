/* Points to and from radix 2^21.25, around asm/avx. Only the assembly touches floating point. */
#include "backend.h"

enum {
    LIMBS = 12
};

/* [i][lane] counts units of 2^exponent(i). */
typedef int32_t avx_vector[LIMBS][4];

int curve13318_avx_mul(avx_vector point, const int32_t digits[WINDOW_DIGITS]);

static unsigned exponent(unsigned i)
{
    return (85 * i + 3) / 4;
}

static unsigned width(unsigned i)
{
    return exponent(i + 1) - exponent(i);
}

/* Unsigned limbs, so size 2. */
static void put_lane(avx_vector v, int lane, const fe *a)
{
    u256 value;
    fe_to_u256(&value, a);
    UNROLLED
    for (unsigned i = 0; i < LIMBS; i++) {
        v[i][lane] = (int32_t)u256_bits(&value, exponent(i), width(i));
    }
}

/* From size 1. Adding the limbs of p makes every limb positive. */
static void get_lane(fe *r, avx_vector v, int lane)
{
    *r = FE_SMALL(0);
    UNROLLED
    for (unsigned i = 0; i < LIMBS; i++) {
        uint64_t limb = (uint64_t)v[i][lane] + (UINT64_C(1) << width(i)) - (i == 0 ? 19 : 1);
        unsigned index = exponent(i) / FE_RADIX, shift = exponent(i) % FE_RADIX;
        uint64_t above = limb >> (FE_RADIX - shift);
        r->limb[index] += limb << shift & FE_MASK;
        r->limb[(index + 1) % 5] += index == 4 ? 19 * above : above;
    }
    fe_gives(r, 3);
    fe_carry(r, r);
}

static int avx_mul(ge *p, const int32_t digits[WINDOW_DIGITS])
{
    avx_vector v = {{0}};
    put_lane(v, 0, &p->x);
    put_lane(v, 1, &p->y);
    put_lane(v, 2, &p->z);
    int fault = curve13318_avx_mul(v, digits);
    get_lane(&p->x, v, 0);
    get_lane(&p->y, v, 1);
    get_lane(&p->z, v, 2);
    return fault;
}

const backend backend_avx = {.name = "avx",
                             .features = CPU_AVX,
                             .mul = avx_mul,
                             .chain = portable_chain,
                             .lanes = &portable_lanes};
