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
    Painter *painter;
    const char *path;
} CentredPicture;

void paint_centred_picture(cairo_t *cr, double width, double height, const void *centred_picture);
