#include "support/workbooks.h"

#include "base/input.h"
#include "formats/workbook/ods_cells.h"
#include "formats/workbook/workbook.h"
#include "support/scratch.h"

#include <string.h>

static const char *write_bytes(const char *name, GBytes *bytes) {
    return scratch_write_bytes(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

const char *workbook_copy(const char *sample, const char *name) {
    g_autofree char *path = g_strconcat(WORKBOOKS, sample, NULL);
    g_autoptr(GBytes) bytes = input_read_bytes(path, WORKBOOK_MAX_BYTES, NULL);
    return write_bytes(name, bytes);
}

static bool append_block(const char *block, size_t size, void *text) {
    return g_string_append_len(text, block, (gssize)size) != NULL;
}

char *workbook_part(const char *path, const char *part) {
    g_autoptr(GBytes) bytes = input_read_bytes(path, WORKBOOK_MAX_BYTES, NULL);
    g_autoptr(Package) package = package_open(bytes, PACKAGE_READ, path, NULL);
    GString *text = g_string_new(NULL);
    package_read(package, part, append_block, text);
    return g_string_free(text, FALSE);
}

static GBytes *with_part(WorkbookFormat format, const char *part, GBytes *markup) {
    g_autoptr(Sheet) sheet = sheet_new(NULL);
    g_autoptr(GBytes) empty = workbook_new(format, sheet, "Cards", NULL, NULL);
    g_autoptr(Package) package = package_open(empty, PACKAGE_WRITE, NULL, NULL);
    package_put(package, part, g_bytes_ref(markup));
    return package_finish(package);
}

GBytes *xlsx_of_part(GBytes *markup) {
    return with_part(WORKBOOK_XLSX, "xl/worksheets/sheet1.xml", markup);
}

GBytes *ods_of_part(GBytes *markup) {
    return with_part(WORKBOOK_ODS, ODS_CONTENT, markup);
}

const char *workbook_of_rows(const char *name, const char *rows) {
    const bool is_ods = workbook_format_of(name) == WORKBOOK_ODS;
    char *text =
        is_ods ? g_strconcat("<document-content xmlns='" ODS_NAMESPACE
                             "table:1.0'><body><spreadsheet><table name='Cards'>",
                             rows, "</table></spreadsheet></body></document-content>", NULL)
               : g_strconcat("<worksheet><sheetData>", rows, "</sheetData></worksheet>", NULL);
    g_autoptr(GBytes) markup = g_bytes_new_take(text, strlen(text));
    g_autoptr(GBytes) bytes = (is_ods ? ods_of_part : xlsx_of_part)(markup);
    return write_bytes(name, bytes);
}
