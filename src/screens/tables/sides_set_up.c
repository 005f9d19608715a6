// The set-ups of Frontier, Table Top Battles and Friction, in each of which two named sides meet.
#include "screens/tables/view.h"

// The name, beside a mark in the side's colour.
static void show_name(TablesView *view, Ui *ui, Rect row, SideNames *names, Side side) {
    ui_box(ui, rect_cut_left(&row, 5, 6), 2, theme.sides[side]);
    name_field(view, ui, row, names->of[side], (Field){.placeholder = "Name", .max_length = 30});
}

static void frontier_side(TablesView *view, Ui *ui, Rect *area, Side side) {
    FrontierForces *forces = &view->tables.now.forces.frontier;
    FrontierUnit *unit = &forces->combat.units[side];
    PowerDraft *draft = &view->tables.drafts.frontier[side];
    show_name(view, ui, rect_cut_top(area, ROW_HEIGHT, GAP_SMALL), &forces->names, side);
    int chosen = -1;
    for (FrontierType type = 0; type < FRONTIER_TYPE_COUNT; type++) {
        chosen = decimal_compare(unit->power, frontier_type_power(type)) == 0 ? (int)type : chosen;
    }
    Rect power;
    if (FORM(ui, area, SET_UP_FORM,
             {"Unit type", TERMS_DROPDOWN(&chosen, FRONTIER_TYPES), .unlabelled = true},
             {"Battle Power", PLACE(&power)})) {
        unit->power = frontier_type_power((FrontierType)chosen);
        *draft = (PowerDraft){0};
        tables_edited(&view->tables, COMBAT_FRONTIER);
    }
    power_field(view, ui, power, "Battle Power", draft, &unit->power);
    power_message(ui, area, draft);
    const char *tally = ui_format(ui, "So far: %d destroyed, %d driven back", forces->losses[side],
                                  forces->retreats[side]);
    SET_UP(view, ui, area,
           {"Cannot retreat", CHECKBOX(&unit->blocked), .help = "If it loses, it is destroyed"},
           {tally, .kind = ITEM_NOTE});
}

static void tabletop_side(TablesView *view, Ui *ui, Rect *area, Side side) {
    static const char *const ROLES[TABLETOP_MODE_COUNT][SIDE_COUNT] = {
        [TABLETOP_FIRING] = {"Firing stand", "Target"},
        [TABLETOP_HAND_TO_HAND] = {"Attacking stand", "Defending stand"},
    };
    TabletopForces *forces = &view->tables.now.forces.tabletop;
    TabletopStand *stand = &forces->combat.stands[side];
    ui_label(ui, area, ROLES[forces->combat.mode][side], inked(TEXT_CAPTION, theme.sides[side]),
             GAP_SMALL);
    show_name(view, ui, rect_cut_top(area, ROW_HEIGHT, GAP_SMALL), &forces->names, side);
    SET_UP(view, ui, area,
           {"Points", STEPPER(&stand->points, 0, TABLETOP_POINTS_MAX),
            .help = "Added to its score. At 0 the stand is removed"},
           {"Removed. Give it points to bring on another stand.", .kind = ITEM_NOTE,
            .colour = theme.danger, .hidden = stand->points > 0},
           {"Modifier", STEPPER(&stand->modifier, -TABLETOP_POINTS_MAX, TABLETOP_POINTS_MAX),
            .help = "For cover, range or anything else in your game"});
}

// They can be stepped, as the rest of the game also tires, hits and rallies a unit.
static void friction_wear(TablesView *view, Ui *ui, Rect *area, FrictionUnit *unit) {
    bool fresh = false;
    const FormItem *changed =
        FORM(ui, area, (FormStyle){.compact = true},
             {"Fatigue", STEPPER(&unit->fatigue, 0, FORCES_TALLY_MAX)},
             {"Hits", STEPPER(&unit->hits, 0, FORCES_TALLY_MAX), .beside = true},
             {"Start a fresh unit", BUTTON(&fresh), .beside = true, .width = ROW_HEIGHT,
              .button = {.kind = BUTTON_QUIET, .glyph = GLYPH_TRASH, .icon_only = true}});
    if (fresh) {
        *unit = (FrictionUnit){0};
    }
    record_edit(view, ui, changed);
}

static void friction_side(TablesView *view, Ui *ui, Rect *area, Side side) {
    static const char *const FLANKS[] = {"No flank touched", "One flank touched −1",
                                         "Both flanks touched −2"};
    const char *const *labels = FRICTION_SCREENS.labels;
    const char *const screens[] = {labels[0], ui_format(ui, "%s −1", labels[1]), labels[2]};
    FrictionForces *forces = &view->tables.now.forces.friction;
    FrictionUnit *unit = &forces->combat.units[side];
    const int modifier = friction_modifier(unit);
    Rect title = rect_cut_top(area, ROW_HEIGHT, GAP_SMALL);
    ui_text(ui, rect_cut_right(&title, 64, GAP_SMALL),
            ui_format(ui, "d6 %s %d", modifier < 0 ? "−" : "+", ABS(modifier)),
            flush_right(inked(TEXT_STRONG, theme.sides[side])));
    show_name(view, ui, title, &forces->names, side);
    SET_UP(view, ui, area,
           {"Battalion quality",
            STEPPER(&unit->quality, -FRICTION_QUALITY_MAX, FRICTION_QUALITY_MAX),
            .help = "The lead battalion's quality, added to the die"},
           {"Light troops", DROPDOWN(&unit->screen, screens, FRICTION_SCREEN_COUNT),
            .unlabelled = true,
            .help = "A side that alone has dedicated skirmishers throws two dice and picks one"},
           {"Flanks touched", DROPDOWN(&unit->flanks_touched, FLANKS, FRICTION_FLANKS + 1),
            .unlabelled = true},
           {"Flanking +1", CHECKBOX(&unit->flanking), .help = "It is on the enemy's flank or rear"},
           {"Advantage +1", CHECKBOX(&unit->advantage), .beside = true,
            .help = "Won last turn; it lapses when this one ends"},
           {"Superior skirmishers +1", CHECKBOX(&unit->superior_skirmishers)});
    friction_wear(view, ui, area, unit);
    if (unit->advantage_next) {
        ui_label(ui, area, "Advantage next turn", inked(TEXT_CAPTION, theme.sides[side]), 0);
    }
}

typedef void (*SideSetUp)(TablesView *view, Ui *ui, Rect *area, Side side);

static void show_sides(TablesView *view, Ui *ui, Rect *area, SideSetUp set_up, double gap) {
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        ui_scope_begin(ui, "side", side);
        set_up(view, ui, area, side);
        ui_scope_end(ui);
        rect_cut_top(area, gap, 0);
    }
}

static void show_variants(TablesView *view, Ui *ui, Rect *area, const char *name,
                          const Terms *terms, int *chosen) {
    if (ui_segmented(ui, rect_cut_top(area, ROW_HEIGHT, GAP_LARGE), name, terms->labels,
                     terms->count, chosen)) {
        tables_edited(&view->tables, view->system);
    }
}

static void frontier_set_up(TablesView *view, Ui *ui, Rect *area) {
    FrontierForces *forces = &view->tables.now.forces.frontier;
    show_variants(view, ui, area, "Variant", &FRONTIER_VARIANTS,
                  INT_OR_ENUM(&forces->combat.variant));
    show_sides(view, ui, area, frontier_side, GAP_LARGE);
    const int tally = forces->losses[SIDE_A] + forces->retreats[SIDE_A] + forces->losses[SIDE_B] +
                      forces->retreats[SIDE_B];
    if (ui_button(ui, rect_cut_top(area, ROW_HEIGHT, 0), "Clear the tally",
                  (Button){.disabled = tally == 0})) {
        *forces = (FrontierForces){.combat = forces->combat, .names = forces->names};
        tables_edited(&view->tables, COMBAT_FRONTIER);
    }
}

static void tabletop_set_up(TablesView *view, Ui *ui, Rect *area) {
    show_variants(view, ui, area, "Kind of attack", &TABLETOP_MODES,
                  INT_OR_ENUM(&view->tables.now.forces.tabletop.combat.mode));
    show_sides(view, ui, area, tabletop_side, GAP_LARGE);
    if (ui_button(ui, rect_cut_top(area, ROW_HEIGHT, 0), "Swap sides",
                  (Button){.glyph = GLYPH_SWAP, .key = 's'})) {
        tabletop_swap_sides(&view->tables);
    }
}

static void friction_set_up(TablesView *view, Ui *ui, Rect *area) {
    show_sides(view, ui, area, friction_side, GAP_SMALL);
    const Button end = {.key = 'n',
                        .help = "Advantage won in this turn begins, and the last turn's lapses"};
    if (ui_button(ui, rect_cut_top(area, ROW_HEIGHT, 0),
                  ui_format(ui, "End turn %d", view->tables.now.forces.friction.turn), end)) {
        ui_toast(ui, TONE_INFO, friction_next_turn(&view->tables));
    }
}

void show_sides_set_up(TablesView *view, Ui *ui, Rect area) {
    static void (*const SET_UPS[COMBAT_SYSTEM_COUNT])(TablesView *, Ui *, Rect *) = {
        NULL, frontier_set_up, tabletop_set_up, friction_set_up};
    Rect content = ui_scroll_begin_form(ui, &view->set_ups[view->system], area);
    SET_UPS[view->system](view, ui, &content);
    ui_scroll_end(ui, &view->set_ups[view->system], content.y);
}
