#include "state/cards/session.h"

#include "base/font_file.h"
#include "formats/deck/deck_file.h"
#include "state/cards/session_private.h"

enum { COPY_DELAY_MILLISECONDS = 200, COPY_MAX_WAIT = G_TIME_SPAN_SECOND };

static bool is_modified(const Session *session) {
    return deck_document_is_modified(session->document);
}

bool session_has_errors(const Session *session) {
    return problems_error_count(session->document->problems) > 0;
}

void session_post(Session *session, SessionEvent event) {
    session->events |= 1U << event;
    change_flag_raise(session->changes);
}

void session_ask(Session *session, SessionQuestion question, const Problems *problems) {
    session->question = question;
    g_free(session->message);
    session->message = problems != NULL ? problems_to_text(problems) : NULL;
    change_flag_raise(session->changes);
}

void session_report(Session *session, const char *title, const Problems *problems) {
    session->title = title;
    session_ask(session, ASK_MESSAGE, problems);
}

static gboolean write_safety_copy(gpointer data) {
    Session *session = data;
    session->copy_timer = 0;
    g_autoptr(Problems) problems = problems_new();
    if (!deck_recovery_write(&session->recovery, session->document, session->chosen, problems) &&
        session->copy_error == NULL) {
        session->copy_error = problems_to_text(problems);
        session_post(session, SESSION_NO_SAFETY_COPY);
    }
    return G_SOURCE_REMOVE;
}

// Copying a large deck takes most of a frame, so it waits a little for a pause in the edits.
static void update_safety_copy(Session *session, gint64 now) {
    if (session->copy_timer == 0) {
        session->copy_deadline = now + COPY_MAX_WAIT;
    }
    if (!is_modified(session)) {
        g_clear_handle_id(&session->copy_timer, g_source_remove);
        deck_recovery_discard(&session->recovery);
    } else if (now < session->copy_deadline) {
        g_clear_handle_id(&session->copy_timer, g_source_remove);
        session->copy_timer = g_timeout_add(COPY_DELAY_MILLISECONDS, write_safety_copy, session);
    }
}

// Takes the document. The first card with an error is chosen in place of `card`.
static void adopt(Session *session, DeckDocument *document, CardId card) {
    const Problems *problems = document->problems;
    for (int i = problems_count(problems) - 1; i >= 0; i--) {
        const Problem *problem = problems_get(problems, i);
        const CardId bad = deck_document_problem_card(document, problem);
        card = problem->severity == SEVERITY_ERROR && bad != CARD_NONE ? bad : card;
    }
    // A question about the last deck's files no longer stands.
    if (session->save_path != NULL || session->fresh != NULL) {
        session->question = ASK_NOTHING;
        session_drop_file_work(session);
    }
    deck_document_free(session->document);
    session->document = document;
    session->chosen = card;
    session->waiting_conflicts = 0;
    session->offers_encodings =
        deck_texts_are_assumed(&document->disk, deck_document_encoding(document));
    g_clear_pointer(&session->disk_error, g_free);
    deck_watch_clear(&session->watch);
    picture_check_forget(session->picture_check);
    effect_forget(session->effect);
    g_clear_pointer(&session->picture_folder, g_free);
    session_post(session, SESSION_OPENED);
}

// The shared deck stays as it is, so that the other screens see no change.
static void adopt_shared(Session *session, const Deck *deck) {
    DeckDocument *document = deck->path != NULL ? deck_document_open(deck->path, NULL) : NULL;
    if (document == NULL) {
        g_autofree char *csv = deck_to_csv(deck);
        g_autofree char *ini = deck_to_ini(deck);
        document = deck_document_from_text(csv, ini, deck->path, NULL);
    }
    adopt(session, document != NULL ? document : deck_document_new(), 0);
    session->shared_serial = deck->serial;
    if (deck_plays_alike(deck, session->document->deck)) {
        session->settled_serial = session->document->deck->serial;
    }
}

static void read_deck(Session *session, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    DeckDocument *document = deck_document_open(path, problems);
    if (document == NULL) {
        session_report(session, "The deck could not be opened", problems);
    } else {
        adopt(session, document, 0);
    }
}

static void carry_out_intent(Session *session) {
    if (session->intent == INTENT_NEW) {
        adopt(session, deck_document_new(), 0);
        session_post(session, SESSION_CREATED);
    } else if (session->intent == INTENT_OPEN) {
        read_deck(session, session->intent_path);
    } else if (session->intent == INTENT_RECOVER) {
        deck_recovery_discard(&session->recovery);
        deck_recovery_release(&session->recovery);
        session->recovery = session->offer_slot;
        session->offer_slot = (DeckRecovery){0};
        adopt(session, g_steal_pointer(&session->recovered), session->recovered_card);
    } else if (session->intent == INTENT_QUIT) {
        session->quit_agreed = true;
        session_post(session, SESSION_QUITS);
    }
    session->intent = INTENT_NONE;
    session->intent_agreed = false;
}

SessionEvent session_next_event(Session *session, gint64 now) {
    const bool has_replaced = session->document->replaced_formula != NULL;
    if (has_replaced && session->question == ASK_NOTHING && session->intent == INTENT_NONE) {
        session_ask(session, ASK_FORMULA, NULL);
    } else if (!has_replaced && session->question == ASK_FORMULA) {
        session->question = ASK_NOTHING;
    }
    // A deck that was just saved is shared before an intent replaces it, to be listed as recent.
    if (session->settled_serial != session->document->deck->serial) {
        session->settled_serial = session->document->deck->serial;
        session->quit_agreed = false;
        update_safety_copy(session, now);
        change_flag_raise(session->changes);
        if (!session_has_errors(session)) {
            session->shared_serial = session->settled_serial;
            return SESSION_DECK_READY;
        }
    }
    if (session->intent_agreed && session->events == 0) {
        carry_out_intent(session);
    }
    if (session->events == 0) {
        return SESSION_IDLE;
    }
    const SessionEvent first = g_bit_nth_lsf(session->events, -1);
    session->events &= ~(1U << first);
    return first;
}

void session_request(Session *session, Intent intent, const char *path) {
    // Whatever was being asked gives way.
    session->question = ASK_NOTHING;
    session_drop_file_work(session);
    session->intent = intent;
    g_free(session->intent_path);
    session->intent_path = g_strdup(path);
    session->intent_agreed = !is_modified(session);
    if (!session->intent_agreed) {
        session_ask(session, ASK_UNSAVED, NULL);
    }
}

bool session_may_quit(Session *session) {
    if (session->quit_agreed || !is_modified(session)) {
        return true;
    }
    session_request(session, INTENT_QUIT, NULL);
    return false;
}

void session_follow(Session *session, const Deck *shared) {
    if (shared->serial == session->shared_serial) {
        return;
    }
    session->shared_serial = shared->serial;
    if (!is_modified(session)) {
        adopt_shared(session, shared);
    } else if (shared->path != NULL && g_strcmp0(shared->path, session->document->path) != 0) {
        session_request(session, INTENT_OPEN, shared->path);
    } else {
        session->settled_serial = 0;
    }
}

char *session_import_picture(Session *session, Painter *painter, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GArray) flaws = flaws_new();
    g_autofree char *name = g_filename_display_name(path);
    char *written = NULL;
    if (check_picture(painter, path, name, CARD_NONE, flaws)) {
        written = deck_document_import(session->document, path, problems);
    } else {
        problems_error(problems, NOWHERE, "%s", g_array_index(flaws, Flaw, 0).message);
    }
    if (written == NULL) {
        session_report(session, "That picture cannot be used", problems);
    }
    return written;
}

char *session_import_font(Session *session, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    char *written = NULL;
    if (font_file_has_suffix(path) && font_file_read(path) != NULL) {
        written = deck_document_import(session->document, path, problems);
    } else {
        problems_error(problems, IN_FILE(path), "choose a TrueType or OpenType file of up to %d MB",
                       FONT_FILE_MAX_MEGABYTES);
    }
    if (written == NULL) {
        session_report(session, "That font cannot be used", problems);
    }
    return written;
}

SessionQuestion session_question(const Session *session) {
    const bool idle = session->question == ASK_NOTHING && session->intent == INTENT_NONE;
    return idle && session->recovered != NULL ? ASK_RECOVER : session->question;
}

static void end_offer(Session *session) {
    g_clear_pointer(&session->recovered, deck_document_free);
    deck_recovery_release(&session->offer_slot);
}

// A deck that was chosen elsewhere gives way to this one again.
static void drop_intent(Session *session) {
    session->intent = INTENT_NONE;
    if (session->shared_serial != session->document->deck->serial) {
        session->settled_serial = 0;
    }
}

void session_cancel(Session *session) {
    while (session->question == ASK_FORMULA && session->document->replaced_formula != NULL) {
        deck_document_undo(session->document);
    }
    (session_question(session) == ASK_RECOVER ? end_offer : drop_intent)(session);
    session->question = ASK_NOTHING;
    session_drop_file_work(session);
}

void session_answer(Session *session, bool accepted) {
    const SessionQuestion asked = session_question(session);
    session->question = ASK_NOTHING;
    if (asked == ASK_UNSAVED && accepted) {
        session_save(session);
    } else if (asked == ASK_UNSAVED) {
        session->intent_agreed = true;
    } else if (asked == ASK_RECOVER && accepted) {
        session_request(session, INTENT_RECOVER, NULL);
    } else if (asked == ASK_RECOVER) {
        deck_recovery_discard(&session->offer_slot);
        end_offer(session);
    } else if (!session_answer_about_files(session, asked, accepted)) {
        drop_intent(session);
    }
}

void session_poll(Session *session, const Deck *shared) {
    if (!is_modified(session)) {
        session_follow(session, shared);
    }
    // Unsaved edits must not displace a deck that was chosen elsewhere, until the user is asked.
    if (session->question != ASK_NOTHING || shared->serial != session->shared_serial) {
        return;
    }
    const DeckChanges changes =
        deck_watch_poll(&session->watch, session->document->deck, session->chosen);
    if (changes.pictures) {
        deck_document_refresh(session->document);
        picture_check_forget(session->picture_check);
    }
    if (changes.files || (session->waiting_conflicts > 0 && !is_modified(session))) {
        session_handle_changed_files(session);
    }
}

bool session_has_recovery(void) {
    g_auto(DeckRecovery) recovery = {0};
    g_autoptr(DeckDocument) found = deck_recovery_find(&recovery, &(CardId){0});
    return found != NULL;
}

Session *session_new(const Deck *shared, ChangeFlag *changes) {
    Session *session = g_new(Session, 1);
    *session = (Session){.changes = changes,
                         .effect = effect_new(changes),
                         .picture_check = picture_check_new(changes)};
    session->recovered = deck_recovery_find(&session->offer_slot, &session->recovered_card);
    adopt_shared(session, shared);
    return session;
}

void session_free(Session *session) {
    g_clear_handle_id(&session->copy_timer, g_source_remove);
    if (session->quit_agreed) {
        deck_recovery_discard(&session->recovery);
    } else if (is_modified(session)) {
        deck_recovery_write(&session->recovery, session->document, session->chosen, NULL);
    }
    effect_free(session->effect);
    picture_check_free(session->picture_check);
    deck_recovery_release(&session->recovery);
    end_offer(session);
    session_drop_file_work(session);
    deck_document_free(session->document);
    deck_watch_clear(&session->watch);
    g_free(session->message);
    g_free(session->intent_path);
    g_free(session->disk_error);
    g_free(session->copy_error);
    g_free(session->picture_folder);
    g_free(session);
}
