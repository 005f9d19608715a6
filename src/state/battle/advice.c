#include "state/battle/advice.h"

typedef struct {
    AdviceKind kind;
    const Rules *rules;
    Duel duel; // only what both players may know
    Level level;
    Rng rng;
    Advice advice;
    bool answered;
} Task;

static bool answer(Task *task, Work *work) {
    const Rules *rules = task->rules;
    const Duel *duel = &task->duel;
    const Hand *hands = duel->hands;
    const Search search = {rules, duel->stack_limit, EFFORT_QUICK, work};
    Advice *advice = &task->advice;
    if (task->kind == ADVICE_COMPUTER_MOVE) {
        const OpenHands open = {rules, &hands[duel->turn], &hands[side_other(duel->turn)],
                                duel->stack_limit};
        DuelMove *move = &advice->computer_move;
        move->kind = duel->phase == DUEL_DRAFTING ? DUEL_MOVE_DRAFT : DUEL_MOVE_COMMIT;
        if (move->kind == DUEL_MOVE_DRAFT) {
            move->card = opponent_pick(rules, duel, task->level, &task->rng);
        } else {
            move->stack = opponent_stack(&open, task->level, &task->rng, work);
        }
        return true;
    }
    return solve_equilibrium(&search, &hands[SIDE_A], &hands[SIDE_B], &advice->best_play) ==
           WORK_DONE;
}

static void run_task(JobRun *run, void *data) {
    Task *task = data;
    task->answered = answer(task, job_work(run));
}

void advice_ask(Job *job, AdviceKind kind, const DuelRecord *record, Level level) {
    const Duel *duel = &record->duel;
    Task *task = g_new(Task, 1);
    *task = (Task){
        .kind = kind,
        .rules = &record->deck->rules,
        .duel = {duel->phase, duel->turn, .hands = {duel->hands[SIDE_A], duel->hands[SIDE_B]},
                 .offer = duel->offer, .picks_left = duel->picks_left,
                 .stack_limit = duel->stack_limit,
                 .budgets = {duel->budgets[SIDE_A], duel->budgets[SIDE_B]}},
        .level = level,
        // Each of the computer's choices has a seed of its own, so a reopened game repeats it.
        .rng = rng_seeded(record->setup.seed + record->moves->len, RNG_OPPONENT),
    };
    memcpy(task->duel.offer_costs, duel->offer_costs, sizeof duel->offer_costs);
    job_start(job, run_task, task, g_free);
}

bool advice_take(Job *job, Advice *advice) {
    g_autofree Task *task = job_take(job);
    if (task == NULL || !task->answered) {
        return false;
    }
    *advice = task->advice;
    return true;
}
