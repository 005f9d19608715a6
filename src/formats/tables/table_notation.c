#include "formats/tables/table_notation.h"

#include "base/text.h"
#include "tables/crt.h"

#include <math.h>
#include <stdlib.h>

// The library weighs a total by counting every throw.
enum { THROWS_MAX = 10000, LONGEST_TEXT = 96 };

// The groups of the first match, each "" if it took no part; or NULL.
static GStrv groups_of(const char *pattern, const char *text) {
    enum { GROUPS = 6 };
    // Compiling costs more than matching, and a table has thousands of cells.
    static GMutex lock;
    static GHashTable *compiled;
    g_mutex_lock(&lock);
    compiled = compiled != NULL ? compiled : g_hash_table_new(NULL, NULL);
    GRegex *regex = g_hash_table_lookup(compiled, pattern);
    if (regex == NULL) {
        regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
        g_hash_table_insert(compiled, (gpointer)pattern, regex);
    }
    g_mutex_unlock(&lock);
    g_autoptr(GMatchInfo) match = NULL;
    if (strlen(text) > LONGEST_TEXT || !g_regex_match(regex, text, 0, &match)) {
        return NULL;
    }
    GStrv groups = g_new0(char *, GROUPS + 1);
    for (int i = 0; i < GROUPS; i++) {
        groups[i] =
            i < g_match_info_get_match_count(match) ? g_match_info_fetch(match, i) : g_strdup("");
    }
    return groups;
}

static int number_in(const char *digits) {
    return (int)g_ascii_strtoll(digits, NULL, 10);
}

bool notation_dice(const char *text, CrtDice *dice) {
    g_auto(GStrv) sum = groups_of("^ *(\\d?) ?d ?(\\d{1,3}|%) *$", text);
    g_auto(GStrv) range = groups_of("^ *(\\d{1,3}) ?(?:-|–|to) ?(\\d{1,3}) *$", text);
    CrtDice read = {0};
    if (sum != NULL) {
        read = (CrtDice){*sum[1] != '\0' ? number_in(sum[1]) : 1,
                         *sum[2] == '%' ? 100 : number_in(sum[2]), 1};
    } else if (range != NULL && number_in(range[1]) <= 1) {
        // "2-12" is left out, since it would not say whether 7 is likelier than 2.
        const int highest = strcmp(range[2], "00") == 0 ? 100 : number_in(range[2]);
        read = (CrtDice){1, highest - number_in(range[1]) + 1, number_in(range[1])};
    }
    if (read.count < 1 || read.sides < 2 || crt_dice_highest(read) > CRT_ROWS_MAX ||
        pow(read.sides, read.count) > THROWS_MAX) {
        return false;
    }
    *dice = read;
    return true;
}

bool notation_dice_within(const char *text, CrtDice *dice) {
    g_auto(GStrv) faces = groups_of("(?<![\\d:-])[01]{1,2} ?- ?\\d+", text);
    g_auto(GStrv) sum = groups_of("(?<![\\pL\\d])\\d?d(?:\\d+|%)(?!\\pL)", text);
    CrtDice summed = {0};
    if (sum != NULL && notation_dice(sum[0], &summed) && (summed.count > 1 || faces == NULL)) {
        *dice = summed;
        return true;
    }
    return faces != NULL && notation_dice(faces[0], dice);
}

typedef struct {
    char *core;
    bool below, above;
    bool strict; // < or >
} OpenEnd;

// Also takes off a footnote's mark, and the ="3-1" and '3-1 that keep a spreadsheet off a heading.
static OpenEnd take_open_end(const char *text) {
    g_auto(GStrv) parts =
        groups_of("^(?:'|=?\")?(?:(<=|=<|≤|≦|up to|<|under|below|less "
                  "than)|(>=|=>|≥|≧|>|over|above|more than))? ?"
                  "(.*?\\d ?%?) ?(?:(-|(?:or|and|&) (?:less|lower|under|below|worse|fewer))|"
                  "(\\+|(?:or|and|&) (?:more|higher|over|above|better|greater|up)))?[*†]*\"?$",
                  text);
    if (parts == NULL) {
        return (OpenEnd){.core = g_strdup("")};
    }
    g_auto(GStrv) strict = groups_of("^(?:[<>]|under|below|less than|over|above|more than)$",
                                     *parts[1] != '\0' ? parts[1] : parts[2]);
    return (OpenEnd){g_strchomp(g_strdup(parts[3])), *parts[1] != '\0' || *parts[4] != '\0',
                     *parts[2] != '\0' || *parts[5] != '\0', strict != NULL};
}

static bool read_range(const char *text, Span *span) {
    if (text_parse_int(text, -RESULTS_NUMBER_MAX, RESULTS_NUMBER_MAX, &span->lowest)) {
        span->highest = span->lowest;
        return true;
    }
    g_auto(GStrv) parts =
        groups_of("^([-+]?\\d{1,4}) ?(-|to|\\.\\.+|…|[,/]|or) ?([-+]?\\d{1,4})$", text);
    if (parts == NULL) {
        return false;
    }
    const int first = number_in(parts[1]);
    int second = strcmp(parts[3], "00") == 0 ? 100 : number_in(parts[3]);
    const bool is_list = strchr(",/oO", *parts[2]) != NULL;
    // In "-6,5" the sign is for both.
    second = is_list && first < 0 && g_ascii_isdigit(*parts[3]) ? -second : second;
    *span = (Span){.lowest = MIN(first, second), .highest = MAX(first, second)};
    return is_list ? span->highest - span->lowest == 1 : first < second || second < 0;
}

bool notation_span(const char *text, Span *span) {
    const OpenEnd end = take_open_end(text);
    g_autofree char *core = end.core;
    if (!read_range(core, span) || (end.below && end.above)) {
        return false;
    }
    const int step = !end.strict ? 0 : end.below ? -1 : 1;
    *span = (Span){span->lowest + step, span->highest + step, end.below, end.above};
    return true;
}

bool notation_percentage(const char *text, Span *span) {
    g_autoptr(GString) bare = g_string_new(text);
    return g_string_replace(bare, " %", "", 0) + g_string_replace(bare, "%", "", 0) > 0 &&
           notation_span(bare->str, span) && span->lowest >= 0;
}

bool notation_ratio(const char *text, CrtRatio *ratio, bool *is_plain) {
    const OpenEnd end = take_open_end(text);
    g_autofree char *core = end.core;
    g_auto(GStrv) parts = groups_of("^([0-9.,]+) ?(?:-|:|to) ?([0-9.,]+)$", core);
    CrtTable alone = {.column_count = 1};
    if (parts == NULL || decimal_parse(parts[1], &alone.columns[0].attack) != DECIMAL_OK ||
        decimal_parse(parts[2], &alone.columns[0].defence) != DECIMAL_OK) {
        return false;
    }
    // Odds are rounded down, so what is under or over some odds is the next rung of the ladder.
    *ratio = crt_ladder_ratio(&alone, !end.strict ? 0 : end.below ? -1 : 1);
    *is_plain = !end.below && (!end.above || strchr(text, '+') != NULL);
    return true;
}

bool notation_shift(const char *text, int *shift) {
    g_auto(GStrv) parts = groups_of("^ *(\\d+) ?(l|r)(?:eft|ight)? *$", text);
    if (parts == NULL) {
        return text_parse_int(text, -CRT_SHIFT_MAX, CRT_SHIFT_MAX, shift);
    }
    const bool read = text_parse_int(parts[1], 0, CRT_SHIFT_MAX, shift);
    *shift = g_ascii_toupper(*parts[2]) == 'L' ? -*shift : *shift;
    return read;
}

bool notation_quality(const char *text, CrtQuality *quality) {
    g_auto(GStrv) parts =
        groups_of("^(?:(?:table|quality|class) )?([A-E])(?:[- ](?:table|quality|class))?:?$", text);
    if (parts != NULL) {
        *quality = (CrtQuality)(g_ascii_toupper(*parts[1]) - 'A');
    }
    return parts != NULL;
}

const char *notation_spoilt_as(const char *text) {
    // 01-Mar, Mar-01, 1. März, 3月1日, 3/1/2026, 2026-03-01, 01-03, 3/1, and a day like 46082.
    g_auto(GStrv) date = groups_of(
        "^(?:\\d{1,2}[-./ ]+\\pL{3,}\\.?(?:[-./ ]+\\d+)?|\\pL{3,}\\.?[-./ ]+\\d{1,2}(?:\\D+\\d+)?|"
        "\\d+\\p{Han}\\d+\\p{Han}|\\d+([-./]) ?\\d+\\g1 ?\\d+.*|0\\d-\\d\\d|\\d+/\\d+|[34]\\d{4})$",
        text);
    g_auto(GStrv) time = groups_of("^\\d+:\\d\\d(?::\\d\\d.*| ?[ap]m)$", text);
    return date != NULL ? "a date" : time != NULL ? "a time" : NULL;
}
