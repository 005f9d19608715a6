// What a player is told about a campaign. Free each `char *` with g_free.
#pragma once

#include "state/campaign/game.h"

bool campaign_game_has_move(const CampaignGame *game);
// True if the mover's capital is empty, and the enemy could walk into it next.
bool campaign_game_capital_is_open(const CampaignGame *game);
// Of the mover's army's destinations, the one fewest borders from the enemy's capital.
TerritoryId campaign_suggest_destination(const CampaignMap *board, const Campaign *campaign,
                                         int army);

// What to do next. `chosen_army` is the one picked up, or -1.
char *campaign_tell_next_step(const CampaignGame *game, int chosen_army);
char *campaign_tell_territory(const Save *save, const Campaign *campaign, TerritoryId territory);
// What a player must weigh before committing a stack.
const char *campaign_tell_battles_to_come(const CampaignGame *game);
// What the latest battle does to the armies.
char *campaign_tell_consequence(const CampaignGame *game);
// A finished war's bloodiest battle and its turning point.
char *campaign_tell_story(const CampaignGame *game);
