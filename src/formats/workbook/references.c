#include "formats/workbook/references.h"

#include "base/text.h"

#include <string.h>

// One end of a range. A whole column has row 0, and a whole row column -1.
typedef struct {
    int column, row;
    bool column_fixed, row_fixed;
} Corner;

typedef struct {
    Corner from, to;
    bool is_range;
    const char *cells;          // where they start, after any sheet's name
    const char *colon, *second; // between these lies the sheet's name again, in OpenDocument
    const char *end;
} Reference;

static bool is_word(char letter) {
    return g_ascii_isalnum(letter) || letter == '_' || (guchar)letter >= 0x80;
}

static const char *skip_quoted(const char *at) {
    const char quote = *at;
    do {
        const char *close = strchr(at + 1, quote);
        at = close != NULL ? close + 1 : at + strlen(at);
    } while (*at == quote);
    return at;
}

static const char *skip_name(const char *at, WorkbookFormat format) {
    if (*at == '\'') {
        return skip_quoted(at);
    }
    while (is_word(*at) || (*at == '.' && format == WORKBOOK_XLSX)) {
        at++;
    }
    return at;
}

// Past "Sheet!" or "$Sheet.", or else NULL.
static const char *skip_sheet(const char *at, WorkbookFormat format) {
    at = skip_name(at + (format == WORKBOOK_ODS && *at == '$'), format);
    return *at == (format == WORKBOOK_ODS ? '.' : '!') ? at + 1 : NULL;
}

// NULL if there is none.
static const char *read_corner(const char *at, Corner *corner) {
    *corner = (Corner){.column = -1};
    if (g_ascii_isupper(at[*at == '$'])) {
        corner->column_fixed = *at == '$';
        for (at += *at == '$'; g_ascii_isupper(*at) && corner->column <= WORKBOOK_LAST_COLUMN;
             at++) {
            corner->column = (corner->column + 1) * 26 + *at - 'A';
        }
    }
    if (g_ascii_isdigit(at[*at == '$'])) {
        corner->row_fixed = *at == '$';
        for (at += *at == '$'; g_ascii_isdigit(*at) && corner->row <= WORKBOOK_LAST_ROW; at++) {
            corner->row = corner->row * 10 + *at - '0';
        }
    }
    const bool good = (corner->column >= 0 || corner->row > 0) && !is_word(*at) &&
                      corner->column <= WORKBOOK_LAST_COLUMN && corner->row <= WORKBOOK_LAST_ROW;
    return good && (*at == '\0' || strchr("(.![", *at) == NULL) ? at : NULL;
}

static bool read_reference(const char *at, WorkbookFormat format, Reference *reference) {
    const char *after_sheet = skip_sheet(at, format);
    if (after_sheet == NULL && format == WORKBOOK_ODS) {
        return false;
    }
    *reference = (Reference){.cells = after_sheet != NULL ? after_sheet : at};
    const char *colon = reference->end = read_corner(reference->cells, &reference->from);
    if (colon == NULL) {
        return false;
    }
    if (*colon == ':') {
        const char *again = skip_sheet(colon + 1, format);
        reference->colon = colon;
        reference->second = again != NULL ? again : colon + 1;
        const char *end = read_corner(reference->second, &reference->to);
        reference->is_range = end != NULL && (reference->to.row > 0) == (reference->from.row > 0);
        reference->end = reference->is_range ? end : colon;
    }
    if (!reference->is_range) {
        reference->to = reference->from;
    }
    return reference->is_range || (reference->from.column >= 0 && reference->from.row > 0);
}

// NULL if the reference names none.
static char *sheet_name(const char *start, const char *cells) {
    start += *start == '$' && cells > start;
    if (cells - start <= 1) {
        return NULL;
    }
    const bool quoted = *start == '\'' && cells - start > 2;
    GString *name = g_string_new_len(start + quoted, cells - start - (quoted ? 3 : 1));
    g_string_replace(name, "''", "'", 0);
    return g_string_free(name, FALSE);
}

static bool names_sheet(const char *start, const char *cells, const ReferenceChange *change) {
    g_autofree char *name = sheet_name(start, cells);
    return name != NULL ? text_same(name, change->sheet) : change->on_sheet;
}

static bool copy_corner(Corner *corner, const ReferenceChange *change) {
    const bool has_row = corner->row > 0;
    const bool has_column = corner->column >= 0;
    corner->row += has_row && !corner->row_fixed ? change->down : 0;
    corner->column += has_column && !corner->column_fixed ? change->right : 0;
    return (corner->row > 0) == has_row && (corner->column >= 0) == has_column &&
           corner->row <= WORKBOOK_LAST_ROW;
}

// False if its cells are gone.
static bool move(Reference *reference, const RowMap *map, const ReferenceChange *change) {
    Corner *from = &reference->from;
    Corner *to = &reference->to;
    int top = from->row;
    int bottom = to->row;
    const bool moves_top = !change->is_copied || from->row_fixed;
    const bool moves_bottom = !change->is_copied || to->row_fixed;
    if (map != NULL && top > 0 && top <= bottom && (moves_top || moves_bottom)) {
        if (!row_map_range(map, &top, &bottom)) {
            return false;
        }
        from->row = moves_top ? top : from->row;
        to->row = moves_bottom ? bottom : to->row;
    }
    return !change->is_copied || (copy_corner(from, change) && copy_corner(to, change));
}

static void append_corner(GString *out, Corner corner) {
    g_string_append(out, corner.column_fixed ? "$" : "");
    const gssize start = (gssize)out->len;
    for (int column = corner.column; column >= 0; column = column / 26 - 1) {
        g_string_insert_c(out, start, (char)('A' + column % 26));
    }
    if (corner.row > 0) {
        g_string_append_printf(out, "%s%d", corner.row_fixed ? "$" : "", corner.row);
    }
}

static void append_reference(GString *out, Reference reference, const RowMap *map,
                             const ReferenceChange *change) {
    if (!move(&reference, map, change)) {
        g_string_append(out, "#REF!");
        if (change->lost != NULL) {
            ++*change->lost;
        }
        return;
    }
    append_corner(out, reference.from);
    if (reference.is_range) {
        g_string_append_len(out, reference.colon, reference.second - reference.colon);
        append_corner(out, reference.to);
    }
}

// Past a string, a name, a table's column in brackets, or else one character.
static const char *skip_token(const char *at, WorkbookFormat format) {
    if (*at == '[' && format == WORKBOOK_XLSX) {
        return at + strcspn(at, "]");
    }
    const char *end = *at == '"' ? skip_quoted(at) : skip_name(at, format);
    return end > at ? end : at + 1;
}

char *references_change(const char *text, ReferenceChange change) {
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at != '\0';) {
        Reference reference;
        if (read_reference(at, change.format, &reference)) {
            // These follow the name of another file.
            const bool is_external = at > text && (at[-1] == ']' || at[-1] == '#');
            const bool moves =
                change.map != NULL && !is_external && names_sheet(at, reference.cells, &change);
            g_string_append_len(out, at, reference.cells - at);
            append_reference(out, reference, moves ? change.map : NULL, &change);
            at = reference.end;
        } else {
            const char *end = skip_token(at, change.format);
            g_string_append_len(out, at, end - at);
            at = end;
        }
    }
    return g_string_free(out, FALSE);
}

static CellBlock block_of(const Reference *reference) {
    const Corner from = reference->from;
    const Corner to = reference->to;
    return (CellBlock){.top = MAX(MIN(from.row, to.row), 1),
                       .bottom = to.row > 0 ? MAX(from.row, to.row) : WORKBOOK_LAST_ROW,
                       .left = MAX(MIN(from.column, to.column), 0),
                       .right =
                           to.column >= 0 ? MAX(from.column, to.column) : WORKBOOK_LAST_COLUMN};
}

bool references_parse_block(const char *text, CellBlock *block) {
    Reference reference;
    if (text == NULL || !read_reference(text, WORKBOOK_XLSX, &reference) ||
        reference.from.column < 0 || reference.from.row == 0) {
        return false;
    }
    *block = block_of(&reference);
    return true;
}

char *references_cell_name(int column, int row) {
    GString *name = g_string_new(NULL);
    append_corner(name, (Corner){.column = column, .row = row});
    return g_string_free(name, FALSE);
}

// A name, a table's column, or a function that makes up references of its own.
static bool hides_references(const char *token, const char *end, WorkbookFormat format) {
    g_autofree char *word = g_strndup(token, end - token);
    if (*end == '(') {
        return g_str_equal(word, "INDIRECT") || g_str_equal(word, "OFFSET");
    }
    return (*token == '[' && format == WORKBOOK_XLSX) ||
           (is_word(*token) && !g_ascii_isdigit(*token) && !g_str_equal(word, "TRUE") &&
            !g_str_equal(word, "FALSE"));
}

bool references_may_reach(const char *text, WorkbookFormat format, BlockTest *test, void *context) {
    bool reaches = false;
    for (const char *at = text, *end = NULL; !reaches && *at != '\0'; at = end) {
        Reference reference;
        if (read_reference(at, format, &reference)) {
            g_autofree char *sheet = sheet_name(at, reference.cells);
            reaches = test(sheet, block_of(&reference), context);
            end = reference.end;
        } else {
            end = skip_token(at, format);
            reaches = hides_references(at, end, format);
        }
    }
    return reaches;
}
