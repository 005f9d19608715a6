// A whole card: its background, each element of its layout in turn, and its guides.
#include "model/layout_fields.h"
#include "paint/card_parts.h"
#include "paint/draw.h"

#include <math.h>

// Shrinking for a small card stops here, since nothing smaller can be read on paper.
#define LEGIBLE_SIZE 5.0

TextBlock element_text_block(const CardJob *job, const ElementStyle *style, Area area) {
    static const Lettering WEIGHTS[] = {[WEIGHT_REGULAR] = LETTERING_REGULAR,
                                        [WEIGHT_SEMIBOLD] = LETTERING_SEMIBOLD,
                                        [WEIGHT_BOLD] = LETTERING_BOLD};
    static const TextRise RISES[] = {RISE_TOP, RISE_MIDDLE, RISE_BOTTOM};
    const double least = fmax(1, style->min_size > 0 ? style->min_size : style->size * 2 / 3);
    const double min_size = fmax(least * job->scale, fmin(least, LEGIBLE_SIZE));
    return (TextBlock){.words = style->text,
                       .family = style->font,
                       .deck = job->deck,
                       .style = WEIGHTS[style->weight],
                       .italic = style->italic,
                       .capitals = style->capitals,
                       .markup = style->markup,
                       .align = style->align,
                       .rise = RISES[style->valign],
                       .area = area,
                       .size = fmin(style->size * job->scale, fmax(area.height, min_size)),
                       .min_size = min_size,
                       .wraps_first = true,
                       .tracking = style->spacing,
                       .leading = style->leading,
                       .outline = style->outline,
                       .outline_width = style->outline_width * job->scale};
}

static void paint_contents(const CardJob *job, ElementType type, const ElementStyle *style,
                           Area area) {
    switch (type) {
    case ELEMENT_TEXT: {
        const TextBlock block = element_text_block(job, style, area);
        paint_text_in(job->painter, job->cr, &block, style->colour);
        break;
    }
    case ELEMENT_PICTURE:
        paint_figure(job, style, area, paint_layout_picture);
        break;
    case ELEMENT_ART:
        paint_figure(job, style, area, paint_card_art);
        break;
    case ELEMENT_ATTACK:
    case ELEMENT_SYMBOLS:
        paint_badges(job, type, style, area);
        break;
    case ELEMENT_ABILITIES:
        paint_abilities(job, style, area);
        break;
    case ELEMENT_STRIP:
        paint_strip_panel(job, style, area, CARD_BACK);
        break;
    default:
        paint_figure(job, style, area, NULL);
    }
}

// Holds all that the element paints, once it is turned.
static Area reach_of(const CardJob *job, int element) {
    const ElementStyle *style = &job->styles[element];
    const Area area = figure_with_bleed(job, style, job->placed[element].area);
    const double line = style->outline.alpha > 0 ? 2 * style->outline_width : 0;
    const double overhang = (line + style->size / 3) * job->scale + 0.5;
    return area_turned_bounds(area_inset(area, -overhang), style->turn);
}

void paint_element(const CardJob *job, int element) {
    cairo_t *cr = job->cr;
    const ElementStyle *style = &job->styles[element];
    const Area area = job->placed[element].area;
    if (area.width <= 0 || area.height <= 0 || style->opacity <= 0) {
        return;
    }
    cairo_save(cr);
    if (style->opacity < 1) {
        draw_clip_area(cr, reach_of(job, element));
        cairo_push_group(cr);
    }
    if (style->turn != 0) {
        cairo_translate(cr, area.x + area.width / 2, area.y + area.height / 2);
        cairo_rotate(cr, style->turn * G_PI / 180);
        cairo_translate(cr, -area.x - area.width / 2, -area.y - area.height / 2);
    }
    paint_contents(job, job->deck->layout->elements[element].type, style, area);
    if (style->opacity < 1) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, style->opacity);
    }
    cairo_restore(cr);
}

static bool is_opaque(const Fill *fill) {
    bool opaque = fill->count > 0;
    for (int i = 0; i < fill->count; i++) {
        opaque &= fill->colours[i].alpha >= 1;
    }
    return opaque;
}

// A card is never clear: paper shows through a translucent background.
static void paint_background(const CardJob *job, double radius) {
    ElementStyle style =
        element_style_for(&job->deck->layout->background, job->deck, job->id, job->strings);
    const double corner = radius / job->scale;
    style.corner = (Corners){{corner, corner, corner, corner}};
    if (!is_opaque(&style.fill)) {
        ElementStyle paper = style;
        paper.fill = (Fill){{colour_of_rgb(RGB_WHITE)}, 1};
        figure_fill(job, &paper, shape_area(job->options.shape));
    }
    figure_fill(job, &style, shape_area(job->options.shape));
}

static bool reaches_a_corner(const CardJob *job) {
    // A rounded corner cuts no deeper than this.
    const Area clear = area_inset(shape_area(job->options.shape), SHAPE_CORNER_RADIUS * 0.3);
    bool reaches = false;
    for (int i = 0; i < job->deck->layout->element_count; i++) {
        reaches |= job->placed[i].shown && !area_contains(clear, reach_of(job, i));
    }
    return reaches;
}

// White under the dashes shows them on any colour.
static void paint_guide(cairo_t *cr, Area area, double radius, Rgb colour) {
    draw_rounded(cr, area, radius);
    cairo_set_dash(cr, NULL, 0, 0);
    draw_stroke(cr, RGB_WHITE, 0.7);
    draw_rounded(cr, area, radius);
    cairo_set_dash(cr, (const double[]){3, 2}, 2, 0);
    draw_stroke(cr, colour, 0.7);
}

void paint_guides(cairo_t *cr, CardShape shape) {
    const Area cut = shape_area(shape);
    cairo_save(cr);
    paint_guide(cr, area_inset(cut, 0.35), SHAPE_CORNER_RADIUS, (Rgb){0.9, 0.1, 0.2});
    paint_guide(cr, area_inset(cut, SHAPE_SAFE_MARGIN), 0, (Rgb){0, 0.45, 0.9});
    cairo_restore(cr);
}

void paint_card_layers(Painter *painter, cairo_t *cr, const Deck *deck, CardId card, CardSide side,
                       const CardOptions *options, int first, int end) {
    g_auto(CardJob) job = card_job_new(painter, deck, card, side, *options);
    job.cr = cr;
    card_job_place(&job);
    const Area whole = area_inset(shape_area(options->shape), -options->bleed);
    const bool rounded = options->rounded && options->bleed <= 0;
    // Trimming the corners afterwards is quicker than a rounded clip, and often needless.
    const bool trimmed = rounded && reaches_a_corner(&job);
    cairo_save(cr);
    cairo_new_path(cr);
    draw_clip_area(cr, area_inset(whole, rounded ? -1 : 0));
    if (trimmed) {
        cairo_push_group(cr);
    }
    if (first == LAYER_BACKGROUND) {
        paint_background(&job, rounded && !trimmed ? SHAPE_CORNER_RADIUS : 0);
    }
    for (int i = MAX(first, 0); i < MIN(end, deck->layout->element_count); i++) {
        if (job.placed[i].shown) {
            paint_element(&job, i);
        }
    }
    if (trimmed) {
        cairo_pop_group_to_source(cr);
        draw_rounded(cr, whole, SHAPE_CORNER_RADIUS);
        cairo_fill(cr);
    }
    cairo_restore(cr);
    if (options->guides) {
        paint_guides(cr, options->shape);
    }
}

void paint_card(Painter *painter, cairo_t *cr, const Deck *deck, CardId card, CardSide side,
                const CardOptions *options) {
    paint_card_layers(painter, cr, deck, card, side, options, LAYER_BACKGROUND,
                      LAYOUT_MAX_ELEMENTS);
}
