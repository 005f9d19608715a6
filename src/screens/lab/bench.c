// The two stacks on the bench: changing them, undoing, and the work done on them.
#include "screens/lab/lab.h"

#include "analysis/deal.h"
#include "analysis/solve.h"
#include "base/job.h"
#include "screens/pieces/odds_bar.h"

typedef struct {
    const Deck *deck;
    Forecast forecast; // only its pairing is used in the search for an order
    Side side;
    Reply reply;
    WorkStatus status;
} Task;

static Task *task_new(const Lab *lab, const Pairing *pairing) {
    Task *task = g_new0(Task, 1);
    task->deck = deck_ref(lab->deck);
    task->forecast.pairing = *pairing;
    return task;
}

static void task_free(gpointer data) {
    Task *task = data;
    deck_unref(task->deck);
    g_free(task);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

static Pairing pairing_of(const Lab *lab) {
    const StackEditor *editors = lab->bench.editors;
    return (Pairing){{editors[SIDE_A].stack, editors[SIDE_B].stack}, lab->limit};
}

static bool pairing_equal(const Pairing *a, const Pairing *b) {
    return a->limit == b->limit && stack_equal(&a->stacks[SIDE_A], &b->stacks[SIDE_A]) &&
           stack_equal(&a->stacks[SIDE_B], &b->stacks[SIDE_B]);
}

static bool pairing_is_legal(const Rules *rules, const Pairing *pairing) {
    return stack_is_legal(rules, &pairing->stacks[SIDE_A], pairing->limit) &&
           stack_is_legal(rules, &pairing->stacks[SIDE_B], pairing->limit);
}

bool bench_is_ready(const Lab *lab) {
    const Pairing pairing = pairing_of(lab);
    return pairing_is_legal(&lab->deck->rules, &pairing);
}

void bench_open(Lab *lab, Stack a, Stack b) {
    const Stack stacks[SIDE_COUNT] = {a, b};
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (stacks[side].count > 0) {
            lab->bench.editors[side] =
                (StackEditor){.stack = stacks[side], .preview = stacks[side]};
        }
        while (stacks[side].count > stack_limit(&lab->deck->rules, &stacks[side], lab->limit)) {
            lab->limit++;
        }
    }
    lab->page = LAB_STACKS;
}

// One card short of the limit, so that the first card tried has somewhere to go.
void bench_deal(Lab *lab) {
    g_autofree int *counts = deck_counts(lab->deck);
    const Supply supply = {&lab->deck->rules, counts, lab->limit};
    Rng rng = rng_seeded(app_fresh_seed(lab->app), RNG_DEAL);
    Hand hands[SIDE_COUNT];
    deal_hands(&supply, MAX(lab->limit - 1, 1), &rng, hands);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        StackEditor *editor = &lab->bench.editors[side];
        *editor = (StackEditor){0};
        for (int place = 0; place < hands[side].count; place++) {
            stack_insert(&editor->stack, place, hands[side].cards[place]);
        }
        editor->preview = editor->stack;
    }
}

void bench_undo(Lab *lab) {
    Bench *bench = &lab->bench;
    const Pairing *before = &bench->history[--bench->history_count - 1];
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        bench->editors[side].stack = before->stacks[side];
    }
    lab->limit = before->limit;
    job_cancel(bench->order_job);
}

static void record_change(Lab *lab) {
    Bench *bench = &lab->bench;
    const Pairing now = pairing_of(lab);
    if (bench->history_count > 0 &&
        pairing_equal(&now, &bench->history[bench->history_count - 1])) {
        return;
    }
    if (bench->history_count == UNDO_DEPTH) {
        memmove(bench->history, bench->history + 1, --bench->history_count * sizeof now);
    }
    bench->history[bench->history_count++] = now;
    job_cancel(bench->order_job);
}

static void make_forecast(const Rules *rules, Forecast *forecast) {
    const Pairing *pairing = &forecast->pairing;
    const Position position =
        battle_open(rules, &pairing->stacks[SIDE_A], &pairing->stacks[SIDE_B], pairing->limit);
    forecast->ambusher = position.ambusher;
    forecast->odds = odds_of_position(rules, &position);
    odds_by_round(rules, &position, forecast->rounds, FORECAST_ROUNDS);
}

static void run_forecast(JobRun *run G_GNUC_UNUSED, void *data) {
    Task *task = data;
    make_forecast(&task->deck->rules, &task->forecast);
}

// Only a stack that raises different cards can take longer than a frame.
static bool raises_several(const Rules *rules, const Stack *stack) {
    CardId raised = CARD_NONE;
    for (int place = 0; place < stack->count; place++) {
        const CardId card = rules->cards[stack->cards[place]].raises;
        if (card != CARD_NONE && raised != CARD_NONE && card != raised) {
            return true;
        }
        raised = MAX(raised, card);
    }
    return false;
}

const Forecast *bench_forecast(Lab *lab) {
    Bench *bench = &lab->bench;
    const Rules *rules = &lab->deck->rules;
    const Pairing shown = {{bench->editors[SIDE_A].preview, bench->editors[SIDE_B].preview},
                           lab->limit};
    if (!pairing_equal(&shown, &bench->asked)) {
        bench->asked = bench->forecast.pairing = shown;
        bench->has_forecast = false;
        job_cancel(bench->forecast_job);
        if (!pairing_is_legal(rules, &shown)) {
            return NULL;
        }
        if (raises_several(rules, &shown.stacks[SIDE_A]) ||
            raises_several(rules, &shown.stacks[SIDE_B])) {
            job_start(bench->forecast_job, run_forecast, task_new(lab, &shown), task_free);
        } else {
            make_forecast(rules, &bench->forecast);
            bench->has_forecast = true;
        }
    }
    g_autoptr(Task) done = job_take(bench->forecast_job);
    if (done != NULL) {
        bench->forecast = done->forecast;
        bench->has_forecast = true;
    }
    return bench->has_forecast ? &bench->forecast : NULL;
}

static void run_order(JobRun *run, void *data) {
    Task *task = data;
    const Pairing *pairing = &task->forecast.pairing;
    const Search search = {&task->deck->rules, pairing->limit, EFFORT_THOROUGH, job_work(run)};
    task->status = solve_order(&search, &pairing->stacks[task->side],
                               &pairing->stacks[side_other(task->side)], &task->reply);
    make_forecast(search.rules, &task->forecast);
}

void bench_find_order(Lab *lab, Side side) {
    const Pairing pairing = pairing_of(lab);
    Task *task = task_new(lab, &pairing);
    task->side = lab->bench.ordering = side;
    job_start(lab->bench.order_job, run_order, task, task_free);
}

static void take_order(Lab *lab, Ui *ui, const Task *task) {
    const double before = odds_score(&task->forecast.odds, task->side);
    const char *name = lab_side_name(task->side);
    const char *best = task->reply.proven ? "its best order" : "the best order found (not proven)";
    if (task->status != WORK_DONE) {
        ui_toast(ui, TONE_ERROR, "There is not enough memory to search for the best order.");
    } else if (task->reply.score < before + 1e-9) {
        ui_toast(ui, TONE_INFO, ui_format(ui, "%s is already in %s.", name, best));
    } else {
        lab->bench.editors[task->side].stack = task->reply.stack;
        ui_toast(ui, TONE_GOOD,
                 ui_format(ui, "%s is now in %s: its score rose from %s to %s.", name, best,
                           ui_percent(ui, before), ui_percent(ui, task->reply.score)));
    }
}

void bench_update(Lab *lab, Ui *ui) {
    record_change(lab);
    g_autoptr(Task) done = job_take(lab->bench.order_job);
    if (done != NULL) {
        take_order(lab, ui, done);
        record_change(lab);
    }
}
