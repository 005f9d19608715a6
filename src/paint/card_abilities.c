// Raising, a stack bonus and rally, as a row of plates with a sign and a few words each.
#include "base/folders.h"
#include "paint/card_parts.h"
#include "paint/draw.h"
#include "paint/painter_state.h"

typedef enum { SIGN_RAISE, SIGN_STACK, SIGN_RALLY, SIGN_COUNT } Sign;

typedef struct {
    Sign sign;
    char *words[2]; // in full, and at their shortest
    double width;   // of the words in use
} Plate;

typedef struct {
    Plate plates[SIGN_COUNT];
    int count;
    int brevity; // an index into Plate.words
    double height;
    const char *font;
} PlateRow;

// In heights of a plate.
#define SIGN_WIDTH 1.05
#define PLATE_END 0.35
#define PLATE_GAP 0.18
#define WORD_SIZE 0.62

static void paint_sign(const CardJob *job, Sign sign, Area area, Rgb colour) {
    static const char *const ICONS[SIGN_COUNT] = {
        [SIGN_RAISE] = "assets/symbols/raises.svg",
        [SIGN_STACK] = "assets/symbols/stack_bonus.svg",
        [SIGN_RALLY] = "assets/symbols/rally.svg",
    };
    g_autofree char *path = folders_data_path(ICONS[sign]);
    paint_mask(job->painter, job->cr, path, colour, area);
}

static PlateRow list_plates(const CardJob *job) {
    const Card *card = job->card;
    PlateRow row = {0};
    if (card->raises != CARD_NONE) {
        const char *name = job->deck->infos[card->raises].name;
        row.plates[row.count++] = (Plate){
            .sign = SIGN_RAISE, .words = {g_strconcat("Raises ", name, NULL), g_strdup(name)}};
    }
    if (card->stack_bonus > 0) {
        row.plates[row.count++] = (Plate){.sign = SIGN_STACK,
                                          .words = {g_strdup_printf("Stack +%d", card->stack_bonus),
                                                    g_strdup_printf("+%d", card->stack_bonus)}};
    }
    if (card->rally) {
        row.plates[row.count++] =
            (Plate){.sign = SIGN_RALLY, .words = {g_strdup("Rally"), g_strdup("")}};
    }
    return row;
}

static TextBlock plate_block(const CardJob *job, const PlateRow *row, int index, Area area) {
    return (TextBlock){.words = row->plates[index].words[row->brevity],
                       .family = row->font,
                       .deck = job->deck,
                       .style = LETTERING_BOLD,
                       .area = area,
                       .size = row->height * WORD_SIZE,
                       .min_size = row->height * WORD_SIZE * 0.85};
}

static double plate_width(const PlateRow *row, int index) {
    const double words = row->plates[index].width;
    return words > 0 ? (SIGN_WIDTH + PLATE_END) * row->height + words : row->height * 1.1;
}

static double row_width(const PlateRow *row) {
    double width = -PLATE_GAP * row->height;
    for (int i = 0; i < row->count; i++) {
        width += plate_width(row, i) + PLATE_GAP * row->height;
    }
    return width;
}

static double measure_row(const CardJob *job, PlateRow *row) {
    for (int i = 0; i < row->count; i++) {
        const TextBlock block = plate_block(job, row, i, (Area){0, 0, 1e4, row->height});
        row->plates[i].width = text_fit(job->painter, &block).width;
    }
    return row_width(row);
}

// Tries the full words, then the short ones, each a little smaller if that is enough. After that
// the raised card's name is cut short, or dropped.
static void fit_row(const CardJob *job, PlateRow *row, Area area) {
    const double least = 0.8;
    row->height = area.height;
    if (measure_row(job, row) * least > area.width) {
        row->brevity = 1;
    }
    row->height *= CLAMP(area.width / measure_row(job, row), least, 1);
    measure_row(job, row);
    for (int i = 0; i < row->count && row_width(row) > area.width + 0.01; i++) {
        const double left = row->plates[i].width - (row_width(row) - area.width);
        row->plates[i].width = left > 1.5 * row->height ? left : 0;
    }
    row->height *= MIN(1, area.width / row_width(row));
}

int ability_count(const Card *card) {
    return (card->raises != CARD_NONE) + (card->stack_bonus > 0) + card->rally;
}

void paint_abilities(const CardJob *job, const ElementStyle *style, Area area) {
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    PlateRow row = list_plates(job);
    row.font = style->font;
    fit_row(job, &row, area);
    const double height = row.height;
    const double corner = height * 0.28 / job->scale;
    ElementStyle figure = *style;
    figure.corner = (Corners){{corner, corner, corner, corner}};
    Area plate = {area.x + (area.width - row_width(&row)) * (int)style->align / 2,
                  area.y + (area.height - height) / 2, 0, height};
    for (int i = 0; i < row.count; i++) {
        plate.width = plate_width(&row, i);
        paint_figure(job, &figure, plate, NULL);
        const Area sign = {plate.x, plate.y, height * 1.1, height};
        paint_sign(job, row.plates[i].sign, area_centre_square(sign, height * 0.76),
                   rgb_of_colour(style->colour));
        const Area words = {plate.x + SIGN_WIDTH * height, plate.y + height * 0.03,
                            row.plates[i].width, height};
        const TextBlock block = plate_block(job, &row, i, words);
        paint_text_in(job->painter, job->cr, &block, style->colour);
        plate.x += plate.width + PLATE_GAP * height;
        g_free(row.plates[i].words[0]);
        g_free(row.plates[i].words[1]);
    }
}
