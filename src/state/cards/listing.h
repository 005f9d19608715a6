// Which cards the gallery shows, in what order, and which of them have problems.
#pragma once

#include "state/deck/deck_document.h"

typedef enum { SORT_DECK, SORT_NAME, SORT_MODE, SORT_COST, SORT_COPIES, SORT_KIND_COUNT } SortBy;
// A card's worst problem.
typedef enum { MARK_NONE, MARK_WARNING, MARK_ERROR } CardMark;

typedef struct {
    GString *search; // every word must be in the card's name, text, symbols or modes
    int filter;      // 0 for none, then the modes, then the symbols, on either face
    SortBy sort;
    GArray *cards;                  // of CardId
    CardMark marks[DECK_MAX_CARDS]; // by card, not by place
} Listing;

// Lists the cards that match. `picture_flaws` is an array of Flaw.
void listing_update(Listing *listing, const DeckDocument *document, const GArray *picture_flaws);
CardId listing_card(const Listing *listing, int place);
// -1 if the card is not listed.
int listing_place(const Listing *listing, CardId card);
