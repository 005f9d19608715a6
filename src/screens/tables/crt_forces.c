// The CRT panel's list of each side's units.
#include "screens/tables/crt_panel.h"
#include "words/crt_words.h"

enum { UNIT_HEIGHT = 38, STANDING_HEIGHT = 15 };

static void edit_unit(CrtPanel *panel, Side side, int index, bool adding) {
    panel->editing = true;
    panel->adding = adding;
    panel->edited_side = side;
    panel->edited_unit = index;
    panel->unit_power = (PowerDraft){0};
}

static void add_unit(CrtPanel *panel, Desk *desk, Side side) {
    CrtForce *force = &desk->now.forces.crt.combat.forces[side];
    CrtUnit unit = crt_unit_new(decimal_of(1, 0));
    if (force->count > 0) {
        const CrtUnit *last = &force->units[force->count - 1];
        unit.power = last->power;
        unit.nation = last->nation;
        unit.quality = last->quality;
    }
    force->units[force->count++] = unit;
    desk_edited(desk, COMBAT_CRT, NULL);
    edit_unit(panel, side, force->count - 1, true);
}

// What bears on its next combat besides its wear, or NULL.
static const char *unit_standing(Ui *ui, const CrtUnit *unit, Side side) {
    if (crt_unit_condition(unit) == CRT_ELIMINATED) {
        return NULL;
    }
    const char *duty = unit->retreating             ? "Retreats"
                       : unit->duty == CRT_FIGHTING ? NULL
                                                    : CRT_DUTIES.labels[unit->duty];
    const char *position = side == CRT_ATTACKER ? (unit->out_of_range ? "Out of range" : NULL)
                                                : (unit->entrenched ? "Entrenched" : NULL);
    return duty && position ? ui_format(ui, "%s · %s", duty, position) : duty ? duty : position;
}

// "B · German infantry"
static const char *unit_kind(Ui *ui, const CrtUnit *unit) {
    const char *quality = CRT_QUALITIES.labels[crt_unit_quality(unit)];
    return unit->nation == CRT_NATION_NONE
               ? ui_format(ui, "%s · %s", quality, CRT_TYPES.labels[unit->type])
               : ui_format(ui, "%s · %s %s", quality, CRT_NATIONS.labels[unit->nation],
                           CRT_TYPES.keys[unit->type]);
}

static void draw_unit(Ui *ui, Rect rect, const CrtCombat *combat, Side side, int index,
                      int shifts) {
    const CrtUnit *unit = &combat->forces[side].units[index];
    const Colour ink = crt_unit_fights(unit) ? theme.text : theme.muted;
    Rect bottom = rect_inset(rect, 6, 2);
    Rect top = rect_cut_top(&bottom, 18, 0);
    const char *standing = unit_standing(ui, unit, side);
    if (standing) {
        ui_text(ui, rect_cut_bottom(&bottom, STANDING_HEIGHT, 0), standing,
                (TextStyle){.font = FONT_SMALL,
                            .colour = unit->retreating ? theme.warning : theme.muted});
    }

    const DecimalText power = decimal_text(unit->power);
    const TextStyle number = {.font = FONT_STRONG, .colour = ink, .align = ALIGN_RIGHT};
    const DecimalText multiplier = decimal_text(crt_multiplier(shifts));
    const char *share =
        shifts == 0 ? power.text : ui_format(ui, "%s × %s", power.text, multiplier.text);
    const double width = MIN(ui_text_width(ui, share, number) + 1, top.w / 2);
    ui_text(ui, rect_cut_right(&top, width, GAP), share, number);
    ui_text(ui, top, for_this_pass(ui, crt_unit_name(combat, side, index)),
            (TextStyle){.colour = ink});

    const char *state = for_this_pass(ui, crt_unit_state(unit));
    const bool fresh = unit->casualties + unit->disruptions == 0;
    const TextStyle wear = {.font = fresh ? FONT_SMALL : FONT_CAPTION,
                            .colour = crt_unit_condition(unit) != CRT_FIT ? theme.danger
                                      : fresh                             ? theme.muted
                                                                          : theme.warning,
                            .align = ALIGN_RIGHT};
    ui_text(ui, rect_cut_right(&bottom, ui_text_width(ui, state, wear) + 1, GAP_SMALL), state,
            wear);
    ui_text(ui, bottom, unit_kind(ui, unit),
            (TextStyle){.font = FONT_SMALL, .colour = theme.muted});
}

static void show_unit(CrtPanel *panel, Desk *desk, Ui *ui, Rect row, Side side, int index) {
    CrtCombat *combat = &desk->now.forces.crt.combat;
    CrtUnit *unit = &combat->forces[side].units[index];
    const char *name = for_this_pass(ui, crt_unit_name(combat, side, index));
    ui_scope_begin(ui, "unit", index);
    Rect box = rect_cut_left(&row, 22, 2);
    bool fights = crt_unit_fights(unit);
    ui_disable_begin(ui, crt_unit_condition(unit) == CRT_ELIMINATED);
    if (ui_checkbox(ui, rect_cut_top(&box, UNIT_HEIGHT, 0), "", &fights)) {
        unit->duty = fights ? CRT_FIGHTING : CRT_RESERVE;
        desk_edited(desk, COMBAT_CRT, NULL);
    }
    ui_tooltip(ui, "Ticked, it fights; otherwise it is in reserve, and sheds a d each full turn");
    ui_disable_end(ui);

    ui_box(ui, row, RADIUS, theme.raised);
    if (ui_list_row(ui, row, (Control){.name = name, .id = "edit"}, false).clicked) {
        edit_unit(panel, side, index, false);
    }
    const int shifts = panel->assessment.strengths[side].unit_shifts[index];
    ui_tooltip(ui, shifts == 0
                       ? ui_format(ui, "Edit %s", name)
                       : ui_format(ui, "Edit %s. Its multiplier stands for %d shift%s %s it", name,
                                   ABS(shifts), ABS(shifts) == 1 ? "" : "s",
                                   shifts < 0 ? "against" : "for"));
    draw_unit(ui, row, combat, side, index, shifts);
    ui_scope_end(ui);
}

static void show_side(CrtPanel *panel, Desk *desk, Ui *ui, Rect *area, Side side) {
    const CrtForce *force = &desk->now.forces.crt.combat.forces[side];
    ui_scope_begin(ui, "side", side);
    Rect title = rect_cut_top(area, LINE_HEIGHT + 2, 2);
    const Button add = {
        .kind = BUTTON_QUIET, .glyph = GLYPH_PLUS, .disabled = force->count == CRT_UNITS_MAX};
    if (ui_button_right(ui, &title, "Add a unit", add)) {
        add_unit(panel, desk, side);
    }
    form_heading(ui, &title, CRT_SIDES.labels[side], theme.sides[side]);
    for (int i = 0; i < force->count; i++) {
        const double more = unit_standing(ui, &force->units[i], side) ? STANDING_HEIGHT : 0;
        show_unit(panel, desk, ui, rect_cut_top(area, UNIT_HEIGHT + more, 2), side, i);
    }
    rect_cut_top(area, GAP_SMALL, 0);
    ui_scope_end(ui);
}

static void end_turn(Desk *desk, Ui *ui) {
    CrtForces *forces = &desk->now.forces.crt;
    g_autofree char *told = crt_end_turn_told(&forces->combat);
    const char *text = ui_format(ui, "Turn %d ends. %s", forces->turn++, told);
    desk_edited(desk, COMBAT_CRT, NULL);
    desk_log(desk, COMBAT_SYSTEMS.labels[COMBAT_CRT], NULL, text);
    ui_toast(ui, TONE_INFO, text);
}

void crt_show_forces(CrtPanel *panel, Desk *desk, Ui *ui, Rect *area) {
    CrtForces *forces = &desk->now.forces.crt;
    show_side(panel, desk, ui, area, CRT_ATTACKER);
    show_side(panel, desk, ui, area, CRT_DEFENDER);

    Rect row = rect_cut_top(area, ROW_HEIGHT, GAP);
    if (ui_button(ui, rect_cut_left(&row, row.w * 0.45, GAP_SMALL), "Swap sides",
                  (Button){.key = 's'})) {
        const CrtForce attackers = forces->combat.forces[CRT_ATTACKER];
        forces->combat.forces[CRT_ATTACKER] = forces->combat.forces[CRT_DEFENDER];
        forces->combat.forces[CRT_DEFENDER] = attackers;
        desk_edited(desk, COMBAT_CRT, NULL);
    }
    if (ui_button(ui, row, ui_format(ui, "End turn %d", forces->turn), (Button){.key = 'n'})) {
        end_turn(desk, ui);
    }
    ui_tooltip(ui, "Each unit that has spent the whole turn in reserve sheds a disruption");
}
