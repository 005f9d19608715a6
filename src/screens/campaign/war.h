// A campaign being played: its save, where it stands, and the story so far.
#pragma once

#include "formats/game/save_file.h"

typedef struct {
    guint move_count; // the moves made once it had happened
    Side side;
    bool heading;
    char *text;
} LogLine;

// A finished battle. Counts are by side in the war.
typedef struct {
    guint move_count;
    int turn;
    TerritoryId territory;
    Side winner;
    int lost[SIDE_COUNT];
    int raised[SIDE_COUNT];
} BattleNote;

typedef struct {
    Save *save;
    Campaign campaign;
    GArray *log;     // of LogLine
    GArray *battles; // of BattleNote
    GArray *stops;   // of guint: each count of moves after which the map had changed, from 0
    // The territories held at the start, and at the end of each side's turn.
    int land[SIDE_COUNT * CAMPAIGN_TURNS + 1][SIDE_COUNT];
    int land_count;
    int captures[SIDE_COUNT];
    int *kills[SIDE_COUNT]; // by each card, while it was the mainline
} War;

// Takes the save, whose moves must be legal.
War *war_new(Save *save);
void war_free(War *war);

CampaignStatus war_play(War *war, const CampaignMove *move);
// An army's move can be taken back until a stack is committed or the turn ends.
bool war_can_take_back(const War *war);
void war_take_back(War *war);

bool war_is_computer(const War *war, Side side);
// The DuelMoves of the battle that was on, or had just ended, after `move_count` moves.
GArray *war_battle_moves(const War *war, guint move_count);
// The battle that ended with that move, or NULL.
const BattleNote *war_battle_ended_at(const War *war, guint move_count);
