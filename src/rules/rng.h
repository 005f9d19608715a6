// Seeded random numbers that are the same on every platform (the SplitMix64 algorithm).
#pragma once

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
uint64_t rng_next(Rng *rng);
// 0 to bound - 1, each equally likely. `bound` is at least 1.
int rng_below(Rng *rng, int bound);
// 0 up to but not including 1.
double rng_unit(Rng *rng);
