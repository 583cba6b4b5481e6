#include "timer.h"

#include <cpuid.h>
#include <stdint.h>
#include <string.h>

/* The first fence waits for earlier instructions, and the second holds back later ones. */
static inline uint64_t fenced_ticks(void)
{
    uint32_t low, high;
    __asm__ volatile("lfence\n rdtsc\n lfence" : "=a"(low), "=d"(high) : : "memory");
    return (uint64_t)high << 32 | low;
}

bool timer_time(double *ticks, trial_step *call, const trial *t)
{
    __asm__("" : "+r"(call)); /* the empty call must not be inlined */
    uint64_t start = fenced_ticks();
    bool succeeded = call(t);
    *ticks = (double)(fenced_ticks() - start);
    return succeeded;
}

static bool do_nothing(const trial *t)
{
    (void)t;
    return true;
}

double timer_overhead(void)
{
    double least = 0;
    for (int i = 0; i < 10000; i++) {
        double ticks;
        timer_time(&ticks, do_nothing, NULL);
        if (i == 0 || ticks < least) {
            least = ticks;
        }
    }
    return least;
}

const char *timer_cpu_name(void)
{
    static char name[49];
    for (unsigned i = 0; i < 3; i++) {
        unsigned part[4];
        if (!__get_cpuid(0x80000002 + i, &part[0], &part[1], &part[2], &part[3])) {
            return "unnamed x86-64 processor";
        }
        memcpy(name + sizeof part * i, part, sizeof part);
    }
    for (size_t end = strlen(name); end > 0 && name[end - 1] == ' '; end--) {
        name[end - 1] = '\0';
    }
    return name + strspn(name, " ");
}
