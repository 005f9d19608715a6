// Combat by the Table Top Battles rules.
#include "state/tables/private.h"
#include "words/combat_words.h"

static const char RULES[] =
    "A stand scores a d12 plus its points and modifier. A target that scores lower must choose, "
    "or loses a point if it scores under half. On a tie both throw again, and the lower chooses. "
    "The amendments are apparently Bob Cordery's.";

static void list_outcomes(const TabletopCombat *combat, Outcomes *outcomes) {
    static const char *const MARKS[TABLETOP_OUTCOME_COUNT] = {"·", "=", "?", "−1"};
    for (int a = 0; a < TABLETOP_DIE; a++) {
        for (int b = 0; b < TABLETOP_DIE; b++) {
            // The attacker can only be made to choose by a tie, so ties take its mark.
            const TabletopThrow thrown = {{a + 1, b + 1}, {1, 2}};
            outcomes->cells[a][b] = tabletop_resolve(combat, thrown).outcome;
        }
    }
    const TabletopOdds odds = tabletop_odds(combat);
    for (TabletopOutcome i = 0; i < TABLETOP_OUTCOME_COUNT; i++) {
        outcomes->kinds[outcomes->kind_count++] =
            (OutcomeKind){tabletop_outcome_side(i), MARKS[i], TABLETOP_OUTCOMES.labels[i],
                          i == TABLETOP_B_LOSES_POINT, odds.chances[i]};
    }
    outcomes->kinds[TABLETOP_A_CHOOSES].label = "must choose, in half of ties";
    outcomes->rules = RULES;
}

static TabletopThrow thrown_so_far(const int *dice) {
    return (TabletopThrow){{MAX(dice[0], 0), MAX(dice[1], 0)}, {MAX(dice[2], 0), MAX(dice[3], 0)}};
}

static TabletopResult resolve(const Tables *tables) {
    return tabletop_resolve(&tables->now.forces.tabletop.combat,
                            thrown_so_far(tables->now.thrown[COMBAT_TABLETOP].dice));
}

static void describe(Tables *tables, CombatStatus *status) {
    const TabletopForces *forces = &tables->now.forces.tabletop;
    const TabletopCombat *combat = &forces->combat;
    combat_describe_sides(tables, COMBAT_TABLETOP, &forces->names, TABLETOP_DIE);
    list_outcomes(combat, &status->outcomes);
    status->thrown_again_from = SIDE_COUNT;
    if (combat->stands[SIDE_A].points <= 0 || combat->stands[SIDE_B].points <= 0) {
        status->obstacle = "Both stands need points.";
    }
    bool tied = combat_is_applied(tables, COMBAT_TABLETOP) &&
                tables->now.thrown[COMBAT_TABLETOP].dice[SIDE_COUNT] != NOT_THROWN;
    if (status->marked) {
        const TabletopResult result = resolve(tables);
        const char *words = combat_tell(tables, COMBAT_TABLETOP,
                                        tabletop_result_text(&forces->names, combat, &result));
        tied = result.scores[SIDE_A] == result.scores[SIDE_B];
        if (result.outcome != TABLETOP_TIED) {
            g_autofree char *title =
                g_strdup_printf("%s: %s", COMBAT_SYSTEMS.labels[COMBAT_TABLETOP],
                                TABLETOP_MODES.keys[combat->mode]);
            combat_finish(tables, COMBAT_TABLETOP, title, NULL, words);
            status->next = result.chooser == SIDE_NONE ? NEXT_APPLY : NEXT_CHOOSE;
        }
    }
    for (Side side = SIDE_A; tied && side < SIDE_COUNT; side++) {
        status->slots[status->die_count++] = (DieSlot){"Tie throw", side};
    }
}

static void roll(Tables *tables, int dice[THROWN_DICE_MAX]) {
    const TabletopResult result =
        tabletop_roll(&tables->now.forces.tabletop.combat, thrown_so_far(dice), &tables->dice);
    const bool tied = result.scores[SIDE_A] == result.scores[SIDE_B];
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        dice[side] = result.thrown.dice[side];
        dice[SIDE_COUNT + side] = tied ? result.thrown.tie_dice[side] : NOT_THROWN;
    }
}

static char *apply(Tables *tables, int choice) {
    TabletopForces *forces = &tables->now.forces.tabletop;
    const TabletopResult result = resolve(tables);
    char *effect = tabletop_effect_text(&forces->names, &forces->combat, &result, choice);
    tabletop_apply(&forces->combat, &result, choice);
    return effect;
}

const CombatRules TABLETOP_RULES = {describe, roll, apply};

void tabletop_swap_sides(Tables *tables) {
    TabletopForces *forces = &tables->now.forces.tabletop;
    const TabletopForces before = *forces;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        forces->combat.stands[side] = before.combat.stands[side_other(side)];
        forces_set_name(forces->names.of[side], side_names_get(&before.names, side_other(side)));
    }
    tables_edited(tables, COMBAT_TABLETOP);
}
