// Frontier, Table Top Battles and Friction.
#include "support/testing.h"
#include "tables/compare.h"
#include "tables/friction.h"
#include "tables/frontier.h"
#include "tables/tabletop.h"

static FrontierCombat frontier(int a, int b) {
    return (FrontierCombat){.units = {{.power = decimal_of(a, 0)}, {.power = decimal_of(b, 0)}}};
}

TEST(frontier_gives_all_twenty_published_percentages) {
    // Wins, wins and destroys, loses, is destroyed, draws; each against power 5.
    static const double PUBLISHED[FRONTIER_TYPE_COUNT][5] = {
        [FRONTIER_MACHINE_GUN] = {58.33, 16.67, 27.78, 11.11, 13.89},
        [FRONTIER_EUROPEAN_INFANTRY] = {41.67, 13.89, 41.67, 13.89, 16.67},
        [FRONTIER_NATIVE_INFANTRY] = {27.78, 11.11, 58.33, 16.67, 13.89},
        [FRONTIER_ARTILLERY] = {2.78, 2.78, 91.67, 16.67, 5.56},
    };
    for (FrontierType type = 0; type < FRONTIER_TYPE_COUNT; type++) {
        FrontierCombat combat = frontier(1, 5);
        combat.units[SIDE_A].power = frontier_type_power(type);
        const FrontierOdds odds = frontier_odds(&combat);
        const double *chance = odds.chances;
        const double ours[5] = {
            chance[FRONTIER_B_RETREATS] + chance[FRONTIER_B_DESTROYED],
            chance[FRONTIER_B_DESTROYED],
            chance[FRONTIER_A_RETREATS] + chance[FRONTIER_A_DESTROYED],
            chance[FRONTIER_A_DESTROYED],
            chance[FRONTIER_DRAW],
        };
        for (int i = 0; i < 5; i++) {
            assert_near(100 * ours[i], PUBLISHED[type][i], 0.005);
        }
    }
}

TEST(frontier_destroys_a_loser_that_cannot_retreat) {
    FrontierCombat combat = frontier(5, 5);
    combat.units[SIDE_B].blocked = true;
    assert_true(frontier_resolve(&combat, 3, 2).trapped);
    assert_false(frontier_resolve(&combat, 6, 2).trapped);
    assert_int_equal(frontier_resolve(&combat, 2, 3).outcome, FRONTIER_A_RETREATS);
    assert_near(frontier_odds(&combat).chances[FRONTIER_B_DESTROYED], 15 / 36.0, 1e-15);
}

TEST(frontier_double_needs_twice_the_total) {
    FrontierCombat combat = frontier(6, 4);
    combat.variant = FRONTIER_DOUBLE;
    assert_int_equal(frontier_resolve(&combat, 4, 1).outcome, FRONTIER_B_DESTROYED);
    assert_int_equal(frontier_resolve(&combat, 3, 1).outcome, FRONTIER_B_RETREATS);
    assert_int_equal(frontier_resolve(&combat, 6, 3).outcome, FRONTIER_B_RETREATS);
}

static TabletopResult attack(const TabletopCombat *combat, int a, int b) {
    return tabletop_resolve(combat, (TabletopThrow){.dice = {a, b}});
}

TEST(tabletop_climbs_its_ladder) {
    const TabletopCombat combat = {.stands = {{3, 1}, {2, 0}}};
    assert_int_equal(attack(&combat, 1, 4).outcome, TABLETOP_NO_EFFECT);
    assert_int_equal(attack(&combat, 1, 3).outcome, TABLETOP_TIED);
    assert_int_equal(attack(&combat, 8, 4).outcome, TABLETOP_B_CHOOSES); // exactly half
    assert_int_equal(attack(&combat, 9, 4).outcome, TABLETOP_B_LOSES_POINT);
    assert_int_equal(tabletop_resolve(&combat, (TabletopThrow){{1, 3}, {2, 9}}).chooser, SIDE_A);
    assert_int_equal(tabletop_resolve(&combat, (TabletopThrow){{1, 3}, {9, 2}}).chooser, SIDE_B);
    assert_int_equal(tabletop_resolve(&combat, (TabletopThrow){{1, 3}, {5, 5}}).outcome,
                     TABLETOP_TIED);
}

TEST(tabletop_tracks_points_by_the_owners_choice) {
    TabletopCombat combat = {.stands = {{3, 0}, {2, 0}}};
    const TabletopResult choose = attack(&combat, 5, 5);
    tabletop_apply(&combat, &choose, TABLETOP_FALL_BACK);
    assert_int_equal(combat.stands[SIDE_B].points, 2);
    tabletop_apply(&combat, &choose, TABLETOP_HOLD);
    assert_int_equal(combat.stands[SIDE_B].points, 1);
    const TabletopResult rout = attack(&combat, 12, 1);
    tabletop_apply(&combat, &rout, TABLETOP_FALL_BACK);
    assert_int_equal(combat.stands[SIDE_B].points, 0);
    assert_int_equal(combat.stands[SIDE_A].points, 3);
}

TEST(tabletop_rolls_match_its_odds) {
    enum { ROLLS = 40000 };
    const TabletopCombat combat = {.stands = {{2, 0}, {2, 0}}};
    const TabletopOdds odds = tabletop_odds(&combat);
    assert_near(odds.chances[TABLETOP_NO_EFFECT], 66 / 144.0, 1e-15);
    assert_near(odds.chances[TABLETOP_A_CHOOSES], 6 / 144.0, 1e-15);
    assert_near(odds.chances[TABLETOP_B_LOSES_POINT], 20 / 144.0, 1e-15);

    Rng rng = rng_seeded(4, RNG_DICE);
    int counts[TABLETOP_OUTCOME_COUNT] = {0};
    for (int i = 0; i < ROLLS; i++) {
        const TabletopOutcome outcome = tabletop_roll(&combat, (TabletopThrow){0}, &rng).outcome;
        assert_int_not_equal(outcome, TABLETOP_TIED);
        counts[outcome]++;
    }
    for (int i = 0; i < TABLETOP_OUTCOME_COUNT; i++) {
        assert_near((double)counts[i] / ROLLS, odds.chances[i], 0.01);
    }
}

TEST(friction_adds_every_modifier) {
    assert_int_equal(friction_modifier(&(FrictionUnit){.quality = 2}), 2);
    assert_int_equal(friction_modifier(&(FrictionUnit){.screen = FRICTION_NO_LIGHT_TROOPS}), -1);
    assert_int_equal(friction_modifier(&(FrictionUnit){.screen = FRICTION_SKIRMISHERS}), 0);
    assert_int_equal(friction_modifier(&(FrictionUnit){.flanks_touched = 2}), -2);
    assert_int_equal(friction_modifier(&(FrictionUnit){.flanking = true}), 1);
    assert_int_equal(friction_modifier(&(FrictionUnit){.superior_skirmishers = true}), 1);
    assert_int_equal(friction_modifier(&(FrictionUnit){.advantage = true}), 1);
    assert_int_equal(friction_modifier(&(FrictionUnit){.advantage_next = true}), 0);
}

TEST(friction_reads_the_ratio_at_its_edges) {
    FrictionCombat combat = {0};
    assert_int_equal(friction_resolve(&combat, 4, 3).advantage, SIDE_NONE);
    assert_int_equal(friction_resolve(&combat, 3, 2).advantage, SIDE_A);
    assert_int_equal(friction_resolve(&combat, 2, 5).advantage, SIDE_B);
    assert_int_equal(friction_resolve(&combat, 6, 2).hit, SIDE_B);
    assert_int_equal(friction_resolve(&combat, 6, 2).advantage, SIDE_NONE);

    combat.units[SIDE_B].quality = -3;
    const FrictionResult low = friction_resolve(&combat, 2, 3); // 2 against 0, counted as 1
    assert_int_equal(low.advantage, SIDE_A);
    assert_true(low.fatigued[SIDE_B]);
    assert_false(low.fatigued[SIDE_A]);
    assert_int_equal(friction_resolve(&combat, 1, 1).advantage, SIDE_NONE);
}

TEST(friction_advantage_helps_for_one_turn) {
    FrictionCombat combat = {0};
    const FrictionResult result = friction_resolve(&combat, 3, 2);
    friction_apply(&combat, &result, FRICTION_TAKE_HIT);
    assert_int_equal(friction_modifier(&combat.units[SIDE_A]), 0);
    friction_end_turn(&combat);
    assert_int_equal(friction_modifier(&combat.units[SIDE_A]), 1);
    friction_end_turn(&combat);
    assert_int_equal(friction_modifier(&combat.units[SIDE_A]), 0);
}

TEST(friction_tracks_fatigue_and_hits) {
    FrictionCombat combat = {0};
    const FrictionResult result = friction_resolve(&combat, 6, 1);
    friction_apply(&combat, &result, FRICTION_RETREAT);
    friction_apply(&combat, &result, FRICTION_TAKE_HIT);
    assert_int_equal(combat.units[SIDE_B].hits, 1);
    assert_int_equal(combat.units[SIDE_A].hits, 0);
    assert_int_equal(combat.units[SIDE_A].fatigue, 2);
}

TEST(friction_skirmishers_help_only_when_alone) {
    FrictionCombat combat = {0};
    assert_near(friction_odds(&combat).hit[SIDE_B], 5 / 36.0, 1e-15);
    combat.units[SIDE_A].screen = FRICTION_SKIRMISHERS;
    // The higher of two dice is 3 or more in 32 of 36 throws, and 6 in 11.
    assert_near(friction_odds(&combat).hit[SIDE_B], (32 + 11) / 216.0, 1e-15);
    combat.units[SIDE_B].screen = FRICTION_SKIRMISHERS;
    assert_near(friction_odds(&combat).hit[SIDE_B], 5 / 36.0, 1e-15);
}

TEST(profiles_come_from_each_systems_odds) {
    const CombatProfile even = combat_profile(COMBAT_FRONTIER, NULL, 5, 5);
    assert_near(even.bloodied[SIDE_A], 5 / 36.0, 1e-15);
    assert_near(even.beaten[SIDE_B], 15 / 36.0, 1e-15);
    assert_near(combat_profile(COMBAT_TABLETOP, NULL, 2, 2).beaten[SIDE_B], 0.5, 1e-15);
    assert_near(combat_profile(COMBAT_FRICTION, NULL, 20, 1).bloodied[SIDE_B], 1, 1e-15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frontier_gives_all_twenty_published_percentages),
        cmocka_unit_test(frontier_destroys_a_loser_that_cannot_retreat),
        cmocka_unit_test(frontier_double_needs_twice_the_total),
        cmocka_unit_test(tabletop_climbs_its_ladder),
        cmocka_unit_test(tabletop_tracks_points_by_the_owners_choice),
        cmocka_unit_test(tabletop_rolls_match_its_odds),
        cmocka_unit_test(friction_adds_every_modifier),
        cmocka_unit_test(friction_reads_the_ratio_at_its_edges),
        cmocka_unit_test(friction_advantage_helps_for_one_turn),
        cmocka_unit_test(friction_tracks_fatigue_and_hits),
        cmocka_unit_test(friction_skirmishers_help_only_when_alone),
        cmocka_unit_test(profiles_come_from_each_systems_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
