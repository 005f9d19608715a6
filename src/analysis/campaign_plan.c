// Where the campaign computer's armies go: a search through every way to play out the turn.
#include "analysis/campaign_private.h"

#include <math.h>

// A map with very many borders is searched less deeply rather than for longer.
enum { POSITIONS_PER_MOVE = 4000 };

typedef struct {
    Survey survey;
    int positions_left;
} Planner;

static double best_value(Planner *planner, const Sketch *sketch, int first_marker);

static double battle_value(Planner *planner, const Sketch *sketch, int marker, TerritoryId to,
                           int next_marker) {
    const Survey *survey = &planner->survey;
    const int limit = survey->map->territories[to].stack_limit;
    const Side sides[SIDE_COUNT] = {survey->mover, side_other(survey->mover)};
    int sizes[SIDE_COUNT];
    Sketch fought = *sketch;
    for (Side seat = SIDE_A; seat < SIDE_COUNT; seat++) {
        sizes[seat] = sketch->hand[sides[seat]] < limit ? sketch->hand[sides[seat]] : limit;
        fought.hand[sides[seat]] -= sizes[seat];
    }
    const Forecast *forecast = &survey->forecasts[sizes[SIDE_A]][sizes[SIDE_B]];
    fought.cards[sides[SIDE_A]] -= forecast->losses[SIDE_A];
    fought.cards[sides[SIDE_B]] -= forecast->losses[SIDE_B];

    const double chances[] = {
        [OUTCOME_A_WINS] = forecast->wins[SIDE_A],
        [OUTCOME_B_WINS] = forecast->wins[SIDE_B],
        [OUTCOME_BOTH_DESTROYED] = 1 - forecast->wins[SIDE_A] - forecast->wins[SIDE_B],
    };
    double value = 0;
    for (Outcome outcome = OUTCOME_A_WINS; outcome <= OUTCOME_BOTH_DESTROYED; outcome++) {
        if (chances[outcome] > 0) {
            const Sketch after = sketch_after(survey, &fought, marker, to, outcome);
            value += chances[outcome] * best_value(planner, &after, next_marker);
        }
    }
    return value;
}

static double move_value(Planner *planner, const Sketch *sketch, int marker, TerritoryId to,
                         int next_marker) {
    const Survey *survey = &planner->survey;
    if (markers_find(sketch->markers[side_other(survey->mover)], to) >= 0) {
        return battle_value(planner, sketch, marker, to, next_marker);
    }
    const Sketch after = sketch_after(survey, sketch, marker, to, OUTCOME_A_WINS);
    return best_value(planner, &after, next_marker);
}

static TerritorySet destinations(const Survey *survey, const Sketch *sketch, int marker) {
    const Side mover = survey->mover;
    const TerritoryId from = sketch->markers[mover][marker];
    if (sketch->moved[marker]) {
        return 0;
    }
    const TerritorySet reach =
        from == TERRITORY_NONE ? sketch->land[mover] : survey->map->territories[from].borders;
    const TerritorySet barred =
        sketch->hand[mover] == 0 ? markers_places(sketch->markers[side_other(mover)]) : 0;
    return reach & ~markers_places(sketch->markers[mover]) & ~barred;
}

// After the first move the markers are tried in one order only, which misses little.
static double best_value(Planner *planner, const Sketch *sketch, int first_marker) {
    const Survey *survey = &planner->survey;
    planner->positions_left--;
    double best = sketch_value(survey, sketch);
    for (int marker = first_marker; marker < MARKER_COUNT; marker++) {
        const TerritorySet choices = destinations(survey, sketch, marker);
        for (TerritoryId to = 0; to < survey->map->territory_count && choices != 0; to++) {
            if (territories_have(choices, to) && planner->positions_left > 0) {
                best = fmax(best, move_value(planner, sketch, marker, to, marker + 1));
            }
        }
    }
    return best;
}

CampaignMove campaign_plan(const CampaignMap *map, const Campaign *campaign, double blur,
                           Rng *rng) {
    Planner planner;
    survey_init(&planner.survey, map, campaign);
    const Sketch sketch = sketch_of(campaign);
    const Side enemy = side_other(campaign->mover);
    const int waiting = campaign_waiting_marker(map, campaign);

    CampaignMove best_move = {.kind = CAMPAIGN_MOVE_END_TURN};
    double best = waiting >= 0 ? -HUGE_VAL : sketch_value(&planner.survey, &sketch) + blur / 2;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritorySet choices = campaign_destinations(map, campaign, marker);
        for (TerritoryId to = 0; to < map->territory_count; to++) {
            if (!territories_have(choices, to)) {
                continue;
            }
            const CampaignMove move = {CAMPAIGN_MOVE_MARKER, .marker = marker, .to = to};
            if (to == map->capitals[enemy] && campaign_marker_at(campaign, enemy, to) < 0) {
                return move;
            }
            planner.positions_left = POSITIONS_PER_MOVE;
            const double value =
                move_value(&planner, &sketch, marker, to, 0) + blur * rng_unit(rng);
            if (value > best) {
                best = value;
                best_move = move;
            }
        }
    }
    return best_move;
}
