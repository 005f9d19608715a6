// Tries every edit of one card in a few of the balance report's hands, and the nearest in more, all
// against the stacks that the enemy played before. The last few are measured as the report would.
#include "analysis/balance/sample.h"
#include "analysis/balance/symbol_edits.h"

#include <math.h>
#include <stdlib.h>

enum { SECOND_ROUND_TRIALS = 8 };

// Nearer by less than this would not show in tenths of a point.
#define LEAST_NEARER 0.0005

typedef struct {
    SymbolEdit edit; // of SYMBOL_NONE for the card as it is
    StrengthTally tally;
    double miss;
} EditTrial;

typedef struct {
    WorkBatch batch;
    const SupplyPair *pair;
    StrengthSample *samples;
    WorkStatus *statuses; // of the samples
    double *gains;        // of each of the last few trials in each sample
    int sample_count;
    int sample_end; // the trials go on up to here
    EditTrial trials[1 + CARD_EDITS_MAX];
    int trial_count;
} CardTuner;

static void open_card_sample(WorkBatch *batch, int index) {
    const CardTuner *tuner = (const CardTuner *)batch;
    Budget budget = budget_rough();
    sample_open(&tuner->samples[index], tuner->pair, 0, index, &budget);
    tuner->statuses[index] = budget.status;
}

static void continue_trial(WorkBatch *batch, int index) {
    CardTuner *tuner = (CardTuner *)batch;
    EditTrial *trial = &tuner->trials[index];
    EditedPair *edited = edited_pair_new(tuner->pair);
    if (edited == NULL) {
        trial->tally.status = WORK_OUT_OF_MEMORY;
        return;
    }
    if (trial->edit.symbol != SYMBOL_NONE) {
        edited_pair_toggle(edited, trial->edit);
    }
    for (int i = trial->tally.overall.count;
         i < tuner->sample_end && trial->tally.status == WORK_DONE; i++) {
        StrengthSample sample;
        Budget budget = budget_rough();
        sample_open_edited(&sample, &tuner->samples[i], &edited->rules, trial->edit.card, &budget);
        trial->tally.status = budget.status;
        sample_measure(&sample, trial->edit.card, &trial->tally);
        sample_close(&sample);
    }
    free(edited);
}

static bool sample_deals_card(const StrengthSample *sample, CardId card) {
    const Hand *hands = sample->prepared_hands;
    return cards_bring(sample->rules, hands[SIDE_A].cards, hands[SIDE_A].count, card) ||
           cards_bring(sample->rules, hands[SIDE_B].cards, hands[SIDE_B].count, card);
}

// The enemy prepares afresh wherever the edit could change what it plays.
static void measure_last_trials(WorkBatch *batch, int index) {
    CardTuner *tuner = (CardTuner *)batch;
    EditedPair *edited = edited_pair_new(tuner->pair);
    WorkStatus *status = &tuner->statuses[index];
    *status = edited != NULL ? WORK_DONE : WORK_OUT_OF_MEMORY;
    for (int i = 1; i < tuner->trial_count && *status == WORK_DONE; i++) {
        const SymbolEdit edit = tuner->trials[i].edit;
        StrengthSample sample;
        Budget budget = budget_rough();
        edited_pair_toggle(edited, edit);
        if (sample_deals_card(&tuner->samples[index], edit.card)) {
            sample_open(&sample, &edited->pair, 0, index, &budget);
        } else {
            sample_open_edited(&sample, &tuner->samples[index], &edited->rules, edit.card, &budget);
        }
        StrengthTally tally = {.status = budget.status};
        if (budget.status == WORK_DONE) {
            sample_measure(&sample, edit.card, &tally);
        }
        sample_close(&sample);
        edited_pair_toggle(edited, edit);
        tuner->gains[index * CARD_SUGGESTIONS_MAX + i - 1] = tally.overall.sum;
        *status = tally.status;
    }
    free(edited);
}

static WorkStatus run_on_samples(CardTuner *tuner, WorkBatch batch, Work *work, double from,
                                 double to) {
    tuner->batch = batch;
    WorkStatus status = work_run(work, &tuner->batch, from, to) ? WORK_DONE : WORK_CANCELLED;
    for (int i = 0; i < tuner->sample_count && status == WORK_DONE; i++) {
        status = tuner->statuses[i];
    }
    return status;
}

static WorkStatus run_trials(CardTuner *tuner, int count, Work *work, double from, double to) {
    tuner->batch = (WorkBatch){continue_trial, count};
    WorkStatus status = work_run(work, &tuner->batch, from, to) ? WORK_DONE : WORK_CANCELLED;
    for (int i = 0; i < count && status == WORK_DONE; i++) {
        status = tuner->trials[i].tally.status;
    }
    return status;
}

static double trial_strength(const EditTrial *trial) {
    return estimate_of(&trial->tally.overall).mean;
}

// Puts the edits in order of how near they come to the change wanted. `unedited` is the card's
// strength in the same hands as theirs.
static void sort_trials(CardTuner *tuner, double unedited, double wanted) {
    for (int i = 1; i < tuner->trial_count; i++) {
        EditTrial trial = tuner->trials[i];
        trial.edit.effect = trial_strength(&trial) - unedited;
        trial.miss = fabs(trial.edit.effect - wanted);
        int at = i;
        for (; at > 1 && tuner->trials[at - 1].miss > trial.miss; at--) {
            tuner->trials[at] = tuner->trials[at - 1];
        }
        tuner->trials[at] = trial;
    }
}

static void list_trials(CardTuner *tuner, bool adding) {
    const SupplyPair *pair = tuner->pair;
    const Holdings holdings[SIDE_COUNT] = {holdings_of(pair, SIDE_A), holdings_of(pair, SIDE_B)};
    SymbolEdit edits[CARD_EDITS_MAX];
    const int count = symbol_edits_list(pair, holdings, tuner->trials[0].edit.card, edits);
    for (int i = 0; i < count; i++) {
        if (edits[i].adds == adding && symbol_edit_keeps_distinct(pair, edits[i])) {
            tuner->trials[tuner->trial_count++].edit = edits[i];
        }
    }
}

static void keep_nearest(CardTuner *tuner, int most) {
    tuner->trial_count = tuner->trial_count <= most ? tuner->trial_count : 1 + most;
}

static WorkStatus find_suggestions(CardTuner *tuner, double strength, Work *work,
                                   CardSuggestions *suggestions) {
    enum { ROUNDS = 3 };
    const int samples = tuner->sample_count;
    const int ends[ROUNDS] = {samples / 4, samples / 2, samples};
    double unedited[ROUNDS];
    WorkStatus status =
        run_on_samples(tuner, (WorkBatch){open_card_sample, samples}, work, 0, 0.25);
    for (int round = 0; round < ROUNDS; round++) {
        tuner->sample_end = ends[round];
        status = status == WORK_DONE ? run_trials(tuner, 1, work, 0.25, 0.25) : status;
        unedited[round] = trial_strength(&tuner->trials[0]);
    }
    const double wanted = strength - unedited[ROUNDS - 1];
    list_trials(tuner, wanted > 0);
    for (int round = 0; round < ROUNDS - 1 && status == WORK_DONE; round++) {
        tuner->sample_end = ends[round];
        status =
            run_trials(tuner, tuner->trial_count, work, 0.25 + 0.15 * round, 0.4 + 0.15 * round);
        sort_trials(tuner, unedited[round], wanted);
        keep_nearest(tuner, round == 0 ? SECOND_ROUND_TRIALS : CARD_SUGGESTIONS_MAX);
    }
    if (status == WORK_DONE) {
        status = run_on_samples(tuner, (WorkBatch){measure_last_trials, samples}, work, 0.55, 1);
    }
    if (status != WORK_DONE) {
        return status;
    }
    for (int i = 1; i < tuner->trial_count; i++) {
        Tally *tally = &tuner->trials[i].tally.overall;
        *tally = (Tally){0};
        for (int sample = 0; sample < samples; sample++) {
            tally_add(tally, tuner->gains[sample * CARD_SUGGESTIONS_MAX + i - 1]);
        }
    }
    sort_trials(tuner, unedited[ROUNDS - 1], wanted);
    *suggestions = (CardSuggestions){.strength = unedited[ROUNDS - 1]};
    for (int i = 1; i < tuner->trial_count && tuner->trials[i].miss < fabs(wanted) - LEAST_NEARER;
         i++) {
        suggestions->edits[suggestions->count++] = tuner->trials[i].edit;
    }
    return WORK_DONE;
}

WorkStatus tune_card(const SupplyPair *pair, CardId card, double strength, Work *work,
                     CardSuggestions *suggestions) {
    const int samples = sample_default_count(pair);
    CardTuner tuner = {.pair = pair,
                       .samples = calloc(samples, sizeof(StrengthSample)),
                       .statuses = calloc(samples, sizeof(WorkStatus)),
                       .gains = calloc(samples, CARD_SUGGESTIONS_MAX * sizeof(double)),
                       .sample_count = samples,
                       .trials[0].edit = {.card = card, .symbol = SYMBOL_NONE},
                       .trial_count = 1};
    const WorkStatus status = tuner.samples != NULL && tuner.statuses != NULL && tuner.gains != NULL
                                  ? find_suggestions(&tuner, strength, work, suggestions)
                                  : WORK_OUT_OF_MEMORY;
    for (int i = 0; i < samples && tuner.samples != NULL; i++) {
        sample_close(&tuner.samples[i]);
    }
    free(tuner.samples);
    free(tuner.statuses);
    free(tuner.gains);
    return status;
}
