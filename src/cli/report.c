#include "cli/report.h"

#include "base/text.h"

#include <string.h>

enum { PAGE_WIDTH = 80, COLUMN_GAP = 2 };

struct Report {
    GStrv headings;
    int columns;
    GPtrArray *cells; // row after row, from the headings on
};

Report *report_new(const char *headings) {
    Report *report = g_new0(Report, 1);
    report->headings = g_strsplit(*headings != '\0' ? headings : " ", "|", -1);
    report->columns = (int)g_strv_length(report->headings);
    report->cells = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; headings[strspn(headings, "|>")] != '\0' && i < report->columns; i++) {
        report_text(report, report->headings[i] + (report->headings[i][0] == '>'));
    }
    return report;
}

void report_free(Report *report) {
    g_strfreev(report->headings);
    g_ptr_array_unref(report->cells);
    g_free(report);
}

void report_text(Report *report, const char *text) {
    g_ptr_array_add(report->cells, text_one_line(text));
}

void report_format(Report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    report_text(report, text);
}

void report_number(Report *report, double value, int decimals) {
    g_ptr_array_add(report->cells, text_from_decimals(value, decimals));
}

void report_percent(Report *report, double share) {
    g_autofree char *digits = text_from_share(share, 2);
    report_format(report, "%s%%", digits);
}

void report_whole_percent(Report *report, double share) {
    g_autofree char *digits = text_from_share(share, 0);
    report_format(report, "%s%%", digits);
}

// In a terminal's cells.
static int width_of(const char *text) {
    int width = 0;
    for (; *text != '\0'; text = g_utf8_next_char(text)) {
        const gunichar character = g_utf8_get_char(text);
        width += g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
    }
    return width;
}

void report_print(const Report *report) {
    const int count = (int)report->cells->len;
    g_autofree int *widths = g_new0(int, report->columns);
    for (int i = 0; i < count; i++) {
        const int column = i % report->columns;
        widths[column] = MAX(widths[column], width_of(report->cells->pdata[i]));
    }
    g_autoptr(GString) line = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        const int column = i % report->columns;
        const char *cell = report->cells->pdata[i];
        const int spare = widths[column] - width_of(cell);
        const int before = report->headings[column][0] == '>' ? spare : 0;
        g_string_append_printf(line, "%*s%s%*s", before, "", cell, spare - before + COLUMN_GAP, "");
        if (column == report->columns - 1 || i == count - 1) {
            puts(g_strchomp(line->str));
            g_string_truncate(line, 0);
        }
    }
}

static void print_wrapped(const char *text) {
    g_autofree char *line = text_one_line(text);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    int used = 0;
    for (char **word = words; *word != NULL; word++) {
        if (word > words) {
            const bool fits = used + 1 + width_of(*word) <= PAGE_WIDTH;
            putchar(fits ? ' ' : '\n');
            used = fits ? used + 1 : 0;
        }
        fputs(*word, stdout);
        used += width_of(*word);
    }
    putchar('\n');
}

void report_paragraph(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        print_wrapped(*line);
    }
}

void report_json(const cJSON *json) {
    g_autofree char *text = json_to_text(json);
    fputs(text, stdout);
}

char *report_card_names(const Deck *deck, const CardId *cards, int count) {
    GString *names = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_string_append_printf(names, "%s%s", i > 0 ? " | " : "", deck->infos[cards[i]].name);
    }
    return g_string_free(names, FALSE);
}

cJSON *report_card_list(const Deck *deck, const CardId *cards, int count) {
    cJSON *names = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(names, json_string(deck->infos[cards[i]].name));
    }
    return names;
}
