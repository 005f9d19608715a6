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
} PageCanvas;

void paint_stickers(const PageCanvas *canvas);
void paint_cubes(const PageCanvas *canvas);
void paint_calibration(const PageCanvas *canvas, CardSide side);
void paint_reference(const PageCanvas *canvas, int index, double bleed);

// A die's face on a square of its colour that reaches `bleed` beyond it.
void paint_square_face(const PageCanvas *canvas, Die die, int face, Area area, double bleed);
// In the deck's label font, in near black.
void paint_page_text(const PageCanvas *canvas, const char *words, Area area, double size,
                     Lettering style, Flush flush);
// A title and a note at the top of the paper. Returns the printable area that is left.
Area paint_page_heading(const PageCanvas *canvas, const char *title, const char *note);
