// Draws with librsvg, which keeps shapes as shapes.
#include "base/font_config.h"
#include "paint/svg/filters.h"
#include "paint/svg/renderer.h"

#include <librsvg/rsvg.h>

enum {
    BYTES_PER_FILE_BYTE = 20, // about what its tree takes
    // Each layer of an effect is an image of the whole picture.
    MAX_PIXELS_WITH_EFFECTS = 16 << 20,
};

// It works out filters and masks in the surface's own pixels, which in a PDF are points, rounds a
// pattern's tile to them, and would blend with whatever lies under the picture.
static bool draws_shapes(SvgFeatures features) {
    return (features & (SVG_FILTERS | SVG_MASKS | SVG_PATTERNS | SVG_BLEND_MODES)) == 0;
}

static void measure(Svg *svg, RsvgHandle *handle) {
    if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &svg->width, &svg->height)) {
        return;
    }
    gboolean has_view_box = FALSE;
    RsvgRectangle view_box = {0};
    rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, &has_view_box, &view_box);
    if (!has_view_box) {
        // With no size at all, it reaches from its origin to the end of its ink.
        RsvgRectangle ink = {0};
        rsvg_handle_get_geometry_for_layer(handle, NULL, &(RsvgRectangle){0, 0, 1, 1}, &ink, NULL,
                                           NULL);
        view_box = (RsvgRectangle){0, 0, ink.x + ink.width, ink.y + ink.height};
    }
    svg->width = view_box.width;
    svg->height = view_box.height;
}

static bool open_drawing(Svg *svg, GBytes *file, xmlDoc *document) {
    g_autoptr(GBytes) mended = svg_mend_filters(document);
    size_t size = 0;
    const guint8 *bytes = g_bytes_get_data(mended != NULL ? mended : file, &size);
    font_config_prepare();
    // Read from memory, it has no folder, and so cannot draw in other files.
    RsvgHandle *handle = rsvg_handle_new_from_data(bytes, size, NULL);
    if (handle == NULL) {
        return false;
    }
    rsvg_handle_set_dpi(handle, 96);
    measure(svg, handle);
    svg->drawing = handle;
    svg->cost = size * BYTES_PER_FILE_BYTE;
    if (!svg->is_shapes) {
        svg->max_pixels = MAX_PIXELS_WITH_EFFECTS;
    }
    return true;
}

// At its own size, because an SVG without a viewBox ignores the viewport.
static bool draw(const Svg *svg, cairo_t *cr) {
    const RsvgRectangle viewport = {0, 0, svg->width, svg->height};
    return rsvg_handle_render_document(svg->drawing, cr, &viewport, NULL);
}

const SvgRenderer SVG_LIBRSVG = {
    .loses = SVG_FLOWED_TEXT | SVG_TEXT_ON_PATHS | SVG_WEB_FONTS | SVG_FOREIGN_OBJECTS |
             SVG_MESHES | SVG_UNKNOWN_FILTERS | SVG_TRANSFORM_ORIGINS | SVG_VARIABLES |
             SVG_CSS_CLIPS | SVG_LETTER_POSITIONS | SVG_UNCOMMON_PICTURES | SVG_LINKS |
             (LIBRSVG_CHECK_VERSION(2, 56, 0) ? 0 : SVG_FIXED_STROKES),
    .draws_shapes = draws_shapes,
    .open = open_drawing,
    .draw = draw,
    .free_drawing = g_object_unref,
};
