// The campaign computer's judgement of a position. It plans with cards that are only counted, and
// turns to the exact odds when it has to choose them.
#pragma once

#include "analysis/linkage_private.h"
#include "rules/campaign.h"

// How a battle between stacks of two sizes tends to go.
typedef struct {
    double wins[SIDE_COUNT]; // the attacker is SIDE_A
    double losses[SIDE_COUNT];
} Forecast;

// What stays the same throughout one decision.
typedef struct {
    const CampaignMap *map;
    Side mover;
    int turn;
    int steps_to_capital[SIDE_COUNT][TERRITORY_MAX];
    int least_stacks[TERRITORY_MAX];
    int full_hand;
    double card_value;
    bool has_levies;
    int levies[SIDE_COUNT];
    Forecast forecasts[STACK_MAX + 1][STACK_MAX + 1];
} TurnFacts;

typedef struct {
    TerritorySet land[SIDE_COUNT];
    TerritoryId markers[SIDE_COUNT][MARKER_COUNT];
    bool moved[MARKER_COUNT];
    int hand[SIDE_COUNT];     // free to commit this turn
    double cards[SIDE_COUNT]; // expected in hand when the turn ends
} RoughPosition;

INTERNAL void turn_facts_init(TurnFacts *facts, const CampaignMap *map, const Campaign *campaign);
INTERNAL RoughPosition rough_position_of(const Campaign *campaign);
// The map after the mover's marker goes to `to`, or fights for it with that outcome.
INTERNAL RoughPosition rough_position_after(const TurnFacts *facts, const RoughPosition *rough,
                                            int marker, TerritoryId to, Outcome outcome);
// What the war is worth to the mover if its turn ends here, in territories.
INTERNAL double rough_position_value(const TurnFacts *facts, const RoughPosition *rough);
// An attack by one hand on another, with both committing all that they can.
typedef struct {
    int sizes[SIDE_COUNT]; // of the cards that each takes from its hand
    const Forecast *forecast;
} RoughBattle;

INTERNAL RoughBattle rough_battle(const TurnFacts *facts, TerritoryId territory, int attackers,
                                  int defenders);
// In territories.
INTERNAL double turn_card_value(const TurnFacts *facts);
