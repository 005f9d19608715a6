// The inside of the Battle screen.
#pragma once

#include "screens/coach/coach_pages.h"
#include "screens/duel/duel_view.h"
#include "screens/duel/set_up_form.h"
#include "state/battle/guide.h"
#include "state/battle/match.h"
#include "widgets/widgets.h"

typedef enum { BATTLE_PAGE_START, BATTLE_PAGE_PICK, BATTLE_PAGE_DUEL } BattlePage;

// Both hands, while they are chosen freely.
typedef struct {
    guint64 deck_serial; // they start afresh when the current deck changes
    Hand hands[SIDE_COUNT];
    Side filling;
    char search[64];
    Scroll scroll;
} Picker;

typedef struct {
    App *app;
    BattlePage page;
    GameFiles files;
    Match match;
    Picker picker;
    DuelView view;
    CoachPages coach;     // cover the page while they are open
    Guide *guide;         // covers the page while it is not NULL
    const char *sentence; // the guide's, as last shown
    double sentence_time;
} BattleScreen;

void start_page(BattleScreen *screen, Ui *ui, Rect area);
void pick_page(BattleScreen *screen, Ui *ui, Rect area);
void guide_page(BattleScreen *screen, Ui *ui, Rect area);
// Makes the guide, or says why it cannot.
void guide_start(BattleScreen *screen);

// The current deck and players, with a fresh seed.
NewGame next_game(App *app);
