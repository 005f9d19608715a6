#include "state/cards/card_tuner.h"

typedef struct {
    const Deck *deck;
    CardId card;
    double strength;
    CardSuggestions suggestions;
    bool done;
} Task;

static void task_free(gpointer data) {
    Task *task = data;
    deck_unref(task->deck);
    g_free(task);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

static void search(JobRun *run, void *data) {
    Task *task = data;
    task->done =
        deck_tune_card(task->deck, task->card, task->strength, job_work(run), &task->suggestions);
}

void card_tuner_forget(CardTuner *tuner) {
    job_cancel(tuner->job);
    g_clear_pointer(&tuner->deck, deck_unref);
    tuner->has_result = false;
}

void card_tuner_clear(CardTuner *tuner) {
    card_tuner_forget(tuner);
    job_free(tuner->job);
}

const CardSuggestions *card_tuner_follow(CardTuner *tuner, const Deck *deck, CardId card,
                                         double strength) {
    if (tuner->deck != deck || tuner->card != card || tuner->strength != strength) {
        card_tuner_forget(tuner);
        *tuner = (CardTuner){tuner->job, deck_ref(deck), card, .strength = strength};
        Task *task = g_new(Task, 1);
        *task = (Task){deck_ref(deck), card, .strength = strength};
        job_start(tuner->job, search, task, task_free);
    }
    g_autoptr(Task) done = job_take(tuner->job);
    if (done != NULL) {
        tuner->has_result = done->done;
        tuner->result = done->suggestions;
    }
    return tuner->has_result ? &tuner->result : NULL;
}
