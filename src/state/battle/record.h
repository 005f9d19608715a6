// A duel with its past: every move, and the table before each round. Looking back reads this and
// never rolls.
#pragma once

#include "analysis/odds.h"
#include "model/deck.h"
#include "rules/duel.h"

typedef struct {
    const Deck *deck;
    DuelSetup setup;
    Duel duel; // after every move
    GArray *moves;
    GArray *rounds;
} DuelRecord;

// The set-up must be legal.
DuelRecord record_new(const Deck *deck, const DuelSetup *setup);
void record_clear(DuelRecord *record);
// False, with nothing changed, if the move is illegal.
bool record_play(DuelRecord *record, const DuelMove *move);

// Forgets all but the first `count` moves.
void record_rewind(DuelRecord *record, guint count);

// The rest need both stacks committed. Rounds count from 0, and a position or its odds may be
// asked for up to and including record_rounds(), which is the present.
int record_rounds(const DuelRecord *record);
Position record_position(const DuelRecord *record, int round);
RoundReport record_report(const DuelRecord *record, int round);
Odds record_odds(DuelRecord *record, int round);

// A choice under Regroup.
typedef struct {
    Side side;
    int place;
    CardId card; // brought to the front; CARD_NONE if the token was kept
} Regrouping;

// The choices made so far before that round, and each of them in order.
int record_regrouping_count(const DuelRecord *record, int round);
Regrouping record_regrouping(const DuelRecord *record, int round, int index);
// The table and its odds when only `made` of those had been made. The two above have them all made.
Position record_position_after(const DuelRecord *record, int round, int made);
Odds record_odds_after(DuelRecord *record, int round, int made);

// The most cards that either stack can come to hold.
int record_largest_stack(const DuelRecord *record);
// The round that moved the odds most, and in `*swing` by how much towards side A.
int record_decisive_round(DuelRecord *record, double *swing);

// A copy that can be played on without touching the original.
DuelRecord record_copy(const DuelRecord *record);
