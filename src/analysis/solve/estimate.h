// Quick opinions of side A's score when two hands meet, for work that needs many of them.
#pragma once

#include "analysis/linkage_private.h"
#include "rules/battle.h"

typedef struct {
    const Rules *rules;
    int base_limit;
    Rng luck;      // the same luck makes two estimates of similar hands err alike
    int64_t steps; // left for all the estimates together; each takes what it used
} Estimator;

// The mean of up to that many battles between stacks made by rule of thumb.
INTERNAL double estimate_by_battles(Estimator *estimator, const Hand hands[SIDE_COUNT],
                                    int battles);

// The equilibrium to within about a point, in at most about 20 ms; or by battles, for hands too
// large for that. Unless `widest_lead` is 0, a score further than it from a half is only shown to
// be so.
INTERNAL double estimate_by_play(Estimator *estimator, const Hand hands[SIDE_COUNT],
                                 double widest_lead);
