/* Scalars and points as plain values, so that a law reads as its formula. */
#ifndef TESTS_VALUES_H
#define TESTS_VALUES_H

#include "reference.h"
#include "test.h"

#include <curve13318.h>

typedef curve13318_scalar scalar;
typedef curve13318_point point;

/* a mod N */
static inline scalar scalar_of(number a)
{
    const number widened[2] = {a};
    scalar r;
    curve13318_scalar_reduce(&r, (const uint8_t *)widened);
    return r;
}

static inline number number_of(scalar a)
{
    number r;
    curve13318_scalar_encode(r.bytes, &a);
    return r;
}

static inline point point_of(affine a)
{
    point r;
    assert_int_equal(curve13318_point_decode_xy(&r, AFFINE_BYTES(&a)), CURVE13318_OK);
    return r;
}

static inline affine affine_of(point a)
{
    affine r;
    assert_int_equal(curve13318_point_encode_xy(AFFINE_BYTES(&r), &a), CURVE13318_OK);
    return r;
}

/* These define a function that returns the output of curve13318_<name>. */
#define UNARY(type, name, a_type)                                                                  \
    static inline type name(a_type a)                                                              \
    {                                                                                              \
        type r;                                                                                    \
        curve13318_##name(&r, &a);                                                                 \
        return r;                                                                                  \
    }
#define BINARY(type, name, a_type)                                                                 \
    static inline type name(a_type a, type b)                                                      \
    {                                                                                              \
        type r;                                                                                    \
        curve13318_##name(&r, &a, &b);                                                             \
        return r;                                                                                  \
    }

BINARY(scalar, scalar_add, scalar)
BINARY(scalar, scalar_sub, scalar)
BINARY(scalar, scalar_mul, scalar)
UNARY(scalar, scalar_neg, scalar)
BINARY(point, point_add, point)
BINARY(point, point_sub, point)
BINARY(point, point_mul, scalar)
UNARY(point, point_mul_base, scalar)
UNARY(point, point_neg, point)

static inline point point_mul_double_base(scalar a, scalar b, point q)
{
    point r;
    curve13318_point_mul_double_base_vartime(&r, &a, &b, &q);
    return r;
}

/* Uniform, or made of long runs, or next to 0, 2^255 or N. */
static inline number tricky_number(void)
{
    const number edges[] = {{{0}}, {{[31] = 0x80}}, number_from_hex(N_HEX)};
    switch (random_up_to(2)) {
    case 0:
        return random_number();
    case 1:
        return random_runs();
    default:
        return number_offset(edges[random_up_to(COUNT(edges) - 1)], (long)random_up_to(6) - 3);
    }
}

/* The library holds a 2^256 mod N for a, so half of these are tricky in that form instead. */
static inline scalar tricky_scalar(void)
{
    scalar a = scalar_of(tricky_number());
    if (random_bit()) {
        return a;
    }
    const uint8_t two_to_256[64] = {[32] = 1};
    scalar factor;
    curve13318_scalar_reduce(&factor, two_to_256);
    assert_int_equal(curve13318_scalar_invert(&factor, &factor), CURVE13318_OK);
    return scalar_mul(a, factor);
}

/* A sum, so that its Z is not 1. One in eight is O, and one in eight has x = 0. */
static inline point tricky_point(void)
{
    affine a = AFFINE_IDENTITY;
    uint64_t kind = random_up_to(7);
    if (kind == 1) {
        assert_true(affine_lift(&a, mod_small(0)));
    } else if (kind > 1) {
        a = random_affine();
    }
    affine offset = random_affine();
    return point_sub(point_of(affine_add(a, offset)), point_of(offset));
}

/* Equal both as bytes and to the library. */
static inline void assert_scalars_equal(scalar a, scalar b)
{
    number first = number_of(a), second = number_of(b);
    assert_same(first, second);
    assert_int_equal(curve13318_scalar_equal(&a, &b), 1);
}

static inline void assert_points_equal(point a, point b)
{
    affine first = affine_of(a), second = affine_of(b);
    assert_same(first, second);
    assert_int_equal(curve13318_point_equal(&a, &b), 1);
}

#endif
