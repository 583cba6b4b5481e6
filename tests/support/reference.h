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

/* p or -p, whichever has a y of that parity. */
affine affine_with_parity(affine p, bool odd);

/* RFC 9380's simplified SWU map, with Z = 2. */
affine affine_sswu(number u);

bool affine_is_identity(affine p);
affine affine_neg(affine p);
affine affine_add(affine p, affine q);
affine affine_mul(number k, affine p);

#endif
