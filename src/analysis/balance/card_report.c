#include "analysis/card_report.h"

#include "analysis/balance/sample.h"
#include "analysis/balance/supply_pair.h"
#include "analysis/odds.h"

enum {
    REPORT_SAMPLES = 36,
    REPORT_SAMPLES_AT_LARGE_LIMITS = 12,
    // Reached only by decks thick with raisers and heroes, which then get fewer samples.
    REPORT_STEPS = 2200000,
};

// Keeps the list sorted, with `sign` times the score falling.
static void rank_matchup(Matchup *list, int count, const Matchup *matchup, double sign) {
    int at = count < MATCHUPS_SHOWN ? count : MATCHUPS_SHOWN;
    // Ties go opposite ways in the two lists, so that no enemy is in both.
    for (; at > 0 &&
           (sign > 0 ? matchup->score > list[at - 1].score : matchup->score <= list[at - 1].score);
         at--) {
        if (at < MATCHUPS_SHOWN) {
            list[at] = list[at - 1];
        }
    }
    if (at < MATCHUPS_SHOWN) {
        list[at] = *matchup;
    }
}

static void count_faces(const Dice *dice, SymbolSet roller, SymbolSet target, double share,
                        DieReport reports[MODE_COUNT]) {
    const Situation situation = {.pool = roller, .enemy_pool = target};
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (int face = 0; face < FACE_COUNT; face++) {
            const double hits = face_hits(&dice->faces[mode][face], &situation) ? share : 0;
            reports[mode].faces[face] += hits;
            reports[mode].hitting += hits;
        }
    }
}

static void find_bare_faces(const Dice *dice, SymbolSet pool, CardReport *report) {
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (int index = 0; index < FACE_COUNT; index++) {
            const Face *face = &dice->faces[mode][index];
            report->attack[mode].bare_faces |= face_hits(face, &(Situation){.pool = pool}) << index;
            report->defence[mode].bare_faces |= face_hits(face, &(Situation){.enemy_pool = pool})
                                                << index;
        }
    }
}

// A card that is alone in its deck meets itself.
static void meet_each_card(const SupplyPair *pair, CardId card, CardReport *report) {
    const Supply *supply = &pair->supply;
    const Rules *rules = supply->rules;
    const Stack own = {{card}, 1};
    const SymbolSet pool = stack_pool(rules, &own);
    const CardRange range = pair_cards(pair, SIDE_B);
    const bool skips_itself = pair_is_shared(pair) && rules->card_count > 1;
    const int enemies = range.end - range.first - skips_itself;
    find_bare_faces(&rules->dice, pool, report);
    for (int met = 0; met < enemies; met++) {
        const Stack enemy = {{(CardId)(range.first + met + (skips_itself && met >= card))}, 1};
        const SymbolSet enemy_pool = stack_pool(rules, &enemy);
        count_faces(&rules->dice, pool, enemy_pool, 1.0 / enemies, report->attack);
        count_faces(&rules->dice, enemy_pool, pool, 1.0 / enemies, report->defence);

        const Odds odds = odds_of_stacks(rules, &own, &enemy, supply->base_limit);
        Matchup matchup = {.enemy = enemy.cards[0], .score = odds_score(&odds, SIDE_A)};
        for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
            matchup.outcomes[outcome] = odds.outcomes[outcome];
        }
        rank_matchup(report->best, met, &matchup, 1);
        rank_matchup(report->worst, met, &matchup, -1);
        report->duel_score += matchup.score / enemies;
    }
    const int each = enemies > 1 ? enemies / 2 : 1;
    report->matchup_count = each < MATCHUPS_SHOWN ? each : MATCHUPS_SHOWN;
}

WorkStatus card_report(const Supply *supply, CardId card, Work *work, CardReport *report) {
    const SupplyPair pair = supply_shared(supply);
    return card_report_in_pair(&pair, card, work, report);
}

WorkStatus card_report_in_pair(const SupplyPair *pair, CardId card, Work *work,
                               CardReport *report) {
    const Supply *supply = &pair->supply;
    CardReport found = {0};
    meet_each_card(pair, card, &found);

    const int samples =
        supply->base_limit < SAMPLE_LIMIT_MAX ? REPORT_SAMPLES : REPORT_SAMPLES_AT_LARGE_LIMITS;
    StrengthTally tally = {0};
    for (int number = 0; number < samples && tally.steps < REPORT_STEPS; number++) {
        if (!work_report(work, (double)number / samples)) {
            return WORK_CANCELLED;
        }
        StrengthSample sample;
        Budget budget = budget_rough();
        sample_open(&sample, pair, 0, number, &budget);
        if (budget.status == WORK_DONE) {
            sample_measure(&sample, card, &tally);
        }
        sample_close(&sample);
        tally.steps += budget.spent;
        if (budget.status != WORK_DONE || tally.status != WORK_DONE) {
            return WORK_OUT_OF_MEMORY;
        }
    }
    found.strength = strength_of(&tally);
    *report = found;
    return WORK_DONE;
}
