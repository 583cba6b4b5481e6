/* Leaves no secret behind a public call.
 *
 * Wiping named variables would miss the compiler's own copies. So a public function does its work
 * in a SCRUBBED function, then calls scrub, which wipes the stack that the work used and the
 * registers. Nothing below the public functions needs to wipe.
 */
#ifndef CURVE13318_SCRUB_H
#define CURVE13318_SCRUB_H

#include <stddef.h>

#define scrub curve13318_scrub

#define SCRUBBED static __attribute__((noinline))

/* How deep each kind of work goes, with room for any compiler and optimisation level. */
enum {
    STACK_MUL = 15 * 1024 /* a back end's multiplication */
};

/* Wipes `depth` bytes below the caller's frame, and the registers. Returns `status`. */
int scrub(size_t depth, int status);

#endif
