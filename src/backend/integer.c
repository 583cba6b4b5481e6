/* The avx2 and ifma back ends: points to and from vector lanes, around their kernels. */
#include "backend.h"
#include "words.h"

/* One point: X, Y and Z in lanes 0 to 2. */
typedef struct {
    _Alignas(32) uint64_t word[5 * 4];
} vector;

typedef void mul_kernel(vector *point, const int32_t digits[WINDOW_DIGITS]);
typedef void chain_kernel(vector *out, const chain_step *steps, size_t n);

static inline void get_point(ge *r, const vector *v, unsigned cut)
{
    words_get(&r->x, v->word + 0, 4, cut);
    words_get(&r->y, v->word + 1, 4, cut);
    words_get(&r->z, v->word + 2, 4, cut);
}

static inline int mul(mul_kernel *kernel, unsigned cut, ge *p, const int32_t *digits)
{
    vector point;
    words_put(point.word + 0, 4, cut, &p->x);
    words_put(point.word + 1, 4, cut, &p->y);
    words_put(point.word + 2, 4, cut, &p->z);
    words_put(point.word + 3, 4, cut, &FE_SMALL(0));
    kernel(&point, digits);
    get_point(p, &point, cut);
    return 0;
}

#define INTEGER_BACKEND(isa, needs, lane_count, limb_cut)                                          \
    mul_kernel curve13318_##isa##_mul;                                                             \
    chain_kernel curve13318_##isa##_chain;                                                         \
    lanes_add_kernel curve13318_##isa##_lanes_add;                                                 \
    lanes_lookup_kernel curve13318_##isa##_lanes_lookup, curve13318_##isa##_lanes_lookup_base;     \
    lanes_lookup_shared_kernel curve13318_##isa##_lanes_lookup_shared;                             \
    lanes_times_32_kernel curve13318_##isa##_lanes_times_32;                                       \
                                                                                                   \
    static int isa##_mul(ge *p, const int32_t digits[WINDOW_DIGITS])                               \
    {                                                                                              \
        return mul(curve13318_##isa##_mul, limb_cut, p, digits);                                   \
    }                                                                                              \
                                                                                                   \
    static void isa##_chain(ge *r, const chain_step *steps, size_t n)                              \
    {                                                                                              \
        vector out;                                                                                \
        curve13318_##isa##_chain(&out, steps, n);                                                  \
        get_point(r, &out, limb_cut);                                                              \
    }                                                                                              \
                                                                                                   \
    static const lane_kernels isa##_lanes = {                                                      \
        .count = (lane_count),                                                                     \
        .cut = (limb_cut),                                                                         \
        .add = curve13318_##isa##_lanes_add,                                                       \
        .lookup_shared = curve13318_##isa##_lanes_lookup_shared,                                   \
        .lookup_base = curve13318_##isa##_lanes_lookup_base,                                       \
        .lookup = curve13318_##isa##_lanes_lookup,                                                 \
        .times_32 = curve13318_##isa##_lanes_times_32,                                             \
    };                                                                                             \
                                                                                                   \
    const backend backend_##isa = {                                                                \
        .name = #isa,                                                                              \
        .features = (needs),                                                                       \
        .mul = isa##_mul,                                                                          \
        .chain = isa##_chain,                                                                      \
        .lanes = &isa##_lanes,                                                                     \
    }

INTEGER_BACKEND(avx2, CPU_AVX2, 4, CUT_IN_PAIRS);
INTEGER_BACKEND(ifma, CPU_IFMA, 8, NO_CUT);
