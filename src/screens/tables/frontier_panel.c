// The Frontier panel.
#include "screens/tables/outcomes.h"
#include "screens/tables/panels.h"
#include "screens/tables/tray.h"
#include "words/combat_words.h"

static const char *const RULES[FRONTIER_VARIANT_COUNT] = {
    [FRONTIER_STANDARD] = "Each side adds a d6 to its Battle Power. The loser is destroyed if the "
                          "winner threw a 6, and otherwise retreats. By Bob Cordery, for Joseph "
                          "Morschauser's Frontier rules.",
    [FRONTIER_DOUBLE] = "Each side adds a d6 to its Battle Power. The loser is destroyed if the "
                        "winner has twice its total, and otherwise retreats two squares. Bob "
                        "Cordery's first idea, which rarely kills.",
};

static bool choose_type(Ui *ui, Rect rect, Decimal *power) {
    int chosen = -1;
    for (FrontierType type = 0; type < FRONTIER_TYPE_COUNT; type++) {
        chosen = decimal_compare(*power, frontier_type_power(type)) == 0 ? (int)type : chosen;
    }
    if (!ui_dropdown(ui, rect, "Unit type", FRONTIER_TYPES.labels, FRONTIER_TYPES.count, &chosen)) {
        return false;
    }
    *power = frontier_type_power((FrontierType)chosen);
    return true;
}

static void set_up_side(FrontierPanel *panel, Desk *desk, Ui *ui, Rect *area, Side side) {
    FrontierForces *forces = &desk->now.forces.frontier;
    FrontierUnit *unit = &forces->combat.units[side];
    PowerDraft *draft = &panel->powers[side];
    ui_scope_begin(ui, "side", side);
    form_side_name(ui, area, desk, COMBAT_FRONTIER, &forces->names, side);
    if (choose_type(ui, form_row(area), &unit->power)) {
        *draft = (PowerDraft){0};
        desk_edited(desk, COMBAT_FRONTIER, NULL);
    }
    const Rect field = form_labelled(ui, area, "Battle Power", STEPPER_WIDTH);
    if (power_field(ui, field, "Battle Power", desk, draft, &unit->power).changed) {
        desk_edited(desk, COMBAT_FRONTIER, draft);
    }
    power_message(ui, area, draft);
    if (form_checkbox(ui, area, "Cannot retreat", &unit->blocked, "If it loses, it is destroyed")) {
        desk_edited(desk, COMBAT_FRONTIER, NULL);
    }
    form_note(ui, area,
              ui_format(ui, "So far: %d destroyed, %d driven back", forces->losses[side],
                        forces->retreats[side]),
              theme.muted);
    rect_cut_top(area, GAP_LARGE, 0);
    ui_scope_end(ui);
}

static void set_up(FrontierPanel *panel, Desk *desk, Ui *ui, Rect rect) {
    FrontierForces *forces = &desk->now.forces.frontier;
    Rect area = ui_scroll_begin(ui, &panel->setup, panel_box(ui, rect));
    int variant = forces->combat.variant;
    if (ui_segmented(ui, rect_cut_top(&area, ROW_HEIGHT, GAP_LARGE), "Variant",
                     FRONTIER_VARIANTS.labels, FRONTIER_VARIANTS.count, &variant)) {
        forces->combat.variant = (FrontierVariant)variant;
        desk_edited(desk, COMBAT_FRONTIER, NULL);
    }
    int tally = 0;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        set_up_side(panel, desk, ui, &area, side);
        tally += forces->losses[side] + forces->retreats[side];
    }
    if (ui_button(ui, form_row(&area), "Clear the tally", (Button){.disabled = tally == 0})) {
        *forces = (FrontierForces){.combat = forces->combat, .names = forces->names};
        desk_edited(desk, COMBAT_FRONTIER, NULL);
    }
    ui_scroll_end(ui, &panel->setup, area.y);
}

static void show_outcomes(Desk *desk, Ui *ui, Rect rect, bool ready) {
    const FrontierForces *forces = &desk->now.forces.frontier;
    const bool lit = tray_has_dice(desk, COMBAT_FRONTIER, SIDE_COUNT) &&
                     !tray_is_tumbling(desk, ui, COMBAT_FRONTIER);
    Outcomes outcomes = {.names = &forces->names,
                         .die = FRONTIER_DIE,
                         .kind_count = FRONTIER_OUTCOME_COUNT,
                         .lit = lit && ready ? desk->now.casts[COMBAT_FRONTIER].dice : NULL,
                         .stale = !ready,
                         .rules = RULES[forces->combat.variant]};
    for (int a = 0; a < FRONTIER_DIE; a++) {
        for (int b = 0; b < FRONTIER_DIE; b++) {
            outcomes.cells[a][b] = frontier_resolve(&forces->combat, a + 1, b + 1).outcome;
        }
    }
    const FrontierOdds odds = frontier_odds(&forces->combat);
    for (FrontierOutcome i = 0; i < FRONTIER_OUTCOME_COUNT; i++) {
        const Side side = frontier_outcome_side(i);
        const bool grave = i == FRONTIER_A_DESTROYED || i == FRONTIER_B_DESTROYED;
        outcomes.kinds[i] = (OutcomeKind){
            .mark =
                side == SIDE_NONE ? "=" : outcome_mark(ui, &forces->names, side, grave ? "×" : "↓"),
            .side = side,
            .label = FRONTIER_OUTCOMES.labels[i],
            .grave = grave,
            .chance = odds.chances[i],
        };
    }
    int dice[SIDE_COUNT];
    if (outcomes_show(ui, rect, &outcomes, dice)) {
        tray_cast(desk, COMBAT_FRONTIER, dice, SIDE_COUNT, false);
    }
}

static void apply(Desk *desk, Ui *ui, const FrontierResult *result) {
    FrontierForces *forces = &desk->now.forces.frontier;
    const Side loser = result->loser;
    if (loser == SIDE_NONE) {
        desk_applied(desk, COMBAT_FRONTIER, "Nothing changes.");
        return;
    }
    (result->destroyed ? forces->losses : forces->retreats)[loser]++;
    desk_applied(desk, COMBAT_FRONTIER,
                 ui_format(ui, "%s has now had %d destroyed and %d driven back.",
                           side_names_get(&forces->names, loser), forces->losses[loser],
                           forces->retreats[loser]));
}

static void show_tray(Desk *desk, Ui *ui, Rect rect, bool ready) {
    const FrontierForces *forces = &desk->now.forces.frontier;
    const int *dice = desk->now.casts[COMBAT_FRONTIER].dice;
    Tray tray = tray_for_sides(COMBAT_FRONTIER, &forces->names, FRONTIER_DIE);
    tray.ready = ready;
    tray.finished = ready && tray_has_dice(desk, COMBAT_FRONTIER, SIDE_COUNT);
    tray.text = ready ? tray.text : "Each side needs a Battle Power.";
    FrontierResult result = {0};
    if (tray.finished) {
        result = frontier_resolve(&forces->combat, dice[SIDE_A], dice[SIDE_B]);
        const char *words =
            for_this_pass(ui, frontier_result_text(&forces->names, &forces->combat, &result));
        tray_tell(&tray, ui, words);
        desk_log_result(desk, COMBAT_FRONTIER, COMBAT_SYSTEMS.labels[COMBAT_FRONTIER], NULL, words);
    }

    Rect row = tray_show(desk, ui, rect, &tray);
    if (tray_skip_button(desk, ui, &row, COMBAT_FRONTIER)) {
        return;
    }
    if (!tray.finished) {
        tray_roll_button(desk, ui, &row, &tray);
        return;
    }
    if (tray_main_button(ui, &row, "Apply", false)) {
        apply(desk, ui, &result);
    }
    tray_discard_button(desk, ui, &row, COMBAT_FRONTIER);
}

void frontier_panel(FrontierPanel *panel, Desk *desk, Ui *ui, Rect area) {
    const PanelAreas areas = panel_areas(area);
    set_up(panel, desk, ui, areas.setup);
    const bool ready =
        panel->powers[SIDE_A].status == DECIMAL_OK && panel->powers[SIDE_B].status == DECIMAL_OK;
    show_outcomes(desk, ui, areas.table, ready);
    show_tray(desk, ui, areas.dice, ready);
}
