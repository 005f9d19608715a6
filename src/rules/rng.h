// Seeded random numbers that are the same on every platform (the SplitMix64 algorithm).
#pragma once

#include <assert.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

// One seed feeds several independent streams, so that dealing or animating never moves the dice.
typedef enum {
    RNG_DICE,
    RNG_DEAL,
    RNG_OPPONENT,
    RNG_ANALYSIS,
    RNG_SHOW,
} RngStream;

Rng rng_seeded(uint64_t seed, RngStream stream);

// Inline, as is rng_below, so that rolling a die costs no call and no division.
static inline uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

// 0 to bound - 1, each equally likely. `bound` is at least 1.
static inline int rng_below(Rng *rng, int bound) {
    assert(bound > 0);
    const uint32_t range = (uint32_t)bound;
    // Multiply and keep the high half; drawing again on the few uneven low halves removes all bias.
    for (;;) {
        const uint64_t scaled = (rng_next(rng) >> 32) * range;
        const uint32_t low = (uint32_t)scaled;
        if (low >= range || low >= (0U - range) % range) {
            return (int)(scaled >> 32);
        }
    }
}

// 0 up to but not including 1.
double rng_unit(Rng *rng);
