// The CRT panel's list of each side's units.
#include "screens/tables/view.h"
#include "words/crt_words.h"

enum { UNIT_HEIGHT = 38, PLAIN_UNIT_HEIGHT = 24, STANDING_HEIGHT = 15 };

static void edit_unit(TablesView *view, Side side, int index, bool added) {
    view->unit = (EditedUnit){.open = true, .added = added, .side = side, .index = index};
    view->tables.drafts.unit = (PowerDraft){0};
}

static void draw_unit(Ui *ui, Rect rect, const CrtUnit *unit, const char *name, int shifts,
                      bool erwins) {
    const Colour ink = crt_unit_fights(unit) ? theme.text : theme.muted;
    Rect top, bottom;
    COLUMN(rect_inset(rect, 6, 2), 0, {&top, 18}, {&bottom, 16});

    const DecimalText power = decimal_text(unit->power);
    const DecimalText multiplier = decimal_text(crt_multiplier(shifts));
    const char *share =
        shifts == 0 ? power.text : ui_format(ui, "%s × %s", power.text, multiplier.text);
    const double width = MIN(ui_text_width(ui, share, TEXT_STRONG), top.w / 2);
    ui_text(ui, rect_cut_right(&top, width, GAP), share, inked(TEXT_STRONG, ink));
    ui_text(ui, top, name, inked(TEXT_BODY, ink));

    if (!erwins) {
        return;
    }
    const bool fresh = unit->casualties + unit->disruptions == 0;
    const Colour wear = crt_unit_condition(unit) == CRT_FIT ? theme.warning : theme.danger;
    ui_text_right(ui, &bottom, ui_take(ui, crt_unit_state(unit)),
                  fresh ? TEXT_NOTE : inked(TEXT_CAPTION, wear), GAP_SMALL);
    ui_text(ui, bottom, ui_take(ui, crt_unit_kind(unit)), TEXT_NOTE);
}

static void show_unit(TablesView *view, Ui *ui, Rect *area, Side side, int index) {
    CrtCombat *combat = &view->tables.now.forces.crt.combat;
    CrtUnit *unit = &combat->forces[side].units[index];
    const char *name = ui_take(ui, crt_unit_name(combat, side, index));
    const bool erwins = crt_has_erwins_rules(&view->tables);
    const char *standing = erwins ? ui_take(ui, crt_unit_standing(unit, side)) : NULL;
    const double height = erwins ? UNIT_HEIGHT : PLAIN_UNIT_HEIGHT;
    Rect row = rect_cut_top(area, height + (standing ? STANDING_HEIGHT : 0), 2);
    ui_scope_begin(ui, "unit", index);
    Rect box = rect_cut_left(&row, 22, 2);
    bool fights = crt_unit_fights(unit);
    if (FORM(ui, &box, SET_UP_FORM,
             {"", CHECKBOX(&fights), .height = height + GAP_SMALL,
              .disabled = crt_unit_condition(unit) == CRT_ELIMINATED,
              .help =
                  "Ticked, it fights; otherwise it is in reserve, and sheds a d each full turn"})) {
        unit->duty = fights ? CRT_FIGHTING : CRT_RESERVE;
        tables_edited(&view->tables, COMBAT_CRT);
    }

    const int shifts = view->tables.lookup.assessment.strengths[side].unit_shifts[index];
    const char *help =
        shifts == 0
            ? ui_format(ui, "Edit %s", name)
            : ui_format(ui, "Edit %s. Its multiplier stands for %d shift%s %s it", name,
                        ABS(shifts), ABS(shifts) == 1 ? "" : "s", shifts < 0 ? "against" : "for");
    ui_box(ui, row, RADIUS, theme.raised);
    if (ui_list_row(ui, row, (Control){name, .id = "edit", .help = help}, false).clicked) {
        edit_unit(view, side, index, false);
    }
    draw_unit(ui, row, unit, name, shifts, erwins);
    row = rect_inset(row, 6, 2);
    ui_text(ui, rect_cut_bottom(&row, STANDING_HEIGHT, 0), standing,
            inked(TEXT_SMALL, unit->retreating ? theme.warning : theme.muted));
    ui_scope_end(ui);
}

void crt_show_forces(TablesView *view, Ui *ui, Rect *area) {
    Tables *tables = &view->tables;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const CrtForce *force = &tables->now.forces.crt.combat.forces[side];
        ui_scope_begin(ui, "side", side);
        Rect title = rect_cut_top(area, LINE_HEIGHT + 2, 2);
        const Button add = {BUTTON_QUIET, .glyph = GLYPH_PLUS,
                            .disabled = force->count == CRT_UNITS_MAX};
        if (ui_button_right(ui, &title, "Add a unit", add)) {
            crt_add_unit(tables, side);
            edit_unit(view, side, force->count - 1, true);
        }
        ui_text(ui, title, CRT_SIDES.labels[side], inked(TEXT_CAPTION, theme.sides[side]));
        for (int i = 0; i < force->count; i++) {
            show_unit(view, ui, area, side, i);
        }
        rect_cut_top(area, GAP_SMALL, 0);
        ui_scope_end(ui);
    }

    Rect row = rect_cut_top(area, ROW_HEIGHT, GAP);
    if (ui_button(ui, rect_cut_left(&row, row.w * 0.45, GAP_SMALL), "Swap sides",
                  (Button){.key = 's'})) {
        crt_swap_sides(tables);
    }
    const Button end = {
        .key = 'n',
        .help = "Each unit that has spent the whole turn in reserve sheds a disruption"};
    if (crt_has_erwins_rules(tables) &&
        ui_button(ui, row, ui_format(ui, "End turn %d", tables->now.forces.crt.turn), end)) {
        ui_toast(ui, TONE_INFO, crt_next_turn(tables));
    }
}
