#include "multimul.h"
#include "scrub.h"
#include "sliding.h"

SCRUBBED void multimul(curve13318_point *r, const sc *scalars, const curve13318_point *points,
                       size_t n)
{
    ge sum;
    straus(&sum, scalars, points, n);
    ge_store(r, &sum);
}

void curve13318_point_multimul(curve13318_point *r, const curve13318_scalar *scalars,
                               const curve13318_point *points, size_t n)
{
    if (n == 0) {
        curve13318_point_identity(r);
    } else if (n == 1) {
        curve13318_point_mul(r, scalars, points);
    } else {
        SCRUB_AFTER(STACK_MANY, multimul(r, scalars, points, n));
    }
}

void curve13318_point_multimul_vartime(curve13318_point *r, const curve13318_scalar *scalars,
                                       const curve13318_point *points, size_t n)
{
    ge sum = ge_identity;
    if (n == 1) {
        u256 k;
        ge p;
        sc_to_u256(&k, scalars);
        ge_load(&p, points);
        ge_add_multiple_vartime(&sum, &k, &p);
    } else if (n > 1 &&
               (n < PIPPENGER_LEAST_TERMS || !pippenger_vartime(&sum, scalars, points, n))) {
        straus(&sum, scalars, points, n);
    }
    ge_store(r, &sum);
}
