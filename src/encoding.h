/* Points to and from bytes. All constant time. */
#ifndef CURVE13318_ENCODING_H
#define CURVE13318_ENCODING_H

#include "group.h"

#define ge_decode_xy curve13318_ge_decode_xy
#define ge_encode_xy curve13318_ge_encode_xy

/* Leaves the invalid point if a coordinate is >= p or the point is off the curve. */
void ge_decode_xy(ge *r, const uint8_t in[64]);

/* The invalid point gives 0xFF bytes and -1. */
int ge_encode_xy(uint8_t out[64], const ge *p);

#endif
