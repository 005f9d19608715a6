// Games for tests: a small map, and a player who makes any legal move.
#pragma once

#include "formats/game/save_file.h"

// The territories of tests/data/river.map.
enum { WESTKEEP, MILL, BANK, FARM, FORD, ISLAND, WOOD, SHORE, MARSH, EASTKEEP };

// Two humans, with tests/data/deck.csv on that map.
Save *test_campaign(uint64_t seed);

// Moves an army or ends the turn, each choice equally likely; commits a stack of any size.
CampaignMove random_campaign_move(const CampaignSetup *setup, const Campaign *campaign, Rng *rng);
DuelMove random_duel_move(const Rules *rules, const Duel *duel, Rng *rng);
// Adds random moves to a save of either kind until it has `move_count`, or its game is over.
void play_at_random(Save *save, guint move_count, Rng *rng);
