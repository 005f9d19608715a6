#include "state/deck/card_list.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

enum { ANY_COLUMN = -1, STRENGTH_COLUMN = -2 };

// One word of a search.
typedef struct {
    int column;
    char relation; // one of : = < >
    const char *value;
} Term;

static Term read_term(const char *word, const Sheet *sheet) {
    const size_t length = strcspn(word, ":=<>");
    g_autofree char *heading = g_strndup(word, length);
    if (sheet != NULL && length > 0 && word[length] != '\0') {
        const int column = sheet_column(sheet, heading);
        if (column >= 0 || g_str_equal(heading, "strength")) {
            return (Term){column >= 0 ? column : STRENGTH_COLUMN, word[length], word + length + 1};
        }
    }
    return (Term){ANY_COLUMN, ':', word};
}

static GStrv search_words(CardQuery query) {
    g_autofree char *search = text_fold(query.search != NULL ? query.search->str : "");
    return g_strsplit(search, " ", -1);
}

bool card_query_needs_strengths(CardQuery query) {
    g_auto(GStrv) words = search_words(query);
    bool needs = query.sort == SORT_STRENGTH;
    for (char **word = words; *word != NULL; word++) {
        needs |= read_term(*word, query.sheet).column == STRENGTH_COLUMN;
    }
    return needs;
}

// The art's path is left out: every card of a deck would match its folder's name.
static char *searchable_text(const Deck *deck, int id, const Sheet *sheet) {
    const Card *card = &deck->rules.cards[id];
    g_autoptr(GString) text = g_string_new(deck->infos[id].name);
    for (int i = 0; sheet != NULL && i < sheet_cell_count(sheet_row(sheet, id)); i++) {
        const char *cell = sheet_cell(sheet_row(sheet, id), i);
        g_string_append_printf(text, " %s", g_strcmp0(cell, deck->infos[id].art) != 0 ? cell : "");
    }
    for (SymbolSet left = card->front | card->back; left != 0; left &= left - 1) {
        g_string_append_printf(text, " %s", deck->symbols[symbols_first(left)].label);
    }
    for (int i = 0; i < card->mode_count; i++) {
        g_string_append_printf(text, " %s", deck->dice[card->modes[i]].label);
    }
    return text_fold(text->str);
}

static char *term_subject(const Deck *deck, int id, CardQuery query, Term term) {
    if (term.column == STRENGTH_COLUMN) {
        return query.strengths ? text_from_decimals(100 * query.strengths[id], 1) : g_strdup("");
    }
    return term.column == ANY_COLUMN
               ? searchable_text(deck, id, query.sheet)
               : text_fold(sheet_cell(sheet_row(query.sheet, id), term.column));
}

static bool term_holds(Term term, const char *subject) {
    double have = 0;
    double wanted = 0;
    const bool numbers =
        text_parse_number(subject, &have) && text_parse_number(term.value, &wanted);
    switch (term.relation) {
    case ':':
        return strstr(subject, term.value) != NULL;
    case '=':
        return numbers ? have == wanted : g_str_equal(subject, term.value);
    default:
        return *term.value == '\0' ||
               (numbers && (term.relation == '<' ? have < wanted : have > wanted));
    }
}

static bool matches(const Deck *deck, int id, CardQuery query, const GArray *terms) {
    const int filter = query.filter;
    const Card *card = &deck->rules.cards[id];
    bool matching = filter > MODE_COUNT
                        ? symbols_have(card->front | card->back, filter - MODE_COUNT - 1)
                        : filter == 0 || card_has_mode(card, filter - 1);
    for (guint i = 0; matching && i < terms->len; i++) {
        const Term term = g_array_index(terms, Term, i);
        g_autofree char *subject = term_subject(deck, id, query, term);
        matching = term_holds(term, subject);
    }
    return matching;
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

// Numbers come first, then words. Blanks come last whichever way the rest go.
typedef struct {
    CardId card;
    bool blank;
    double number;
    char *words;
} SortKey;

static SortKey sort_key(const Deck *deck, CardId id, CardQuery query) {
    const CardInfo *info = &deck->infos[id];
    switch (query.sort) {
    case SORT_DECK:
        return (SortKey){id, .number = id};
    case SORT_NAME:
        return (SortKey){id, .words = name_key(info->name)};
    case SORT_MODE:
        return (SortKey){id, .number = deck->rules.cards[id].modes[0]};
    case SORT_COST:
        return (SortKey){id, .blank = !info->has_cost, .number = info->cost};
    case SORT_COPIES:
        return (SortKey){id, .number = -info->count};
    case SORT_STRENGTH:
        return (SortKey){id, .number = query.strengths != NULL ? -query.strengths[id] : 0};
    default: {
        const char *cell = sheet_cell(sheet_row(query.sheet, id), (int)query.sort - SORT_COLUMN);
        SortKey key = {id, text_is_blank(cell), INFINITY, NULL};
        key.words = text_parse_number(cell, &key.number) ? NULL : name_key(cell);
        return key;
    }
    }
}

static int compare_keys(gconstpointer first, gconstpointer second, gpointer reversed) {
    const SortKey *a = first;
    const SortKey *b = second;
    const int order = a->number != b->number ? (a->number > b->number) - (a->number < b->number)
                                             : g_strcmp0(a->words, b->words);
    return a->blank != b->blank ? a->blank - b->blank : *(const bool *)reversed ? -order : order;
}

GArray *card_list_new(const Deck *deck, CardQuery query) {
    g_auto(GStrv) words = search_words(query);
    g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(Term));
    for (char **word = words; *word != NULL; word++) {
        const Term term = read_term(*word, query.sheet);
        g_array_append_val(terms, term);
    }
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(SortKey));
    for (int id = 0; id < deck->rules.card_count; id++) {
        if (matches(deck, id, query, terms)) {
            const SortKey key = sort_key(deck, (CardId)id, query);
            g_array_append_val(keys, key);
        }
    }
    g_array_sort_with_data(keys, compare_keys, &query.reversed);
    GArray *cards = g_array_sized_new(FALSE, FALSE, sizeof(CardId), keys->len);
    for (guint i = 0; i < keys->len; i++) {
        g_array_append_val(cards, g_array_index(keys, SortKey, i).card);
        g_free(g_array_index(keys, SortKey, i).words);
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
