// The battle table, which shows a duel: draft, secret stacks, handover, the fight and its result.
#pragma once

#include "screens/pieces/outlook_view.h"
#include "screens/pieces/stack_editor.h"
#include "state/battle/duel_session.h"
#include "widgets/controls.h"
#include "widgets/scroll.h"

// Where things lay when a stack was last being built, for an owner that points them out.
typedef struct {
    CardGrid hand;
    OutlookPlaces dice;
    Rect commit;
    CardId pointed; // the player's own card that is being previewed, or CARD_NONE
} BuildingShown;

// Starts at zero. The caller keeps it between frames, and may show any session in it.
typedef struct {
    StackEditor editor;
    BuildingShown shown;
    bool asking; // whether to commit with empty places
    bool log_open;
    Scroll log_scroll;
    bool allowing_hints; // the question is up
    bool review_open;
    int decision;         // the review's that is shown
    bool decision_is_new; // until it has been scrolled to
    Scroll review_scroll;
} DuelView;

enum { DUEL_EXIT_NONE = -1, DUEL_EXITS_MAX = 4, DUEL_EXIT_LEAVE = DUEL_EXITS_MAX };

// What the owner adds to the view.
typedef struct {
    LabelledButton exits[DUEL_EXITS_MAX]; // on the result page
    const char *leave;                    // labels the way out, which is on every page
    const char *context; // what is at stake, shown while stacks are built; may be NULL
    const char *note;    // a line under the result, such as the running score; may be NULL
    bool hides_advice;   // no hint, odds or tips while stacks are built, and no review
    bool holds_commit;   // the stack as it lies may not be committed
} DuelFrame;

// Updates the session and shows it. Returns the index of the exit that was chosen, DUEL_EXIT_LEAVE
// or DUEL_EXIT_NONE.
int duel_view_frame(App *app, DuelView *view, DuelSession *session, Rect area,
                    const DuelFrame *frame);
