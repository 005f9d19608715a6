// Combat by the Friction rules.
#include "state/tables/private.h"
#include "words/combat_words.h"

typedef enum { A_HIT, A_ADVANTAGE, NEITHER, B_ADVANTAGE, B_HIT, A_FATIGUE, B_FATIGUE, KINDS } Kind;

#define RULES                                                                                      \
    "A total above zero fatigues the enemy. Half as much again as the other total gains "          \
    "advantage; three times as much is a hit instead."

static Kind kind_of(FrictionResult result) {
    if (result.hit != SIDE_NONE) {
        return result.hit == SIDE_A ? A_HIT : B_HIT;
    }
    return result.advantage == SIDE_A   ? A_ADVANTAGE
           : result.advantage == SIDE_B ? B_ADVANTAGE
                                        : NEITHER;
}

static void list_outcomes(const FrictionCombat *combat, Outcomes *outcomes) {
    for (int a = 0; a < FRICTION_DIE; a++) {
        for (int b = 0; b < FRICTION_DIE; b++) {
            outcomes->cells[a][b] = kind_of(friction_resolve(combat, a + 1, b + 1));
        }
    }
    const FrictionOdds odds = friction_odds(combat);
    OutcomeKind *kinds = outcomes->kinds;
    double neither = 1;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        kinds[side == SIDE_A ? A_HIT : B_HIT] =
            (OutcomeKind){side, "×", "is hit", true, odds.hit[side]};
        kinds[side == SIDE_A ? A_ADVANTAGE : B_ADVANTAGE] =
            (OutcomeKind){side, "+", "gains advantage", false, odds.advantage[side]};
        kinds[A_FATIGUE + side] =
            (OutcomeKind){side, NULL, "takes a fatigue", false, odds.fatigue[side]};
        neither -= odds.hit[side] + odds.advantage[side];
    }
    // What is left is a whole number of 216ths, so anything less is rounding.
    kinds[NEITHER] = (OutcomeKind){SIDE_NONE, "=", "Neither", false, neither < 1e-9 ? 0 : neither};
    outcomes->kind_count = KINDS;
    outcomes->marks_need_side = true;
    outcomes->rules = friction_picker(combat) == SIDE_NONE ? RULES
                                                           : RULES
                          " The odds take the skirmishers' higher die.";
}

static FrictionResult resolve(const Tables *tables) {
    const int *dice = tables->now.thrown[COMBAT_FRICTION].dice;
    return friction_resolve(&tables->now.forces.friction.combat, dice[SIDE_A], dice[SIDE_B]);
}

static void describe(Tables *tables, CombatStatus *status) {
    const FrictionForces *forces = &tables->now.forces.friction;
    const SideNames *names = &forces->names;
    const ThrownDice *thrown = &tables->now.thrown[COMBAT_FRICTION];
    const int *dice = thrown->dice;
    const Side picker = friction_picker(&forces->combat);
    combat_describe_sides(tables, COMBAT_FRICTION, names, FRICTION_DIE);
    list_outcomes(&forces->combat, &status->outcomes);
    if (picker != SIDE_NONE) {
        status->slots[status->die_count++] =
            (DieSlot){thrown->picked ? "Left out" : "Second", picker};
    }
    const bool all_thrown = combat_has_dice(tables, COMBAT_FRICTION, status->die_count);
    status->marked =
        all_thrown && (picker == SIDE_NONE || thrown->picked || dice[picker] == dice[SPARE_DIE]);
    if (status->marked) {
        const FrictionResult result = resolve(tables);
        const char *words = combat_tell(tables, COMBAT_FRICTION,
                                        friction_result_text(names, &forces->combat, &result));
        g_autofree char *title =
            g_strdup_printf("%s, turn %d", COMBAT_SYSTEMS.labels[COMBAT_FRICTION], forces->turn);
        g_autofree char *pick =
            picker == SIDE_NONE ? NULL
                                : friction_pick_text(names, picker, dice[picker], dice[SPARE_DIE]);
        combat_finish(tables, COMBAT_FRICTION, title, pick, words);
        status->next = result.hit == SIDE_NONE ? NEXT_APPLY : NEXT_CHOOSE;
    } else if (all_thrown) {
        status->next = NEXT_PICK;
        status->heading = combat_string(
            tables, g_strdup_printf("%s picks a die.", side_names_get(names, picker)));
        status->text = "It alone has dedicated skirmishers, so it throws two.";
    }
}

static char *apply(Tables *tables, int choice) {
    FrictionForces *forces = &tables->now.forces.friction;
    const FrictionResult result = resolve(tables);
    friction_apply(&forces->combat, &result, choice);
    return result.hit == SIDE_NONE ? g_strdup("Applied.")
                                   : friction_choice_text(&forces->names, &result, choice);
}

const CombatRules FRICTION_RULES = {describe, NULL, apply};

void friction_pick(Tables *tables, bool higher) {
    ThrownDice *thrown = &tables->now.thrown[COMBAT_FRICTION];
    const Side picker = friction_picker(&tables->now.forces.friction.combat);
    const int spare = thrown->dice[SPARE_DIE];
    if (higher == (spare > thrown->dice[picker])) {
        thrown->dice[SPARE_DIE] = thrown->dice[picker];
        thrown->dice[picker] = spare;
    }
    thrown->picked = true;
    tables_commit(tables);
}

const char *friction_next_turn(Tables *tables) {
    FrictionForces *forces = &tables->now.forces.friction;
    char *note = friction_turn_text(forces);
    forces->turn++;
    friction_end_turn(&forces->combat);
    return tables_edited_with_note(tables, COMBAT_FRICTION, note);
}
