// Where a layout puts the parts of one card, in card units, for the painter and for whatever points
// at them.
#pragma once

#include "paint/painter.h"

typedef struct {
    Area area; // the round badge
    Symbol symbol;
    CardSide side; // the side whose symbol it is, which need not be the one that shows it
    bool idle;     // it does nothing there
} SymbolSpot;

typedef struct {
    Area area;
    Die die;
} ModeSpot;

// The game's own parts. One that is not shown has an empty area.
typedef struct {
    SymbolSpot symbols[2 * SYMBOL_MAX];
    int symbol_count;
    ModeSpot modes[2 * MODE_COUNT];
    int mode_count;
    Area art, cost, abilities;
} CardSpots;

typedef struct {
    Area area;   // before it is turned
    double turn; // in degrees
    bool shown;  // false if it is hidden, empty or on the other side
} PlacedElement;

typedef struct {
    PlacedElement elements[LAYOUT_MAX_ELEMENTS]; // parallel to the layout's
    CardSpots spots;
} Placement;

Placement place_card(Painter *painter, const Deck *deck, CardId card, CardSide side,
                     CardShape shape);
// As paint_strip lays it out.
CardSpots place_strip(const Deck *deck, CardId card, double width, double height);

// True for a red or blue symbol on a front, except Ambush, and for one that no face mentions.
bool symbol_is_idle(const Deck *deck, Symbol symbol, CardSide side);

// Where the whole of a card's picture lies, given its frame and crop: it overhangs the frame, and
// dragging it by `dx` changes crop.x by -dx / (width - frame.width). Empty if it cannot be shown.
Area place_picture(Painter *painter, const char *path, ArtCrop crop, Area frame);
