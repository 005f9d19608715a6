#include "words/combat_words.h"

#include "base/text.h"
#include "model/table_terms.h"

#include <stdlib.h>

const char *side_names_get(const SideNames *names, Side side) {
    return !text_is_blank(names->of[side]) ? names->of[side] : side == SIDE_A ? "A" : "B";
}

char *side_outcome_text(const SideNames *names, Side side, const char *label) {
    return side == SIDE_NONE ? g_strdup(label)
                             : g_strdup_printf("%s %s", side_names_get(names, side), label);
}

// " + 2", " − 1", or nothing for zero.
static void append_term(GString *text, int value) {
    if (value != 0) {
        g_string_append_printf(text, " %s %d", value < 0 ? "−" : "+", abs(value));
    }
}

// "West 4 + 3 − 1 = 6", after "against" for the second side.
static void append_sum(GString *text, const SideNames *names, Side side, int die, int first,
                       int second) {
    g_string_append_printf(text, "%s%s %d", side == SIDE_B ? " against " : "",
                           side_names_get(names, side), die);
    append_term(text, first);
    append_term(text, second);
    const int total = die + first + second;
    if (first != 0 || second != 0) {
        g_string_append_printf(text, " = %s%d", total < 0 ? "−" : "", abs(total));
    }
}

char *frontier_outcome_text(const SideNames *names, FrontierOutcome outcome) {
    return side_outcome_text(names, frontier_outcome_side(outcome),
                             FRONTIER_OUTCOMES.labels[outcome]);
}

static const char *frontier_detail(FrontierVariant variant, const FrontierResult *result) {
    const bool standard = variant == FRONTIER_STANDARD;
    if (result->loser == SIDE_NONE) {
        return ": both stand their ground";
    }
    if (result->trapped) {
        return ", as it cannot retreat";
    }
    if (result->destroyed) {
        return standard ? ", as the winner threw a 6" : ", as the winner has twice its total";
    }
    return standard ? " at once" : " two squares";
}

char *frontier_result_text(const SideNames *names, const FrontierCombat *combat,
                           const FrontierResult *result) {
    GString *text = g_string_new(NULL);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const DecimalText power = decimal_text(combat->units[side].power);
        const DecimalText total = decimal_text(result->totals[side]);
        g_string_append_printf(text, "%s%s %d + %s = %s", side == SIDE_B ? " against " : "",
                               side_names_get(names, side), result->dice[side], power.text,
                               total.text);
    }
    g_autofree char *outcome = frontier_outcome_text(names, result->outcome);
    g_string_append_printf(text, ".\n%s%s.", outcome, frontier_detail(combat->variant, result));
    return g_string_free(text, FALSE);
}

char *frontier_tally_text(const FrontierForces *forces, Side loser) {
    if (loser == SIDE_NONE) {
        return g_strdup("Nothing changes.");
    }
    return g_strdup_printf("%s has now had %d destroyed and %d driven back.",
                           side_names_get(&forces->names, loser), forces->losses[loser],
                           forces->retreats[loser]);
}

char *tabletop_outcome_text(const SideNames *names, TabletopOutcome outcome) {
    return side_outcome_text(names, tabletop_outcome_side(outcome),
                             TABLETOP_OUTCOMES.labels[outcome]);
}

char *tabletop_result_text(const SideNames *names, const TabletopCombat *combat,
                           const TabletopResult *result) {
    static const char *const DETAILS[TABLETOP_OUTCOME_COUNT] = {
        [TABLETOP_NO_EFFECT] = ", as the attacker scores lower",
        [TABLETOP_A_CHOOSES] = ": hold and lose a point, or fall back",
        [TABLETOP_B_CHOOSES] = ": hold and lose a point, or fall back",
        [TABLETOP_B_LOSES_POINT] = ", as it scores under half",
    };
    GString *text = g_string_new(NULL);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        append_sum(text, names, side, result->thrown.dice[side], combat->stands[side].points,
                   combat->stands[side].modifier);
    }
    const int *tie = result->thrown.tie_dice;
    if (result->scores[SIDE_A] == result->scores[SIDE_B] && tie[SIDE_A] && tie[SIDE_B]) {
        g_string_append_printf(text, "; the tie throw is %d against %d", tie[SIDE_A], tie[SIDE_B]);
    }
    if (result->outcome == TABLETOP_TIED) {
        g_string_append(text, ".\nA tie: each side throws again, and the lower must choose.");
    } else {
        g_autofree char *outcome = tabletop_outcome_text(names, result->outcome);
        g_string_append_printf(text, ".\n%s%s.", outcome, DETAILS[result->outcome]);
    }
    return g_string_free(text, FALSE);
}

char *tabletop_effect_text(const SideNames *names, const TabletopCombat *before,
                           const TabletopResult *result, TabletopChoice choice) {
    const Side loser = tabletop_point_loser(result, choice);
    if (loser == SIDE_NONE) {
        return side_outcome_text(names, result->chooser,
                                 result->chooser == SIDE_NONE
                                     ? "Both stands stay as they are."
                                     : "falls back until the closest enemy is one hex off.");
    }
    const char *name = side_names_get(names, loser);
    const char *holds = result->chooser == SIDE_NONE ? "" : " holds and";
    const int left = before->stands[loser].points - 1;
    if (left <= 0) {
        return g_strdup_printf("%s%s loses its last point, and is removed.", name, holds);
    }
    return g_strdup_printf("%s%s is down to %d point%s.", name, holds, left, left == 1 ? "" : "s");
}

static void append_fatigue(GString *text, const SideNames *names, const FrictionResult *result) {
    const bool *fatigued = result->fatigued;
    if (fatigued[SIDE_A] == fatigued[SIDE_B]) {
        g_string_append(text, fatigued[SIDE_A] ? "Both take a fatigue." : "Neither is fatigued.");
    } else {
        g_string_append_printf(text, "%s takes a fatigue.",
                               side_names_get(names, fatigued[SIDE_A] ? SIDE_A : SIDE_B));
    }
}

char *friction_result_text(const SideNames *names, const FrictionCombat *combat,
                           const FrictionResult *result) {
    GString *text = g_string_new(NULL);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        append_sum(text, names, side, result->dice[side], friction_modifier(&combat->units[side]),
                   0);
    }
    g_string_append(text, ". ");
    append_fatigue(text, names, result);

    const int a = friction_counted(result->totals[SIDE_A]);
    const int b = friction_counted(result->totals[SIDE_B]);
    g_string_append_printf(text, "\nAt %d to %d, ", MAX(a, b), MIN(a, b));
    if (result->hit != SIDE_NONE) {
        g_string_append_printf(text, "%s takes a hit or retreats.",
                               side_names_get(names, result->hit));
    } else if (result->advantage != SIDE_NONE) {
        g_string_append_printf(text, "%s gains advantage for the next turn.",
                               side_names_get(names, result->advantage));
    } else {
        g_string_append(text, "neither gains advantage.");
    }
    return g_string_free(text, FALSE);
}

char *friction_pick_text(const SideNames *names, Side picker, int picked, int other) {
    return g_strdup_printf("%s throws %d and %d, and picks the %d.", side_names_get(names, picker),
                           MIN(picked, other), MAX(picked, other), picked);
}

char *friction_choice_text(const SideNames *names, const FrictionResult *result,
                           FrictionChoice choice) {
    return side_outcome_text(names, result->hit,
                             choice == FRICTION_TAKE_HIT
                                 ? "takes the hit."
                                 : "retreats one move or square instead of the hit.");
}

char *friction_turn_text(const FrictionForces *before) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "Turn %d ends.", before->turn);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const FrictionUnit *unit = &before->combat.units[side];
        if (unit->advantage || unit->advantage_next) {
            g_string_append_printf(text, " %s%s.", side_names_get(&before->names, side),
                                   unit->advantage_next ? " has advantage" : "'s advantage lapses");
        }
    }
    return g_string_free(text, FALSE);
}
