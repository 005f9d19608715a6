// Two decks as one, so that the rules, the analysis and the screens need know of only one. A joined
// deck has the first deck's limit, dice, symbols and title, and its cards and then the rival's.
// Only the first's cards can be found in it by name, and a card is painted from its own deck.
#pragma once

#include "model/deck.h"
#include "rules/battle.h"

// `first` is not itself joined. With no rival, this is a new reference to it.
const Deck *deck_join(const Deck *first, const Deck *rival);

// Makes `*held`, which may be NULL, the two joined, unless it is that already.
void deck_keep_joined(const Deck **held, const Deck *first, const Deck *rival);

// These take any deck. Without a rival, both sides have the deck itself.
const Deck *deck_of_side(const Deck *deck, Side side);
// Where that side's cards begin, and how many they are.
CardId deck_side_start(const Deck *deck, Side side);
int deck_side_count(const Deck *deck, Side side);
Side deck_card_side(const Deck *deck, CardId card);
// As deck_find_card and deck_require_card, among that side's cards.
CardId deck_find_side_card(const Deck *deck, Side side, const char *name);
CardId deck_require_side_card(const Deck *deck, Side side, const char *name, Where where,
                              Problems *problems);
// Its deck's title, marked if the two have the same. The caller g_frees it.
char *deck_side_title(const Deck *deck, Side side);

typedef struct {
    const Deck *deck;
    CardId card;
} CardOrigin;

CardOrigin deck_card_origin(const Deck *deck, CardId card);
// The same card after an edit of either deck: by name, or by place if it has been renamed; or
// CARD_NONE.
CardId deck_same_card(const Deck *before, const Deck *after, CardId card);
// Likewise, leaving out the cards that are gone.
Stack deck_same_stack(const Deck *before, const Deck *after, const Stack *stack);
Hand deck_same_hand(const Deck *before, const Deck *after, const Hand *hand);

// The symbol of `deck` that has the same key as this one of `from`; or SYMBOL_NONE.
Symbol deck_match_symbol(const Deck *deck, const Deck *from, Symbol symbol);
// Leaves out those that `deck` lacks: none of its dice could show them.
SymbolSet deck_match_symbols(const Deck *deck, const Deck *from, SymbolSet symbols);
bool deck_symbols_match(const Deck *a, SymbolSet in_a, const Deck *b, SymbolSet in_b);
// True if the face of each deck's die does the same, going by the keys of its symbols.
bool deck_faces_match(const Deck *a, const Deck *b, Die die, int index);
// Likewise for the symbols that bring in the red or the blue die.
bool deck_bringers_match(const Deck *a, const Deck *b, Die die);
bool deck_dice_match(const Deck *a, const Deck *b);
