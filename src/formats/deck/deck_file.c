#include "formats/deck/deck_file.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/same_file.h"
#include "base/text.h"
#include "formats/deck/deck_compile.h"
#include "formats/deck/deck_pictures.h"
#include "formats/deck/deck_terms.h"
#include "formats/deck/deck_texts.h"

#include <string.h>

char *deck_default_path(void) {
    return folders_data_path("cards/fantasy.csv");
}

char *deck_locate(const char *name) {
    g_autofree char *relative = g_strdup_printf("cards/%s.csv", name);
    g_autofree char *shipped = folders_data_path(relative);
    const bool is_shipped = strpbrk(name, "./\\") == NULL &&
                            !g_file_test(name, G_FILE_TEST_IS_REGULAR) &&
                            g_file_test(shipped, G_FILE_TEST_IS_REGULAR);
    return g_strdup(is_shipped ? shipped : name);
}

static char *ini_beside(const char *csv_path) {
    const char *dot = strrchr(csv_path, '.');
    const bool has_suffix =
        dot != NULL && strpbrk(dot, "/\\") == NULL && g_ascii_strcasecmp(dot, ".ini") != 0;
    g_autofree char *stem =
        g_strndup(csv_path, has_suffix ? (size_t)(dot - csv_path) : strlen(csv_path));
    g_autofree char *usual = g_strconcat(stem, ".ini", NULL);
    g_autofree char *capitals = g_strconcat(stem, ".INI", NULL);
    const bool use_capitals =
        !g_file_test(usual, G_FILE_TEST_EXISTS) && g_file_test(capitals, G_FILE_TEST_EXISTS);
    return g_strdup(use_capitals ? capitals : usual);
}

char *deck_ini_path(const char *csv_path) {
    g_autofree char *near = ini_beside(csv_path);
    g_autofree char *real = file_follow_link(csv_path);
    return g_file_test(near, G_FILE_TEST_EXISTS) ? g_steal_pointer(&near) : ini_beside(real);
}

static bool require_column(const Sheet *sheet, DeckColumn column, Where where, Problems *problems) {
    const char *key = deck_column_keys[column];
    if (sheet_column(sheet, key) >= 0) {
        return true;
    }
    where.field = key;
    for (int i = 0; i < sheet_cell_count(sheet->header); i++) {
        const char *heading = sheet_cell(sheet->header, i);
        if (text_closest(heading, (const char *const[]){key, NULL}) != NULL) {
            g_autofree char *quoted = text_quote(heading);
            return problems_error(problems, where, "no such column; rename %s to \"%s\"", quoted,
                                  key);
        }
    }
    return problems_error(problems, where,
                          "no such column; a deck needs a header row with \"name\" and \"attack\"");
}

bool deck_check_shape(const Sheet *sheet, const char *file, Problems *problems) {
    const Where header = {.file = file, .line = sheet->header->line};
    if (sheet_column(sheet, "name") < 0 && sheet_column(sheet, "attack") < 0) {
        require_column(sheet, COLUMN_NAME, header, problems);
        return require_column(sheet, COLUMN_ATTACK, header, problems);
    }
    if (sheet_row_count(sheet) > DECK_MAX_CARDS) {
        return problems_error(problems, IN_FILE(file),
                              "%d cards are too many; the limit is %d, so split the deck",
                              sheet_row_count(sheet), DECK_MAX_CARDS);
    }
    return true;
}

const Deck *deck_compile(const Sheet *sheet, const Ini *ini, const char *path, const Deck *earlier,
                         Problems *problems) {
    g_autofree char *ini_path = path != NULL ? deck_ini_path(path) : g_strdup("deck.ini");
    const Where header = {.file = path, .line = sheet->header->line};
    DeckBuilder *builder = deck_builder_new(path);
    deck_read_settings(builder, ini, ini_path, problems);
    require_column(sheet, COLUMN_NAME, header, problems);
    require_column(sheet, COLUMN_ATTACK, header, problems);
    if (sheet_row_count(sheet) == 0) {
        problems_error(problems, header, "the deck has no cards; add a row below the header");
    }
    sheet_check_quotes(sheet, path, problems);
    deck_read_cards(builder, sheet, path, earlier, problems);
    return &builder->deck;
}

const Deck *deck_from_text(const char *csv, const char *ini, const char *path, Problems *problems) {
    g_autoptr(Sheet) sheet = sheet_parse(csv, path, deck_column_keys, problems);
    if (sheet == NULL || !deck_check_shape(sheet, path, problems)) {
        return NULL;
    }
    g_autofree char *ini_text = input_decode(ini, ini != NULL ? strlen(ini) : 0, path, problems);
    if (ini_text == NULL) {
        return NULL;
    }
    g_autoptr(Ini) settings = ini_parse(ini_text);
    g_autoptr(Problems) found = problems_new();
    g_autoptr(DeckRef) deck = deck_compile(sheet, settings, path, NULL, found);
    problems_sort(found);
    problems_append(problems, found);
    return problems_error_count(found) == 0 ? g_steal_pointer(&deck) : NULL;
}

const Deck *deck_load(const char *path, Problems *problems) {
    if (folders_is_shipped(path) && !folders_check_data(problems)) {
        return NULL;
    }
    g_auto(DeckTexts) texts = {0};
    if (!deck_texts_read(path, NULL, &texts, problems)) {
        return NULL;
    }
    g_autofree char *encoding = deck_texts_encoding(&texts);
    deck_texts_warn_if_assumed(&texts, encoding, path, problems);
    const Deck *deck = deck_from_text(texts.csv, texts.ini, path, problems);
    if (deck != NULL) {
        deck_warn_of_outside_pictures(deck, NULL, path, problems);
    }
    return deck;
}
