// A map fitted into a rectangle of the window, and the cached pictures that it is built from.
#pragma once

#include "screens/campaign/atlas.h"
#include "widgets/draw.h"

// Make one for each pass.
typedef struct {
    Ui *ui;
    const Atlas *atlas;
    Rect rect;
    Rect canvas;  // what the pictures are painted for; it is stretched over `rect`
    double scale; // canvas units to a map unit
    Point origin; // where the map's own origin falls
    double zoom;  // for names and armies, which shrink less than the map does
} Chart;

// Kept from pass to pass. Painting a map is slow, so while the window is being resized the pictures
// are stretched, and they are painted anew once it has settled.
typedef struct {
    Rect canvas;
    Rect window;    // as last seen
    double settles; // the time at which its size counts as settled
} ChartSizing;

Chart chart_fit(Ui *ui, const Atlas *atlas, Rect rect, ChartSizing *sizing);
Point chart_site(const Chart *chart, TerritoryId territory);
// Where an army stands in a territory.
Point chart_camp(const Chart *chart, TerritoryId territory);
// Where an army stands while it attacks: on the way, and clear of the plates if there is room.
Point chart_front(const Chart *chart, TerritoryId from, TerritoryId against);
TerritoryId chart_territory_at(const Chart *chart, Point point);

void chart_draw_scenery(const Chart *chart);
void chart_draw_owner(const Chart *chart, TerritoryId territory, Side owner, double opacity);
void chart_draw_landmarks(const Chart *chart);
void chart_draw_highlight(const Chart *chart, TerritoryId territory, double opacity);
// The plate with its owner's mark, its name and its stack limit.
Rect chart_plate(const Chart *chart, TerritoryId territory);
void chart_draw_plate(const Chart *chart, TerritoryId territory, Side owner);
