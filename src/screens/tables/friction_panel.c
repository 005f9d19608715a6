// The Friction panel.
#include "screens/tables/outcomes.h"
#include "screens/tables/panels.h"
#include "screens/tables/tray.h"
#include "words/combat_words.h"

enum { SPARE_DIE = SIDE_COUNT }; // the skirmishers' second, in the cast
enum { CAPTION_HEIGHT = 16 };

typedef enum { A_HIT, A_ADVANTAGE, NEITHER, B_ADVANTAGE, B_HIT, A_FATIGUE, B_FATIGUE, KINDS } Kind;

static const char RULES[] = "A total above zero fatigues the enemy. Half as much again as the "
                            "other total gains advantage; three times as much is a hit instead.";

static bool set_up_modifiers(Ui *ui, Rect *area, FrictionUnit *unit) {
    static const char *const FLANKS[] = {"No flank touched", "One flank touched −1",
                                         "Both flanks touched −2"};
    const char *const *labels = FRICTION_SCREENS.labels;
    const char *const screens[] = {labels[0], ui_format(ui, "%s −1", labels[1]), labels[2]};
    int screen = unit->screen;
    bool changed =
        ui_dropdown(ui, form_row(area), "Light troops", screens, FRICTION_SCREEN_COUNT, &screen);
    ui_tooltip(ui, "A side that alone has dedicated skirmishers throws two dice and picks one");
    unit->screen = (FrictionScreen)screen;
    changed |= ui_dropdown(ui, form_row(area), "Flanks touched", FLANKS, FRICTION_FLANKS + 1,
                           &unit->flanks_touched);

    Rect left = rect_column(*area, 0, 2, GAP_SMALL);
    Rect right = rect_column(*area, 1, 2, GAP_SMALL);
    changed |= form_checkbox(ui, &left, "Flanking +1", &unit->flanking,
                             "It is on the enemy's flank or rear");
    changed |= form_checkbox(ui, &right, "Advantage +1", &unit->advantage,
                             "Won last turn; it lapses when this one ends");
    rect_cut_top(area, left.y - area->y, 0);
    changed |=
        form_checkbox(ui, area, "Superior skirmishers +1", &unit->superior_skirmishers, NULL);
    return changed;
}

// They can be stepped, as the rest of the game also tires, hits and rallies a unit.
static void set_up_wear(Desk *desk, Ui *ui, Rect *area, FrictionUnit *unit) {
    static const char *const LABELS[] = {"Fatigue", "Hits"};
    int *const tallies[] = {&unit->fatigue, &unit->hits};
    Rect rows = rect_cut_top(area, CAPTION_HEIGHT + ROW_HEIGHT, 2);
    Rect last = rect_cut_right(&rows, ROW_HEIGHT, GAP_SMALL);
    for (int i = 0; i < 2; i++) {
        Rect column = rect_column(rows, i, 2, GAP_SMALL);
        const Rect stepper = rect_cut_bottom(&column, ROW_HEIGHT, 0);
        form_heading(ui, &column, LABELS[i], theme.muted);
        if (ui_stepper(ui, stepper, LABELS[i], tallies[i], 0, FORCES_TALLY_MAX)) {
            desk_edited(desk, COMBAT_FRICTION, tallies[i]);
        }
    }
    const Button fresh = {.kind = BUTTON_QUIET, .glyph = GLYPH_TRASH, .icon_only = true};
    if (ui_button(ui, rect_cut_bottom(&last, ROW_HEIGHT, 0), "Start a fresh unit", fresh)) {
        *unit = (FrictionUnit){0};
        desk_edited(desk, COMBAT_FRICTION, NULL);
    }
}

static void set_up_side(Desk *desk, Ui *ui, Rect *area, Side side) {
    FrictionForces *forces = &desk->now.forces.friction;
    FrictionUnit *unit = &forces->combat.units[side];
    ui_scope_begin(ui, "side", side);
    Rect title = form_row(area);
    const int modifier = friction_modifier(unit);
    ui_text(ui, rect_cut_right(&title, 64, GAP_SMALL),
            ui_format(ui, "d6 %s %d", modifier < 0 ? "−" : "+", ABS(modifier)),
            (TextStyle){.font = FONT_STRONG, .colour = theme.sides[side], .align = ALIGN_RIGHT});
    form_side_name(ui, &title, desk, COMBAT_FRICTION, &forces->names, side);
    if (form_stepper(ui, area, "Battalion quality", &unit->quality, -FRICTION_QUALITY_MAX,
                     FRICTION_QUALITY_MAX, "The lead battalion's quality, added to the die")) {
        desk_edited(desk, COMBAT_FRICTION, &unit->quality);
    }
    if (set_up_modifiers(ui, area, unit)) {
        desk_edited(desk, COMBAT_FRICTION, NULL);
    }

    set_up_wear(desk, ui, area, unit);
    if (unit->advantage_next) {
        Rect line = rect_cut_top(area, CAPTION_HEIGHT, 0);
        form_heading(ui, &line, "Advantage next turn", theme.sides[side]);
    }
    rect_cut_top(area, GAP, 0);
    ui_scope_end(ui);
}

static void end_turn(Desk *desk, Ui *ui) {
    FrictionForces *forces = &desk->now.forces.friction;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "Turn %d ends.", forces->turn++);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const FrictionUnit *unit = &forces->combat.units[side];
        if (unit->advantage || unit->advantage_next) {
            g_string_append_printf(text, " %s%s.", side_names_get(&forces->names, side),
                                   unit->advantage_next ? " has advantage" : "'s advantage lapses");
        }
    }
    friction_end_turn(&forces->combat);
    desk_edited(desk, COMBAT_FRICTION, NULL);
    desk_log(desk, COMBAT_SYSTEMS.labels[COMBAT_FRICTION], NULL, text->str);
    ui_toast(ui, TONE_INFO, text->str);
}

static void set_up(Scroll *scroll, Desk *desk, Ui *ui, Rect rect) {
    Rect area = ui_scroll_begin(ui, scroll, panel_box(ui, rect));
    set_up_side(desk, ui, &area, SIDE_A);
    set_up_side(desk, ui, &area, SIDE_B);
    const char *label = ui_format(ui, "End turn %d", desk->now.forces.friction.turn);
    if (ui_button(ui, rect_cut_top(&area, ROW_HEIGHT, 0), label, (Button){.key = 'n'})) {
        end_turn(desk, ui);
    }
    ui_tooltip(ui, "Advantage won in this turn begins, and the last turn's lapses");
    ui_scroll_end(ui, scroll, area.y);
}

static Kind kind_of(FrictionResult result) {
    if (result.hit != SIDE_NONE) {
        return result.hit == SIDE_A ? A_HIT : B_HIT;
    }
    return result.advantage == SIDE_A   ? A_ADVANTAGE
           : result.advantage == SIDE_B ? B_ADVANTAGE
                                        : NEITHER;
}

static void list_kinds(Ui *ui, const FrictionForces *forces, OutcomeKind *kinds) {
    const FrictionOdds odds = friction_odds(&forces->combat);
    double neither = 1;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        kinds[side == SIDE_A ? A_HIT : B_HIT] = (OutcomeKind){
            outcome_mark(ui, &forces->names, side, "×"), side, "is hit", true, odds.hit[side]};
        kinds[side == SIDE_A ? A_ADVANTAGE : B_ADVANTAGE] =
            (OutcomeKind){outcome_mark(ui, &forces->names, side, "+"), side, "gains advantage",
                          false, odds.advantage[side]};
        kinds[A_FATIGUE + side] =
            (OutcomeKind){NULL, side, "takes a fatigue", false, odds.fatigue[side]};
        neither -= odds.hit[side] + odds.advantage[side];
    }
    // What is left is a whole number of 216ths, so anything less is rounding.
    kinds[NEITHER] = (OutcomeKind){"=", SIDE_NONE, "Neither", false, neither < 1e-9 ? 0 : neither};
}

static bool is_settled(const Desk *desk, Side picker) {
    const Cast *cast = &desk->now.casts[COMBAT_FRICTION];
    if (picker == SIDE_NONE) {
        return tray_has_dice(desk, COMBAT_FRICTION, SIDE_COUNT);
    }
    return tray_has_dice(desk, COMBAT_FRICTION, SPARE_DIE + 1) &&
           (cast->picked || cast->dice[picker] == cast->dice[SPARE_DIE]);
}

static void show_outcomes(Desk *desk, Ui *ui, Rect rect, Side picker) {
    const FrictionForces *forces = &desk->now.forces.friction;
    const bool lit = is_settled(desk, picker) && !tray_is_tumbling(desk, ui, COMBAT_FRICTION);
    Outcomes outcomes = {
        .names = &forces->names,
        .die = FRICTION_DIE,
        .kind_count = KINDS,
        .lit = lit ? desk->now.casts[COMBAT_FRICTION].dice : NULL,
        .rules = picker == SIDE_NONE
                     ? RULES
                     : ui_format(ui, "%s The odds take the skirmishers' higher die.", RULES)};
    for (int a = 0; a < FRICTION_DIE; a++) {
        for (int b = 0; b < FRICTION_DIE; b++) {
            outcomes.cells[a][b] = kind_of(friction_resolve(&forces->combat, a + 1, b + 1));
        }
    }
    list_kinds(ui, forces, outcomes.kinds);
    int dice[SIDE_COUNT];
    if (outcomes_show(ui, rect, &outcomes, dice)) {
        tray_cast(desk, COMBAT_FRICTION, dice, SIDE_COUNT, false);
    }
}

static void offer_pick(Desk *desk, Ui *ui, Rect row, Side picker) {
    Cast *cast = &desk->now.casts[COMBAT_FRICTION];
    const int high = MAX(cast->dice[picker], cast->dice[SPARE_DIE]);
    const int low = MIN(cast->dice[picker], cast->dice[SPARE_DIE]);
    const bool higher = tray_main_button(ui, &row, ui_format(ui, "Pick the %d", high), false);
    if (higher ||
        ui_button_left(ui, &row, ui_format(ui, "Pick the %d", low), (Button){.key = 'p'})) {
        cast->dice[picker] = higher ? high : low;
        cast->dice[SPARE_DIE] = higher ? low : high;
        cast->picked = true;
        desk_commit(desk);
    }
}

static void apply(Desk *desk, Ui *ui, const FrictionResult *result, FrictionChoice choice) {
    FrictionForces *forces = &desk->now.forces.friction;
    friction_apply(&forces->combat, result, choice);
    desk_applied(desk, COMBAT_FRICTION,
                 result->hit == SIDE_NONE
                     ? "Applied."
                     : for_this_pass(ui, friction_choice_text(&forces->names, result, choice)));
}

static void offer_result(Desk *desk, Ui *ui, Rect row, const FrictionResult *result) {
    if (result->hit == SIDE_NONE) {
        if (tray_main_button(ui, &row, "Apply", false)) {
            apply(desk, ui, result, FRICTION_TAKE_HIT);
        }
    } else if (tray_choice_button(ui, &row, FRICTION_CHOICES.labels[FRICTION_TAKE_HIT], 'h')) {
        apply(desk, ui, result, FRICTION_TAKE_HIT);
    } else if (tray_choice_button(ui, &row, FRICTION_CHOICES.labels[FRICTION_RETREAT], 'r')) {
        apply(desk, ui, result, FRICTION_RETREAT);
    }
    tray_discard_button(desk, ui, &row, COMBAT_FRICTION);
}

static FrictionResult tell_result(Desk *desk, Ui *ui, Tray *tray, Side picker) {
    const FrictionForces *forces = &desk->now.forces.friction;
    const int *dice = desk->now.casts[COMBAT_FRICTION].dice;
    const FrictionResult result = friction_resolve(&forces->combat, dice[SIDE_A], dice[SIDE_B]);
    const char *words =
        for_this_pass(ui, friction_result_text(&forces->names, &forces->combat, &result));
    g_autofree char *pick = picker == SIDE_NONE ? NULL
                                                : friction_pick_text(&forces->names, picker,
                                                                     dice[picker], dice[SPARE_DIE]);
    tray_tell(tray, ui, words);
    desk_log_result(
        desk, COMBAT_FRICTION,
        ui_format(ui, "%s, turn %d", COMBAT_SYSTEMS.labels[COMBAT_FRICTION], forces->turn), pick,
        words);
    return result;
}

static void show_tray(Desk *desk, Ui *ui, Rect rect, Side picker) {
    const FrictionForces *forces = &desk->now.forces.friction;
    Tray tray = tray_for_sides(COMBAT_FRICTION, &forces->names, FRICTION_DIE);
    if (picker != SIDE_NONE) {
        const bool picked = desk->now.casts[COMBAT_FRICTION].picked;
        tray.slots[tray.count++] =
            (TraySlot){picked ? "Left out" : "Second", tray.slots[picker].die};
    }
    tray.finished = is_settled(desk, picker);
    const bool picking = !tray.finished && tray_has_dice(desk, COMBAT_FRICTION, tray.count);
    FrictionResult result = {0};
    if (tray.finished) {
        result = tell_result(desk, ui, &tray, picker);
    } else if (picking) {
        tray.heading = ui_format(ui, "%s picks a die.", side_names_get(&forces->names, picker));
        tray.text = "It alone has dedicated skirmishers, so it throws two.";
    }

    Rect row = tray_show(desk, ui, rect, &tray);
    if (tray_skip_button(desk, ui, &row, COMBAT_FRICTION)) {
        return;
    }
    if (tray.finished) {
        offer_result(desk, ui, row, &result);
    } else if (picking) {
        offer_pick(desk, ui, row, picker);
    } else {
        tray_roll_button(desk, ui, &row, &tray);
    }
}

void friction_panel(Scroll *setup, Desk *desk, Ui *ui, Rect area) {
    const PanelAreas areas = panel_areas(area);
    set_up(setup, desk, ui, areas.setup);
    const Side picker = friction_picker(&desk->now.forces.friction.combat);
    show_outcomes(desk, ui, areas.table, picker);
    show_tray(desk, ui, areas.dice, picker);
}
