#include "state/layout/fit_check.h"

enum {
    BATCH_MICROSECONDS = 100000, // so that results come in as they are found
    PAINTER_SHARES = 4,
};

typedef struct {
    guint64 look;
    GArray *flaws;
} Result;

struct FitCheck {
    Job *job;
    Painter *painter; // the running batch's
    atomic_bool interrupted;
    GArray *results; // of Result, by card
    guint64 serial;  // of the deck last followed
    bool done;
};

typedef struct {
    FitCheck *check;
    const Deck *deck;
    GArray *cards;   // of CardId
    GArray *results; // of Result, for as many of those as were reached
} Batch;

static void result_clear(gpointer data) {
    g_clear_pointer(&((Result *)data)->flaws, g_array_unref);
}

static GArray *results_new(void) {
    GArray *results = g_array_new(FALSE, TRUE, sizeof(Result));
    g_array_set_clear_func(results, result_clear);
    return results;
}

static void batch_free(gpointer data) {
    Batch *batch = data;
    deck_unref(batch->deck);
    g_array_unref(batch->cards);
    g_array_unref(batch->results);
    g_free(batch);
}

static void check_cards(JobRun *run, void *data) {
    Batch *batch = data;
    FitCheck *check = batch->check;
    check->painter = check->painter != NULL ? check->painter : painter_new_among(PAINTER_SHARES);
    const gint64 end = g_get_monotonic_time() + BATCH_MICROSECONDS;
    do {
        const CardId card = g_array_index(batch->cards, CardId, batch->results->len);
        const Result result = {batch->deck->infos[card].look, flaws_new()};
        check_card(check->painter, batch->deck, card, batch->deck->layout->shape, result.flaws);
        g_array_append_val(batch->results, result);
    } while (batch->results->len < batch->cards->len && g_get_monotonic_time() < end &&
             !check->interrupted && !job_is_cancelled(run));
}

FitCheck *fit_check_new(ChangeFlag *changes) {
    FitCheck *check = g_new(FitCheck, 1);
    *check = (FitCheck){.job = job_new(changes), .results = results_new()};
    return check;
}

void fit_check_free(FitCheck *check) {
    job_free(check->job);
    g_clear_pointer(&check->painter, painter_free);
    g_array_unref(check->results);
    g_free(check);
}

static Result *result_of(const FitCheck *check, int card) {
    return &g_array_index(check->results, Result, card);
}

static void take_results(FitCheck *check) {
    Batch *batch = job_take(check->job);
    for (guint i = 0; batch != NULL && i < batch->results->len; i++) {
        const CardId card = g_array_index(batch->cards, CardId, i);
        Result *found = &g_array_index(batch->results, Result, i);
        if (card < (int)check->results->len) {
            result_clear(result_of(check, card));
            *result_of(check, card) = (Result){found->look, g_steal_pointer(&found->flaws)};
        }
    }
    g_clear_pointer(&batch, batch_free);
}

void fit_check_follow(FitCheck *check, const Deck *deck, CardId first, bool paused) {
    const int count = deck->rules.card_count;
    if (deck->serial != check->serial) {
        check->serial = deck->serial;
        check->interrupted = true;
        check->done = false;
        g_array_set_size(check->results, count);
    }
    take_results(check);
    if (check->done || paused || job_is_running(check->job)) {
        return;
    }
    g_autoptr(GArray) cards = g_array_new(FALSE, FALSE, sizeof(CardId));
    for (int i = 0; i < count; i++) {
        const CardId card = (CardId)((first + i) % count);
        if (result_of(check, card)->look != deck->infos[card].look) {
            g_array_append_val(cards, card);
        }
    }
    check->done = cards->len == 0;
    if (!check->done) {
        Batch *batch = g_new(Batch, 1);
        *batch = (Batch){check, deck_ref(deck), g_steal_pointer(&cards), results_new()};
        check->interrupted = false;
        job_start(check->job, check_cards, batch, batch_free);
    }
}

const GArray *fit_check_flaws(const FitCheck *check, CardId card) {
    static const GArray none = {NULL, 0};
    const GArray *flaws = result_of(check, card)->flaws;
    return flaws != NULL ? flaws : &none;
}

int fit_check_flawed_count(const FitCheck *check) {
    int count = 0;
    for (guint card = 0; card < check->results->len; card++) {
        count += fit_check_flaws(check, (CardId)card)->len > 0;
    }
    return count;
}

bool fit_check_is_done(const FitCheck *check) {
    return check->done;
}

CardId fit_check_next_flawed(const FitCheck *check, CardId card) {
    for (guint i = 1; i <= check->results->len; i++) {
        const CardId next = (CardId)((card + i) % check->results->len);
        if (fit_check_flaws(check, next)->len > 0) {
            return next;
        }
    }
    return CARD_NONE;
}
