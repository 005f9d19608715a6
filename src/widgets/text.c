// Text is set in device pixels, so that it is sharp at any scale.
#include "widgets/state.h"

#include <math.h>

static const struct {
    Typeface face;
    double size;
} FONTS[FONT_COUNT] = {
    [FONT_BODY] = {TYPEFACE_REGULAR, 14},       [FONT_STRONG] = {TYPEFACE_SEMIBOLD, 14},
    [FONT_SMALL] = {TYPEFACE_REGULAR, 12},      [FONT_CAPTION] = {TYPEFACE_SEMIBOLD, 12},
    [FONT_HEADING] = {TYPEFACE_BOLD, 17},       [FONT_TITLE] = {TYPEFACE_BOLD, 21},
    [FONT_DISPLAY] = {TYPEFACE_SERIF_BOLD, 32}, [FONT_NAME] = {TYPEFACE_SERIF_BOLD, 17},
};

static double font_size(TextStyle style) {
    return style.size > 0 ? style.size : FONTS[style.font].size;
}

TextFont text_font(const Ui *ui, TextStyle style) {
    return (TextFont){FONTS[style.font].face, (int)fmax(2, round(font_size(style) * ui->scale * 2)),
                      style.italic};
}

static const TextBlock *set(Ui *ui, const char *text, TextStyle style, int width, int height) {
    return typesetter_set(ui->typesetter, text ? text : "", text_font(ui, style),
                          (TextRoom){width, height, style.wrap});
}

// Forgives the rounding of a length that was measured here.
static int whole_pixels(const Ui *ui, double length) {
    return (int)fmax(0, fmin(length * ui->scale + 0.01, 1e6));
}

// Tried without a limit first, so that text which fits is set once for all the places it may have.
static const TextBlock *set_to_fit(Ui *ui, const char *text, TextStyle style, Rect rect) {
    const int width = whole_pixels(ui, rect.w);
    if (!style.wrap) {
        const TextBlock *line = set(ui, text, style, TEXT_UNLIMITED, TEXT_UNLIMITED);
        return line->width <= width ? line : set(ui, text, style, width, TEXT_UNLIMITED);
    }
    // The last line's box may overhang a little, as its descenders seldom do.
    const int height = whole_pixels(ui, rect.h + 3);
    const TextBlock *block = set(ui, text, style, width, TEXT_UNLIMITED);
    return block->height <= height ? block : set(ui, text, style, width, height);
}

static double aligned_left(Rect rect, double width, Align align) {
    return rect.x + (rect.w - width) * (align == ALIGN_RIGHT ? 1 : align == ALIGN_CENTRE ? 0.5 : 0);
}

static void draw_block(Ui *ui, Rect covered, const TextBlock *block, TextStyle style) {
    const Align align =
        block->right_to_left && style.align == ALIGN_LEFT ? ALIGN_RIGHT : style.align;
    for (guint i = 0; i < block->lines->len; i++) {
        const TextLine *line = &g_array_index(block->lines, TextLine, i);
        const double width = line->width / ui->scale;
        const Rect rect = {aligned_left(covered, width, align), covered.y + line->top / ui->scale,
                           width, block->line_height / ui->scale};
        if (draw_prepare(ui, rect)) {
            typesetter_draw(ui->typesetter, ui->canvas, block, line,
                            device_point(ui, (Point){rect.x, rect.y}), style.angle,
                            draw_colour(ui, colour_or(style.colour, theme.text)));
        }
    }
}

Rect ui_text(Ui *ui, Rect rect, const char *text, TextStyle style) {
    if (!text || !*text || !(rect.w > 0)) {
        return (Rect){rect.x, rect.y, 0, 0};
    }
    const TextBlock *block = set_to_fit(ui, text, style, rect);
    Rect covered = rect_centred(rect, block->width / ui->scale, block->height / ui->scale);
    covered.x = aligned_left(rect, covered.w, style.align);
    covered.y = style.wrap && !style.middle ? rect.y : covered.y;
    if (block->cut_short) {
        tooltip_offer_whole(ui, covered, text);
    }
    if (draw_prepare(ui, covered)) {
        draw_block(ui, covered, block, style);
        shown_item_add(ui,
                       (ShownItem){.text = text, .rect = covered, .cut_short = block->cut_short});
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
    return set(ui, text, style, TEXT_UNLIMITED, TEXT_UNLIMITED)->width / ui->scale;
}

double ui_text_height(Ui *ui, const char *text, TextStyle style, double width) {
    style.wrap = true;
    return set(ui, text, style, whole_pixels(ui, width), TEXT_UNLIMITED)->height / ui->scale;
}

double text_line_height(TextStyle style) {
    return 4 * round(font_size(style) / 3);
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
