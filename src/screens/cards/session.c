#include "screens/cards/session_state.h"

#include "screens/cards/effect.h"
#include "screens/cards/gallery.h"

enum {
    POLL_MILLISECONDS = 500,
    RECOVERY_MILLISECONDS = 200,
    RECOVERY_MAX_WAIT = G_TIME_SPAN_SECOND
};

static const char *document_path(const Workshop *shop) {
    return deck_document_deck(shop->document)->path;
}

static void ask(Workshop *shop, Asking asking, const Problems *problems) {
    Session *session = shop->session;
    session->asking = asking;
    g_free(session->message);
    session->message = problems != NULL ? problems_to_text(problems) : NULL;
    app_redraw(shop->app);
}

void session_report(Workshop *shop, const char *title, const Problems *problems) {
    shop->session->title = title;
    ask(shop, ASK_MESSAGE, problems);
}

// The other screens keep the last deck that had no errors.
static void publish(Workshop *shop) {
    if (!workshop_has_errors(shop)) {
        app_set_deck(shop->app, deck_document_deck(shop->document));
    }
    shop->session->app_serial = app_deck(shop->app)->serial;
}

static gboolean keep_recovery_copy(gpointer data) {
    Workshop *shop = data;
    Session *session = shop->session;
    session->recovery_timer = 0;
    g_autoptr(Problems) problems = problems_new();
    if (!deck_recovery_write(session->recovery, shop->document, shop->next_card, problems) &&
        !session->recovery_failed) {
        session->recovery_failed = true;
        g_autofree char *reason = problems_to_text(problems);
        g_autofree char *text =
            g_strconcat("No safety copy can be kept, so save often. ", reason, NULL);
        ui_toast(shop->ui, TONE_WARNING, text);
        app_redraw(shop->app);
    }
    return G_SOURCE_REMOVE;
}

// Copying a large deck takes most of a frame, so it waits a little for a pause in the edits.
static void schedule_recovery_copy(Workshop *shop) {
    Session *session = shop->session;
    const gint64 now = g_get_monotonic_time();
    if (session->recovery_timer == 0) {
        session->recovery_deadline = now + RECOVERY_MAX_WAIT;
    }
    if (now < session->recovery_deadline) {
        g_clear_handle_id(&session->recovery_timer, g_source_remove);
        session->recovery_timer = g_timeout_add(RECOVERY_MILLISECONDS, keep_recovery_copy, shop);
    }
}

static void forget_recovery_copy(Session *session) {
    g_clear_handle_id(&session->recovery_timer, g_source_remove);
    if (session->recovered == NULL) {
        deck_recovery_discard(session->recovery);
    }
}

void session_settle(Workshop *shop) {
    Session *session = shop->session;
    const guint64 serial = deck_document_deck(shop->document)->serial;
    if (serial == session->settled_serial) {
        return;
    }
    session->settled_serial = serial;
    session->quit_agreed = false;
    publish(shop);
    if (!deck_document_is_modified(shop->document)) {
        forget_recovery_copy(session);
    } else if (session->recovered == NULL) {
        // Work that is still on offer holds the slot, and must not be written over.
        schedule_recovery_copy(shop);
    }
    app_redraw(shop->app);
}

static void replace_document(Workshop *shop, DeckDocument *document, CardId card) {
    Session *session = shop->session;
    deck_document_free(shop->document);
    shop->document = document;
    shop->dialog = DIALOG_NONE;
    workshop_select(shop, card);
    g_clear_pointer(&session->disk_trouble, g_free);
    g_clear_pointer(&session->watch, deck_watch_free);
    session->watch = deck_watch_new();
    art_survey_forget(shop->art_survey);
}

void session_adopt(Workshop *shop, DeckDocument *document, CardId card) {
    replace_document(shop, document, card);
    gallery_show_all(shop->gallery);
    effect_forget(shop->effect);
    g_clear_pointer(&shop->picture_folder, g_free);
    const Problems *problems = deck_document_problems(document);
    for (int i = problems_count(problems) - 1; i >= 0; i--) {
        const Problem *problem = problems_get(problems, i);
        const CardId bad = deck_document_problem_card(document, problem);
        if (problem->severity == SEVERITY_ERROR && bad != CARD_NONE) {
            workshop_select(shop, bad);
        }
    }
}

// The app's deck stays as it is, so that the other screens see no change.
static void adopt_app_deck(Workshop *shop) {
    const Deck *deck = app_deck(shop->app);
    DeckDocument *document = deck->path != NULL ? deck_document_open(deck->path, NULL) : NULL;
    if (document == NULL) {
        g_autofree char *csv = deck_to_csv(deck);
        g_autofree char *ini = deck_to_ini(deck);
        document = deck_document_from_text(csv, ini, deck->path, NULL);
    }
    session_adopt(shop, document != NULL ? document : deck_document_new(), 0);
    shop->session->app_serial = deck->serial;
    if (deck_plays_alike(deck, deck_document_deck(shop->document))) {
        shop->session->settled_serial = deck_document_deck(shop->document)->serial;
    }
}

static void open_now(Workshop *shop, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    DeckDocument *document = deck_document_open(path, problems);
    if (document != NULL) {
        session_adopt(shop, document, 0);
    } else {
        session_report(shop, "The deck could not be opened", problems);
    }
}

void session_carry_out_intent(Workshop *shop) {
    Session *session = shop->session;
    g_autofree char *path = g_steal_pointer(&session->intent_path);
    if (session->intent == INTENT_NEW) {
        session_adopt(shop, deck_document_new(), 0);
        shop->page = PAGE_CARD;
        shop->form.tab = TAB_SYMBOLS;
        shop->form.focus_name = true;
    } else if (session->intent == INTENT_OPEN) {
        open_now(shop, path);
    } else if (session->intent == INTENT_QUIT) {
        session->quit_agreed = true;
        app_quit(shop->app);
    }
    session->intent = INTENT_NONE;
}

void session_drop_intent(Workshop *shop) {
    shop->session->intent = INTENT_NONE;
    if (app_deck(shop->app) != deck_document_deck(shop->document)) {
        publish(shop);
    }
}

static void intend(Workshop *shop, Intent intent, const char *path) {
    Session *session = shop->session;
    session->intent = intent;
    g_free(session->intent_path);
    session->intent_path = g_strdup(path);
    if (deck_document_is_modified(shop->document)) {
        ask(shop, ASK_UNSAVED, NULL);
    } else {
        session_carry_out_intent(shop);
    }
}

void session_new_deck(Workshop *shop) {
    intend(shop, INTENT_NEW, NULL);
}

void session_open(Workshop *shop, const char *path) {
    intend(shop, INTENT_OPEN, path);
}

bool session_may_quit(Workshop *shop) {
    if (shop->session->quit_agreed || !deck_document_is_modified(shop->document)) {
        return true;
    }
    intend(shop, INTENT_QUIT, NULL);
    return false;
}

void session_follow_app(Workshop *shop) {
    const Deck *deck = app_deck(shop->app);
    if (deck->serial == shop->session->app_serial) {
        return;
    }
    shop->session->app_serial = deck->serial;
    if (!deck_document_is_modified(shop->document)) {
        adopt_app_deck(shop);
    } else if (deck->path != NULL && g_strcmp0(deck->path, document_path(shop)) != 0) {
        session_open(shop, deck->path);
    } else {
        publish(shop);
    }
}

void session_save_to(Workshop *shop, const char *path) {
    const bool moves = g_strcmp0(path, document_path(shop)) != 0;
    g_autoptr(Problems) problems = problems_new();
    if (!deck_document_save(shop->document, path, problems)) {
        ask(shop, ASK_SAVE_FAILED, problems);
        return;
    }
    g_clear_pointer(&shop->session->disk_trouble, g_free);
    if (moves) {
        g_autofree char *name = g_filename_display_name(document_path(shop));
        ui_toast(shop->ui, TONE_GOOD, ui_format(shop->ui, "Saved as %s", name));
    }
    session_settle(shop);
    session_carry_out_intent(shop);
}

void session_save(Workshop *shop) {
    const bool own = deck_document_has_own_file(shop->document);
    g_autofree char *path =
        own ? g_strdup(document_path(shop)) : deck_document_spare_path(shop->document);
    if (own && g_file_test(path, G_FILE_TEST_EXISTS) &&
        deck_document_disk_changed(shop->document)) {
        ask(shop, ASK_OVERWRITE, NULL);
    } else {
        session_save_to(shop, path);
    }
}

static void take_reloaded(Workshop *shop, DeckDocument *fresh) {
    const Deck *old = deck_document_deck(shop->document);
    const CardId shown = (CardId)CLAMP(shop->next_card, 0, old->rules.card_count - 1);
    const CardId same = deck_find_card(deck_document_deck(fresh), old->infos[shown].name);
    replace_document(shop, fresh, same != CARD_NONE ? same : shown);
    ui_toast(shop->ui, TONE_INFO, "The deck changed on disk, and has been reloaded.");
}

void session_reload(Workshop *shop) {
    g_autoptr(Problems) problems = problems_new();
    DeckDocument *fresh = deck_document_open(document_path(shop), problems);
    if (fresh != NULL) {
        take_reloaded(shop, fresh);
    } else {
        session_report(shop, "The deck could not be reloaded", problems);
    }
}

static char *first_error(const Problems *problems) {
    for (int i = 0; i < problems_count(problems); i++) {
        Problem problem = *problems_get(problems, i);
        if (problem.severity == SEVERITY_ERROR) {
            g_autofree char *file = g_path_get_basename(problem.where.file);
            problem.where.file = file;
            return problem_to_text(&problem);
        }
    }
    return NULL;
}

static void meet_changed_files(Workshop *shop) {
    Session *session = shop->session;
    g_clear_pointer(&session->disk_trouble, g_free);
    if (!deck_document_disk_changed(shop->document)) {
        return;
    }
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(DeckDocument) fresh = deck_document_open(document_path(shop), problems);
    const bool modified = deck_document_is_modified(shop->document);
    // A deck that was being mended elsewhere has no good version to keep.
    if (fresh == NULL || modified || !workshop_has_errors(shop)) {
        session->disk_trouble = first_error(fresh ? deck_document_problems(fresh) : problems);
    }
    if (session->disk_trouble == NULL && !modified) {
        take_reloaded(shop, g_steal_pointer(&fresh));
        return;
    }
    if (session->disk_trouble == NULL) {
        ask(shop, ASK_RELOAD, NULL);
    }
    if (app_current_screen(shop->app) != SCREEN_CARDS) {
        ui_toast(shop->ui, TONE_WARNING,
                 "The deck changed on disk but was not reloaded: see Cards.");
    }
}

static gboolean poll_disk(gpointer data) {
    Workshop *shop = data;
    Session *session = shop->session;
    if (!deck_document_is_modified(shop->document)) {
        session_follow_app(shop);
    }
    // Unsaved edits must not displace a deck that was chosen elsewhere, until the user is asked.
    if (session->asking != ASK_NOTHING || app_deck(shop->app)->serial != session->app_serial) {
        return G_SOURCE_CONTINUE;
    }
    const DeckChanges changes =
        deck_watch_poll(session->watch, deck_document_deck(shop->document), shop->next_card);
    if (changes.pictures) {
        deck_document_refresh(shop->document);
        art_survey_forget(shop->art_survey);
    }
    if (changes.files) {
        meet_changed_files(shop);
        app_redraw(shop->app);
    }
    session_settle(shop);
    return G_SOURCE_CONTINUE;
}

bool session_has_recovery(void) {
    g_autoptr(DeckRecovery) recovery = deck_recovery_new();
    CardId card = 0;
    g_autoptr(DeckDocument) found = deck_recovery_find(recovery, &card);
    return found != NULL;
}

void session_start(Workshop *shop) {
    Session *session = shop->session = g_new0(Session, 1);
    session->recovery = deck_recovery_new();
    session->recovered = deck_recovery_find(session->recovery, &session->recovered_card);
    adopt_app_deck(shop);
    session->poll_timer = g_timeout_add(POLL_MILLISECONDS, poll_disk, shop);
}

void session_end(Workshop *shop) {
    Session *session = shop->session;
    g_source_remove(session->poll_timer);
    g_clear_handle_id(&session->recovery_timer, g_source_remove);
    if (session->quit_agreed) {
        forget_recovery_copy(session);
    } else if (deck_document_is_modified(shop->document) && session->recovered == NULL) {
        deck_recovery_write(session->recovery, shop->document, shop->next_card, NULL);
    }
    deck_recovery_free(session->recovery);
    deck_document_free(session->recovered);
    deck_document_free(shop->document);
    deck_watch_free(session->watch);
    g_clear_pointer(&session->chooser, chooser_free);
    g_free(session->message);
    g_free(session->intent_path);
    g_free(session->disk_trouble);
    g_free(session);
}
