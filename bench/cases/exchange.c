#include "exchange.h"

#include <sodium.h>
#include <string.h>

typedef struct {
    uint8_t key[EXCHANGE_KEY_BYTES], point[EXCHANGE_POINT_BYTES], secret[EXCHANGE_POINT_BYTES];
} party;

static party timed, other;

static bool prepare(const exchange *e, const party *self, const party *partner)
{
    return e->prepare == NULL || e->prepare(self->key, partner->point) == 0;
}

static bool setup(const trial *t)
{
    const exchange *e = t->data;
    timed = other = (party){0};
    randombytes_buf(timed.key, sizeof timed.key);
    randombytes_buf(other.key, sizeof other.key);
    return e->public_key(other.point, other.key) == 0 && prepare(e, &timed, &other);
}

static bool call_public_key(const trial *t)
{
    const exchange *e = t->data;
    return e->public_key(timed.point, timed.key) == 0;
}

static bool call_shared(const trial *t)
{
    const exchange *e = t->data;
    return e->shared(timed.secret, timed.key, other.point) == 0;
}

static bool other_side_agrees(const exchange *e)
{
    return prepare(e, &other, &timed) && e->shared(other.secret, other.key, timed.point) == 0 &&
           !sodium_is_zero(timed.secret, sizeof timed.secret) &&
           memcmp(timed.secret, other.secret, sizeof timed.secret) == 0;
}

static bool check_public_key(const trial *t)
{
    return call_shared(t) && other_side_agrees(t->data);
}

static bool check_shared(const trial *t)
{
    return call_public_key(t) && other_side_agrees(t->data);
}

const case_steps exchange_steps = {setup, call_shared, check_shared};
const case_steps public_key_steps = {setup, call_public_key, check_public_key};
