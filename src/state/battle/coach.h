// What the solver has to tell the players of one duel: hints while they build, and a review once it
// is over. Both are worked out off the interface thread.
#pragma once

#include "base/job.h"
#include "model/coach/hint.h"
#include "model/coach/review.h"
#include "state/battle/record.h"

// The war that a battle belongs to, as it stood before either side committed.
typedef struct {
    const CampaignSetup *setup; // outlives the coach
    Campaign campaign;
} War;

typedef struct {
    War *war; // NULL for a single battle

    Job *hint_job;
    bool hints_asked, has_hints;
    Hint hints[SIDE_COUNT];
    HintStep taken[SIDE_COUNT];
    int stacks_given[SIDE_COUNT];

    Job *review_job;
    bool review_asked, has_review, draft_asked;
    Review review; // the draft's decisions join it later, while `review_job` runs
} Coach;

// Copies `war`, which may be NULL.
Coach coach_new(const War *war, ChangeFlag *changes);
// Before the record is cleared, since its threads read the deck.
void coach_clear(Coach *coach);
// For when the hands change. The steps that were taken still count.
void coach_forget_hints(Coach *coach);
// Asks for what is due and takes what has come. `best_play` is NULL until it is known.
void coach_update(Coach *coach, const DuelRecord *record, const Equilibrium *best_play);

// With `has_review`: asks for the picks too, if there was a draft. They take many searches.
void coach_review_draft(Coach *coach, const DuelRecord *record);

// With `has_hints`: takes the next step for the side that is building `stack`. After the last, each
// call lays out the next stack of the mix.
void coach_give_hint(Coach *coach, const DuelRecord *record, Stack *stack);
// How often the hint's mix picks this stack, or 0.
double coach_hint_share(const Coach *coach, Side side, const Stack *stack);

// Moves the card to the front, from the stack if it is there, and drops any that no longer fit.
void stack_lead_with(const Rules *rules, Stack *stack, CardId card, int base_limit);
