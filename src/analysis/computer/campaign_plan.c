#include "analysis/computer/campaign_plan.h"

#include "analysis/computer/rough_position.h"

#include <math.h>

// A map with very many borders is searched less deeply rather than for longer.
enum { POSITIONS_PER_MOVE = 4000 };

typedef struct {
    TurnFacts facts;
    int positions_left;
} Planner;

static double best_value(Planner *planner, const RoughPosition *rough, int first_marker);

static double battle_value(Planner *planner, const RoughPosition *rough, int marker, TerritoryId to,
                           int next_marker) {
    const TurnFacts *facts = &planner->facts;
    const Side sides[SIDE_COUNT] = {facts->mover, side_other(facts->mover)};
    const RoughBattle battle =
        rough_battle(facts, to, rough->hand[sides[SIDE_A]], rough->hand[sides[SIDE_B]]);
    const Forecast *forecast = battle.forecast;
    RoughPosition fought = *rough;
    for (Side seat = SIDE_A; seat < SIDE_COUNT; seat++) {
        fought.hand[sides[seat]] -= battle.sizes[seat];
    }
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
            const RoughPosition after = rough_position_after(facts, &fought, marker, to, outcome);
            value += chances[outcome] * best_value(planner, &after, next_marker);
        }
    }
    return value;
}

static double move_value(Planner *planner, const RoughPosition *rough, int marker, TerritoryId to,
                         int next_marker) {
    const TurnFacts *facts = &planner->facts;
    if (markers_find(rough->markers[side_other(facts->mover)], to) >= 0) {
        return battle_value(planner, rough, marker, to, next_marker);
    }
    const RoughPosition after = rough_position_after(facts, rough, marker, to, OUTCOME_A_WINS);
    return best_value(planner, &after, next_marker);
}

static TerritorySet destinations(const TurnFacts *facts, const RoughPosition *rough, int marker) {
    const Side mover = facts->mover;
    const TerritoryId from = rough->markers[mover][marker];
    if (rough->moved[marker]) {
        return 0;
    }
    const TerritorySet reach =
        from == TERRITORY_NONE ? rough->land[mover] : facts->map->territories[from].borders;
    TerritorySet barred = 0;
    for (int enemy = 0; enemy < MARKER_COUNT; enemy++) {
        const TerritoryId place = rough->markers[side_other(mover)][enemy];
        if (place != TERRITORY_NONE && rough->hand[mover] < facts->least_stacks[place]) {
            barred |= TERRITORY_BIT(place);
        }
    }
    return reach & ~markers_places(rough->markers[mover]) & ~barred;
}

// After the first move the markers are tried in one order only, which misses little.
static double best_value(Planner *planner, const RoughPosition *rough, int first_marker) {
    const TurnFacts *facts = &planner->facts;
    planner->positions_left--;
    double best = rough_position_value(facts, rough);
    for (int marker = first_marker; marker < MARKER_COUNT; marker++) {
        const TerritorySet choices = destinations(facts, rough, marker);
        for (TerritoryId to = 0; to < facts->map->territory_count && choices != 0; to++) {
            if (territories_have(choices, to) && planner->positions_left > 0) {
                best = fmax(best, move_value(planner, rough, marker, to, marker + 1));
            }
        }
    }
    return best;
}

CampaignMove campaign_plan(const CampaignMap *map, const Campaign *campaign, double noise,
                           Rng *rng) {
    Planner planner;
    turn_facts_init(&planner.facts, map, campaign);
    const RoughPosition rough = rough_position_of(campaign);
    const Side enemy = side_other(campaign->mover);
    const int waiting = campaign_waiting_marker(map, campaign);

    CampaignMove best_move = {.kind = CAMPAIGN_MOVE_END_TURN};
    double best =
        waiting >= 0 ? -HUGE_VAL : rough_position_value(&planner.facts, &rough) + noise / 2;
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
                move_value(&planner, &rough, marker, to, 0) + noise * rng_unit(rng);
            if (value > best) {
                best = value;
                best_move = move;
            }
        }
    }
    return best_move;
}
