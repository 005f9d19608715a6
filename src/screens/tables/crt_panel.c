#include "screens/tables/crt_panel.h"

#include "screens/tables/tray.h"
#include "words/crt_words.h"

enum { CHIP_HEIGHT = 18, SHORT_RESULT = 3 };

static void assess(CrtPanel *panel, const Desk *desk) {
    const CrtForces *forces = &desk->now.forces.crt;
    if (!desk->table || panel->revision == desk->revision + 1) {
        return;
    }
    panel->combat = forces->combat;
    for (Side side = SIDE_A; forces->quick && side < SIDE_COUNT; side++) {
        CrtForce *force = &panel->combat.forces[side];
        force->count = 1;
        force->units[0] = crt_unit_new(forces->quick_powers[side]);
        force->units[0].quality = forces->quick_qualities[side];
    }
    panel->combat.situation.multipliers &= !forces->quick;
    panel->assessed = crt_assess(desk->table, &panel->combat, &panel->assessment);
    panel->revision = desk->revision + 1;
    panel->recentre = true;
}

CrtQuality crt_shown_quality(const CrtPanel *panel, const Desk *desk, Side side) {
    const CrtForce *force = &panel->combat.forces[side];
    int shown = panel->shown_units[side];
    if (shown >= force->count || !crt_unit_fights(&force->units[shown])) {
        shown = crt_force_leader(force);
    }
    return crt_table_quality(desk->table,
                             shown < 0 ? CRT_QUALITY_C : crt_unit_quality(&force->units[shown]));
}

int crt_next_table_unit(const CrtPanel *panel, const Desk *desk, Side side) {
    const CrtForce *force = &panel->combat.forces[side];
    const int shown = crt_shown_quality(panel, desk, side);
    int best = -1;
    int best_distance = CRT_QUALITY_COUNT;
    for (int i = 0; i < force->count; i++) {
        const int quality = crt_table_quality(desk->table, crt_unit_quality(&force->units[i]));
        const int distance = (quality - shown + CRT_QUALITY_COUNT) % CRT_QUALITY_COUNT;
        if (crt_unit_fights(&force->units[i]) && distance > 0 && distance < best_distance) {
            best = i;
            best_distance = distance;
        }
    }
    return best;
}

// Cuts a chip from `row`, or from a new row of `area` if it is full.
static void show_shift(Ui *ui, Rect *area, Rect *row, const CrtShift *shift) {
    const char *words = for_this_pass(ui, crt_shift_text(shift));
    const char *text = shift->cancelled     ? words
                       : shift->columns < 0 ? ui_format(ui, "← %s", words)
                                            : ui_format(ui, "%s →", words);
    const TextStyle style = {.font = FONT_SMALL,
                             .colour = shift->cancelled ? theme.muted : theme.text,
                             .align = ALIGN_CENTRE};
    const double width = ui_text_width(ui, text, style) + 12;
    if (width > row->w) {
        *row = rect_cut_top(area, CHIP_HEIGHT, 2);
    }
    const Rect chip = rect_cut_left(row, width, GAP_SMALL);
    const Colour favoured = theme.sides[shift->columns < 0 ? CRT_DEFENDER : CRT_ATTACKER];
    ui_box(ui, chip, RADIUS,
           shift->cancelled ? theme.raised : colour_mix(theme.panel, favoured, 0.25));
    ui_text(ui, chip, text, style);
}

// Those that count come before those that are cancelled.
static void show_shifts(Ui *ui, Rect *area, const CrtAssessment *assessment) {
    Rect row = {0};
    for (int cancelled = 0; cancelled <= 1; cancelled++) {
        for (int i = 0; i < assessment->shift_count; i++) {
            if (assessment->shifts[i].cancelled == cancelled) {
                show_shift(ui, area, &row, &assessment->shifts[i]);
            }
        }
    }
    if (assessment->shift_count == 0) {
        form_note(ui, area, "No shifts.", theme.muted);
    }
}

// The sums, on one line if they fit.
static void show_strengths(const CrtPanel *panel, Ui *ui, Rect *area) {
    const TextStyle style = {.font = FONT_SMALL, .colour = theme.muted, .wrap = true};
    g_autofree char *attack = crt_strength_text(&panel->combat, &panel->assessment, CRT_ATTACKER);
    g_autofree char *defence = crt_strength_text(&panel->combat, &panel->assessment, CRT_DEFENDER);
    const char *line = ui_format(ui, "%s.   %s.", attack, defence);
    if (ui_text_width(ui, line, (TextStyle){.font = FONT_SMALL}) > area->w) {
        line = ui_format(ui, "%s.\n%s.", attack, defence);
    }
    ui_paragraph(ui, area, line, style, 2);
}

static void show_working(CrtPanel *panel, const Desk *desk, Ui *ui, Rect rect) {
    Rect area = ui_scroll_begin(ui, &panel->working, rect);
    ui_paragraph(ui, &area, for_this_pass(ui, crt_column_text(desk->table, &panel->assessment)),
                 (TextStyle){.font = FONT_HEADING, .wrap = true}, 1);
    if (!desk->now.forces.crt.quick) {
        show_strengths(panel, ui, &area);
    }
    show_shifts(ui, &area, &panel->assessment);
    ui_scroll_end(ui, &panel->working, area.y - 2);
}

static void show_table(CrtPanel *panel, Desk *desk, Ui *ui, Rect rect, const char *wanting) {
    enum { WORKING_LEAST = 46, GRID_LEAST = 232 };
    Rect area = panel_box(ui, rect);
    const double wanted =
        MAX(panel->working.content_height, CLAMP(area.h * 0.2, WORKING_LEAST, 72));
    const Rect working =
        rect_cut_top(&area, MAX(MIN(wanted, area.h - GRID_LEAST), WORKING_LEAST), 0);
    if (wanting) {
        ui_text(ui, working, wanting,
                (TextStyle){.font = FONT_HEADING, .colour = theme.muted, .wrap = true});
    } else {
        const double before = panel->working.content_height;
        show_working(panel, desk, ui, working);
        if (panel->working.content_height != before) {
            ui_animate(ui);
        }
    }
    crt_show_grid(panel, desk, ui, area, !wanting);
}

static void roll(Desk *desk) {
    const int total = crt_dice_throw(desk->table->dice, &desk->dice);
    tray_cast(desk, COMBAT_CRT, &total, 1, true);
}

static CrtResult tell_result(const CrtPanel *panel, Desk *desk, Ui *ui, Tray *tray) {
    const CrtForces *forces = &desk->now.forces.crt;
    Cast *cast = &desk->now.casts[COMBAT_CRT];
    const CrtResult result = cast->overrun ? crt_overrun(&panel->combat)
                                           : crt_resolve(desk->table, &panel->combat,
                                                         panel->assessment.column, cast->dice[0]);
    tray->heading = for_this_pass(ui, crt_roll_text(desk->table, &panel->assessment, &result));
    tray->text =
        for_this_pass(ui, crt_result_text(desk->table, &panel->combat, &result, !forces->quick));
    if (cast->entry == NO_ENTRY) {
        cast->look_up = forces->quick || !result.applies;
        for (int i = 0; i < CRT_UNITS_MAX && !result.overrun && !desk->table->one_line; i++) {
            cast->first_side_lines += result.units[CRT_ATTACKER][i].cell != NULL;
        }
        const char *system = COMBAT_SYSTEMS.labels[COMBAT_CRT];
        g_autofree char *working =
            crt_working_text(desk->table, &panel->combat, &panel->assessment);
        desk_log_result(desk, COMBAT_CRT,
                        forces->quick ? system : ui_format(ui, "%s, turn %d", system, forces->turn),
                        ui_format(ui, "%s\n%s%s.", working, tray->heading,
                                  result.reconstructed ? " (* marks a reconstructed cell)" : ""),
                        tray->text);
    }
    return result;
}

static void offer_roll(const CrtPanel *panel, Desk *desk, Ui *ui, Rect row, bool ready) {
    if (tray_main_button(ui, &row, "Roll", !ready)) {
        roll(desk);
    }
    if (!ready || !panel->assessment.may_overrun) {
        return;
    }
    const bool overrun = ui_button_left(ui, &row, "Overrun", (Button){.key = 'o'});
    ui_tooltip(ui, "The attacker moves on. Zones of control do not reach into hexes that the "
                   "defence held when this move began, so it may pass through the gap");
    if (overrun) {
        cast_clear(&desk->now.casts[COMBAT_CRT]);
        desk->now.casts[COMBAT_CRT].overrun = true;
        desk_commit(desk);
        ui_focus_clear(ui);
    }
}

static bool has_result(const Desk *desk) {
    return tray_has_dice(desk, COMBAT_CRT, desk->now.casts[COMBAT_CRT].overrun ? 0 : 1);
}

static int fighting_units(const CrtCombat *combat) {
    int count = 0;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int i = 0; i < combat->forces[side].count; i++) {
            count += crt_unit_fights(&combat->forces[side].units[i]);
        }
    }
    return count;
}

// The odds have done their job by the time that such a result needs their room.
static bool has_long_result(const CrtPanel *panel, const Desk *desk) {
    return has_result(desk) && fighting_units(&panel->combat) > SHORT_RESULT &&
           !crt_table_has_foreign_codes(desk->table);
}

static void show_tray(const CrtPanel *panel, Desk *desk, Ui *ui, Rect rect, const char *wanting) {
    const CrtDice dice = desk->table->dice;
    Tray tray = {
        .system = COMBAT_CRT,
        .slots = {{for_this_pass(ui, crt_dice_text(dice)),
                   {crt_dice_lowest(dice), crt_dice_highest(dice), theme.text}}},
        .count = 1,
        .ready = !wanting,
        .finished = !wanting && has_result(desk),
        .tall = has_long_result(panel, desk),
        .text = wanting ? wanting
                : panel->assessment.may_overrun
                    ? "At 5-1 or better the attacker may overrun instead of rolling: the defence "
                      "takes c2dr and the attacker moves on."
                    : "Roll, or enter the die that you threw: type it, set it here, or click its "
                      "row's number.",
    };
    CrtResult result = {0};
    if (tray.finished) {
        result = tell_result(panel, desk, ui, &tray);
    }
    Rect row = tray_show(desk, ui, rect, &tray);
    if (tray_skip_button(desk, ui, &row, COMBAT_CRT)) {
        return;
    }
    if (!tray.finished || desk->now.casts[COMBAT_CRT].look_up) {
        offer_roll(panel, desk, ui, row, tray.ready);
        return;
    }
    if (tray_main_button(ui, &row, "Apply", false)) {
        desk_applied(desk, COMBAT_CRT,
                     for_this_pass(ui, crt_apply_told(&desk->now.forces.crt.combat, &result)));
    }
    tray_discard_button(desk, ui, &row, COMBAT_CRT);
}

// What stands in the way of a combat, or NULL.
static const char *what_is_wanting(const CrtPanel *panel, const Desk *desk) {
    if (desk->now.forces.crt.quick && (panel->quick_powers[SIDE_A].status != DECIMAL_OK ||
                                       panel->quick_powers[SIDE_B].status != DECIMAL_OK)) {
        return "Each side needs a power above zero.";
    }
    return panel->assessed ? NULL : "Each side needs a unit that is fighting.";
}

void crt_panel(CrtPanel *panel, Desk *desk, Ui *ui, PanelAreas areas) {
    assess(panel, desk);
    const bool roll_asked = crt_set_up(panel, desk, ui, areas.setup);
    if (!desk->table) {
        Rect area = panel_box(ui, areas.table);
        ui_notice(ui, &area, TONE_ERROR,
                  "The shipped table is missing. Reinstall Symbiloc, or open a table of your own.");
        return;
    }
    assess(panel, desk);
    const char *wanting = what_is_wanting(panel, desk);
    if (roll_asked && !wanting) {
        roll(desk);
    }
    show_table(panel, desk, ui, areas.table, wanting);
    if (!has_long_result(panel, desk) && !wanting) {
        const Rect odds = panel_box(ui, rect_cut_right(&areas.dice, areas.dice.w * 0.47, GAP));
        crt_show_odds(panel, desk, ui, odds);
    }
    show_tray(panel, desk, ui, areas.dice, wanting);
}

void crt_panel_dialogs(CrtPanel *panel, Desk *desk, Ui *ui) {
    crt_unit_dialog(panel, desk, ui);
    g_autofree char *path = ui_chooser(ui, &panel->table_chooser);
    if (path) {
        desk_load_table(desk, path);
    }
}
