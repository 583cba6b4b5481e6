/* The rows of the library's public calls. */
#include "calls.h"

const bench_case our_cases[] = {
    {GROUP_VARIABLE_BASE, ON_EACH_BACKEND(scalarmult)},
    {"key-exchange", ON_EACH_BACKEND(ecdh)},
    {GROUP_FIXED_BASE, ON_EACH_BACKEND(base)},
    {GROUP_THROUGHPUT, ON_EACH_BACKEND(batch), .items = 64},
    {GROUP_THROUGHPUT, ON_EACH_BACKEND(double_base_vartime)},
    {GROUP_THROUGHPUT, ON_EACH_BACKEND(multimul), .items = 64},
    {GROUP_THROUGHPUT, ON_EACH_BACKEND(multimul_vartime), .items = 1024},
    {GROUP_OPERATION, SHARED(scalar_mul), .repeats = 256},
    {GROUP_OPERATION, SHARED(scalar_invert)},
    {GROUP_OPERATION, SHARED(from_hash)},
    {GROUP_OPERATION, SHARED(point_add), .repeats = 64},
    {GROUP_OPERATION, SHARED(point_decode)},
    {GROUP_OPERATION, SHARED(point_encode)},
    {0},
};

#define BATCH(length)                                                                              \
    {                                                                                              \
        "batches", ON_EACH_BACKEND(batch), .items = (length), .baseline = JOB_SCALARMULT           \
    }

/* A short batch is at its worst just past a multiple of the lane count. */
const bench_case large_cases[] = {
    {"batches", ON_EACH_BACKEND(scalarmult)},
    BATCH(1),
    BATCH(2),
    BATCH(3),
    BATCH(4),
    BATCH(5),
    BATCH(9),
    BATCH(11),
    BATCH(64),
    BATCH(1000),
    BATCH(10000),
    BATCH(100000),
    {"sums", ON_EACH_BACKEND(multimul), .items = 1000},
    {"sums", ON_EACH_BACKEND(multimul), .items = 10000},
    {"sums", ON_EACH_BACKEND(multimul), .items = 100000},
    {"sums", ON_EACH_BACKEND(multimul_vartime), .items = 1000},
    {"sums", ON_EACH_BACKEND(multimul_vartime), .items = 10000},
    {"sums", ON_EACH_BACKEND(multimul_vartime), .items = 100000},
    {0},
};
