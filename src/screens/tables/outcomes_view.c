// Every throw of two dice as a grid, beside a chart of the exact odds that is also its key.
#include "screens/pieces/odds_bar.h"
#include "screens/tables/view.h"
#include "words/combat_words.h"

enum { AXIS = 18, CELL_GAP = 2, KEY_WIDTH = 36, PERCENT_WIDTH = 52 };

// Where it is needed, the side's initial goes first, or its number if both sides share that.
static const char *mark_of(Ui *ui, const Outcomes *outcomes, const OutcomeKind *kind) {
    if (!outcomes->marks_need_side || kind->side == SIDE_NONE) {
        return kind->mark;
    }
    const char *name = side_names_get(outcomes->names, kind->side);
    const char *other = side_names_get(outcomes->names, side_other(kind->side));
    if (g_utf8_get_char(name) == g_utf8_get_char(other) || *name == ' ') {
        return ui_format(ui, "%d%s", kind->side + 1, kind->mark);
    }
    return ui_format(ui, "%.*s%s", (int)(g_utf8_next_char(name) - name), name, kind->mark);
}

static Colour colour_of(const OutcomeKind *kind) {
    return kind->side == SIDE_NONE || !kind->mark ? theme.muted : theme.sides[kind->side];
}

static void draw_mark(Ui *ui, Rect rect, const Outcomes *outcomes, const OutcomeKind *kind) {
    const TextStyle style = rect.h < 30 || rect.w < 36 ? TEXT_CAPTION : TEXT_STRONG;
    ui_box(ui, rect, 3, colour_mix(theme.panel, colour_of(kind), kind->grave ? 1 : 0.22));
    ui_text(ui, rect, mark_of(ui, outcomes, kind),
            centred(inked(style, kind->grave ? theme.background : theme.text)));
}

// A die of 0 gives the other side's axis.
static Rect cell_rect(Rect grid, int sides, int a_die, int b_die) {
    const Rect row = a_die ? rect_row(grid, a_die - 1, sides, CELL_GAP)
                           : (Rect){grid.x, grid.y - AXIS, grid.w, AXIS};
    return b_die ? rect_column(row, b_die - 1, sides, CELL_GAP)
                 : (Rect){grid.x - AXIS - CELL_GAP, row.y, AXIS, row.h};
}

static void draw_grid(Ui *ui, Rect grid, const Outcomes *outcomes, int sides) {
    for (int i = 1; i <= sides; i++) {
        const char *number = ui_format(ui, "%d", i);
        ui_text(ui, cell_rect(grid, sides, i, 0), number,
                centred(inked(TEXT_CAPTION, theme.sides[SIDE_A])));
        ui_text(ui, cell_rect(grid, sides, 0, i), number,
                centred(inked(TEXT_CAPTION, theme.sides[SIDE_B])));
        for (int b = 1; b <= sides; b++) {
            draw_mark(ui, cell_rect(grid, sides, i, b), outcomes,
                      &outcomes->kinds[outcomes->cells[i - 1][b - 1]]);
        }
    }
}

static void show_grid(TablesView *view, Ui *ui, Rect area) {
    const CombatStatus *status = &view->tables.status[view->system];
    const Outcomes *outcomes = &status->outcomes;
    const int sides = status->highest;
    const Rect title = rect_cut_top(&area, LINE_HEIGHT, AXIS);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        ui_text(ui, rect_column(title, side, SIDE_COUNT, GAP),
                ui_format(ui, "%s %s's die", side == SIDE_A ? "↓" : "→", status->slots[side].label),
                inked(TEXT_CAPTION, theme.sides[side]));
    }
    const Rect grid = rect_cut_right(&area, area.w - AXIS - CELL_GAP, 0);
    if (ui_is_painting(ui)) {
        draw_grid(ui, grid, outcomes, sides);
    }
    if (status->marked && !dice_are_tumbling(view, ui)) {
        const int *dice = view->tables.now.thrown[view->system].dice;
        ui_outline(ui, rect_inset(cell_rect(grid, sides, dice[SIDE_A], dice[SIDE_B]), -3, -3), 5, 3,
                   theme.accent);
    }

    const Point pointer = ui_pointer(ui);
    const int a = 1 + (int)CLAMP((pointer.y - grid.y) / grid.h * sides, 0, sides - 1);
    const int b = 1 + (int)CLAMP((pointer.x - grid.x) / grid.w * sides, 0, sides - 1);
    const Rect cell = cell_rect(grid, sides, a, b);
    const Interaction use =
        ui_interact(ui, cell, (Control){.name = "Throw", .index = a * sides + b, .no_focus = true});
    if (use.hovered) {
        const OutcomeKind *kind = &outcomes->kinds[outcomes->cells[a - 1][b - 1]];
        g_autofree char *outcome = side_outcome_text(outcomes->names, kind->side, kind->label);
        ui_outline(ui, cell, 3, 1.5, theme.text);
        ui_tooltip(ui,
                   ui_format(ui, "%d against %d: %s. Click to enter this throw.", a, b, outcome));
    }
    if (use.clicked) {
        combat_enter_dice(&view->tables, view->system, (const int[]){a, b}, SIDE_COUNT);
    }
}

static void draw_chance(Ui *ui, Rect row, const Outcomes *outcomes, const OutcomeKind *kind) {
    const Rect key = rect_cut_left(&row, KEY_WIDTH, GAP);
    if (kind->mark) {
        draw_mark(ui, rect_centred(key, KEY_WIDTH, 22), outcomes, kind);
    }
    Rect bar = rect_cut_bottom(&row, 6, 1);
    ui_box(ui, bar, 3, theme.sunken);
    bar.w *= kind->chance;
    ui_box(ui, bar, MIN(3, bar.w / 2), colour_of(kind));
    ui_text(ui, rect_cut_right(&row, PERCENT_WIDTH, 0), ui_percent(ui, kind->chance),
            flush_right(TEXT_STRONG));
    if (kind->side != SIDE_NONE) {
        // A long name is cut rather than what befalls it.
        const char *name = side_names_get(outcomes->names, kind->side);
        const double room = MAX(row.w - ui_text_width(ui, kind->label, TEXT_BODY) - GAP_SMALL, 0);
        const double width = MIN(ui_text_width(ui, name, TEXT_BODY), room);
        ui_text(ui, rect_cut_left(&row, width, GAP_SMALL), name, TEXT_BODY);
    }
    ui_text(ui, row, kind->label, TEXT_BODY);
}

void show_outcomes(TablesView *view, Ui *ui, Rect area) {
    const CombatStatus *status = &view->tables.status[view->system];
    const Outcomes *outcomes = &status->outcomes;
    const Rect grid = rect_cut_left(&area, MIN(area.w * 0.5, area.h * 1.15), GAP_LARGE + GAP);
    const double rules_height = ui_text_height(ui, outcomes->rules, TEXT_NOTE, area.w);
    ui_text(ui, rect_cut_bottom(&area, rules_height, GAP_SMALL), outcomes->rules,
            wrapped(TEXT_NOTE));

    ui_disable_begin(ui, status->obstacle != NULL);
    ui_text(ui, rect_cut_top(&area, LINE_HEIGHT, 2), "Exact odds", TEXT_CAPTION);
    const double pitch = MIN(area.h / outcomes->kind_count, 44);
    for (int i = 0; i < outcomes->kind_count; i++) {
        draw_chance(ui, rect_cut_top(&area, MIN(pitch - 4, 28), MAX(pitch - 28, 4)), outcomes,
                    &outcomes->kinds[i]);
    }
    show_grid(view, ui, grid);
    ui_disable_end(ui);
}
