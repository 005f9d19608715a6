#include "state/lab/card_list.h"

#include "base/text.h"
#include "words/narrate.h"

static bool card_matches(const Deck *deck, CardId id, const char *wanted) {
    const Card *card = &deck->rules.cards[id];
    g_autofree char *symbols = narrate_symbols(deck, card->front | card->back, "");
    g_autoptr(GString) words = g_string_new(deck->infos[id].name);
    g_string_append_printf(words, " %s", symbols);
    for (int i = 0; i < card->mode_count; i++) {
        g_string_append_printf(words, " %s", deck->dice[card->modes[i]].label);
    }
    g_autofree char *folded = text_fold(words->str);
    return strstr(folded, wanted) != NULL;
}

static gint compare_attacks(gconstpointer left, gconstpointer right, gpointer data) {
    const Card *cards = ((const Deck *)data)->rules.cards;
    return cards[*(const CardId *)left].modes[0] - cards[*(const CardId *)right].modes[0];
}

static gint compare_names(gconstpointer left, gconstpointer right, gpointer data) {
    const CardInfo *infos = ((const Deck *)data)->infos;
    return g_utf8_collate(infos[*(const CardId *)left].name, infos[*(const CardId *)right].name);
}

GArray *card_list_new(const Deck *deck, const char *search, CardOrder order) {
    GArray *matches = g_array_new(false, false, sizeof(CardId));
    g_autofree char *wanted = text_fold(search);
    for (int index = 0; index < deck->rules.card_count; index++) {
        const CardId card = (CardId)index;
        if (*wanted == '\0' || card_matches(deck, card, wanted)) {
            g_array_append_val(matches, card);
        }
    }
    if (order != CARDS_IN_DECK_ORDER) {
        g_array_sort_with_data(matches, order == CARDS_BY_ATTACK ? compare_attacks : compare_names,
                               (gpointer)deck);
    }
    return matches;
}
