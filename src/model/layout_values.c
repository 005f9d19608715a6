// Reads the value of a layout's key. A cell may supply it, so this happens for each card too.
#include "base/text.h"
#include "model/layout_keys.h"

#include <string.h>

static bool parse_named_colour(const char *word, Rgb *colour) {
    static const struct {
        const char *name;
        unsigned hex;
    } NAMED[] = {{"black", 0x000000},  {"white", 0xffffff},  {"grey", 0x808080},
                 {"gray", 0x808080},   {"silver", 0xc0c0c0}, {"red", 0xff0000},
                 {"maroon", 0x800000}, {"orange", 0xffa500}, {"gold", 0xffd700},
                 {"yellow", 0xffff00}, {"green", 0x008000},  {"teal", 0x008080},
                 {"blue", 0x0000ff},   {"navy", 0x000080},   {"purple", 0x800080},
                 {"pink", 0xffc0cb},   {"brown", 0xa52a2a}};
    for (size_t i = 0; i < G_N_ELEMENTS(NAMED); i++) {
        if (g_ascii_strcasecmp(word, NAMED[i].name) == 0) {
            *colour = rgb_from_hex(NAMED[i].hex);
            return true;
        }
    }
    return false;
}

static bool parse_plain_colour(const char *word, Colour *colour) {
    if (g_ascii_strcasecmp(word, "none") == 0) {
        *colour = (Colour){0};
        return true;
    }
    const bool has_alpha = strlen(word) == 9 && word[0] == '#' && g_ascii_isxdigit(word[7]) &&
                           g_ascii_isxdigit(word[8]);
    g_autofree char *solid = has_alpha ? g_strndup(word, 7) : g_strdup(word);
    Rgb rgb;
    if (!rgb_parse(solid, &rgb) && !parse_named_colour(word, &rgb)) {
        return false;
    }
    *colour = colour_of_rgb(rgb);
    colour->alpha = has_alpha ? (double)g_ascii_strtoull(word + 7, NULL, 16) / 255 : 1;
    return true;
}

// Takes "40%" for 0.4.
static bool parse_number(const char *text, double min, double max, double *value) {
    const bool percent = g_str_has_suffix(text, "%");
    g_autofree char *digits = g_strndup(text, strlen(text) - percent);
    double number = 0;
    if (!text_parse_number(digits, &number) || (percent && max > 4)) {
        return false;
    }
    number /= percent ? 100 : 1;
    if (number < min || number > max) {
        return false;
    }
    *value = number;
    return true;
}

// The parts that are not empty.
static GStrv split(const char *text, const char *separators) {
    GStrv words = g_strsplit_set(text, separators, -1);
    int kept = 0;
    for (char **word = words; *word != NULL; word++) {
        if (*g_strstrip(*word) != '\0') {
            words[kept++] = *word;
        } else {
            g_free(*word);
        }
    }
    words[kept] = NULL;
    return words;
}

static bool is_on(const char *word) {
    return word != NULL && g_ascii_strcasecmp(word, "on") == 0;
}

bool layout_parse_colour(const char *text, Colour *colour) {
    g_auto(GStrv) words = split(text, " \t");
    char **word = words;
    const bool has_own = !is_on(*word);
    Colour read = {.alpha = 1};
    if (*word == NULL || (has_own && !parse_plain_colour(*word++, &read))) {
        return false;
    }
    const bool has_ground = is_on(*word);
    Colour ground = {0};
    if (has_ground) {
        if (word[1] == NULL || !parse_plain_colour(word[1], &ground)) {
            return false;
        }
        const Rgb under = rgb_of_colour(ground);
        const Rgb ink = has_own ? ink_on(rgb_of_colour(read), under) : ink_for(under);
        read = colour_faded(colour_of_rgb(ink), read.alpha);
        word += 2;
    }
    double share = 1;
    if (*word != NULL && g_str_has_suffix(*word, "%") && parse_number(*word, 0, 1, &share)) {
        word++;
    }
    if (*word == NULL) {
        *colour = has_ground ? colour_mix(ground, read, share) : colour_faded(read, share);
    }
    return *word == NULL;
}

static bool parse_fill(const char *text, Fill *fill) {
    g_auto(GStrv) parts = split(text, ",");
    Fill read = {.count = 0};
    for (; parts[read.count] != NULL; read.count++) {
        if (read.count == FILL_MAX_COLOURS ||
            !layout_parse_colour(parts[read.count], &read.colours[read.count])) {
            return false;
        }
    }
    read.count -= read.count == 1 && read.colours[0].alpha == 0;
    *fill = read;
    return true;
}

// Returns how many there are, up to four, or 0 for anything else.
static int parse_lengths(const LayoutKey *key, const char *text, double lengths[4]) {
    g_auto(GStrv) words = split(text, ", \t");
    int count = 0;
    for (; words[count] != NULL; count++) {
        if (count == 4 || !parse_number(words[count], key->min, key->max, &lengths[count])) {
            return 0;
        }
        lengths[count] *= POINTS_PER_MM;
    }
    return count;
}

static bool parse_box(const LayoutKey *key, const char *text, Area *box) {
    double lengths[4];
    if (parse_lengths(key, text, lengths) != 4 || lengths[2] <= 0 || lengths[3] <= 0) {
        return false;
    }
    *box = (Area){lengths[0], lengths[1], lengths[2], lengths[3]};
    return true;
}

static bool parse_corners(const LayoutKey *key, const char *text, Corners *corners) {
    double lengths[4];
    const int count = parse_lengths(key, text, lengths);
    if (count != 1 && count != 4) {
        return false;
    }
    for (int i = 0; i < 4; i++) {
        corners->radii[i] = lengths[i % count];
    }
    return true;
}

static bool parse_choice(const LayoutKey *key, const char *text, unsigned *choice) {
    const int index = text_find_key(text_same(text, "center") ? "centre" : text, key->choices);
    if (index >= 0) {
        *choice = index;
    }
    return index >= 0;
}

static bool parse_choices(const LayoutKey *key, const char *text, unsigned *bits) {
    g_auto(GStrv) words = split(text, ", \t");
    unsigned read = 0;
    for (char **word = words; *word != NULL; word++) {
        unsigned choice = 0;
        if (!parse_choice(key, *word, &choice)) {
            return false;
        }
        read |= 1U << choice;
    }
    *bits = read;
    return true;
}

static bool parse_length(const LayoutKey *key, const char *text, double *length) {
    const bool read = parse_number(text, key->min, key->max, length);
    *length *= read ? POINTS_PER_MM : 1;
    return read;
}

bool element_style_set(ElementStyle *style, const LayoutKey *key, const char *text) {
    _Static_assert(sizeof(FigureKind) == sizeof(unsigned), "a choice is stored as an unsigned");
    void *member = (char *)style + key->offset;
    switch (key->kind) {
    case VALUE_BOX:
        return parse_box(key, text, member);
    case VALUE_LENGTH:
        return parse_length(key, text, member);
    case VALUE_NUMBER:
        return parse_number(text, key->min, key->max, member);
    case VALUE_CORNERS:
        return parse_corners(key, text, member);
    case VALUE_YES_NO:
        return text_parse_yes_no(text, member);
    case VALUE_CHOICE:
        return parse_choice(key, text, member);
    case VALUE_CHOICES:
        return parse_choices(key, text, member);
    case VALUE_COLOUR:
        return layout_parse_colour(text, member);
    case VALUE_FILL:
        return parse_fill(text, member);
    default:
        *(const char **)member = text;
        return true;
    }
}

char *layout_key_refusal(const LayoutKey *key, const char *text) {
    g_autofree char *quoted = text_quote(text);
    g_autofree char *min = text_from_number(key->min);
    g_autofree char *max = text_from_number(key->max);
    switch (key->kind) {
    case VALUE_BOX:
        return g_strdup_printf("%s is not a box; write x, y, width and height in millimetres, up "
                               "to %s and with a size above 0, such as 5, 5, 53.5, 10",
                               quoted, max);
    case VALUE_LENGTH:
        return g_strdup_printf("%s is not a length; write millimetres from %s to %s, with no unit",
                               quoted, min, max);
    case VALUE_NUMBER:
        return g_strdup_printf("%s is not a number from %s to %s; write plain digits", quoted, min,
                               max);
    case VALUE_CORNERS:
        return g_strdup_printf("%s is not a radius; write one or four, in millimetres up to %s",
                               quoted, max);
    case VALUE_YES_NO:
        return g_strdup_printf("cannot read %s; write yes or no", quoted);
    case VALUE_COLOUR:
        return g_strdup_printf("%s is not a colour; write it as #rrggbb, such as #c8402f", quoted);
    case VALUE_FILL:
        return g_strdup_printf("%s is not a colour; write it as #rrggbb, such as #c8402f, or up to "
                               "%d such with commas between",
                               quoted, FILL_MAX_COLOURS);
    default: {
        g_autofree char *way_out = text_suggest(text, key->choices);
        return g_strdup_printf("unknown choice %s; %s", quoted, way_out);
    }
    }
}
