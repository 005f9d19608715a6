#include "print/options.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

const char *const PAPER_KEYS[] = {"a4", "letter", NULL};
const char *const SHEET_LAYOUT_KEYS[] = {"duplex-long", "duplex-short", "fold", NULL};

PrintOptions print_options_default(const Deck *deck, ExportFormat format) {
    return (PrintOptions){.format = format,
                          .shape = SHAPE_POKER,
                          .frame = deck->style.frame,
                          .dpi = 300,
                          // On a sheet, cards that touch share their cuts and nine fit.
                          .bleed = format == FORMAT_PNG ? SHAPE_USUAL_BLEED : 0,
                          .margin = POINTS_PER_INCH / 4,
                          .crop_marks = true};
}

int *print_default_copies(const Deck *deck) {
    const Rules *rules = &deck->rules;
    g_autofree int *raisers = g_new0(int, rules->card_count);
    int bonus = 0;
    for (int card = 0; card < rules->card_count; card++) {
        const int count = deck->infos[card].count;
        if (rules->cards[card].raises != CARD_NONE) {
            raisers[rules->cards[card].raises] += count;
        }
        bonus = MIN(STACK_MAX, bonus + MIN(rules->cards[card].stack_bonus, STACK_MAX) * count);
    }
    // A side with a raiser gains a card for each one in the tallest stack that it can face.
    const int kills = MIN(STACK_MAX, deck->stack_limit + bonus);
    int *copies = g_new(int, rules->card_count);
    for (int card = 0; card < rules->card_count; card++) {
        const int count = deck->infos[card].count;
        copies[card] = count > 0 ? count : kills * MIN(raisers[card], 2);
    }
    return copies;
}

static bool parse_side(const char *text, double points_per_unit, double *points) {
    double length = 0;
    if (!text_parse_number(text, &length)) {
        return false;
    }
    *points = length * points_per_unit;
    const double mm = *points / POINTS_PER_MM;
    return mm > PRINT_MIN_CARD_MM - 1e-6 && mm < PRINT_MAX_CARD_MM + 1e-6;
}

bool print_parse_shape(const char *text, CardShape *shape) {
    g_autofree char *words = text_fold(text);
    for (int i = 0; i < NAMED_SHAPE_COUNT; i++) {
        if (g_str_equal(words, NAMED_SHAPES[i].key)) {
            *shape = NAMED_SHAPES[i].shape;
            return true;
        }
    }
    const bool inches = g_str_has_suffix(words, "in");
    if (inches || g_str_has_suffix(words, "mm")) {
        words[strlen(words) - 2] = '\0';
    }
    g_auto(GStrv) sides = g_strsplit(words, strstr(words, "×") != NULL ? "×" : "x", -1);
    const double unit = inches ? POINTS_PER_INCH : POINTS_PER_MM;
    CardShape parsed;
    if (g_strv_length(sides) != 2 || !parse_side(sides[0], unit, &parsed.width) ||
        !parse_side(sides[1], unit, &parsed.height)) {
        return false;
    }
    *shape = parsed;
    return true;
}

char *print_millimetres(double points) {
    return text_from_number(round(points / POINTS_PER_MM * 1000) / 1000);
}

CardShape paper_shape(Paper paper) {
    return paper == PAPER_A4 ? (CardShape){210 * POINTS_PER_MM, 297 * POINTS_PER_MM}
                             : (CardShape){8.5 * POINTS_PER_INCH, 11 * POINTS_PER_INCH};
}
