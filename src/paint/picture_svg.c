#include "paint/picture_svg.h"

#include "paint/draw.h"

#include <math.h>

// Icons stand beside text, so in a PDF what is no larger than this has twice the resolution.
#define SMALL_SIDE (1.5 * POINTS_PER_INCH)
// A PDF stores shapes larger than this once, at the second size. Less is not worth a reference.
#define SHARED_SIDE (0.75 * POINTS_PER_INCH)
#define STORED_SIDE 500.0

double picture_svg_max_density(const Picture *picture, Area whole) {
    return sqrt(picture->svg->max_pixels / (whole.width * whole.height));
}

// Less than this does not show, and could not be placed.
#define LEAST_SIDE 0.2

// The device's units, but turned and mirrored with the context.
static cairo_matrix_t upright_space(cairo_t *cr) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    const double across = hypot(matrix.xx, matrix.yx);
    const double down = hypot(matrix.xy, matrix.yy);
    return (cairo_matrix_t){
        matrix.xx / across, matrix.yx / across, matrix.xy / down, matrix.yy / down, 0, 0};
}

// Moves the context into that space, and returns where the area lies there.
static Area enter_upright_space(cairo_t *cr, Area area) {
    const cairo_matrix_t upright = upright_space(cr);
    cairo_user_to_device(cr, &area.x, &area.y);
    cairo_user_to_device_distance(cr, &area.width, &area.height);
    cairo_set_matrix(cr, &upright);
    cairo_device_to_user(cr, &area.x, &area.y);
    cairo_device_to_user_distance(cr, &area.width, &area.height);
    return area;
}

static Area visible_part(cairo_t *cr, Area area) {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    return area_intersection(area, (Area){left, top, right - left, bottom - top});
}

// Places within a tenth of a pixel share one image, which must not depend on which came first.
static double to_step(double pixels) {
    return (double)lround(pixels * 10) / 10;
}

// `matrix` takes the unit square, which the picture fills, to the image. NULL on damage.
static cairo_surface_t *pixels(PictureStore *store, const Picture *picture, cairo_matrix_t matrix,
                               int width, int height) {
    matrix = (cairo_matrix_t){to_step(matrix.xx), to_step(matrix.yx), to_step(matrix.xy),
                              to_step(matrix.yy), to_step(matrix.x0), to_step(matrix.y0)};
    g_autofree char *key =
        g_strdup_printf("%s|%dx%d|%.1f %.1f %.1f %.1f %.1f %.1f", picture->stamp, width, height,
                        matrix.xx, matrix.yx, matrix.xy, matrix.yy, matrix.x0, matrix.y0);
    g_autoptr(cairo_surface_t) image = picture_store_find(store, key);
    if (image != NULL) {
        return g_steal_pointer(&image);
    }
    image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_set_matrix(cr, &matrix);
    if (cairo_status(cr) != CAIRO_STATUS_SUCCESS || !svg_draw(picture->svg, cr, 1, 1)) {
        return NULL;
    }
    draw_set_identity(image, key);
    picture_store_keep(store, key, image, 0.5);
    return g_steal_pointer(&image);
}

// The pixels are made upright, because librsvg cannot draw effects that are turned or mirrored.
static bool draw_as_pixels(PictureStore *store, const Picture *picture, cairo_t *cr, Area area) {
    const Area whole = enter_upright_space(cr, area);
    const Area part = visible_part(cr, whole);
    if (MIN(part.width, part.height) < LEAST_SIDE) {
        return true;
    }
    double density =
        (MAX(part.width, part.height) <= SMALL_SIDE ? 2 : 1) * PICTURE_SVG_DPI / POINTS_PER_INCH;
    if (draw_is_raster(cr)) {
        cairo_surface_get_device_scale(cairo_get_target(cr), &density, NULL);
    }
    density = MIN(density, picture_svg_max_density(picture, whole));

    // On an image, its pixels are the image's own. In a PDF, they just fill the part.
    Area frame = part;
    if (draw_is_raster(cr)) {
        frame.x = floor(part.x * density) / density;
        frame.y = floor(part.y * density) / density;
        frame.width = ceil((area_right(part) - frame.x) * density) / density;
        frame.height = ceil((area_bottom(part) - frame.y) * density) / density;
    }
    const int width = (int)MAX(1, ceil(frame.width * density - 1e-3));
    const int height = (int)MAX(1, ceil(frame.height * density - 1e-3));
    cairo_matrix_t matrix;
    cairo_matrix_init_scale(&matrix, width / frame.width, height / frame.height);
    cairo_matrix_translate(&matrix, whole.x - frame.x, whole.y - frame.y);
    cairo_matrix_scale(&matrix, whole.width, whole.height);
    g_autoptr(cairo_surface_t) image = pixels(store, picture, matrix, width, height);
    if (image == NULL) {
        return false;
    }
    draw_enter(cr, frame);
    cairo_scale(cr, 1.0 / width, 1.0 / height);
    draw_set_image(cr, image);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_fill(cr);
    return true;
}

// Each use is recorded anew: the thread that writes a PDF must share no recording with a painter.
static bool draw_as_shared_shapes(const Picture *picture, cairo_t *cr, Area whole) {
    const double scale = STORED_SIDE / MAX(picture->width, picture->height);
    const cairo_rectangle_t box = {0, 0, ceil(picture->width * scale),
                                   ceil(picture->height * scale)};
    g_autoptr(cairo_surface_t) shapes =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &box);
    g_autoptr(cairo_t) inner = cairo_create(shapes);
    const bool drawn = svg_draw(picture->svg, inner, box.width, box.height);
    draw_set_identity(shapes, picture->stamp);
    g_autoptr(cairo_surface_t) reference = draw_reference_to(shapes);
    draw_enter(cr, whole);
    cairo_scale(cr, 1 / box.width, 1 / box.height);
    cairo_set_source_surface(cr, reference, 0, 0);
    cairo_paint(cr);
    return drawn;
}

bool picture_draw_svg(PictureStore *store, Picture *picture, cairo_t *cr, Area whole) {
    cairo_save(cr);
    bool drawn = false;
    if (!picture->svg->is_shapes) {
        drawn = draw_as_pixels(store, picture, cr, whole);
    } else if (!draw_is_raster(cr) && MIN(whole.width, whole.height) > SHARED_SIDE) {
        drawn = draw_as_shared_shapes(picture, cr, whole);
    } else {
        cairo_translate(cr, whole.x, whole.y);
        drawn = svg_draw(picture->svg, cr, whole.width, whole.height);
    }
    cairo_restore(cr);
    return picture_note_drawn(picture, drawn);
}
