#include "analysis/balance.h"

#include "analysis/balance/findings.h"
#include "analysis/balance/sample.h"
#include "analysis/balance/supply_pair.h"

#include <stdlib.h>

enum { SAMPLES_AT_ONCE = 8 };

#define SHARE_FOR_SAMPLES 0.95

typedef struct {
    WorkBatch batch;
    const BalanceSetup *setup;
    SupplyPair pair;
    Balance *balance;
    StrengthTally *tallies; // for each of side A's cards
    PreparedStack *singles; // for each of both sides'
    StrengthSample samples[SAMPLES_AT_ONCE];
    WorkStatus sample_statuses[SAMPLES_AT_ONCE];
    int first_sample, sample_count;
} BalanceRun;

static void open_sample(WorkBatch *batch, int index) {
    BalanceRun *run = (BalanceRun *)batch;
    Budget budget = budget_rough();
    sample_open(&run->samples[index], &run->pair, run->setup->seed, run->first_sample + index,
                &budget);
    run->sample_statuses[index] = budget.status;
}

static void measure_card(WorkBatch *batch, int card) {
    BalanceRun *run = (BalanceRun *)batch;
    for (int i = 0; i < run->sample_count; i++) {
        sample_measure(&run->samples[i], (CardId)card, &run->tallies[card]);
    }
}

static WorkStatus measure_in_samples(BalanceRun *run, Work *work) {
    const double each = SHARE_FOR_SAMPLES / run->balance->samples;
    const double from = run->first_sample * each;
    for (int i = 0; i < run->sample_count; i++) {
        run->samples[i] = (StrengthSample){0};
    }
    run->batch = (WorkBatch){open_sample, run->sample_count};
    WorkStatus status = work_run(work, &run->batch, from, from) ? WORK_DONE : WORK_CANCELLED;
    for (int i = 0; i < run->sample_count && status == WORK_DONE; i++) {
        status = run->sample_statuses[i];
    }
    run->batch = (WorkBatch){measure_card, run->balance->card_count};
    if (status == WORK_DONE &&
        !work_run(work, &run->batch, from, from + run->sample_count * each)) {
        status = WORK_CANCELLED;
    }
    for (int i = 0; i < run->sample_count; i++) {
        sample_close(&run->samples[i]);
    }
    return status;
}

static void sum_up_card(WorkBatch *batch, int card) {
    BalanceRun *run = (BalanceRun *)batch;
    const CardRange enemies = pair_cards(&run->pair, SIDE_B);
    const int count = enemies.end - enemies.first - pair_is_shared(&run->pair);
    CardBalance *result = &run->balance->cards[card];
    Budget budget = budget_rough();
    ScoreBuffer buffer = {0};
    result->strength = strength_of(&run->tallies[card]);
    result->duel_score = count > 0 ? 0 : 0.5;
    for (int other = enemies.first; other < enemies.end; other++) {
        if (other != card) {
            result->duel_score +=
                score_against_stack(&run->singles[card], &run->singles[other], &buffer, &budget) /
                count;
        }
    }
    free(buffer.scores);
    if (budget.status != WORK_DONE) {
        run->tallies[card].status = budget.status;
    }
}

static WorkStatus measure_deck(BalanceRun *run, Work *work) {
    const Supply *supply = &run->setup->supply;
    Balance *balance = run->balance;
    for (int card = 0; card < supply->rules->card_count; card++) {
        Budget budget = budget_rough();
        run->singles[card] = prepared_stack_new(supply->rules, supply->base_limit);
        prepared_stack_set(&run->singles[card], &(Stack){{(CardId)card}, 1}, &budget);
        if (run->singles[card].root == NODE_NONE) {
            return WORK_OUT_OF_MEMORY;
        }
    }
    for (; run->first_sample < balance->samples; run->first_sample += SAMPLES_AT_ONCE) {
        const int left = balance->samples - run->first_sample;
        run->sample_count = left < SAMPLES_AT_ONCE ? left : SAMPLES_AT_ONCE;
        const WorkStatus status = measure_in_samples(run, work);
        if (status != WORK_DONE) {
            return status;
        }
    }
    run->batch = (WorkBatch){sum_up_card, balance->card_count};
    if (!work_run(work, &run->batch, SHARE_FOR_SAMPLES, 1)) {
        return WORK_CANCELLED;
    }
    for (int card = 0; card < balance->card_count; card++) {
        if (run->tallies[card].status != WORK_DONE) {
            return run->tallies[card].status;
        }
    }
    findings_list(run->setup, run->singles, balance);
    return WORK_DONE;
}

WorkStatus balance_measure(const BalanceSetup *setup, Work *work, Balance **balance) {
    return balance_measure_in_pair(setup, setup->supply.rules->card_count, work, balance);
}

WorkStatus balance_measure_in_pair(const BalanceSetup *setup, int first_count, Work *work,
                                   Balance **balance) {
    const int count = setup->supply.rules->card_count;
    BalanceRun run = {
        .setup = setup,
        .pair = {setup->supply, first_count},
        .balance = calloc(1, sizeof(Balance)),
        .tallies = calloc(first_count, sizeof(StrengthTally)),
        .singles = calloc(count, sizeof(PreparedStack)),
    };
    WorkStatus status = WORK_OUT_OF_MEMORY;
    if (run.balance != NULL && run.tallies != NULL && run.singles != NULL) {
        run.balance->cards = calloc(first_count, sizeof(CardBalance));
        run.balance->card_count = first_count;
        run.balance->stack_limit = sample_stack_limit(&setup->supply);
        run.balance->samples =
            setup->samples > 0 ? setup->samples : sample_default_count(&run.pair);
        status = run.balance->cards != NULL ? measure_deck(&run, work) : status;
    }
    for (int card = 0; card < count && run.singles != NULL; card++) {
        prepared_stack_free(&run.singles[card]);
    }
    free(run.singles);
    free(run.tallies);
    if (status != WORK_DONE) {
        balance_free(run.balance);
    }
    *balance = status == WORK_DONE ? run.balance : NULL;
    return status;
}

void balance_free(Balance *balance) {
    if (balance != NULL) {
        free(balance->cards);
        free(balance);
    }
}
