// What the pages of the Campaign screen share.
#pragma once

#include "base/job.h"
#include "screens/campaign/map_view.h"
#include "screens/campaign/war.h"
#include "screens/duel/duel_view.h"
#include "screens/duel/game_files.h"
#include "widgets/widgets.h"

typedef enum {
    CAMPAIGN_PAGE_START,
    CAMPAIGN_PAGE_MAP,
    CAMPAIGN_PAGE_BATTLE,
    CAMPAIGN_PAGE_END,
    CAMPAIGN_PAGE_REPLAY,
    CAMPAIGN_PAGE_OLD_BATTLE, // watched from the replay
} CampaignPage;

// What the start page offers.
typedef struct {
    GPtrArray *maps;  // of const Map *: the shipped ones, then any opened
    GPtrArray *names; // of their files, without the suffix
    int chosen;
    MapView *preview; // of the chosen one; NULL until it is drawn
    guint64 deck_serial;
} MapShelf;

typedef struct {
    int stop; // an index into War.stops
    bool playing;
    Campaign campaign; // as it stood there
} Replay;

// A supply or a discard pile, laid out in a dialog.
typedef struct {
    bool open;
    bool discards;
    Side side;
    Scroll scroll;
} PileDialog;

typedef struct {
    App *app;
    CampaignPage page;
    MapShelf shelf;

    War *war; // NULL before the first; so is `map`
    MapView *map;
    DuelView *battle;     // the one in progress, once it has been opened
    DuelView *old_battle; // the one watched from the replay
    bool aftermath_open;
    Campaign before_aftermath;
    PileDialog pile;
    Replay replay;
    Scroll log_scroll;
    double log_length; // changes whenever its end moves
    double last_move_time;

    Job *computer;
    bool computer_asked;

    GameFiles files;
    Save *waiting; // to replace the war in hand, once the user agrees
    Chooser *map_chooser;
} CampaignScreen;

// campaign_screen.c
// Makes a legal move and saves it.
void campaign_play(CampaignScreen *screen, const CampaignMove *move);
void campaign_take_back(CampaignScreen *screen);
// The map, or the end page if the war is over.
void campaign_show_war(CampaignScreen *screen);
// With the same players, deck and map, and the seats changed over.
void campaign_rematch(CampaignScreen *screen);
// Lets the last move be seen: false until `seconds`, at the chosen speed, have passed since it.
bool campaign_pause_is_over(CampaignScreen *screen, double seconds);

// computer_seat.c
// Call it in each pass while the computer is to act. True, with `move`, once it has decided.
bool computer_seat_decide(CampaignScreen *screen, CampaignMove *move);
void computer_seat_forget(CampaignScreen *screen);

// start_page.c
void map_shelf_init(MapShelf *shelf);
void map_shelf_clear(MapShelf *shelf);
// Adds the map and chooses it.
bool map_shelf_open(MapShelf *shelf, const char *path, Problems *problems);
void campaign_start_page(CampaignScreen *screen, Ui *ui, Rect area);

// map_page.c
typedef struct {
    Rect map, side, realms;
} MapLayout;

MapLayout campaign_map_layout(Rect area);
void campaign_map_page(CampaignScreen *screen, Ui *ui, Rect area);

// side_panel.c; each cuts what it needs from `area`, and the log fills it.
void campaign_turn_heading(Ui *ui, Rect *area, const War *war, const Campaign *campaign);
void campaign_log(CampaignScreen *screen, Ui *ui, Rect area, guint move_count);

// realm_panel.c
void campaign_realm_panels(CampaignScreen *screen, Rect area, const Campaign *campaign);
void campaign_pile_dialog(CampaignScreen *screen, const Campaign *campaign);
// The side's mark and its player's name, from the left of `rect`.
void campaign_side_name(Ui *ui, Rect rect, const War *war, Side side);
// Small cards that overlap as much as they must; those from `first_used` on are marked as used.
void campaign_card_row(CampaignScreen *screen, Rect area, const CardId *cards, int count,
                       int first_used);

// battle_page.c
void campaign_open_battle(CampaignScreen *screen);
void campaign_battle_page(CampaignScreen *screen, Rect area);
// A view of the battle that was on, or had just ended, after `move_count` moves.
DuelView *campaign_battle_view(CampaignScreen *screen, guint move_count, bool replay);
void campaign_aftermath_dialog(CampaignScreen *screen, Ui *ui);

// replay_page.c
void campaign_open_replay(CampaignScreen *screen);
void campaign_replay_page(CampaignScreen *screen, Ui *ui, Rect area);
void campaign_old_battle_page(CampaignScreen *screen, Rect area);

// end_page.c
void campaign_end_page(CampaignScreen *screen, Ui *ui, Rect area);
