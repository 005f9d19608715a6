#include "print/options.h"

#include "base/text.h"

#include <math.h>

const char *const PAPER_KEYS[] = {"a4", "letter", NULL};
const char *const SHEET_LAYOUT_KEYS[] = {"duplex-long", "duplex-short", "fold", NULL};

PrintOptions print_options_default(const Deck *deck, ExportFormat format) {
    return (PrintOptions){.format = format,
                          .shape = deck->layout->shape,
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

char *print_millimetres(double points) {
    return text_from_number(round(points / POINTS_PER_MM * 1000) / 1000);
}

CardShape paper_shape(Paper paper) {
    return paper == PAPER_A4 ? (CardShape){210 * POINTS_PER_MM, 297 * POINTS_PER_MM}
                             : (CardShape){8.5 * POINTS_PER_INCH, 11 * POINTS_PER_INCH};
}
