#include "print/options.h"

#include "base/text.h"
#include "model/size_text.h"

#include <math.h>

const char *const PAPER_KEYS[] = {"a4", "letter", "a3", "legal", "tabloid", NULL};
const char *const SHEET_LAYOUT_KEYS[] = {"duplex-long", "duplex-short", "fold",
                                         "fronts",      "pages",        NULL};

PrintOptions print_options_default(const Deck *deck, ExportFormat format) {
    PrintOptions options = {.format = format,
                            .shape = deck->layout->shape,
                            .dpi = 300,
                            .margin = POINTS_PER_INCH / 4,
                            .crop_marks = true};
    options.bleed = print_usual_bleed(&options);
    return options;
}

double print_usual_bleed(const PrintOptions *options) {
    // On a sheet, cards that touch share their cuts and nine fit.
    return print_is_by_face(options) ? SHAPE_USUAL_BLEED : 0;
}

bool print_is_by_face(const PrintOptions *options) {
    return options->format == FORMAT_PNG ||
           (options->format == FORMAT_PDF && options->layout == SHEET_PAGES);
}

bool print_counts_copies(const PrintOptions *options) {
    return !print_is_by_face(options) || (options->format == FORMAT_PNG && options->quantities);
}

bool print_is_on_paper(const PrintOptions *options) {
    return options->format == FORMAT_PDF && options->layout != SHEET_PAGES;
}

bool print_has_dice(const PrintOptions *options) {
    return print_is_on_paper(options)      ? options->cubes || options->stickers
           : options->format == FORMAT_PNG ? options->stickers
                                           : options->format == FORMAT_TTS;
}

bool print_widens_border(const PrintOptions *options) {
    return options->wide_border && options->format != FORMAT_TTS;
}

bool print_is_backless(const PrintOptions *options) {
    return options->format == FORMAT_PDF && options->layout == SHEET_FRONTS;
}

bool print_is_duplex(const PrintOptions *options) {
    return options->format == FORMAT_PDF &&
           (options->layout == SHEET_DUPLEX_LONG || options->layout == SHEET_DUPLEX_SHORT);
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

bool shapes_are_same(CardShape a, CardShape b) {
    return fabs(a.width - b.width) < 0.01 && fabs(a.height - b.height) < 0.01;
}

char *print_millimetres(double points) {
    return text_from_number(round(points / POINTS_PER_MM * 1000) / 1000);
}

CardShape print_paper(const PrintOptions *options) {
    static const CardShape SHAPES[PAPER_CUSTOM] = {
        [PAPER_A4] = {210 * POINTS_PER_MM, 297 * POINTS_PER_MM},
        [PAPER_LETTER] = {8.5 * POINTS_PER_INCH, 11 * POINTS_PER_INCH},
        [PAPER_A3] = {297 * POINTS_PER_MM, 420 * POINTS_PER_MM},
        [PAPER_LEGAL] = {8.5 * POINTS_PER_INCH, 14 * POINTS_PER_INCH},
        [PAPER_TABLOID] = {11 * POINTS_PER_INCH, 17 * POINTS_PER_INCH},
    };
    return options->paper == PAPER_CUSTOM ? options->custom_paper : SHAPES[options->paper];
}

bool print_paper_parse(const char *text, PrintOptions *options) {
    const int named = text_find_key(text, PAPER_KEYS);
    if (named < 0 &&
        !size_parse(text, PRINT_MIN_PAPER_MM, PRINT_MAX_PAPER_MM, &options->custom_paper)) {
        return false;
    }
    options->paper = named >= 0 ? (Paper)named : PAPER_CUSTOM;
    return true;
}

char *print_paper_text(const PrintOptions *options) {
    if (options->paper != PAPER_CUSTOM) {
        return g_strdup(PAPER_KEYS[options->paper]);
    }
    g_autofree char *width = print_millimetres(options->custom_paper.width);
    g_autofree char *height = print_millimetres(options->custom_paper.height);
    return g_strdup_printf("%sx%smm", width, height);
}
