#include "formats/deck/deck_file.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/same_file.h"
#include "base/text.h"
#include "formats/deck/deck_compile.h"
#include "formats/deck/deck_pictures.h"
#include "formats/deck/deck_sheet.h"
#include "formats/deck/deck_texts.h"
#include "formats/workbook/workbook.h"

#include <string.h>

char *deck_shipped_path(const char *name) {
    g_autofree char *relative = g_strdup_printf("cards/%s.csv", name);
    return folders_data_path(relative);
}

char *deck_default_path(void) {
    return deck_shipped_path("fantasy");
}

char *deck_locate(const char *name) {
    g_autofree char *shipped = deck_shipped_path(name);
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

char *deck_path_beside(const char *ini_path) {
    g_auto(GStrv) extensions = g_strsplit(DECK_EXTENSIONS, " ", -1);
    const int stem = (int)(strlen(ini_path) - strlen("ini"));
    for (char **extension = extensions; *extension != NULL; extension++) {
        g_autofree char *path = g_strdup_printf("%.*s%s", stem, ini_path, *extension);
        if (g_file_test(path, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&path);
        }
    }
    return g_strdup_printf("%.*s%s", stem, ini_path, extensions[0]);
}

char *deck_ini_path(const char *csv_path) {
    g_autofree char *near = ini_beside(csv_path);
    g_autofree char *real = file_follow_link(csv_path);
    return g_file_test(near, G_FILE_TEST_EXISTS) ? g_steal_pointer(&near) : ini_beside(real);
}

const Deck *deck_compile(const Sheet *sheet, const Ini *ini, const char *path, const Deck *earlier,
                         Problems *problems) {
    return deck_compile_with(sheet, ini, path, earlier, NULL, problems);
}

const Deck *deck_compile_with(const Sheet *sheet, const Ini *ini, const char *path,
                              const Deck *earlier, const Layout *given, Problems *problems) {
    g_autofree char *ini_path = path != NULL ? deck_ini_path(path) : g_strdup("deck.ini");
    const Where header = {.file = path, .line = sheet->header->line};
    DeckBuilder *builder = deck_builder_new(path);
    deck_read_own_layout(builder, ini, ini_path, given, earlier, problems);
    deck_read_settings(builder, ini, ini_path, problems);
    const DeckHeadings headings = deck_headings_find(&builder->deck, sheet, ini, path, problems);
    builder->deck.is_assumed = deck_headings_are_assumed(&headings);
    if (headings.at[COLUMN_NAME] < 0) {
        deck_sheet_lacks_names(sheet, path, problems);
    }
    if (sheet_row_count(sheet) == 0) {
        problems_error(problems, header, "the deck has no cards; add a row below the header");
    }
    sheet_check_quotes(sheet, path, problems);
    workbook_check_values(sheet, path, problems);
    deck_read_cards(builder, sheet, &headings, path, earlier, problems);
    deck_finish_layout(builder, path, problems);
    return &builder->deck;
}

static const Deck *deck_from(const DeckTexts *texts, const char *path, const Layout *layout,
                             Problems *problems) {
    g_autoptr(Ini) settings = NULL;
    g_autoptr(Sheet) sheet = deck_texts_parse(texts, path, &settings, problems);
    if (sheet == NULL) {
        return NULL;
    }
    g_autoptr(Problems) found = problems_new();
    g_autoptr(DeckRef) deck = deck_compile_with(sheet, settings, path, NULL, layout, found);
    problems_sort(found);
    problems_append(problems, found);
    return problems_error_count(found) == 0 ? g_steal_pointer(&deck) : NULL;
}

const Deck *deck_from_text(const char *csv, const char *ini, const char *path, Problems *problems) {
    return deck_from_text_with(csv, ini, path, NULL, problems);
}

const Deck *deck_from_text_with(const char *csv, const char *ini, const char *path,
                                const Layout *layout, Problems *problems) {
    return deck_from(&(DeckTexts){.csv = (char *)csv, .ini = (char *)(ini != NULL ? ini : "")},
                     path, layout, problems);
}

const Deck *deck_load(const char *path, Problems *problems) {
    return deck_load_with(path, NULL, problems);
}

const Deck *deck_load_with(const char *path, const Layout *layout, Problems *problems) {
    if (folders_is_shipped(path) && !folders_check_data(problems)) {
        return NULL;
    }
    g_auto(DeckTexts) texts = {0};
    if (!deck_texts_read(path, NULL, &texts, problems)) {
        return NULL;
    }
    g_autofree char *encoding = deck_texts_encoding(&texts);
    deck_texts_warn_if_assumed(&texts, encoding, path, problems);
    const Deck *deck = deck_from(&texts, path, layout, problems);
    if (deck != NULL) {
        deck_warn_of_outside_pictures(deck, NULL, path, problems);
    }
    return deck;
}
