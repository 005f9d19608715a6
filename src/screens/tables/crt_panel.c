// The right side of the CRT panel: the working over the table, and the die beside the odds.
#include "screens/tables/view.h"
#include "words/crt_words.h"

enum { CHIP_HEIGHT = 18, SHORT_RESULT = 3, WORKING_LEAST = 46, GRID_LEAST = 232 };

// Cuts a chip from `row`, or from a new row of `area` if it is full.
static void show_shift(Ui *ui, Rect *area, Rect *row, const CrtShift *shift) {
    const char *words = ui_take(ui, crt_shift_text(shift));
    const char *text = shift->cancelled     ? words
                       : shift->columns < 0 ? ui_format(ui, "← %s", words)
                                            : ui_format(ui, "%s →", words);
    const double width = ui_text_width(ui, text, TEXT_SMALL) + 12;
    if (width > row->w) {
        *row = rect_cut_top(area, CHIP_HEIGHT, 2);
    }
    const Rect chip = rect_cut_left(row, width, GAP_SMALL);
    const Colour favoured = theme.sides[shift->columns < 0 ? CRT_DEFENDER : CRT_ATTACKER];
    ui_box(ui, chip, RADIUS,
           shift->cancelled ? theme.raised : colour_mix(theme.panel, favoured, 0.25));
    ui_text(ui, chip, text, centred(shift->cancelled ? TEXT_NOTE : TEXT_SMALL));
}

// Those that count come before those that are cancelled.
static void show_shifts(Ui *ui, Rect *area, const CrtAssessment *assessment) {
    Rect row = {0};
    for (int cancelled = 0; cancelled <= 1; cancelled++) {
        for (int i = 0; i < assessment->shift_count; i++) {
            if (assessment->shifts[i].cancelled == cancelled) {
                show_shift(ui, area, &row, &assessment->shifts[i]);
            }
        }
    }
    if (assessment->shift_count == 0) {
        ui_paragraph(ui, area, "No shifts.", TEXT_NOTE, GAP_SMALL);
    }
}

// The sums, on one line if they fit.
static void show_strengths(const Tables *tables, Ui *ui, Rect *area) {
    g_autofree char *attack = crt_strength_text(&tables->crt_combat, &tables->assessment, SIDE_A);
    g_autofree char *defence = crt_strength_text(&tables->crt_combat, &tables->assessment, SIDE_B);
    const char *line = ui_format(ui, "%s.   %s.", attack, defence);
    if (ui_text_width(ui, line, TEXT_NOTE) > area->w) {
        line = ui_format(ui, "%s.\n%s.", attack, defence);
    }
    ui_paragraph(ui, area, line, TEXT_NOTE, 2);
}

static void show_working(TablesView *view, Ui *ui, Rect rect) {
    const Tables *tables = &view->tables;
    const double before = view->working.content_height;
    Rect area = ui_scroll_begin(ui, &view->working, rect);
    ui_paragraph(ui, &area, ui_take(ui, crt_column_text(tables->table, &tables->assessment)),
                 TEXT_HEADING, 1);
    if (!tables->now.forces.crt.quick) {
        show_strengths(tables, ui, &area);
    }
    show_shifts(ui, &area, &tables->assessment);
    ui_scroll_end(ui, &view->working, area.y - 2);
    // Its room follows its height, a frame later.
    if (view->working.content_height != before) {
        ui_animate(ui);
    }
}

// The odds have done their job by the time that such a result needs their room.
static bool has_long_result(const Tables *tables) {
    int fighting = 0;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const CrtForce *force = &tables->crt_combat.forces[side];
        for (int i = 0; i < force->count; i++) {
            fighting += crt_unit_fights(&force->units[i]);
        }
    }
    return tables->status[COMBAT_CRT].finished && fighting > SHORT_RESULT &&
           !crt_table_has_foreign_codes(tables->table);
}

void crt_show_combat(TablesView *view, Ui *ui, Rect table, Rect dice) {
    const char *obstacle = view->tables.status[COMBAT_CRT].obstacle;
    if (!view->tables.table) {
        ui_notice(ui, &table, TONE_ERROR, obstacle);
        return;
    }
    const double wanted =
        MAX(view->working.content_height, CLAMP(table.h * 0.2, WORKING_LEAST, 72));
    Rect working = rect_cut_top(&table, MAX(MIN(wanted, table.h - GRID_LEAST), WORKING_LEAST), 0);
    if (obstacle) {
        ui_paragraph(ui, &working, obstacle, inked(TEXT_HEADING, theme.muted), 0);
    } else {
        show_working(view, ui, working);
    }
    crt_show_grid(view, ui, table);
    const bool tall = has_long_result(&view->tables);
    if (!tall && !obstacle) {
        crt_show_odds(&view->tables, ui, panel_box(ui, rect_cut_right(&dice, dice.w * 0.47, GAP)));
    }
    show_dice(view, ui, panel_box(ui, dice), tall);
}
