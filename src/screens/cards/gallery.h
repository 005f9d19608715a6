// The deck's cards as a grid that can be searched, sorted, filtered and reordered.
#pragma once

#include "screens/cards/workshop.h"

Gallery *gallery_new(void);
void gallery_free(Gallery *gallery);
void ui_gallery(Workshop *shop, Rect panel);

// Clears the search and the filter.
void gallery_show_all(Gallery *gallery);
// Scrolls to the chosen card in the next pass.
void gallery_reveal_chosen(Gallery *gallery);
// As last laid out; CARD_NONE if no card is there.
CardId gallery_card_at(const Gallery *gallery, Point point);
// Lists and marks the cards afresh, though the deck is the same.
void gallery_refresh(Gallery *gallery);
