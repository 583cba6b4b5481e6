/* The statistics, on values whose answers are known. */
#include "statistics.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define T_TEST(a, b) cropped_t_test(a, COUNT(a), b, COUNT(b))
#define EXPECT(condition) expect(condition, #condition, __LINE__)

static int status = EXIT_SUCCESS;

static void expect(int holds, const char *text, int line)
{
    if (!holds) {
        printf("line %d: not true: %s\n", line, text);
        status = EXIT_FAILURE;
    }
}

/* Coarse, seeded noise around `centre`. One value in twenty is far larger. */
static void fill(double *values, size_t n, double centre)
{
    static uint64_t state = 13318;
    for (size_t i = 0; i < n; i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        values[i] = centre + (double)(state >> 59);
        if ((state >> 32) % 20 == 0) {
            values[i] += (double)(state >> 16 & 0xfffff);
        }
    }
}

static void test_summary(void)
{
    double values[] = {9, 2, 7, 4};
    EXPECT(summarise(values, 3).median == 7);
    EXPECT(summarise(values, 4).median == 5.5);
    EXPECT(summarise(values, 4).minimum == 2);
}

/* The means are 2 and 20, and the variances 1 and 200. No crop leaves two values of b. */
static void test_by_hand(void)
{
    double a[] = {3, 1, 2}, b[] = {30, 10};
    double expected = 18 / sqrt(1.0 / 3 + 200.0 / 2);
    EXPECT(fabs(T_TEST(a, b).t + expected) < 1e-12);
    EXPECT(fabs(T_TEST(b, a).t - expected) < 1e-12);
    EXPECT(T_TEST(a, b).kept == 1);
}

static void test_degenerate(void)
{
    double fives[] = {5, 5, 5}, more_fives[] = {5, 5}, sixes[] = {6, 6}, lone[] = {100};
    EXPECT(T_TEST(fives, more_fives).t == 0);
    EXPECT(T_TEST(sixes, fives).t == INFINITY);
    EXPECT(T_TEST(fives, lone).t == 0);
    EXPECT(cropped_t_test(fives, 0, sixes, 0).t == 0);
}

/* A shift of 2 is a ten-thousandth of the outliers' spread, so only a crop can show it. */
static void test_noise(void)
{
    static double a[10000], b[12000];
    fill(a, COUNT(a), 50000);
    fill(b, COUNT(b), 50000);
    EXPECT(fabs(T_TEST(a, b).t) < 4.5);
    fill(b, COUNT(b), 50002);
    EXPECT(T_TEST(a, b).t < -10);
    EXPECT(T_TEST(a, b).kept < 0.96);
}

int main(void)
{
    test_summary();
    test_by_hand();
    test_degenerate();
    test_noise();
    return status;
}
