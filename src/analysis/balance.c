#include "analysis/balance.h"

#include "analysis/engine/findings.h"
#include "analysis/engine/trial.h"

#include <stdlib.h>

enum {
    TRIALS_AT_ONCE = 8,
    // The default is this many measurements in all, within these bounds for each card.
    MEASUREMENTS = 36000,
    SAMPLES_LEAST = 16,
    SAMPLES_MOST = 144,
};

#define SHARE_FOR_TRIALS 0.95

typedef struct {
    WorkBatch batch;
    const BalanceSetup *setup;
    Balance *balance;
    StrengthTally *tallies; // for each card
    Contender *singles;     // likewise
    Trial trials[TRIALS_AT_ONCE];
    WorkStatus trial_statuses[TRIALS_AT_ONCE];
    int first_trial, trial_count;
} Study;

static void open_trial(WorkBatch *batch, int index) {
    Study *study = (Study *)batch;
    Budget budget = budget_rough();
    trial_open(&study->trials[index], &study->setup->supply, study->setup->seed,
               study->first_trial + index, &budget);
    study->trial_statuses[index] = budget.status;
}

static void measure_card(WorkBatch *batch, int card) {
    Study *study = (Study *)batch;
    for (int i = 0; i < study->trial_count; i++) {
        trial_measure(&study->trials[i], (CardId)card, &study->tallies[card]);
    }
}

static WorkStatus run_trials(Study *study, Work *work) {
    const double each = SHARE_FOR_TRIALS / study->balance->samples;
    const double from = study->first_trial * each;
    for (int i = 0; i < study->trial_count; i++) {
        study->trials[i] = (Trial){0};
    }
    study->batch = (WorkBatch){open_trial, study->trial_count};
    WorkStatus status = work_run(work, &study->batch, from, from) ? WORK_DONE : WORK_CANCELLED;
    for (int i = 0; i < study->trial_count && status == WORK_DONE; i++) {
        status = study->trial_statuses[i];
    }
    study->batch = (WorkBatch){measure_card, study->balance->card_count};
    if (status == WORK_DONE &&
        !work_run(work, &study->batch, from, from + study->trial_count * each)) {
        status = WORK_CANCELLED;
    }
    for (int i = 0; i < study->trial_count; i++) {
        trial_close(&study->trials[i]);
    }
    return status;
}

static void sum_up_card(WorkBatch *batch, int card) {
    Study *study = (Study *)batch;
    const int count = study->balance->card_count;
    CardBalance *result = &study->balance->cards[card];
    Budget budget = budget_rough();
    ScoreSheet sheet = {0};
    result->strength = strength_of(&study->tallies[card]);
    result->duel_score = count > 1 ? 0 : 0.5;
    for (int other = 0; other < count; other++) {
        if (other != card) {
            result->duel_score +=
                contender_score(&study->singles[card], &study->singles[other], &sheet, &budget) /
                (count - 1);
        }
    }
    free(sheet.scores);
    if (budget.status != WORK_DONE) {
        study->tallies[card].status = budget.status;
    }
}

static WorkStatus run_study(Study *study, Work *work) {
    const Supply *supply = &study->setup->supply;
    Balance *balance = study->balance;
    for (int card = 0; card < balance->card_count; card++) {
        Budget budget = budget_rough();
        study->singles[card] = contender_new(supply->rules, supply->base_limit);
        contender_set(&study->singles[card], &(Stack){{(CardId)card}, 1}, &budget);
        if (study->singles[card].root == NODE_NONE) {
            return WORK_OUT_OF_MEMORY;
        }
    }
    for (; study->first_trial < balance->samples; study->first_trial += TRIALS_AT_ONCE) {
        const int left = balance->samples - study->first_trial;
        study->trial_count = left < TRIALS_AT_ONCE ? left : TRIALS_AT_ONCE;
        const WorkStatus status = run_trials(study, work);
        if (status != WORK_DONE) {
            return status;
        }
    }
    study->batch = (WorkBatch){sum_up_card, balance->card_count};
    if (!work_run(work, &study->batch, SHARE_FOR_TRIALS, 1)) {
        return WORK_CANCELLED;
    }
    for (int card = 0; card < balance->card_count; card++) {
        if (study->tallies[card].status != WORK_DONE) {
            return study->tallies[card].status;
        }
    }
    findings_list(study->setup, study->singles, balance);
    return WORK_DONE;
}

static int default_samples(const Supply *supply) {
    int samples = MEASUREMENTS / supply->rules->card_count;
    samples = samples < SAMPLES_MOST ? samples : SAMPLES_MOST;
    // A hand at the largest limit takes about twice as long.
    samples /= supply->base_limit >= TRIAL_LIMIT_MAX ? 2 : 1;
    return samples > SAMPLES_LEAST ? samples : SAMPLES_LEAST;
}

WorkStatus balance_measure(const BalanceSetup *setup, Work *work, Balance **balance) {
    const int count = setup->supply.rules->card_count;
    Study study = {
        .setup = setup,
        .balance = calloc(1, sizeof(Balance)),
        .tallies = calloc(count, sizeof(StrengthTally)),
        .singles = calloc(count, sizeof(Contender)),
    };
    WorkStatus status = WORK_OUT_OF_MEMORY;
    if (study.balance != NULL && study.tallies != NULL && study.singles != NULL) {
        study.balance->cards = calloc(count, sizeof(CardBalance));
        study.balance->card_count = count;
        study.balance->stack_limit = trial_limit(&setup->supply);
        study.balance->samples =
            setup->samples > 0 ? setup->samples : default_samples(&setup->supply);
        status = study.balance->cards != NULL ? run_study(&study, work) : status;
    }
    for (int card = 0; card < count && study.singles != NULL; card++) {
        contender_free(&study.singles[card]);
    }
    free(study.singles);
    free(study.tallies);
    if (status != WORK_DONE) {
        balance_free(study.balance);
    }
    *balance = status == WORK_DONE ? study.balance : NULL;
    return status;
}

void balance_free(Balance *balance) {
    if (balance != NULL) {
        free(balance->cards);
        free(balance);
    }
}
