// What the session's files share.
#pragma once

#include "state/cards/session.h"

void session_post(Session *session, SessionEvent event);
// `problems` may be NULL.
void session_ask(Session *session, SessionQuestion question, const Problems *problems);
void session_report(Session *session, const char *title, const Problems *problems);

// session_files.c
void session_handle_changed_files(Session *session);
// False if the question is not one of those about the deck's files.
bool session_answer_about_files(Session *session, SessionQuestion asked, bool accepted);
// Gives up the save or the merge that is waiting for an answer.
void session_drop_file_work(Session *session);
