/* Times one side of a peer's Diffie-Hellman exchange, and checks that the other side agrees. */
#ifndef BENCH_EXCHANGE_H
#define BENCH_EXCHANGE_H

#include "case.h"

#include <stdint.h>

enum {
    EXCHANGE_KEY_BYTES = 32,
    EXCHANGE_POINT_BYTES = 65 /* the most that a public key or a shared secret takes */
};

/* A key is any random bytes. Each function returns 0 on success. */
typedef struct {
    int (*public_key)(uint8_t *point, const uint8_t *key);
    int (*shared)(uint8_t *secret, const uint8_t *key, const uint8_t *point);

    /* Optional: untimed work that must come before each call of `shared`. */
    int (*prepare)(const uint8_t *key, const uint8_t *point);
} exchange;

/* The case's data is an exchange. These time its `shared` and its `public_key`. */
extern const case_steps exchange_steps, public_key_steps;

#endif
