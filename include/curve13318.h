/* Curve13318: y^2 = x^3 - 3x + 13318 over GF(2^255 - 19), a group of prime order N.
 *
 * Rules for every function:
 * - It runs in constant time in scalars and points, unless its name ends in _vartime. Only
 *   lengths and the returned status are public.
 * - It needs no set-up, and is safe from any thread.
 * - Outputs come first, and may be the same buffers as inputs. Bytes need no alignment.
 * - On failure, byte outputs are filled with 0xFF, which no strict decoder accepts.
 * - It leaves no secret on the stack or in vector registers, and MXCSR as it found it.
 * - It takes at most 16 KiB of stack and no heap, unless its comment says otherwise.
 */
#ifndef CURVE13318_H
#define CURVE13318_H

#include "curve13318_attributes.h"

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CURVE13318_VERSION "0.1.0"

/* A status is 0 or one of these. */
#define CURVE13318_OK 0
#define CURVE13318_ERR_BACKEND_UNKNOWN (-2)  /* no back end has that name */
#define CURVE13318_ERR_BACKEND_UNUSABLE (-3) /* this CPU or this build lacks the back end */

/* ---- The library ---------------------------------------------------------------------------- */

/* The version of the linked library, in the form of CURVE13318_VERSION. */
CURVE13318_API const char *curve13318_version(void);

/* A static sentence that explains a status, or the -1 of crypto_scalarmult_curve13318.h.
 * Never NULL. */
CURVE13318_API const char *curve13318_strerror(int status);

/* The back end in use: "ifma", "avx2", "avx" or "portable". All give the same bytes. */
CURVE13318_API const char *curve13318_backend(void);

/* The i-th back end usable here, best first, or NULL past the end. */
CURVE13318_API const char *curve13318_backend_name(size_t i);

/* Selects a back end for the whole process; the default is the best. Fails, and changes nothing,
 * with ERR_BACKEND_UNKNOWN (NULL too) or ERR_BACKEND_UNUSABLE. */
CURVE13318_API CURVE13318_MUST_USE int curve13318_set_backend(const char *name);

/* Zeroes n secret bytes in a way that the compiler cannot drop. */
CURVE13318_API void curve13318_wipe(void *p, size_t n);

#ifdef __cplusplus
}
#endif

#endif
