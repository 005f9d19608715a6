// A campaign being played: its save, where it stands, and what has happened so far.
#pragma once

#include "state/battle/duel_session.h"

typedef struct {
    guint move_count; // the moves made once it had happened
    Side side;
    bool heading;
    char *text;
} CampaignLogLine;

// A point at which the map had just changed.
typedef struct {
    guint move_count;
    bool ends_battle;
} CampaignStop;

typedef struct {
    int turn;
    TerritoryId territory;
    Side winner;
    int fallen; // of both sides
} BattleSummary;

// Worked out from the moves. Sides are those of the war, and not of its duels.
typedef struct {
    GArray *log;   // of CampaignLogLine
    GArray *stops; // of CampaignStop, the first before any move
    // The territories held at the start, and at the end of each side's turn.
    int land[SIDE_COUNT * CAMPAIGN_TURNS + 1][SIDE_COUNT];
    int land_count;
    int battle_count;
    BattleSummary latest, bloodiest;
    int captures[SIDE_COUNT], wins[SIDE_COUNT], fallen[SIDE_COUNT], raised[SIDE_COUNT];
    int *kills[SIDE_COUNT]; // by each card, while it was the mainline
} CampaignHistory;

typedef struct {
    Save *save;
    Campaign now;
    CampaignHistory history;
    Job *computer;      // cancelled whenever `now` changes
    TerritorySet rated; // those whose `attack_odds` are known, which is none after a change
    double attack_odds[TERRITORY_MAX];
} CampaignGame;

// Takes the save, whose moves must be legal.
CampaignGame *campaign_game_new(Save *save, ChangeFlag *changes);
void campaign_game_free(CampaignGame *game);
// With the same players, deck and map, and the seats changed over.
Save *campaign_game_rematch(const CampaignGame *game, uint64_t seed);

// False if it is illegal.
bool campaign_game_play(CampaignGame *game, const CampaignMove *move);
// The choice of recruits and an army's move can be taken back, until a defender answers or draws, a
// stack is committed, or the turn ends.
bool campaign_game_can_take_back(const CampaignGame *game);
void campaign_game_take_back(CampaignGame *game);

// False if there is no game.
bool campaign_game_is_unfinished(const CampaignGame *game);
bool campaign_game_is_computer(const CampaignGame *game, Side side);
// True while a person is to move armies.
bool campaign_game_awaits_orders(const CampaignGame *game);
// True while a person is to choose recruits, or whether to stand.
bool campaign_game_awaits_recruits(const CampaignGame *game);
bool campaign_game_awaits_defender(const CampaignGame *game);
// True if the computer plays on by itself. It waits for a person to go to a battle of theirs.
bool campaign_game_runs_itself(const CampaignGame *game);
// Call it in each pass while the computer is to act. True, with `move`, once it has decided.
bool campaign_game_ask_computer(CampaignGame *game, CampaignMove *move);

// The battle that was on, or had just ended, after `move_count` moves. The attacker is its side A.
DuelSession *campaign_game_open_battle(const CampaignGame *game, guint move_count, bool replay,
                                       ChangeFlag *changes);
// The side's card with the most kills.
CardId campaign_game_deadliest(const CampaignGame *game, Side side);

// The game as it stood at one of its stops.
typedef struct {
    int stop, last_stop;
    bool playing;
    guint move_count;
    guint battle_end; // the move count that ends the battle about to start or just over, or 0
    Campaign campaign;
} CampaignReplay;

// `stop` is clamped, and a replay at the last one is never playing.
CampaignReplay campaign_game_replay(const CampaignGame *game, int stop, bool playing);
