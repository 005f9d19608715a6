#include "base/text.h"

#include <math.h>
#include <string.h>

enum {
    QUOTED_MAX = 60,   // characters
    COMPARED_MAX = 40, // characters; longer words are compared by their start
    LISTED_MAX = 24,
};

// Zero-width spaces and stray byte-order marks come with text pasted from the web.
static bool is_space(gunichar character) {
    return g_unichar_isspace(character) || character == 0x200B || character == 0xFEFF;
}

char *text_trim(const char *text) {
    char *valid = g_utf8_make_valid(text, -1);
    const char *start = valid;
    while (is_space(g_utf8_get_char(start))) {
        start = g_utf8_next_char(start);
    }
    const char *end = start + strlen(start);
    while (end > start && is_space(g_utf8_get_char(g_utf8_prev_char(end)))) {
        end = g_utf8_prev_char(end);
    }
    memmove(valid, start, end - start);
    valid[end - start] = '\0';
    return valid;
}

bool text_is_blank(const char *text) {
    while (*text != '\0' && !g_ascii_isgraph(*text) &&
           is_space(g_utf8_get_char_validated(text, -1))) {
        text = g_utf8_next_char(text);
    }
    return *text == '\0';
}

bool text_is_nothing(const char *text) {
    return text_is_blank(text) || strcmp(text, "-") == 0 || strcmp(text, "–") == 0 ||
           strcmp(text, "—") == 0;
}

char *text_one_line(const char *text) {
    char *line = g_utf8_make_valid(text, -1);
    for (char *at = line; *at != '\0'; at++) {
        if (g_ascii_iscntrl(*at)) {
            *at = ' ';
        }
    }
    return line;
}

static char *fold_case(const char *text) {
    if (g_str_is_ascii(text)) {
        return g_ascii_strdown(text, -1);
    }
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *decomposed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD);
    g_autofree char *folded = g_utf8_casefold(decomposed, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC);
}

// Works in place, since the result is never longer.
static char *squeeze(char *text, bool as_key) {
    char *out = text;
    bool space_due = false;
    for (const char *at = text; *at != '\0';) {
        const char *next = g_utf8_next_char(at);
        if (is_space(g_utf8_get_char(at)) || (as_key && (*at == '-' || *at == '_'))) {
            space_due = !as_key && out > text;
            at = next;
            continue;
        }
        if (space_due) {
            *out++ = ' ';
            space_due = false;
        }
        while (at < next) {
            *out++ = *at++;
        }
    }
    *out = '\0';
    return text;
}

char *text_fold(const char *text) {
    return squeeze(fold_case(text), false);
}

char *text_fold_key(const char *text) {
    return squeeze(fold_case(text), true);
}

bool text_same(const char *a, const char *b) {
    g_autofree char *folded_a = text_fold(a);
    g_autofree char *folded_b = text_fold(b);
    return strcmp(folded_a, folded_b) == 0;
}

int text_find_key(const char *word, const char *const *keys) {
    g_autofree char *wanted = text_fold_key(word);
    for (int i = 0; keys[i] != NULL; i++) {
        g_autofree char *key = text_fold_key(keys[i]);
        if (strcmp(key, wanted) == 0) {
            return i;
        }
    }
    return -1;
}

char *text_quote(const char *text) {
    g_autofree char *line = text_one_line(text);
    const bool cut = g_utf8_strlen(line, -1) > QUOTED_MAX;
    if (cut) {
        *g_utf8_offset_to_pointer(line, QUOTED_MAX) = '\0';
    }
    return g_strconcat("\"", line, cut ? "…\"" : "\"", NULL);
}

typedef struct {
    gunichar letters[COMPARED_MAX];
    int length;
} Spelling;

static Spelling spelling_of(const char *text) {
    g_autofree char *folded = text_fold(text);
    Spelling spelling = {.length = 0};
    for (const char *at = folded; *at != '\0' && spelling.length < COMPARED_MAX;
         at = g_utf8_next_char(at)) {
        spelling.letters[spelling.length++] = g_utf8_get_char(at);
    }
    return spelling;
}

// Letters added, dropped, changed or swapped with a neighbour.
static int count_typos(const Spelling *a, const Spelling *b) {
    int slips[COMPARED_MAX + 1][COMPARED_MAX + 1];
    for (int i = 0; i <= COMPARED_MAX; i++) {
        slips[i][0] = slips[0][i] = i;
    }
    for (int i = 1; i <= a->length; i++) {
        for (int j = 1; j <= b->length; j++) {
            int best = slips[i - 1][j - 1] + (a->letters[i - 1] != b->letters[j - 1]);
            best = MIN(best, MIN(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a->letters[i - 1] == b->letters[j - 2] &&
                a->letters[i - 2] == b->letters[j - 1]) {
                best = MIN(best, slips[i - 2][j - 2] + 1);
            }
            slips[i][j] = best;
        }
    }
    return slips[a->length][b->length];
}

static bool lies_within(const Spelling *part, const Spelling *whole) {
    for (int start = 0; part->length >= 3 && start + part->length <= whole->length; start++) {
        if (memcmp(part->letters, whole->letters + start, part->length * sizeof(gunichar)) == 0) {
            return true;
        }
    }
    return false;
}

const char *text_closest(const char *word, const char *const *choices) {
    const Spelling typed = spelling_of(word);
    const char *best = NULL;
    const char *container = NULL;
    int fewest = MIN(MAX(1, (typed.length + 1) / 3), typed.length - 1) + 1;
    for (; *choices != NULL; choices++) {
        const Spelling choice = spelling_of(*choices);
        const int slips =
            ABS(choice.length - typed.length) < fewest ? count_typos(&typed, &choice) : fewest;
        if (slips < fewest) {
            fewest = slips;
            best = *choices;
        } else if (container == NULL && lies_within(&typed, &choice)) {
            container = *choices;
        }
    }
    return best != NULL ? best : container;
}

char *text_suggest(const char *word, const char *const *choices) {
    const char *closest = text_closest(word, choices);
    if (closest != NULL) {
        g_autofree char *quoted = text_quote(closest);
        return g_strdup_printf("did you mean %s?", quoted);
    }
    if (choices[0] == NULL) {
        return g_strdup("there are none to choose from");
    }
    GString *text = g_string_new("use ");
    for (int i = 0; choices[i] != NULL; i++) {
        if (i == LISTED_MAX) {
            g_string_append(text, " or another");
            break;
        }
        g_string_append(text, i == 0 ? "" : choices[i + 1] == NULL ? " or " : ", ");
        g_string_append(text, choices[i]);
    }
    return g_string_free(text, FALSE);
}

// Folding turns full-width digits into plain ones; a typeset minus needs more.
static char *plain_digits(const char *text) {
    g_autofree char *folded = text_fold(text);
    GString *digits = g_string_new(folded);
    g_string_replace(digits, "−", "-", 1);
    g_string_replace(digits, ",", ".", 1);
    return g_string_free(digits, FALSE);
}

bool text_parse_int(const char *text, int min, int max, int *value) {
    // Most cells of a deck are one digit, and every edit reads them all again.
    if (g_ascii_isdigit(text[0]) && text[1] == '\0' && text[0] - '0' >= min &&
        text[0] - '0' <= max) {
        *value = text[0] - '0';
        return true;
    }
    g_autofree char *digits = plain_digits(text);
    double exact = 0;
    // A spreadsheet cell in scientific format.
    if (strchr(digits, 'e') != NULL && text_parse_number(digits, &exact) && exact == floor(exact) &&
        exact >= min && exact <= max) {
        *value = (int)exact;
        return true;
    }
    char *point = strchr(digits, '.');
    if (point != NULL) {
        const size_t zeros = strspn(point + 1, "0");
        // 1,000 is a thousand in London and one in Paris.
        if (point[1 + zeros] != '\0' || zeros == 3) {
            return false;
        }
        *point = '\0';
    }
    gint64 number = 0;
    if (!g_ascii_string_to_signed(digits, 10, min, max, &number, NULL)) {
        return false;
    }
    *value = (int)number;
    return true;
}

bool text_parse_number(const char *text, double *value) {
    g_autofree char *digits = plain_digits(text);
    if (digits[strspn(digits, "0123456789+-.e")] != '\0') {
        return false;
    }
    char *end = NULL;
    const double number = g_ascii_strtod(digits, &end);
    if (end == digits || *end != '\0' || !isfinite(number)) {
        return false;
    }
    *value = number;
    return true;
}

bool text_parse_seed(const char *text, uint64_t *value) {
    g_autofree char *digits = text_fold(text);
    const bool hex = g_str_has_prefix(digits, "0x");
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(digits + (hex ? 2 : 0), hex ? 16 : 10, 0, G_MAXUINT64, &number,
                                    NULL)) {
        return false;
    }
    *value = number;
    return true;
}

bool text_parse_yes_no(const char *text, bool *value) {
    static const char *const yes[] = {
        "yes",    "y",    "true", "t",    "on",   "x",          "✓",      "✔",         "☑",    "✅",
        "ja",     "oui",  "sí",   "si",   "sim",  "wahr",       "vrai",   "verdadero", "vero", "да",
        "истина", "waar", "tak",  "sant", "はい", "verdadeiro", "prawda", "=true()",   NULL};
    static const char *const no[] = {
        "no",   "n",     "false",  "f",      "off",   "-",      "–",        "—",    "☐",
        "none", "nein",  "non",    "não",    "nee",   "nie",    "нет",      "ложь", "falsch",
        "faux", "falso", "onwaar", "falskt", "fałsz", "いいえ", "=false()", NULL};
    g_autofree char *word = text_fold(text);
    int number = 0;
    if (text_parse_int(word, 0, 1, &number)) {
        *value = number == 1;
    } else if (g_strv_contains(yes, word) || g_strv_contains(no, word)) {
        *value = g_strv_contains(yes, word);
    } else {
        return false;
    }
    return true;
}

char *text_from_number(double value) {
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(digits, sizeof digits, formats[i], value);
        if (g_ascii_strtod(digits, NULL) == value) {
            break;
        }
    }
    return g_strdup(digits);
}

char *text_from_decimals(double value, int decimals) {
    char format[16];
    char digits[400];
    g_snprintf(format, sizeof format, "%%.%df", decimals);
    g_ascii_formatd(digits, sizeof digits, format, value);
    const bool minus_zero = digits[0] == '-' && digits[strspn(digits, "-0.")] == '\0';
    return g_strdup(digits + minus_zero);
}

char *text_from_share(double share, int decimals) {
    const double step = pow(10, -decimals);
    const double percent = 100 * CLAMP(share, 0, 1);
    const bool nearly_none = share > 0 && percent <= step / 2;
    // Six sixths may add up to a hair less than 1.
    const bool nearly_all = share < 1 - 1e-14 && percent >= 100 - step / 2;
    g_autofree char *digits = text_from_decimals(nearly_none  ? step
                                                 : nearly_all ? 100 - step
                                                              : percent,
                                                 decimals);
    return g_strconcat(nearly_none ? "<" : nearly_all ? ">" : "", digits, NULL);
}
