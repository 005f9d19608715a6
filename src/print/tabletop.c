#include "print/tabletop.h"

#include <math.h>

enum {
    // The game's limits.
    MIN_CELLS_A_SIDE = 2,
    MAX_COLUMNS = 10,
    MAX_ROWS = 7,
    MAX_SIDE = 4096,

    MAX_PIXELS = 10500000, // a whole sheet is in memory while it is encoded
    SHARP_WIDTH = 600,     // of a card, in pixels
    SHARP_DPI = 300,       // a lower resolution is a request for smaller files
};

const TabletopFace TABLETOP_FACES[FACE_COUNT] = {
    {0, 2, -90, 0}, {0, 1, 0, 0}, {1, 2, 0, -90}, {1, 1, 0, 90}, {2, 1, 0, -180}, {2, 2, 90, 0},
};

typedef struct {
    int columns, rows;
} Cells;

// Scales are in pixels to the point.
static double least_scale(const PrintOptions *options) {
    const double sharp = SHARP_WIDTH / options->shape.width;
    return options->dpi >= SHARP_DPI ? sharp : fmin(sharp, options->dpi / POINTS_PER_INCH);
}

static double largest_scale(CardShape shape, Cells cells) {
    const double width = cells.columns * shape.width;
    const double height = cells.rows * shape.height;
    return fmin(MAX_SIDE / fmax(width, height), sqrt(MAX_PIXELS / (width * height)));
}

static bool is_sharp(const PrintOptions *options, Cells cells) {
    return largest_scale(options->shape, cells) >= least_scale(options);
}

// The last cell is the hidden card's.
int tabletop_sheet_capacity(const PrintOptions *options) {
    int most = MIN_CELLS_A_SIDE * MIN_CELLS_A_SIDE;
    for (int columns = MIN_CELLS_A_SIDE; columns <= MAX_COLUMNS; columns++) {
        for (int rows = MIN_CELLS_A_SIDE; rows <= MAX_ROWS; rows++) {
            most = is_sharp(options, (Cells){columns, rows}) ? MAX(most, columns * rows) : most;
        }
    }
    return most - 1;
}

// Those that give each card the most pixels.
static Cells choose_cells(CardShape shape, int count) {
    Cells best = {MAX_COLUMNS, MAX_ROWS};
    for (int columns = MAX_COLUMNS; columns >= MIN_CELLS_A_SIDE; columns--) {
        const Cells cells = {columns, MAX(MIN_CELLS_A_SIDE, count / columns + 1)};
        if (cells.rows <= MAX_ROWS && largest_scale(shape, cells) >= largest_scale(shape, best)) {
            best = cells;
        }
    }
    return best;
}

Page tabletop_sheet(const PrintOptions *options, int first, int count) {
    const CardShape shape = options->shape;
    const Cells cells = choose_cells(shape, count);
    const double scale = fmin(fmax(options->dpi / POINTS_PER_INCH, least_scale(options)),
                              largest_scale(shape, cells));
    // Each cell is a whole number of pixels, so that no pixel belongs to two cards.
    return (Page){.kind = PAGE_CARD_GRID,
                  .first = first,
                  .count = count,
                  .columns = cells.columns,
                  .rows = cells.rows,
                  .area = {0, 0, cells.columns * shape.width, cells.rows * shape.height},
                  .pixels_wide = cells.columns * (int)(shape.width * scale + 1e-6),
                  .pixels_high = cells.rows * (int)(shape.height * scale + 1e-6)};
}
