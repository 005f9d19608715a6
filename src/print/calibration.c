// A two-sided page that measures a printer: its scale, and how far its backs drift.
#include "paint/draw.h"
#include "print/extras.h"

#include <stdlib.h>

#define MM POINTS_PER_MM
// How far from the middle of the page the two scales lie.
#define SCALE_DISTANCE (28 * MM)

// A ruler of `count` steps from (x, y), with a number at every `numbered` steps.
static void paint_ruler(const PageCanvas *canvas, double x, double y, double step, int count,
                        int numbered, const char *unit) {
    cairo_t *cr = canvas->cr;
    for (int i = 0; i <= count; i++) {
        const double length = i % numbered == 0 ? 11 : i % (numbered / 2) == 0 ? 8 : 4.5;
        cairo_move_to(cr, x + i * step, y);
        cairo_rel_line_to(cr, 0, length);
    }
    cairo_move_to(cr, x, y);
    cairo_rel_line_to(cr, count * step, 0);
    draw_stroke(cr, RGB_BLACK, 0.4);
    for (int i = 0; i <= count; i += numbered) {
        g_autofree char *label = g_strdup_printf("%d%s", i / numbered, i == count ? unit : "");
        paint_page_text(canvas, label, (Area){x + i * step - 20, y + 13, 40, 10}, 8,
                        LETTERING_REGULAR, FLUSH_CENTRE);
    }
}

static void paint_front(const PageCanvas *canvas) {
    cairo_t *cr = canvas->cr;
    const Area room = paint_page_heading(
        canvas, "Calibration: front",
        "Print both sides of this sheet as you will the cards, at actual size. If these rulers are "
        "not true, turn off \"fit to page\". Then follow the other side.");
    paint_ruler(canvas, -50 * MM + room.x + room.width / 2, room.y + 15, MM, 100, 10, " cm");
    paint_ruler(canvas, -2 * POINTS_PER_INCH + room.x + room.width / 2, room.y + 60,
                POINTS_PER_INCH / 8, 32, 8, " in");

    const CardShape paper = print_paper(&canvas->plan->options);
    const double reach = SCALE_DISTANCE + 16 * MM;
    cairo_translate(cr, paper.width / 2, paper.height / 2);
    cairo_move_to(cr, -reach, 0);
    cairo_line_to(cr, reach, 0);
    cairo_move_to(cr, 0, -reach);
    cairo_line_to(cr, 0, reach);
    draw_stroke(cr, RGB_BLACK, 0.9);
}

// Millimetres either side of the page's middle, across it or down it.
static void paint_scale(const PageCanvas *canvas, bool across) {
    cairo_t *cr = canvas->cr;
    for (int mm = -PRINT_MAX_OFFSET_MM; mm <= PRINT_MAX_OFFSET_MM; mm++) {
        const double length = (mm % 5 == 0 ? 7 : 4) * MM;
        if (across) {
            cairo_move_to(cr, mm * MM, -SCALE_DISTANCE);
            cairo_rel_line_to(cr, 0, -length);
        } else {
            cairo_move_to(cr, SCALE_DISTANCE, mm * MM);
            cairo_rel_line_to(cr, length, 0);
        }
        draw_stroke(cr, RGB_BLACK, 0.3);
        if (mm % 5 == 0) {
            g_autofree char *label =
                g_strdup_printf("%s%d", mm < 0 ? "−" : (mm > 0 ? "+" : ""), abs(mm));
            const double beyond = SCALE_DISTANCE + 8 * MM;
            const Area area = across ? (Area){mm * MM - 7, -beyond - 8, 14, 8}
                                     : (Area){beyond, mm * MM - 4, 14, 8};
            paint_page_text(canvas, label, area, 7, LETTERING_REGULAR, FLUSH_CENTRE);
        }
    }
    const Area caption = across ? (Area){-60, -SCALE_DISTANCE - 18 * MM, 120, 12}
                                : (Area){SCALE_DISTANCE - 45, -17 * MM, 120, 12};
    paint_page_text(canvas, across ? "Right (mm)" : "Down (mm)", caption, 10, LETTERING_BOLD,
                    FLUSH_CENTRE);
}

static void paint_back(const PageCanvas *canvas) {
    cairo_t *cr = canvas->cr;
    const PrintOptions *options = &canvas->plan->options;
    paint_page_heading(
        canvas, "Calibration: back",
        "Hold the sheet to the light with these words towards you, the right way up. Read "
        "where the front's lines cross the two scales: those numbers are the back offset. "
        "Once it is set, the lines pass through the small ring.");
    const CardShape paper = print_paper(options);
    cairo_translate(cr, paper.width / 2, paper.height / 2);
    paint_scale(canvas, true);
    paint_scale(canvas, false);
    draw_circle(cr, area_centre_square((Area){options->offset_x, options->offset_y, 0, 0}, 2 * MM));
    draw_stroke(cr, RGB_BLACK, 0.5);
}

void paint_calibration(const PageCanvas *canvas, CardSide side) {
    if (side == CARD_FRONT) {
        paint_front(canvas);
    } else {
        paint_back(canvas);
    }
}
