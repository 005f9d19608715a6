// A game as a file: its deck, its players, how it was set up and every move. docs/saves.md
// describes the format. A Save that was read has been replayed, so all its moves are legal.
#pragma once

#include "formats/game/map_file.h"
#include "model/deck.h"
#include "model/player.h"
#include "rules/campaign.h"

#define SAVE_SUFFIX ".symbiloc"

typedef enum { SAVE_NONE = -1, SAVE_BATTLE, SAVE_CAMPAIGN, SAVE_KIND_COUNT } SaveKind;

// The owner may change the players, the score and the moves at any time.
typedef struct {
    SaveKind kind;
    const Deck *deck;
    Player players[SIDE_COUNT];
    GArray *moves; // DuelMove for a battle, CampaignMove for a campaign

    // A battle's.
    DuelSetup duel;
    Score score;

    // A campaign's. `campaign` points into `deck`, `map` and `copies`.
    const Map *map;
    CampaignSetup campaign;
    int *copies;
} Save;

// Each starts with no moves, and takes its own references to the deck and the map.
Save *save_new_battle(const Deck *deck, const Player players[SIDE_COUNT], const DuelSetup *setup);
Save *save_new_campaign(const Deck *deck, const Player players[SIDE_COUNT], const Map *map,
                        uint64_t seed);
void save_free(Save *save);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Save, save_free)

// The game after its first `move_count` moves, which must be legal.
Duel save_duel_at(const Save *save, guint move_count);
Campaign save_campaign_at(const Save *save, guint move_count);

bool save_is_finished(const Save *save);

// The file is replaced whole or not at all, and never if it is one of the deck's own.
bool save_write(const Save *save, const char *path, Problems *problems);
// NULL, with the reason, if the file is damaged, cut off, too new or holds an illegal move.
Save *save_read(const char *path, Problems *problems);

// The same in memory. `name` stands for the file in messages.
char *save_to_text(const Save *save);
Save *save_parse(const char *name, const char *bytes, gsize length, Problems *problems);

// SAVE_NONE, from its name and first bytes alone, if it is not a save. A damaged save still has a
// kind, so that save_read can say what is wrong with it.
SaveKind save_kind_of_file(const char *path);
// "battle" or "campaign".
const char *save_kind_key(SaveKind kind);
