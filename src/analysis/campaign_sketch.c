// The campaign computer's judgement of a position.
#include "analysis/campaign_private.h"

#include <math.h>

// All in territories.
static const double WAR_VALUE = 30;
static const double OPEN_ROAD_VALUE = 12; // to a capital that no army can reach in time
static const double CARD_VALUE = 0.4;
static const double ADVANCE_VALUE = 0.12; // for each border nearer to the enemy's capital
static const double STORM_VALUE = 3;      // a territory changes hands, and an army is routed
static const double EXPOSURE_SHARE = 0.5;
// The share of a capture that counts before it is made.
static const double ENEMY_PROSPECT = 0.6;
static const double OWN_PROSPECT = 0.3;

// Supports bring dice and symbols, so a taller stack kills more often.
static double kill_chance(int size) {
    return fmin(0.45 + 0.05 * size, 0.7);
}

static Forecast forecast(const Survey *survey, int attackers, int defenders) {
    if (attackers == 0 || defenders == 0) {
        return (Forecast){.wins = {attackers > 0, defenders > 0}};
    }
    const double a = kill_chance(attackers);
    const double b = kill_chance(defenders);
    const double bloody = a + b - a * b;
    Forecast sum = {0};
    for (int a_falls = 0; a_falls <= 1; a_falls++) {
        for (int b_falls = 1 - a_falls; b_falls <= 1; b_falls++) {
            const double chance = (a_falls ? b : 1 - b) * (b_falls ? a : 1 - a) / bloody;
            const Forecast *next = &survey->forecasts[attackers - a_falls][defenders - b_falls];
            sum.wins[SIDE_A] += chance * next->wins[SIDE_A];
            sum.wins[SIDE_B] += chance * next->wins[SIDE_B];
            sum.losses[SIDE_A] += chance * (a_falls + next->losses[SIDE_A]);
            sum.losses[SIDE_B] += chance * (b_falls + next->losses[SIDE_B]);
        }
    }
    return sum;
}

void survey_init(Survey *survey, const CampaignMap *map, const Campaign *campaign) {
    survey->map = map;
    survey->mover = campaign->mover;
    survey->turn = campaign->turn;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        campaign_map_distances(map, map->capitals[side], survey->steps_to_capital[side]);
    }
    for (int attackers = 0; attackers <= STACK_MAX; attackers++) {
        for (int defenders = 0; defenders <= STACK_MAX; defenders++) {
            survey->forecasts[attackers][defenders] = forecast(survey, attackers, defenders);
        }
    }
}

// Turns that `side` will begin after the present one.
static int turns_left(const Survey *survey, Side side) {
    return CAMPAIGN_TURNS - survey->turn + (side > survey->mover);
}

double survey_card_value(const Survey *survey) {
    return turns_left(survey, SIDE_B) > 0 ? CARD_VALUE : 0;
}

Sketch sketch_of(const Campaign *campaign) {
    Sketch sketch;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Realm *realm = &campaign->realms[side];
        sketch.land[side] = realm->land;
        sketch.hand[side] = realm->hand.count;
        sketch.cards[side] = realm->hand.count + realm->used.count;
        for (int marker = 0; marker < MARKER_COUNT; marker++) {
            sketch.markers[side][marker] = realm->markers[marker];
            sketch.moved[marker] = campaign->moved[marker];
        }
    }
    return sketch;
}

Sketch sketch_after(const Survey *survey, const Sketch *sketch, int marker, TerritoryId to,
                    Outcome outcome) {
    const Side mover = survey->mover;
    const Side enemy = side_other(mover);
    Sketch after = *sketch;
    after.moved[marker] = true;
    if (outcome == OUTCOME_B_WINS) {
        after.markers[mover][marker] = TERRITORY_NONE;
    } else if (outcome == OUTCOME_A_WINS) {
        const int defender = markers_find(sketch->markers[enemy], to);
        if (defender >= 0) {
            after.markers[enemy][defender] = TERRITORY_NONE;
        }
        after.markers[mover][marker] = to;
        after.land[mover] |= TERRITORY_BIT(to);
        after.land[enemy] &= ~TERRITORY_BIT(to);
    }
    return after;
}

// The swing in territories if each army of `side` took the best undefended land next to it.
static int prospects(const Survey *survey, const Sketch *sketch, Side side) {
    const Side enemy = side_other(side);
    TerritorySet open = ~sketch->land[side] & ~markers_places(sketch->markers[enemy]);
    int swing = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId place = sketch->markers[side][marker];
        const TerritorySet near =
            place != TERRITORY_NONE ? survey->map->territories[place].borders & open : 0;
        const TerritorySet hostile = near & sketch->land[enemy];
        const TerritorySet best = hostile != 0 ? hostile : near;
        swing += (hostile != 0) + (near != 0);
        open &= ~(best & (0 - best));
    }
    return swing;
}

// Borders between the capital of `owner` and the nearest army of `side`.
static int nearest_army(const Survey *survey, const Sketch *sketch, Side side, Side owner) {
    int nearest = TERRITORY_MAX;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId place = sketch->markers[side][marker];
        // A beaten army can be home in one move.
        const int away = side == owner ? 1 : TERRITORY_MAX;
        const int steps = place != TERRITORY_NONE ? survey->steps_to_capital[owner][place] : away;
        nearest = steps < nearest ? steps : nearest;
    }
    return nearest;
}

// The cards that `side` expects to hold once it has drawn again.
static double next_hand(const Sketch *sketch, Side side) {
    const double cards = sketch->cards[side];
    return fmax(cards, fmin(cards + campaign_income(sketch->land[side]), CAMPAIGN_FULL_HAND));
}

// What `owner` stands to lose at its capital.
static double capital_danger(const Survey *survey, const Sketch *sketch, Side owner) {
    const Side raider = side_other(owner);
    const int steps = nearest_army(survey, sketch, raider, owner);
    if (steps > turns_left(survey, raider)) {
        return 0;
    }
    const bool raider_is_next = owner == survey->mover;
    const int warning = steps - raider_is_next;
    if (nearest_army(survey, sketch, owner, owner) > warning) {
        return warning == 0 ? WAR_VALUE : OPEN_ROAD_VALUE;
    }
    if (steps > 2) {
        return 0;
    }
    const int limit = survey->map->territories[survey->map->capitals[owner]].stack_limit;
    const double guards = warning == 0 ? sketch->cards[owner] : next_hand(sketch, owner);
    const Forecast *siege = &survey->forecasts[(int)fmin(next_hand(sketch, raider), limit)]
                                              [(int)fmin(fmax(guards, 0), limit)];
    const double nearness = warning == 0 ? 0.5 : steps == 1 ? 0.2 : 0.04;
    return WAR_VALUE * nearness * siege->wins[SIDE_A];
}

// What the enemy should gain by attacking the armies that it can reach, each with a full stack.
static double exposure(const Survey *survey, const Sketch *sketch) {
    const Side mover = survey->mover;
    const Side enemy = side_other(mover);
    TerritorySet raiders = markers_places(sketch->markers[enemy]);
    int attackers = (int)next_hand(sketch, enemy);
    int defenders = (int)fmax(sketch->cards[mover] + 0.5, 0);
    double gain = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId place = sketch->markers[mover][marker];
        const TerritorySet near =
            place != TERRITORY_NONE ? survey->map->territories[place].borders & raiders : 0;
        if (near == 0) {
            continue;
        }
        const int limit = survey->map->territories[place].stack_limit;
        const int a = attackers < limit ? attackers : limit;
        const int b = defenders < limit ? defenders : limit;
        const Forecast *forecast = &survey->forecasts[a][b];
        gain += fmax(0, STORM_VALUE * forecast->wins[SIDE_A] - forecast->wins[SIDE_B] +
                            CARD_VALUE * (forecast->losses[SIDE_B] - forecast->losses[SIDE_A]));
        attackers -= a;
        defenders -= b;
        raiders &= ~(near & (0 - near));
    }
    return gain;
}

static double advance(const Survey *survey, const Sketch *sketch) {
    const Side mover = survey->mover;
    const int *steps = survey->steps_to_capital[side_other(mover)];
    double value = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId place = sketch->markers[mover][marker];
        value -= steps[place != TERRITORY_NONE ? place : survey->map->capitals[mover]];
    }
    return value * ADVANCE_VALUE;
}

double sketch_value(const Survey *survey, const Sketch *sketch) {
    const Side mover = survey->mover;
    const Side enemy = side_other(mover);
    if (territories_have(sketch->land[mover], survey->map->capitals[enemy])) {
        return WAR_VALUE;
    }
    double value = territories_count(sketch->land[mover]) - territories_count(sketch->land[enemy]);
    if (turns_left(survey, enemy) == 0) {
        return value / 4 + (value > 0 ? 4 : value < 0 ? -4 : 0);
    }
    value += CARD_VALUE * (next_hand(sketch, mover) + sketch->cards[mover]) / 2;
    value -= CARD_VALUE * (next_hand(sketch, enemy) + sketch->cards[enemy]) / 2;
    value += capital_danger(survey, sketch, enemy) - capital_danger(survey, sketch, mover);
    value -= EXPOSURE_SHARE * exposure(survey, sketch);
    if (turns_left(survey, mover) == 0) {
        return value - prospects(survey, sketch, enemy);
    }
    return value - ENEMY_PROSPECT * prospects(survey, sketch, enemy) +
           OWN_PROSPECT * prospects(survey, sketch, mover) + advance(survey, sketch);
}
