// A plan in words, for the screen and the command line.
#include "print/plan.h"

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

char *plan_summary(const Plan *plan) {
    const int pieces = (int)plan->pieces->len;
    const int pages = (int)plan->pages->len;
    const Page *first = plan_page(plan, 0);
    if (plan->options.format == FORMAT_PNG) {
        return g_strdup_printf("%d images, %s%d × %d pixels at %d DPI.", pages,
                               pieces > 0 && plan->options.stickers ? "with cards of " : "",
                               first->pixels_wide, first->pixels_high, plan->options.dpi);
    }
    if (plan->options.format == FORMAT_TTS && pieces == 0) {
        return g_strdup_printf("%d dice, and no cards.", DIE_COUNT * DICE_SETS);
    }
    if (plan->options.format == FORMAT_TTS) {
        const int sheets = (pages - DIE_COUNT) / CARD_SIDE_COUNT;
        return g_strdup_printf("%d design%s on %d pair%s of sheets, and %d dice.", pieces,
                               plural(pieces), sheets, plural(sheets), DIE_COUNT * DICE_SETS);
    }
    if (print_is_by_face(&plan->options)) {
        g_autofree char *bleed = print_millimetres(plan->options.bleed);
        return g_strdup_printf("%d design%s on %d pages, with a bleed of %s mm.", pieces,
                               plural(pieces), pages, bleed);
    }
    if (pieces == 0) {
        return g_strdup_printf("%d page%s.", pages, plural(pages));
    }
    return g_strdup_printf("%d card%s, %d to a sheet; %d page%s in all.", pieces, plural(pieces),
                           plan->imposition.columns * plan->imposition.rows, pages, plural(pages));
}

const char *plan_advice(const Plan *plan) {
    static const char *const BY_LAYOUT[SHEET_LAYOUT_COUNT] = {
        [SHEET_DUPLEX_LONG] = "Print at actual size, on both sides, flipping on the long edge.",
        [SHEET_DUPLEX_SHORT] = "Print at actual size, on both sides, flipping on the short edge.",
        [SHEET_FOLD] = "Print at actual size on one side. Cut out each pair, fold it and glue it.",
        [SHEET_FRONTS] = "Print at actual size on one side. The backs are left out.",
        [SHEET_PAGES] =
            "Each front is followed by its back. Tell the shop how many of each you need.",
    };
    if (plan->options.format == FORMAT_PDF) {
        return BY_LAYOUT[plan->options.layout];
    }
    if (plan->options.format == FORMAT_PNG && plan->options.quantities) {
        return "Each card has its own back. Pair and count them by quantities.csv.";
    }
    return plan->options.format == FORMAT_PNG
               ? "Each card has its own back, so pair the files by name."
               : "Copy the JSON file into the game's Saves/Saved Objects folder.";
}
