// Small line drawings for buttons and messages.
#include "widgets/state.h"

#include <math.h>

enum { GRID = 16 };

// On a 16-unit grid: M moves, L draws lines, Z closes, and A is an arc given by its centre, its
// radius, and its two angles in degrees, clockwise. O is a whole circle.
static const char *const OUTLINES[GLYPH_COUNT] = {
    [GLYPH_CLOSE] = "M4 4 L12 12 M12 4 L4 12",
    [GLYPH_PLUS] = "M8 3 L8 13 M3 8 L13 8",
    [GLYPH_MINUS] = "M3 8 L13 8",
    [GLYPH_CHECK] = "M3 8.5 L6.5 12 L13 4.5",
    [GLYPH_LEFT] = "M10 3.5 L5.5 8 L10 12.5",
    [GLYPH_RIGHT] = "M6 3.5 L10.5 8 L6 12.5",
    [GLYPH_UP] = "M3.5 10 L8 5.5 L12.5 10",
    [GLYPH_DOWN] = "M3.5 6 L8 10.5 L12.5 6",
    [GLYPH_WARNING] = "M8 1.8 L15 14 L1 14 Z M8 6.5 L8 9.2 M8 11.6 L8 11.7",
    [GLYPH_INFO] = "O8 8 6.6 M8 7.6 L8 11.2 M8 4.9 L8 5",
    [GLYPH_SEARCH] = "O7 7 4.6 M10.5 10.5 L14 14",
    [GLYPH_UNDO] = "M5.5 2.5 L2.5 5.5 L5.5 8.5 M2.5 5.5 A9.5 9.5 4 -90 90 L6 13.5",
    [GLYPH_REDO] = "M10.5 2.5 L13.5 5.5 L10.5 8.5 M10 13.5 A6.5 9.5 4 90 270 L13.5 5.5",
    [GLYPH_PLAY] = "M4.5 2.8 L13 8 L4.5 13.2 Z",
    [GLYPH_PAUSE] = "M5.5 3 L5.5 13 M10.5 3 L10.5 13",
    [GLYPH_SWAP] = "M2.5 5 L13.5 5 M11 2.5 L13.5 5 L11 7.5 M13.5 11 L2.5 11 M5 8.5 L2.5 11 L5 13.5",
    [GLYPH_COPY] = "M5.5 5.5 L14 5.5 L14 14 L5.5 14 Z M2 10.5 L2 2 L10.5 2",
    [GLYPH_TRASH] = "M2.5 4.5 L13.5 4.5 M6 4 L6 2 L10 2 L10 4 M4 5 L4.6 14 L11.4 14 L12 5",
    [GLYPH_FOLDER] = "M1.5 3 L6 3 L7.5 5 L14.5 5 L14.5 13 L1.5 13 Z",
    [GLYPH_FILE] = "M3.5 1.5 L9 1.5 L12.5 5 L12.5 14.5 L3.5 14.5 Z M8.5 2 L8.5 5.5 L12 5.5",
    [GLYPH_MORE] = "O3 8 0.5 O8 8 0.5 O13 8 0.5",
    [GLYPH_SOUND] = ("M1.5 6 L4 6 L7.5 3 L7.5 13 L4 10 L1.5 10 Z M10.3 6.1 A8 8 3 -40 40 "
                     "M12.4 3.6 A8 8 6.2 -45 45"),
    [GLYPH_MUTED] = "M1.5 6 L4 6 L7.5 3 L7.5 13 L4 10 L1.5 10 Z M10.5 6 L14.5 10 M14.5 6 L10.5 10",
    [GLYPH_BOLD] = "M4.5 8 L4.5 2.5 A8 5.25 2.75 -90 90 L4.5 8 A9 10.75 2.75 -90 90 L4.5 13.5 Z",
    [GLYPH_ITALIC] = "M7 2.5 L12.5 2.5 M3.5 13.5 L9 13.5 M9.8 2.5 L6.2 13.5",
    [GLYPH_REVERSE] =
        "M5 13.5 L5 2.5 M2.5 5 L5 2.5 L7.5 5 M11 2.5 L11 13.5 M8.5 11 L11 13.5 L13.5 11",
    [GLYPH_TEXT] = "M3 5 L3 2.5 L13 2.5 L13 5 M8 2.5 L8 13.5 M5.5 13.5 L10.5 13.5",
    [GLYPH_PICTURE] = "M1.5 2.5 L14.5 2.5 L14.5 13.5 L1.5 13.5 Z M2 12 L6 7.5 L11.5 13 O11 6 0.6",
    [GLYPH_SHAPE] = "M2 2 L10 2 L10 10 L2 10 Z O10 10 4.2",
    [GLYPH_ROWS] = "M2.5 2 L13.5 2 L13.5 14 L2.5 14 Z M2.5 6 L13.5 6 M2.5 10 L13.5 10",
    [GLYPH_LOCK] = "M3.5 7.5 L12.5 7.5 L12.5 14 L3.5 14 Z M5.2 7 L5.2 5 A8 5 2.8 180 360 L10.8 7",
    [GLYPH_UNLOCKED] = "M3.5 7.5 L12.5 7.5 L12.5 14 L3.5 14 Z M5.2 7 L5.2 4.4 A8 4.4 2.8 180 335",
    [GLYPH_DIE] = "M2 2 L14 2 L14 14 L2 14 Z O5.2 5.2 0.3 O8 8 0.3 O10.8 10.8 0.3",
    [GLYPH_BRACES] = ("M6 2.5 L4 3.5 L4 7 L2 8 L4 9 L4 12.5 L6 13.5 "
                      "M10 2.5 L12 3.5 L12 7 L14 8 L12 9 L12 12.5 L10 13.5"),
    [GLYPH_ALIGN_LEFT] = "M2.5 2 L2.5 14 M5.5 5.5 L13.5 5.5 M5.5 10.5 L10 10.5",
    [GLYPH_ALIGN_CENTRE] = "M8 2 L8 14 M2.5 5.5 L13.5 5.5 M5 10.5 L11 10.5",
    [GLYPH_ALIGN_RIGHT] = "M13.5 2 L13.5 14 M2.5 5.5 L10.5 5.5 M6 10.5 L10.5 10.5",
    [GLYPH_ALIGN_TOP] = "M2 2.5 L14 2.5 M5.5 5.5 L5.5 13.5 M10.5 5.5 L10.5 10",
    [GLYPH_ALIGN_MIDDLE] = "M2 8 L14 8 M5.5 2.5 L5.5 13.5 M10.5 5 L10.5 11",
    [GLYPH_ALIGN_BOTTOM] = "M2 13.5 L14 13.5 M5.5 2.5 L5.5 10.5 M10.5 6 L10.5 10.5",
};

static void trace(cairo_t *cr, const char *outline) {
    while (*outline) {
        const char command = *outline++;
        double n[5] = {0};
        for (size_t i = 0; i < G_N_ELEMENTS(n); i++) {
            char *end = NULL;
            n[i] = g_ascii_strtod(outline, &end);
            outline = end;
        }
        if (command == 'M') {
            cairo_move_to(cr, n[0], n[1]);
        } else if (command == 'L') {
            cairo_line_to(cr, n[0], n[1]);
        } else if (command == 'A') {
            cairo_arc(cr, n[0], n[1], n[2], n[3] * G_PI / 180, n[4] * G_PI / 180);
        } else if (command == 'O') {
            cairo_new_sub_path(cr);
            cairo_arc(cr, n[0], n[1], n[2], 0, 2 * G_PI);
        } else if (command == 'Z') {
            cairo_close_path(cr);
        }
    }
}

static void paint_glyph(cairo_t *cr, double width, double height, const void *outline) {
    cairo_scale(cr, width / GRID, height / GRID);
    trace(cr, outline);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 1.6);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

void ui_glyph(Ui *ui, Rect rect, Glyph glyph, Colour colour) {
    if (glyph != GLYPH_NONE) {
        const Sprite white = {
            .key = OUTLINES[glyph], .paint = paint_glyph, .data = OUTLINES[glyph]};
        draw_tinted(ui, rect_fit(rect, 1), white, colour_or(colour, theme.text));
    }
}
