#include "print/plan.h"

#include "base/output.h"
#include "base/text.h"
#include "formats/layout/layout_file.h"
#include "paint/check.h"

#include <math.h>

enum {
    GRID_MAX_COLUMNS = 10,
    GRID_MAX_CARDS = 69,
    GRID_MAX_SIDE = 4096,
    GRID_MAX_PIXELS = 11800000, // the encoder holds a sheet twice over
    TEXTURE_CELL = 512,
};

// Below this, most of the reference card's text is under 5 points.
#define SMALLEST_REFERENCE_SCALE 0.85

static void clear_page(void *page) {
    g_free(((Page *)page)->file);
}

static void add_page(Plan *plan, Page page) {
    g_array_append_val(plan->pages, page);
}

static void add_pieces(Plan *plan, Piece piece, int copies) {
    for (int i = 0; i < (plan->options.format == FORMAT_PDF ? copies : MIN(copies, 1)); i++) {
        g_array_append_val(plan->pieces, piece);
    }
}

// With a two-sided layout, whatever follows starts on a fresh sheet of paper.
static void add_extra_page(Plan *plan, PageKind kind, CardSide side) {
    const Area paper = shape_area(paper_shape(plan->options.paper));
    if (plan->options.layout != SHEET_FOLD && plan->pages->len % 2 != side) {
        add_page(plan, (Page){.kind = PAGE_BLANK, .side = CARD_BACK, .area = paper});
    }
    add_page(plan, (Page){.kind = kind, .side = side, .area = paper});
}

static bool plan_pdf(Plan *plan, Problems *problems) {
    const PrintOptions *options = &plan->options;
    plan->imposition = imposition_fit(options);
    const int slots = plan->imposition.columns * plan->imposition.rows;
    const int total = (int)plan->pieces->len;
    if (slots == 0 && total > 0) {
        return problems_error(problems, NOWHERE,
                              "the card does not fit the paper; make the card, the bleed or the "
                              "margin smaller");
    }
    for (int first = 0; first < total; first += slots) {
        for (int side = 0; side < (options->layout == SHEET_FOLD ? 1 : CARD_SIDE_COUNT); side++) {
            add_page(plan, (Page){.kind = PAGE_CARD_SHEET,
                                  .side = side,
                                  .first = first,
                                  .count = MIN(slots, total - first),
                                  .area = shape_area(paper_shape(options->paper))});
        }
    }
    if (options->stickers) {
        add_extra_page(plan, PAGE_STICKERS, CARD_FRONT);
    }
    for (int set = 0; options->cubes && set < DICE_SETS; set++) {
        add_extra_page(plan, PAGE_CUBES, CARD_FRONT);
    }
    for (int side = 0; options->calibration && side < CARD_SIDE_COUNT; side++) {
        add_extra_page(plan, PAGE_CALIBRATION, side);
    }
    return true;
}

static void add_image(Plan *plan, Page page) {
    page.pixels_wide = (int)lround(page.area.width * plan->options.dpi / POINTS_PER_INCH);
    page.pixels_high = (int)lround(page.area.height * plan->options.dpi / POINTS_PER_INCH);
    add_page(plan, page);
}

// Unique even where a file system ignores case and Unicode form. `taken` maps each folded name to
// the last number tried after it.
static char *unique_name(const char *text, GHashTable *taken) {
    g_autofree char *safe = output_safe_name(text);
    char *first_key = text_fold(safe);
    int number = GPOINTER_TO_INT(g_hash_table_lookup(taken, first_key));
    char *name = NULL;
    char *key = NULL;
    do {
        g_free(name);
        g_free(key);
        name = ++number == 1 ? g_strdup(safe) : g_strdup_printf("%s-%d", safe, number);
        key = text_fold(name);
    } while (g_hash_table_contains(taken, key));
    g_hash_table_insert(taken, key, GUINT_TO_POINTER(1));
    g_hash_table_insert(taken, first_key, GINT_TO_POINTER(number));
    return name;
}

// One for each card and then the reference card. They do not depend on which cards are chosen.
static GStrv name_files(const Deck *deck) {
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const int count = deck->rules.card_count;
    GStrv names = g_new0(char *, count + 2);
    // A name that is safe as it stands has first claim on its file.
    for (int card = 0; card < count; card++) {
        g_autofree char *safe = output_safe_name(deck->infos[card].name);
        names[card] = g_str_equal(safe, deck->infos[card].name) ? unique_name(safe, taken) : NULL;
    }
    for (int card = 0; card <= count; card++) {
        if (names[card] == NULL) {
            names[card] = unique_name(card < count ? deck->infos[card].name : "Reference", taken);
        }
    }
    return names;
}

static bool plan_png(Plan *plan, Problems *problems) {
    const PrintOptions *options = &plan->options;
    const Area area = area_inset(shape_area(options->shape), -options->bleed);
    const double megapixels =
        area.width * area.height * pow(options->dpi / POINTS_PER_INCH, 2) / 1e6;
    if (megapixels > PRINT_MAX_MEGAPIXELS) {
        return problems_error(problems, NOWHERE,
                              "each image would be %.0f megapixels, and the limit is %d; lower the "
                              "DPI",
                              ceil(megapixels), PRINT_MAX_MEGAPIXELS);
    }
    g_auto(GStrv) names = name_files(&plan->deck);
    for (int i = 0; i < (int)plan->pieces->len; i++) {
        const Piece piece = plan_piece(plan, i);
        const char *name = names[piece >= 0 ? piece : plan->deck.rules.card_count];
        for (CardSide side = 0; side < CARD_SIDE_COUNT; side++) {
            char *file = g_strconcat(name, side == CARD_FRONT ? "-front.png" : "-back.png", NULL);
            add_image(plan, (Page){PAGE_CARD, side, .first = i, .area = area, .file = file});
        }
    }
    const Area sticker = area_inset((Area){0, 0, STICKER_SIZE, STICKER_SIZE}, -options->bleed);
    for (Die die = 0; options->stickers && die < DIE_COUNT; die++) {
        for (int face = 0; face < FACE_COUNT; face++) {
            char *file = g_strdup_printf("die-%s-%d.png", die_key(die), face + 1);
            add_image(plan, (Page){PAGE_DIE_FACE, .first = face, .die = die, .area = sticker,
                                   .file = file});
        }
    }
    return true;
}

// As near square as may be, and at least the two by two that the game accepts. Each cell is a whole
// number of pixels, so that no pixel belongs to two cards.
static Page lay_out_card_grid(const PrintOptions *options, int first, int count) {
    const CardShape shape = options->shape;
    const int cells = count + 1;
    const int columns = CLAMP((int)ceil(sqrt(cells * 1.4)), 2, GRID_MAX_COLUMNS);
    const int rows = MAX(2, (cells + columns - 1) / columns);
    const Area area = {0, 0, columns * shape.width, rows * shape.height};
    const double largest = fmin(GRID_MAX_SIDE / fmax(area.width, area.height),
                                sqrt(GRID_MAX_PIXELS / (area.width * area.height)));
    const double scale = fmin(options->dpi / POINTS_PER_INCH, largest);
    return (Page){.kind = PAGE_CARD_GRID,
                  .first = first,
                  .count = count,
                  .columns = columns,
                  .rows = rows,
                  .area = area,
                  .pixels_wide = columns * (int)(shape.width * scale + 1e-6),
                  .pixels_high = rows * (int)(shape.height * scale + 1e-6)};
}

static bool plan_tts(Plan *plan) {
    const int total = (int)plan->pieces->len;
    for (int first = 0; first < total; first += GRID_MAX_CARDS) {
        Page page = lay_out_card_grid(&plan->options, first, MIN(GRID_MAX_CARDS, total - first));
        for (page.side = 0; page.side < CARD_SIDE_COUNT; page.side++) {
            page.file = g_strdup_printf("%s-%s-%d.png", plan->stem,
                                        page.side == CARD_FRONT ? "faces" : "backs",
                                        first / GRID_MAX_CARDS + 1);
            add_page(plan, page);
        }
    }
    for (Die die = 0; die < DIE_COUNT; die++) {
        add_page(plan, (Page){.kind = PAGE_DIE_TEXTURE,
                              .die = die,
                              .area = {0, 0, 3 * STICKER_SIZE, 2 * STICKER_SIZE},
                              .pixels_wide = 3 * TEXTURE_CELL,
                              .pixels_high = 2 * TEXTURE_CELL,
                              .file = g_strdup_printf("%s-die-%s.png", plan->stem, die_key(die))});
    }
    return true;
}

static bool fill_plan(Plan *plan, Problems *problems) {
    const ExportFormat format = plan->options.format;
    gint64 total = 0;
    for (int card = 0; card < plan->deck.rules.card_count; card++) {
        total += plan->copies[card];
    }
    if (format != FORMAT_PNG && total > PRINT_MAX_CARDS) {
        return problems_error(problems, NOWHERE,
                              "that is %" G_GINT64_FORMAT
                              " cards, and the limit is %d; choose fewer cards or copies",
                              total, PRINT_MAX_CARDS);
    }
    for (int card = 0; card < plan->deck.rules.card_count; card++) {
        add_pieces(plan, card, plan->copies[card]);
    }
    add_pieces(plan, PIECE_REFERENCE, plan->options.reference ? DICE_SETS : 0);
    const bool planned = format == FORMAT_PDF   ? plan_pdf(plan, problems)
                         : format == FORMAT_PNG ? plan_png(plan, problems)
                                                : plan_tts(plan);
    if (planned && plan->pages->len == 0) {
        return problems_error(problems, NOWHERE,
                              "there is nothing to export; give at least one card a copy");
    }
    return planned;
}

const Plan *plan_new(const Deck *deck, const PrintOptions *options, const int *copies,
                     Problems *problems) {
    Plan *plan = g_atomic_rc_box_new(Plan);
    *plan = (Plan){.source = deck_ref(deck),
                   .deck = *deck,
                   .options = *options,
                   .copies = g_memdup2(copies, sizeof *copies * deck->rules.card_count),
                   .stem = output_safe_name(deck->title),
                   .pieces = g_array_new(FALSE, FALSE, sizeof(Piece)),
                   .pages = g_array_new(FALSE, FALSE, sizeof(Page))};
    g_array_set_clear_func(plan->pages, clear_page);
    if (options->stack_limit > 0) {
        plan->deck.stack_limit = options->stack_limit;
    }
    if (options->frame != NULL || !deck->has_own_layout) {
        plan->deck.layout =
            layout_shipped(options->frame != NULL ? options->frame : deck->style.frame, problems);
    }
    if (plan->deck.layout == NULL || !fill_plan(plan, problems)) {
        plan_unref(plan);
        return NULL;
    }
    return plan;
}

const Plan *plan_ref(const Plan *plan) {
    return g_atomic_rc_box_acquire((Plan *)plan);
}

static void clear_plan(void *data) {
    Plan *plan = data;
    deck_unref(plan->source);
    g_free(plan->copies);
    g_free(plan->stem);
    g_array_unref(plan->pieces);
    g_array_unref(plan->pages);
}

void plan_unref(const Plan *plan) {
    if (plan != NULL) {
        g_atomic_rc_box_release_full((Plan *)plan, clear_plan);
    }
}

GArray *plan_check(const Plan *plan, KeepGoing keep_going, void *context) {
    g_autoptr(Painter) painter = painter_new();
    GArray *flaws = flaws_new();
    check_deck_style(painter, &plan->deck, flaws);
    if (plan->options.reference && shape_scale(plan->options.shape) < SMALLEST_REFERENCE_SCALE) {
        flaws_add(
            flaws, FLAW_TEXT_TINY, CARD_NONE,
            "The reference card is hard to read at this size; export it apart, as a poker card.");
    }
    const int count = plan->deck.rules.card_count;
    for (int card = 0; card < count; card++) {
        if (keep_going != NULL && !keep_going((double)card / count, context)) {
            break;
        }
        if (plan->copies[card] > 0) {
            check_card(painter, &plan->deck, (CardId)card, plan->options.shape, flaws);
        }
    }
    return flaws;
}
