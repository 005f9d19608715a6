#include "paint/text.h"

#include "paint/draw.h"
#include "paint/fonts.h"
#include "paint/painter_state.h"

#include <math.h>
#include <string.h>

// Everything is laid out at one size and then scaled: each new size would cost a font search.
#define EM 64.0
#define LEADING 1.14
// The baseline lies this far below the middle of a line, which centres capitals.
#define BASELINE 0.33
// Far more than a card can show.
enum { MAX_CHARACTERS = 3000 };

static PangoLayout *painter_layout(Painter *painter) {
    if (painter->layout == NULL) {
        PangoContext *context = fonts_context_new();
        painter->layout = pango_layout_new(context);
        g_object_unref(context);
    }
    return painter->layout;
}

static void set_font(PangoLayout *layout, const TextBlock *block) {
    static const PangoWeight WEIGHTS[] = {[LETTERING_REGULAR] = PANGO_WEIGHT_NORMAL,
                                          [LETTERING_ITALIC] = PANGO_WEIGHT_NORMAL,
                                          [LETTERING_SEMIBOLD] = PANGO_WEIGHT_SEMIBOLD,
                                          [LETTERING_BOLD] = PANGO_WEIGHT_BOLD};
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    g_autofree char *families = g_strconcat(block->family, ",Inter", NULL);
    pango_font_description_set_family(font, families);
    pango_font_description_set_weight(font, WEIGHTS[block->style]);
    if (block->style == LETTERING_ITALIC) {
        pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
    }
    pango_font_description_set_absolute_size(font, EM * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);

    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    // Vollkorn's own figures make a 1 look like an I.
    pango_attr_list_insert(attributes, pango_attr_font_features_new("lnum"));
    if (block->tracking > 0) {
        const int spacing = pango_units_from_double(block->tracking * EM);
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(spacing));
    }
    pango_layout_set_attributes(layout, attributes);
}

static PangoLayout *lay_out_unwrapped(Painter *painter, const TextBlock *block) {
    PangoLayout *layout = painter_layout(painter);
    const char *end = block->words;
    for (int i = 0; i < MAX_CHARACTERS && *end != '\0'; i++) {
        end = g_utf8_next_char(end);
    }
    set_font(layout, block);
    pango_layout_set_text(layout, block->words, (int)(end - block->words));
    pango_layout_set_width(layout, -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD);
    return layout;
}

static double line_width(PangoLayoutLine *line) {
    PangoRectangle extent;
    pango_layout_line_get_extents(line, NULL, &extent);
    return pango_units_to_double(extent.width) / EM;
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
    return MAX(1, (int)(block->area.height / (size * LEADING) + 0.01));
}

static bool fits(const TextBlock *block, TextFit fit) {
    return fit.lines <= lines_allowed(block, fit.size) && fit.width <= block->area.width * 1.001;
}

static TextFit wrap(PangoLayout *layout, double width, double size) {
    pango_layout_set_width(layout, pango_units_from_double(MAX(1, width / size * EM)));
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

static TextFit cut_short(PangoLayout *layout, const TextBlock *block, double size) {
    const int allowed = lines_allowed(block, size);
    const PangoLayoutLine *last = pango_layout_get_line_readonly(layout, allowed - 1);
    g_autoptr(GString) kept =
        g_string_new_len(pango_layout_get_text(layout), last->start_index + last->length);
    TextFit fit;
    for (;;) {
        g_autofree char *shown = g_strconcat(kept->str, "…", NULL);
        pango_layout_set_text(layout, shown, -1);
        fit = measure(layout, size);
        if (fit.lines <= allowed || kept->len == 0) {
            break;
        }
        g_string_truncate(kept, g_utf8_prev_char(kept->str + kept->len) - kept->str);
    }
    fit.cut_short = true;
    return fit;
}

// Leaves the painter's layout holding the lines to draw.
static TextFit arrange(PangoLayout *layout, const TextBlock *block) {
    const double min_size =
        block->min_size > 0 ? MIN(block->min_size, block->size) : block->size / 2;
    const TextFit natural = measure(layout, block->size);
    if (fits(block, natural)) {
        return natural;
    }
    // A slightly smaller line beats a second line, and any size beats one too small to wrap at.
    const double unwrapped = block->size * MIN(1, block->area.width / natural.width);
    const bool wrapping_helps = lines_allowed(block, unwrapped) > natural.lines;
    if (unwrapped >= min_size && (unwrapped >= block->size * 0.92 || !wrapping_helps) &&
        fits(block, measure(layout, unwrapped))) {
        return measure(layout, unwrapped);
    }
    double size = block->size;
    while (size > min_size) {
        if (lines_allowed(block, size) > 1) {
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
                                                            : cut_short(layout, block, min_size);
}

static bool has_room(const TextBlock *block) {
    return block->size > 0 && block->area.width > 0 && block->words[0] != '\0';
}

TextFit text_fit(Painter *painter, const TextBlock *block) {
    return has_room(block) ? arrange(lay_out_unwrapped(painter, block), block) : (TextFit){0};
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

TextFit paint_text(Painter *painter, cairo_t *cr, const TextBlock *block, Rgb colour) {
    const TextFit fit = text_fit(painter, block);
    if (fit.lines == 0) {
        return fit;
    }
    // cairo moves each glyph to a whole pixel, which spaces small text unevenly; outlines are
    // exact.
    const bool outlines = draw_is_raster(cr) && !may_hold_emoji(block->words);
    const Area area = block->area;
    double y = area.y + area.height / 2 + (BASELINE - (fit.lines - 1) * LEADING / 2) * fit.size;
    for (GSList *line = pango_layout_get_lines_readonly(painter->layout); line; line = line->next) {
        const double spare = area.width - line_width(line->data) * fit.size;
        cairo_save(cr);
        draw_set_colour(cr, colour);
        cairo_translate(cr, area.x + spare * (int)block->align / 2, y);
        cairo_scale(cr, fit.size / EM, fit.size / EM);
        cairo_move_to(cr, 0, 0);
        if (outlines) {
            pango_cairo_layout_line_path(cr, line->data);
            cairo_fill(cr);
        } else {
            pango_cairo_show_layout_line(cr, line->data);
            cairo_new_path(cr);
        }
        cairo_restore(cr);
        y += LEADING * fit.size;
    }
    return fit;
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

void text_find_missing(Painter *painter, const TextBlock *block, GString *missing) {
    PangoLayout *layout = lay_out_unwrapped(painter, block);
    for (GSList *line = pango_layout_get_lines_readonly(layout); line; line = line->next) {
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next) {
            find_missing_in_run(((PangoGlyphItem *)run->data)->glyphs, missing);
        }
    }
}

bool text_has_family(Painter *painter, const char *family) {
    PangoContext *context = pango_layout_get_context(painter_layout(painter));
    g_autofree PangoFontFamily **families = NULL;
    int count = 0;
    pango_context_list_families(context, &families, &count);
    for (int i = 0; i < count; i++) {
        if (g_ascii_strcasecmp(pango_font_family_get_name(families[i]), family) == 0) {
            return true;
        }
    }
    return false;
}
