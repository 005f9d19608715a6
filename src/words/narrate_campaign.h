// A campaign's events in plain words. Free each result with g_free.
#pragma once

#include "model/save.h"

// `after` is the campaign once the event's move is made.
char *narrate_campaign_event(const Save *save, const Campaign *after, const CampaignEvent *event);
// All of a move's events, a line each; NULL if it has none.
char *narrate_campaign_move(const Save *save, const Campaign *after, const CampaignReport *report);
// "West holds Oxlea", of the latest battle.
char *narrate_engagement(const Save *save, const Campaign *after);
// "West wins by taking Sunspire in turn 9."
char *narrate_war_result(const Save *save, const Campaign *campaign);
