#include "tables/compare.h"

#include "tables/crt_result.h"
#include "tables/friction.h"
#include "tables/frontier.h"
#include "tables/tabletop.h"

static CombatProfile crt_profile(const CrtTable *table, int a, int b) {
    const CrtCombat combat = {
        .forces = {{{crt_unit_new(decimal_of(a, 0))}, 1}, {{crt_unit_new(decimal_of(b, 0))}, 1}}};
    CrtAssessment assessment;
    crt_assess(table, &combat, &assessment);
    const CrtOdds odds = crt_odds(table, &combat, assessment.column);
    return (CombatProfile){
        .bloodied = {odds.sides[SIDE_A].casualty, odds.sides[SIDE_B].casualty},
        .beaten = {odds.retreats_alone[SIDE_A], odds.retreats_alone[SIDE_B]},
    };
}

static CombatProfile frontier_profile(int a, int b) {
    const FrontierCombat combat = {
        .units = {{.power = decimal_of(a, 0)}, {.power = decimal_of(b, 0)}}};
    const FrontierOdds odds = frontier_odds(&combat);
    const double *chance = odds.chances;
    return (CombatProfile){
        .bloodied = {chance[FRONTIER_A_DESTROYED], chance[FRONTIER_B_DESTROYED]},
        .beaten = {chance[FRONTIER_A_DESTROYED] + chance[FRONTIER_A_RETREATS],
                   chance[FRONTIER_B_DESTROYED] + chance[FRONTIER_B_RETREATS]},
    };
}

static CombatProfile tabletop_profile(int a, int b) {
    const TabletopCombat combat = {.stands = {{.points = a}, {.points = b}}};
    const TabletopOdds odds = tabletop_odds(&combat);
    const double *chance = odds.chances;
    return (CombatProfile){
        .bloodied = {0, chance[TABLETOP_B_LOSES_POINT]},
        .beaten = {chance[TABLETOP_A_CHOOSES],
                   chance[TABLETOP_B_CHOOSES] + chance[TABLETOP_B_LOSES_POINT]},
    };
}

static CombatProfile friction_profile(int a, int b) {
    const FrictionCombat combat = {.units = {{.quality = a}, {.quality = b}}};
    const FrictionOdds odds = friction_odds(&combat);
    return (CombatProfile){
        .bloodied = {odds.hit[SIDE_A], odds.hit[SIDE_B]},
        .beaten = {odds.hit[SIDE_A] + odds.advantage[SIDE_B],
                   odds.hit[SIDE_B] + odds.advantage[SIDE_A]},
    };
}

CombatProfile combat_profile(CombatSystem system, const CrtTable *table, int a_strength,
                             int b_strength) {
    switch (system) {
    case COMBAT_CRT:
        return crt_profile(table, a_strength, b_strength);
    case COMBAT_FRONTIER:
        return frontier_profile(a_strength, b_strength);
    case COMBAT_TABLETOP:
        return tabletop_profile(a_strength, b_strength);
    default:
        return friction_profile(a_strength, b_strength);
    }
}
