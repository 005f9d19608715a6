#include "paint/map/layers.h"

#include "paint/map/scenery.h"

void paint_map_scenery(cairo_t *cr, double width, double height, const void *data) {
    const MapLayer *layer = data;
    const double scale = layer->scale;
    const Rect view = {-layer->origin.x / scale, -layer->origin.y / scale, width / scale,
                       height / scale};
    brush_enter(cr, layer->origin, scale);
    (layer->shapes->in_space ? scenery_paint_space : scenery_paint_land)(cr, layer->shapes, view);
    cairo_restore(cr);

    // Rounding the corners afterwards is far quicker than painting through a round clip.
    draw_rounded(cr, (Area){0, 0, width, height}, layer->corner_radius);
    cairo_rectangle(cr, -1, -1, width + 2, height + 2);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_fill(cr);
}

// A tint that deepens towards the edge. The edge is left as the path and the clip.
static void tint(cairo_t *cr, const MapLayer *layer, Rgb colour, double middle_alpha) {
    const bool space = layer->shapes->in_space;
    map_shapes_trace(layer->shapes, layer->territory, cr);
    cairo_clip_preserve(cr);
    draw_set_tint(cr, colour, middle_alpha);
    cairo_paint(cr);
    for (int band = 3; band > 0; band--) {
        draw_set_tint(cr, colour, band == 1 ? 0.8 : space ? 0.07 : 0.2);
        cairo_set_line_width(cr, layer->shapes->spacing * band * band * (space ? 0.018 : 0.022));
        cairo_stroke_preserve(cr);
    }
}

void paint_map_owner(cairo_t *cr, G_GNUC_UNUSED double width, G_GNUC_UNUSED double height,
                     const void *data) {
    // Land is yellow, so the cool colour must be deeper there to show as well as the warm.
    static const Rgb on_land[SIDE_COUNT] = {{0.05, 0.55, 0.85}, {0.86, 0.42, 0.18}};
    const MapLayer *layer = data;
    const Colour colour = layer->owner_colour;
    brush_enter(cr, layer->origin, layer->scale);
    if (layer->shapes->in_space) {
        tint(cr, layer, (Rgb){colour.red, colour.green, colour.blue}, 0.13);
    } else {
        tint(cr, layer, on_land[layer->owner], 0.36);
        brush_stroke(cr, 0x3d3020, 0.8, layer->shapes->spacing * 0.012);
        // The landmarks show through holes in the tint. A layer of their own above it would be a
        // second picture of the whole map to blend.
        cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OUT);
        scenery_paint_landmarks(cr, layer->shapes);
    }
    cairo_restore(cr);
}

void paint_map_highlight(cairo_t *cr, G_GNUC_UNUSED double width, G_GNUC_UNUSED double height,
                         const void *data) {
    const MapLayer *layer = data;
    brush_enter(cr, layer->origin, layer->scale);
    tint(cr, layer, (Rgb){1, 0.97, 0.8}, layer->shapes->in_space ? 0.14 : 0.42);
    cairo_reset_clip(cr);
    brush_stroke_preserve(cr, HEX_DARK, 0.7, 5.5 / layer->scale);
    brush_stroke(cr, HEX_GOLD, 1, 3 / layer->scale);
    cairo_restore(cr);
}
