// The shape of an element: its fill, its outline, what it crops, and how it runs into the bleed.
#include "paint/card_parts.h"
#include "paint/draw.h"

#include <math.h>

// An edge this near the cut counts as on it, so that rounded millimetres leave no sliver.
#define CUT_TOLERANCE 0.6

static void add_rectangle(cairo_t *cr, Area area, const Corners *corners, double scale,
                          bool bevelled) {
    const double most = fmin(area.width, area.height) / 2;
    for (int i = 0; i < 4; i++) {
        const double radius = fmin(corners->radii[i] * scale, most);
        const double x = i == 0 || i == 3 ? area.x + radius : area_right(area) - radius;
        const double y = i < 2 ? area.y + radius : area_bottom(area) - radius;
        const double angle = (i + 2) * G_PI_2;
        if (radius <= 0) {
            cairo_line_to(cr, x, y);
        } else if (bevelled) {
            cairo_line_to(cr, x + radius * cos(angle), y + radius * sin(angle));
            cairo_line_to(cr, x - radius * sin(angle), y + radius * cos(angle));
        } else {
            cairo_arc(cr, x, y, radius, angle, angle + G_PI_2);
        }
    }
}

// A regular one with a corner at the top, stretched to fill the area. Every second corner lies at
// `inner` of the reach of the others.
static void add_polygon(cairo_t *cr, Area area, int corners, double inner) {
    double half_width = 0;
    double depth = 0;
    for (int i = 0; i < corners; i++) {
        const double reach = i % 2 == 0 ? 1 : inner;
        half_width = fmax(half_width, reach * sin(2 * G_PI * i / corners));
        depth = fmax(depth, -reach * cos(2 * G_PI * i / corners));
    }
    for (int i = 0; i < corners; i++) {
        const double reach = i % 2 == 0 ? 1 : inner;
        const double angle = 2 * G_PI * i / corners;
        cairo_line_to(cr, area.x + area.width * (1 + reach * sin(angle) / half_width) / 2,
                      area.y + area.height * (1 - reach * cos(angle)) / (1 + depth));
    }
}

static void add_figure(const CardJob *job, const ElementStyle *style, Area area) {
    static const int CORNERS[] = {
        [FIGURE_DIAMOND] = 4, [FIGURE_TRIANGLE] = 3, [FIGURE_HEXAGON] = 6, [FIGURE_STAR] = 10};
    cairo_t *cr = job->cr;
    cairo_new_sub_path(cr);
    if (style->shape == FIGURE_RECTANGLE || style->shape == FIGURE_BEVELLED) {
        add_rectangle(cr, area, &style->corner, job->scale, style->shape == FIGURE_BEVELLED);
    } else if (style->shape == FIGURE_CIRCLE) {
        draw_circle(cr, area_centre_square(area, fmin(area.width, area.height)));
    } else if (style->shape == FIGURE_ELLIPSE) {
        cairo_save(cr);
        draw_enter(cr, area);
        draw_circle(cr, (Area){0, 0, 1, 1});
        cairo_restore(cr);
    } else {
        add_polygon(cr, area, CORNERS[style->shape], style->shape == FIGURE_STAR ? 0.42 : 1);
    }
    cairo_close_path(cr);
}

static bool is_boxy(const ElementStyle *style) {
    return style->shape == FIGURE_RECTANGLE || style->shape == FIGURE_BEVELLED;
}

Area figure_with_bleed(const CardJob *job, const ElementStyle *style, Area area) {
    if (!style->bleed || !is_boxy(style) || style->turn != 0) {
        return area;
    }
    const CardShape shape = job->options.shape;
    const double *radii = style->corner.radii;
    const double reach = job->options.bleed + 1;
    double left = area.x;
    double top = area.y;
    double right = area_right(area);
    double bottom = area_bottom(area);
    // Moving an edge would take its rounded corners off the card.
    left = left < CUT_TOLERANCE && radii[0] + radii[3] == 0 ? fmin(left, -reach) : left;
    top = top < CUT_TOLERANCE && radii[0] + radii[1] == 0 ? fmin(top, -reach) : top;
    if (right > shape.width - CUT_TOLERANCE && radii[1] + radii[2] == 0) {
        right = fmax(right, shape.width + reach);
    }
    if (bottom > shape.height - CUT_TOLERANCE && radii[2] + radii[3] == 0) {
        bottom = fmax(bottom, shape.height + reach);
    }
    return (Area){left, top, right - left, bottom - top};
}

static void set_blend(cairo_t *cr, const ElementStyle *style, Area area) {
    const Fill *fill = &style->fill;
    const bool down = style->blend == BLEND_DOWN;
    cairo_pattern_t *blend = cairo_pattern_create_linear(
        area.x, area.y, down ? area.x : area_right(area), down ? area_bottom(area) : area.y);
    for (int i = 0; i < fill->count; i++) {
        // A clear stop takes its neighbour's hue, or the fade would pass through grey.
        const double alpha = fill->colours[i].alpha;
        const Colour hue = fill->colours[alpha > 0 ? i : i > 0 ? i - 1 : 1];
        cairo_pattern_add_color_stop_rgba(blend, (double)i / (fill->count - 1), hue.red, hue.green,
                                          hue.blue, alpha);
    }
    cairo_set_source(cr, blend);
    cairo_pattern_destroy(blend);
}

static void fill_bands(const CardJob *job, const ElementStyle *style, Area area, Area whole) {
    const int count = style->fill.count;
    for (int i = 0; i < count; i++) {
        const double left = i > 0 ? area.x + area.width * i / count : whole.x - 1;
        const double right =
            i < count - 1 ? area.x + area.width * (i + 1) / count : area_right(whole) + 1;
        cairo_save(job->cr);
        draw_clip_area(job->cr, (Area){left, whole.y - 1, right - left, whole.height + 2});
        add_figure(job, style, whole);
        draw_set_translucent(job->cr, style->fill.colours[i]);
        cairo_fill(job->cr);
        cairo_restore(job->cr);
    }
}

void figure_fill(const CardJob *job, const ElementStyle *style, Area area) {
    const Area whole = figure_with_bleed(job, style, area);
    if (style->fill.count > 1 && style->blend == BLEND_BANDS) {
        fill_bands(job, style, area, whole);
    } else if (style->fill.count > 0) {
        if (style->fill.count > 1) {
            set_blend(job->cr, style, area);
        } else {
            draw_set_translucent(job->cr, style->fill.colours[0]);
        }
        add_figure(job, style, whole);
        cairo_fill(job->cr);
    }
}

void figure_outline(const CardJob *job, const ElementStyle *style, Area area) {
    cairo_t *cr = job->cr;
    if (style->outline.alpha <= 0 || style->outline_width <= 0) {
        return;
    }
    draw_set_translucent(cr, style->outline);
    cairo_set_line_width(cr, style->outline_width * job->scale);
    add_figure(job, style, area);
    cairo_stroke(cr);
    // An outline that lies on the cut is what the bleed must carry on.
    const Area whole = figure_with_bleed(job, style, area);
    if (whole.width > area.width + 0.01 || whole.height > area.height + 0.01) {
        add_figure(job, style, whole);
        add_figure(job, style, area);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
        cairo_fill(cr);
        cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    }
}

static bool is_plain_rectangle(const ElementStyle *style) {
    const double *radii = style->corner.radii;
    return is_boxy(style) && radii[0] + radii[1] + radii[2] + radii[3] == 0 && style->turn == 0;
}

static void paint_cropped(const CardJob *job, const ElementStyle *style, Area area,
                          FigureContent paint) {
    cairo_t *cr = job->cr;
    const Area whole = figure_with_bleed(job, style, area);
    cairo_save(cr);
    if (is_plain_rectangle(style)) {
        paint(job, style, area);
    } else {
        // Trimming it afterwards is much quicker than painting through a curved clip, which a PDF
        // would repeat for every stroke.
        draw_clip_area(cr, area_inset(whole, -1));
        cairo_push_group(cr);
        paint(job, style, area);
        cairo_pop_group_to_source(cr);
        add_figure(job, style, whole);
        if (draw_is_raster(cr)) {
            cairo_fill(cr);
        } else {
            // A fill would make the picture a pattern, which some viewers show coarsely.
            cairo_clip(cr);
            cairo_paint(cr);
        }
    }
    cairo_restore(cr);
}

void paint_figure(const CardJob *job, const ElementStyle *style, Area area, FigureContent paint) {
    if (style->shape == FIGURE_CIRCLE) {
        area = area_centre_square(area, fmin(area.width, area.height));
    }
    figure_fill(job, style, area);
    if (paint != NULL) {
        paint_cropped(job, style, area, paint);
    }
    figure_outline(job, style, area);
}
