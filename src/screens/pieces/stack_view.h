// Stacks and hands as they lie on a table. A stack has its mainline face up, and the supports'
// strips showing below.
#pragma once

#include "screens/pieces/card_view.h"

#define CARD_DRAG_KIND "card"

typedef struct {
    Rect mainline;
    double strip_height;
    int room; // the places that fit
} StackLayout;

// The largest that leaves room for `count` cards, at the top of `area`.
StackLayout stack_layout(Rect area, int count);
// The part of that place's card that shows.
Rect stack_layout_place(const StackLayout *layout, int place);

// `lit` holds the ringed symbols of each place, or is NULL. A click enlarges a card.
void ui_stack(const Pieces *pieces, const StackLayout *layout, const Stack *stack,
              const SymbolSet *lit);
// The same with no behaviour, for cards in motion; it draws the places from `first` down.
void draw_supports(const Pieces *pieces, const StackLayout *layout, const Stack *stack, int first);

typedef struct {
    int room;         // outlines fill it up to this many places
    const bool *used; // the places to dim, or NULL
    double max_width; // of a card; by default 150
} HandView;

// A hand's cards, fronts and strips. Returns the place that was clicked, or -1.
int ui_hand(const Pieces *pieces, Rect area, const Hand *hand, HandView view);

// True if the card's control has the ring or the pointer, and no card is being dragged.
bool card_is_pointed_at(Ui *ui, Rect rect, Interaction input);

// An outline with a few words, where a card could lie.
void draw_empty_place(Ui *ui, Rect rect, const char *words);
