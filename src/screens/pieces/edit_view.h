// A suggested edit, and changes of score.
#pragma once

#include "analysis/tune.h"
#include "screens/pieces/pieces.h"

enum { EDIT_ROW_HEIGHT = 52 };

// "+4.2": a change of score in points of a hundred. It lasts until the end of the pass.
const char *points_text(Ui *ui, double change);
// Good for a gain, bad for a loss, and muted for what would show as neither.
Colour points_colour(double change);

typedef struct {
    const SymbolEdit *edit;
    const char *effect; // in words; NULL shows the card's name and the points instead
    bool is_made;
} EditView;

// True if its Apply button is pressed.
bool ui_suggested_edit(const Pieces *pieces, Rect row, EditView view);
