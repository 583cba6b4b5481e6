#include "curve13318.h"

#include <string.h>

const char *curve13318_version(void)
{
    return CURVE13318_VERSION;
}

const char *curve13318_strerror(int status)
{
    switch (status) {
    case CURVE13318_OK:
        return "success";
    case -1:
        return "scalar multiplication failed: a point is off the curve or has a coordinate >= p, "
               "or the processor reported an arithmetic fault";
    case CURVE13318_ERR_BACKEND_UNKNOWN:
        return "unknown back end: the names are ifma, avx2, avx and portable";
    case CURVE13318_ERR_BACKEND_UNUSABLE:
        return "this CPU or this build lacks that back end";
    default:
        return "not a curve13318 status";
    }
}

void curve13318_wipe(void *p, size_t n)
{
    if (n > 0) {
        memset(p, 0, n);
        __asm__ volatile("" : : "r"(p) : "memory"); /* the zeros count as read */
    }
}
