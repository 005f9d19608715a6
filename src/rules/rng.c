#include "rules/rng.h"

#include <assert.h>

Rng rng_seeded(uint64_t seed, RngStream stream) {
    // Scrambled twice so that neighbouring seeds and streams start far apart.
    Rng rng = {seed};
    rng.state = rng_next(&rng) + (uint64_t)stream;
    rng.state = rng_next(&rng);
    return rng;
}

uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

int rng_below(Rng *rng, int bound) {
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

double rng_unit(Rng *rng) {
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}
