// What session.c and session_dialogs.c share.
#pragma once

#include "screens/cards/session.h"
#include "state/deck/deck_recovery.h"
#include "state/deck/deck_watch.h"

// What the user set out to do when unsaved work got in the way.
typedef enum { INTENT_NONE, INTENT_NEW, INTENT_OPEN, INTENT_QUIT } Intent;

typedef enum {
    ASK_NOTHING,
    ASK_UNSAVED,
    ASK_RELOAD,
    ASK_OVERWRITE,
    ASK_SAVE_FAILED,
    ASK_MESSAGE,
} Asking;

struct Session {
    const char *title; // of an ASK_MESSAGE
    char *message;
    Asking asking;
    Intent intent;
    char *intent_path;
    Chooser *chooser;
    bool choosing_to_save;
    bool quit_agreed;

    guint64 settled_serial; // of the document's deck
    guint64 app_serial;     // of the app's deck, when last looked at

    DeckWatch *watch;
    guint poll_timer;
    char *disk_trouble; // why the changed file was not reloaded

    DeckRecovery *recovery;
    gint64 recovery_deadline; // while the timer runs: when it may no longer be put off
    guint recovery_timer;
    bool recovery_failed;
    DeckDocument *recovered; // on offer
    CardId recovered_card;
};

// Takes the document.
void session_adopt(Workshop *shop, DeckDocument *document, CardId card);
void session_carry_out_intent(Workshop *shop);
void session_drop_intent(Workshop *shop);
void session_save_to(Workshop *shop, const char *path);
// Reads the deck's files again, whatever is in them and whatever is unsaved.
void session_reload(Workshop *shop);
