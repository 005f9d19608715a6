// Messages with a tone: notices in the page, and toasts that float over it for a while.
#include "widgets/state.h"

#include <math.h>

enum { PADDING_X = 12, PADDING_Y = 10, GLYPH_SIZE = 17, TOAST_WIDTH = 620, TOAST_HEIGHT = 160 };
static const double FRAME_WIDTH = 2 * PADDING_X + GLYPH_SIZE + GAP;
static const TextStyle MESSAGE = {.wrap = true};

static Colour tone_colour(Tone tone) {
    const Colour colours[] = {theme.focus, theme.good, theme.warning, theme.danger};
    return colours[tone];
}

static double message_height(Ui *ui, const char *text, double width) {
    return ui_text_height(ui, text, MESSAGE, width - FRAME_WIDTH) + 2 * PADDING_Y;
}

static void draw_message(Ui *ui, Rect rect, Tone tone, const char *text) {
    static const Glyph GLYPHS[] = {GLYPH_INFO, GLYPH_CHECK, GLYPH_WARNING, GLYPH_WARNING};
    Rect inside = rect_inset(rect, PADDING_X, PADDING_Y);
    Rect glyph = rect_cut_left(&inside, GLYPH_SIZE, GAP);
    glyph.h = GLYPH_SIZE;
    ui_glyph(ui, glyph, GLYPHS[tone], tone_colour(tone));
    ui_text(ui, inside, text, MESSAGE);
}

void ui_notice(Ui *ui, Rect *area, Tone tone, const char *text) {
    const Rect rect = rect_cut_top(area, message_height(ui, text, area->w), GAP);
    ui_box(ui, rect, RADIUS, colour_faded(tone_colour(tone), 0.13));
    draw_message(ui, rect, tone, text);
}

bool ui_notice_with_button(Ui *ui, Rect *area, Tone tone, const char *text, const char *label) {
    // The button is as high as a notice of one line.
    Rect row = {area->x, area->y, area->w, message_height(ui, label, area->w)};
    const bool pressed = ui_button_right(ui, &row, label, (Button){0});
    row.h = area->h;
    ui_notice(ui, &row, tone, text);
    rect_cut_top(area, row.y - area->y, 0);
    return pressed;
}

void ui_toast(Ui *ui, Tone tone, const char *text) {
    char *copy = g_strdup(text);
    // The newest is first. A repeat replaces its twin, and anything else the oldest.
    int replaced = 0;
    while (replaced < TOAST_MAX - 1 && g_strcmp0(ui->toasts[replaced].text, text) != 0) {
        replaced++;
    }
    g_free(ui->toasts[replaced].text);
    memmove(&ui->toasts[1], &ui->toasts[0], replaced * sizeof(Toast));
    const double seconds = (tone >= TONE_WARNING ? 6 : 2.5) + fmin((double)strlen(copy) / 25, 8);
    ui->toasts[0] = (Toast){copy, tone, ui->time + seconds};
    ui_animate(ui);
}

void ui_toast_withdraw(Ui *ui, const char *text) {
    for (int i = 0; i < TOAST_MAX; i++) {
        if (g_strcmp0(ui->toasts[i].text, text) == 0) {
            ui->toasts[i].until = ui->time;
        }
    }
}

void toasts_draw(Ui *ui) {
    Rect area = rect_inset(ui->window, 0, 72);
    for (int i = 0; i < TOAST_MAX; i++) {
        Toast *toast = &ui->toasts[i];
        if (!toast->text || ui->time >= toast->until) {
            continue;
        }
        const double width =
            fmin(ui_text_width(ui, toast->text, MESSAGE) + FRAME_WIDTH + 1, TOAST_WIDTH);
        const double height = fmin(message_height(ui, toast->text, width), TOAST_HEIGHT);
        const Rect rect = rect_centred(rect_cut_bottom(&area, height, GAP), width, height);
        // It never takes a click from what lies beneath, but gets out of the way of one.
        if (ui->pointer.held && rect_contains(rect, ui->pointer.at)) {
            toast->until = ui->time;
        }
        draw_floating(ui, rect, RADIUS + 2,
                      colour_mix(theme.raised, tone_colour(toast->tone), 0.12));
        draw_message(ui, rect, toast->tone, toast->text);
        ui_wake_after(ui, toast->until - ui->time);
    }
}
