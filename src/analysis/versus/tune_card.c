// Tries every edit of one card in a few of the balance report's hands, and the nearest in them all.
#include "analysis/balance/sample.h"
#include "analysis/balance/symbol_edits.h"

#include <math.h>
#include <stdlib.h>

enum { FIRST_ROUND_SHARE = 4, FINALISTS = 8 };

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
    int sample_end;       // the trials go on up to here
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

static WorkStatus find_suggestions(CardTuner *tuner, int samples, double strength, Work *work,
                                   CardSuggestions *suggestions) {
    const EditTrial *unedited = &tuner->trials[0];
    tuner->sample_end = samples / FIRST_ROUND_SHARE;
    WorkStatus status = run_trials(tuner, 1, work, 0.5, 0.5);
    const double in_first_hands = trial_strength(unedited);
    tuner->sample_end = samples;
    status = status == WORK_DONE ? run_trials(tuner, 1, work, 0.5, 0.5) : status;
    const double wanted = strength - trial_strength(unedited);

    list_trials(tuner, wanted > 0);
    tuner->sample_end = samples / FIRST_ROUND_SHARE;
    status = status == WORK_DONE ? run_trials(tuner, tuner->trial_count, work, 0.5, 0.75) : status;
    sort_trials(tuner, in_first_hands, wanted);
    tuner->trial_count = tuner->trial_count <= FINALISTS ? tuner->trial_count : 1 + FINALISTS;
    tuner->sample_end = samples;
    status = status == WORK_DONE ? run_trials(tuner, tuner->trial_count, work, 0.75, 1) : status;
    if (status != WORK_DONE) {
        return status;
    }
    sort_trials(tuner, trial_strength(unedited), wanted);
    *suggestions = (CardSuggestions){.strength = trial_strength(unedited)};
    for (int i = 1; i < tuner->trial_count && i <= CARD_SUGGESTIONS_MAX &&
                    tuner->trials[i].miss < fabs(wanted) - LEAST_NEARER;
         i++) {
        suggestions->edits[suggestions->count++] = tuner->trials[i].edit;
    }
    return WORK_DONE;
}

WorkStatus tune_card(const SupplyPair *pair, CardId card, double strength, Work *work,
                     CardSuggestions *suggestions) {
    const int samples = sample_default_count(pair);
    CardTuner tuner = {.batch = {open_card_sample, samples},
                       .pair = pair,
                       .samples = calloc(samples, sizeof(StrengthSample)),
                       .statuses = calloc(samples, sizeof(WorkStatus)),
                       .trials[0].edit = {.card = card, .symbol = SYMBOL_NONE},
                       .trial_count = 1};
    WorkStatus status = WORK_OUT_OF_MEMORY;
    if (tuner.samples != NULL && tuner.statuses != NULL) {
        status = work_run(work, &tuner.batch, 0, 0.5) ? WORK_DONE : WORK_CANCELLED;
    }
    for (int i = 0; i < samples && status == WORK_DONE; i++) {
        status = tuner.statuses[i];
    }
    if (status == WORK_DONE) {
        status = find_suggestions(&tuner, samples, strength, work, suggestions);
    }
    for (int i = 0; i < samples && tuner.samples != NULL; i++) {
        sample_close(&tuner.samples[i]);
    }
    free(tuner.samples);
    free(tuner.statuses);
    return status;
}
