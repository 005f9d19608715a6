// The deck that is open in the Cards screen: opening, saving, reloading and recovering it, and the
// questions that keep any of those from losing work.
#pragma once

#include "state/cards/effect.h"
#include "state/cards/picture_check.h"
#include "state/deck/deck_recovery.h"
#include "state/deck/deck_watch.h"
#include "state/deck/merge/conflicts.h"

// What the user set out to do, which may have to wait for an answer about unsaved work.
typedef enum { INTENT_NONE, INTENT_NEW, INTENT_OPEN, INTENT_RECOVER, INTENT_QUIT } Intent;

typedef enum {
    ASK_NOTHING,
    ASK_UNSAVED,       // save, or discard
    ASK_CONFLICTS,     // merge, as `conflicts` has been marked
    ASK_OVERWRITE,     // replace a changed file that cannot be merged, or save elsewhere
    ASK_ENCODING,      // replace a file that is not Unicode, or save elsewhere
    ASK_REPLACE_INI,   // replace the INI file named in `message`, or save elsewhere
    ASK_COPY_PICTURES, // copy those listed in `message`, or leave them
    ASK_SAVE_FAILED,   // save elsewhere
    ASK_FORMULA,       // keep the edit that replaced those in `message`, or cancel to undo it
    ASK_RECOVER,       // recover, or discard
    ASK_MESSAGE,
} SessionQuestion;

typedef enum {
    SESSION_IDLE,
    SESSION_DECK_READY, // for the other screens, which keep the last deck that had no errors
    SESSION_OPENED,     // another deck
    SESSION_CREATED,    // follows SESSION_OPENED for a new deck
    SESSION_RELOADED,
    SESSION_MERGED,   // reloaded, with the unsaved edits kept
    SESSION_RESOLVED, // likewise, as the user chose
    SESSION_NOT_RELOADED,
    SESSION_SAVED_ELSEWHERE,
    SESSION_NO_SAFETY_COPY,
    SESSION_NEEDS_PATH, // call session_save_to or session_cancel
    SESSION_QUITS,
} SessionEvent;

// The screen reads the first group, edits the document and sets `chosen`.
typedef struct {
    DeckDocument *document; // replaced only by session_follow, session_poll and session_next_event
    Effect *effect;
    PictureCheck *picture_check;
    const char *title;       // of an ASK_MESSAGE
    char *message;           // of that or another question
    char *disk_error;        // why the changed file was not reloaded
    char *copy_error;        // why no safety copy can be kept
    char *picture_folder;    // where this deck's last picture was chosen, or NULL
    DeckDocument *recovered; // on offer
    CardId recovered_card;
    CardId chosen;
    Conflicts *conflicts;  // of an ASK_CONFLICTS
    int waiting_conflicts; // that keep the changed files out, until session_reload asks about them
    bool offers_encodings; // because the deck's was not known, until it is saved

    bool only_mapped;     // there were no unsaved edits when the columns were asked about
    DeckDocument *fresh;  // the changed files, while their conflicts are asked about
    char *save_path;      // while a save waits for an answer
    unsigned save_agreed; // a bit for each question that it has had answered
    SessionQuestion question;
    Intent intent;
    bool intent_agreed, quit_agreed;
    char *intent_path;
    ChangeFlag *changes;
    guint64 settled_serial; // of the document's deck; 0 to have it shared and copied again
    guint64 shared_serial;  // of the other screens' deck, when last looked at
    DeckWatch watch;
    DeckRecovery recovery, offer_slot; // of the document, and of `recovered`
    gint64 copy_deadline; // while the timer runs: when the safety copy may no longer be put off
    guint copy_timer;
    unsigned events; // a bit for each that is waiting
} Session;

// `shared` is the deck that the other screens use.
Session *session_new(const Deck *shared, ChangeFlag *changes);
void session_free(Session *session);
bool session_has_recovery(void);
bool session_has_errors(const Session *session);

// Opens the deck that another screen has made current, if one has.
void session_follow(Session *session, const Deck *shared);
// Looks for changes on disk. Call it about twice a second. It asks no question, which the user
// might answer with keys that were meant for a field.
void session_poll(Session *session, const Deck *shared);
// After any edit or other call here, call this until it is idle. `now` is in microseconds.
SessionEvent session_next_event(Session *session, gint64 now);

// Asks first if there is unsaved work. `path` is for INTENT_OPEN.
void session_request(Session *session, Intent intent, const char *path);
bool session_may_quit(Session *session);
// Merges the files as they are now, errors and all.
void session_reload(Session *session);
// Reads the files again in that encoding, and names it in the INI file.
void session_choose_encoding(Session *session, const char *encoding);
// Both take in the files' changes first, and ask before they replace or copy anything else.
void session_save(Session *session);
void session_save_to(Session *session, const char *path);
// Its own file, or else a spare name in the user's documents.
char *session_save_path(const Session *session);
// What the deck is to write for a picture that the user chose. NULL, with a message to show, if it
// cannot be used.
char *session_import_picture(Session *session, Painter *painter, const char *path);
char *session_import_font(Session *session, const char *path);

// Call this before the edits of deck_mapping.h.
void session_begin_mapping(Session *session);
// True if the INI file has the answers now; otherwise they wait for the next save.
bool session_accept_columns(Session *session);
bool session_may_choose_sheet(const Session *session);
// Opens another sheet of the workbook in place of this one.
void session_choose_sheet(Session *session, const char *name);

SessionQuestion session_question(const Session *session);
// `accepted` is the question's first choice.
void session_answer(Session *session, bool accepted);
// Leaves the question or the choice of a path, and whatever was waiting on it.
void session_cancel(Session *session);
