// The rest of the game on paper: dice, the reference card and the calibration page.
#pragma once

#include "paint/text.h"
#include "print/plan.h"

// What a page of extras is painted with.
typedef struct {
    Painter *painter;
    cairo_t *cr;
    const Plan *plan;
    const Deck *deck;
} Press;

void paint_stickers(const Press *press);
void paint_cubes(const Press *press);
void paint_calibration(const Press *press, CardSide side);
void paint_reference(const Press *press, CardSide side, double bleed);

// A die's face on a square of its colour that reaches `bleed` beyond it.
void paint_square_face(const Press *press, Die die, int face, Area area, double bleed);
// In the deck's label font, in near black.
void press_text(const Press *press, const char *words, Area area, double size, Lettering style,
                Flush flush);
// A title and a note at the top of the paper. Returns the printable area that is left.
Area press_heading(const Press *press, const char *title, const char *note);
