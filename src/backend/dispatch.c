#include "backend.h"
#include "curve13318.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>

#ifndef CURVE13318_HAVE_ASM
/* Known by name, but not built. */
const backend backend_ifma = {.name = "ifma"};
const backend backend_avx2 = {.name = "avx2"};
const backend backend_avx = {.name = "avx"};
#endif

static const backend *const best_first[] = {&backend_ifma, &backend_avx2, &backend_avx,
                                            &backend_portable, NULL};

/* It points at constants, so relaxed order is enough. */
static _Atomic(const backend *) current;

static bool usable(const backend *b)
{
    return b->mul != NULL && (b->features & ~cpu_features()) == 0;
}

static const backend *nth_usable(size_t n)
{
    for (const backend *const *b = best_first; *b != NULL; b++) {
        if (usable(*b) && n-- == 0) {
            return *b;
        }
    }
    return NULL;
}

const backend *backend_current(void)
{
    const backend *chosen = atomic_load_explicit(&current, memory_order_relaxed);
    if (chosen != NULL) {
        return chosen;
    }
    /* Another thread may have set one meanwhile, and that choice must stand. */
    const backend *best = nth_usable(0);
    return atomic_compare_exchange_strong(&current, &chosen, best) ? best : chosen;
}

const char *curve13318_backend(void)
{
    return backend_current()->name;
}

const char *curve13318_backend_name(size_t i)
{
    const backend *b = nth_usable(i);
    return b != NULL ? b->name : NULL;
}

int curve13318_set_backend(const char *name)
{
    for (const backend *const *b = best_first; name != NULL && *b != NULL; b++) {
        if (strcmp((*b)->name, name) == 0) {
            if (!usable(*b)) {
                return CURVE13318_ERR_BACKEND_UNUSABLE;
            }
            atomic_store_explicit(&current, *b, memory_order_relaxed);
            return CURVE13318_OK;
        }
    }
    return CURVE13318_ERR_BACKEND_UNKNOWN;
}
