#include "paint/svg/svg.h"

#include "paint/svg/renderer.h"
#include "paint/svg/survey.h"

#include <cairo-svg.h>
#include <gio/gio.h>
#include <math.h>
#include <string.h>

const SvgRenderer *svg_best_renderer(void) {
#ifdef HAVE_LIBRSVG
    return &SVG_LIBRSVG;
#else
    return &SVG_SDL_IMAGE;
#endif
}

GBytes *svg_unpack(GBytes *file) {
    if (g_bytes_get_size(file) < 2 || memcmp(g_bytes_get_data(file, NULL), "\x1f\x8b", 2) != 0) {
        return g_bytes_ref(file);
    }
    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autoptr(GInputStream) packed = g_memory_input_stream_new_from_bytes(file);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(packed, G_CONVERTER(gzip));
    const size_t room = (SVG_MAX_MEGABYTES << 20) + 1;
    char *text = g_malloc(room);
    size_t size = 0;
    const bool sound = g_input_stream_read_all(stream, text, room, &size, NULL, NULL);
    return g_bytes_new_take(text, sound ? size : 0);
}

Svg *svg_open(GBytes *file, const SvgRenderer *renderer, bool *too_intricate) {
    g_autoptr(xmlDoc) document = tree_read(file, too_intricate);
    if (document == NULL) {
        return NULL;
    }
    const SvgFeatures features = svg_survey(document);
    g_autoptr(Svg) svg = g_new(Svg, 1);
    *svg = (Svg){.lost = features & renderer->loses,
                 .is_shapes = renderer->draws_shapes(features),
                 .max_pixels = INFINITY,
                 .renderer = renderer};
    if (features & ~svg->lost & SVG_TEXT) {
        svg->fonts = svg_survey_fonts(document);
    }
    if (!renderer->open(svg, file, document)) {
        return NULL;
    }
    const double aspect = svg->width / svg->height;
    return aspect > 1e-3 && aspect < 1e3 && svg->width > 1e-3 ? g_steal_pointer(&svg) : NULL;
}

void svg_free(Svg *svg) {
    if (svg == NULL) {
        return;
    }
    g_clear_pointer(&svg->drawing, svg->renderer->free_drawing);
    g_strfreev(svg->fonts);
    g_free(svg);
}

bool svg_draw(const Svg *svg, cairo_t *cr, double width, double height) {
    cairo_save(cr);
    cairo_scale(cr, width / svg->width, height / svg->height);
    const bool drawn = svg->renderer->draw(svg, cr);
    cairo_restore(cr);
    return drawn;
}

static cairo_status_t append_bytes(void *text, const unsigned char *bytes, unsigned size) {
    g_string_append_len(text, (const char *)bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

// Written out again by cairo, any SVG spells all its colours as rgb(…).
Svg *svg_recoloured(const Svg *svg, const char *colour) {
    if (!svg->is_shapes) {
        return NULL;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    const double scale = 1000 / MAX(svg->width, svg->height);
    const double width = svg->width * scale;
    const double height = svg->height * scale;
    cairo_surface_t *copy = cairo_svg_surface_create_for_stream(append_bytes, text, width, height);
    cairo_t *cr = cairo_create(copy);
    const bool drawn = svg_draw(svg, cr, width, height);
    cairo_destroy(cr);
    cairo_surface_finish(copy);
    cairo_surface_destroy(copy);
    if (!drawn || strstr(text->str, "<image") != NULL || strstr(text->str, "<mask") != NULL) {
        return NULL;
    }
    g_autoptr(GRegex) any_colour = g_regex_new("rgb\\([^)]*\\)", 0, 0, NULL);
    g_autofree char *tinted =
        g_regex_replace_literal(any_colour, text->str, -1, 0, colour, 0, NULL);
    g_autoptr(GBytes) file = g_bytes_new_static(tinted, strlen(tinted));
    g_autoptr(Svg) recoloured = g_new(Svg, 1);
    *recoloured = (Svg){.is_shapes = true, .max_pixels = INFINITY, .renderer = svg->renderer};
    return svg->renderer->open(recoloured, file, NULL) ? g_steal_pointer(&recoloured) : NULL;
}
