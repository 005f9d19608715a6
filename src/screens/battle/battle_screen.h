// The inside of the Battle screen: the game in hand, and the pages that lead to one.
#pragma once

#include "screens/duel/duel_view.h"
#include "screens/duel/game_files.h"
#include "widgets/widgets.h"

// A draft offers both hands and two cards more, which must fit in one Hand.
enum { HAND_SIZE_MAX = HAND_MAX / 2 - 1 };

typedef enum { BATTLE_PAGE_START, BATTLE_PAGE_PICK, BATTLE_PAGE_DUEL } BattlePage;

// Both hands, while they are chosen freely.
typedef struct {
    Hand hands[SIDE_COUNT];
    Side filling;
    char search[64];
    Scroll scroll;
} Picker;

typedef struct {
    App *app;
    BattlePage page;

    // For the next game. They start afresh when the current deck changes.
    guint64 deck_serial;
    int deck_limit;
    int stack_limit;
    int hand_size;
    Picker picker;

    Save *game; // NULL until there is one; its score leaves this battle out
    DuelView *view;
    bool is_trial; // came from another screen, and is not worth asking about before replacing
    Save *waiting; // replaces `game` if the player agrees
    bool waiting_is_trial;
    GameFiles files;
    bool autosave_due;
} BattleScreen;

void start_page(BattleScreen *screen, Ui *ui, Rect area);
void pick_page(BattleScreen *screen, Ui *ui, Rect area);

// Each makes a game with the chosen players, on the current deck.
Save *game_dealt(BattleScreen *screen);
Save *game_drafted(BattleScreen *screen);
Save *game_of_hands(BattleScreen *screen, const Hand hands[SIDE_COUNT]);
// These two have their stacks committed already. A limit of 0 is the deck's.
Save *game_of_stacks(BattleScreen *screen, const Stack stacks[SIDE_COUNT], int base_limit);
Save *game_led_by(BattleScreen *screen, CardId card);
// The same hands, deck and players again, with new dice.
Save *game_rematch(BattleScreen *screen, bool swap_hands);

// Takes ownership, and shows it. A finished game is shown as a replay.
void game_begin(BattleScreen *screen, Save *game);
// The same, but asks first if that would lose a battle in progress.
void game_propose(BattleScreen *screen, Save *game);
// Adds the view's new moves to the game, and saves it.
void game_record_moves(BattleScreen *screen);
// True until the result has been seen, even if the last dice are already rolled.
bool game_is_unfinished(const BattleScreen *screen);
// "West 2 – 1 East", counting this battle once its result has been seen.
const char *game_score_text(const BattleScreen *screen);
