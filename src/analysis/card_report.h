// What one card does to the game, worked out quickly enough to follow each edit.
#pragma once

#include "analysis/deal.h"
#include "analysis/strength.h"
#include "analysis/work.h"

// The card alone against another alone.
typedef struct {
    CardId enemy;
    double score;
    double outcomes[OUTCOME_COUNT]; // the card is side A
} Matchup;

// One die between the card and the rest of the deck, each alone.
typedef struct {
    double faces[FACE_COUNT]; // the share of those fights in which that face hits
    double hitting;           // their sum: hitting faces of six, on average
    int bare_faces;           // bit N is set if face N hits when the other side has no symbols
} DieReport;

enum { MATCHUPS_SHOWN = 5 };

typedef struct {
    DieReport attack[MODE_COUNT];  // the card rolls; filled in for modes that it lacks too
    DieReport defence[MODE_COUNT]; // the enemy rolls that die at it
    Matchup best[MATCHUPS_SHOWN];  // the best first
    Matchup worst[MATCHUPS_SHOWN]; // the worst first
    int matchup_count;             // in each list; no enemy is in both unless it is the only one
    double duel_score;             // the mean over every other card
    Strength strength;
} CardReport;

// Takes under 100 ms. The sampled hands depend only on the deck's counts, so the difference
// between reports from before and after an edit is the edit's doing, not chance.
WorkStatus card_report(const Supply *supply, CardId card, Work *work, CardReport *report);
// The same for one of side A's cards, whose enemies are side B's.
WorkStatus card_report_in_pair(const SupplyPair *pair, CardId card, Work *work, CardReport *report);
