// A card's strength: the score that having it adds to a typical hand. docs/analysis.md gives the
// method.
#pragma once

// A figure from sampled hands.
typedef struct {
    double mean;
    double error; // half the width of its 95% interval
} Estimate;

// A card may always be left in the hand, so none of these is below 0.
typedef struct {
    Estimate overall;  // wherever it does most good
    Estimate mainline; // if it may only go in front
    Estimate support;  // if it may only go behind
    Estimate taken;    // of the hands that lack it, the share whose best stack would take it
} Strength;
