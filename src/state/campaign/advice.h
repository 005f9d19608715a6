// What a player is told about a campaign. Free each `char *` with g_free.
#pragma once

#include "state/campaign/game.h"

bool campaign_game_has_move(const CampaignGame *game);
// True if the mover's capital is empty, and the enemy could walk into it next.
bool campaign_game_capital_is_open(const CampaignGame *game);
// Of the mover's army's destinations, the one fewest borders from the enemy's capital.
TerritoryId campaign_suggest_destination(const CampaignMap *board, const Campaign *campaign,
                                         int army);

// The mover's likely score in an attack there. It is worked out once for each position.
double campaign_game_attack_odds(CampaignGame *game, TerritoryId territory);
// Marks more of the recruits on offer, as the Captain would, until there are enough.
void campaign_game_suggest_recruits(const CampaignGame *game, bool kept[HAND_MAX]);

// What to do next. `chosen_army` is the one picked up, or -1.
char *campaign_tell_next_step(const CampaignGame *game, int chosen_army);
// What an attack there by the mover needs and, if `with_odds`, how it is likely to go.
char *campaign_tell_attack(CampaignGame *game, TerritoryId territory, bool with_odds);
// "About 60%", for the side that would score `score`.
char *campaign_tell_odds(double score);
// How many cards the side draws, and why.
char *campaign_tell_income(const Campaign *campaign, Side side);
char *campaign_tell_territory(const Save *save, const Campaign *campaign, TerritoryId territory);
// What a player must weigh before committing a stack.
const char *campaign_tell_battles_to_come(const CampaignGame *game);
// What the latest battle does to the armies.
char *campaign_tell_consequence(const CampaignGame *game);
// A finished war's bloodiest battle and its turning point.
char *campaign_tell_story(const CampaignGame *game);
