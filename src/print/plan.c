#include "print/plan.h"

#include "base/output.h"
#include "base/text.h"
#include "formats/layout/layout_file.h"
#include "print/border.h"
#include "print/reference_layout.h"
#include "print/tabletop.h"

#include <math.h>

// What the pages of dice and the calibration page need inside the margins.
enum { EXTRAS_WIDTH_MM = 125, EXTRAS_HEIGHT_MM = 185 };

// The Game Crafter's template is 188 pixels at 300 DPI. The face keeps to the middle of it.
#define SHOP_STICKER_IMAGE (188 * POINTS_PER_INCH / 300)
#define SHOP_STICKER_FACE (POINTS_PER_INCH / 2)

static void clear_page(void *page) {
    g_free(((Page *)page)->file);
}

static void add_page(Plan *plan, Page page) {
    g_array_append_val(plan->pages, page);
}

static void add_pieces(Plan *plan, Piece piece, int copies) {
    for (int i = 0; i < (print_is_on_paper(&plan->options) ? copies : MIN(copies, 1)); i++) {
        g_array_append_val(plan->pieces, piece);
    }
}

// With a two-sided layout, whatever follows starts on a fresh sheet of paper.
static void add_extra_page(Plan *plan, PageKind kind, CardSide side) {
    const Area paper = shape_area(print_paper(&plan->options));
    if (print_is_duplex(&plan->options) && plan->pages->len % 2 != side) {
        add_page(plan, (Page){.kind = PAGE_BLANK, .side = CARD_BACK, .area = paper});
    }
    add_page(plan, (Page){.kind = kind, .side = side, .area = paper});
}

static bool plan_faces(Plan *plan) {
    const Area area = area_inset(shape_area(plan->options.shape), -plan->options.bleed);
    for (int i = 0; i < (int)plan->pieces->len; i++) {
        for (CardSide side = 0; side < CARD_SIDE_COUNT; side++) {
            add_page(plan, (Page){PAGE_CARD, side, .first = i, .area = area});
        }
    }
    return true;
}

bool plan_has_room_for_extras(const PrintOptions *options) {
    const Area room = imposition_fit(options).printable;
    return room.width >= EXTRAS_WIDTH_MM * POINTS_PER_MM &&
           room.height >= EXTRAS_HEIGHT_MM * POINTS_PER_MM;
}

static bool plan_sheets(Plan *plan, Problems *problems) {
    const PrintOptions *options = &plan->options;
    plan->imposition = imposition_fit(options);
    const int slots = plan->imposition.columns * plan->imposition.rows;
    const int total = (int)plan->pieces->len;
    if (slots == 0 && total > 0) {
        return problems_error(problems, NOWHERE,
                              "the card does not fit the paper; choose larger paper, or make the "
                              "card, the bleed or the margin smaller");
    }
    if ((options->stickers || options->cubes || options->calibration) &&
        !plan_has_room_for_extras(options)) {
        return problems_error(problems, NOWHERE,
                              "a page %s needs %d × %d mm inside the margins; choose larger paper, "
                              "or leave it out",
                              options->calibration ? "for calibration" : "of dice", EXTRAS_WIDTH_MM,
                              EXTRAS_HEIGHT_MM);
    }
    for (int first = 0; first < total; first += slots) {
        for (int side = 0; side < (print_is_duplex(options) ? CARD_SIDE_COUNT : 1); side++) {
            add_page(plan, (Page){.kind = PAGE_CARD_SHEET,
                                  .side = side,
                                  .first = first,
                                  .count = MIN(slots, total - first),
                                  .area = shape_area(print_paper(options))});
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

char *plan_piece_name(const Plan *plan, Piece piece) {
    if (piece >= 0) {
        return g_strdup(plan->deck.infos[piece].name);
    }
    const int number = (PIECE_REFERENCE - piece) / CARD_SIDE_COUNT + 1;
    return number > 1 ? g_strdup_printf("Reference %d", number) : g_strdup("Reference");
}

// One for each card. They do not depend on which cards are chosen.
static GStrv name_files(const Deck *deck, GHashTable *taken) {
    const int count = deck->rules.card_count;
    GStrv names = g_new0(char *, count + 1);
    // A name that is safe as it stands has first claim on its file.
    for (int card = 0; card < count; card++) {
        g_autofree char *safe = output_safe_name(deck->infos[card].name);
        names[card] = g_str_equal(safe, deck->infos[card].name) ? unique_name(safe, taken) : NULL;
    }
    for (int card = 0; card < count; card++) {
        if (names[card] == NULL) {
            names[card] = unique_name(deck->infos[card].name, taken);
        }
    }
    return names;
}

// The Game Crafter prints a Euro poker card from the middle of a poker card's image.
static Area card_image_area(const PrintOptions *options) {
    const CardShape card = options->shape;
    const CardShape frame =
        options->game_crafter && shapes_are_same(card, SHAPE_EURO_POKER) ? SHAPE_POKER : card;
    return area_inset((Area){(card.width - frame.width) / 2, (card.height - frame.height) / 2,
                             frame.width, frame.height},
                      -options->bleed);
}

static Area sticker_image_area(const PrintOptions *options) {
    const double face = options->game_crafter ? SHOP_STICKER_FACE : STICKER_SIZE;
    const double bleed = options->game_crafter ? (SHOP_STICKER_IMAGE - face) / 2 : options->bleed;
    return area_inset((Area){0, 0, face, face}, -bleed);
}

static bool plan_png(Plan *plan, Problems *problems) {
    const PrintOptions *options = &plan->options;
    const Area area = card_image_area(options);
    const double megapixels =
        area.width * area.height * pow(options->dpi / POINTS_PER_INCH, 2) / 1e6;
    if (megapixels > PRINT_MAX_MEGAPIXELS) {
        return problems_error(problems, NOWHERE,
                              "each image would be %.0f megapixels, and the limit is %d; lower the "
                              "DPI",
                              ceil(megapixels), PRINT_MAX_MEGAPIXELS);
    }
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_auto(GStrv) names = name_files(&plan->deck, taken);
    for (int i = 0; i < (int)plan->pieces->len; i++) {
        const Piece piece = plan_piece(plan, i);
        g_autofree char *title = plan_piece_name(plan, piece);
        g_autofree char *name = piece >= 0 ? g_strdup(names[piece]) : unique_name(title, taken);
        for (CardSide side = 0; side < CARD_SIDE_COUNT; side++) {
            char *file = g_strconcat(name, side == CARD_FRONT ? "-front.png" : "-back.png", NULL);
            add_image(plan, (Page){PAGE_CARD, side, .first = i, .area = area, .file = file});
        }
    }
    const Area sticker = sticker_image_area(options);
    for (Die die = 0; options->stickers && die < DIE_COUNT; die++) {
        for (int face = 0; face < FACE_COUNT; face++) {
            char *file = g_strdup_printf("die-%s-%d.png", die_key(die), face + 1);
            add_image(plan, (Page){PAGE_DIE_FACE, .first = face, .die = die, .area = sticker,
                                   .file = file});
        }
    }
    return true;
}

static bool plan_tts(Plan *plan) {
    const int total = (int)plan->pieces->len;
    const int capacity = tabletop_sheet_capacity(&plan->options);
    for (int first = 0; first < total; first += capacity) {
        Page page = tabletop_sheet(&plan->options, first, MIN(capacity, total - first));
        for (page.side = 0; page.side < CARD_SIDE_COUNT; page.side++) {
            page.file =
                g_strdup_printf("%s-%s-%d.png", plan->stem,
                                page.side == CARD_FRONT ? "faces" : "backs", first / capacity + 1);
            add_page(plan, page);
        }
    }
    const double side = TABLETOP_DIE_CELLS * STICKER_SIZE;
    for (Die die = 0; die < DIE_COUNT; die++) {
        add_page(plan, (Page){.kind = PAGE_DIE_TEXTURE,
                              .die = die,
                              .area = {0, 0, side, side},
                              .pixels_wide = TABLETOP_DIE_PIXELS,
                              .pixels_high = TABLETOP_DIE_PIXELS,
                              .file = g_strdup_printf("%s-die-%s.png", plan->stem, die_key(die))});
    }
    return true;
}

// On sheets of fronts, each back is a card of its own.
static void add_reference(Plan *plan) {
    const bool backless = print_is_backless(&plan->options);
    for (int face = 0; face < (int)plan->reference->faces->len;
         face += backless ? 1 : CARD_SIDE_COUNT) {
        add_pieces(plan, PIECE_REFERENCE - face, DICE_SETS);
    }
}

static bool fill_plan(Plan *plan, Problems *problems) {
    const ExportFormat format = plan->options.format;
    gint64 total = 0;
    for (int card = 0; card < plan->deck.rules.card_count; card++) {
        total += plan->copies[card];
    }
    if (!print_is_by_face(&plan->options) && total > PRINT_MAX_CARDS) {
        return problems_error(problems, NOWHERE,
                              "that is %" G_GINT64_FORMAT
                              " cards, and the limit is %d; choose fewer cards or copies",
                              total, PRINT_MAX_CARDS);
    }
    for (int card = 0; card < plan->deck.rules.card_count; card++) {
        add_pieces(plan, card, plan->copies[card]);
    }
    if (plan->reference != NULL) {
        add_reference(plan);
    }
    for (CardSide side = 0; side < CARD_SIDE_COUNT; side++) {
        plan->inner_shapes[side] = border_inner_shape(plan->deck.layout, side, &plan->options);
    }
    const bool planned = print_is_on_paper(&plan->options) ? plan_sheets(plan, problems)
                         : format == FORMAT_PDF            ? plan_faces(plan)
                         : format == FORMAT_PNG            ? plan_png(plan, problems)
                                                           : plan_tts(plan);
    if (planned && plan->pages->len == 0) {
        return problems_error(problems, NOWHERE,
                              "there is nothing to export; give at least one card a copy");
    }
    return planned;
}

Deck plan_deck(const Deck *deck, const PrintOptions *options, Problems *problems) {
    Deck shown = *deck;
    if (options->stack_limit > 0) {
        shown.stack_limit = options->stack_limit;
    }
    if (options->frame != NULL || !deck->has_own_layout) {
        shown.layout =
            layout_shipped(options->frame != NULL ? options->frame : deck->style.frame, problems);
    }
    return shown;
}

const Plan *plan_new(const Deck *deck, const PrintOptions *options, const int *copies,
                     Problems *problems) {
    return plan_new_after(NULL, deck, options, copies, problems);
}

const Plan *plan_new_after(const Plan *earlier, const Deck *deck, const PrintOptions *options,
                           const int *copies, Problems *problems) {
    Plan *plan = g_atomic_rc_box_new(Plan);
    *plan = (Plan){.source = deck_ref(deck),
                   .deck = plan_deck(deck, options, problems),
                   .options = *options,
                   .copies = g_memdup2(copies, sizeof *copies * deck->rules.card_count),
                   .stem = output_safe_name(deck->title),
                   .pieces = g_array_new(FALSE, FALSE, sizeof(Piece)),
                   .pages = g_array_new(FALSE, FALSE, sizeof(Page))};
    g_array_set_clear_func(plan->pages, clear_page);
    if (options->reference) {
        plan->reference = reference_new(deck, options, earlier != NULL ? earlier->reference : NULL);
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
    reference_unref(plan->reference);
    g_free(plan->stem);
    g_array_unref(plan->pieces);
    g_array_unref(plan->pages);
}

void plan_unref(const Plan *plan) {
    if (plan != NULL) {
        g_atomic_rc_box_release_full((Plan *)plan, clear_plan);
    }
}
