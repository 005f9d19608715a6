#include "screens/tables/outcomes.h"

#include "screens/pieces/odds_bar.h"
#include "words/combat_words.h"

enum { AXIS = 18, KEY_WIDTH = 36, PERCENT_WIDTH = 52 };

const char *outcome_mark(Ui *ui, const SideNames *names, Side side, const char *sign) {
    const char *name = side_names_get(names, side);
    const char *other = side_names_get(names, side_other(side));
    if (g_utf8_get_char(name) == g_utf8_get_char(other) || *name == ' ') {
        return ui_format(ui, "%d%s", side + 1, sign);
    }
    return ui_format(ui, "%.*s%s", (int)(g_utf8_next_char(name) - name), name, sign);
}

static Colour colour_of(const OutcomeKind *kind) {
    return kind->side == SIDE_NONE || !kind->mark ? theme.muted : theme.sides[kind->side];
}

static const char *subject_of(Ui *ui, const Outcomes *outcomes, const OutcomeKind *kind) {
    return kind->side == SIDE_NONE
               ? ""
               : ui_format(ui, "%s ", side_names_get(outcomes->names, kind->side));
}

static void draw_mark(Ui *ui, Rect rect, const OutcomeKind *kind) {
    ui_box(ui, rect, 3, colour_mix(theme.panel, colour_of(kind), kind->grave ? 1 : 0.22));
    ui_text(ui, rect, kind->mark,
            (TextStyle){.font = rect.h < 30 || rect.w < 36 ? FONT_CAPTION : FONT_STRONG,
                        .colour = kind->grave ? theme.background : theme.text,
                        .align = ALIGN_CENTRE});
}

static void draw_axes(Ui *ui, Rect grid, const Outcomes *outcomes) {
    TextStyle style = {.font = FONT_CAPTION, .align = ALIGN_CENTRE};
    for (int i = 0; i < outcomes->die; i++) {
        const char *number = ui_format(ui, "%d", i + 1);
        style.colour = theme.sides[SIDE_A];
        ui_text(ui, rect_row((Rect){grid.x - AXIS - 2, grid.y, AXIS, grid.h}, i, outcomes->die, 2),
                number, style);
        style.colour = theme.sides[SIDE_B];
        ui_text(ui, rect_column((Rect){grid.x, grid.y - AXIS, grid.w, AXIS}, i, outcomes->die, 2),
                number, style);
    }
}

static Rect cell_rect(Rect grid, int die, const int dice[SIDE_COUNT]) {
    return rect_column(rect_row(grid, dice[SIDE_A] - 1, die, 2), dice[SIDE_B] - 1, die, 2);
}

static bool show_grid(Ui *ui, Rect area, const Outcomes *outcomes, int dice[SIDE_COUNT]) {
    const int die = outcomes->die;
    const char *a_name = side_names_get(outcomes->names, SIDE_A);
    const char *b_name = side_names_get(outcomes->names, SIDE_B);
    const Rect title = rect_cut_top(&area, LINE_HEIGHT, 0);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        ui_text(ui, rect_column(title, side, SIDE_COUNT, GAP),
                side == SIDE_A ? ui_format(ui, "↓ %s's die", a_name)
                               : ui_format(ui, "→ %s's die", b_name),
                (TextStyle){.font = FONT_CAPTION, .colour = theme.sides[side]});
    }
    const Rect grid = {area.x + AXIS + 2, area.y + AXIS, area.w - AXIS - 2, area.h - AXIS};
    draw_axes(ui, grid, outcomes);
    for (int i = 0; i < die * die && ui_is_painting(ui); i++) {
        draw_mark(ui, cell_rect(grid, die, (const int[]){i / die + 1, i % die + 1}),
                  &outcomes->kinds[outcomes->cells[i / die][i % die]]);
    }
    if (outcomes->lit) {
        ui_outline(ui, rect_inset(cell_rect(grid, die, outcomes->lit), -3, -3), 5, 3, theme.accent);
    }

    const Point pointer = ui_pointer(ui);
    dice[SIDE_A] = 1 + (int)CLAMP((pointer.y - grid.y) / grid.h * die, 0, die - 1);
    dice[SIDE_B] = 1 + (int)CLAMP((pointer.x - grid.x) / grid.w * die, 0, die - 1);
    const Rect cell = cell_rect(grid, die, dice);
    const Interaction use = ui_interact(
        ui, cell, (Control){.name = "Throw", .index = dice[0] * die + dice[1], .no_focus = true});
    if (use.hovered) {
        ui_outline(ui, cell, 3, 1.5, theme.text);
        const OutcomeKind *kind = &outcomes->kinds[outcomes->cells[dice[0] - 1][dice[1] - 1]];
        ui_tooltip(ui,
                   ui_format(ui, "%d against %d: %s%s. Click to enter this throw.", dice[SIDE_A],
                             dice[SIDE_B], subject_of(ui, outcomes, kind), kind->label));
    }
    return use.clicked;
}

static void draw_chance(Ui *ui, Rect row, const char *subject, const OutcomeKind *kind) {
    const Rect key = rect_cut_left(&row, KEY_WIDTH, GAP);
    if (kind->mark) {
        draw_mark(ui, rect_centred(key, KEY_WIDTH, 22), kind);
    }
    Rect bar = rect_cut_bottom(&row, 6, 1);
    ui_box(ui, bar, 3, theme.sunken);
    bar.w *= kind->chance;
    ui_box(ui, bar, MIN(3, bar.w / 2), colour_of(kind));
    ui_text(ui, rect_cut_right(&row, PERCENT_WIDTH, 0), ui_percent(ui, kind->chance),
            (TextStyle){.font = FONT_STRONG, .align = ALIGN_RIGHT});
    // A long name is cut rather than what befalls it.
    const TextStyle plain = {0};
    const double room = MAX(row.w - ui_text_width(ui, kind->label, plain) - 1, 0);
    const double wanted = ui_text_width(ui, subject, plain);
    const Rect name = rect_cut_left(&row, MIN(wanted, room), 0);
    ui_text(ui, (Rect){name.x, name.y, name.w + (wanted <= room ? 1 : -GAP_SMALL), name.h}, subject,
            plain);
    ui_text(ui, row, kind->label, plain);
}

bool outcomes_show(Ui *ui, Rect rect, const Outcomes *outcomes, int dice[SIDE_COUNT]) {
    Rect area = panel_box(ui, rect);
    const Rect grid = rect_cut_left(&area, MIN(area.w * 0.5, area.h * 1.15), GAP_LARGE + GAP);
    const TextStyle small = {.font = FONT_SMALL, .colour = theme.muted, .wrap = true};
    const double rules_height = ui_text_height(ui, outcomes->rules, small, area.w);
    ui_text(ui, rect_cut_bottom(&area, rules_height + 1, GAP_SMALL), outcomes->rules, small);

    ui_disable_begin(ui, outcomes->stale);
    form_heading(ui, &area, "Exact odds", theme.muted);
    const double pitch = MIN(area.h / outcomes->kind_count, 44);
    for (int i = 0; i < outcomes->kind_count; i++) {
        draw_chance(ui, rect_cut_top(&area, MIN(pitch - 4, 28), MAX(pitch - 28, 4)),
                    subject_of(ui, outcomes, &outcomes->kinds[i]), &outcomes->kinds[i]);
    }
    const bool picked = show_grid(ui, grid, outcomes, dice);
    ui_disable_end(ui);
    return picked;
}
