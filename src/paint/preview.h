// Pictures that help a designer, each filling (0, 0, width, height).
#pragma once

#include "paint/painter.h"

typedef struct {
    Painter *painter;
    const Deck *deck;
    CardId card;
    CardSide side;
} GuidedCard;

// A card of its layout's shape with the usual bleed, and its cut and safe area marked.
void paint_guided_card(cairo_t *cr, double width, double height, const void *guided_card);

typedef struct {
    GuidedCard face;
    const Element *elements; // in place of the layout's own, or NULL
    int first, end;          // as for paint_card_layers
    Area window;             // of the card, which may take in its bleed
} CardLayers;

void paint_layers_window(cairo_t *cr, double width, double height, const void *card_layers);

typedef struct {
    Painter *painter;
    const char *path;
} CentredPicture;

void paint_centred_picture(cairo_t *cr, double width, double height, const void *centred_picture);
