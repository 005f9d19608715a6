#include "state/battle/coach.h"

typedef struct {
    const Rules *rules;
    const War *war;
    Hand hands[SIDE_COUNT];
    int stack_limit;
    Equilibrium best_play;
    Hint hints[SIDE_COUNT];
} HintTask;

typedef struct {
    const Rules *rules;
    const War *war;
    DuelSetup setup;
    GArray *moves;
    bool of_draft;
    Review review; // with no decisions if it failed
} ReviewTask;

Coach coach_new(const War *war, ChangeFlag *changes) {
    return (Coach){war != NULL ? g_memdup2(war, sizeof *war) : NULL, .hint_job = job_new(changes),
                   .review_job = job_new(changes)};
}

void coach_clear(Coach *coach) {
    job_free(coach->hint_job);
    job_free(coach->review_job);
    review_clear(&coach->review);
    g_free(coach->war);
}

// NULL outside a campaign.
static const StackSizes *weigh_sizes(const War *war, StackSizes sizes[SIDE_COUNT]) {
    if (war == NULL) {
        return NULL;
    }
    campaign_weigh_sizes(war->setup, &war->campaign, sizes);
    return sizes;
}

static void find_hints(JobRun *run, void *data) {
    HintTask *task = data;
    const Search search = {task->rules, task->stack_limit, EFFORT_QUICK, job_work(run)};
    const Mix *mixes[SIDE_COUNT] = {&task->best_play.mix, &task->best_play.enemy_mix};
    StackSizes room[SIDE_COUNT];
    const StackSizes *sizes = weigh_sizes(task->war, room);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        task->hints[side] = hint_for(&search, &task->hands[side], mixes[side],
                                     mixes[side_other(side)], sizes != NULL ? &sizes[side] : NULL);
    }
}

static void update_hints(Coach *coach, const DuelRecord *record, const Equilibrium *best_play) {
    const Duel *duel = &record->duel;
    if (best_play != NULL && !coach->hints_asked) {
        const HintTask task = {&record->deck->rules,
                               coach->war,
                               {duel->hands[SIDE_A], duel->hands[SIDE_B]},
                               duel->stack_limit,
                               .best_play = *best_play};
        job_start(coach->hint_job, find_hints, g_memdup2(&task, sizeof task), g_free);
        coach->hints_asked = true;
    }
    g_autofree HintTask *done = job_take(coach->hint_job);
    if (done != NULL) {
        for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
            coach->hints[side] = done->hints[side];
            Mix *mix = &coach->hints[side].mix;
            for (int i = 0; i < mix->count; i++) {
                mix->stacks[i] = duel_fill_stack(duel, side, &mix->stacks[i]);
            }
        }
        coach->has_hints = true;
    }
}

void coach_forget_hints(Coach *coach) {
    job_cancel(coach->hint_job);
    coach->hints_asked = coach->has_hints = false;
}

static void find_review(JobRun *run, void *data) {
    ReviewTask *task = data;
    StackSizes sizes[SIDE_COUNT];
    const ReviewInput input = {task->rules, &task->setup, task->moves,
                               weigh_sizes(task->war, sizes), job_work(run)};
    if (task->of_draft) {
        task->review.decisions = review_draft(&input);
    } else {
        review_battle(&input, &task->review);
    }
}

static void free_review_task(void *data) {
    ReviewTask *task = data;
    g_array_unref(task->moves);
    review_clear(&task->review);
    g_free(task);
}

static void ask_for_review(Coach *coach, const DuelRecord *record, bool of_draft) {
    const ReviewTask task = {&record->deck->rules, coach->war, record->setup,
                             g_array_copy(record->moves), .of_draft = of_draft};
    job_start(coach->review_job, find_review, g_memdup2(&task, sizeof task), free_review_task);
    coach->review_asked = true;
}

static void update_review(Coach *coach, const DuelRecord *record) {
    if (!coach->review_asked) {
        job_cancel(coach->hint_job);
        ask_for_review(coach, record, false);
    }
    ReviewTask *done = job_take(coach->review_job);
    if (done == NULL) {
        return;
    }
    const GArray *found = done->review.decisions;
    if (done->of_draft) {
        // At the end, so that the rows which are on show stay where they are.
        g_array_append_vals(coach->review.decisions, found->data, found->len);
    } else if (found != NULL) {
        coach->review = done->review;
        coach->has_review = true;
        done->review.decisions = NULL;
    }
    free_review_task(done);
}

void coach_review_draft(Coach *coach, const DuelRecord *record) {
    if (record->setup.draft_picks > 0 && !coach->draft_asked) {
        coach->draft_asked = true;
        ask_for_review(coach, record, true);
    }
}

void coach_update(Coach *coach, const DuelRecord *record, const Equilibrium *best_play) {
    if (record->duel.phase == DUEL_COMMITTING) {
        update_hints(coach, record, best_play);
    } else if (record->duel.phase == DUEL_OVER) {
        update_review(coach, record);
    }
}

void stack_lead_with(const Rules *rules, Stack *stack, CardId card, int base_limit) {
    Stack led = {{card}, 1};
    bool moved = false;
    for (int place = 0; place < stack->count; place++) {
        if (!moved && stack->cards[place] == card) {
            moved = true;
        } else if (led.count < STACK_MAX) {
            stack_insert(&led, led.count, stack->cards[place]);
        }
    }
    while (!stack_is_legal(rules, &led, base_limit)) {
        led.count--;
    }
    *stack = led;
}

void coach_give_hint(Coach *coach, const DuelRecord *record, Stack *stack) {
    const Side side = record->duel.turn;
    const Mix *mix = &coach->hints[side].mix;
    coach->taken[side] = MIN(coach->taken[side] + 1, HINT_STACK);
    if (coach->taken[side] == HINT_MAINLINE) {
        stack_lead_with(&record->deck->rules, stack, mix->stacks[0].cards[0],
                        record->duel.stack_limit);
    } else if (coach->taken[side] == HINT_STACK) {
        *stack = mix->stacks[coach->stacks_given[side]++ % mix->count];
    }
}

double coach_hint_share(const Coach *coach, Side side, const Stack *stack) {
    const Mix *mix = &coach->hints[side].mix;
    for (int i = 0; i < mix->count; i++) {
        if (stack_equal(stack, &mix->stacks[i])) {
            return mix->weights[i];
        }
    }
    return 0;
}
