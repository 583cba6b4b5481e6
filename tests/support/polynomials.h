/* Projective points and their addition law, on GMP's numbers. */
#ifndef TESTS_POLYNOMIALS_H
#define TESTS_POLYNOMIALS_H

#include "reference.h"

typedef struct {
    number x, y, z;
} projective;

projective from_affine(affine p);

/* The addition law as polynomials, which a kernel must match off the curve too. */
projective polynomial_sum(projective p, projective q);

/* Equal up to scale. (0 : 0 : 0) is in ratio with everything, but equals only itself. */
bool same_projective(projective p, projective q);

#endif
