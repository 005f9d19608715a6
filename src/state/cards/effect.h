// What the chosen card does to the game, worked out in the background after each edit.
#pragma once

#include "analysis/balance.h"
#include "analysis/card_report.h"
#include "base/job.h"
#include "paint/painter.h"

typedef struct Effect Effect;

// In score, from 0 to 1.
typedef struct {
    double strength, duels;
} EffectChange;

// A report, with the deck and card that it is about.
typedef struct {
    const Deck *deck;
    CardId card;
    CardReport report;
    bool is_settled; // its strength is the Lab's, and no longer an estimate from its first hands
    bool has_change; // it follows an edit of the rules
    EffectChange change; // how far that moved this card
} EffectReport;

// The card's strength among the deck's.
typedef struct {
    const double *strengths; // for each card; NULL until they are known, and for a very large deck
    double highest, average;
    int rank; // from 1
    bool tied;
} EffectRanking;

Effect *effect_new(ChangeFlag *changes);
void effect_free(Effect *effect);
// Call in each pass. It starts work only when the card, the rules or the costs have changed. The
// deck may be joined with a rival, whose cards are then the enemies.
void effect_follow(Effect *effect, const Deck *deck, CardId card);
// The next report is of another deck, and no edit of this one.
void effect_forget(Effect *effect);

// The latest that is ready, or NULL.
const EffectReport *effect_latest(const Effect *effect);
bool effect_is_current(const Effect *effect);
// There must be a latest report.
EffectRanking effect_ranking(const Effect *effect);
// Every card's strength, however large the deck, or NULL until that has been worked out. The work
// goes on only while each pass asks. It changes whenever `*serial` does.
const double *effect_strengths(Effect *effect, guint64 *serial);
// The same in full, and only if it is of the deck as it is now.
const Balance *effect_balance(Effect *effect);
// What adding or removing the symbol would do. False until that has been worked out.
bool effect_forecast(Effect *effect, Symbol symbol, CardSide side, EffectChange *change);
