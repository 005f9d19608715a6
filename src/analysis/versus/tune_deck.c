// Evens two decks one edit at a time. Every edit is first scored with the stacks that the deals
// already play, which takes microseconds, and only the most promising are solved afresh.
#include "analysis/balance/symbol_edits.h"
#include "analysis/versus/hand_luck.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    PILOT_DEALS = 96,
    SEARCH_DEALS = 1024,
    CHECK_DEALS = 1280,
    RANKING_DEALS = 256,
    TRIALS_WHILE_FAR = 2,
    TRIALS_TO_FINISH = 6,
};

// Large hands get fewer deals: as many as these steps will solve.
#define STEPS_FOR_DEALS 3e8
#define EVEN_WITHIN 0.02
// The search aims nearer than that, since its own deals have an error too.
#define NEEDS_NO_EDIT 0.015
#define NEEDS_NO_MORE 0.01
#define NEEDS_NO_BETTER 0.003
#define LEAST_GAIN 0.001
// Shares of the progress.
#define SEARCH_FROM 0.2
#define SEARCH_TO 0.65
#define CHECK_MIDDLE 0.85

// An edit's effect is 0 once it has been tried.
typedef struct {
    SymbolEdit edits[CARD_EDITS_MAX];
    int count;
    WorkStatus status;
} CardCandidates;

typedef struct {
    WorkBatch batch;
    const TuneSetup *setup;
    EditedPair *now;
    Holdings holdings[SIDE_COUNT];
    CardCandidates *candidates; // for each of side A's cards
    SolvedDeals deals, trial, best_trial;
    double score; // on `deals`
    Tuning tuning;
} Tuner;

static bool undoes_an_edit(const Tuning *tuning, SymbolEdit edit) {
    bool undoes = false;
    for (const SymbolEdit *made = tuning->edits; made < tuning->edits + tuning->edit_count;
         made++) {
        undoes |=
            made->card == edit.card && made->symbol == edit.symbol && made->on_back == edit.on_back;
    }
    return undoes;
}

static void rank_edits_of_card(WorkBatch *batch, int card) {
    const Tuner *tuner = (const Tuner *)batch;
    CardCandidates *candidates = &tuner->candidates[card];
    if (tuner->setup->locked != NULL && tuner->setup->locked[card]) {
        return;
    }
    EditedPair *edited = edited_pair_new(&tuner->now->pair);
    if (edited == NULL) {
        candidates->status = WORK_OUT_OF_MEMORY;
        return;
    }
    const SolvedDeals some = {tuner->deals.items, (int)fmin(tuner->deals.count, RANKING_DEALS)};
    candidates->count =
        symbol_edits_list(&edited->pair, tuner->holdings, (CardId)card, candidates->edits);
    for (int i = 0; i < candidates->count && candidates->status == WORK_DONE; i++) {
        SymbolEdit *edit = &candidates->edits[i];
        if (edit->adds == (tuner->score < 0.5) && !undoes_an_edit(&tuner->tuning, *edit)) {
            edited_pair_toggle(edited, *edit);
            edit->effect =
                solved_deals_rescore(&some, &edited->pair.supply, edit->card, &candidates->status);
            edited_pair_toggle(edited, *edit);
        }
    }
    free(edited);
}

static WorkStatus rank_edits(Tuner *tuner, WorkSpan span) {
    const SupplyPair *pair = &tuner->now->pair;
    tuner->holdings[SIDE_A] = holdings_of(pair, SIDE_A);
    tuner->holdings[SIDE_B] = holdings_of(pair, SIDE_B);
    tuner->batch = (WorkBatch){rank_edits_of_card, pair->first_count};
    WorkStatus status =
        work_run(span.work, &tuner->batch, span.from, span.to) ? WORK_DONE : WORK_CANCELLED;
    for (int card = 0; card < pair->first_count && status == WORK_DONE; card++) {
        status = tuner->candidates[card].status;
    }
    return status;
}

// Takes the untried edit whose ranked effect is nearest to `wanted`. False if none is left.
static bool take_candidate(Tuner *tuner, double wanted, SymbolEdit *taken) {
    do {
        SymbolEdit *nearest = NULL;
        for (int card = 0; card < tuner->now->pair.first_count; card++) {
            CardCandidates *list = &tuner->candidates[card];
            for (SymbolEdit *edit = list->edits; edit < list->edits + list->count; edit++) {
                if (edit->effect * wanted > 0 &&
                    (nearest == NULL ||
                     fabs(edit->effect - wanted) < fabs(nearest->effect - wanted))) {
                    nearest = edit;
                }
            }
        }
        if (nearest == NULL) {
            return false;
        }
        *taken = *nearest;
        nearest->effect = 0;
    } while (!symbol_edit_keeps_distinct(&tuner->now->pair, *taken));
    return true;
}

// Solves the deals with the edit into `trial`, and gives the edit its true effect.
static WorkStatus try_edit(Tuner *tuner, SymbolEdit *edit, WorkSpan span) {
    const SupplyPair *pair = &tuner->now->pair;
    Estimate score = {0};
    memcpy(tuner->trial.items, tuner->deals.items, tuner->deals.count * sizeof(SolvedDeal));
    edited_pair_toggle(tuner->now, *edit);
    WorkStatus status = solved_deals_revise(&tuner->trial, &pair->supply, &edit->card, 1, span);
    edited_pair_toggle(tuner->now, *edit);
    if (status == WORK_DONE) {
        status = score_without_luck(pair, &tuner->trial, &score, NULL, NULL);
    }
    edit->effect = score.mean - tuner->score;
    return status;
}

static void swap_deals(SolvedDeals *a, SolvedDeals *b) {
    const SolvedDeals held = *a;
    *a = *b;
    *b = held;
}

static WorkSpan part_of_span(WorkSpan span, int part, int parts) {
    const double each = (span.to - span.from) / parts;
    return (WorkSpan){span.work, span.from + part * each, span.from + (part + 1) * each};
}

// Makes the edit that comes nearest to even, if any helps.
static WorkStatus make_best_edit(Tuner *tuner, WorkSpan span) {
    const double wanted = 0.5 - tuner->score;
    WorkStatus status = rank_edits(tuner, part_of_span(span, 0, TRIALS_TO_FINISH + 1));
    SymbolEdit best = {0}, edit;
    // Players adapt to an edit, so its ranked effect is off by a ratio that the trials show.
    double ratio = 1, ranked = 0, solved = 0;
    for (int trial = 1; trial <= TRIALS_TO_FINISH && status == WORK_DONE &&
                        take_candidate(tuner, wanted / ratio, &edit);
         trial++) {
        ranked += edit.effect;
        status = try_edit(tuner, &edit, part_of_span(span, trial, TRIALS_TO_FINISH + 1));
        solved += edit.effect;
        ratio = fmax(0.25, solved / ranked);
        if (fabs(wanted - edit.effect) < fabs(wanted - best.effect)) {
            best = edit;
            swap_deals(&tuner->trial, &tuner->best_trial);
        }
        const bool is_far = best.effect != 0 && wanted / best.effect > 1.5;
        if (fabs(wanted - best.effect) < NEEDS_NO_BETTER || (is_far && trial >= TRIALS_WHILE_FAR)) {
            break;
        }
    }
    if (status == WORK_DONE && fabs(wanted - best.effect) < fabs(wanted) - LEAST_GAIN) {
        swap_deals(&tuner->deals, &tuner->best_trial);
        edited_pair_toggle(tuner->now, best);
        tuner->score += best.effect;
        tuner->tuning.edits[tuner->tuning.edit_count++] = best;
    }
    return status;
}

// Of the deck as it was.
static WorkStatus solve_fresh_deals(const TuneSetup *setup, uint64_t seed, int most, WorkSpan span,
                                    SolvedDeals *deals, Estimate *score) {
    const SupplyPair *pair = &setup->pair;
    const double middle = span.from + (span.to - span.from) * PILOT_DEALS / most;
    WorkStatus status = solved_deals_extend(deals, pair, setup->hand_size, seed, PILOT_DEALS,
                                            (WorkSpan){span.work, span.from, middle});
    if (status == WORK_DONE) {
        const double growth = fmax(1, STEPS_FOR_DEALS / (double)solved_deals_steps(deals));
        status = solved_deals_extend(deals, pair, setup->hand_size, seed,
                                     (int)fmin(most, PILOT_DEALS * growth),
                                     (WorkSpan){span.work, middle, span.to});
    }
    return status == WORK_DONE ? score_without_luck(pair, deals, score, NULL, NULL) : status;
}

static bool needs_edit(const Tuner *tuner) {
    const int made = tuner->tuning.edit_count;
    return made < tuner->setup->max_edits &&
           fabs(tuner->score - 0.5) > (made == 0 ? NEEDS_NO_EDIT : NEEDS_NO_MORE);
}

// From the tuner's deals, on which the deck now has this score.
static WorkStatus search_for_edits(Tuner *tuner, double score, Work *work) {
    const int count = tuner->deals.count;
    WorkSpan left = {work, SEARCH_FROM, SEARCH_TO};
    tuner->score = score;
    tuner->trial = (SolvedDeals){malloc(count * sizeof(SolvedDeal)), count};
    tuner->best_trial = (SolvedDeals){malloc(count * sizeof(SolvedDeal)), count};
    WorkStatus status = tuner->trial.items != NULL && tuner->best_trial.items != NULL
                            ? WORK_DONE
                            : WORK_OUT_OF_MEMORY;
    for (int made = tuner->tuning.edit_count;
         status == WORK_DONE && made == tuner->tuning.edit_count && needs_edit(tuner); made++) {
        // How many edits it will take is not known.
        const WorkSpan span = part_of_span(left, 0, 3);
        status = make_best_edit(tuner, span);
        left.from = span.to;
    }
    free(tuner->trial.items);
    free(tuner->best_trial.items);
    return status;
}

static WorkStatus check_on_other_deals(Tuner *tuner, uint64_t seed, Work *work) {
    Tuning *tuning = &tuner->tuning;
    const SupplyPair *tuned = &tuner->now->pair;
    CardId cards[TUNE_EDITS_MAX];
    for (int i = 0; i < tuning->edit_count; i++) {
        cards[i] = tuning->edits[i].card;
    }
    tuner->deals.count = 0;
    WorkStatus status = solve_fresh_deals(tuner->setup, seed, CHECK_DEALS,
                                          (WorkSpan){work, SEARCH_TO, CHECK_MIDDLE}, &tuner->deals,
                                          &tuning->before);
    if (status == WORK_DONE) {
        status = solved_deals_revise(&tuner->deals, &tuned->supply, cards, tuning->edit_count,
                                     (WorkSpan){work, CHECK_MIDDLE, 1});
    }
    if (status == WORK_DONE) {
        status = score_without_luck(tuned, &tuner->deals, &tuning->after, NULL, NULL);
    }
    tuning->is_even = fabs(tuning->after.mean - 0.5) <= EVEN_WITHIN;
    return status;
}

static WorkStatus search_and_check(Tuner *tuner, Work *work) {
    const TuneSetup *setup = tuner->setup;
    const Tuning *tuning = &tuner->tuning;
    Estimate score = {0};
    WorkStatus status = solve_fresh_deals(setup, ~setup->seed, SEARCH_DEALS,
                                          (WorkSpan){work, 0, SEARCH_FROM}, &tuner->deals, &score);
    status = status == WORK_DONE ? search_for_edits(tuner, score.mean, work) : status;
    status = status == WORK_DONE ? check_on_other_deals(tuner, setup->seed, work) : status;
    if (status != WORK_DONE || tuning->is_even || needs_edit(tuner) ||
        tuning->edit_count == setup->max_edits) {
        return status;
    }
    // Its own deals misled the search into stopping, so it goes on from those that showed this.
    status = search_for_edits(tuner, tuning->after.mean, work);
    return status == WORK_DONE ? check_on_other_deals(tuner, setup->seed + 1, work) : status;
}

WorkStatus tune_deck(const TuneSetup *setup, Work *work, Tuning *tuning) {
    Tuner tuner = {.setup = setup,
                   .now = edited_pair_new(&setup->pair),
                   .candidates = calloc(setup->pair.first_count, sizeof(CardCandidates))};
    WorkStatus status = tuner.now != NULL && tuner.candidates != NULL
                            ? search_and_check(&tuner, work)
                            : WORK_OUT_OF_MEMORY;
    if (status == WORK_DONE) {
        *tuning = tuner.tuning;
    }
    free(tuner.now);
    free(tuner.candidates);
    free(tuner.deals.items);
    return status;
}
