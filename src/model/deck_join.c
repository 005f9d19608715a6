#include "model/deck_join.h"

#include "base/text.h"
#include "model/deck_builder.h"

#include <string.h>

Symbol deck_match_symbol(const Deck *deck, const Deck *from, Symbol symbol) {
    if (symbol < SYMBOL_STANDARD_COUNT) {
        return symbol;
    }
    for (Symbol own = SYMBOL_STANDARD_COUNT; own < deck->symbol_count; own++) {
        if (strcmp(deck->symbols[own].key, from->symbols[symbol].key) == 0) {
            return own;
        }
    }
    return SYMBOL_NONE;
}

SymbolSet deck_match_symbols(const Deck *deck, const Deck *from, SymbolSet symbols) {
    SymbolSet matched = 0;
    for (; symbols != 0; symbols &= symbols - 1) {
        const Symbol symbol = deck_match_symbol(deck, from, symbols_first(symbols));
        matched |= symbol != SYMBOL_NONE ? SYMBOL_BIT(symbol) : 0;
    }
    return matched;
}

static SymbolList match_list(const Deck *deck, const Deck *from, const SymbolList *list) {
    SymbolList matched = {.count = 0};
    for (int i = 0; i < list->count; i++) {
        const Symbol symbol = deck_match_symbol(deck, from, list->items[i]);
        if (symbol != SYMBOL_NONE) {
            matched.items[matched.count++] = symbol;
        }
    }
    return matched;
}

const Deck *deck_join(const Deck *first, const Deck *rival) {
    if (rival == NULL) {
        return deck_ref(first);
    }
    const int start = first->rules.card_count;
    const int count = start + rival->rules.card_count;
    // All but the lists of cards is borrowed from the two decks.
    DeckBuilder *builder = g_new(DeckBuilder, 1);
    *builder = (DeckBuilder){.deck = *first,
                             .cards = g_new(Card, count),
                             .card_ids = first->builder->card_ids,
                             .symbol_words = first->builder->symbol_words};
    g_atomic_ref_count_init(&builder->references);
    Deck *deck = &builder->deck;
    deck->builder = builder;
    deck->serial = deck_next_serial();
    deck->first = deck_ref(first);
    deck->rival = deck_ref(rival);
    deck->rules.cards = builder->cards;
    deck->rules.card_count = count;
    deck->infos = g_new(CardInfo, count);
    memcpy(builder->cards, first->rules.cards, start * sizeof(Card));
    memcpy(deck->infos, first->infos, start * sizeof(CardInfo));
    for (int id = start; id < count; id++) {
        Card *card = &builder->cards[id];
        CardInfo *info = &deck->infos[id];
        *card = rival->rules.cards[id - start];
        *info = rival->infos[id - start];
        card->front = deck_match_symbols(first, rival, card->front);
        card->back = deck_match_symbols(first, rival, card->back);
        card->raises = (CardId)(card->raises != CARD_NONE ? start + card->raises : CARD_NONE);
        info->front = match_list(first, rival, &info->front);
        info->back = match_list(first, rival, &info->back);
    }
    return deck;
}

void deck_keep_joined(const Deck **held, const Deck *first, const Deck *rival) {
    if (*held == NULL || deck_of_side(*held, SIDE_A) != first || (*held)->rival != rival) {
        g_autoptr(DeckRef) joined = deck_join(first, rival);
        deck_replace(held, joined);
    }
}

const Deck *deck_of_side(const Deck *deck, Side side) {
    return deck->rival == NULL ? deck : side == SIDE_A ? deck->first : deck->rival;
}

CardId deck_side_start(const Deck *deck, Side side) {
    return (CardId)(deck->rival != NULL && side == SIDE_B ? deck->first->rules.card_count : 0);
}

int deck_side_count(const Deck *deck, Side side) {
    return deck_of_side(deck, side)->rules.card_count;
}

Side deck_card_side(const Deck *deck, CardId card) {
    return deck->rival != NULL && card >= deck_side_start(deck, SIDE_B) ? SIDE_B : SIDE_A;
}

static CardId in_joined(const Deck *deck, Side side, CardId card) {
    return (CardId)(card != CARD_NONE ? deck_side_start(deck, side) + card : CARD_NONE);
}

CardId deck_find_side_card(const Deck *deck, Side side, const char *name) {
    return in_joined(deck, side, deck_find_card(deck_of_side(deck, side), name));
}

CardId deck_require_side_card(const Deck *deck, Side side, const char *name, Where where,
                              Problems *problems) {
    return in_joined(deck, side,
                     deck_require_card(deck_of_side(deck, side), name, where, problems));
}

char *deck_side_title(const Deck *deck, Side side) {
    const char *title = deck_of_side(deck, side)->title;
    const bool is_second_of_name =
        side == SIDE_B && deck->rival != NULL && text_same(title, deck->title);
    return g_strconcat(title, is_second_of_name ? " (rival)" : "", NULL);
}

CardOrigin deck_card_origin(const Deck *deck, CardId card) {
    const Side side = deck_card_side(deck, card);
    return (CardOrigin){deck_of_side(deck, side), (CardId)(card - deck_side_start(deck, side))};
}

CardId deck_same_card(const Deck *before, const Deck *after, CardId card) {
    const Side side = deck_card_side(before, card);
    const CardOrigin old = deck_card_origin(before, card);
    const Deck *deck = deck_of_side(after, side);
    const CardId named = deck_find_card(deck, old.deck->infos[old.card].name);
    const bool renamed = named == CARD_NONE &&
                         old.deck->rules.card_count == deck->rules.card_count &&
                         strcmp(old.deck->title, deck->title) == 0 &&
                         deck_find_card(old.deck, deck->infos[old.card].name) == CARD_NONE;
    return in_joined(after, side, (CardId)(renamed ? old.card : named));
}

Stack deck_same_stack(const Deck *before, const Deck *after, const Stack *stack) {
    Stack kept = {0};
    for (int place = 0; place < stack->count; place++) {
        const CardId card = deck_same_card(before, after, stack->cards[place]);
        if (card != CARD_NONE) {
            stack_insert(&kept, kept.count, card);
        }
    }
    return kept;
}

Hand deck_same_hand(const Deck *before, const Deck *after, const Hand *hand) {
    Hand kept = {0};
    for (int place = 0; place < hand->count; place++) {
        const CardId card = deck_same_card(before, after, hand->cards[place]);
        if (card != CARD_NONE) {
            hand_add(&kept, card);
        }
    }
    return kept;
}

bool deck_symbols_match(const Deck *a, SymbolSet in_a, const Deck *b, SymbolSet in_b) {
    return symbols_count(in_a) == symbols_count(in_b) && in_a == deck_match_symbols(a, b, in_b);
}

bool deck_faces_match(const Deck *a, const Deck *b, Die die, int index) {
    const Face *in_a = &a->rules.dice.faces[die][index];
    const Face *in_b = &b->rules.dice.faces[die][index];
    return in_a->effect == in_b->effect && in_a->if_outnumbering == in_b->if_outnumbering &&
           deck_symbols_match(a, in_a->with, b, in_b->with) &&
           deck_symbols_match(a, in_a->unless, b, in_b->unless);
}

bool deck_bringers_match(const Deck *a, const Deck *b, Die die) {
    const Dice *in_a = &a->rules.dice, *in_b = &b->rules.dice;
    return die == DIE_RED ? deck_symbols_match(a, in_a->red, b, in_b->red)
                          : die != DIE_BLUE || deck_symbols_match(a, in_a->blue, b, in_b->blue);
}

bool deck_dice_match(const Deck *a, const Deck *b) {
    bool match = deck_bringers_match(a, b, DIE_RED) && deck_bringers_match(a, b, DIE_BLUE);
    for (int i = 0; i < DIE_COUNT * FACE_COUNT; i++) {
        match &= deck_faces_match(a, b, (Die)(i / FACE_COUNT), i % FACE_COUNT);
    }
    return match;
}
