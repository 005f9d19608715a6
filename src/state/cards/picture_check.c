#include "state/cards/picture_check.h"

enum {
    BATCH_MICROSECONDS = G_USEC_PER_SEC,
    PAINTER_SHARES = 8, // it never returns to a picture, so it need keep few
};

// A second of reading, so that results come in as they are found.
typedef struct {
    const Deck *deck;
    const atomic_bool *paused; // ends it early
    GPtrArray *cards;          // of const CardInfo *, whose pictures are unread
    GPtrArray *results;        // for as many of those as were reached: an array of Flaw
} Batch;

static void batch_free(gpointer data) {
    Batch *batch = data;
    deck_unref(batch->deck);
    g_ptr_array_unref(batch->cards);
    g_ptr_array_unref(batch->results);
    g_free(batch);
}

static void read_pictures(JobRun *run, void *data) {
    Batch *batch = data;
    g_autoptr(Painter) painter = painter_new_among(PAINTER_SHARES);
    const gint64 end = g_get_monotonic_time() + BATCH_MICROSECONDS;
    do {
        const CardInfo *info = batch->cards->pdata[batch->results->len];
        GArray *flaws = flaws_new();
        check_picture(painter, info->art_path, info->art, CARD_NONE, flaws);
        g_ptr_array_add(batch->results, flaws);
    } while (batch->results->len < batch->cards->len && g_get_monotonic_time() < end &&
             !*batch->paused && !job_is_cancelled(run));
}

PictureCheck *picture_check_new(ChangeFlag *changes) {
    PictureCheck *check = g_new(PictureCheck, 1);
    *check = (PictureCheck){
        .job = job_new(changes),
        .results =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
        .flaws = flaws_new(),
        .unread = g_ptr_array_new(),
    };
    return check;
}

void picture_check_free(PictureCheck *check) {
    job_free(check->job);
    g_hash_table_unref(check->results);
    g_array_unref(check->flaws);
    g_ptr_array_unref(check->unread);
    g_free(check);
}

void picture_check_forget(PictureCheck *check) {
    job_cancel(check->job);
    g_hash_table_remove_all(check->results);
    check->serial = 0;
}

static void take_results(PictureCheck *check) {
    Batch *batch = job_take(check->job);
    if (batch == NULL) {
        return;
    }
    for (guint i = 0; i < batch->results->len; i++) {
        const CardInfo *info = batch->cards->pdata[i];
        g_hash_table_insert(check->results, g_strdup(info->art_path),
                            g_array_ref(batch->results->pdata[i]));
    }
    batch_free(batch);
    check->serial = 0;
}

static void list_flaws(PictureCheck *check, const Deck *deck) {
    check->serial = deck->serial;
    g_array_set_size(check->flaws, 0);
    g_ptr_array_set_size(check->unread, 0);
    for (int id = 0; id < deck->rules.card_count; id++) {
        const char *path = deck->infos[id].art_path;
        const GArray *result = path != NULL ? g_hash_table_lookup(check->results, path) : NULL;
        if (path != NULL && result == NULL) {
            g_ptr_array_add(check->unread, &deck->infos[id]);
        } else if (result != NULL && result->len > 0) {
            const Flaw *flaw = &g_array_index(result, Flaw, 0);
            flaws_add(check->flaws, flaw->kind, (CardId)id, "%s", flaw->message);
        }
    }
}

bool picture_check_follow(PictureCheck *check, const Deck *deck, bool paused) {
    check->paused = paused;
    take_results(check);
    const bool stale = check->serial != deck->serial;
    if (stale) {
        list_flaws(check, deck);
    }
    if (check->unread->len > 0 && !paused && !job_is_running(check->job)) {
        Batch *batch = g_new(Batch, 1);
        *batch =
            (Batch){deck_ref(deck), &check->paused, g_ptr_array_copy(check->unread, NULL, NULL),
                    g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
        job_start(check->job, read_pictures, batch, batch_free);
    }
    return stale;
}
