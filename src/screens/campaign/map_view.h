// The map with its owners and armies. Whatever differs from the last frame slides or fades into
// place, so moving, taking back and replaying all animate alike.
#pragma once

#include "paint/map/shapes.h"
#include "rules/campaign.h"
#include "screens/app.h"

typedef struct MapView MapView;

MapView *map_view_new(App *app, const Map *map);
void map_view_free(MapView *view);

// Only shows it.
void map_view_show(MapView *view, Rect area, const Campaign *campaign, const Player *players);
// Lets the mover choose an army and where it goes. True, with `move`, when a legal one is chosen.
bool map_view_play(MapView *view, Rect area, const Campaign *campaign, const Player *players,
                   CampaignMove *move);
// The mover's army that is picked up, or -1.
int map_view_chosen_army(const MapView *view);
