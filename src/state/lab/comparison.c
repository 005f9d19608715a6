#include "state/lab/comparison.h"

#include "model/deck_supplies.h"

typedef struct {
    const Deck *deck;
    Forecast forecast; // only its pairing is used in the search for an order
    BestOrder order;
} Task;

static Task *task_new(const Deck *deck, const Pairing *pairing) {
    Task *task = g_new(Task, 1);
    *task = (Task){deck_ref(deck), .forecast.pairing = *pairing};
    return task;
}

static void task_free(gpointer data) {
    Task *task = data;
    deck_unref(task->deck);
    g_free(task);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

static bool pairing_equal(const Pairing *a, const Pairing *b) {
    return a->limit == b->limit && stack_equal(&a->stacks[SIDE_A], &b->stacks[SIDE_A]) &&
           stack_equal(&a->stacks[SIDE_B], &b->stacks[SIDE_B]);
}

static bool pairing_is_legal(const Rules *rules, const Pairing *pairing) {
    return stack_is_legal(rules, &pairing->stacks[SIDE_A], pairing->limit) &&
           stack_is_legal(rules, &pairing->stacks[SIDE_B], pairing->limit);
}

void comparison_clear(Comparison *comparison) {
    job_free(comparison->forecast_job);
    job_free(comparison->order_job);
    g_clear_pointer(&comparison->deck, deck_unref);
}

void comparison_set_deck(Comparison *comparison, const Deck *deck) {
    g_autoptr(DeckRef) before = comparison->deck;
    Pairing *now = &comparison->now;
    comparison->deck = deck_ref(deck);
    if (before == NULL || before->stack_limit != deck->stack_limit) {
        now->limit = deck->stack_limit;
    }
    for (Side side = SIDE_A; side < SIDE_COUNT && before != NULL; side++) {
        now->stacks[side] = deck_same_stack(before, deck, &now->stacks[side]);
    }
    job_cancel(comparison->forecast_job);
    job_cancel(comparison->order_job);
    comparison->history_count = 0;
    comparison->has_forecast = false;
    comparison->forecast.pairing = (Pairing){0};
}

void comparison_open(Comparison *comparison, const Stack stacks[SIDE_COUNT]) {
    Pairing *now = &comparison->now;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        if (stacks[side].count > 0) {
            now->stacks[side] = stacks[side];
        }
        while (stacks[side].count >
               stack_limit(&comparison->deck->rules, &stacks[side], now->limit)) {
            now->limit++;
        }
    }
}

// One card short of the limit, so that the first card tried has somewhere to go.
void comparison_deal(Comparison *comparison, guint64 seed) {
    Pairing *now = &comparison->now;
    g_autoptr(DeckSupplies) supplies = deck_supplies_new(comparison->deck, now->limit);
    Rng rng = rng_seeded(seed, RNG_DEAL);
    Hand hands[SIDE_COUNT];
    deal_pair_hands(&supplies->pair, MAX(now->limit - 1, 1), &rng, hands);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        now->stacks[side] = (Stack){0};
        for (int place = 0; place < hands[side].count; place++) {
            stack_insert(&now->stacks[side], place, hands[side].cards[place]);
        }
    }
}

void comparison_swap(Comparison *comparison) {
    const Pairing before = comparison->now;
    comparison->now = (Pairing){{before.stacks[SIDE_B], before.stacks[SIDE_A]}, before.limit};
}

void comparison_undo(Comparison *comparison) {
    comparison->now = comparison->history[--comparison->history_count - 1];
    job_cancel(comparison->order_job);
}

static void record_change(Comparison *comparison) {
    Pairing *history = comparison->history;
    if (comparison->history_count > 0 &&
        pairing_equal(&comparison->now, &history[comparison->history_count - 1])) {
        return;
    }
    if (comparison->history_count == COMPARISON_UNDO_DEPTH) {
        memmove(history, history + 1, --comparison->history_count * sizeof *history);
    }
    history[comparison->history_count++] = comparison->now;
    job_cancel(comparison->order_job);
}

bool comparison_can_fight(const Comparison *comparison) {
    return pairing_is_legal(&comparison->deck->rules, &comparison->now);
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

const Forecast *comparison_forecast(Comparison *comparison, const Pairing *shown) {
    const Rules *rules = &comparison->deck->rules;
    if (!pairing_equal(shown, &comparison->forecast.pairing)) {
        comparison->forecast.pairing = *shown;
        comparison->has_forecast = false;
        job_cancel(comparison->forecast_job);
        if (!pairing_is_legal(rules, shown)) {
            return NULL;
        }
        if (raises_several(rules, &shown->stacks[SIDE_A]) ||
            raises_several(rules, &shown->stacks[SIDE_B])) {
            job_start(comparison->forecast_job, run_forecast, task_new(comparison->deck, shown),
                      task_free);
        } else {
            make_forecast(rules, &comparison->forecast);
            comparison->has_forecast = true;
        }
    }
    g_autoptr(Task) done = job_take(comparison->forecast_job);
    if (done != NULL) {
        comparison->forecast = done->forecast;
        comparison->has_forecast = true;
    }
    return comparison->has_forecast ? &comparison->forecast : NULL;
}

static void run_order(JobRun *run, void *data) {
    Task *task = data;
    BestOrder *order = &task->order;
    const Stack *stacks = task->forecast.pairing.stacks;
    const Search search = {&task->deck->rules, task->forecast.pairing.limit, EFFORT_THOROUGH,
                           job_work(run)};
    order->status =
        solve_order(&search, &stacks[order->side], &stacks[side_other(order->side)], &order->reply);
    make_forecast(search.rules, &task->forecast);
    order->score_before = odds_score(&task->forecast.odds, order->side);
    order->improved =
        order->status == WORK_DONE && order->reply.score >= order->score_before + 1e-9;
}

void comparison_find_order(Comparison *comparison, Side side) {
    Task *task = task_new(comparison->deck, &comparison->now);
    task->order.side = comparison->ordering = side;
    job_start(comparison->order_job, run_order, task, task_free);
}

bool comparison_update(Comparison *comparison, BestOrder *found) {
    record_change(comparison);
    g_autoptr(Task) done = job_take(comparison->order_job);
    if (done == NULL) {
        return false;
    }
    *found = done->order;
    if (found->improved) {
        comparison->now.stacks[found->side] = found->reply.stack;
        record_change(comparison);
    }
    return true;
}
