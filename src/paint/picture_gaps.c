#include "paint/picture_gaps.h"

#include "paint/draw.h"
#include "paint/placement.h"

// The picture is looked at in a square of this many pixels a side.
enum { SIDE = 256, PIXELS = SIDE * SIDE, LEAST_GAP = PIXELS / 20, SOLID = 255, CLEAR_BELOW = 128 };

typedef struct {
    int left, top, right, bottom;
    int pixels;
} Gap;

// Measures the clear part that holds `start`, and makes it solid. `queue` has room for every pixel.
static Gap fill_gap(unsigned char *alpha, int start, int *queue) {
    Gap gap = {SIDE, SIDE, 0, 0, 1};
    queue[0] = start;
    alpha[start] = SOLID;
    for (int i = 0; i < gap.pixels; i++) {
        const int at = queue[i];
        const int x = at % SIDE;
        const int y = at / SIDE;
        gap = (Gap){MIN(gap.left, x), MIN(gap.top, y), MAX(gap.right, x + 1),
                    MAX(gap.bottom, y + 1), gap.pixels};
        const int neighbours[] = {at - (x > 0), at + (x < SIDE - 1), at - (y > 0) * SIDE,
                                  at + (y < SIDE - 1) * SIDE};
        for (size_t j = 0; j < G_N_ELEMENTS(neighbours); j++) {
            if (alpha[neighbours[j]] < CLEAR_BELOW) {
                alpha[neighbours[j]] = SOLID;
                queue[gap.pixels++] = neighbours[j];
            }
        }
    }
    return gap;
}

PictureGaps picture_gaps(Painter *painter, const char *path) {
    const Area whole = place_picture(painter, path, ART_CROP_CENTRED, (Area){0, 0, 1, 1});
    PictureGaps gaps = {.aspect = whole.height > 0 ? whole.width / whole.height : 1};
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_A8, SIDE, SIDE);
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_scale(cr, 1 / gaps.aspect, 1);
    paint_picture(painter, cr, path, ART_CROP_CENTRED, (Area){0, 0, SIDE * gaps.aspect, SIDE});
    cairo_surface_flush(image);
    unsigned char *alpha = cairo_image_surface_get_data(image);
    g_autofree int *queue = g_new(int, PIXELS);
    Gap largest = {0};
    for (int i = 0; i < PIXELS; i++) {
        const Gap gap = alpha[i] < CLEAR_BELOW ? fill_gap(alpha, i, queue) : (Gap){0};
        largest = gap.pixels > largest.pixels ? gap : largest;
    }
    gaps.is_solid = largest.pixels < LEAST_GAP;
    if (!gaps.is_solid && MIN(largest.left, largest.top) > 0 &&
        MAX(largest.right, largest.bottom) < SIDE) {
        // A pixel wider all round, so that no line of paper shows at its edge.
        gaps.window = (Area){(largest.left - 1.0) / SIDE, (largest.top - 1.0) / SIDE,
                             (largest.right - largest.left + 2.0) / SIDE,
                             (largest.bottom - largest.top + 2.0) / SIDE};
    }
    return gaps;
}
