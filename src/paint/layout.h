// Where the parts of a card lie, in card units, for highlights, tooltips and drops. The painter
// places them by these same calls, which are cheap and touch no file or font.
#pragma once

#include "paint/painter.h"

typedef struct {
    Area area; // the round badge
    Symbol symbol;
    bool idle; // it does nothing on this face, and is painted struck through
} SymbolSpot;

typedef struct {
    Area area;
    Die die;
} ModeSpot;

// A part that the card lacks has an empty area.
typedef struct {
    SymbolSpot symbols[SYMBOL_MAX];
    int symbol_count;
    ModeSpot modes[MODE_COUNT];
    int mode_count;
    Area name;
    Area cost;
    Area art;
    Area abilities;  // raises, stack bonus and rally
    Area symbol_row; // all the room that symbols and their labels have
    Area text;
    Area panel;         // what lies inside the border; on a back, the strip's
    double scale;       // how large things are beside a poker card's
    double label_width; // of the label under each symbol; 0 if there is no room for labels
} CardLayout;

CardLayout layout_card(const Deck *deck, CardId card, CardSide side, CardShape shape);
// As paint_strip lays it out.
CardLayout layout_strip(const Deck *deck, CardId card, double width, double height);

// True for a red or blue symbol on a front, except Ambush, and for one that no face mentions.
bool symbol_is_idle(const Deck *deck, Symbol symbol, CardSide side);

// Where the whole of a card's picture lies, given its frame and crop: it overhangs the frame, and
// dragging it by `dx` changes crop.x by -dx / (width - frame.width). Empty if it cannot be shown.
Area layout_picture(Painter *painter, const char *path, ArtCrop crop, Area frame);
