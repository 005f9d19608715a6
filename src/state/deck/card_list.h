// A deck's cards, searched, filtered and sorted.
#pragma once

#include "model/deck.h"

typedef enum { SORT_DECK, SORT_NAME, SORT_MODE, SORT_COST, SORT_COPIES, SORT_KIND_COUNT } SortBy;

// Left at zero, it finds every card, in the deck's order.
typedef struct {
    GString *search;    // each word must be in the card's name, symbols or modes
    bool searches_text; // or in its text
    int filter;         // 0 for none, then the modes, then the symbols, on either face
    SortBy sort;
} CardQuery;

// An array of CardId.
GArray *card_list_new(const Deck *deck, CardQuery query);
CardId card_list_at(const GArray *cards, int place);
// -1 if the card is not listed.
int card_list_place(const GArray *cards, CardId card);
