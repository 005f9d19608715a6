// The Table Top Battles panel.
#include "screens/tables/outcomes.h"
#include "screens/tables/panels.h"
#include "screens/tables/tray.h"
#include "words/combat_words.h"

static const char RULES[] =
    "A stand scores a d12 plus its points and modifier. A target that scores lower must choose, "
    "or loses a point if it scores under half. On a tie both throw again, and the lower chooses. "
    "The amendments are apparently Bob Cordery's.";

static void set_up_side(Desk *desk, Ui *ui, Rect *area, Side side) {
    static const char *const ROLES[TABLETOP_MODE_COUNT][SIDE_COUNT] = {
        [TABLETOP_FIRING] = {"Firing stand", "Target"},
        [TABLETOP_HAND_TO_HAND] = {"Attacking stand", "Defending stand"},
    };
    TabletopForces *forces = &desk->now.forces.tabletop;
    TabletopStand *stand = &forces->combat.stands[side];
    ui_scope_begin(ui, "side", side);
    form_heading(ui, area, ROLES[forces->combat.mode][side], theme.sides[side]);
    form_side_name(ui, area, desk, COMBAT_TABLETOP, &forces->names, side);
    if (form_stepper(ui, area, "Points", &stand->points, 0, TABLETOP_POINTS_MAX,
                     "Added to its score. At 0 the stand is removed")) {
        desk_edited(desk, COMBAT_TABLETOP, &stand->points);
    }
    if (stand->points == 0) {
        form_note(ui, area, "Removed. Give it points to bring on another stand.", theme.danger);
    }
    if (form_stepper(ui, area, "Modifier", &stand->modifier, -TABLETOP_POINTS_MAX,
                     TABLETOP_POINTS_MAX, "For cover, range or anything else in your game")) {
        desk_edited(desk, COMBAT_TABLETOP, &stand->modifier);
    }
    rect_cut_top(area, GAP_LARGE, 0);
    ui_scope_end(ui);
}

static void swap_sides(TabletopForces *forces) {
    const TabletopForces before = *forces;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        forces->combat.stands[side] = before.combat.stands[side_other(side)];
        forces_set_name(forces->names.of[side], side_names_get(&before.names, side_other(side)));
    }
}

static void set_up(Scroll *scroll, Desk *desk, Ui *ui, Rect rect) {
    TabletopForces *forces = &desk->now.forces.tabletop;
    Rect area = ui_scroll_begin(ui, scroll, panel_box(ui, rect));
    int mode = forces->combat.mode;
    if (ui_segmented(ui, rect_cut_top(&area, ROW_HEIGHT, GAP_LARGE), "Kind of attack",
                     TABLETOP_MODES.labels, TABLETOP_MODES.count, &mode)) {
        forces->combat.mode = (TabletopMode)mode;
        desk_edited(desk, COMBAT_TABLETOP, NULL);
    }
    set_up_side(desk, ui, &area, SIDE_A);
    set_up_side(desk, ui, &area, SIDE_B);
    if (ui_button(ui, form_row(&area), "Swap sides", (Button){.glyph = GLYPH_SWAP, .key = 's'})) {
        swap_sides(forces);
        desk_edited(desk, COMBAT_TABLETOP, NULL);
    }
    ui_scroll_end(ui, scroll, area.y);
}

static void show_outcomes(Desk *desk, Ui *ui, Rect rect, bool ready) {
    static const char *const MARKS[TABLETOP_OUTCOME_COUNT] = {"·", "=", "?", "−1"};
    const TabletopForces *forces = &desk->now.forces.tabletop;
    const bool lit = tray_has_dice(desk, COMBAT_TABLETOP, SIDE_COUNT) &&
                     !tray_is_tumbling(desk, ui, COMBAT_TABLETOP);
    Outcomes outcomes = {.names = &forces->names,
                         .die = TABLETOP_DIE,
                         .kind_count = TABLETOP_OUTCOME_COUNT,
                         .lit = lit ? desk->now.casts[COMBAT_TABLETOP].dice : NULL,
                         .stale = !ready,
                         .rules = RULES};
    for (int a = 0; a < TABLETOP_DIE; a++) {
        for (int b = 0; b < TABLETOP_DIE; b++) {
            // The attacker can only be made to choose by a tie, so ties take its mark.
            const TabletopThrow thrown = {{a + 1, b + 1}, {1, 2}};
            outcomes.cells[a][b] = tabletop_resolve(&forces->combat, thrown).outcome;
        }
    }
    const TabletopOdds odds = tabletop_odds(&forces->combat);
    for (TabletopOutcome i = 0; i < TABLETOP_OUTCOME_COUNT; i++) {
        const char *label = TABLETOP_OUTCOMES.labels[i];
        outcomes.kinds[i] = (OutcomeKind){
            .mark = MARKS[i],
            .side = tabletop_outcome_side(i),
            .label = i == TABLETOP_A_CHOOSES ? ui_format(ui, "%s, in half of ties", label) : label,
            .grave = i == TABLETOP_B_LOSES_POINT,
            .chance = odds.chances[i],
        };
    }
    int dice[SIDE_COUNT];
    if (outcomes_show(ui, rect, &outcomes, dice)) {
        tray_cast(desk, COMBAT_TABLETOP, dice, SIDE_COUNT, false);
    }
}

static void apply(Desk *desk, Ui *ui, const TabletopResult *result, TabletopChoice choice) {
    TabletopForces *forces = &desk->now.forces.tabletop;
    const char *effect =
        for_this_pass(ui, tabletop_effect_text(&forces->names, &forces->combat, result, choice));
    tabletop_apply(&forces->combat, result, choice);
    desk_applied(desk, COMBAT_TABLETOP, effect);
}

static void offer_result(Desk *desk, Ui *ui, Rect row, const TabletopResult *result) {
    if (result->chooser == SIDE_NONE) {
        if (tray_main_button(ui, &row, "Apply", false)) {
            apply(desk, ui, result, TABLETOP_HOLD);
        }
    } else if (tray_choice_button(ui, &row, "Hold and lose a point", 'h')) {
        apply(desk, ui, result, TABLETOP_HOLD);
    } else if (tray_choice_button(ui, &row, "Fall back", 'f')) {
        apply(desk, ui, result, TABLETOP_FALL_BACK);
    }
    tray_discard_button(desk, ui, &row, COMBAT_TABLETOP);
}

static TabletopThrow thrown_so_far(const Cast *cast) {
    const int *dice = cast->dice;
    return (TabletopThrow){{MAX(dice[0], 0), MAX(dice[1], 0)}, {MAX(dice[2], 0), MAX(dice[3], 0)}};
}

// Adds the tie throw's slots if the scores were equal.
static Tray make_tray(Desk *desk, Ui *ui, TabletopResult *result) {
    const TabletopForces *forces = &desk->now.forces.tabletop;
    const Cast *cast = &desk->now.casts[COMBAT_TABLETOP];
    Tray tray = tray_for_sides(COMBAT_TABLETOP, &forces->names, TABLETOP_DIE);
    tray.thrown_again_from = SIDE_COUNT;
    bool tied = cast->dice[2] != NOT_THROWN && cast_is_applied(cast);
    if (tray_has_dice(desk, COMBAT_TABLETOP, SIDE_COUNT)) {
        *result = tabletop_resolve(&forces->combat, thrown_so_far(cast));
        tied = result->scores[SIDE_A] == result->scores[SIDE_B];
        tray.finished = result->outcome != TABLETOP_TIED;
        const char *words =
            for_this_pass(ui, tabletop_result_text(&forces->names, &forces->combat, result));
        tray_tell(&tray, ui, words);
        if (tray.finished) {
            desk_log_result(desk, COMBAT_TABLETOP,
                            ui_format(ui, "%s: %s", COMBAT_SYSTEMS.labels[COMBAT_TABLETOP],
                                      TABLETOP_MODES.keys[forces->combat.mode]),
                            NULL, words);
        }
    }
    for (Side side = SIDE_A; tied && side < SIDE_COUNT; side++) {
        tray.slots[tray.count++] = (TraySlot){"Tie throw", tray.slots[side].die};
    }
    return tray;
}

static void roll(Desk *desk) {
    const Cast *cast = &desk->now.casts[COMBAT_TABLETOP];
    const TabletopResult result = tabletop_roll(
        &desk->now.forces.tabletop.combat,
        cast_is_applied(cast) ? (TabletopThrow){0} : thrown_so_far(cast), &desk->dice);
    const TabletopThrow thrown = result.thrown;
    const int dice[] = {thrown.dice[0], thrown.dice[1], thrown.tie_dice[0], thrown.tie_dice[1]};
    const bool tied = result.scores[SIDE_A] == result.scores[SIDE_B];
    tray_cast(desk, COMBAT_TABLETOP, dice, tied ? CAST_DICE : SIDE_COUNT, true);
}

static void show_tray(Desk *desk, Ui *ui, Rect rect, bool ready) {
    TabletopResult result = {0};
    Tray tray = make_tray(desk, ui, &result);
    tray.ready = ready;
    tray.text = ready ? tray.text : "Both stands need points.";
    Rect row = tray_show(desk, ui, rect, &tray);
    if (tray_skip_button(desk, ui, &row, COMBAT_TABLETOP)) {
        return;
    }
    if (tray.finished) {
        offer_result(desk, ui, row, &result);
    } else if (tray_main_button(ui, &row, "Roll", !ready)) {
        roll(desk);
    }
}

void tabletop_panel(Scroll *setup, Desk *desk, Ui *ui, Rect area) {
    const PanelAreas areas = panel_areas(area);
    set_up(setup, desk, ui, areas.setup);
    const TabletopStand *stands = desk->now.forces.tabletop.combat.stands;
    const bool ready = stands[SIDE_A].points > 0 && stands[SIDE_B].points > 0;
    show_outcomes(desk, ui, areas.table, ready);
    show_tray(desk, ui, areas.dice, ready);
}
