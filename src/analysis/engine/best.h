// The searches for the best stack against a field: by proof, or only by improving.
#pragma once

#include "analysis/engine/choices.h"

// Scores closer than this are equal.
#define SCORE_TIE 1e-12

// The best stack so far. With no cards, it only sets a score to beat.
typedef struct {
    Stack stack;
    double score;
    double ceiling; // no stack scores more
} Best;

typedef enum { ROLE_ANY, ROLE_MAINLINE, ROLE_SUPPORT } Role;

typedef struct {
    Role role; // unless ROLE_ANY, only stacks that hold `card` in that role count
    CardId card;
    int64_t patience; // if not 0, stop once this many steps are spent and `best` has improved
} Goal;

static inline Best best_above(double score) {
    return (Best){.score = score, .ceiling = 1};
}

// True if a stack of that many cards and that score would be better: higher, or equal and shorter.
static inline bool best_yields_to(const Best *best, double score, int cards) {
    return score > best->score + (cards < best->stack.count ? -SCORE_TIE : SCORE_TIE);
}

// Branch and bound. True if it finishes, which brings the ceiling down to the score.
bool best_by_proof(Choices *choices, const Field *field, Goal goal, Best *best, Budget *budget);

// The same where the score tables will not all fit in memory: it takes the stacks a part at a time,
// which is slower, since nothing is kept for the next search.
bool best_by_proof_in_parts(const Muster *muster, const Field *field, Goal goal, Best *best,
                            Budget *budget);

// A place to start climbing: a full stack at random, but with every hero, and a raiser at the foot.
Stack climb_start(const Muster *muster, Rng *rng);

// Makes small random changes to `start`, keeping each that helps, until they stop helping or a
// small share of the budget is spent.
void best_by_climbing(const Muster *muster, const Field *field, const Stack *start, Rng *rng,
                      Best *best, Budget *budget);
