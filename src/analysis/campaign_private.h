// The parts of the campaign computer. It plans on a sketch of the war in which cards are only
// counted, and turns to the exact odds when it has to choose them.
#pragma once

#include "analysis/campaign_computer.h"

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
    Forecast forecasts[STACK_MAX + 1][STACK_MAX + 1];
} Survey;

typedef struct {
    TerritorySet land[SIDE_COUNT];
    TerritoryId markers[SIDE_COUNT][MARKER_COUNT];
    bool moved[MARKER_COUNT];
    int hand[SIDE_COUNT];     // free to commit this turn
    double cards[SIDE_COUNT]; // expected in hand when the turn ends
} Sketch;

void survey_init(Survey *survey, const CampaignMap *map, const Campaign *campaign);
Sketch sketch_of(const Campaign *campaign);
// The map after the mover's marker goes to `to`, or fights for it with that outcome.
Sketch sketch_after(const Survey *survey, const Sketch *sketch, int marker, TerritoryId to,
                    Outcome outcome);
// What the war is worth to the mover if its turn ends here, in territories.
double sketch_value(const Survey *survey, const Sketch *sketch);
// In territories.
double survey_card_value(const Survey *survey);

// The first move of the best plan for the rest of the turn. Each move's worth is blurred by up to
// `blur` territories.
CampaignMove campaign_plan(const CampaignMap *map, const Campaign *campaign, double blur, Rng *rng);

// The best stack of each size that a hand can make, each the last with one more card.
typedef struct {
    Stack rungs[STACK_MAX];
    int count;
} Ladder;

// By side in the duel. Reads only the duel's hands and limit.
void campaign_ladders(const Rules *rules, const Duel *duel, Ladder ladders[SIDE_COUNT]);
// The rung for whoever commits next, weighing this battle against the rest of the war.
int campaign_choose_rung(const CampaignSetup *setup, const Campaign *campaign,
                         const Ladder ladders[SIDE_COUNT], Rng *rng);
