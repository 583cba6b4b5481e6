#include "number.h"

#include "random.h"

#include <string.h>

#define EIGHTH_OF_P_PLUS_3 "0ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe"
#define QUARTER_OF_P_MINUS_1 "1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffb"

/* Kept between calls, since allocating would take longer than the arithmetic. */
static mpz_t p, left, right;

__attribute__((constructor)) static void set_up(void)
{
    mpz_init_set_str(p, P_HEX, 16);
    mpz_inits(left, right, NULL);
}

void number_to_mpz(mpz_t r, number a)
{
    mpz_import(r, 4, -1, 8, -1, 0, a.bytes);
}

number number_from_mpz(const mpz_t a)
{
    number r = {{0}};
    mpz_fdiv_r_2exp(left, a, 256);
    mpz_export(r.bytes, NULL, -1, 8, -1, 0, left);
    return r;
}

number number_from_hex(const char *big_endian)
{
    mpz_set_str(left, big_endian, 16);
    return number_from_mpz(left);
}

number number_offset(number a, long offset)
{
    number_to_mpz(left, a);
    mpz_set_si(right, offset);
    mpz_add(left, left, right);
    return number_from_mpz(left);
}

bool number_is_zero(number a)
{
    return number_equal(a, (number){{0}});
}

bool number_equal(number a, number b)
{
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

number random_number(void)
{
    number r;
    random_fill(r.bytes, sizeof r.bytes);
    return r;
}

number random_runs(void)
{
    number r = {{0}};
    bool bit = random_bit();
    for (int i = 0; i < 256; i++) {
        bit ^= random_up_to(40) == 0;
        r.bytes[i / 8] |= (uint8_t)(bit << i % 8);
    }
    return r;
}

number mod_from_mpz(const mpz_t a)
{
    mpz_mod(left, a, p);
    return number_from_mpz(left);
}

number mod_small(long a)
{
    mpz_set_si(left, a);
    return mod_from_mpz(left);
}

static number apply(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), number a, number b)
{
    number_to_mpz(left, a);
    number_to_mpz(right, b);
    operation(left, left, right);
    return mod_from_mpz(left);
}

number mod_reduce(number a)
{
    return mod_add(a, mod_small(0));
}

number mod_add(number a, number b)
{
    return apply(mpz_add, a, b);
}

number mod_sub(number a, number b)
{
    return apply(mpz_sub, a, b);
}

number mod_neg(number a)
{
    return mod_sub(mod_small(0), a);
}

number mod_mul(number a, number b)
{
    return apply(mpz_mul, a, b);
}

number mod_times(long factor, number a)
{
    return mod_mul(mod_small(factor), a);
}

number mod_pow(number a, number exponent)
{
    number_to_mpz(left, a);
    number_to_mpz(right, exponent);
    mpz_powm(left, left, right, p);
    return number_from_mpz(left);
}

number mod_div(number a, number b)
{
    number_to_mpz(right, b);
    return mpz_invert(right, right, p) ? mod_mul(a, number_from_mpz(right)) : mod_small(0);
}

/* p = 5 mod 8, so a root of a is a^((p + 3) / 8), or that times the root 2^((p - 1) / 4) of -1. */
bool mod_sqrt(number *r, number a)
{
    a = mod_reduce(a);
    *r = mod_pow(a, number_from_hex(EIGHTH_OF_P_PLUS_3));
    if (!number_equal(mod_mul(*r, *r), a)) {
        *r = mod_mul(*r, mod_pow(mod_small(2), number_from_hex(QUARTER_OF_P_MINUS_1)));
    }
    return number_equal(mod_mul(*r, *r), a);
}
