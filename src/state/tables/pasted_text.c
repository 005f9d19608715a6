#include "state/tables/pasted_text.h"

#include "base/text.h"
#include "formats/tables/table_reader.h"

#include <string.h>

enum { TITLE_LINES = 2, TITLE_BYTES = 80, LINE_BYTES = 2000, RANK_OF_LIKELY = LINE_BYTES };

typedef enum { BY_TAB, BY_COMMA, BY_SEMICOLON, BY_BAR, BY_WIDE_GAP, BY_SPACE, MANNER_COUNT } Manner;

// What stands between cells. The spaces in "Die roll", "0 or less" and "2 to 1" do not.
static const char *const GAPS[MANNER_COUNT] = {
    "\t",         ",",
    ";",          "\\|",
    "\\h{2,}|\t", "(?i)(?:\\bdic?e roll|\\d (?:or|and) \\pL+|\\d to [+-]?\\d)(*SKIP)(*FAIL)|\\h+"};

typedef struct {
    GRegex *gaps[MANNER_COUNT];
    GStrv lines;
    int line_count;
    // The likeliest header so far.
    int header, rank, width;
    Manner manner;
} Search;

static GStrv split(const Search *search, const char *line, Manner manner) {
    const char *margin = manner == BY_BAR ? "| " : manner > BY_BAR ? " \t" : "";
    g_autofree char *inner = g_strdup(line + strspn(line, margin));
    for (size_t end = strlen(inner); end > 0 && strchr(margin, inner[end - 1]) != NULL; end--) {
        inner[end - 1] = '\0';
    }
    return g_regex_split(search->gaps[manner], inner, 0);
}

static bool has_digit(const char *text) {
    return strpbrk(text, "0123456789") != NULL;
}

// As Markdown and plain text draw under a header.
static bool is_rule(const char *line) {
    return line[strspn(line, "-=+|: ")] == '\0' && (strstr(line, "----") || strstr(line, "===") ||
                                                    strstr(line, "|---") || strstr(line, "| ---"));
}

static void consider(Search *search, int line, Manner manner) {
    g_auto(GStrv) cells = split(search, search->lines[line], manner);
    const int width = (int)g_strv_length(cells);
    int numbers = 0;
    for (int i = 0; i < width; i++) {
        numbers += has_digit(cells[i]);
    }
    // A sentence may speak of a die and of odds too, but most of its parts are words.
    const int words_most = manner == BY_TAB ? width : 3;
    if (width < 2 || numbers < MAX(width - words_most, 1) ||
        numbers + RANK_OF_LIKELY <= search->rank) {
        return;
    }
    SheetRow *row = sheet_row_new();
    for (int i = 0; i < width; i++) {
        sheet_add_cell(row, cells[i]);
    }
    const int score = table_header_score(row, NULL);
    sheet_row_free(row);
    const int rank = numbers + (score >= TABLE_HEADER_LIKELY && numbers > 1 ? RANK_OF_LIKELY : 0);
    if (score > 0 && rank > search->rank) {
        search->header = line;
        search->rank = rank;
        search->width = width;
        search->manner = manner;
    }
}

// Where only spaces part the cells, a title, a legend and a note must stay whole.
static bool holds_cells(const Search *search, const char *line, GStrv cells) {
    const int count = (int)g_strv_length(cells);
    return search->manner != BY_SPACE ||
           (strstr(line, "= ") == NULL && strstr(line, ": ") == NULL &&
            !g_str_has_suffix(line, ".") &&
            (ABS(count - search->width) <= 1 || (count > 0 && g_ascii_isdigit(*cells[0]))));
}

static char *text_from_header(const Search *search) {
    GString *text = g_string_new(NULL);
    for (int i = search->header - 1, titles = 0;
         i >= 0 && titles < TITLE_LINES && strlen(search->lines[i]) <= TITLE_BYTES; i--) {
        const bool is_blank = text_is_blank(search->lines[i]);
        if (is_blank && titles > 0) {
            break;
        }
        if (!is_blank && !is_rule(search->lines[i])) {
            g_string_prepend(g_string_prepend_c(text, '\n'), search->lines[i]);
            titles++;
        }
    }
    for (int i = search->header; i < search->line_count; i++) {
        const char *line = search->lines[i];
        if (search->manner < BY_BAR || strlen(line) > LINE_BYTES) {
            g_string_append_printf(text, "%s\n", line);
        } else if (!is_rule(line)) {
            g_auto(GStrv) cells = split(search, line, search->manner);
            g_autofree char *tabbed = g_strjoinv("\t", cells);
            g_string_append_printf(text, "%s\n", holds_cells(search, line, cells) ? tabbed : line);
        }
    }
    return g_string_free(text, FALSE);
}

char *pasted_table_text(const char *text) {
    // The last of them holds all the rest.
    g_auto(GStrv) lines = g_strsplit(text, "\n", TABLE_MAX_LINES);
    Search search = {.lines = lines, .line_count = (int)g_strv_length(lines)};
    for (Manner manner = 0; manner < MANNER_COUNT; manner++) {
        search.gaps[manner] = g_regex_new(GAPS[manner], 0, 0, NULL);
    }
    for (int line = 0; line < search.line_count; line++) {
        const bool may_head = has_digit(lines[line]) && strlen(lines[line]) <= LINE_BYTES;
        for (Manner manner = 0; may_head && manner < MANNER_COUNT; manner++) {
            consider(&search, line, manner);
        }
    }
    char *found = search.rank > 0 ? text_from_header(&search) : g_strdup(text);
    for (Manner manner = 0; manner < MANNER_COUNT; manner++) {
        g_regex_unref(search.gaps[manner]);
    }
    return found;
}
