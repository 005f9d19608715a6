#include "screens/cards/art_survey.h"

#include "base/job.h"

#include <stdatomic.h>

enum {
    SHIFT_MICROSECONDS = G_USEC_PER_SEC,
    PAINTER_SHARES = 8, // it never returns to a picture, so it need keep few
};

// A spell of reading, so that results come in as they are found.
typedef struct {
    const Deck *deck;
    const atomic_bool *held_back; // ends it early
    GArray *cards;                // of CardId, whose pictures are unread
    GPtrArray *verdicts;          // for as many of those as were reached: an array of Flaw
} Shift;

struct ArtSurvey {
    Job *job;
    atomic_bool held_back;
    GHashTable *verdicts; // from a path to an array of its Flaw, empty if it is sound
    guint64 serial;       // of the deck that `flaws` and `unread` describe; 0 if they are stale
    GArray *flaws;
    GArray *unread; // of CardId
};

static void shift_free(gpointer data) {
    Shift *shift = data;
    deck_unref(shift->deck);
    g_array_unref(shift->cards);
    g_ptr_array_unref(shift->verdicts);
    g_free(shift);
}

static const CardInfo *shift_card(const Shift *shift, guint index) {
    return &shift->deck->infos[g_array_index(shift->cards, CardId, index)];
}

static void read_pictures(JobRun *run, void *data) {
    Shift *shift = data;
    g_autoptr(Painter) painter = painter_new_among(PAINTER_SHARES);
    const gint64 end = g_get_monotonic_time() + SHIFT_MICROSECONDS;
    do {
        const CardInfo *info = shift_card(shift, shift->verdicts->len);
        GArray *flaws = flaws_new();
        check_picture(painter, info->art_path, info->art, CARD_NONE, flaws);
        g_ptr_array_add(shift->verdicts, flaws);
    } while (shift->verdicts->len < shift->cards->len && g_get_monotonic_time() < end &&
             !*shift->held_back && !job_is_cancelled(run));
}

ArtSurvey *art_survey_new(App *app) {
    ArtSurvey *survey = g_new(ArtSurvey, 1);
    *survey = (ArtSurvey){
        .job = job_new(app_changes(app)),
        .verdicts =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref),
        .flaws = flaws_new(),
        .unread = g_array_new(FALSE, FALSE, sizeof(CardId)),
    };
    return survey;
}

void art_survey_free(ArtSurvey *survey) {
    job_free(survey->job);
    g_hash_table_unref(survey->verdicts);
    g_array_unref(survey->flaws);
    g_array_unref(survey->unread);
    g_free(survey);
}

void art_survey_forget(ArtSurvey *survey) {
    job_cancel(survey->job);
    g_hash_table_remove_all(survey->verdicts);
    survey->serial = 0;
}

static void take_verdicts(ArtSurvey *survey) {
    Shift *shift = job_take(survey->job);
    if (shift == NULL) {
        return;
    }
    for (guint i = 0; i < shift->verdicts->len; i++) {
        g_hash_table_insert(survey->verdicts, g_strdup(shift_card(shift, i)->art_path),
                            g_array_ref(shift->verdicts->pdata[i]));
    }
    shift_free(shift);
    survey->serial = 0;
}

static void sort_cards(ArtSurvey *survey, const Deck *deck) {
    survey->serial = deck->serial;
    g_array_set_size(survey->flaws, 0);
    g_array_set_size(survey->unread, 0);
    for (int id = 0; id < deck->rules.card_count; id++) {
        const CardId card = (CardId)id;
        const char *path = deck->infos[card].art_path;
        const GArray *verdict = path != NULL ? g_hash_table_lookup(survey->verdicts, path) : NULL;
        if (path != NULL && verdict == NULL) {
            g_array_append_val(survey->unread, card);
        } else if (verdict != NULL && verdict->len > 0) {
            const Flaw *flaw = &g_array_index(verdict, Flaw, 0);
            flaws_add(survey->flaws, flaw->kind, card, "%s", flaw->message);
        }
    }
}

bool art_survey_follow(ArtSurvey *survey, const Deck *deck, bool held_back) {
    survey->held_back = held_back;
    take_verdicts(survey);
    const bool stale = survey->serial != deck->serial;
    if (stale) {
        sort_cards(survey, deck);
    }
    if (survey->unread->len > 0 && !held_back && !job_is_running(survey->job)) {
        Shift *shift = g_new(Shift, 1);
        *shift = (Shift){deck_ref(deck), &survey->held_back, g_array_copy(survey->unread),
                         g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
        job_start(survey->job, read_pictures, shift, shift_free);
    }
    return stale;
}

const GArray *art_survey_flaws(const ArtSurvey *survey) {
    return survey->flaws;
}
