#include "analysis/versus.h"

#include "analysis/balance/sample.h"
#include "analysis/balance/symbol_edits.h"
#include "analysis/versus/hand_luck.h"

#include <math.h>
#include <stdlib.h>

enum { FIRST_DEALS = 128, DEALS_AT_ONCE = 32, DEALS_FOR_SYMBOLS = 256 };

#define ERROR_WANTED 0.02
#define VERSUS_STEPS 2.4e9
#define SHARE_FOR_DEALS 0.95

static WorkStatus deal_until_sure(const VersusSetup *setup, Work *work, SolvedDeals *deals) {
    const SupplyPair *pair = &setup->pair;
    double done = 0;
    for (int count = FIRST_DEALS, expected = 3 * FIRST_DEALS;; count += DEALS_AT_ONCE) {
        const double share = fmin(1, (double)(count - deals->count) / (expected - deals->count));
        const WorkSpan span = {work, done, done + (SHARE_FOR_DEALS - done) * share};
        Estimate score;
        WorkStatus status =
            solved_deals_extend(deals, pair, setup->hand_size, setup->seed, count, span);
        status = status == WORK_DONE ? score_without_luck(pair, deals, &score, NULL, NULL) : status;
        if (status != WORK_DONE) {
            return status;
        }
        const double growth = fmin(score.error * score.error / (ERROR_WANTED * ERROR_WANTED),
                                   VERSUS_STEPS / (double)solved_deals_steps(deals));
        if (growth <= 1) {
            return WORK_DONE;
        }
        expected = (int)(count * growth) + DEALS_AT_ONCE;
        done = span.to;
    }
}

typedef struct {
    WorkBatch batch;
    const SupplyPair *pair;
    SolvedDeals deals;
    Versus *versus;
    WorkStatus statuses[SIDE_COUNT * SYMBOL_MAX];
} SymbolTrials;

static void try_without_symbol(WorkBatch *batch, int index) {
    SymbolTrials *trials = (SymbolTrials *)batch;
    const Side side = (Side)(index % SIDE_COUNT);
    const Symbol symbol = (Symbol)(index / SIDE_COUNT);
    const Holdings held = holdings_of(trials->pair, side);
    if (!symbols_have(held.fronts | held.backs, symbol)) {
        return;
    }
    EditedPair *edited = edited_pair_new(trials->pair);
    if (edited == NULL) {
        trials->statuses[index] = WORK_OUT_OF_MEMORY;
        return;
    }
    const CardRange range = pair_cards(trials->pair, side);
    for (int card = range.first; card < range.end; card++) {
        edited->cards[card].front &= ~SYMBOL_BIT(symbol);
        edited->cards[card].back &= ~SYMBOL_BIT(symbol);
    }
    const double change = solved_deals_rescore(&trials->deals, &edited->pair.supply, CARD_NONE,
                                               &trials->statuses[index]);
    trials->versus->symbol_effects[side][symbol] = side == SIDE_A ? 0 - change : change;
    free(edited);
}

static WorkStatus explain_deals(const SupplyPair *pair, const SolvedDeals *deals, Work *work,
                                Versus *versus) {
    const int card_count = pair->supply.rules->card_count;
    versus->deals = deals->count;
    versus->deal_scores = calloc(deals->count, sizeof(double));
    versus->card_effects = calloc(card_count, sizeof(double));
    if (versus->deal_scores == NULL || versus->card_effects == NULL) {
        return WORK_OUT_OF_MEMORY;
    }
    WorkStatus status =
        score_without_luck(pair, deals, &versus->score, versus->deal_scores, versus->card_effects);
    for (int card = pair->first_count; card < card_count; card++) {
        versus->card_effects[card] = 0 - versus->card_effects[card];
    }
    for (int i = 0; i < deals->count; i++) {
        versus->rough_deals += deals->items[i].is_rough;
    }
    SymbolTrials trials = {
        {try_without_symbol, SIDE_COUNT * SYMBOL_MAX},
        pair,
        {deals->items, deals->count < DEALS_FOR_SYMBOLS ? deals->count : DEALS_FOR_SYMBOLS},
        .versus = versus};
    if (!work_run(work, &trials.batch, SHARE_FOR_DEALS, 1)) {
        return WORK_CANCELLED;
    }
    for (int i = 0; i < trials.batch.count && status == WORK_DONE; i++) {
        status = trials.statuses[i];
    }
    return status;
}

WorkStatus versus_measure(const VersusSetup *setup, Work *work, Versus **versus) {
    SolvedDeals deals = {0};
    WorkStatus status =
        setup->deals > 0 ? solved_deals_extend(&deals, &setup->pair, setup->hand_size, setup->seed,
                                               setup->deals, (WorkSpan){work, 0, SHARE_FOR_DEALS})
                         : deal_until_sure(setup, work, &deals);
    *versus = calloc(1, sizeof **versus);
    if (status == WORK_DONE) {
        status = *versus ? explain_deals(&setup->pair, &deals, work, *versus) : WORK_OUT_OF_MEMORY;
    }
    free(deals.items);
    if (status != WORK_DONE) {
        versus_free(*versus);
        *versus = NULL;
    }
    return status;
}

void versus_free(Versus *versus) {
    if (versus != NULL) {
        free(versus->deal_scores);
        free(versus->card_effects);
        free(versus);
    }
}

Estimate versus_change(const Versus *before, const Versus *after) {
    Tally tally = {0};
    for (int i = 0; i < before->deals && i < after->deals; i++) {
        tally_add(&tally, after->deal_scores[i] - before->deal_scores[i]);
    }
    return (Estimate){after->score.mean - before->score.mean, estimate_of(&tally).error};
}
