#include "statistics.h"

#include <math.h>
#include <stdlib.h>

enum {
    CROPS = 100
};

static int compare(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

summary summarise(double *values, size_t n)
{
    qsort(values, n, sizeof *values, compare);
    return (summary){.median = (values[(n - 1) / 2] + values[n / 2]) / 2, .minimum = values[0]};
}

/* A class's sorted values, and the moments of the first `taken`, by Welford's method. */
typedef struct {
    const double *values;
    size_t count, taken;
    double mean, squares;
} moments;

static double next_value(const moments *m)
{
    return m->taken < m->count ? m->values[m->taken] : INFINITY;
}

static void take_up_to(moments *m, double limit)
{
    while (next_value(m) <= limit) {
        double value = m->values[m->taken++], step = value - m->mean;
        m->mean += step / (double)m->taken;
        m->squares += step * (value - m->mean);
    }
}

static double variance_of_mean(const moments *m)
{
    return m->squares / (double)(m->taken - 1) / (double)m->taken;
}

static double welch_t(const moments *a, const moments *b)
{
    if (a->taken < 2 || b->taken < 2 || a->mean == b->mean) {
        return 0;
    }
    return (a->mean - b->mean) / sqrt(variance_of_mean(a) + variance_of_mean(b));
}

t_test cropped_t_test(double *a, size_t a_count, double *b, size_t b_count)
{
    qsort(a, a_count, sizeof *a, compare);
    qsort(b, b_count, sizeof *b, compare);
    moments first = {.values = a, .count = a_count}, second = {.values = b, .count = b_count};
    double total = (double)(a_count + b_count);

    t_test largest = {.t = 0, .kept = 1};
    for (int crop = 1; crop <= CROPS + 1; crop++) {
        double share = crop <= CROPS ? 1 - exp2(-10.0 * crop / CROPS) : 1;
        /* Equal values go in together: the counter is coarse, and a crop must favour no class. */
        while ((double)(first.taken + second.taken) < share * total) {
            double limit = fmin(next_value(&first), next_value(&second));
            take_up_to(&first, limit);
            take_up_to(&second, limit);
        }
        double t = welch_t(&first, &second);
        if (fabs(t) > fabs(largest.t)) {
            largest = (t_test){t, (double)(first.taken + second.taken) / total};
        }
    }
    return largest;
}
