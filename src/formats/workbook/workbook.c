#include "formats/workbook/workbook.h"

#include "base/input.h"
#include "base/text.h"
#include "formats/workbook/grid.h"
#include "formats/workbook/row_match.h"
#include "formats/workbook/stale_values.h"

#include <string.h>

enum { MIN_LETTERS = 8, MAX_LETTERS = 50, MAX_SHEET_NAME = 31 };

static const char ZIP_MARK[] = "PK\3\4";
static const char COMPOUND_FILE_MARK[] = "\xD0\xCF\x11\xE0";

WorkbookFormat workbook_format_of(const char *path) {
    const char *dot = strrchr(path, '.');
    const int known =
        dot != NULL ? text_find_key(dot + 1, (const char *const[]){"ods", "xlsx", NULL}) : -1;
    return known < 0 ? WORKBOOK_NONE : known == 0 ? WORKBOOK_ODS : WORKBOOK_XLSX;
}

static bool starts_with(GBytes *bytes, const char *mark) {
    return g_bytes_get_size(bytes) >= strlen(mark) &&
           memcmp(g_bytes_get_data(bytes, NULL), mark, strlen(mark)) == 0;
}

bool workbook_is(GBytes *bytes) {
    return starts_with(bytes, ZIP_MARK) || starts_with(bytes, COMPOUND_FILE_MARK);
}

GBytes *workbook_or_text_bytes(const char *path, size_t max_text_bytes, Problems *problems) {
    const bool named_so = workbook_format_of(path) != WORKBOOK_NONE;
    const bool may_be_one =
        named_so || g_regex_match_simple("\\.xls[mb]?$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    g_autoptr(GBytes) bytes =
        input_read_bytes(path, may_be_one ? WORKBOOK_MAX_BYTES : max_text_bytes, problems);
    if (bytes != NULL && named_so && !workbook_is(bytes)) {
        problems_error(problems, IN_FILE(path),
                       "the workbook is damaged, or is no workbook at all; if it holds text, give "
                       "it a name that ends in .csv");
        return NULL;
    }
    return g_steal_pointer(&bytes);
}

// Excel keeps both its old workbooks and its encrypted ones in a compound file.
static void report_compound_file(GBytes *bytes, const char *file, Problems *problems) {
    static const char stream[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
    const char *data = g_bytes_get_data(bytes, NULL);
    bool encrypted = false;
    for (size_t at = 0; !encrypted && at + sizeof stream <= g_bytes_get_size(bytes); at += 2) {
        encrypted = memcmp(data + at, stream, sizeof stream) == 0;
    }
    problems_error(problems, IN_FILE(file), "%s",
                   encrypted ? WORKBOOK_IS_ENCRYPTED
                             : "this is an old .xls workbook (Excel 97 to 2003), which cannot be "
                               "read; in the spreadsheet, save it as .xlsx or .ods");
}

static WorkbookFormat format_in(Package *package) {
    if (package_has(package, "content.xml") || package_has(package, "encrypted-package")) {
        return WORKBOOK_ODS;
    }
    if (package_has(package, "_rels/.rels") || package_has(package, "xl/workbook.xml")) {
        return WORKBOOK_XLSX;
    }
    if (package_has(package, "mimetype") || package_has(package, "[Content_Types].xml")) {
        package_damaged(package, NULL, "its main part is missing");
    }
    package_fail(package, package_has(package, "Index/Document.iwa")
                              ? "this is a Numbers file, which cannot be read; in Numbers, export "
                                "it to Excel"
                              : "this is a zip file, but no workbook; unpack it, and open the "
                                "spreadsheet in it");
    return WORKBOOK_NONE;
}

static void report_no_sheet(const Grid *grid, const char *file, Problems *problems) {
    const char *const *names = (const char *const *)grid->names->pdata;
    const char *wanted = grid->choice.name;
    for (int i = 0; wanted != NULL && names[i] != NULL; i++) {
        if (text_same(names[i], wanted)) {
            g_autofree char *quoted = text_quote(wanted);
            problems_error(problems, IN_FILE(file), "the sheet %s is empty", quoted);
            return;
        }
    }
    if (wanted != NULL && names[0] != NULL) {
        problems_unknown(problems, (Where){file, 0, "sheet"}, "sheet", wanted, names);
    } else {
        problems_error(problems, IN_FILE(file),
                       "the workbook is empty; a sheet's first row should name the columns");
    }
}

void workbook_check_values(const Sheet *sheet, const char *file, Problems *problems) {
    const GArray *cells = sheet->source != NULL ? sheet->source->unworked : NULL;
    bool told[SHEET_MAX_COLUMNS] = {false};
    for (guint i = 0; cells != NULL && i < cells->len; i++) {
        const CellBlock cell = g_array_index(cells, CellBlock, i);
        const char *heading = sheet_cell(sheet->header, cell.left);
        if (*heading != '\0' && cell.top > sheet->header->line && !told[cell.left]) {
            told[cell.left] = true;
            problems_warn(problems, (Where){file, cell.top, heading},
                          "formulas in this column have yet to be worked out, so they are empty or "
                          "out of date; open the workbook in a spreadsheet and save it");
        }
    }
}

Sheet *workbook_read(GBytes *bytes, const char *file, SheetChoice choice, Problems *problems) {
    if (starts_with(bytes, COMPOUND_FILE_MARK)) {
        report_compound_file(bytes, file, problems);
        return NULL;
    }
    g_autoptr(Package) package = package_open(bytes, PACKAGE_READ, file, problems);
    const WorkbookFormat format = package != NULL ? format_in(package) : WORKBOOK_NONE;
    if (format == WORKBOOK_NONE) {
        return NULL;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    Grid grid = {.package = package, .choice = choice, .names = names};
    (format == WORKBOOK_XLSX ? xlsx_read : ods_read)(&grid);
    grid_end_sheet(&grid);
    g_ptr_array_add(names, NULL);
    g_autoptr(Sheet) sheet = grid.best;
    if (package_has_failed(package)) {
        return NULL;
    }
    if (sheet == NULL) {
        report_no_sheet(&grid, file, problems);
        return NULL;
    }
    sheet->source->sheet_names = g_strdupv((char **)names->pdata);
    // Notes beside the table are columns with no heading.
    for (int width = sheet_width(sheet); sheet_cell_count(sheet->header) < width;) {
        sheet_add_cell(sheet->header, "");
    }
    return g_steal_pointer(&sheet);
}

GBytes *workbook_edit(GBytes *bytes, const char *file, SheetEdit edit, Problems *problems) {
    g_autoptr(Package) package = package_open(bytes, PACKAGE_WRITE, file, problems);
    g_autoptr(RowPlan) plan = package != NULL ? row_plan_new(edit, package) : NULL;
    if (plan == NULL) {
        return NULL;
    }
    if (!plan->moves_rows && !plan->writes_cells) {
        return g_bytes_ref(bytes);
    }
    const WorkbookFormat format = format_in(package);
    (format == WORKBOOK_XLSX ? xlsx_edit : ods_edit)(package, plan);
    if (plan->lost_references > 0) {
        problems_warn(problems, IN_FILE(file),
                      "%d %s in the workbook pointed to a deleted card, and will show #REF!",
                      plan->lost_references,
                      plan->lost_references == 1 ? "reference" : "references");
    }
    g_autoptr(GBytes) edited = package_finish(package);
    return edited != NULL ? stale_values_remove(edited, format, plan, file, problems) : NULL;
}

void workbook_take_formulas(Sheet *sheet, const Sheet *from) {
    g_autofree int *matches = row_match((SheetEdit){from, sheet});
    for (int i = -1; i < sheet_row_count(sheet); i++) {
        SheetRow *row = i < 0 ? sheet->header : sheet_row(sheet, i);
        const SheetRow *old = i < 0             ? from->header
                              : matches[i] >= 0 ? sheet_row(from, matches[i])
                                                : NULL;
        g_clear_pointer(&row->formulas, g_ptr_array_unref);
        for (int column = 0;
             old != NULL && old->formulas != NULL && column < (int)old->formulas->len; column++) {
            if (g_str_equal(sheet_cell(old, column), sheet_cell(row, column))) {
                sheet_set_formula(row, column, sheet_formula(old, column));
            }
        }
    }
    sheet_share_source(sheet, from);
}

GBytes *workbook_new(WorkbookFormat format, const Sheet *sheet, const char *name, const char *file,
                     Problems *problems) {
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    g_ptr_array_extend(rows, sheet->titles, NULL, NULL);
    g_ptr_array_add(rows, sheet->header);
    g_ptr_array_extend(rows, sheet->rows, NULL, NULL);
    const int width = MAX(sheet_width(sheet), 1);
    g_autofree int *letters = g_new0(int, width);
    gint64 lines = 0;
    for (guint i = 0; i < rows->len; i++) {
        lines += ((const SheetRow *)rows->pdata[i])->gap + 1;
        for (int column = 0; i >= sheet->titles->len && column < width; column++) {
            const int length = (int)strlen(sheet_cell(rows->pdata[i], column)) + 2;
            letters[column] = MAX(letters[column], CLAMP(length, MIN_LETTERS, MAX_LETTERS));
        }
    }
    g_autofree char *quoted = text_quote(name);
    if (g_utf8_strlen(name, -1) > MAX_SHEET_NAME || strpbrk(name, "[]:*?/\\") != NULL) {
        problems_error(problems, IN_FILE(file),
                       "a sheet cannot be called %s; change \"sheet\" in the INI file", quoted);
        return NULL;
    }
    if (lines > WORKBOOK_LAST_ROW) {
        problems_error(problems, IN_FILE(file), "too many rows for a workbook; save it as CSV");
        return NULL;
    }
    g_autoptr(Package) package = package_open(NULL, PACKAGE_WRITE, file, problems);
    const NewSheet contents = {name, rows, sheet->header, width, letters};
    (format == WORKBOOK_XLSX ? xlsx_create : ods_create)(package, &contents);
    return package_finish(package);
}

bool workbook_check_unlocked(const char *path, Problems *problems) {
    static const char *const marks[][3] = {{".~lock.", "#", "LibreOffice"}, {"~$", "", "Excel"}};
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        g_autofree char *mark = g_strconcat(marks[i][0], name, marks[i][1], NULL);
        g_autofree char *lock = g_build_filename(folder, mark, NULL);
        if (g_file_test(lock, G_FILE_TEST_EXISTS)) {
            return problems_error(
                problems, IN_FILE(path),
                "the workbook is open and locked in %s; close it there and save "
                "again. If it is not open, delete the hidden file \"%s\" beside it",
                marks[i][2], mark);
        }
    }
    return true;
}
