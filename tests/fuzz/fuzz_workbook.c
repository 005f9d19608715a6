// An xlsx or ods file. Checksums would stop nearly any change to one, so the input may instead be
// the name of a part on one line, and then the markup that takes its place in a sample.

#include "base/input.h"
#include "formats/deck/deck_compile.h"
#include "formats/deck/deck_sheet.h"
#include "formats/sheet_repeats.h"
#include "formats/workbook/package.h"
#include "formats/workbook/workbook.h"
#include "fuzz/fuzz.h"
#include "support/workbooks.h"

#include <string.h>

static GBytes *workbook_from(const char *input, size_t size) {
    g_autoptr(GBytes) whole = g_bytes_new(input, size);
    const char *end = memchr(input, '\n', size);
    if (workbook_is(whole) || end == NULL) {
        return g_steal_pointer(&whole);
    }
    g_autofree char *part = g_strndup(input, end - input);
    const char *path = g_str_has_suffix(part, "content.xml") ? WORKBOOKS "libreoffice.ods"
                                                             : WORKBOOKS "libreoffice.xlsx";
    g_autoptr(GBytes) sample = input_read_bytes(path, WORKBOOK_MAX_BYTES, NULL);
    g_autoptr(Package) package = package_open(sample, PACKAGE_WRITE, NULL, NULL);
    package_put(package, part, g_bytes_new(end + 1, size - (end + 1 - input)));
    GBytes *changed = package_finish(package);
    return changed != NULL ? changed : g_steal_pointer(&whole);
}

// Edits one row, duplicates one, moves one and deletes one, as far as there are enough.
static void check_saving(GBytes *bytes, const Sheet *cards) {
    g_autoptr(Sheet) before = sheet_unfold(cards);
    g_autoptr(Sheet) after = sheet_copy(before);
    const int count = sheet_row_count(after);
    sheet_set_cell(sheet_row(after, 0), 1, "An edit");
    g_ptr_array_add(after->rows, sheet_row_copy(sheet_row(after, count / 2)));
    g_ptr_array_insert(after->rows, 0, g_ptr_array_steal_index(after->rows, count - 1));
    g_ptr_array_remove_index(after->rows, count / 2 + 1);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GBytes) saved = workbook_edit(bytes, "deck", (SheetEdit){before, after}, problems);
    check_problems(saved, problems);
    const SheetChoice same = {
        .name = cards->source->name, .judge = sheet_known_headings(NULL), .enough = 1};
    sheet_free(saved != NULL ? workbook_read(saved, "deck", same, NULL) : NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(GBytes) workbook = workbook_from(size > 0 ? (const char *)bytes : "", size);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Ini) ini = ini_parse("");
    g_autoptr(Sheet) sheet = deck_sheet_from_workbook(workbook, NULL, ini, "deck", problems);
    check_problems(sheet, problems);
    if (sheet != NULL && sheet_row_count(sheet) > 0) {
        g_autoptr(DeckRef) deck = deck_compile(sheet, ini, "deck", NULL, problems);
        if (problems_error_count(problems) == 0) {
            check_deck(deck);
        }
        check_saving(workbook, sheet);
    }
    return 0;
}
