// Paints the pages of a plan, for the preview and for the files alike.
#pragma once

#include "print/plan.h"

// Covers page->area. Paper itself is not painted.
void paint_page(Painter *painter, cairo_t *cr, const Plan *plan, const Page *page);

// A context in which `area` just covers the image.
cairo_t *page_context_new(cairo_surface_t *image, Area area);

// What follows lets an export paint a page's pieces apart, on several threads.

// In card units, with a bleed on every side.
void paint_piece(Painter *painter, cairo_t *cr, const Plan *plan, Piece piece, CardSide side,
                 double bleed);

// Paints one side of the piece in a slot of the page, with the plan's bleed, in card units.
typedef void (*PaintSlot)(cairo_t *cr, int slot, CardSide side, void *context);
// A PAGE_CARD_SHEET: its pieces in their places, and its marks.
void paint_card_sheet(cairo_t *cr, const Plan *plan, const Page *page, PaintSlot paint_slot,
                      void *context);

// One cell of a PAGE_CARD_GRID, in card units.
void paint_grid_cell(Painter *painter, cairo_t *cr, const Plan *plan, const Page *page, int cell);
