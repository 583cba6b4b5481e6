/* What each example's main uses to tell its story. The protocols themselves need none of it. */
#ifndef DEMO_H
#define DEMO_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Ends the program unless a step that should work did. */
#define MUST(step) must(step, #step)

static inline void must(bool worked, const char *step)
{
    if (!worked) {
        (void)fprintf(stderr, "FAILED: %s\n", step);
        exit(EXIT_FAILURE);
    }
}

static inline void claim(const char *statement, bool holds)
{
    must(holds, statement);
    printf("ok: %s\n", statement);
}

static inline void show(const char *label, const uint8_t bytes[32])
{
    printf("%-20s ", label);
    for (int i = 0; i < 32; i++) {
        printf("%02x", bytes[i]);
    }
    printf("\n");
}

#endif
