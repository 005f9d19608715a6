#include "analysis/balance/symbol_edits.h"

#include <stdlib.h>
#include <string.h>

static void toggle_symbol(Card *card, SymbolEdit edit) {
    *(edit.on_back ? &card->back : &card->front) ^= SYMBOL_BIT(edit.symbol);
}

static SymbolUses uses_with_edit(const SupplyPair *pair, const Holdings holdings[SIDE_COUNT],
                                 SymbolEdit edit) {
    Holdings own = holdings[SIDE_A];
    *(edit.on_back ? &own.backs : &own.fronts) |= SYMBOL_BIT(edit.symbol);
    return symbol_uses_of(&pair->supply.rules->dice, &own,
                          pair_is_shared(pair) ? &own : &holdings[SIDE_B]);
}

int symbol_edits_list(const SupplyPair *pair, const Holdings holdings[SIDE_COUNT], CardId card,
                      SymbolEdit edits[CARD_EDITS_MAX]) {
    const Card *now = &pair->supply.rules->cards[card];
    int count = 0;
    for (int i = 0; i < CARD_EDITS_MAX; i++) {
        SymbolEdit edit = {card, .symbol = (Symbol)(i % SYMBOL_MAX), .on_back = i >= SYMBOL_MAX};
        edit.adds = !symbols_have(edit.on_back ? now->back : now->front, edit.symbol);
        Card having = *now;
        if (edit.adds) {
            toggle_symbol(&having, edit);
        }
        const SymbolUses uses = uses_with_edit(pair, holdings, edit);
        if (symbols_have(edit.on_back ? uses.on_backs : working_front(&uses, &having),
                         edit.symbol)) {
            edits[count++] = edit;
        }
    }
    return count;
}

static bool cards_play_alike(const SymbolUses *uses, const Card *a, const Card *b) {
    bool alike = a->raises == b->raises && a->stack_bonus == b->stack_bonus &&
                 a->rally == b->rally && ((a->back ^ b->back) & uses->on_backs) == 0 &&
                 working_front(uses, a) == working_front(uses, b);
    for (int mode = 0; alike && mode < MODE_COUNT; mode++) {
        alike = card_has_mode(a, (Die)mode) == card_has_mode(b, (Die)mode);
    }
    return alike;
}

bool symbol_edit_keeps_distinct(const SupplyPair *pair, SymbolEdit edit) {
    const Card *cards = pair->supply.rules->cards;
    const Holdings holdings[SIDE_COUNT] = {holdings_of(pair, SIDE_A), holdings_of(pair, SIDE_B)};
    const SymbolUses uses = uses_with_edit(pair, holdings, edit);
    Card edited = cards[edit.card];
    toggle_symbol(&edited, edit);
    for (int other = 0; other < pair->first_count; other++) {
        if (other != edit.card && cards_play_alike(&uses, &edited, &cards[other])) {
            return false;
        }
    }
    return true;
}

EditedPair *edited_pair_new(const SupplyPair *pair) {
    const Rules *rules = pair->supply.rules;
    const size_t bytes = rules->card_count * sizeof(Card);
    EditedPair *edited = malloc(sizeof *edited + bytes);
    if (edited != NULL) {
        edited->pair = *pair;
        edited->pair.supply.rules = &edited->rules;
        edited->rules = *rules;
        edited->rules.cards = memcpy(edited->cards, rules->cards, bytes);
    }
    return edited;
}

void edited_pair_toggle(EditedPair *edited, SymbolEdit edit) {
    toggle_symbol(&edited->cards[edit.card], edit);
}
