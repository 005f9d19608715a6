#include "model/deck_versus.h"

#include "base/parallel.h"
#include "model/deck_supplies.h"

int versus_hand_size(VersusOptions options) {
    return options.hand_size > 0 ? options.hand_size : options.stack_limit + 2;
}

static Versus *measure(const DeckSupplies *supplies, VersusOptions options, Work *work) {
    const VersusSetup setup = {supplies->pair, versus_hand_size(options), options.deals,
                               options.seed};
    ThreadedWork threaded = threaded_work(work);
    Versus *versus = NULL;
    versus_measure(&setup, &threaded.work, &versus);
    return versus;
}

Versus *deck_versus(const Deck *deck, VersusOptions options, Work *work) {
    g_autoptr(DeckSupplies) supplies = deck_supplies_new(deck, options.stack_limit);
    return measure(supplies, options, work);
}

Versus *deck_versus_earlier(const Deck *deck, const Deck *earlier, VersusOptions options,
                            Work *work) {
    g_autoptr(DeckSupplies) supplies =
        deck_supplies_earlier(deck, earlier, options.stack_limit, COUNTS_AS_BEFORE);
    return measure(supplies, options, work);
}

bool versus_is_rough(const Versus *versus) {
    return versus->rough_deals > versus->deals / 20;
}

bool deck_tune(const Deck *deck, VersusOptions options, int max_edits, const bool *locked,
               Work *work, Tuning *tuning) {
    g_autoptr(DeckSupplies) supplies = deck_supplies_new(deck, options.stack_limit);
    const TuneSetup setup = {supplies->pair, versus_hand_size(options), max_edits, locked,
                             options.seed};
    ThreadedWork threaded = threaded_work(work);
    return tune_deck(&setup, &threaded.work, tuning) == WORK_DONE;
}

bool deck_tune_card(const Deck *deck, CardId card, double strength, Work *work,
                    CardSuggestions *suggestions) {
    g_autoptr(DeckSupplies) supplies = deck_supplies_new(deck, deck->stack_limit);
    ThreadedWork threaded = threaded_work(work);
    return tune_card(&supplies->pair, card, strength, &threaded.work, suggestions) == WORK_DONE;
}

static gint greater_effect_first(gconstpointer left, gconstpointer right) {
    const Decider *a = left, *b = right;
    return (a->effect < b->effect) - (a->effect > b->effect);
}

GArray *versus_cards(const Deck *deck, const Versus *versus, Side side) {
    GArray *cards = g_array_new(false, false, sizeof(Decider));
    for (CardId card = 0; card < deck->rules.card_count; card++) {
        const Decider decider = {card, versus->card_effects[card]};
        if (deck_card_side(deck, card) == side &&
            (deck->infos[card].count > 0 || decider.effect != 0)) {
            g_array_append_val(cards, decider);
        }
    }
    g_array_sort(cards, greater_effect_first);
    return cards;
}

GArray *versus_symbols(const Deck *deck, const Versus *versus, Side side) {
    SymbolSet held = 0;
    for (CardId card = 0; card < deck->rules.card_count; card++) {
        if (deck_card_side(deck, card) == side) {
            held |= deck->rules.cards[card].front | deck->rules.cards[card].back;
        }
    }
    GArray *symbols = g_array_new(false, false, sizeof(Decider));
    for (; held != 0; held &= held - 1) {
        const Symbol symbol = symbols_first(held);
        const Decider decider = {symbol, versus->symbol_effects[side][symbol]};
        g_array_append_val(symbols, decider);
    }
    g_array_sort(symbols, greater_effect_first);
    return symbols;
}
