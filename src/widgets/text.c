// Text, laid out by Pango in device pixels so that it is sharp at any scale, and kept as masks.
#include "widgets/state.h"

#include "paint/fonts.h"

#include <math.h>

enum {
    CAPACITY = 12 << 20,
    LAYOUT_COST = 4096,
    LAYOUT_COST_PER_BYTE = 32,
    MASK_PIXELS_MAX = 1 << 20,
    LINE_BYTES_MAX = 2000, // more than any window shows on one line
    UNLIMITED = -1,
};

static const struct {
    const char *family;
    PangoWeight weight;
    double size;
} FONTS[FONT_COUNT] = {
    [FONT_BODY] = {"Inter", PANGO_WEIGHT_NORMAL, 14},
    [FONT_STRONG] = {"Inter", PANGO_WEIGHT_SEMIBOLD, 14},
    [FONT_SMALL] = {"Inter", PANGO_WEIGHT_NORMAL, 12},
    [FONT_CAPTION] = {"Inter", PANGO_WEIGHT_SEMIBOLD, 12},
    [FONT_HEADING] = {"Inter", PANGO_WEIGHT_BOLD, 17},
    [FONT_TITLE] = {"Inter", PANGO_WEIGHT_BOLD, 21},
    [FONT_DISPLAY] = {"Vollkorn", PANGO_WEIGHT_BOLD, 32},
    [FONT_NAME] = {"Vollkorn", PANGO_WEIGHT_BOLD, 17},
};

typedef struct {
    PangoLayout *layout;
    PangoRectangle ink, box;
    cairo_surface_t *mask; // of `ink`, made when first drawn
} Shaped;

static void shaped_free(void *pointer) {
    Shaped *shaped = pointer;
    g_object_unref(shaped->layout);
    cairo_surface_destroy(shaped->mask);
    g_free(shaped);
}

void text_init(Ui *ui) {
    ui->texts = cache_new(CAPACITY, shaped_free);
    ui->pango = fonts_context_new();
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_ON);
    pango_cairo_context_set_font_options(ui->pango, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(ui->pango, TRUE);
}

// In halves of a pixel, so that an animated size does not load a new font for every frame.
static int half_pixels(const Ui *ui, TextStyle style) {
    const double size = style.size > 0 ? style.size : FONTS[style.font].size;
    return (int)fmax(2, round(size * ui->scale * 2));
}

PangoLayout *text_layout_new(Ui *ui, TextStyle style) {
    const int size = half_pixels(ui, style);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, FONTS[style.font].family);
    pango_font_description_set_weight(font, FONTS[style.font].weight);
    pango_font_description_set_style(font, style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE / 2.0);
    PangoLayout *layout = pango_layout_new(ui->pango);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_spacing(layout, size / 14 * PANGO_SCALE);
    return layout;
}

static Shaped *shaped_new(Ui *ui, const char *text, TextStyle style, int width, int height) {
    static const PangoAlignment ALIGNMENTS[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    const size_t length = strlen(text);
    g_autofree char *valid =
        g_utf8_make_valid(text, (gssize)(style.wrap ? length : MIN(length, LINE_BYTES_MAX)));
    Shaped *shaped = g_new0(Shaped, 1);
    PangoLayout *layout = shaped->layout = text_layout_new(ui, style);
    pango_layout_set_text(layout, style.wrap ? valid : g_strdelimit(valid, "\r\n\t", ' '), -1);
    if (width != UNLIMITED) {
        pango_layout_set_width(layout, width * PANGO_SCALE);
        pango_layout_set_alignment(layout, ALIGNMENTS[style.align]);
    }
    if (height != UNLIMITED) {
        pango_layout_set_height(layout, height * PANGO_SCALE);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    pango_layout_get_pixel_extents(layout, &shaped->ink, &shaped->box);
    // Hinting can push a glyph past its measured edge.
    shaped->ink = (PangoRectangle){shaped->ink.x - 2, shaped->ink.y - 2, shaped->ink.width + 4,
                                   shaped->ink.height + 4};
    return shaped;
}

static size_t mask_pixels(const Shaped *shaped) {
    return (size_t)shaped->ink.width * shaped->ink.height;
}

static Shaped *shape(Ui *ui, const char *text, TextStyle style, int width, int height) {
    const int align = width == UNLIMITED ? 0 : (int)style.align;
    const int look[] = {
        (int)style.font, half_pixels(ui, style), style.italic, style.wrap, align, width, height};
    text = text ? text : "";
    const char *key = cache_key(ui, text, look, G_N_ELEMENTS(look));
    Shaped *shaped = cache_find(ui->texts, key);
    if (!shaped) {
        shaped = shaped_new(ui, text, style, width, height);
        cache_add(ui->texts, key, shaped,
                  LAYOUT_COST + LAYOUT_COST_PER_BYTE * strlen(text) +
                      MIN(mask_pixels(shaped), MASK_PIXELS_MAX));
    }
    return shaped;
}

// Forgives the rounding of a length that was measured here.
static int whole_pixels(const Ui *ui, double length) {
    return (int)fmax(0, fmin(length * ui->scale + 0.01, 1e6));
}

static Shaped *shape_to_fit(Ui *ui, const char *text, TextStyle style, Rect rect) {
    const int width = whole_pixels(ui, rect.w);
    if (!style.wrap) {
        Shaped *line = shape(ui, text, style, UNLIMITED, UNLIMITED);
        return line->box.width <= width ? line : shape(ui, text, style, width, 0);
    }
    // The last line's box may overhang a little, as its descenders seldom do.
    const int height = whole_pixels(ui, rect.h + 3);
    Shaped *block = shape(ui, text, style, width, UNLIMITED);
    return block->box.height <= height ? block : shape(ui, text, style, width, height);
}

static cairo_surface_t *mask_of(Shaped *shaped) {
    if (!shaped->mask) {
        shaped->mask =
            cairo_image_surface_create(CAIRO_FORMAT_A8, shaped->ink.width, shaped->ink.height);
        cairo_t *cr = cairo_create(shaped->mask);
        cairo_move_to(cr, -shaped->ink.x, -shaped->ink.y);
        pango_cairo_show_layout(cr, shaped->layout);
        cairo_destroy(cr);
    }
    return shaped->mask;
}

static void draw_shaped(Ui *ui, Shaped *shaped, Point origin, Colour colour) {
    cairo_t *cr = ui->cr;
    cairo_save(cr);
    ui_set_colour(ui, colour);
    Point device;
    if (device_point(ui, origin, &device)) {
        cairo_identity_matrix(cr);
        cairo_translate(cr, device.x, device.y);
    } else {
        cairo_translate(cr, origin.x, origin.y);
        cairo_scale(cr, 1 / ui->scale, 1 / ui->scale);
    }
    if (mask_pixels(shaped) <= MASK_PIXELS_MAX) {
        cairo_mask_surface(cr, mask_of(shaped), shaped->ink.x, shaped->ink.y);
    } else {
        cairo_move_to(cr, 0, 0);
        pango_cairo_show_layout(cr, shaped->layout);
        cairo_new_path(cr);
    }
    cairo_restore(cr);
}

Rect ui_text(Ui *ui, Rect rect, const char *text, TextStyle style) {
    if (!text || !*text || !(rect.w > 0)) {
        return (Rect){rect.x, rect.y, 0, 0};
    }
    Shaped *shaped = shape_to_fit(ui, text, style, rect);
    Rect covered =
        rect_centred(rect, shaped->box.width / ui->scale, shaped->box.height / ui->scale);
    if (style.wrap) {
        covered.x = rect.x + shaped->box.x / ui->scale;
        covered.y = style.middle ? covered.y : rect.y;
    } else if (style.align != ALIGN_CENTRE) {
        covered.x = style.align == ALIGN_LEFT ? rect.x : rect_right(rect) - covered.w;
    }
    const bool cut_short = pango_layout_is_ellipsized(shaped->layout);
    if (cut_short) {
        tooltip_offer_whole(ui, covered, text);
    }
    if (draw_is_needed(ui, covered)) {
        cairo_save(ui->cr);
        if (style.angle != 0) {
            cairo_translate(ui->cr, rect.x, rect_centre(rect).y);
            cairo_rotate(ui->cr, style.angle);
            cairo_translate(ui->cr, -rect.x, -rect_centre(rect).y);
        }
        draw_shaped(ui, shaped, (Point){covered.x - shaped->box.x / ui->scale, covered.y},
                    colour_or(style.colour, theme.text));
        cairo_restore(ui->cr);
        shown_item_add(ui, (ShownItem){.text = text, .rect = covered, .cut_short = cut_short});
    }
    return covered;
}

void ui_paragraph(Ui *ui, Rect *area, const char *text, TextStyle style, double gap) {
    style.wrap = true;
    const Rect rect = rect_cut_top(area, ui_text_height(ui, text, style, area->w), gap);
    if (rect.h > 0) {
        ui_text(ui, rect, text, style);
    }
}

double ui_text_width(Ui *ui, const char *text, TextStyle style) {
    return shape(ui, text, style, UNLIMITED, UNLIMITED)->box.width / ui->scale;
}

double ui_text_height(Ui *ui, const char *text, TextStyle style, double width) {
    style.wrap = true;
    return shape(ui, text, style, whole_pixels(ui, width), UNLIMITED)->box.height / ui->scale;
}

double text_line_height(TextStyle style) {
    const double size = style.size > 0 ? style.size : FONTS[style.font].size;
    return 4 * round(size / 3);
}

TextStyle inked(TextStyle style, Colour colour) {
    style.colour = colour;
    return style;
}

TextStyle sized(TextStyle style, double size) {
    style.size = size;
    return style;
}

TextStyle centred(TextStyle style) {
    style.align = ALIGN_CENTRE;
    return style;
}

TextStyle flush_right(TextStyle style) {
    style.align = ALIGN_RIGHT;
    return style;
}

TextStyle wrapped(TextStyle style) {
    style.wrap = style.middle = true;
    return style;
}

void ui_label(Ui *ui, Rect *area, const char *text, TextStyle style, double gap) {
    ui_text(ui, rect_cut_top(area, text_line_height(style), gap), text, style);
}

void ui_text_left(Ui *ui, Rect *row, const char *text, TextStyle style, double gap) {
    ui_text(ui, rect_cut_left(row, ui_text_width(ui, text, style), gap), text, style);
}

void ui_text_right(Ui *ui, Rect *row, const char *text, TextStyle style, double gap) {
    ui_text(ui, rect_cut_right(row, ui_text_width(ui, text, style), gap), text, style);
}

void ui_placeholder(Ui *ui, Rect area, const char *text) {
    ui_text(ui, area, text, wrapped(centred(TEXT_MUTED)));
}
