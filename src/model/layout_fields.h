// A layout's {fields} and conditions, for one card of a deck.
#pragma once

#include "model/deck.h"

// The card's cell under that heading, which is given by text_fold_key; NULL if there is none.
const char *deck_cell(const Deck *deck, CardId card, const char *key);

// Whether it is {today}, in a deck with no column of that name.
bool field_is_today(const LayoutField *field, const Deck *deck);
// What that prints, such as 2024-05-17. The caller g_frees it.
char *layout_today(void);

// With its fields put in, for the caller to g_free. `markup` keeps the backslashes of its own
// words.
char *template_fill(const Template *template, const Deck *deck, CardId card, bool markup);
// The same on any day: {today} stays as it is written.
char *template_fill_undated(const Template *template, const Deck *deck, CardId card, bool markup);
// True if it has fields of the card, and they are all empty.
bool template_is_empty(const Template *template, const Deck *deck, CardId card);
// The first field that may differ from card to card, or NULL.
const LayoutField *template_card_field(const Template *template);

// Whether its `when` and `unless` let it show.
bool element_is_wanted(const Element *element, const Deck *deck, CardId card);
// With every field put in, and the deck's font for want of its own. A key whose cells are empty or
// make no sense keeps its usual value. The style's text is kept in `strings`.
ElementStyle element_style_for(const Element *element, const Deck *deck, CardId card,
                               GStringChunk *strings);
// The fill under the card and its bleed, as one colour on white.
Rgb card_edge_colour(const Deck *deck, CardId card);
