// The small things drawn on a map. The first side's are round and the second's are pointed, so that
// colour is never all that tells them apart.
#pragma once

#include "rules/battle.h"
#include "widgets/draw.h"

typedef enum { ARMY_PLAIN, ARMY_READY, ARMY_CHOSEN, ARMY_SPENT } ArmyLook;

// Each fills a square.
void draw_army(Ui *ui, Rect rect, Side side, int marker, ArmyLook look);
void draw_side_mark(Ui *ui, Rect rect, Side side);
void draw_crown(Ui *ui, Rect rect, Side side);
void draw_swords(Ui *ui, Rect rect);
// Where an army may go in peace.
void draw_target(Ui *ui, Rect rect);

// A little stack of cards bearing the number.
void draw_stack_limit(Ui *ui, Rect rect, int limit);
void draw_arrow(Ui *ui, Point from, Point to, double thickness, Colour colour);
