/* Points to and from vector lanes, around asm/avx2 and asm/ifma. */
#include "backend.h"

/* Five qwords an element, one element a lane. ifma keeps a limb of radix 2^51 in each qword. avx2
 * cuts it in two, and moves the part from bit 26 up to the high dword. */
typedef struct {
    _Alignas(32) uint64_t limb[5][4];
} vector;

enum {
    AVX2_CUT = 26,
    IFMA_CUT = 32
};

typedef void mul_kernel(vector *point, const int32_t digits[WINDOW_DIGITS]);
mul_kernel curve13318_avx2_mul, curve13318_ifma_mul;

static void put_lane(vector *v, int lane, const fe *a, unsigned cut)
{
    fe_takes(a, 1);
    for (int i = 0; i < 5; i++) {
        v->limb[i][lane] = a->limb[i] >> cut << 32 | (a->limb[i] & ((UINT64_C(1) << cut) - 1));
    }
}

static void get_lane(fe *r, const vector *v, int lane, unsigned cut)
{
    for (int i = 0; i < 5; i++) {
        r->limb[i] = (v->limb[i][lane] >> 32 << cut) + (uint32_t)v->limb[i][lane];
    }
    fe_gives(r, 4);
    fe_carry(r, r);
}

static int mul_in_lanes(ge *p, const int32_t *digits, mul_kernel *kernel, unsigned cut)
{
    vector v = {{{0}}};
    put_lane(&v, 0, &p->x, cut);
    put_lane(&v, 1, &p->y, cut);
    put_lane(&v, 2, &p->z, cut);
    kernel(&v, digits);
    get_lane(&p->x, &v, 0, cut);
    get_lane(&p->y, &v, 1, cut);
    get_lane(&p->z, &v, 2, cut);
    return 0;
}

static int avx2_mul(ge *p, const int32_t digits[WINDOW_DIGITS])
{
    return mul_in_lanes(p, digits, curve13318_avx2_mul, AVX2_CUT);
}

static int ifma_mul(ge *p, const int32_t digits[WINDOW_DIGITS])
{
    return mul_in_lanes(p, digits, curve13318_ifma_mul, IFMA_CUT);
}

const backend backend_avx2 = {.name = "avx2", .features = CPU_AVX2, .mul = avx2_mul};
const backend backend_ifma = {.name = "ifma", .features = CPU_IFMA, .mul = ifma_mul};
