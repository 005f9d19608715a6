#include "screens/tables/die.h"

#include <math.h>

static bool has_pips(NumberDie die) {
    return die.lowest == 1 && die.highest == 6;
}

static void draw_pips(Ui *ui, double size, int value) {
    // A bit for each place in a three by three grid.
    static const unsigned PIPS[] = {0020, 0104, 0124, 0505, 0525, 0555};
    for (int place = 0; place < 9; place++) {
        const int column = place % 3 - 1;
        const int row = place / 3 - 1;
        if (PIPS[value - 1] >> place & 1) {
            ui_disc(ui, (Point){column * size * 0.26, row * size * 0.26}, size * 0.09,
                    theme.background);
        }
    }
}

static void fill_polygon(Ui *ui, cairo_t *cr, int corners, double radius, Colour colour) {
    for (int i = 0; i < corners; i++) {
        const double angle = 2 * G_PI * i / corners;
        cairo_line_to(cr, radius * sin(angle), -radius * cos(angle));
    }
    ui_set_colour(ui, colour);
    cairo_fill(cr);
}

// About the origin.
static void draw_body(Ui *ui, cairo_t *cr, double size, NumberDie die, Colour colour) {
    if (die.lowest == 1 && die.highest == 12) {
        fill_polygon(ui, cr, 10, size * 0.54, colour_mix(colour, theme.background, 0.25));
        fill_polygon(ui, cr, 5, size * 0.44, colour);
    } else {
        ui_box(ui, (Rect){-size / 2, -size / 2, size, size}, size * 0.2, colour);
    }
}

static cairo_t *begin_pose(Ui *ui, Pose pose) {
    cairo_t *cr = ui_cairo(ui);
    if (cr) {
        const Point centre = rect_centre(pose.rect);
        cairo_save(cr);
        cairo_new_path(cr);
        cairo_translate(cr, centre.x, centre.y);
        cairo_rotate(cr, pose.angle);
        cairo_scale(cr, pose.rect.w / pose.rect.h, 1);
    }
    return cr;
}

void draw_number_die(Ui *ui, Pose pose, NumberDie die, int value) {
    enum { NUMERAL_SIZE = 21 };
    cairo_t *cr = begin_pose(ui, pose);
    if (!cr) {
        return;
    }
    const double size = pose.rect.h;
    draw_body(ui, cr, size, die, die.colour);
    if (has_pips(die)) {
        draw_pips(ui, size, value);
    } else {
        ui_text(ui, (Rect){-size / 2, -size / 2, size, size}, ui_format(ui, "%d", value),
                (TextStyle){.font = FONT_TITLE,
                            .size = NUMERAL_SIZE,
                            .colour = theme.background,
                            .align = ALIGN_CENTRE});
    }
    cairo_restore(cr);
}

void draw_empty_die(Ui *ui, Rect rect, NumberDie die) {
    cairo_t *cr = begin_pose(ui, (Pose){.rect = rect});
    if (cr) {
        draw_body(ui, cr, rect.h, die, colour_mix(theme.panel, die.colour, 0.16));
        cairo_restore(cr);
        ui_text(ui, rect, "?",
                (TextStyle){.font = FONT_TITLE, .colour = theme.muted, .align = ALIGN_CENTRE});
    }
}
