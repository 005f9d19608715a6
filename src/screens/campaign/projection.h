// A map fitted into a rectangle of the window: where things fall on it, and its cached pictures.
#pragma once

#include "paint/map/shapes.h"
#include "widgets/draw.h"

// Make one for each pass.
typedef struct {
    Ui *ui;
    const MapShapes *shapes;
    Rect rect;
    Rect canvas;  // what the pictures are painted for; it is stretched over `rect`
    Rect shown;   // the part of the map that fills both, in the map's units
    double scale; // canvas units to a map unit
    double zoom;  // for names and armies, which shrink less than the map does
} MapProjection;

// Kept from pass to pass. Painting a map is slow, so while the window is being resized the pictures
// are stretched, and they are painted anew once it has settled.
typedef struct {
    Rect canvas;
    Rect window;    // as last seen
    double settles; // the time at which its size counts as settled
} MapSizing;

MapProjection projection_fit(Ui *ui, const MapShapes *shapes, Rect rect, MapSizing *sizing);
TerritoryId projection_territory_at(const MapProjection *map, Point point);
// Where an army stands in a territory.
Point projection_army_point(const MapProjection *map, TerritoryId territory);
// Where an army stands while it attacks: on the way, and clear of the labels if there is room.
Point projection_attack_point(const MapProjection *map, TerritoryId from, TerritoryId against);
// A territory's label has its owner's mark, its name and its stack limit.
Rect projection_label_rect(const MapProjection *map, TerritoryId territory);

void draw_map_scenery(const MapProjection *map);
void draw_map_owner(const MapProjection *map, TerritoryId territory, Side owner, double opacity);
void draw_map_highlight(const MapProjection *map, TerritoryId territory, double opacity);
void draw_map_label(const MapProjection *map, TerritoryId territory, Side owner);
