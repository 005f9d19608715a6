// What the chosen card does to the game, worked out in the background after each edit.
#pragma once

#include "analysis/card_report.h"

#include "screens/cards/workshop.h"

// A report, with the deck and card that it is about.
typedef struct {
    const Deck *deck;
    CardId card;
    CardReport report;
} Appraisal;

// In score, from 0 to 1.
typedef struct {
    double strength;
    double duels;
} EffectChange;

Effect *effect_new(App *app);
void effect_free(Effect *effect);
// Call in each pass. It starts work only when the card or the rules have changed.
void effect_follow(Effect *effect, const Deck *deck, CardId card);
// The next report is of another deck, and no edit of this one.
void effect_forget(Effect *effect);

// The latest that is ready, or NULL.
const Appraisal *effect_latest(const Effect *effect);
bool effect_is_current(const Effect *effect);
// How far the last edit of the rules moved this card. False if there has been none.
bool effect_last_change(const Effect *effect, EffectChange *change);
// Every card's strength; NULL until it is known, and for a very large deck.
const double *effect_peers(const Effect *effect);
// What adding or removing the symbol would do. False until that has been worked out.
bool effect_forecast(Effect *effect, Symbol symbol, CardSide side, EffectChange *change);

// "+4.2": a change of score in points of a hundred. It lasts until the end of the pass.
const char *effect_points(Ui *ui, double score);
void ui_effect(Workshop *shop, Rect panel);
