// The dialog in which one unit of the combat results table is edited.
#include "screens/tables/view.h"

enum { CONTROL_WIDTH = 176 };
static const FormStyle UNIT_FORM = {.control_width = CONTROL_WIDTH, .compact = true};

static void edit_kind(TablesView *view, Ui *ui, Rect *area, CrtUnit *unit) {
    const FormItem *changed = FORM(
        ui, area, UNIT_FORM,
        {"Type", TERMS_DROPDOWN(&unit->type, CRT_TYPES),
         .help = "An infantry division is one unit. Mountain, jaeger and panzergrenadier "
                 "formations split into regimental teams, which count as infantry; armoured ones "
                 "into those and combat commands of tanks",
         .hidden = !crt_has_erwins_rules(&view->tables)},
        {"Nationality", TERMS_DROPDOWN(&unit->nation, CRT_NATIONS)},
        {"Quality", TERMS_DROPDOWN(&unit->quality, CRT_QUALITIES),
         .hidden = unit->nation != CRT_NATION_NONE},
        {"Grade", TERMS_DROPDOWN(&unit->grade, CRT_GRADES)},
        {"Leadership", STEPPER(&unit->leadership, -CRT_LEADERSHIP_MAX, CRT_LEADERSHIP_MAX),
         .help = "Qualities better, or worse if below zero"},
        {ui_format(ui, "It reads table %s%s.", CRT_QUALITIES.labels[crt_unit_quality(unit)],
                   unit->nation == CRT_JAPANESE ? ", and takes each d as a c" : ""),
         .kind = ITEM_NOTE});
    record_edit(view, ui, changed);
}

static void edit_state(TablesView *view, Ui *ui, Rect *area, CrtUnit *unit) {
    const CrtCondition condition = crt_unit_condition(unit);
    const FormItem *changed =
        FORM(ui, area, UNIT_FORM,
             {"Duty", TERMS_DROPDOWN(&unit->duty, CRT_DUTIES),
              .help = "A unit that is elsewhere neither fights nor recovers"},
             {"Casualties (c)", STEPPER(&unit->casualties, 0, CRT_ELIMINATED_CASUALTIES),
              .help = "At 5 it is a cadre, and at 7 eliminated"},
             {"Disruptions (d)", STEPPER(&unit->disruptions, 0, CRT_DISRUPTIONS_MAX),
              .help = "One goes for each full turn in reserve"},
             {"Its own shifts", STEPPER(&unit->shift, -CRT_UNIT_SHIFT_MAX, CRT_UNIT_SHIFT_MAX),
              .help = "For its leader, formation or organisation. Above zero favours it"},
             {"Out of range when attacking", CHECKBOX(&unit->out_of_range),
              .help = "Beyond its headquarters' support: 3 shifts against it"},
             {"Entrenched when defending", CHECKBOX(&unit->entrenched),
              .help = "3 shifts in its favour, unless the whole hex has works"},
             {condition == CRT_CADRE ? "It is a cadre." : "It is eliminated.", .kind = ITEM_NOTE,
              .colour = theme.danger, .hidden = condition == CRT_FIT});
    record_edit(view, ui, changed);
}

static void show_buttons(Tables *tables, EditedUnit *edited, Ui *ui, Rect row) {
    const CrtForce *force = &tables->now.forces.crt.combat.forces[edited->side];
    CrtUnit trial = force->units[edited->index];
    if (crt_has_erwins_rules(tables) &&
        ui_button_left(ui, &row, "Replace a casualty",
                       (Button){.key = 'r', .disabled = !crt_unit_replace(&trial)})) {
        crt_replace_casualty(tables, edited->side, edited->index);
    }
    if (ui_button_left(ui, &row, "Duplicate",
                       (Button){.disabled = force->count == CRT_UNITS_MAX})) {
        crt_duplicate_unit(tables, edited->side, edited->index);
        edited->index = force->count - 1;
        ui_toast(ui, TONE_INFO, "You are now editing the copy.");
    }
    if (ui_button_left(ui, &row, "Remove", (Button){.kind = BUTTON_DANGER})) {
        crt_remove_unit(tables, edited->side, edited->index);
        edited->open = false;
    }
    const Button done = {BUTTON_PRIMARY, .disabled = tables->drafts.unit.status != DECIMAL_OK};
    edited->open &= !ui_button_right(ui, &row, "Done", done);
}

void crt_show_unit_dialog(TablesView *view, Ui *ui) {
    EditedUnit *edited = &view->unit;
    CrtForce *force = &view->tables.now.forces.crt.combat.forces[edited->side];
    edited->open &= edited->index < force->count;
    if (!edited->open) {
        return;
    }
    CrtUnit *unit = &force->units[edited->index];
    PowerDraft *draft = &view->tables.drafts.unit;
    const char *title = edited->side == CRT_ATTACKER ? "Attacking unit" : "Defending unit";
    const bool erwins = crt_has_erwins_rules(&view->tables);
    const bool plain = !erwins && crt_table_quality_count(view->tables.table->cells) == 1;
    Rect name, columns, buttons, left, right, power;
    COLUMN(ui_dialog_begin(ui, title, 640, plain ? 230 : 384, &edited->open), GAP_SMALL,
           {&name, ROW_HEIGHT}, {&columns, FILL}, {&buttons, CONTROL_HEIGHT});
    ROW(columns, 2 * GAP_LARGE, {&left, FILL}, {&right, FILL});
    ui_text(ui, rect_cut_left(&name, left.w - CONTROL_WIDTH, 0), "Name", TEXT_BODY);
    bool entered = name_field(
        view, ui, name, unit->name,
        (Field){.placeholder = "Optional", .autofocus = edited->added, .max_length = 60});
    FORM(ui, &left, UNIT_FORM, {"Power", PLACE(&power)});
    entered |= power_field(view, ui, power, "Power", draft, &unit->power);
    power_message(ui, &left, draft);
    edited->open &= !entered || draft->status != DECIMAL_OK;
    if (!plain) {
        edit_kind(view, ui, &left, unit);
    }
    if (erwins) {
        edit_state(view, ui, &right, unit);
    }
    show_buttons(&view->tables, edited, ui, buttons);
    ui_dialog_end(ui);
}
