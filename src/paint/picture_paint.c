// Puts pictures and icons on a context. Icons go through cached pixels, but stay vectors in a PDF.
#include "paint/draw.h"
#include "paint/painter_state.h"
#include "paint/picture_svg.h"
#include "paint/placement.h"

#include <math.h>

// Photos in a PDF keep at least this resolution, and less than twice it.
#define PDF_PIXELS_PER_POINT (300 / POINTS_PER_INCH)
// Cached pixels are placed to this fraction of a pixel.
enum { SUBPIXELS = 8, MAX_CACHED_SIDE = 500 };

static Area cover(const Picture *picture, ArtCrop crop, Area frame) {
    const double scale =
        MAX(frame.width / picture->width, frame.height / picture->height) * CLAMP(crop.zoom, 1, 20);
    const double width = picture->width * scale;
    const double height = picture->height * scale;
    return (Area){frame.x - (width - frame.width) * crop.x,
                  frame.y - (height - frame.height) * crop.y, width, height};
}

static Area fit_inside(const Picture *picture, Area frame) {
    const double scale = MIN(frame.width / picture->width, frame.height / picture->height);
    const double width = picture->width * scale;
    const double height = picture->height * scale;
    return (Area){frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2, width,
                  height};
}

Area place_picture(Painter *painter, const char *path, ArtCrop crop, Area frame) {
    const Picture *picture = picture_get(&painter->store, path);
    return picture->state == PICTURE_SOUND ? cover(picture, crop, frame) : (Area){0};
}

static double pixels_per_unit(cairo_t *cr) {
    double x = 1;
    double y = 0;
    double density = 1;
    cairo_user_to_device_distance(cr, &x, &y);
    cairo_surface_get_device_scale(cairo_get_target(cr), &density, NULL);
    return hypot(x, y) * density;
}

// For each EXIF orientation, where the stored picture's unit square goes in the upright one's.
static const cairo_matrix_t UPRIGHT[] = {
    [1] = {1, 0, 0, 1, 0, 0},   [2] = {-1, 0, 0, 1, 1, 0}, [3] = {-1, 0, 0, -1, 1, 1},
    [4] = {1, 0, 0, -1, 0, 1},  [5] = {0, 1, 1, 0, 0, 0},  [6] = {0, 1, -1, 0, 1, 0},
    [7] = {0, -1, -1, 0, 1, 1}, [8] = {0, -1, 1, 0, 0, 1},
};

static bool draw_raster(Painter *painter, cairo_t *cr, Picture *picture, Area whole) {
    const bool for_pdf = !draw_is_raster(cr);
    const double share = MAX(whole.width / picture->width, whole.height / picture->height) *
                         (for_pdf ? PDF_PIXELS_PER_POINT : pixels_per_unit(cr));
    g_autoptr(cairo_surface_t) image = picture_pixels(&painter->store, picture, share, for_pdf);
    if (image == NULL) {
        return false;
    }
    draw_enter(cr, whole);
    cairo_transform(cr, &UPRIGHT[picture->header.orientation]);
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    cairo_scale(cr, 1.0 / width, 1.0 / height);
    draw_set_image(cr, image);
    cairo_rectangle(cr, 0, 0, width, height);
    cairo_fill(cr);
    return true;
}

// Draws the whole picture over the area, with no cache but that of decoded pixels.
static bool draw_whole(Painter *painter, cairo_t *cr, Picture *picture, Area whole) {
    if (!picture->is_raster) {
        return picture_draw_svg(&painter->store, picture, cr, whole);
    }
    cairo_save(cr);
    const bool drawn = draw_raster(painter, cr, picture, whole);
    cairo_restore(cr);
    return drawn;
}

static Area to_device(cairo_t *cr, Area area) {
    cairo_user_to_device(cr, &area.x, &area.y);
    cairo_user_to_device_distance(cr, &area.width, &area.height);
    return area;
}

static bool suits_cached_pixels(cairo_t *cr, Area frame) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    const bool upright = matrix.xy == 0 && matrix.yx == 0 && matrix.xx > 0 && matrix.yy > 0;
    return draw_is_raster(cr) && upright && pixels_per_unit(cr) == matrix.xx &&
           MAX(frame.width * matrix.xx, frame.height * matrix.yy) <= MAX_CACHED_SIDE;
}

// The picture in the context's own pixels. On return the context draws in pixels from the image's
// corner. NULL on damage.
static cairo_surface_t *enter_cached_pixels(Painter *painter, cairo_t *cr, Picture *picture,
                                            Area whole) {
    const Area placed = to_device(cr, whole);
    const double left = floor(placed.x);
    const double top = floor(placed.y);
    const int width = (int)(ceil(area_right(placed)) - left);
    const int height = (int)(ceil(area_bottom(placed)) - top);
    const Area steps = {round((placed.x - left) * SUBPIXELS), round((placed.y - top) * SUBPIXELS),
                        ceil(placed.width * SUBPIXELS), ceil(placed.height * SUBPIXELS)};
    cairo_identity_matrix(cr);
    cairo_translate(cr, left, top);

    g_autofree char *key = g_strdup_printf("%s|%dx%d|%.0f|%.0f|%.0f|%.0f", picture->stamp, width,
                                           height, steps.x, steps.y, steps.width, steps.height);
    g_autoptr(cairo_surface_t) image = picture_store_find(&painter->store, key);
    if (image == NULL) {
        image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
        g_autoptr(cairo_t) inner = cairo_create(image);
        cairo_scale(inner, 1.0 / SUBPIXELS, 1.0 / SUBPIXELS);
        if (!draw_whole(painter, inner, picture, steps)) {
            return NULL;
        }
        picture_store_keep(&painter->store, key, image, 0.125);
    }
    return g_steal_pointer(&image);
}

static bool draw_picture(Painter *painter, cairo_t *cr, Picture *picture, Area whole, Area frame) {
    cairo_save(cr);
    draw_clip_area(cr, frame);
    if (painter->keeps_drawings && !picture->is_raster && suits_cached_pixels(cr, whole)) {
        g_autoptr(cairo_surface_t) image = enter_cached_pixels(painter, cr, picture, whole);
        if (image != NULL) {
            cairo_set_source_surface(cr, image, 0, 0);
            cairo_paint(cr);
        }
    } else if (!draw_is_raster(cr) && (picture->is_raster || !picture->svg->is_shapes)) {
        // Outside a group, cairo lists an image that is used twice under one key twice.
        cairo_push_group(cr);
        draw_whole(painter, cr, picture, whole);
        cairo_pop_group_to_source(cr);
        cairo_paint(cr);
    } else {
        draw_whole(painter, cr, picture, whole);
    }
    cairo_restore(cr);
    return picture->state == PICTURE_SOUND;
}

bool paint_picture(Painter *painter, cairo_t *cr, const char *path, ArtCrop crop, Area area) {
    Picture *picture = picture_get(&painter->store, path);
    if (picture->state != PICTURE_SOUND || area.width <= 0 || area.height <= 0) {
        return false;
    }
    return draw_picture(painter, cr, picture, cover(picture, crop, area), area);
}

bool paint_whole_picture(Painter *painter, cairo_t *cr, const char *path, bool stretched,
                         Area area) {
    Picture *picture = picture_get(&painter->store, path);
    if (picture->state != PICTURE_SOUND || area.width <= 0 || area.height <= 0) {
        return false;
    }
    const Area whole = stretched ? area : fit_inside(picture, area);
    return draw_picture(painter, cr, picture, whole, area_inset(whole, -1));
}

static Picture *recoloured(Painter *painter, Picture *picture, Rgb colour) {
    g_autofree char *hex = g_strdup_printf("#%02lx%02lx%02lx", lround(colour.red * 255),
                                           lround(colour.green * 255), lround(colour.blue * 255));
    return picture_recoloured(&painter->store, picture, hex);
}

bool paint_mask(Painter *painter, cairo_t *cr, const char *path, Rgb colour, Area area) {
    Picture *picture = picture_get(&painter->store, path);
    if (picture->state != PICTURE_SOUND || area.width <= 0 || area.height <= 0) {
        return false;
    }
    const Area whole = fit_inside(picture, area);
    // Printers and viewers take plain shapes more surely than a mask.
    Picture *shapes = draw_is_raster(cr) ? NULL : recoloured(painter, picture, colour);
    if (shapes != NULL) {
        return shapes->state == PICTURE_SOUND && draw_whole(painter, cr, shapes, whole);
    }
    cairo_save(cr);
    draw_set_colour(cr, colour);
    if (suits_cached_pixels(cr, whole)) {
        g_autoptr(cairo_surface_t) image = enter_cached_pixels(painter, cr, picture, whole);
        if (image != NULL) {
            cairo_mask_surface(cr, image, 0, 0);
        }
    } else {
        draw_rounded(cr, whole, 0);
        cairo_clip(cr);
        cairo_push_group(cr);
        draw_whole(painter, cr, picture, whole);
        cairo_pattern_t *mask = cairo_pop_group(cr);
        cairo_mask(cr, mask);
        cairo_pattern_destroy(mask);
    }
    cairo_restore(cr);
    return picture->state == PICTURE_SOUND;
}
