#include "formats/deck/deck_texts.h"

#include "base/input.h"
#include "formats/deck/deck_file.h"
#include "formats/deck/deck_sheet.h"
#include "formats/workbook/workbook.h"

#include <string.h>

static char *decode(GBytes *bytes, const char *encoding, const char *file, bool *is_unicode,
                    Problems *problems) {
    return input_decode_as(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), encoding, file,
                           is_unicode, problems);
}

static char *encoding_named_in(const char *ini_text) {
    g_autoptr(Ini) ini = ini_parse(ini_text);
    const char *name = ini_get(ini, "deck", "encoding");
    return name != NULL && *name != '\0' ? g_strndup(name, strcspn(name, " \t")) : NULL;
}

// The name is in ASCII, so it can be read before the rest of its file is understood.
static char *find_encoding(GBytes *ini) {
    bool is_unicode = false;
    g_autofree char *rough = decode(ini, "ISO-8859-1", NULL, &is_unicode, NULL);
    return rough != NULL ? encoding_named_in(rough) : NULL;
}

bool deck_texts_read(const char *path, const char *encoding, DeckTexts *texts, Problems *problems) {
    g_autofree char *ini_path = deck_ini_path(path);
    g_autoptr(GBytes) csv = workbook_or_text_bytes(path, TEXT_FILE_MAX_BYTES, problems);
    g_autoptr(GBytes) ini = csv != NULL && g_file_test(ini_path, G_FILE_TEST_EXISTS)
                                ? input_read_bytes(ini_path, INI_MAX_BYTES, problems)
                                : g_bytes_new(NULL, 0);
    if (csv == NULL || ini == NULL) {
        return false;
    }
    g_autofree char *name = encoding != NULL ? g_strdup(encoding) : find_encoding(ini);
    texts->workbook = workbook_is(csv) ? g_bytes_ref(csv) : NULL;
    texts->csv_is_unicode = true;
    texts->csv = texts->workbook != NULL
                     ? g_strdup("")
                     : decode(csv, name, path, &texts->csv_is_unicode, problems);
    texts->ini =
        texts->csv != NULL ? decode(ini, name, ini_path, &texts->ini_is_unicode, problems) : NULL;
    return texts->ini != NULL;
}

Sheet *deck_texts_parse(const DeckTexts *texts, const char *path, Ini **ini, Problems *problems) {
    g_autofree char *settings = input_decode(texts->ini, strlen(texts->ini), path, problems);
    if (settings == NULL) {
        return NULL;
    }
    *ini = ini_parse(settings);
    return texts->workbook != NULL
               ? deck_sheet_from_workbook(texts->workbook, NULL, *ini, path, problems)
               : deck_sheet_from_text(texts->csv, *ini, path, problems);
}

void deck_texts_clear(DeckTexts *texts) {
    g_clear_pointer(&texts->workbook, g_bytes_unref);
    g_clear_pointer(&texts->csv, g_free);
    g_clear_pointer(&texts->ini, g_free);
}

bool deck_texts_are_unicode(const DeckTexts *texts) {
    return texts->csv == NULL || (texts->csv_is_unicode && texts->ini_is_unicode);
}

char *deck_texts_encoding(const DeckTexts *texts) {
    return texts->ini != NULL ? encoding_named_in(texts->ini) : NULL;
}

bool deck_texts_are_assumed(const DeckTexts *texts, const char *encoding) {
    return !deck_texts_are_unicode(texts) && input_encoding(encoding) == NULL;
}

void deck_texts_warn_if_assumed(const DeckTexts *texts, const char *encoding, const char *path,
                                Problems *problems) {
    if (deck_texts_are_assumed(texts, encoding)) {
        g_autofree char *file = texts->csv_is_unicode ? deck_ini_path(path) : g_strdup(path);
        problems_warn(problems, IN_FILE(file),
                      INPUT_ASSUMED_ENCODING
                      "; if its letters look wrong, name its encoding with "
                      "--encoding, or in the INI file with a line such as \"encoding = "
                      "windows-1251\" under [deck]");
    }
}
