#include "screens/cards/listing.h"

#include "base/text.h"

#include <string.h>

static char *searchable_text(const Deck *deck, int id) {
    const Card *card = &deck->rules.cards[id];
    g_autoptr(GString) text = g_string_new(deck->infos[id].name);
    g_string_append_printf(text, " %s", deck->infos[id].text);
    for (SymbolSet left = card->front | card->back; left != 0; left &= left - 1) {
        g_string_append_printf(text, " %s", deck->symbols[symbols_first(left)].label);
    }
    for (int i = 0; i < card->mode_count; i++) {
        g_string_append_printf(text, " %s", deck->dice[card->modes[i]].label);
    }
    return text_fold(text->str);
}

static bool matches(const Deck *deck, int id, const ListingQuery *query, char *const *words) {
    const Card *card = &deck->rules.cards[id];
    if ((query->mode != DIE_NONE && !card_has_mode(card, query->mode)) ||
        (query->symbol != SYMBOL_NONE && !symbols_have(card->front | card->back, query->symbol))) {
        return false;
    }
    g_autofree char *text = *words != NULL ? searchable_text(deck, id) : NULL;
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

// Accents part from their letters, so that É sorts with E, and numbers sort by value.
static char *name_key(const char *name) {
    g_autofree char *folded = text_fold(name);
    g_autofree char *parted = g_utf8_normalize(folded, -1, G_NORMALIZE_NFD);
    return g_utf8_collate_key_for_filename(parted, -1);
}

GArray *listing_new(const Deck *deck, ListingQuery query) {
    g_autofree char *search = text_fold(query.search);
    g_auto(GStrv) words = g_strsplit(search, " ", -1);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    GArray *listing = g_array_new(FALSE, FALSE, sizeof(CardId));
    for (int id = 0; id < deck->rules.card_count; id++) {
        if (matches(deck, id, &query, words)) {
            g_array_append_vals(listing, &(CardId){(CardId)id}, 1);
        }
        if (query.sort == SORT_NAME) {
            g_ptr_array_add(names, name_key(deck->infos[id].name));
        }
    }
    if (query.sort != SORT_DECK) {
        g_array_sort_with_data(listing, compare_cards, &(Sorting){deck, query.sort, names});
    }
    return listing;
}

int listing_place(const GArray *listing, CardId card) {
    for (guint i = 0; i < listing->len; i++) {
        if (g_array_index(listing, CardId, i) == card) {
            return (int)i;
        }
    }
    return -1;
}
