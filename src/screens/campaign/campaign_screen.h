// What the pages of the Campaign screen share.
#pragma once

#include "screens/campaign/icons.h"
#include "screens/campaign/map_view.h"
#include "screens/duel/duel_view.h"
#include "screens/duel/game_files.h"
#include "state/campaign/advice.h"
#include "state/campaign/map_list.h"
#include "widgets/widgets.h"

typedef struct CampaignScreen CampaignScreen;
typedef void CampaignPage(CampaignScreen *screen, Ui *ui, Rect area);

// A supply or a discard pile, laid out in a dialog.
typedef struct {
    bool open;
    bool discards;
    Side side;
    Scroll scroll;
} PileDialog;

// The choice being made among the recruits on offer. It is cleared by every move.
typedef struct {
    bool places[HAND_MAX];
    bool hidden; // so that the map can be seen
} RecruitChoice;

struct CampaignScreen {
    App *app;
    CampaignPage *page;
    MapList maps;
    MapView preview;
    Chooser *map_chooser;

    CampaignGame *game; // NULL before the first
    GameFiles files;
    MapView map;
    DuelView duel_view;
    DuelSession *battle;     // the one in progress, once it has been opened
    DuelSession *old_battle; // the one watched from the replay
    bool aftermath_open;
    Campaign before_aftermath;
    PileDialog pile;
    RecruitChoice recruits;
    CampaignReplay replay;
    Scroll log_scroll;
    double log_length; // changes whenever its end moves
    double last_move_time;
};

CampaignPage campaign_start_page, campaign_map_page, campaign_battle_page, campaign_end_page,
    campaign_replay_page;

// campaign_screen.c
// Makes a legal move and saves it.
void campaign_play(CampaignScreen *screen, const CampaignMove *move);
void campaign_take_back(CampaignScreen *screen);
// The map, or the end page if the war is over.
void campaign_show_game(CampaignScreen *screen);
// Lets the last move be seen: false until `seconds`, at the chosen speed, have passed since it.
bool campaign_pause_is_over(CampaignScreen *screen, double seconds);

// board.c
typedef struct {
    Rect map, panel, hands;
} BoardLayout;

// Of the page in play and of the replay.
BoardLayout campaign_board_layout(Rect area);
// Draws the panel with whose turn it is, and returns the area left inside.
Rect campaign_turn_panel(Ui *ui, Rect panel, const Save *save, const Campaign *campaign);
void campaign_log(CampaignScreen *screen, Ui *ui, Rect area, guint move_count);

// hand_panels.c
// Both sides' cards, and the dialog that shows a pile. Call it after the page's other controls.
void campaign_hand_panels(CampaignScreen *screen, Ui *ui, Rect area, const Campaign *campaign);
// Small cards that overlap as much as they must; those from `first_used` on are marked as used.
void campaign_card_row(CampaignScreen *screen, Rect area, const CardId *cards, int count,
                       int first_used);

// A row of a table that has a column for each side.
typedef struct {
    Rect label, sides[SIDE_COUNT];
} SidesRow;

SidesRow sides_row(Rect *area, double height, double gap);
// Cuts the row of the players' names.
void sides_heading(Ui *ui, Rect *area, const Save *save, double gap);

// recruit_panel.c
void campaign_recruit_panel(CampaignScreen *screen, Ui *ui, Rect panel);

// battle_page.c
void campaign_open_battle(CampaignScreen *screen);
void campaign_aftermath_dialog(CampaignScreen *screen, Ui *ui);

// replay_page.c
void campaign_open_replay(CampaignScreen *screen);
