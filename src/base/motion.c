#include "base/motion.h"

#include "rules/rng.h"

#include <glib.h>
#include <math.h>

double ease_out(double progress) {
    const double left = 1 - CLAMP(progress, 0, 1);
    return 1 - left * left * left;
}

double ease_in_out(double progress) {
    const double t = CLAMP(progress, 0, 1);
    return t * t * (3 - 2 * t);
}

ThrownDie thrown_die_at(DieThrow throw, double progress) {
    enum { TURNS = 7, BOUNCES = 3 };
    if (progress >= 1) {
        return (ThrownDie){{.rect = throw.rest}, throw.face};
    }
    Rng show = rng_seeded(throw.seed, RNG_SHOW);
    const double spin = (throw.from < 0 ? -1 : 1) * (1.2 + rng_unit(&show)) * G_PI;
    const double left = (1 - progress) * (1 - progress);

    // It rolls over an edge TURNS times, ever more slowly, and the last roll brings up its face.
    const double turns_left = TURNS * left;
    int face = throw.face;
    for (int turn = 0; turn < (int)lround(turns_left) && throw.sides > 1; turn++) {
        face = (face + 1 + rng_below(&show, throw.sides - 1)) % throw.sides;
    }
    const double edge_on = fabs(sin(turns_left * G_PI));
    const double height = left * fabs(cos(progress * (BOUNCES - 0.5) * G_PI));
    const double size = throw.rest.w * (1 + 0.25 * height);

    const Rect place =
        rect_moved(throw.rest, throw.from * throw.rest.w * left, -0.3 * throw.rest.h * height);
    return (ThrownDie){{rect_centred(place, size * (1 - 0.3 * edge_on), size), spin * left, 0},
                       face};
}
