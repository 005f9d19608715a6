#include "rules/rng.h"

Rng rng_seeded(uint64_t seed, RngStream stream) {
    // Scrambled twice so that neighbouring seeds and streams start far apart.
    Rng rng = {seed};
    rng.state = rng_next(&rng) + (uint64_t)stream;
    rng.state = rng_next(&rng);
    return rng;
}

double rng_unit(Rng *rng) {
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}
