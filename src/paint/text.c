#include "paint/text.h"

#include "paint/draw.h"
#include "paint/text_layout.h"

#include <math.h>
#include <string.h>

#define USUAL_LEADING 1.14
// The baseline lies this far below the middle of a line, which centres capitals.
#define BASELINE 0.33
// In pixels. From this size, which is 6 points at 300 DPI, half a pixel is lost in the spacing.
#define SMALLEST_WHOLE_PIXEL_TEXT 24.9

static double leading_of(const TextBlock *block) {
    return block->leading > 0 ? block->leading : USUAL_LEADING;
}

static double line_width(PangoLayoutLine *line) {
    PangoRectangle extent;
    pango_layout_line_get_extents(line, NULL, &extent);
    return pango_units_to_double(extent.width) / TEXT_EM;
}

static TextFit measure(PangoLayout *layout, double size) {
    TextFit fit = {.size = size};
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        fit.width = MAX(fit.width, line_width(line->data) * size);
        fit.lines++;
    }
    return fit;
}

static int lines_allowed(const TextBlock *block, double size) {
    return MAX(1, (int)(block->area.height / (size * leading_of(block)) + 0.01));
}

static bool fits(const TextBlock *block, TextFit fit) {
    return fit.lines <= lines_allowed(block, fit.size) && fit.width <= block->area.width * 1.001;
}

static TextFit wrap(PangoLayout *layout, double width, double size) {
    pango_layout_set_width(layout, pango_units_from_double(MAX(1, width / size * TEXT_EM)));
    return measure(layout, size);
}

// Narrows the lines for as long as that adds none, so that no last word is left alone.
static TextFit balance(PangoLayout *layout, const TextBlock *block, TextFit fit) {
    double wide = block->area.width;
    double narrow = wide / 2;
    for (int step = 0; step < 3; step++) {
        const double middle = (wide + narrow) / 2;
        *(wrap(layout, middle, fit.size).lines == fit.lines ? &wide : &narrow) = middle;
    }
    return wrap(layout, wide, fit.size);
}

static TextFit cut_short(TextLayout *text, const TextBlock *block, double size) {
    const int allowed = MIN(lines_allowed(block, size), pango_layout_get_line_count(text->layout));
    const PangoLayoutLine *last = pango_layout_get_line_readonly(text->layout, allowed - 1);
    int length = last->start_index + last->length;
    TextFit fit;
    for (;;) {
        text_layout_cut(text, length);
        fit = measure(text->layout, size);
        if (fit.lines <= allowed || length == 0) {
            break;
        }
        const char *words = pango_layout_get_text(text->layout);
        length = (int)(g_utf8_prev_char(words + length) - words);
    }
    fit.cut_short = true;
    return fit;
}

// Leaves the painter's layout holding the lines to draw.
static TextFit arrange(TextLayout *text, const TextBlock *block) {
    PangoLayout *layout = text->layout;
    const double min_size =
        block->min_size > 0 ? MIN(block->min_size, block->size) : block->size / 2;
    const TextFit natural = measure(layout, block->size);
    if (fits(block, natural)) {
        return natural;
    }
    // Any size beats one too small to wrap at.
    const double unwrapped = block->size * MIN(1, block->area.width / natural.width);
    const bool wrapping_helps = lines_allowed(block, unwrapped) > natural.lines;
    const bool is_slight = !block->wraps_first && unwrapped >= block->size * 0.92;
    if (unwrapped >= min_size && (is_slight || !wrapping_helps) &&
        fits(block, measure(layout, unwrapped))) {
        return measure(layout, unwrapped);
    }
    double size = block->size;
    while (size > min_size) {
        // Wrapping is slow, so sizes at which the lines could never hold the words are passed over.
        const int allowed = lines_allowed(block, size);
        if (allowed >= MAX(2, natural.lines) &&
            natural.width * size / block->size < 1.5 * allowed * block->area.width) {
            const TextFit fit = wrap(layout, block->area.width, size);
            if (fits(block, fit)) {
                return block->align == FLUSH_CENTRE ? balance(layout, block, fit) : fit;
            }
        }
        size *= 0.95;
    }
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    const TextFit smallest = wrap(layout, block->area.width, min_size);
    return smallest.lines <= lines_allowed(block, min_size) ? smallest
                                                            : cut_short(text, block, min_size);
}

static bool has_room(const TextBlock *block) {
    return block->size > 0 && block->area.width > 0 && block->words[0] != '\0';
}

static TextFit fit_layout(TextLayout *text, const TextBlock *block) {
    TextFit fit = arrange(text, block);
    fit.height = fit.lines * fit.size * leading_of(block);
    fit.cut_short |= text->clipped;
    return fit;
}

TextFit text_fit(Painter *painter, const TextBlock *block) {
    if (!has_room(block)) {
        return (TextFit){0};
    }
    g_auto(TextLayout) text = text_layout_new(painter, block);
    return fit_layout(&text, block);
}

Area text_extent(const TextBlock *block, TextFit fit) {
    static const double SHARES[] = {[RISE_TOP] = 0, [RISE_MIDDLE] = 0.5, [RISE_BOTTOM] = 1};
    const Area area = block->area;
    const double spare = area.height - fit.height;
    return (Area){area.x + (area.width - fit.width) * (int)block->align / 2,
                  area.y + spare * (spare > 0 ? SHARES[block->rise] : 0.5), fit.width, fit.height};
}

// Colour emoji are bitmaps, and have no outline to fill.
static bool may_hold_emoji(const char *words) {
    for (const char *at = words; *at != '\0'; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        if (c >= 0x1f000 || (c >= 0x2300 && c < 0x2c00) || c == 0xfe0f) {
            return true;
        }
    }
    return false;
}

// Glyphs are quick, but cairo moves each to a whole pixel. That would show in small or turned text,
// and against an outline. Paths are exact.
static bool needs_paths(cairo_t *cr, const TextBlock *block, TextFit fit) {
    double across = fit.size;
    double down = 0;
    cairo_user_to_device_distance(cr, &across, &down);
    const bool has_outline = block->outline.alpha > 0 && block->outline_width > 0;
    return draw_is_raster(cr) && !may_hold_emoji(block->words) &&
           (across < SMALLEST_WHOLE_PIXEL_TEXT || down != 0 || has_outline);
}

// Makes the context's origin the start of the line's baseline, and its unit that of the layout.
static void enter_line(cairo_t *cr, const TextBlock *block, TextFit fit, PangoLayoutLine *line,
                       int number) {
    const double spare = block->area.width - line_width(line) * fit.size;
    cairo_translate(cr, block->area.x + spare * (int)block->align / 2,
                    text_extent(block, fit).y +
                        ((number + 0.5) * leading_of(block) + BASELINE) * fit.size);
    cairo_scale(cr, fit.size / TEXT_EM, fit.size / TEXT_EM);
    cairo_move_to(cr, 0, 0);
}

static void paint_lines(cairo_t *cr, PangoLayout *layout, const TextBlock *block, TextFit fit,
                        bool is_outline) {
    const bool as_paths = needs_paths(cr, block, fit);
    int number = 0;
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        cairo_save(cr);
        enter_line(cr, block, fit, line->data, number++);
        if (is_outline) {
            pango_cairo_layout_line_path(cr, line->data);
            cairo_set_line_width(cr, 2 * block->outline_width * TEXT_EM / fit.size);
            cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
            cairo_stroke(cr);
        } else if (as_paths) {
            pango_cairo_layout_line_path(cr, line->data);
            cairo_fill(cr);
        } else {
            pango_cairo_show_layout_line(cr, line->data);
            cairo_new_path(cr);
        }
        cairo_restore(cr);
    }
}

static Area icon_area(PangoLayout *layout, const TextBlock *block, TextFit fit, const Mark *mark) {
    int number = 0;
    int edges[2] = {0, 0};
    pango_layout_index_to_line_x(layout, mark->start, FALSE, &number, &edges[0]);
    pango_layout_index_to_line_x(layout, mark->start, TRUE, NULL, &edges[1]);
    const double spare =
        block->area.width - line_width(pango_layout_get_line_readonly(layout, number)) * fit.size;
    const double along = pango_units_to_double(edges[0] + edges[1]) / 2 / TEXT_EM;
    const Area middle = {block->area.x + spare * (int)block->align / 2 + along * fit.size,
                         text_extent(block, fit).y + (number + 0.5) * leading_of(block) * fit.size,
                         0, 0};
    return area_centre_square(middle, TEXT_ICON_SIZE * fit.size);
}

// Every place is found first: an icon that shows an initial needs the painter's layout itself.
static void paint_icons(Painter *painter, cairo_t *cr, const TextLayout *text,
                        const TextBlock *block, TextFit fit) {
    const Mark *marks = (const void *)text->marks->data;
    g_autofree Area *areas = g_new0(Area, text->marks->len + 1);
    for (guint i = 0; i < text->marks->len; i++) {
        if (marks[i].kind >= MARK_SYMBOL) {
            areas[i] = icon_area(text->layout, block, fit, &marks[i]);
        }
    }
    for (guint i = 0; i < text->marks->len; i++) {
        if (marks[i].kind == MARK_SYMBOL) {
            paint_symbol(painter, cr, block->deck, marks[i].item, areas[i]);
        } else if (marks[i].kind == MARK_DIE) {
            paint_die_badge(painter, cr, block->deck, marks[i].item, areas[i]);
        }
    }
}

TextFit paint_text_in(Painter *painter, cairo_t *cr, const TextBlock *block, Colour colour) {
    if (!has_room(block)) {
        return (TextFit){0};
    }
    g_auto(TextLayout) text = text_layout_new(painter, block);
    const TextFit fit = fit_layout(&text, block);
    cairo_save(cr);
    if (block->outline.alpha > 0 && block->outline_width > 0) {
        draw_set_translucent(cr, block->outline);
        paint_lines(cr, text.layout, block, fit, true);
    }
    draw_set_translucent(cr, colour);
    paint_lines(cr, text.layout, block, fit, false);
    cairo_restore(cr);
    paint_icons(painter, cr, &text, block, fit);
    return fit;
}

TextFit paint_text(Painter *painter, cairo_t *cr, const TextBlock *block, Rgb colour) {
    return paint_text_in(painter, cr, block, colour_of_rgb(colour));
}

static void find_missing_in_run(const PangoGlyphString *glyphs, GString *missing) {
    for (int i = 0; i < glyphs->num_glyphs; i++) {
        const PangoGlyph glyph = glyphs->glyphs[i].glyph;
        const gunichar c = glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
        if ((glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0 && g_unichar_validate(c) &&
            g_utf8_strchr(missing->str, -1, c) == NULL) {
            g_string_append_unichar(missing, c);
        }
    }
}

TextFit text_find_missing(Painter *painter, const TextBlock *block, GString *missing) {
    g_auto(TextLayout) text = text_layout_new(painter, block);
    const TextFit fit = has_room(block) ? fit_layout(&text, block) : (TextFit){0};
    for (GSList *line = pango_layout_get_lines_readonly(text.layout); line; line = line->next) {
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            find_missing_in_run(((PangoGlyphItem *)run->data)->glyphs, missing);
        }
    }
    return fit;
}
