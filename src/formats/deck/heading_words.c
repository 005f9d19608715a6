#include "formats/deck/heading_words.h"

#include "base/text.h"

#include <string.h>

enum { MAX_HEADING_BYTES = 4096, HAS_ATTACK_TOO = 1000, MAY_NAME_CARDS = 50 };

static const struct {
    DeckColumn key;
    HeadingKind kind;
    const char *headings;
} USUAL_HEADINGS[] = {
    {COLUMN_NAME, HEADING_USUAL, "card name|card title|title|unit name|names"},
    {COLUMN_COPIES, HEADING_USUAL, "copies|qty|qty.|quantity"},
    {COLUMN_TEXT, HEADING_USUAL, "description"},
    {COLUMN_ART, HEADING_USUAL, "image"},
    {COLUMN_COPIES, HEADING_LIKELY, "card count|number of copies|# of copies|# copies"},
    {COLUMN_ATTACK, HEADING_LIKELY, "attack mode|attack type|weapon"},
    {COLUMN_TEXT, HEADING_LIKELY, "card text|flavour text|flavor text|flavour|flavor"},
    {COLUMN_RULES, HEADING_LIKELY, "rules text|ability|abilities|effect"},
    {COLUMN_ART, HEADING_LIKELY, "picture|artwork|illustration|image file|image path|img"},
};

static void add_word(GHashTable *words, const char *heading, DeckColumn key, HeadingKind kind) {
    g_autofree char *folded = text_fold_key(heading);
    const HeadingMeaning meaning = {key, kind, (int)g_hash_table_size(words)};
    if (*folded != '\0' && !g_hash_table_contains(words, folded)) {
        g_hash_table_insert(words, g_steal_pointer(&folded), g_memdup2(&meaning, sizeof meaning));
    }
}

GHashTable *heading_words_new(const Ini *ini) {
    GHashTable *words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (DeckColumn key = 0; ini != NULL && key < COLUMN_COUNT; key++) {
        const char *chosen = ini_get(ini, "columns", deck_column_keys[key]);
        add_word(words, chosen != NULL ? chosen : "", key, HEADING_CHOSEN);
    }
    for (DeckColumn key = 0; key < COLUMN_COUNT; key++) {
        add_word(words, deck_column_keys[key], key, HEADING_OWN);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(USUAL_HEADINGS); i++) {
        g_auto(GStrv) headings = g_strsplit(USUAL_HEADINGS[i].headings, "|", -1);
        for (char **heading = headings; *heading != NULL; heading++) {
            add_word(words, *heading, USUAL_HEADINGS[i].key, USUAL_HEADINGS[i].kind);
        }
    }
    return words;
}

const HeadingMeaning *heading_meaning(GHashTable *words, const char *heading) {
    g_autofree char *folded = strlen(heading) < MAX_HEADING_BYTES ? text_fold_key(heading) : NULL;
    return folded != NULL ? g_hash_table_lookup(words, folded) : NULL;
}

static int score_row(const SheetRow *row, const void *words) {
    bool shown[COLUMN_COUNT] = {false};
    bool sure[COLUMN_COUNT] = {false};
    int known = 0;
    int sure_count = 0;
    int filled = 0;
    for (int column = 0; column < sheet_cell_count(row); column++) {
        const HeadingMeaning *meaning =
            heading_meaning((GHashTable *)words, sheet_cell(row, column));
        filled += !text_is_blank(sheet_cell(row, column));
        if (meaning != NULL) {
            known += !shown[meaning->key];
            shown[meaning->key] = true;
            sure_count += meaning->kind <= HEADING_OWN && !sure[meaning->key];
            sure[meaning->key] |= meaning->kind <= HEADING_OWN;
        }
    }
    if (sure[COLUMN_NAME] && sure[COLUMN_ATTACK]) {
        return HAS_ATTACK_TOO + sure_count;
    }
    if (shown[COLUMN_NAME]) {
        return sure[COLUMN_NAME] || known > 1 ? HEADER_NAMES_CARDS + known
                                              : MAY_NAME_CARDS + MIN(filled, 3);
    }
    // A card may well have one cell such as "Art", and a title stands alone.
    return known > 1 ? known : filled > 1;
}

HeaderJudge heading_judge(GHashTable *words) {
    return (HeaderJudge){score_row, words};
}

bool heading_row_names_cards(const SheetRow *row, const Ini *ini) {
    g_autoptr(GHashTable) words = heading_words_new(ini);
    return score_row(row, words) >= MAY_NAME_CARDS;
}
