// The map with its owners and armies. Whatever differs from the last frame slides or fades into
// place, so moving, taking back and replaying all animate alike.
#pragma once

#include "model/save.h"
#include "screens/app.h"
#include "screens/campaign/projection.h"

// Where an army is: on a territory or off the map, and perhaps part of the way into an attack.
typedef struct {
    TerritoryId at, against;
} ArmyPlace;

typedef struct {
    ArmyPlace from, to;
    double began;
} ArmySlide;

typedef struct {
    Side from, to;
    double began;
} OwnerFade;

// Starts at zero, and starts afresh whenever it is given another map.
typedef struct {
    MapShapes *shapes;
    MapSizing sizing;
    ArmySlide armies[SIDE_COUNT][MARKER_COUNT];
    OwnerFade owners[TERRITORY_MAX];
    int chosen; // the mover's army that is picked up, or -1
    bool dragging;
    bool refocus;
    TerritoryId aimed_at; // by the pointer or the focus
    // Set by the owner before each pass, and lasting as long: a few words for an attack there.
    const char *attack_notes[TERRITORY_MAX];
} MapView;

void map_view_clear(MapView *view);
// Shows `campaign` on the save's map. Unless `move` is NULL, the mover may choose an army and where
// it goes: it returns true, with `move`, when a legal one is chosen.
bool map_view(App *app, MapView *view, Rect area, const Save *save, const Campaign *campaign,
              CampaignMove *move);
