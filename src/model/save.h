// A game in full: its deck, its players, how it was set up and every move.
#pragma once

#include "model/deck.h"
#include "model/hint_step.h"
#include "model/map.h"
#include "model/player.h"
#include "rules/campaign.h"

typedef enum { SAVE_NONE = -1, SAVE_BATTLE, SAVE_CAMPAIGN, SAVE_KIND_COUNT } SaveKind;

// The hints of one battle, by side in its duel.
typedef struct {
    guint move_count; // before the battle's first move, which is 0 outside a campaign
    HintStep steps[SIDE_COUNT];
} HintsTaken;

// The owner may change all but the deck, the map and the set-up at any time.
typedef struct {
    SaveKind kind;
    const Deck *deck;
    Player players[SIDE_COUNT];
    GArray *moves;      // DuelMove for a battle, CampaignMove for a campaign
    Stack building;     // what the side that is to commit has laid out so far
    GArray *reopenings; // of guint: the moves made, each time it was opened between two commits
    GArray *hints;      // of HintsTaken; taking moves back leaves them

    // A battle's.
    DuelSetup duel;
    Score score;
    bool is_trial; // its stacks were laid out for the players, so it stays out of their records
    Stack last_stacks[SIDE_COUNT]; // in a rematch, what was played from each hand before

    // A campaign's. `campaign` points into `deck`, `map` and `copies`.
    const Map *map;
    CampaignSetup campaign;
    int *copies;
} Save;

// Each starts with no moves, and takes its own references to the deck and the map. A draft's
// costs are taken from the deck.
Save *save_new_battle(const Deck *deck, const Player players[SIDE_COUNT], const DuelSetup *setup);
Save *save_new_campaign(const Deck *deck, const Player players[SIDE_COUNT], const Map *map,
                        uint64_t seed);
// Turns on the rules that a war is now started with. Without them it follows the first release's.
void save_use_present_rules(Save *save, bool regroup);
void save_free(Save *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Save, save_free)

// The game after its first `move_count` moves, which must be legal.
Duel save_duel_at(const Save *save, guint move_count);
Campaign save_campaign_at(const Save *save, guint move_count);

bool save_has_regroup(const Save *save);
bool save_is_finished(const Save *save);
// True if the side that is to commit holds all of `building`.
bool save_building_is_possible(const Save *save);
// Call when a game is read to be played on. If one of two people has committed and the other has
// not, that one may have played on from this point and seen the first stack, so it is recorded.
void save_note_reopening(Save *save);
// True if that was recorded after any number of moves from `first` to `last`.
bool save_was_reopened(const Save *save, guint first, guint last);
HintsTaken save_hints_at(const Save *save, guint move_count);
// True if that is more than was noted before.
bool save_note_hints(Save *save, const HintsTaken *hints);
// "battle" or "campaign".
const char *save_kind_key(SaveKind kind);

// A save's game, part of the way through moves that may not be legal.
typedef struct {
    const Save *save;
    Duel duel;
    Campaign campaign;
} SaveCursor;

// Each returns NULL, or why the set-up or the move is illegal.
const char *save_cursor_open(SaveCursor *cursor, const Save *save);
const char *save_cursor_step(SaveCursor *cursor, guint move_index);
