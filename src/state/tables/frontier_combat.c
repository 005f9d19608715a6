// Combat by the Frontier rules.
#include "state/tables/private.h"
#include "words/combat_words.h"

static const char *const RULES[FRONTIER_VARIANT_COUNT] = {
    [FRONTIER_STANDARD] = "Each side adds a d6 to its Battle Power. The loser is destroyed if the "
                          "winner threw a 6, and otherwise retreats. By Bob Cordery, for Joseph "
                          "Morschauser's Frontier rules.",
    [FRONTIER_DOUBLE] = "Each side adds a d6 to its Battle Power. The loser is destroyed if the "
                        "winner has twice its total, and otherwise retreats two squares. Bob "
                        "Cordery's first idea, which rarely kills.",
};

static void list_outcomes(const FrontierCombat *combat, Outcomes *outcomes) {
    static const char *const MARKS[FRONTIER_OUTCOME_COUNT] = {"×", "↓", "=", "↓", "×"};
    for (int a = 0; a < FRONTIER_DIE; a++) {
        for (int b = 0; b < FRONTIER_DIE; b++) {
            outcomes->cells[a][b] = frontier_resolve(combat, a + 1, b + 1).outcome;
        }
    }
    const FrontierOdds odds = frontier_odds(combat);
    for (FrontierOutcome i = 0; i < FRONTIER_OUTCOME_COUNT; i++) {
        outcomes->kinds[outcomes->kind_count++] =
            (OutcomeKind){frontier_outcome_side(i), MARKS[i], FRONTIER_OUTCOMES.labels[i],
                          i == FRONTIER_A_DESTROYED || i == FRONTIER_B_DESTROYED, odds.chances[i]};
    }
    outcomes->marks_need_side = true;
    outcomes->rules = RULES[combat->variant];
}

static FrontierResult resolve(const Tables *tables) {
    const int *dice = tables->now.thrown[COMBAT_FRONTIER].dice;
    return frontier_resolve(&tables->now.forces.frontier.combat, dice[SIDE_A], dice[SIDE_B]);
}

static void describe(Tables *tables, CombatStatus *status) {
    const FrontierForces *forces = &tables->now.forces.frontier;
    const PowerDraft *drafts = tables->drafts.frontier;
    combat_describe_sides(tables, COMBAT_FRONTIER, &forces->names, FRONTIER_DIE);
    list_outcomes(&forces->combat, &status->outcomes);
    if (drafts[SIDE_A].status != DECIMAL_OK || drafts[SIDE_B].status != DECIMAL_OK) {
        status->obstacle = "Each side needs a Battle Power.";
    } else if (status->marked) {
        const FrontierResult result = resolve(tables);
        const char *words =
            combat_tell(tables, COMBAT_FRONTIER,
                        frontier_result_text(&forces->names, &forces->combat, &result));
        combat_finish(tables, COMBAT_FRONTIER, COMBAT_SYSTEMS.labels[COMBAT_FRONTIER], NULL, words);
    }
}

static char *apply(Tables *tables, int choice G_GNUC_UNUSED) {
    FrontierForces *forces = &tables->now.forces.frontier;
    const FrontierResult result = resolve(tables);
    if (result.loser != SIDE_NONE) {
        (result.destroyed ? forces->losses : forces->retreats)[result.loser]++;
    }
    return frontier_tally_text(forces, result.loser);
}

const CombatRules FRONTIER_RULES = {describe, NULL, apply};
