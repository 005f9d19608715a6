// Turns text into a Sheet: finds the separator and the header, and follows line numbers.
#include "formats/sheet.h"

#include "base/input.h"
#include "base/text.h"

#include <csv.h>
#include <string.h>

enum {
    HEADER_SEARCH_ROWS = 50,
    MAX_CELLS = 2000000,
    BLOCK_BYTES = 4096,
};

typedef enum { SCAN_OK, SCAN_OPEN_QUOTE, SCAN_TOO_WIDE, SCAN_TOO_LONG } ScanStatus;

typedef struct {
    struct csv_parser parser;
    char separator;
    int max_rows;
    GPtrArray *rows; // of SheetRow *
    SheetRow *row;   // being read
    GString *cell;   // being read
    bool cell_continues;
    // The parser is fed up to one separator or line end at a time, so that these bound a cell.
    const char *cell_start, *fed_to;
    int line, cell_line, gap, cell_total;
    ScanStatus status;
} Scan;

static void keep_spelling(const Scan *scan) {
    const int column = sheet_cell_count(scan->row) - 1;
    const char *cell = sheet_cell(scan->row, column);
    const size_t size = scan->fed_to - scan->cell_start;
    if (size != strlen(cell) || !sheet_is_spelt_plainly(cell)) {
        g_autofree char *spelling = g_strndup(scan->cell_start, size);
        sheet_set_spelling(scan->row, column, spelling);
    }
}

static void take_cell(void *data, size_t size, void *context) {
    Scan *scan = context;
    const char *text = size > 0 ? data : "";
    for (size_t i = 0; i < size; i++) {
        scan->line += text[i] == '\n';
    }
    g_string_append_len(scan->cell, text, (gssize)size);
    if (scan->cell_continues || scan->status != SCAN_OK) {
        return;
    }
    if (sheet_cell_count(scan->row) < SHEET_MAX_COLUMNS) {
        sheet_add_cell(scan->row, scan->cell->str + sheet_guard_length(scan->cell->str));
        keep_spelling(scan);
    } else if (!text_is_blank(scan->cell->str)) {
        scan->status = SCAN_TOO_WIDE;
    }
    g_string_truncate(scan->cell, 0);
    scan->cell_line = scan->line;
    scan->cell_start = scan->fed_to + 1;
}

static int filled_width(const SheetRow *row) {
    int width = sheet_cell_count(row);
    while (width > 0 && text_is_blank(sheet_cell(row, width - 1))) {
        width--;
    }
    return width;
}

static void take_row(int terminator G_GNUC_UNUSED, void *context) {
    Scan *scan = context;
    if (scan->status != SCAN_OK) {
        return;
    }
    const int width = filled_width(scan->row);
    if (width == 0) {
        g_ptr_array_set_size(scan->row->cells, 0);
        g_clear_pointer(&scan->row->spellings, g_ptr_array_unref);
        scan->gap++;
    } else if ((int)scan->rows->len == scan->max_rows || scan->cell_total > MAX_CELLS) {
        scan->status = SCAN_TOO_LONG;
    } else {
        // Any of the first rows may prove to be the header, whose full width matters.
        if (scan->rows->len >= HEADER_SEARCH_ROWS) {
            g_ptr_array_set_size(scan->row->cells, width);
        }
        scan->row->gap = scan->gap;
        scan->gap = 0;
        scan->cell_total += width;
        g_ptr_array_add(scan->rows, scan->row);
        scan->row = sheet_row_new();
    }
    scan->cell_line = scan->row->line = ++scan->line;
    scan->cell_start = scan->fed_to + 1;
}

static size_t feed(Scan *scan, const char *text, size_t size, unsigned char options) {
    csv_set_opts(&scan->parser, CSV_REPALL_NL | options);
    return csv_parse(&scan->parser, text, size, take_cell, take_row, scan);
}

// People type `12" guns` and `"Charge!" they cried` without doubling the quotes. libcsv's lax mode
// would let the second swallow the rows below it, so each slip is met here. Returns where to go on.
static const char *pass_stray_quote(Scan *scan, const char *at) {
    if (!scan->parser.quoted) {
        return at + feed(scan, at, 1, 0);
    }
    const size_t start = scan->cell->len;
    scan->cell_continues = true;
    feed(scan, &scan->separator, 1, 0);
    scan->cell_continues = false;
    if (scan->line > scan->cell_line) {
        scan->status = SCAN_OPEN_QUOTE;
    }
    g_string_insert_c(scan->cell, (gssize)start, '"');
    g_string_append(scan->cell, at[-1] == '"' ? "\"" : "\" ");
    return at;
}

static void scan_text(Scan *scan, const char *text) {
    const char *end = text + strlen(text);
    const char stops[] = {scan->separator, '\n', '\0'};
    scan->cell_start = text;
    scan->fed_to = text + strcspn(text, stops);
    while (text < end && scan->status == SCAN_OK) {
        if (text > scan->fed_to) {
            scan->fed_to = text + strcspn(text, stops);
        }
        const size_t size = scan->fed_to - text + (scan->fed_to < end);
        const size_t taken = feed(scan, text, size, CSV_STRICT);
        text += taken;
        if (taken < size && scan->status == SCAN_OK) {
            text = pass_stray_quote(scan, text);
        }
    }
    scan->fed_to = end;
    csv_set_opts(&scan->parser, CSV_STRICT | CSV_STRICT_FINI);
    if (scan->status == SCAN_OK && csv_fini(&scan->parser, take_cell, take_row, scan) != 0) {
        scan->status = SCAN_OPEN_QUOTE;
    }
}

static void report_scan(const Scan *scan, const char *file, Problems *problems) {
    const Where where = {.file = file, .line = scan->cell_line};
    if (scan->status == SCAN_OPEN_QUOTE) {
        problems_error(problems, where,
                       "the quotation mark that opens cell %d is never closed; end the cell with "
                       "one, and double any inside it",
                       sheet_cell_count(scan->row) + 1);
    } else if (scan->status == SCAN_TOO_WIDE) {
        problems_error(problems, where, "too many columns; the limit is %d", SHEET_MAX_COLUMNS);
    } else if (scan->status == SCAN_TOO_LONG) {
        problems_error(problems, IN_FILE(file), "too large; the limit is %d rows and %d cells",
                       SHEET_MAX_ROWS, MAX_CELLS);
    }
}

// The rows that are not empty, as far as they could be read: even part of one shows its separator.
static GPtrArray *read_rows(const char *text, char separator, int max_rows, const char *file,
                            Problems *problems) {
    Scan scan = {
        .separator = separator,
        .max_rows = max_rows,
        .rows = g_ptr_array_new_with_free_func((GDestroyNotify)sheet_row_free),
        .row = sheet_row_new(),
        .cell = g_string_new(NULL),
        .line = 1,
        .cell_line = 1,
    };
    scan.row->line = 1;
    csv_init(&scan.parser, 0);
    csv_set_delim(&scan.parser, (unsigned char)separator);
    csv_set_blk_size(&scan.parser, strlen(text) / 8 + BLOCK_BYTES);
    scan_text(&scan, text);
    report_scan(&scan, file, problems);
    if (scan.status != SCAN_OK && sheet_cell_count(scan.row) > 0) {
        g_ptr_array_add(scan.rows, g_steal_pointer(&scan.row));
    }
    csv_free(&scan.parser);
    sheet_row_free(scan.row);
    g_string_free(scan.cell, TRUE);
    return scan.rows;
}

typedef struct {
    char separator;
    int row;
    int score;
    int width;
} Header;

static int count_known(const SheetRow *row, const void *context) {
    const char *const *headings = context;
    guint64 seen = 0;
    int known = 0;
    for (int column = 0; headings != NULL && column < sheet_cell_count(row); column++) {
        const char *cell = sheet_cell(row, column);
        const int index = strlen(cell) < BLOCK_BYTES ? text_find_key(cell, headings) : -1;
        if (index >= 0 && (seen >> (index % 64) & 1) == 0) {
            seen |= (guint64)1 << (index % 64);
            known++;
        }
    }
    return known;
}

HeaderJudge sheet_known_headings(const char *const *headings) {
    return (HeaderJudge){count_known, headings};
}

// Of two that score alike, the higher row wins, and in one row the separator that splits it most.
static void find_header_among(const GPtrArray *rows, char separator, HeaderJudge judge,
                              Header *best) {
    for (int i = 0; i < MIN((int)rows->len, HEADER_SEARCH_ROWS); i++) {
        const Header header = {separator, i, judge.score(rows->pdata[i], judge.context),
                               filled_width(rows->pdata[i])};
        if (header.score > best->score ||
            (header.score == best->score && i <= best->row &&
             header.width > MAX(i == best->row ? best->width : 0, 1))) {
            *best = header;
        }
    }
}

static Header find_header(const char *text, const char *separators, HeaderJudge judge) {
    Header best = {.separator = separators[0]};
    for (; *separators != '\0'; separators++) {
        g_autoptr(GPtrArray) rows = read_rows(text, *separators, HEADER_SEARCH_ROWS, NULL, NULL);
        find_header_among(rows, *separators, judge, &best);
    }
    return best;
}

// The separator that a first line such as `sep=;` names, or 0.
static char declared_separator(const char *text) {
    text += *text == '"';
    if (g_ascii_strncasecmp(text, "sep=", 4) != 0) {
        return '\0';
    }
    return text[4] == '\t' || (g_ascii_ispunct(text[4]) && text[4] != '"') ? text[4] : '\0';
}

static void assemble(Sheet *sheet, GPtrArray *rows, Header header) {
    sheet->separator = header.separator;
    for (int i = 0; i < (int)rows->len; i++) {
        SheetRow *row = g_steal_pointer(&rows->pdata[i]);
        if (i == header.row) {
            sheet_row_free(sheet->header);
            sheet->header = row;
        } else {
            // A title goes back with as many separators as it had.
            const int last = sheet_cell_count(row) - 1;
            if (i < header.row && *sheet_cell(row, last) == '\0' &&
                sheet_spelling(row, last) == NULL) {
                sheet_set_spelling(row, last, "");
            }
            g_ptr_array_set_size(row->cells, filled_width(row));
            g_ptr_array_add(i < header.row ? sheet->titles : sheet->rows, row);
        }
    }
}

int sheet_choose_header(Sheet *sheet, HeaderJudge judge) {
    g_autoptr(GPtrArray) rows = sheet->rows;
    sheet->rows = g_ptr_array_new_with_free_func((GDestroyNotify)sheet_row_free);
    Header header = {.separator = sheet->separator};
    find_header_among(rows, sheet->separator, judge, &header);
    assemble(sheet, rows, header);
    return header.score;
}

Sheet *sheet_parse(const char *text, const char *file, const char *const *headings,
                   Problems *problems) {
    return sheet_parse_with(text, file, sheet_known_headings(headings), problems);
}

Sheet *sheet_parse_with(const char *text, const char *file, HeaderJudge judge, Problems *problems) {
    // Decoding again costs little, and lets sheet_to_text's own output be parsed.
    g_autofree char *clean = input_decode(text, strlen(text), file, problems);
    if (clean == NULL) {
        return NULL;
    }
    const char declared[] = {declared_separator(clean), '\0'};
    const char *body = declared[0] != '\0' ? clean + strcspn(clean, "\n") : clean;
    const Header header = find_header(body, declared[0] != '\0' ? declared : ",;\t|", judge);

    g_autoptr(Problems) found = problems_new();
    g_autoptr(GPtrArray) rows = read_rows(body, header.separator, SHEET_MAX_ROWS, file, found);
    if (rows->len == 0 && problems_count(found) == 0) {
        problems_error(found, IN_FILE(file),
                       "the file is empty; its first row should name the "
                       "columns");
    }
    problems_append(problems, found);
    if (problems_count(found) > 0) {
        return NULL;
    }
    // The line that declares the separator is no row.
    ((SheetRow *)rows->pdata[0])->gap -= declared[0] != '\0';
    Sheet *sheet = sheet_new(NULL);
    assemble(sheet, rows, header);
    return sheet;
}

// In a sentence a space follows the separator, and in a number a digit stands on each side.
static int count_separators(const char *cell, char separator, bool spaced) {
    int count = 0;
    for (const char *at = cell; (at = strchr(at, separator)) != NULL; at++) {
        const bool in_number =
            separator == ',' && at > cell && g_ascii_isdigit(at[-1]) && g_ascii_isdigit(at[1]);
        count += !in_number && at[1] != '\n' && (spaced || at[1] != ' ');
    }
    return count;
}

void sheet_check_quotes(const Sheet *sheet, const char *file, Problems *problems) {
    const int in_a_row = MAX(filled_width(sheet->header) - 1, 1);
    const char *second_heading = sheet_spelling(sheet->header, 1);
    const bool spaced = second_heading != NULL && second_heading[0] == ' ';
    for (int i = -1; i < sheet_row_count(sheet); i++) {
        const SheetRow *row = i < 0 ? sheet->header : sheet_row(sheet, i);
        for (int column = 0; row->spellings != NULL && column < sheet_cell_count(row); column++) {
            // Rows may leave out their last cells, but not those before this one.
            const int telling = spaced ? in_a_row : MIN(MAX(column, 2), in_a_row);
            const char *cell = sheet_spelling(row, column);
            if (cell != NULL && strchr(cell, '\n') != NULL &&
                count_separators(cell, sheet->separator, spaced) >= telling) {
                problems_warn(
                    problems,
                    (Where){file, row->line, i >= 0 ? sheet_cell(sheet->header, column) : NULL},
                    "this cell seems to hold whole rows; look in the file for a stray quotation "
                    "mark");
            }
        }
    }
}

Sheet *sheet_read(const char *path, const char *const *headings, Problems *problems) {
    g_autofree char *text = input_read_text(path, TEXT_FILE_MAX_BYTES, problems);
    return text != NULL ? sheet_parse(text, path, headings, problems) : NULL;
}
