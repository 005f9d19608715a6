// A stack as it lies on a table: the mainline face up, the supports' strips peeking out below.
#pragma once

#include "screens/pieces/card_view.h"

typedef struct {
    Rect mainline;
    double strip_height;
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
// An outline with a few words, where a card could lie.
void draw_empty_place(Ui *ui, Rect rect, const char *words);
