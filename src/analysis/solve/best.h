// The searches for the best stack against a mix: by proof, or by local search.
#pragma once

#include "analysis/linkage_private.h"
#include "analysis/solve/choices.h"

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
INTERNAL bool best_by_proof(Choices *choices, const PreparedMix *enemy_mix, Goal goal, Best *best,
                            Budget *budget);

// The same where the score tables will not all fit in memory: it takes the stacks a part at a time,
// which is slower, since nothing is kept for the next search.
INTERNAL bool best_by_proof_in_parts(const LegalStacks *legal, const PreparedMix *enemy_mix,
                                     Goal goal, Best *best, Budget *budget);

// A full stack at random, but with every hero, and a raiser at the foot.
INTERNAL Stack local_search_start(const LegalStacks *legal, Rng *rng);

// Makes small random changes to `start`, keeping each that helps, until they stop helping or a
// small share of the budget is spent.
INTERNAL void best_by_local_search(const LegalStacks *legal, const PreparedMix *enemy_mix,
                                   const Stack *start, Rng *rng, Best *best, Budget *budget);
