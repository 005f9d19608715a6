#include "state/cards/listing.h"

#include "base/text.h"
#include "paint/check.h"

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

static bool matches(const Deck *deck, int id, int filter, char *const *words) {
    const Card *card = &deck->rules.cards[id];
    if (filter > MODE_COUNT ? !symbols_have(card->front | card->back, filter - MODE_COUNT - 1)
                            : filter > 0 && !card_has_mode(card, filter - 1)) {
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

static void mark_cards(CardMark *marks, const DeckDocument *document, const GArray *flaws) {
    const int count = deck_document_deck(document)->rules.card_count;
    memset(marks, 0, count * sizeof *marks);
    for (guint i = 0; i < flaws->len; i++) {
        marks[g_array_index(flaws, Flaw, i).card] = MARK_WARNING;
    }
    const Problems *problems = deck_document_problems(document);
    for (int i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);
        const CardId card = deck_document_problem_card(document, problem);
        if (card != CARD_NONE && card < count && marks[card] != MARK_ERROR) {
            marks[card] = problem->severity == SEVERITY_ERROR ? MARK_ERROR : MARK_WARNING;
        }
    }
}

void listing_update(Listing *listing, const DeckDocument *document, const GArray *picture_flaws) {
    const Deck *deck = deck_document_deck(document);
    g_autofree char *search = text_fold(listing->search->str);
    g_auto(GStrv) words = g_strsplit(search, " ", -1);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    // Its symbol may have been deleted.
    listing->filter = listing->filter <= MODE_COUNT + deck->symbol_count ? listing->filter : 0;
    g_array_set_size(listing->cards, 0);
    for (int id = 0; id < deck->rules.card_count; id++) {
        if (matches(deck, id, listing->filter, words)) {
            g_array_append_vals(listing->cards, &(CardId){(CardId)id}, 1);
        }
        if (listing->sort == SORT_NAME) {
            g_ptr_array_add(names, name_key(deck->infos[id].name));
        }
    }
    if (listing->sort != SORT_DECK) {
        g_array_sort_with_data(listing->cards, compare_cards,
                               &(Sorting){deck, listing->sort, names});
    }
    mark_cards(listing->marks, document, picture_flaws);
}

CardId listing_card(const Listing *listing, int place) {
    return g_array_index(listing->cards, CardId, place);
}

int listing_place(const Listing *listing, CardId card) {
    int place = (int)listing->cards->len - 1;
    while (place >= 0 && listing_card(listing, place) != card) {
        place--;
    }
    return place;
}
