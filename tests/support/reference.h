/* The curve by chords and tangents, sharing nothing with the library. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "number.h"

#define REFERENCE_B 13318

/* In memory this is the xy encoding, so O is all zeros. */
typedef struct {
    number x, y;
} affine;

#define AFFINE_IDENTITY ((affine){{{0}}, {{0}}})
#define AFFINE_BYTES(pointer) ((uint8_t *)(pointer))

affine affine_generator(void);
affine random_affine(void); /* never O */

/* Finds a point with that x, if there is one. */
bool affine_lift(affine *r, number x);

bool affine_is_identity(affine p);
affine affine_neg(affine p);
affine affine_add(affine p, affine q);
affine affine_mul(number k, affine p);

#endif
