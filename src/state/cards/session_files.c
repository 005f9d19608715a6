// Saving the session's deck, and taking in what other programs have done to its files.
#include "base/same_file.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_pictures.h"
#include "formats/overwrite/save_checks.h"
#include "state/cards/session_private.h"
#include "state/deck/deck_reload.h"

static void drop_merge(Session *session) {
    g_clear_pointer(&session->fresh, deck_document_free);
    g_clear_pointer(&session->conflicts, conflicts_free);
}

void session_drop_file_work(Session *session) {
    drop_merge(session);
    g_clear_pointer(&session->save_path, g_free);
}

static void finish_merge(Session *session) {
    DeckDocument *document = session->document;
    g_autoptr(DeckRef) old = deck_ref(document->deck);
    const CardId shown = (CardId)CLAMP(session->chosen, 0, old->rules.card_count - 1);
    const bool was_modified = deck_document_is_modified(document);
    deck_document_merge(document, session->fresh, session->conflicts);
    const CardId same = deck_find_card(document->deck, old->infos[shown].name);
    session->chosen = same != CARD_NONE ? same : shown;
    session->offers_encodings |=
        deck_texts_are_assumed(&document->disk, deck_document_encoding(document));
    if (session->fresh->chosen_encoding == NULL) {
        const bool kept_edits = was_modified && deck_document_is_modified(document);
        session_post(session, session->conflicts->items->len > 0 ? SESSION_RESOLVED
                              : kept_edits                       ? SESSION_MERGED
                                                                 : SESSION_RELOADED);
    }
    session->waiting_conflicts = 0;
    g_clear_pointer(&session->disk_error, g_free);
    picture_check_forget(session->picture_check);
    drop_merge(session);
}

// Takes `fresh`. False if the user must choose first.
static bool merge(Session *session, DeckDocument *fresh) {
    drop_merge(session);
    session->fresh = fresh;
    session->conflicts = deck_document_conflicts(session->document, fresh);
    // An unchanged file that is only read in other letters has nothing to set against an edit.
    if (session->conflicts->items->len > 0 &&
        (fresh->chosen_encoding == NULL || deck_document_disk_changed(session->document))) {
        session->waiting_conflicts = (int)session->conflicts->items->len;
        return false;
    }
    finish_merge(session);
    return true;
}

// True if it asked.
static bool merge_or_ask(Session *session, DeckDocument *fresh) {
    if (merge(session, fresh)) {
        return false;
    }
    session_ask(session, ASK_CONFLICTS, NULL);
    return true;
}

static void merge_or_report(Session *session, DeckDocument *fresh, const char *title,
                            const Problems *problems) {
    if (fresh != NULL) {
        merge_or_ask(session, fresh);
    } else {
        session_report(session, title, problems);
    }
}

void session_reload(Session *session) {
    g_autoptr(Problems) problems = problems_new();
    merge_or_report(session, deck_document_reread(session->document, problems),
                    "The deck could not be reloaded", problems);
}

void session_choose_encoding(Session *session, const char *encoding) {
    g_autoptr(Problems) problems = problems_new();
    merge_or_report(session, deck_document_reread_as(session->document, encoding, problems),
                    "The deck is not in that encoding", problems);
}

static char *first_error(const Problems *problems) {
    const Problem *error = problems_first_error(problems);
    if (error == NULL) {
        return NULL;
    }
    g_autofree char *first = problem_to_sentence(error);
    const int more = problems_error_count(problems) - 1;
    return more > 0 ? g_strdup_printf("%s And %d more.", first, more) : g_strdup(first);
}

// NULL, with the reason in `disk_error`, if the last good version had better stay.
static DeckDocument *read_changed_files(Session *session) {
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(DeckDocument) fresh = deck_document_reread(session->document, problems);
    g_clear_pointer(&session->disk_error, g_free);
    // A deck that is being corrected has no good version to keep.
    if (fresh == NULL || !session_has_errors(session)) {
        session->disk_error = first_error(fresh != NULL ? fresh->problems : problems);
    }
    // The window may hold the only copy.
    if (!g_file_test(session->document->path, G_FILE_TEST_EXISTS)) {
        session->document->saved_revision = 0;
        session->settled_serial = 0;
    }
    return session->disk_error == NULL ? g_steal_pointer(&fresh) : NULL;
}

void session_handle_changed_files(Session *session) {
    change_flag_raise(session->changes);
    session->waiting_conflicts = 0;
    const bool was_unusable = session->disk_error != NULL;
    if (!was_unusable && !deck_document_disk_changed(session->document)) {
        return;
    }
    DeckDocument *fresh = read_changed_files(session);
    if (fresh == NULL || !merge(session, fresh)) {
        drop_merge(session);
        session_post(session, SESSION_NOT_RELOADED);
    }
}

static bool is_agreed(const Session *session, SessionQuestion question) {
    return (session->save_agreed & 1U << question) != 0;
}

// Takes the message. True if it asked.
static bool ask_unless_agreed(Session *session, SessionQuestion question, char *message) {
    if (is_agreed(session, question)) {
        g_free(message);
        return false;
    }
    session_ask(session, question, NULL);
    session->message = message;
    return true;
}

// True if a question stands in the way.
static bool asks_about_own_file(Session *session) {
    if (!is_agreed(session, ASK_OVERWRITE) && deck_document_disk_changed(session->document)) {
        DeckDocument *fresh = read_changed_files(session);
        if (fresh == NULL ? ask_unless_agreed(session, ASK_OVERWRITE, NULL)
                          : merge_or_ask(session, fresh)) {
            return true;
        }
    }
    return !deck_texts_are_unicode(&session->document->disk) &&
           ask_unless_agreed(session, ASK_ENCODING, NULL);
}

// As orcs.xlsx shares orcs.ini with orcs.csv.
static bool recodes_own_ini(const DeckDocument *document, const char *path) {
    if (document->disk.ini == NULL || document->disk.ini_is_unicode) {
        return false;
    }
    g_autofree char *own = deck_ini_path(document->path);
    g_autofree char *written = deck_ini_path(path);
    return is_same_file(own, written);
}

static bool asks_before_saving(Session *session) {
    const DeckDocument *document = session->document;
    const char *path = session->save_path;
    if (document->replaced_formula != NULL) {
        session_ask(session, ASK_FORMULA, NULL);
        return true;
    }
    if (document->path != NULL && is_same_file(path, document->path)) {
        return asks_about_own_file(session);
    }
    g_autoptr(Problems) refusal = problems_new();
    if (!may_save_deck(path, refusal)) {
        session_ask(session, ASK_SAVE_FAILED, refusal);
        return true;
    }
    if (recodes_own_ini(document, path) && ask_unless_agreed(session, ASK_ENCODING, NULL)) {
        return true;
    }
    g_autofree char *ini = deck_document_foreign_ini(document, path);
    if (ini != NULL &&
        ask_unless_agreed(session, ASK_REPLACE_INI, g_filename_display_basename(ini))) {
        return true;
    }
    g_autoptr(GPtrArray) outside = deck_document_pictures_to_offer(document, path);
    return outside->len > 0 &&
           ask_unless_agreed(session, ASK_COPY_PICTURES, deck_summarise_paths(outside));
}

static void go_on_saving(Session *session) {
    if (session->save_path == NULL || asks_before_saving(session)) {
        return;
    }
    g_autofree char *path = g_steal_pointer(&session->save_path);
    const bool moves = g_strcmp0(path, session->document->path) != 0;
    g_autoptr(Problems) problems = problems_new();
    if (!deck_document_save(session->document, path, problems)) {
        session_ask(session, ASK_SAVE_FAILED, problems);
        session->save_path = g_steal_pointer(&path);
        return;
    }
    g_clear_pointer(&session->disk_error, g_free);
    session->offers_encodings = false;
    session->waiting_conflicts = 0;
    session->intent_agreed = true;
    if (moves) {
        session_post(session, SESSION_SAVED_ELSEWHERE);
    }
}

void session_save_to(Session *session, const char *path) {
    session_drop_file_work(session);
    session->save_path = g_strdup(path);
    session->save_agreed = 0;
    go_on_saving(session);
}

char *session_save_path(const Session *session) {
    return deck_document_has_own_file(session->document)
               ? g_strdup(session->document->path)
               : deck_document_spare_path(session->document);
}

void session_save(Session *session) {
    g_autofree char *path = session_save_path(session);
    session_save_to(session, path);
}

static void choose_offered_pictures(Session *session) {
    g_autoptr(GPtrArray) offered =
        deck_document_pictures_to_offer(session->document, session->save_path);
    for (guint i = 0; i < offered->len; i++) {
        deck_document_choose_picture(session->document, offered->pdata[i]);
    }
}

bool session_answer_about_files(Session *session, SessionQuestion asked, bool accepted) {
    switch (asked) {
    case ASK_CONFLICTS:
        finish_merge(session);
        break;
    case ASK_FORMULA:
        g_clear_pointer(&session->document->replaced_formula, g_free);
        break;
    case ASK_COPY_PICTURES:
        if (accepted) {
            choose_offered_pictures(session);
        }
        break;
    case ASK_OVERWRITE:
    case ASK_ENCODING:
    case ASK_REPLACE_INI:
    case ASK_SAVE_FAILED:
        if (!accepted) {
            session_drop_file_work(session);
            session_post(session, SESSION_NEEDS_PATH);
        }
        break;
    default:
        return false;
    }
    session->save_agreed |= 1U << asked;
    go_on_saving(session);
    return true;
}
