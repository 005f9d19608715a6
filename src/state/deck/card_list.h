// A deck's cards, searched, filtered and sorted.
#pragma once

#include "formats/sheet.h"
#include "model/deck.h"

// From SORT_COLUMN on, each stands for a column of the sheet.
typedef enum {
    SORT_DECK,
    SORT_NAME,
    SORT_MODE,
    SORT_COST,
    SORT_COPIES,
    SORT_STRENGTH,
    SORT_COLUMN
} SortBy;

// Left at zero, it finds every card, in the deck's order.
typedef struct {
    // Each word must be in the card's name, symbols or modes. With a sheet it may be in any cell,
    // or name a column or the strength: rarity:rare, set=2, cost<3, strength>10.
    GString *search;
    int filter; // 0 for none, then the modes, then the symbols, on either face
    SortBy sort;
    bool reversed;
    const Sheet *sheet;      // that the deck was made from, or NULL
    const double *strengths; // for each card, or NULL while they are not known
} CardQuery;

bool card_query_needs_strengths(CardQuery query);

// An array of CardId.
GArray *card_list_new(const Deck *deck, CardQuery query);
CardId card_list_at(const GArray *cards, int place);
// -1 if the card is not listed.
int card_list_place(const GArray *cards, CardId card);
