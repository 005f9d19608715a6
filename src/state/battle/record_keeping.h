// Enters finished games in the records of the people who played them. The computer keeps none.
#pragma once

#include "base/problems.h"
#include "model/coach/records.h"
#include "model/save.h"
#include "state/battle/coach.h"

// Today, as a GDate's Julian day, where the user is.
int records_today(void);

// For a duel that is over. It may be entered again once the coach has its review. A
// rematch has no accuracy, since the review of the battle before gave its answers away.
void records_enter_battle(const DuelRecord *record, const Player players[SIDE_COUNT],
                          const Coach *coach, bool is_rematch, Problems *problems);
void records_enter_war(const Save *save, Side winner, Problems *problems);

// The dice that one side rolled.
DiceTally record_dice(const DuelRecord *record, Side side);
// records_claim, with an error if there is no room.
PlayerRecord *records_require(Records *records, const char *name, Problems *problems);
