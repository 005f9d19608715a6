#include "print/imposition.h"

#include <math.h>

static CardShape tile_shape(const PrintOptions *options) {
    const int faces = options->layout == SHEET_FOLD ? 2 : 1;
    return (CardShape){faces * options->shape.width + 2 * options->bleed,
                       options->shape.height + 2 * options->bleed};
}

static Imposition fit_tiles(Area printable, double width, double height, bool turned) {
    // Three poker cards fill Letter's printable height exactly.
    const int columns = MAX(0, (int)(printable.width / width + 1e-6));
    const int rows = MAX(0, (int)(printable.height / height + 1e-6));
    const Area block = {printable.x + (printable.width - columns * width) / 2,
                        printable.y + (printable.height - rows * height) / 2, columns * width,
                        rows * height};
    return (Imposition){printable, block, rows > 0 ? columns : 0, rows, turned};
}

Imposition imposition_fit(const PrintOptions *options) {
    const Area printable = area_inset(shape_area(print_paper(options)), options->margin);
    const CardShape tile = tile_shape(options);
    const Imposition upright = fit_tiles(printable, tile.width, tile.height, false);
    const Imposition turned = fit_tiles(printable, tile.height, tile.width, true);
    return turned.columns * turned.rows > upright.columns * upright.rows ? turned : upright;
}

cairo_matrix_t imposition_place(const Imposition *imposition, const PrintOptions *options, int slot,
                                CardSide side) {
    const Area block = imposition->block;
    const int row = slot / imposition->columns;
    const double pitch = block.width / imposition->columns;
    cairo_matrix_t front;
    cairo_matrix_init_translate(&front, block.x + slot % imposition->columns * pitch,
                                block.y + row * block.height / imposition->rows);
    if (imposition->turned) {
        cairo_matrix_multiply(&front, &(cairo_matrix_t){0, 1, -1, 0, pitch, 0}, &front);
    }
    cairo_matrix_translate(&front, options->bleed, options->bleed);
    if (side == CARD_FRONT) {
        return front;
    }
    if (options->layout == SHEET_FOLD) {
        cairo_matrix_translate(&front, options->shape.width, 0);
        return front;
    }
    // A card turns over about its upright axis, and the sheet about the edge that it is flipped on.
    // The two mirrors together move and turn the back, but never mirror its picture.
    const CardShape paper = print_paper(options);
    const cairo_matrix_t card_flip = {-1, 0, 0, 1, options->shape.width, 0};
    const bool upright = paper.width <= paper.height;
    const cairo_matrix_t sheet_flip = (options->layout == SHEET_DUPLEX_LONG) == upright
                                          ? (cairo_matrix_t){-1, 0, 0, 1, paper.width, 0}
                                          : (cairo_matrix_t){1, 0, 0, -1, 0, paper.height};
    cairo_matrix_t back;
    cairo_matrix_multiply(&back, &card_flip, &front);
    cairo_matrix_multiply(&back, &back, &sheet_flip);
    return back;
}

Area area_transformed(Area area, const cairo_matrix_t *matrix) {
    cairo_matrix_transform_point(matrix, &area.x, &area.y);
    cairo_matrix_transform_distance(matrix, &area.width, &area.height);
    return (Area){area.x + fmin(0, area.width), area.y + fmin(0, area.height), fabs(area.width),
                  fabs(area.height)};
}
