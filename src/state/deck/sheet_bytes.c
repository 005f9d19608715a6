#include "state/deck/sheet_bytes.h"

#include "base/input.h"
#include "base/text.h"
#include "formats/deck/deck_sheet.h"
#include "formats/sheet_repeats.h"
#include "formats/workbook/workbook.h"

#include <string.h>

static const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && strpbrk(dot, "/\\") == NULL ? dot : "";
}

static const char *name_of(const Sheet *sheet) {
    return sheet->source != NULL ? sheet->source->name : NULL;
}

static GBytes *edit_workbook(const DeckDocument *document, const Sheet *after, const char *path,
                             Problems *problems) {
    GBytes *bytes = document->disk.workbook;
    g_autoptr(Ini) ini = ini_parse(document->disk.ini);
    g_autoptr(Sheet) cards = deck_sheet_from_workbook(bytes, name_of(after), ini, path, problems);
    g_autoptr(Sheet) before = cards != NULL ? sheet_unfold(cards) : NULL;
    return before != NULL ? workbook_edit(bytes, path, (SheetEdit){before, after}, problems) : NULL;
}

static guint count_rows(const Sheet *sheet) {
    g_autoptr(GArray) places = sheet_places(sheet);
    return places->len;
}

// A file that would not open as this deck must never replace one that does.
static bool read_back(Sheet *sheet, const char *name, const char *path, const DeckTexts *texts,
                      Problems *problems) {
    if (g_bytes_get_size(texts->workbook) > WORKBOOK_MAX_BYTES) {
        return problems_error(problems, IN_FILE(path),
                              "too large to be read again; split the deck");
    }
    g_autoptr(Ini) ini = ini_parse(texts->ini);
    g_autoptr(Sheet) saved = deck_sheet_from_workbook(texts->workbook, name, ini, path, problems);
    if (saved == NULL) {
        return false;
    }
    workbook_take_formulas(sheet, saved);
    return count_rows(saved) == count_rows(sheet) ||
           problems_error(problems, IN_FILE(path),
                          "other rows would be taken for cards than now are; give every card a "
                          "name, and keep new columns clear of any notes beside the table");
}

bool deck_document_encode(const DeckDocument *document, Sheet *sheet, const char *path,
                          DeckTexts *texts, Problems *problems) {
    const bool is_same_kind =
        document->path != NULL && text_same(extension_of(path), extension_of(document->path));
    const bool edits = is_same_kind && document->disk.workbook != NULL;
    const WorkbookFormat format = workbook_format_of(path);
    if (!edits && document->disk.workbook != NULL) {
        problems_warn(problems, IN_FILE(path),
                      "only the cards' values are in this file; any formulas, formats and other "
                      "sheets stay in the old workbook");
    }
    if (edits || format != WORKBOOK_NONE) {
        const char *named = ini_get(document->ini, "deck", "sheet");
        const char *name = edits                             ? name_of(sheet)
                           : named != NULL && *named != '\0' ? named
                                                             : "Cards";
        g_autoptr(Sheet) rows = sheet_unfold(sheet);
        texts->workbook = edits ? edit_workbook(document, rows, path, problems)
                                : workbook_new(format, rows, name, path, problems);
        if (texts->workbook == NULL || !read_back(sheet, name, path, texts, problems)) {
            return false;
        }
    } else {
        g_autoptr(Sheet) plain = sheet_new(NULL);
        workbook_take_formulas(sheet, plain);
        if (!is_same_kind && (sheet->separator == '\t' || text_same(extension_of(path), ".tsv"))) {
            sheet->separator = text_same(extension_of(path), ".tsv") ? '\t' : ',';
        }
    }
    texts->csv = sheet_to_text(sheet);
    return true;
}

void deck_document_find_workbook(DeckDocument *document) {
    g_autoptr(GBytes) bytes = workbook_or_text_bytes(document->path, TEXT_FILE_MAX_BYTES, NULL);
    g_autoptr(Ini) ini = ini_parse(document->disk.ini);
    g_autoptr(Sheet) saved = bytes != NULL && workbook_is(bytes)
                                 ? deck_sheet_from_workbook(bytes, NULL, ini, NULL, NULL)
                                 : NULL;
    if (saved != NULL) {
        document->disk.workbook = g_steal_pointer(&bytes);
        workbook_take_formulas(document->sheet, saved);
    }
}
