/* The library's public calls. */
#include "crypto_scalarmult_curve13318.h"
#include "exchange.h"

static const exchange scalarmult = {.public_key = crypto_scalarmult_curve13318_base,
                                    .shared = crypto_scalarmult_curve13318_scalarmult};

const bench_case our_cases[] = {
    {.group = GROUP_VARIABLE_BASE,
     .job = JOB_SCALARMULT,
     .per_backend = true,
     .steps = &exchange_steps,
     .data = &scalarmult},
    {0},
};
