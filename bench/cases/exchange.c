#include "exchange.h"

#include "curve13318.h"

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

static bool call(const trial *t)
{
    const exchange *e = t->data;
    return e->shared(timed.secret, timed.key, other.point) == 0;
}

static bool check(const trial *t)
{
    const exchange *e = t->data;
    const char *in_use = curve13318_backend();
    bool answered = curve13318_set_backend("portable") == CURVE13318_OK &&
                    e->public_key(timed.point, timed.key) == 0 && prepare(e, &other, &timed) &&
                    e->shared(other.secret, other.key, timed.point) == 0;
    return curve13318_set_backend(in_use) == CURVE13318_OK && answered &&
           !sodium_is_zero(timed.secret, sizeof timed.secret) &&
           memcmp(timed.secret, other.secret, sizeof timed.secret) == 0;
}

const case_steps exchange_steps = {setup, call, check};
