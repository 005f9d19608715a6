#include "analysis/computer/rough_position.h"

#include <math.h>

// All in territories.
static const double WAR_VALUE = 30;
static const double UNGUARDED_CAPITAL_VALUE = 12; // to a capital that no army can reach in time
static const double CARD_VALUE = 0.4;
static const double PITCHED_CARD_VALUE = 0.6; // where a short hand cannot fight at all
static const double ADVANCE_VALUE = 0.12;     // for each border nearer to the enemy's capital
static const double VICTORY_VALUE = 3;        // a territory changes hands, and an army is routed
static const double EXPOSURE_SHARE = 0.5;
// The share of a capture that counts before it is made.
static const double ENEMY_PROSPECT = 0.6;
static const double OWN_PROSPECT = 0.3;

// Supports bring dice and symbols, so a larger stack kills more often.
static double kill_chance(int size) {
    return fmin(0.45 + 0.05 * size, 0.7);
}

static Forecast forecast(const TurnFacts *facts, int attackers, int defenders) {
    if (attackers == 0 || defenders == 0) {
        return (Forecast){.wins = {attackers > 0, defenders > 0}};
    }
    const double a = kill_chance(attackers);
    const double b = kill_chance(defenders);
    const double any_kill = a + b - a * b;
    Forecast sum = {0};
    for (int a_falls = 0; a_falls <= 1; a_falls++) {
        for (int b_falls = 1 - a_falls; b_falls <= 1; b_falls++) {
            const double chance = (a_falls ? b : 1 - b) * (b_falls ? a : 1 - a) / any_kill;
            const Forecast *next = &facts->forecasts[attackers - a_falls][defenders - b_falls];
            sum.wins[SIDE_A] += chance * next->wins[SIDE_A];
            sum.wins[SIDE_B] += chance * next->wins[SIDE_B];
            sum.losses[SIDE_A] += chance * (a_falls + next->losses[SIDE_A]);
            sum.losses[SIDE_B] += chance * (b_falls + next->losses[SIDE_B]);
        }
    }
    return sum;
}

void turn_facts_init(TurnFacts *facts, const CampaignMap *map, const Campaign *campaign) {
    facts->map = map;
    facts->mover = campaign->mover;
    facts->turn = campaign->turn;
    facts->full_hand = campaign_full_hand(campaign);
    facts->card_value = campaign->pitched_battles ? PITCHED_CARD_VALUE : CARD_VALUE;
    facts->has_levies = campaign->levies;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        campaign_map_distances(map, map->capitals[side], facts->steps_to_capital[side]);
        facts->levies[side] = campaign_levy(campaign, side);
    }
    for (TerritoryId id = 0; id < map->territory_count; id++) {
        facts->least_stacks[id] = campaign_least_stack(map, campaign, id);
    }
    for (int attackers = 0; attackers <= STACK_MAX; attackers++) {
        for (int defenders = 0; defenders <= STACK_MAX; defenders++) {
            facts->forecasts[attackers][defenders] = forecast(facts, attackers, defenders);
        }
    }
}

RoughBattle rough_battle(const TurnFacts *facts, TerritoryId territory, int attackers,
                         int defenders) {
    const CampaignMap *map = facts->map;
    const int limit = map->territories[territory].stack_limit;
    const int least = facts->least_stacks[territory];
    const bool capital = territory == map->capitals[SIDE_A] || territory == map->capitals[SIDE_B];
    const int a = attackers < limit ? attackers : limit;
    const int b = defenders < limit ? defenders : limit;
    if (b < least && least > 1 && !capital) {
        return (RoughBattle){{0, 0}, &facts->forecasts[a][0]};
    }
    const bool levied = capital && facts->has_levies && b < least;
    return (RoughBattle){{a, b}, &facts->forecasts[a][levied ? least : b]};
}

// Turns that `side` will begin after the present one.
static int turns_left(const TurnFacts *facts, Side side) {
    return CAMPAIGN_TURNS - facts->turn + (side > facts->mover);
}

double turn_card_value(const TurnFacts *facts) {
    return turns_left(facts, SIDE_B) > 0 ? facts->card_value : 0;
}

RoughPosition rough_position_of(const Campaign *campaign) {
    RoughPosition rough;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Realm *realm = &campaign->realms[side];
        rough.land[side] = realm->land;
        rough.hand[side] = realm->hand.count;
        rough.cards[side] = realm->hand.count + realm->used.count;
        for (int marker = 0; marker < MARKER_COUNT; marker++) {
            rough.markers[side][marker] = realm->markers[marker];
            rough.moved[marker] = campaign->moved[marker];
        }
    }
    return rough;
}

RoughPosition rough_position_after(const TurnFacts *facts, const RoughPosition *rough, int marker,
                                   TerritoryId to, Outcome outcome) {
    const Side mover = facts->mover;
    const Side enemy = side_other(mover);
    RoughPosition after = *rough;
    after.moved[marker] = true;
    if (outcome == OUTCOME_B_WINS) {
        after.markers[mover][marker] = TERRITORY_NONE;
    } else if (outcome == OUTCOME_A_WINS) {
        const int defender = markers_find(rough->markers[enemy], to);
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
static int prospects(const TurnFacts *facts, const RoughPosition *rough, Side side) {
    const Side enemy = side_other(side);
    TerritorySet open = ~rough->land[side] & ~markers_places(rough->markers[enemy]);
    int swing = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId place = rough->markers[side][marker];
        const TerritorySet near =
            place != TERRITORY_NONE ? facts->map->territories[place].borders & open : 0;
        const TerritorySet hostile = near & rough->land[enemy];
        const TerritorySet best = hostile != 0 ? hostile : near;
        swing += (hostile != 0) + (near != 0);
        open &= ~(best & (0 - best));
    }
    return swing;
}

// Borders between the capital of `owner` and the nearest army of `side`.
static int nearest_army(const TurnFacts *facts, const RoughPosition *rough, Side side, Side owner) {
    int nearest = TERRITORY_MAX;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId place = rough->markers[side][marker];
        // A beaten army can be home in one move.
        const int away = side == owner ? 1 : TERRITORY_MAX;
        const int steps = place != TERRITORY_NONE ? facts->steps_to_capital[owner][place] : away;
        nearest = steps < nearest ? steps : nearest;
    }
    return nearest;
}

// The cards that `side` expects to hold once it has drawn again.
static double next_hand(const TurnFacts *facts, const RoughPosition *rough, Side side) {
    const double cards = rough->cards[side];
    return fmax(cards, fmin(cards + campaign_income(rough->land[side]) + facts->levies[side],
                            facts->full_hand));
}

// What `owner` stands to lose at its capital.
static double capital_danger(const TurnFacts *facts, const RoughPosition *rough, Side owner) {
    const Side raider = side_other(owner);
    const int steps = nearest_army(facts, rough, raider, owner);
    if (steps > turns_left(facts, raider)) {
        return 0;
    }
    const bool raider_is_next = owner == facts->mover;
    const int warning = steps - raider_is_next;
    if (nearest_army(facts, rough, owner, owner) > warning) {
        return warning == 0 ? WAR_VALUE : UNGUARDED_CAPITAL_VALUE;
    }
    if (steps > 2) {
        return 0;
    }
    const double guards = warning == 0 ? rough->cards[owner] : next_hand(facts, rough, owner);
    const Forecast *siege = rough_battle(facts, facts->map->capitals[owner],
                                         (int)next_hand(facts, rough, raider), (int)fmax(guards, 0))
                                .forecast;
    const double nearness = warning == 0 ? 0.5 : steps == 1 ? 0.2 : 0.04;
    return WAR_VALUE * nearness * siege->wins[SIDE_A];
}

// What the enemy should gain by attacking the armies that it can reach, each with a full stack.
static double exposure(const TurnFacts *facts, const RoughPosition *rough) {
    const Side mover = facts->mover;
    const Side enemy = side_other(mover);
    TerritorySet raiders = markers_places(rough->markers[enemy]);
    int attackers = (int)next_hand(facts, rough, enemy);
    int defenders = (int)fmax(rough->cards[mover] + 0.5, 0);
    double gain = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId place = rough->markers[mover][marker];
        const TerritorySet near =
            place != TERRITORY_NONE ? facts->map->territories[place].borders & raiders : 0;
        if (near == 0 || attackers < facts->least_stacks[place]) {
            continue;
        }
        const RoughBattle battle = rough_battle(facts, place, attackers, defenders);
        const Forecast *forecast = battle.forecast;
        gain +=
            fmax(0, VICTORY_VALUE * forecast->wins[SIDE_A] - forecast->wins[SIDE_B] +
                        facts->card_value * (forecast->losses[SIDE_B] - forecast->losses[SIDE_A]));
        attackers -= battle.sizes[SIDE_A];
        defenders -= battle.sizes[SIDE_B];
        raiders &= ~(near & (0 - near));
    }
    return gain;
}

static double advance(const TurnFacts *facts, const RoughPosition *rough) {
    const Side mover = facts->mover;
    const int *steps = facts->steps_to_capital[side_other(mover)];
    double value = 0;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const TerritoryId place = rough->markers[mover][marker];
        value -= steps[place != TERRITORY_NONE ? place : facts->map->capitals[mover]];
    }
    return value * ADVANCE_VALUE;
}

double rough_position_value(const TurnFacts *facts, const RoughPosition *rough) {
    const Side mover = facts->mover;
    const Side enemy = side_other(mover);
    if (territories_have(rough->land[mover], facts->map->capitals[enemy])) {
        return WAR_VALUE;
    }
    double value = territories_count(rough->land[mover]) - territories_count(rough->land[enemy]);
    if (turns_left(facts, enemy) == 0) {
        return value / 4 + (value > 0 ? 4 : value < 0 ? -4 : 0);
    }
    value += facts->card_value * (next_hand(facts, rough, mover) + rough->cards[mover]) / 2;
    value -= facts->card_value * (next_hand(facts, rough, enemy) + rough->cards[enemy]) / 2;
    value += capital_danger(facts, rough, enemy) - capital_danger(facts, rough, mover);
    value -= EXPOSURE_SHARE * exposure(facts, rough);
    if (turns_left(facts, mover) == 0) {
        return value - prospects(facts, rough, enemy);
    }
    return value - ENEMY_PROSPECT * prospects(facts, rough, enemy) +
           OWN_PROSPECT * prospects(facts, rough, mover) + advance(facts, rough);
}
