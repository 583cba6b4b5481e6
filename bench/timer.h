/* Time in ticks of the time-stamp counter. */
#ifndef BENCH_TIMER_H
#define BENCH_TIMER_H

#include "case.h"

/* Makes one call between fenced reads of the counter, and returns what the call did. */
bool timer_time(double *ticks, trial_step *call, const trial *t);

/* The least that timer_time gives for a call that does nothing. */
double timer_overhead(void);

/* The processor's brand string. */
const char *timer_cpu_name(void);

#endif
