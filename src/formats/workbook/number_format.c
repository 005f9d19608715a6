#include "formats/workbook/number_format.h"

#include <glib.h>
#include <math.h>
#include <string.h>

enum { MAX_DIGITS = 15, LAST_DAY = 2958465 };

const char *number_format_built_in(int id) {
    // The short date is whatever the reader's country writes, so it takes the international form.
    static const char *const codes[] = {
        [1] = "0",           [2] = "0.00",        [3] = "0",
        [4] = "0.00",        [9] = "0%",          [10] = "0.00%",
        [14] = "yyyy-mm-dd", [15] = "d-mmm-yy",   [16] = "d-mmm",
        [17] = "mmm-yy",     [18] = "h:mm AM/PM", [19] = "h:mm:ss AM/PM",
        [20] = "h:mm",       [21] = "h:mm:ss",    [22] = "yyyy-mm-dd h:mm",
        [37] = "0",          [38] = "0",          [39] = "0.00",
        [40] = "0.00",       [45] = "mm:ss",      [46] = "[h]:mm:ss",
        [49] = "@"};
    return id >= 0 && id < (int)G_N_ELEMENTS(codes) && codes[id] != NULL ? codes[id] : "";
}

static char *general(double value) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.15g", value == 0 ? 0 : value));
}

bool number_is_plain(const char *text) {
    g_autofree char *shown = general(g_ascii_strtod(text, NULL));
    return text[strspn(text, "-.0123456789")] == '\0' && g_str_equal(shown, text);
}

// The first section in lower case, without colours and padding. A literal keeps its case after a
// backslash, or is left out unless it is a sign. H stands for hours that go on past a day.
static char *simplify(const char *code, bool keep_literals) {
    GString *out = g_string_new(NULL);
    bool quoted = false;
    for (const char *at = code; *at != '\0' && (quoted || *at != ';'); at++) {
        if (*at == '"') {
            quoted = !quoted;
        } else if (quoted || (*at == '\\' && at[1] != '\0')) {
            at += !quoted;
            if (keep_literals) {
                g_string_append_c(g_string_append_c(out, '\\'), *at);
            } else if (*at == '+') {
                g_string_append_c(out, *at);
            }
        } else if (*at == '[' && strchr(at, ']') != NULL) {
            g_string_append(out, g_ascii_tolower(at[1]) == 'h' ? "H" : "");
            at = strchr(at, ']');
        } else if ((*at == '_' || *at == '*') && at[1] != '\0') {
            at = g_utf8_next_char(at + 1) - 1;
        } else {
            g_string_append_c(out, g_ascii_tolower(*at));
        }
    }
    return g_string_free(out, FALSE);
}

static void append_date_part(GString *out, GDateTime *time, char letter, int length,
                             bool twelve_hours) {
    static const char *const months[] = {"January",   "February", "March",    "April",
                                         "May",       "June",     "July",     "August",
                                         "September", "October",  "November", "December"};
    static const char *const days[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday"};
    const int month = g_date_time_get_month(time);
    const int hour = g_date_time_get_hour(time);
    if (length > 2 && (letter == 'm' || letter == 'd')) {
        g_string_append_printf(out, "%.*s", length == 3 ? 3 : 9,
                               letter == 'm' ? months[month - 1]
                                             : days[g_date_time_get_day_of_week(time) - 1]);
        return;
    }
    const int number = letter == 'y'   ? g_date_time_get_year(time) % (length > 2 ? 10000 : 100)
                       : letter == 'm' ? month
                       : letter == 'd' ? g_date_time_get_day_of_month(time)
                       : letter == 'h' ? (twelve_hours ? (hour + 11) % 12 + 1 : hour)
                       : letter == 's' ? g_date_time_get_second(time)
                                       : g_date_time_get_minute(time);
    g_string_append_printf(out, "%0*d", MIN(length, 2), number);
}

static char *show_date(const char *code, double days, bool from_1904) {
    // Excel counts a 29 February 1900 that never was.
    g_autoptr(GDateTime) start = from_1904
                                     ? g_date_time_new_utc(1904, 1, 1, 0, 0, 0)
                                     : g_date_time_new_utc(1899, 12, 30 + (days < 60), 0, 0, 0);
    g_autoptr(GDateTime) time = g_date_time_add_seconds(start, round(days * 86400));
    if (time == NULL) {
        return general(days);
    }
    g_autofree char *parts = simplify(code, true);
    GString *out = g_string_new(NULL);
    char last = '\0';
    for (const char *at = parts; *at != '\0';) {
        const int length = (int)strspn(at, (const char[]){*at, '\0'});
        if (g_str_has_prefix(at, "am/pm")) {
            g_string_append(out, g_date_time_get_hour(time) < 12 ? "AM" : "PM");
            at += strlen("am/pm");
        } else if (*at == 'H') {
            g_string_append_printf(out, "%.0f", floor(round(days * 86400) / 3600));
            last = 'h';
            at++;
        } else if (strchr("ymdhs", *at) != NULL) {
            const bool is_minute =
                *at == 'm' && (last == 'h' || at[length + strcspn(at + length, "ymdhs")] == 's');
            append_date_part(out, time, is_minute ? 'n' : *at, length,
                             strstr(parts, "am/pm") != NULL);
            last = *at;
            at += length;
        } else {
            at += *at == '\\' && at[1] != '\0';
            g_string_append_c(out, *at++);
        }
    }
    return g_string_free(out, FALSE);
}

static int count_of(const char *from, const char *to, const char *letters) {
    int count = 0;
    for (; from < to; from++) {
        count += strchr(letters, *from) != NULL;
    }
    return MIN(count, MAX_DIGITS);
}

static char *show_digits(const char *pattern, double value) {
    const char *end = pattern + strlen(pattern);
    const char *point = pattern + strcspn(pattern, ".");
    const bool is_percent = strchr(pattern, '%') != NULL;
    const int most = count_of(point, end, "0#?");
    const double scale = pow(10, most);
    // Rounded as its decimal digits are, so that 1.005 gives 1.01.
    g_autofree char *scaled = general(fabs(value) * (is_percent ? 100 : 1) * scale);
    const double size = round(g_ascii_strtod(scaled, NULL)) / scale;
    char format[16];
    char digits[64];
    g_snprintf(format, sizeof format, "%%0%d.%df",
               MAX(count_of(pattern, point, "0"), 1) + most + (most > 0), most);
    GString *out = g_string_new(g_ascii_formatd(digits, sizeof digits, format, size));
    for (int spare = most - count_of(point, end, "0"); spare > 0 && g_str_has_suffix(out->str, "0");
         spare--) {
        g_string_truncate(out, out->len - 1);
    }
    g_string_truncate(out, out->len - g_str_has_suffix(out->str, "."));
    g_string_prepend(out, value < 0 && size > 0 ? "-" : *pattern == '+' && size > 0 ? "+" : "");
    return g_string_free(g_string_append(out, is_percent ? "%" : ""), FALSE);
}

char *number_format_apply(const char *code, double value, bool from_1904) {
    if (*code == '\0' || !(fabs(value) < 1e15)) {
        return general(value);
    }
    g_autofree char *pattern = simplify(code, false);
    if (strpbrk(pattern, "ymdHhs") != NULL) {
        return value >= 0 && value <= LAST_DAY ? show_date(code, value, from_1904) : general(value);
    }
    // General, fractions and powers of ten.
    if (strpbrk(pattern, "e/") != NULL || strpbrk(pattern, "0#") == NULL) {
        return general(value);
    }
    return show_digits(pattern, value);
}
