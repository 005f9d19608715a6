// The user's answers about the sheet's columns, which are saved without waiting for other edits.
#include "state/cards/session_private.h"
#include "state/deck/deck_mapping.h"
#include "state/deck/deck_reload.h"

void session_begin_mapping(Session *session) {
    session->only_mapped = !deck_document_is_modified(session->document);
}

static bool may_write_settings(const Session *session) {
    const DeckDocument *document = session->document;
    // An INI file that may have been misread is not recoded unasked.
    return session->only_mapped && deck_document_has_own_file(document) &&
           document->disk.ini_is_unicode;
}

bool session_accept_columns(Session *session) {
    DeckDocument *document = session->document;
    deck_edit_accept_assumptions(document);
    return !deck_document_is_modified(document) ||
           (may_write_settings(session) && !deck_document_disk_changed(document) &&
            deck_document_save_settings(document, NULL));
}

bool session_may_choose_sheet(const Session *session) {
    return may_write_settings(session) && session->document->disk.workbook != NULL;
}

void session_choose_sheet(Session *session, const char *name) {
    g_autoptr(Problems) problems = problems_new();
    if (deck_document_choose_sheet(session->document, name, problems)) {
        session_request(session, INTENT_OPEN, session->document->path);
        session->question = ASK_NOTHING;
        session->intent_agreed = true;
    } else {
        session_report(session, "That sheet cannot be used", problems);
    }
}
