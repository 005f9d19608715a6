#include "analysis/versus/solved_deals.h"

#include "analysis/solve/double_oracle.h"

#include <stdlib.h>

// About a tenth of a second, which proves hands of 8 at limit 6.
enum { STEPS_A_DEAL = 4000000, DEAL_TABLE_BYTES = 32 << 20 };

#define TOLERANCE_DEAL 0.002
#define GAP_ROUGH 0.01

// Memory that the scoring of one pair of mixes after another reuses.
typedef struct {
    PreparedStack own, enemies[DEAL_STACKS_KEPT];
    ScoreBuffer buffer;
    Budget budget;
} MixScorer;

static MixScorer mix_scorer_new(const Supply *supply) {
    MixScorer scorer = {prepared_stack_new(supply->rules, supply->base_limit),
                        .budget = budget_new(INT64_MAX, 0, NULL)};
    for (int i = 0; i < DEAL_STACKS_KEPT; i++) {
        scorer.enemies[i] = prepared_stack_new(supply->rules, supply->base_limit);
    }
    return scorer;
}

static WorkStatus mix_scorer_free(MixScorer *scorer) {
    prepared_stack_free(&scorer->own);
    for (int i = 0; i < DEAL_STACKS_KEPT; i++) {
        prepared_stack_free(&scorer->enemies[i]);
    }
    free(scorer->buffer.scores);
    return scorer->budget.status;
}

static double score_mixes(MixScorer *scorer, const ShortMix mixes[SIDE_COUNT]) {
    const ShortMix *own = &mixes[SIDE_A], *enemy = &mixes[SIDE_B];
    for (int i = 0; i < enemy->count; i++) {
        prepared_stack_set(&scorer->enemies[i], &enemy->stacks[i], &scorer->budget);
    }
    double score = 0;
    for (int i = 0; i < own->count; i++) {
        prepared_stack_set(&scorer->own, &own->stacks[i], &scorer->budget);
        for (int j = 0; j < enemy->count; j++) {
            score += own->weights[i] * enemy->weights[j] *
                     score_against_stack(&scorer->own, &scorer->enemies[j], &scorer->buffer,
                                         &scorer->budget);
        }
    }
    return score;
}

static ShortMix shorten_mix(const Mix *mix) {
    ShortMix kept = {.count = mix->count < DEAL_STACKS_KEPT ? mix->count : DEAL_STACKS_KEPT};
    double total = 0;
    for (int i = 0; i < kept.count; i++) {
        total += mix->weights[i];
    }
    for (int i = 0; i < kept.count; i++) {
        kept.stacks[i] = mix->stacks[i];
        kept.weights[i] = mix->weights[i] / total;
    }
    return kept;
}

typedef struct {
    WorkBatch batch;
    const Supply *supply;
    SolvedDeal **deals;
} DealBatch;

static void solve_one_deal(WorkBatch *batch, int index) {
    const Supply *supply = ((DealBatch *)batch)->supply;
    SolvedDeal *deal = ((DealBatch *)batch)->deals[index];
    const GameSetup setup = {supply->rules,
                             {&deal->hands[SIDE_A], &deal->hands[SIDE_B]},
                             supply->base_limit,
                             TOLERANCE_DEAL,
                             0};
    Budget budget = budget_new(STEPS_A_DEAL, DEAL_TABLE_BYTES, NULL);
    Equilibrium equilibrium;
    game_solve(&setup, &budget, &equilibrium);
    deal->status = budget.status;
    if (deal->status != WORK_DONE) {
        return;
    }
    deal->score = equilibrium.value;
    deal->is_rough = equilibrium.gap > GAP_ROUGH;
    deal->steps = budget.spent;
    deal->mixes[SIDE_A] = shorten_mix(&equilibrium.mix);
    deal->mixes[SIDE_B] = shorten_mix(&equilibrium.enemy_mix);
    MixScorer scorer = mix_scorer_new(supply);
    deal->mix_score = score_mixes(&scorer, deal->mixes);
    deal->status = mix_scorer_free(&scorer);
}

// Frees the list.
static WorkStatus solve_listed(DealBatch *list, WorkSpan span) {
    WorkStatus status =
        work_run(span.work, &list->batch, span.from, span.to) ? WORK_DONE : WORK_CANCELLED;
    for (int i = 0; i < list->batch.count && status == WORK_DONE; i++) {
        status = list->deals[i]->status;
    }
    free(list->deals);
    return status;
}

static DealBatch deal_batch_new(const Supply *supply, int room) {
    return (DealBatch){{solve_one_deal, 0}, supply, malloc(room * sizeof(SolvedDeal *))};
}

WorkStatus solved_deals_extend(SolvedDeals *deals, const SupplyPair *pair, int hand_size,
                               uint64_t seed, int count, WorkSpan span) {
    SolvedDeal *items = realloc(deals->items, count * sizeof(SolvedDeal));
    if (items == NULL) {
        return WORK_OUT_OF_MEMORY;
    }
    deals->items = items;
    DealBatch list = deal_batch_new(&pair->supply, count);
    if (list.deals == NULL) {
        return WORK_OUT_OF_MEMORY;
    }
    for (; deals->count < count; deals->count++) {
        Rng rng = numbered_rng(seed, deals->count);
        deal_pair_hands(pair, hand_size, &rng, items[deals->count].hands);
        list.deals[list.batch.count++] = &items[deals->count];
    }
    return solve_listed(&list, span);
}

WorkStatus solved_deals_revise(SolvedDeals *deals, const Supply *supply, const CardId *cards,
                               int card_count, WorkSpan span) {
    DealBatch list = deal_batch_new(supply, deals->count);
    if (list.deals == NULL) {
        return WORK_OUT_OF_MEMORY;
    }
    for (SolvedDeal *deal = deals->items; deal < deals->items + deals->count; deal++) {
        const Hand *hand = &deal->hands[SIDE_A];
        bool is_changed = false;
        for (int i = 0; i < card_count; i++) {
            is_changed |= cards_bring(supply->rules, hand->cards, hand->count, cards[i]);
        }
        if (is_changed) {
            list.deals[list.batch.count++] = deal;
        }
    }
    return solve_listed(&list, span);
}

int64_t solved_deals_steps(const SolvedDeals *deals) {
    int64_t steps = 0;
    for (int i = 0; i < deals->count; i++) {
        steps += deals->items[i].steps;
    }
    return steps;
}

static bool mix_brings(const Rules *rules, const ShortMix *mix, CardId card) {
    bool brings = false;
    for (int i = 0; i < mix->count; i++) {
        brings |= cards_bring(rules, mix->stacks[i].cards, mix->stacks[i].count, card);
    }
    return brings;
}

double solved_deals_rescore(const SolvedDeals *deals, const Supply *supply, CardId card,
                            WorkStatus *status) {
    MixScorer scorer = mix_scorer_new(supply);
    double change = 0;
    for (const SolvedDeal *deal = deals->items; deal < deals->items + deals->count; deal++) {
        if (card == CARD_NONE || mix_brings(supply->rules, &deal->mixes[SIDE_A], card)) {
            change += score_mixes(&scorer, deal->mixes) - deal->mix_score;
        }
    }
    *status = mix_scorer_free(&scorer);
    return change / deals->count;
}
