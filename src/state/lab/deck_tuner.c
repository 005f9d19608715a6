#include "state/lab/deck_tuner.h"

typedef struct {
    const Deck *deck;
    VersusOptions options;
    int max_edits;
    bool *locked;
    Tuning tuning;
    bool done;
} Task;

static void task_free(gpointer data) {
    Task *task = data;
    deck_unref(task->deck);
    g_free(task->locked);
    g_free(task);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

static void search(JobRun *run, void *data) {
    Task *task = data;
    task->done = deck_tune(task->deck, task->options, task->max_edits, task->locked, job_work(run),
                           &task->tuning);
}

DeckTuner deck_tuner_new(ChangeFlag *changes) {
    return (DeckTuner){job_new(changes),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       .max_edits = TUNE_DEFAULT_EDITS};
}

void deck_tuner_clear(DeckTuner *tuner) {
    job_free(tuner->job);
    g_hash_table_unref(tuner->locked);
    deck_unref(tuner->deck);
}

bool deck_tuner_is_locked(const DeckTuner *tuner, const Deck *deck, CardId card) {
    return g_hash_table_contains(tuner->locked, deck->infos[card].name);
}

void deck_tuner_toggle_lock(DeckTuner *tuner, const Deck *deck, CardId card) {
    if (!g_hash_table_remove(tuner->locked, deck->infos[card].name)) {
        g_hash_table_add(tuner->locked, g_strdup(deck->infos[card].name));
    }
}

void deck_tuner_start(DeckTuner *tuner, const Deck *deck, VersusOptions options) {
    const int count = deck_side_count(deck, SIDE_A);
    Task *task = g_new(Task, 1);
    *task = (Task){deck_ref(deck), options, tuner->max_edits, .locked = g_new(bool, count)};
    for (CardId card = 0; card < count; card++) {
        task->locked[card] = deck_tuner_is_locked(tuner, deck, card);
    }
    deck_replace(&tuner->deck, deck);
    tuner->options = options;
    tuner->edits_allowed = tuner->max_edits;
    tuner->has_result = false;
    job_start(tuner->job, search, task, task_free);
}

void deck_tuner_forget(DeckTuner *tuner) {
    job_cancel(tuner->job);
    g_clear_pointer(&tuner->deck, deck_unref);
    tuner->has_result = false;
}

bool symbol_edit_is_made(const Deck *deck, const SymbolEdit *edit) {
    const Card *card = &deck->rules.cards[edit->card];
    return symbols_have(edit->on_back ? card->back : card->front, edit->symbol) == edit->adds;
}

static bool differs_only_by_result(const DeckTuner *tuner, const Deck *deck) {
    const int count = deck->rules.card_count;
    if (count != tuner->deck->rules.card_count) {
        return false;
    }
    g_autofree Card *cards = g_memdup2(deck->rules.cards, count * sizeof(Card));
    for (int i = 0; tuner->has_result && i < tuner->result.edit_count; i++) {
        const SymbolEdit *edit = &tuner->result.edits[i];
        if (symbol_edit_is_made(deck, edit)) {
            *(edit->on_back ? &cards[edit->card].back : &cards[edit->card].front) ^=
                SYMBOL_BIT(edit->symbol);
        }
    }
    Deck unedited = *deck;
    unedited.rules.cards = cards;
    return deck_plays_alike(&unedited, tuner->deck);
}

bool deck_tuner_update(DeckTuner *tuner, const Deck *deck, VersusOptions options) {
    if (tuner->deck != NULL && (tuner->options.stack_limit != options.stack_limit ||
                                tuner->options.hand_size != options.hand_size ||
                                (deck != tuner->deck && !differs_only_by_result(tuner, deck)))) {
        deck_tuner_forget(tuner);
    }
    g_autoptr(Task) done = job_take(tuner->job);
    if (done != NULL) {
        tuner->has_result = done->done;
        tuner->result = done->tuning;
    }
    return done == NULL || done->done;
}
