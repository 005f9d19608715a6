#include "state/deck/card_list.h"

#include "base/text.h"

#include <string.h>

static char *searchable_text(const Deck *deck, int id, bool with_text) {
    const Card *card = &deck->rules.cards[id];
    g_autoptr(GString) text = g_string_new(deck->infos[id].name);
    g_string_append_printf(text, " %s", with_text ? deck->infos[id].text : "");
    for (SymbolSet left = card->front | card->back; left != 0; left &= left - 1) {
        g_string_append_printf(text, " %s", deck->symbols[symbols_first(left)].label);
    }
    for (int i = 0; i < card->mode_count; i++) {
        g_string_append_printf(text, " %s", deck->dice[card->modes[i]].label);
    }
    return text_fold(text->str);
}

static bool matches(const Deck *deck, int id, CardQuery query, char *const *words) {
    const int filter = query.filter;
    const Card *card = &deck->rules.cards[id];
    if (filter > MODE_COUNT ? !symbols_have(card->front | card->back, filter - MODE_COUNT - 1)
                            : filter > 0 && !card_has_mode(card, filter - 1)) {
        return false;
    }
    g_autofree char *text = *words != NULL ? searchable_text(deck, id, query.searches_text) : NULL;
    for (; *words != NULL; words++) {
        if (strstr(text, *words) == NULL) {
            return false;
        }
    }
    return true;
}

typedef struct {
    const Deck *deck;
    SortBy by;
    GPtrArray *names; // for each card, when sorting by name
} Sorting;

static int sort_value(const Sorting *sorting, CardId id) {
    const CardInfo *info = &sorting->deck->infos[id];
    switch (sorting->by) {
    case SORT_MODE:
        return sorting->deck->rules.cards[id].modes[0];
    case SORT_COST:
        return info->has_cost ? info->cost : G_MAXINT;
    default:
        return -info->count;
    }
}

static int compare_cards(gconstpointer first, gconstpointer second, gpointer data) {
    const Sorting *sorting = data;
    const CardId a = *(const CardId *)first;
    const CardId b = *(const CardId *)second;
    if (sorting->by == SORT_NAME) {
        return strcmp(sorting->names->pdata[a], sorting->names->pdata[b]);
    }
    return sort_value(sorting, a) - sort_value(sorting, b);
}

// Without accents, so that É sorts with E in any locale. Numbers sort by value.
static char *name_key(const char *name) {
    g_autofree char *folded = text_fold(name);
    g_autofree char *parted = g_utf8_normalize(folded, -1, G_NORMALIZE_NFD);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (const char *at = parted; *at != '\0'; at = g_utf8_next_char(at)) {
        if (g_unichar_combining_class(g_utf8_get_char(at)) == 0) {
            g_string_append_unichar(letters, g_utf8_get_char(at));
        }
    }
    return g_utf8_collate_key_for_filename(letters->str, -1);
}

GArray *card_list_new(const Deck *deck, CardQuery query) {
    GArray *cards = g_array_new(FALSE, FALSE, sizeof(CardId));
    g_autofree char *search = text_fold(query.search != NULL ? query.search->str : "");
    g_auto(GStrv) words = g_strsplit(search, " ", -1);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int id = 0; id < deck->rules.card_count; id++) {
        if (matches(deck, id, query, words)) {
            g_array_append_vals(cards, &(CardId){(CardId)id}, 1);
        }
        if (query.sort == SORT_NAME) {
            g_ptr_array_add(names, name_key(deck->infos[id].name));
        }
    }
    if (query.sort != SORT_DECK) {
        g_array_sort_with_data(cards, compare_cards, &(Sorting){deck, query.sort, names});
    }
    return cards;
}

CardId card_list_at(const GArray *cards, int place) {
    return g_array_index(cards, CardId, place);
}

int card_list_place(const GArray *cards, CardId card) {
    int place = (int)cards->len - 1;
    while (place >= 0 && card_list_at(cards, place) != card) {
        place--;
    }
    return place;
}
