// A card in the poker-shaped place that the window gives it. One of another shape lies on a mat,
// and for play, a front that lacks its attack, symbols or abilities gets a strip of them beneath.
#pragma once

#include "paint/placement.h"

typedef struct {
    const Deck *deck;
    CardId card;
    CardSide side;
    bool as_printed; // adds no strip
} ShownCard;

// Both cover (0, 0) to the size of a poker card.
void paint_shown_card(Painter *painter, cairo_t *cr, ShownCard shown);
// Valid until the painter is next asked. It keeps its answers, so ask at every frame.
const CardSpots *shown_card_spots(Painter *painter, ShownCard shown);

// Where a card of this shape lies in such a place, when it has no strip.
Area shown_card_area(CardShape shape);
