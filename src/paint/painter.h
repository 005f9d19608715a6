// The one painter: cards, strips, symbols and dice onto any cairo context, so that the screen, PNG
// and PDF agree. Scale and move the context first; every call leaves it as it was found.
#pragma once

#include "model/deck.h"
#include "model/shape.h"

#include <cairo.h>

// Fonts, icons and pictures, kept within a fixed amount of memory. It serves any deck, notices when
// a file changes, and belongs to one thread at a time.
typedef struct Painter Painter;

Painter *painter_new(void);
// One of `count` painters that together keep no more than one would.
Painter *painter_new_among(int count);
// Also keeps the pixels of SVG art, which is half the work of painting a card again after an edit.
Painter *painter_new_for_screen(void);
void painter_free(Painter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Painter, painter_free)

typedef struct {
    CardShape shape;
    double bleed; // paints this far outside the cut on every side, so from (-bleed, -bleed)
    bool rounded; // leaves the corners clear, as on screen; ignored with a bleed
    bool guides;  // marks the cut and the safe area
    bool marks;   // for the screen alone: strikes out idle symbols, and shows missing pictures
} CardOptions;

// Covers (0, 0) to (shape.width, shape.height).
void paint_card(Painter *painter, cairo_t *cr, const Deck *deck, CardId card, CardSide side,
                const CardOptions *options);

enum { LAYER_BACKGROUND = -1 };
// Only the layout's elements from `first` up to `end`.
void paint_card_layers(Painter *painter, cairo_t *cr, const Deck *deck, CardId card, CardSide side,
                       const CardOptions *options, int first, int end);

// What `guides` adds: the cut in red and the safe area in blue.
void paint_guides(cairo_t *cr, CardShape shape);

// The strip of a back, as it peeks from a stack, from (0, 0), with its lower corners rounded. A
// layout with no strip gets one in the deck's colours. Both sizes are in card units. It is made for
// a poker card's width and strip_height, and stays readable at a third of that height, or widened.
void paint_strip(Painter *painter, cairo_t *cr, const Deck *deck, CardId card, double width,
                 double height);
double strip_height(CardShape shape);

// The rest fill a square area, in whatever unit the context has.

// As shares of a badge's side.
#define SYMBOL_BADGE_CORNER 0.5
#define DIE_BADGE_CORNER 0.22

// The symbol on its round badge.
void paint_symbol(Painter *painter, cairo_t *cr, const Deck *deck, Symbol symbol, Area area);
// The die's own icon on a rounded square, as a card shows an attack mode.
void paint_die_badge(Painter *painter, cairo_t *cr, const Deck *deck, Die die, Area area);
// A face of the die, made from the record, which need not be one of the deck's.
void paint_die_face(Painter *painter, cairo_t *cr, const Deck *deck, Die die, const Face *face,
                    Area area);
// The emblem's icon alone, in one colour unless it keeps its own.
void paint_icon(Painter *painter, cairo_t *cr, const Emblem *emblem, Rgb colour, Area area);
// The star that means a hit.
void paint_hit(cairo_t *cr, Rgb colour, Area area);
// Whose icon shows a heal or an ambush on a die.
const Emblem *effect_emblem(const Deck *deck, FaceEffect effect);

// A picture file covering the area, which may have any proportions. False, with nothing painted, if
// the file cannot be shown.
bool paint_picture(Painter *painter, cairo_t *cr, const char *path, ArtCrop crop, Area area);
