#include "formats/overwrite/file_kind.h"

#include "base/input.h"
#include "formats/deck/balance_file.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/heading_words.h"
#include "formats/game/save_file.h"
#include "formats/quantities_file.h"
#include "formats/tables/crt_file.h"
#include "formats/tables/forces_file.h"

#include <string.h>

// Few enough that no sheet is refused for its size.
enum { SHEET_HEAD_BYTES = 64 * 1024 };

static bool matches(const char *pattern, const char *text) {
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_MULTILINE, 0);
}

static FileKind kind_of_ini(const char *text) {
    static const struct {
        const char *section;
        FileKind kind;
    } INI_KINDS[] = {
        {"^\\h*\\[\\h*(map\\h*\\]|territory\\h)", FILE_MAP},
        {"^\\h*\\[\\h*(layout\\h*\\]|(front|back)\\.)", FILE_LAYOUT},
        {"^\\h*\\[\\h*((deck|columns|defaults)\\h*\\]|(die|symbol)\\W)", FILE_DECK_SETTINGS},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(INI_KINDS); i++) {
        if (matches(INI_KINDS[i].section, text)) {
            return INI_KINDS[i].kind;
        }
    }
    return FILE_OTHER;
}

static FileKind kind_of_lines(char *text, const char *path) {
    const FileKind by_sections = kind_of_ini(text);
    if (strlen(text) > SHEET_HEAD_BYTES) {
        *g_utf8_prev_char(text + SHEET_HEAD_BYTES) = '\0';
    }
    // Only the headings matter, and a quotation mark that is never closed must not hide them.
    g_strdelimit(text, "\"", ' ');
    g_autofree char *ini_path = deck_ini_path(path);
    g_autofree char *settings = input_read_text(ini_path, INI_MAX_BYTES, NULL);
    g_autoptr(Ini) ini = ini_parse(settings != NULL ? settings : "");
    g_autoptr(GHashTable) words = heading_words_new(ini);
    g_autoptr(Sheet) sheet = sheet_parse_with(text, NULL, heading_judge(words), NULL);
    // First, since each row of these starts with a card's name, which may look like a section.
    if (sheet != NULL && (balance_recognises(sheet) || quantities_recognises(sheet))) {
        return FILE_OTHER;
    }
    return by_sections != FILE_OTHER                                      ? by_sections
           : crt_file_recognises(text)                                    ? FILE_TABLE
           : sheet != NULL && heading_row_names_cards(sheet->header, ini) ? FILE_DECK
                                                                          : FILE_OTHER;
}

FileKind file_kind_of(const char *path) {
    if (save_kind_of_file(path) == SAVE_CAMPAIGN) {
        return FILE_CAMPAIGN;
    }
    g_autofree char *text = input_read_start(path, FORCES_MAX_BYTES);
    if (text == NULL) {
        g_autofree char *name = g_filename_display_basename(path);
        return !g_file_test(path, G_FILE_TEST_IS_REGULAR)            ? FILE_OTHER
               : matches("\\.(png|jpe?g|webp|gif|tiff?|bmp)$", name) ? FILE_PICTURE
               : matches("\\.(xls[xm]?|ods)$", name)                 ? FILE_WORKBOOK
                                                                     : FILE_OTHER;
    }
    if (matches("\\A\\s*<", text) && strstr(text, "<svg") != NULL) {
        return FILE_PICTURE;
    }
    if (matches("\\A\\s*\\{", text)) {
        return forces_recognises(text) ? FILE_FORCES : FILE_OTHER;
    }
    return kind_of_lines(text, path);
}

const char *file_kind_name(FileKind kind) {
    static const char *const NAMES[] = {
        [FILE_OTHER] = "another kind of file",
        [FILE_DECK] = "a deck",
        [FILE_DECK_SETTINGS] = "a deck's INI file",
        [FILE_LAYOUT] = "a card layout",
        [FILE_WORKBOOK] = "a workbook",
        [FILE_CAMPAIGN] = "a saved campaign",
        [FILE_MAP] = "a map",
        [FILE_TABLE] = "a results table",
        [FILE_FORCES] = "a forces file",
        [FILE_PICTURE] = "a picture",
    };
    return NAMES[kind];
}
