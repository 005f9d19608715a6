// Lays out and draws the focused text field: its text, selection, composition and caret.
#include "widgets/state.h"

#include <math.h>

static const double BLINK = 0.55;
// The caret then stays lit, so that an idle window sleeps.
static const double BLINKING_ENDS = 6;

void typing_lay_out(Ui *ui, Rect inside) {
    Typing *typing = &ui->typing;
    const Editor *editor = &typing->editor;
    if (!typing->layout) {
        typing->layout = typesetter_layout_new(ui->typesetter, text_font(ui, TEXT_BODY));
    }
    g_autoptr(GString) shown = g_string_new(editor->text->str);
    g_string_insert(shown, editor->cursor, typing->preedit->str);
    if (!g_str_equal(shown->str, pango_layout_get_text(typing->layout))) {
        pango_layout_set_text(typing->layout, shown->str, -1);
    }
    pango_layout_set_single_paragraph_mode(typing->layout, !editor->multiline);
    pango_layout_set_width(typing->layout,
                           editor->multiline ? (int)(inside.w * ui->scale) * PANGO_SCALE : -1);
}

static Rect caret_in_layout(const Typing *typing) {
    PangoRectangle caret;
    pango_layout_get_cursor_pos(typing->layout, typing->editor.cursor + (int)typing->preedit->len,
                                &caret, NULL);
    pango_extents_to_pixels(NULL, &caret);
    return (Rect){caret.x, caret.y, 0, caret.height};
}

static double shift_showing(double shift, double start, double end, double room) {
    return fmin(start, fmax(shift, end - room));
}

Point typing_origin(Ui *ui, Rect inside) {
    Typing *typing = &ui->typing;
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(typing->layout, &width, &height);
    const Point room = {inside.w * ui->scale, inside.h * ui->scale};
    Point shift = typing->shift;
    if (typing->follow_caret) {
        const Rect caret = caret_in_layout(typing);
        shift.x = shift_showing(shift.x, caret.x, caret.x, room.x);
        shift.y = shift_showing(shift.y, caret.y, rect_bottom(caret), room.y);
        typing->follow_caret = false;
    }
    const bool multiline = typing->editor.multiline;
    shift.x = multiline ? 0 : fmax(0, fmin(shift.x, width - room.x));
    // The text keeps the baseline that it has without the focus.
    const TextBlock *line = typesetter_set(ui->typesetter, "x", text_font(ui, TEXT_BODY),
                                           (TextRoom){.width = TEXT_UNLIMITED});
    const int drop = line->ascent - PANGO_PIXELS(pango_layout_get_baseline(typing->layout));
    shift.y = multiline ? fmax(0, fmin(shift.y, height - room.y)) : (line->height - room.y) / 2;
    typing->shift = shift;
    return (Point){round(inside.x * ui->scale - shift.x),
                   round(inside.y * ui->scale - shift.y) + drop};
}

// Fills the bytes from `start` to `end`, or only underlines them.
static void mark_range(Ui *ui, Point origin, int start, int end, bool underline) {
    PangoLayoutIter *lines = pango_layout_get_iter(ui->typing.layout);
    do {
        PangoLayoutLine *line = pango_layout_iter_get_line_readonly(lines);
        const int from = MAX(start, line->start_index);
        const int to = MIN(end, line->start_index + line->length);
        if (from >= to) {
            continue;
        }
        int top = 0;
        int bottom = 0;
        pango_layout_iter_get_line_yrange(lines, &top, &bottom);
        top = underline ? bottom - (int)ceil(ui->scale) * PANGO_SCALE : top;
        g_autofree int *edges = NULL;
        int count = 0;
        pango_layout_line_get_x_ranges(line, from, to, &edges, &count);
        for (int i = 0; i < 2 * count; i += 2) {
            const Rect mark = {origin.x + PANGO_PIXELS(edges[i]), origin.y + PANGO_PIXELS(top),
                               PANGO_PIXELS(edges[i + 1] - edges[i]), PANGO_PIXELS(bottom - top)};
            canvas_box(ui->canvas, mark, 0,
                       draw_colour(ui, underline ? theme.text : colour_faded(theme.focus, 0.35)));
        }
    } while (pango_layout_iter_next_line(lines));
    pango_layout_iter_free(lines);
}

static void draw_caret(Ui *ui, Point origin) {
    Typing *typing = &ui->typing;
    const Rect caret = rect_moved(caret_in_layout(typing), origin.x, origin.y);
    typing->caret = (Rect){caret.x / ui->scale, caret.y / ui->scale, 1, caret.h / ui->scale};
    const double age = ui->time - typing->blink_start;
    if (age < BLINKING_ENDS) {
        ui_wake_after(ui, BLINK - fmod(age, BLINK));
    }
    if (age >= BLINKING_ENDS || fmod(age, 2 * BLINK) < BLINK) {
        ui_box(ui, typing->caret, 0, theme.text);
    }
}

typedef struct {
    PangoLayout *layout;
    Point origin;
} PlacedLayout;

static void paint_layout(cairo_t *cr, double width G_GNUC_UNUSED, double height G_GNUC_UNUSED,
                         const void *data) {
    const PlacedLayout *placed = data;
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_move_to(cr, placed->origin.x, placed->origin.y);
    pango_cairo_show_layout(cr, placed->layout);
}

// Only the part in view is painted, since the whole may be larger than any texture.
static void draw_layout(Ui *ui, Rect view, Point origin) {
    const Rect pixels = device_rect(ui, ui_snap(ui, view));
    const PlacedLayout placed = {ui->typing.layout,
                                 {round(origin.x - pixels.x), round(origin.y - pixels.y)}};
    const char *key =
        ui_format(ui, "typing %d %.0f %.0f %d %s", text_font(ui, TEXT_BODY).half_pixels,
                  placed.origin.x, placed.origin.y, pango_layout_get_width(placed.layout),
                  pango_layout_get_text(placed.layout));
    const Sprite sprite = {key, paint_layout, &placed, .width = round(pixels.w),
                           .height = round(pixels.h)};
    canvas_sprite(ui->canvas, pixels, sprite, 1, draw_colour(ui, theme.text));
}

void typing_draw(Ui *ui, Rect inside) {
    const Typing *typing = &ui->typing;
    const Editor *editor = &typing->editor;
    const Point origin = typing_origin(ui, inside);
    if (!ui->painting) {
        return;
    }
    const Rect view = rect_inset(inside, -2, -3);
    ui_clip_begin(ui, view);
    if (draw_prepare(ui, view)) {
        mark_range(ui, origin, editor_selection_start(editor), editor_selection_end(editor), false);
        mark_range(ui, origin, editor->cursor, editor->cursor + (int)typing->preedit->len, true);
        draw_layout(ui, view, origin);
    }
    draw_caret(ui, origin);
    ui_clip_end(ui);
    shown_item_add(ui, (ShownItem){.text = pango_layout_get_text(typing->layout), .rect = inside});
}

bool ui_is_typing(const Ui *ui) {
    return ui->focus.traits & TRAIT_TEXT;
}

Rect ui_caret(const Ui *ui) {
    return ui->typing.caret;
}
