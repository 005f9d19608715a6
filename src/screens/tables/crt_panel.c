// The right side of the CRT panel: the working over the table, and the die beside the odds.
#include "screens/tables/view.h"
#include "words/crt_words.h"

enum { CHIP_HEIGHT = 18, SHORT_RESULT = 3, WORKING_LEAST = 46, GRID_LEAST = 232 };

// Cuts a chip from `row`, or from a new row of `area` if it is full.
static void show_reason(Ui *ui, Rect *area, Rect *row, const Reason *reason) {
    const bool cancelled = reason->columns == 0 && reason->modifier == 0;
    const char *text = ui_format(ui, "%s%s%s", reason->columns < 0 ? "← " : "", reason->text,
                                 reason->columns > 0 ? " →" : "");
    const double width = ui_text_width(ui, text, TEXT_SMALL) + 12;
    if (width > row->w) {
        *row = rect_cut_top(area, CHIP_HEIGHT, 2);
    }
    const Rect chip = rect_cut_left(row, width, GAP_SMALL);
    // Which side a modifier helps depends on the table.
    const Colour favoured = reason->columns == 0
                                ? theme.text
                                : theme.sides[reason->columns < 0 ? CRT_DEFENDER : CRT_ATTACKER];
    ui_box(ui, chip, RADIUS, cancelled ? theme.raised : colour_mix(theme.panel, favoured, 0.25));
    ui_text(ui, chip, text, centred(cancelled ? TEXT_NOTE : TEXT_SMALL));
}

// Those that count come before those that are cancelled.
static void show_reasons(Ui *ui, Rect *area, const CrtLookup *lookup) {
    g_autoptr(GArray) reasons = crt_reasons(lookup);
    Rect row = {0};
    for (int cancelled = 0; cancelled <= 1; cancelled++) {
        for (guint i = 0; i < reasons->len; i++) {
            const Reason *reason = &g_array_index(reasons, Reason, i);
            if ((reason->columns == 0 && reason->modifier == 0) == cancelled) {
                show_reason(ui, area, &row, reason);
            }
        }
    }
    if (reasons->len == 0) {
        ui_paragraph(ui, area, "No shifts.", TEXT_NOTE, GAP_SMALL);
    }
}

// The sums, on one line if they fit.
static void show_strengths(const Tables *tables, Ui *ui, Rect *area) {
    g_autofree char *attack =
        crt_strength_text(&tables->crt_combat, &tables->lookup.assessment, SIDE_A);
    g_autofree char *defence =
        crt_strength_text(&tables->crt_combat, &tables->lookup.assessment, SIDE_B);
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
    ui_paragraph(ui, &area, ui_take(ui, crt_column_text(&tables->lookup)), TEXT_HEADING, 1);
    if (!tables->now.forces.crt.quick) {
        show_strengths(tables, ui, &area);
    }
    show_reasons(ui, &area, &tables->lookup);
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
           results_table_is_erwins_kind(tables->table);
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
    if (view->tables.lookup.dice_are_unsure) {
        crt_ask_for_dice(view, ui, working);
    } else if (obstacle) {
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
