// The workshop's dealings with files and with the other screens: opening, saving, reloading and
// recovery, and the questions that keep any of them from losing work.
#pragma once

#include "screens/cards/workshop.h"

// Also gives the workshop its first document.
void session_start(Workshop *shop);
void session_end(Workshop *shop);
bool session_has_recovery(void);

// Each asks first if there is unsaved work.
void session_new_deck(Workshop *shop);
void session_open(Workshop *shop, const char *path);
bool session_may_quit(Workshop *shop);
// Opens the deck that another screen has made current, if one has.
void session_follow_app(Workshop *shop);

void session_browse(Workshop *shop);
void session_save(Workshop *shop);
void session_save_as(Workshop *shop);

// Call after anything that may have changed the document.
void session_settle(Workshop *shop);
// Cuts a banner from the top of `area` while the file on disk cannot be reloaded.
void ui_session_banner(Workshop *shop, Rect *area);
void ui_session_dialogs(Workshop *shop);
void session_report(Workshop *shop, const char *title, const Problems *problems);
