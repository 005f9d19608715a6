#include "analysis/engine/trial.h"

#include "analysis/engine/game.h"

#include <math.h>
#include <stdlib.h>

enum { SPARE_CARDS = 2, TRIAL_NODES_MAX = 8192 };

// Smaller gains are ties that rounding has broken.
#define GAIN_MIN 1e-9
#define TOLERANCE_TRIAL 0.02

static Muster muster_of(const Trial *trial, const Hand *hand) {
    return (Muster){trial->rules, hand, trial->base_limit, false};
}

// Keeps the likeliest stacks of the mix.
static void take_field(Trial *trial, const Mix *mix, Budget *budget) {
    Field *field = &trial->field;
    field->count = mix->count < TRIAL_FOES ? mix->count : TRIAL_FOES;
    double total = 0;
    for (int i = 0; i < field->count; i++) {
        total += mix->weights[i];
    }
    for (int i = 0; i < field->count; i++) {
        contender_set(&trial->foes[i], &mix->stacks[i], budget);
        field->foes[i] = &trial->foes[i];
        field->weights[i] = mix->weights[i] / total;
    }
}

int trial_limit(const Supply *supply) {
    return supply->base_limit < TRIAL_LIMIT_MAX ? supply->base_limit : TRIAL_LIMIT_MAX;
}

void trial_open(Trial *trial, const Supply *supply, uint64_t seed, int number, Budget *budget) {
    trial->rules = supply->rules;
    trial->base_limit = trial_limit(supply);
    for (int i = 0; i < TRIAL_FOES; i++) {
        trial->foes[i] = contender_new(trial->rules, trial->base_limit);
    }
    Rng rng = rng_seeded(seed, RNG_ANALYSIS);
    rng = rng_seeded(rng_next(&rng) + (uint64_t)number, RNG_ANALYSIS);
    Hand hands[SIDE_COUNT];
    deal_hands(supply, trial->base_limit + SPARE_CARDS, &rng, hands);
    trial->hand = deal_cards(supply, trial->base_limit + SPARE_CARDS - 1, &rng);

    // The enemy prepares for some other hand. A mix aimed at this one would flatter any new card.
    const GameSetup setup = {
        trial->rules, {&hands[SIDE_A], &hands[SIDE_B]}, trial->base_limit, TOLERANCE_TRIAL, 0};
    Equilibrium equilibrium;
    game_solve(&setup, budget, &equilibrium);
    if (budget->status != WORK_DONE) {
        return;
    }
    take_field(trial, &equilibrium.enemy_mix, budget);

    budget->steps += budget->spent;
    const Muster muster = muster_of(trial, &trial->hand);
    Choices choices;
    choices_open(&choices, &muster, TRIAL_NODES_MAX, budget->table_bytes, budget);
    trial->best = best_above(-1);
    if (!best_by_proof(&choices, &trial->field, (Goal){0}, &trial->best, budget)) {
        const Stack start = climb_start(&muster, &rng);
        best_by_climbing(&muster, &trial->field, &start, &rng, &trial->best, budget);
    }
    choices_close(&choices);
}

void trial_close(Trial *trial) {
    for (int i = 0; i < TRIAL_FOES; i++) {
        contender_free(&trial->foes[i]);
    }
}

static void tally_add(Tally *tally, double value) {
    tally->sum += value;
    tally->sum_of_squares += value * value;
    tally->count++;
}

// For a hand with too many raisers to search: the card takes each place of the best stack in turn.
static void try_each_place(const Trial *trial, CardId card, Best *front, Best *behind,
                           Budget *budget) {
    Contender own = contender_new(trial->rules, trial->base_limit);
    ScoreSheet sheet = {0};
    for (int place = 0; place < trial->best.stack.count; place++) {
        Stack stack = trial->best.stack;
        stack.cards[place] = card;
        if (stack_is_legal(trial->rules, &stack, trial->base_limit)) {
            Best *best = place == 0 ? front : behind;
            contender_set(&own, &stack, budget);
            best->score = fmax(best->score, field_score(&trial->field, &own, &sheet, budget));
        }
    }
    contender_free(&own);
    free(sheet.scores);
}

void trial_measure(const Trial *trial, CardId card, StrengthTally *tally) {
    Hand hand = trial->hand;
    const bool already_held = hand_take(&hand, card);
    hand = trial->hand;
    hand_add(&hand, card);

    Budget budget = budget_rough();
    const Muster muster = muster_of(trial, &hand);
    Choices choices;
    choices_open(&choices, &muster, TRIAL_NODES_MAX, budget.table_bytes, &budget);
    Best front = best_above(trial->best.score);
    Best behind = front;
    if (!best_by_proof(&choices, &trial->field, (Goal){ROLE_MAINLINE, card, 0}, &front, &budget) ||
        !best_by_proof(&choices, &trial->field, (Goal){ROLE_SUPPORT, card, 0}, &behind, &budget)) {
        try_each_place(trial, card, &front, &behind, &budget);
    }
    choices_close(&choices);

    const double gain = fmax(front.score, behind.score) - trial->best.score;
    tally_add(&tally->overall, gain);
    tally_add(&tally->mainline, front.score - trial->best.score);
    tally_add(&tally->support, behind.score - trial->best.score);
    if (!already_held) {
        tally_add(&tally->taken, gain > GAIN_MIN);
    }
    tally->steps += budget.spent;
    tally->status = budget.status != WORK_DONE ? budget.status : tally->status;
}

// With fewer than two samples nothing is known of the spread, so the error is the whole range.
static Estimate estimate_of(const Tally *tally) {
    const double count = tally->count;
    if (count < 2) {
        return (Estimate){tally->sum, 1};
    }
    const double mean = tally->sum / count;
    const double variance = fmax(0, tally->sum_of_squares - count * mean * mean) / (count - 1);
    return (Estimate){mean, 1.96 * sqrt(variance / count)};
}

Strength strength_of(const StrengthTally *tally) {
    return (Strength){estimate_of(&tally->overall), estimate_of(&tally->mainline),
                      estimate_of(&tally->support), estimate_of(&tally->taken)};
}
