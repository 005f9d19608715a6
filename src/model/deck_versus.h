// A joined deck's two sides against each other, and edits to the first, worked out on every core.
// `work` may be NULL; only its progress function is used. Each fails if it is cancelled or memory
// runs out.
#pragma once

#include "analysis/tune.h"
#include "model/deck_join.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Versus, versus_free)

enum { TUNE_DEFAULT_EDITS = 6 };

typedef struct {
    int stack_limit;
    int hand_size; // 0 is the limit plus 2
    int deals;     // 0 is as many as an error of 2 points takes
    uint64_t seed;
} VersusOptions;

int versus_hand_size(VersusOptions options);
Versus *deck_versus(const Deck *deck, VersusOptions options, Work *work);
// With an earlier version in place of the first deck, dealt the same hands unless the counts have
// changed.
Versus *deck_versus_earlier(const Deck *deck, const Deck *earlier, VersusOptions options,
                            Work *work);

// True if enough of its deals were too large to solve for the user to be told.
bool versus_is_rough(const Versus *versus);

// `locked` is parallel to the first deck's cards, or NULL.
bool deck_tune(const Deck *deck, VersusOptions options, int max_edits, const bool *locked,
               Work *work, Tuning *tuning);
// This deck need not be joined.
bool deck_tune_card(const Deck *deck, CardId card, double strength, Work *work,
                    CardSuggestions *suggestions);

// What wins for a side, the most first.
typedef struct {
    int item; // a CardId or a Symbol
    double effect;
} Decider;

// Of Decider: each card that is dealt, and each symbol that its cards have.
GArray *versus_cards(const Deck *deck, const Versus *versus, Side side);
GArray *versus_symbols(const Deck *deck, const Versus *versus, Side side);
