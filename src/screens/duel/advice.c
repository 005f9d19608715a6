#include "screens/duel/advice.h"

#include "base/job.h"

typedef struct {
    const Deck *deck;
    Hand hands[SIDE_COUNT];
    Hand offer;
    bool drafting;
    Stack committed[SIDE_COUNT]; // for hindsight only
    int stack_limit;
    Side side;
    Level level;
    Rng rng;
    Advice advice;
    bool answered;
} Task;

static void free_task(void *data) {
    Task *task = data;
    deck_unref(task->deck);
    g_free(task);
}

static bool answer(Task *task, Work *work) {
    const Rules *rules = &task->deck->rules;
    const Hand *hands = task->hands;
    const Search search = {rules, task->stack_limit, EFFORT_QUICK, work};
    Advice *advice = &task->advice;
    if (advice->kind == ADVICE_COMPUTER_MOVE) {
        const OpenHands open = {rules, &hands[task->side], &hands[side_other(task->side)],
                                task->stack_limit};
        DuelMove *move = &advice->computer_move;
        move->kind = task->drafting ? DUEL_MOVE_DRAFT : DUEL_MOVE_COMMIT;
        if (task->drafting) {
            move->card = opponent_draft(&open, &task->offer, task->level, &task->rng);
        } else {
            move->stack = opponent_stack(&open, task->level, &task->rng, work);
        }
        return true;
    }
    if (advice->kind == ADVICE_BEST_PLAY) {
        return solve_equilibrium(&search, &hands[SIDE_A], &hands[SIDE_B], &advice->best_play) ==
               WORK_DONE;
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (solve_reply(&search, &hands[side], &task->committed[side_other(side)],
                        &advice->hindsight[side]) != WORK_DONE) {
            return false;
        }
    }
    return true;
}

static void run_task(JobRun *run, void *data) {
    Task *task = data;
    task->answered = answer(task, job_work(run));
}

void advice_ask(Job *job, AdviceQuestion question) {
    const Duel *duel = question.duel;
    Task *task = g_new0(Task, 1);
    task->deck = deck_ref(question.deck);
    task->stack_limit = duel->stack_limit;
    task->offer = duel->offer;
    task->drafting = duel->phase == DUEL_DRAFTING;
    task->side = duel->turn;
    task->level = question.level;
    task->rng = rng_seeded(question.seed, RNG_OPPONENT);
    task->advice.kind = question.kind;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        task->hands[side] = duel->hands[side];
        if (question.kind == ADVICE_HINDSIGHT) {
            task->committed[side] = duel->committed[side];
        }
    }
    job_start(job, run_task, task, free_task);
}

bool advice_take(Job *job, Advice *advice) {
    Task *task = job_take(job);
    if (task == NULL) {
        return false;
    }
    const bool answered = task->answered;
    if (answered) {
        *advice = task->advice;
    }
    free_task(task);
    return answered;
}
