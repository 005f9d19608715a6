#include "analysis/balance/sample.h"

#include "analysis/balance/supply_pair.h"
#include "analysis/solve/double_oracle.h"

#include <math.h>
#include <stdlib.h>

enum {
    SPARE_CARDS = 2,
    SAMPLE_NODES_MAX = 8192,
    // The default is this many measurements in all, within these bounds for each card.
    MEASUREMENTS = 36000,
    SAMPLES_LEAST = 16,
    SAMPLES_MOST = 144,
};

// Smaller gains are ties that rounding has broken.
#define GAIN_MIN 1e-9
#define TOLERANCE_SAMPLE 0.02

static LegalStacks sample_legal_stacks(const StrengthSample *sample, const Hand *hand) {
    return (LegalStacks){sample->rules, hand, sample->base_limit, false};
}

// Keeps the likeliest stacks of the mix.
static void take_enemy_mix(StrengthSample *sample, const Mix *mix, Budget *budget) {
    PreparedMix *enemy_mix = &sample->enemy_mix;
    enemy_mix->count = mix->count < SAMPLE_ENEMY_STACKS ? mix->count : SAMPLE_ENEMY_STACKS;
    double total = 0;
    for (int i = 0; i < enemy_mix->count; i++) {
        total += mix->weights[i];
    }
    for (int i = 0; i < enemy_mix->count; i++) {
        prepared_stack_set(&sample->enemy_stacks[i], &mix->stacks[i], budget);
        enemy_mix->stacks[i] = &sample->enemy_stacks[i];
        enemy_mix->weights[i] = mix->weights[i] / total;
    }
}

int sample_stack_limit(const Supply *supply) {
    return supply->base_limit < SAMPLE_LIMIT_MAX ? supply->base_limit : SAMPLE_LIMIT_MAX;
}

int sample_default_count(const SupplyPair *pair) {
    int samples = MEASUREMENTS / pair->first_count;
    samples = samples < SAMPLES_MOST ? samples : SAMPLES_MOST;
    // A hand at the largest limit takes about twice as long.
    samples /= pair->supply.base_limit >= SAMPLE_LIMIT_MAX ? 2 : 1;
    return samples > SAMPLES_LEAST ? samples : SAMPLES_LEAST;
}

static void sample_begin(StrengthSample *sample, const Rules *rules, int base_limit) {
    sample->rules = rules;
    sample->base_limit = base_limit;
    for (int i = 0; i < SAMPLE_ENEMY_STACKS; i++) {
        sample->enemy_stacks[i] = prepared_stack_new(rules, base_limit);
    }
}

static void find_best_as_dealt(StrengthSample *sample, Rng *rng, Budget *budget) {
    const LegalStacks legal = sample_legal_stacks(sample, &sample->hand);
    Choices choices;
    choices_open(&choices, &legal, SAMPLE_NODES_MAX, budget->table_bytes, budget);
    sample->best = best_above(-1);
    if (!best_by_proof(&choices, &sample->enemy_mix, (Goal){0}, &sample->best, budget)) {
        const Stack start = local_search_start(&legal, rng);
        best_by_local_search(&legal, &sample->enemy_mix, &start, rng, &sample->best, budget);
    }
    choices_close(&choices);
}

void sample_open(StrengthSample *sample, const SupplyPair *pair, uint64_t seed, int number,
                 Budget *budget) {
    sample_begin(sample, pair->supply.rules, sample_stack_limit(&pair->supply));
    Rng rng = numbered_rng(seed, number);
    Hand *hands = sample->prepared_hands;
    deal_pair_hands(pair, sample->base_limit + SPARE_CARDS, &rng, hands);
    sample->hand = deal_pair_cards(pair, SIDE_A, sample->base_limit + SPARE_CARDS - 1, &rng);

    // The enemy prepares for some other hand. A mix aimed at this one would flatter any new card.
    const GameSetup setup = {
        sample->rules, {&hands[SIDE_A], &hands[SIDE_B]}, sample->base_limit, TOLERANCE_SAMPLE, 0};
    Equilibrium equilibrium;
    game_solve(&setup, budget, &equilibrium);
    if (budget->status != WORK_DONE) {
        return;
    }
    take_enemy_mix(sample, &equilibrium.enemy_mix, budget);

    budget->steps += budget->spent;
    find_best_as_dealt(sample, &rng, budget);
}

void sample_open_edited(StrengthSample *sample, const StrengthSample *original, const Rules *rules,
                        CardId card, Budget *budget) {
    sample_begin(sample, rules, original->base_limit);
    sample->hand = original->hand;
    sample->enemy_mix = original->enemy_mix;
    sample->best = original->best;
    bool is_changed = cards_bring(rules, sample->hand.cards, sample->hand.count, card);
    for (int i = 0; i < sample->enemy_mix.count; i++) {
        const Stack *stack = &original->enemy_stacks[i].stack;
        prepared_stack_set(&sample->enemy_stacks[i], stack, budget);
        sample->enemy_mix.stacks[i] = &sample->enemy_stacks[i];
        is_changed |= cards_bring(rules, stack->cards, stack->count, card);
    }
    if (is_changed) {
        Rng rng = rng_seeded(0, RNG_ANALYSIS);
        find_best_as_dealt(sample, &rng, budget);
    }
}

void sample_close(StrengthSample *sample) {
    for (int i = 0; i < SAMPLE_ENEMY_STACKS; i++) {
        prepared_stack_free(&sample->enemy_stacks[i]);
    }
}

void tally_add(Tally *tally, double value) {
    tally->sum += value;
    tally->sum_of_squares += value * value;
    tally->count++;
}

// For a hand with too many raisers to search: the card takes each place of the best stack in turn.
static void try_each_place(const StrengthSample *sample, CardId card, Best *front, Best *behind,
                           Budget *budget) {
    PreparedStack own = prepared_stack_new(sample->rules, sample->base_limit);
    ScoreBuffer buffer = {0};
    for (int place = 0; place < sample->best.stack.count; place++) {
        Stack stack = sample->best.stack;
        stack.cards[place] = card;
        if (stack_is_legal(sample->rules, &stack, sample->base_limit)) {
            Best *best = place == 0 ? front : behind;
            prepared_stack_set(&own, &stack, budget);
            best->score =
                fmax(best->score, score_against_mix(&sample->enemy_mix, &own, &buffer, budget));
        }
    }
    prepared_stack_free(&own);
    free(buffer.scores);
}

void sample_measure(const StrengthSample *sample, CardId card, StrengthTally *tally) {
    Hand hand = sample->hand;
    const bool already_held = hand_take(&hand, card);
    hand = sample->hand;
    hand_add(&hand, card);

    Budget budget = budget_rough();
    const LegalStacks legal = sample_legal_stacks(sample, &hand);
    Choices choices;
    choices_open(&choices, &legal, SAMPLE_NODES_MAX, budget.table_bytes, &budget);
    Best front = best_above(sample->best.score);
    Best behind = front;
    if (!best_by_proof(&choices, &sample->enemy_mix, (Goal){ROLE_MAINLINE, card, 0}, &front,
                       &budget) ||
        !best_by_proof(&choices, &sample->enemy_mix, (Goal){ROLE_SUPPORT, card, 0}, &behind,
                       &budget)) {
        try_each_place(sample, card, &front, &behind, &budget);
    }
    choices_close(&choices);

    const double gain = fmax(front.score, behind.score) - sample->best.score;
    tally_add(&tally->overall, gain);
    tally_add(&tally->mainline, front.score - sample->best.score);
    tally_add(&tally->support, behind.score - sample->best.score);
    if (!already_held) {
        tally_add(&tally->taken, gain > GAIN_MIN);
    }
    tally->steps += budget.spent;
    tally->status = budget.status != WORK_DONE ? budget.status : tally->status;
}

// With fewer than two samples nothing is known of the spread, so the error is the whole range.
Estimate estimate_of(const Tally *tally) {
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
