/* Leaves no secret behind a public call.
 *
 * Wiping named variables would miss the compiler's own copies. So a public function does its work
 * in a SCRUBBED function, then calls scrub, which wipes the stack that the work used and the
 * registers. Nothing below the public functions needs to wipe. A secret passed by value may lie in
 * the public function's own frame, so it wipes that one itself.
 */
#ifndef CURVE13318_SCRUB_H
#define CURVE13318_SCRUB_H

#include <stddef.h>

#define scrub curve13318_scrub

#define SCRUBBED static __attribute__((noinline))

/* How deep each kind of work goes, with room for any compiler and optimisation level. */
enum {
    STACK_SCALAR = 1024,    /* arithmetic mod N, but for inversion */
    STACK_POINT = 4 * 1024, /* inversion, and the portable group law, encodings and maps */
    STACK_MUL = 15 * 1024,  /* one multiplication on a back end */
    STACK_MANY = 47 * 1024  /* a batch or a sum */
};

/* Wipes `depth` bytes below the caller's frame, and the registers. Returns `status`. */
int scrub(size_t depth, int status);

/* For work that has no status. */
#define SCRUB_AFTER(depth, work) ((work), (void)scrub(depth, 0))

#endif
