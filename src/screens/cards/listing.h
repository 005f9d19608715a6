// Which cards the gallery shows, and in what order.
#pragma once

#include "model/deck.h"

typedef enum { SORT_DECK, SORT_NAME, SORT_MODE, SORT_COST, SORT_COPIES, SORT_KIND_COUNT } SortBy;

typedef struct {
    const char *search; // every word must be in the card's name, text, symbols or modes
    Die mode;           // or DIE_NONE
    Symbol symbol;      // on either face; or SYMBOL_NONE
    SortBy sort;
} ListingQuery;

// An array of CardId.
GArray *listing_new(const Deck *deck, ListingQuery query);
// -1 if the card is not listed.
int listing_place(const GArray *listing, CardId card);
