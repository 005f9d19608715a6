// The dialog in which one unit of the combat results table is edited.
#include "screens/tables/crt_panel.h"
#include "words/crt_words.h"

#include <string.h>

enum { CHOICE_WIDTH = 176 };

static int choose(Ui *ui, Rect *area, const char *label, const Terms *terms, int value,
                  bool *changed) {
    *changed |= ui_dropdown(ui, form_labelled(ui, area, label, CHOICE_WIDTH), label, terms->labels,
                            terms->count, &value);
    return value;
}

static void edit_identity(CrtPanel *panel, Desk *desk, Ui *ui, Rect name_row, Rect *area,
                          CrtUnit *unit) {
    const double name_width = name_row.w - area->w + CHOICE_WIDTH;
    const FieldEdit name = ui_text_field(
        ui, form_labelled(ui, &name_row, "Name", name_width), "Name", unit->name,
        (Field){.placeholder = "Optional", .autofocus = panel->adding, .max_length = 60});
    if (name.changed) {
        forces_set_name(unit->name, name.text);
        desk_edited(desk, COMBAT_CRT, unit->name);
    }
    const FieldEdit power = power_field(ui, form_labelled(ui, area, "Power", CHOICE_WIDTH), "Power",
                                        desk, &panel->unit_power, &unit->power);
    if (power.changed) {
        desk_edited(desk, COMBAT_CRT, &unit->power);
    }
    power_message(ui, area, &panel->unit_power);
    if ((name.entered || power.entered) && panel->unit_power.status == DECIMAL_OK) {
        panel->editing = false;
    }
}

static bool edit_kind(Ui *ui, Rect *area, CrtUnit *unit) {
    bool changed = false;
    unit->type = choose(ui, area, "Type", &CRT_TYPES, unit->type, &changed);
    ui_tooltip(ui, "An infantry division is one unit. Mountain, jaeger and panzergrenadier "
                   "formations split into regimental teams, which count as infantry; armoured ones "
                   "into those and combat commands of tanks");
    unit->nation = choose(ui, area, "Nationality", &CRT_NATIONS, unit->nation, &changed);
    if (unit->nation == CRT_NATION_NONE) {
        unit->quality = choose(ui, area, "Quality", &CRT_QUALITIES, unit->quality, &changed);
    }
    unit->grade = choose(ui, area, "Grade", &CRT_GRADES, unit->grade, &changed);
    changed |= form_stepper(ui, area, "Leadership", &unit->leadership, -CRT_LEADERSHIP_MAX,
                            CRT_LEADERSHIP_MAX, "Qualities better, or worse if below zero");
    form_note(ui, area,
              ui_format(ui, "It reads table %s%s.", CRT_QUALITIES.labels[crt_unit_quality(unit)],
                        unit->nation == CRT_JAPANESE ? ", and takes each d as a c" : ""),
              theme.muted);
    return changed;
}

static bool edit_state(Ui *ui, Rect *area, CrtUnit *unit) {
    bool changed = false;
    unit->duty = choose(ui, area, "Duty", &CRT_DUTIES, unit->duty, &changed);
    ui_tooltip(ui, "A unit that is elsewhere neither fights nor recovers");
    changed |= form_stepper(ui, area, "Casualties (c)", &unit->casualties, 0,
                            CRT_ELIMINATED_CASUALTIES, "At 5 it is a cadre, and at 7 eliminated");
    changed |= form_stepper(ui, area, "Disruptions (d)", &unit->disruptions, 0, CRT_DISRUPTIONS_MAX,
                            "One goes for each full turn in reserve");
    changed |= form_stepper(ui, area, "Its own shifts", &unit->shift, -CRT_UNIT_SHIFT_MAX,
                            CRT_UNIT_SHIFT_MAX,
                            "For its leader, formation or organisation. Above zero favours it");
    changed |= form_checkbox(ui, area, "Out of range when attacking", &unit->out_of_range,
                             "Beyond its headquarters' support: 3 shifts against it");
    changed |= form_checkbox(ui, area, "Entrenched when defending", &unit->entrenched,
                             "3 shifts in its favour, unless the whole hex has works");
    const CrtCondition condition = crt_unit_condition(unit);
    if (condition != CRT_FIT) {
        form_note(ui, area, condition == CRT_CADRE ? "It is a cadre." : "It is eliminated.",
                  theme.danger);
    }
    return changed;
}

static void show_buttons(CrtPanel *panel, Desk *desk, Ui *ui, Rect row) {
    CrtCombat *combat = &desk->now.forces.crt.combat;
    CrtForce *force = &combat->forces[panel->edited_side];
    CrtUnit *unit = &force->units[panel->edited_unit];
    CrtUnit trial = *unit;
    if (ui_button_left(ui, &row, "Replace a casualty",
                       (Button){.key = 'r', .disabled = !crt_unit_replace(&trial)})) {
        g_autofree char *told = crt_replace_told(combat, panel->edited_side, panel->edited_unit);
        desk_edited(desk, COMBAT_CRT, NULL);
        desk_log(desk, COMBAT_SYSTEMS.labels[COMBAT_CRT], NULL, told);
    }
    if (ui_button_left(ui, &row, "Duplicate",
                       (Button){.disabled = force->count == CRT_UNITS_MAX})) {
        force->units[force->count] = *unit;
        panel->edited_unit = force->count++;
        desk_edited(desk, COMBAT_CRT, NULL);
        ui_toast(ui, TONE_INFO, "You are now editing the copy.");
    }
    if (ui_button_left(ui, &row, "Remove", (Button){.kind = BUTTON_DANGER})) {
        memmove(unit, unit + 1, (--force->count - panel->edited_unit) * sizeof *unit);
        desk_edited(desk, COMBAT_CRT, NULL);
        panel->editing = false;
    }
    const Button done = {.kind = BUTTON_PRIMARY,
                         .disabled = panel->unit_power.status != DECIMAL_OK};
    if (ui_button_right(ui, &row, "Done", done)) {
        panel->editing = false;
    }
}

void crt_unit_dialog(CrtPanel *panel, Desk *desk, Ui *ui) {
    CrtForce *force = &desk->now.forces.crt.combat.forces[panel->edited_side];
    panel->editing &= panel->edited_unit < force->count;
    if (!panel->editing) {
        return;
    }
    CrtUnit *unit = &force->units[panel->edited_unit];
    const char *title = panel->edited_side == CRT_ATTACKER ? "Attacking unit" : "Defending unit";
    Rect inside = ui_dialog_begin(ui, title, 640, 384, &panel->editing);
    const Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT, GAP);
    const Rect name_row = form_row(&inside);
    Rect left = rect_column(inside, 0, 2, 2 * GAP_LARGE);
    Rect right = rect_column(inside, 1, 2, 2 * GAP_LARGE);
    edit_identity(panel, desk, ui, name_row, &left, unit);
    bool changed = edit_kind(ui, &left, unit);
    changed |= edit_state(ui, &right, unit);
    if (changed) {
        desk_edited(desk, COMBAT_CRT, NULL);
    }
    show_buttons(panel, desk, ui, buttons);
    ui_dialog_end(ui);
}
