// Each side's chance of winning after every round: where it starts is skill, and the rest is luck.
#include "screens/duel/pages.h"

#include <math.h>

static double win_chance(const Odds *odds, Side side) {
    return odds->outcomes[outcome_won_by(side)];
}

// Side A's area grows up from the bottom and side B's down from the top; draws lie between.
static Point point_at(DuelRecord *record, Rect plot, Side side, int round) {
    const Odds odds = record_odds(record, round);
    const double height = plot.h * win_chance(&odds, side);
    return (Point){plot.x + plot.w * round / record_rounds(record),
                   side == SIDE_A ? rect_bottom(plot) - height : plot.y + height};
}

static void draw_side(const DuelPage *page, Rect plot, Side side) {
    DuelRecord *record = page->record;
    const double base = side == SIDE_A ? rect_bottom(plot) : plot.y;
    for (int round = 0; round < record_rounds(record); round++) {
        const Point from = point_at(record, plot, side, round);
        const Point to = point_at(record, plot, side, round + 1);
        ui_polygon(page->ui, TABLE_OF(Point, {from.x, base}, from, to, {to.x, base}),
                   colour_mix(theme.sunken, page->colours[side], 0.4));
    }
    for (int round = 0; round <= record_rounds(record); round++) {
        const Point point = point_at(record, plot, side, round);
        if (round > 0) {
            ui_line(page->ui, point_at(record, plot, side, round - 1), point, 2,
                    page->colours[side]);
        }
        ui_disc(page->ui, point, 3, page->colours[side]);
    }
}

static void round_column(const DuelPage *page, Rect plot, int round) {
    Ui *ui = page->ui;
    DuelRecord *record = page->record;
    const double pitch = plot.w / record_rounds(record);
    const double x = plot.x + pitch * round;
    if (round % (int)ceil(40 / pitch) == 0) {
        ui_text(ui, (Rect){x - 24, rect_bottom(plot) + GAP_SMALL, 48, 16},
                round == 0 ? "start" : ui_format(ui, "%d", round), centred(TEXT_NOTE));
    }
    const Rect column =
        rect_intersection((Rect){x - pitch / 2, plot.y, pitch, plot.h}, rect_inset(plot, -GAP, 0));
    const Interaction input =
        ui_interact(ui, column, (Control){.name = "Round", .index = round, .no_focus = true});
    if (input.hovered) {
        const Odds odds = record_odds(record, round);
        ui_line(ui, (Point){x, plot.y}, (Point){x, rect_bottom(plot)}, 1, theme.text);
        ui_tooltip(
            ui, ui_format(ui, "%s\n%s %s\n%s %s",
                          round == 0 ? "At the start"
                                     : ui_format(ui, "After round %d (click to see it)", round),
                          page->narrator.names[SIDE_A], ui_percent(ui, win_chance(&odds, SIDE_A)),
                          page->narrator.names[SIDE_B], ui_percent(ui, win_chance(&odds, SIDE_B))));
    }
    if (input.clicked && round > 0) {
        playback_show(page->playback, round);
    }
}

static void legend(const DuelPage *page, Rect row) {
    Ui *ui = page->ui;
    ui_text_left(ui, &row, "Chance of winning", inked(TEXT_CAPTION, theme.text), GAP_LARGE);
    for (Side side = SIDE_COUNT - 1; side >= SIDE_A; side--) {
        const char *label =
            ui_format(ui, "%s: %s", side == SIDE_A ? "below" : "above", page->narrator.names[side]);
        const double room = row.w / (side + 1) - 28;
        ui_text(ui, rect_cut_right(&row, fmin(room, ui_text_width(ui, label, TEXT_NOTE)), 6), label,
                TEXT_NOTE);
        ui_box(ui, rect_centred(rect_cut_right(&row, 10, 12), 10, 10), 2, page->colours[side]);
    }
}

void odds_chart(const DuelPage *page, Rect area) {
    Ui *ui = page->ui;
    Rect head, plot;
    COLUMN(rect_inset(area, TABLE_GAP, 0), GAP, {&head, 16}, {&plot, FILL}, {NULL, TABLE_GAP});
    legend(page, head);
    ui_box(ui, plot, 0, theme.sunken);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        draw_side(page, plot, side);
    }
    const double middle = rect_centre(plot).y;
    ui_line(ui, (Point){plot.x, middle}, (Point){rect_right(plot), middle}, 1,
            colour_faded(theme.text, 0.25));
    for (int round = 0; round <= record_rounds(page->record); round++) {
        round_column(page, plot, round);
    }
}
