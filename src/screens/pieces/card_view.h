// Cards and strips as controls. Their symbols explain themselves, and a right click, the Z key or
// the button in the corner enlarges the card.
#pragma once

#include "screens/pieces/pieces.h"

typedef struct {
    CardId card;
    CardSide side;   // ignored by strips
    SymbolSet lit;   // ringed, to show that they decided a die
    int index;       // tells it from its neighbours
    const char *id;  // keeps the focus in place when the card there changes
    bool disabled;   // dimmed and ignoring clicks, but still readable
    bool no_preview; // however small it is, pointing at it brings up no larger copy
} CardView;

// The control is named after the card.
Interaction ui_card(const Pieces *pieces, Rect rect, CardView view);
Interaction ui_strip(const Pieces *pieces, Rect rect, CardView view);

// A front with the strip of its back beneath, so that both can be read at once, as one control.
Interaction ui_card_with_strip(const Pieces *pieces, Rect rect, CardView view);
// One narrower than this shows a larger copy when it is pointed at.
enum { CARD_LEGIBLE_WIDTH = 96 };
// Its width divided by its height.
#define CARD_WITH_STRIP_ASPECT                                                                     \
    (SHAPE_POKER.width / (SHAPE_POKER.height + strip_height(SHAPE_POKER)))

// Where a front or a strip that is drawn at `rect` shows the symbol; empty if it does not.
Rect card_symbol_place(const Pieces *pieces, Rect rect, CardId card, Symbol symbol);
Rect strip_symbol_place(const Pieces *pieces, Rect rect, CardId card, Symbol symbol);

// Equal cells of one aspect, as large as lets `count` of them fit, centred in the area.
typedef struct {
    Rect first;
    int columns;
    double gap;
} CardGrid;

CardGrid card_grid(Rect area, int count, double aspect, double max_width);
Rect card_grid_cell(const CardGrid *grid, int index);
// Writes the key that takes a card under it, if all `count` cards lie in one row.
void card_grid_number(Ui *ui, const CardGrid *grid, int index, int count);
