#include "exchange.h"

#include <sodium.h>

static const exchange x25519 = {.public_key = crypto_scalarmult_base, .shared = crypto_scalarmult};

static const exchange ristretto255 = {.public_key = crypto_scalarmult_ristretto255_base,
                                      .shared = crypto_scalarmult_ristretto255};

const bench_case sodium_cases[] = {
    {.group = GROUP_VARIABLE_BASE,
     .job = "X25519",
     .peer = "libsodium",
     .steps = &exchange_steps,
     .data = &x25519},
    {.group = GROUP_VARIABLE_BASE,
     .job = "ristretto255",
     .peer = "libsodium",
     .steps = &exchange_steps,
     .data = &ristretto255},
    {0},
};

const bench_case *const yardstick = &sodium_cases[0];
