// A deck's cards, searched and sorted.
#pragma once

#include "model/deck.h"

typedef enum { CARDS_IN_DECK_ORDER, CARDS_BY_ATTACK, CARDS_BY_NAME, CARD_ORDER_COUNT } CardOrder;

// An array of CardId. It searches the name, the attack modes and the symbols of both faces; an
// empty search finds every card.
GArray *card_list_new(const Deck *deck, const char *search, CardOrder order);
