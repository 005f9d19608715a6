// The left side of the CRT panel: the two sides, the ground between them, and the table in use.
#include "screens/tables/crt_panel.h"

// Returns true on Enter in either power.
static bool set_up_quick(CrtPanel *panel, Desk *desk, Ui *ui, Rect *area, bool focus) {
    static const char *const POWERS[SIDE_COUNT] = {"Attack power", "Defence power"};
    static const char *const QUALITIES[] = {"A, the best", "Quality B", "Quality C", "Quality D",
                                            "E, the worst"};
    CrtForces *forces = &desk->now.forces.crt;
    const Rect labels = rect_cut_top(area, LINE_HEIGHT, 2);
    const Rect fields = rect_cut_top(area, BUTTON_HEIGHT - 4, GAP_SMALL);
    bool entered = false;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Rect label = rect_column(labels, side, SIDE_COUNT, GAP);
        form_heading(ui, &label, POWERS[side], theme.sides[side]);
        if (focus && side == CRT_ATTACKER) {
            ui_focus_next(ui);
        }
        PowerDraft *draft = &panel->quick_powers[side];
        const FieldEdit edit = power_field(ui, rect_column(fields, side, SIDE_COUNT, GAP),
                                           POWERS[side], desk, draft, &forces->quick_powers[side]);
        if (edit.changed) {
            desk_edited(desk, COMBAT_CRT, draft);
        }
        entered |= edit.entered;
    }
    const PowerDraft *drafts = panel->quick_powers;
    const PowerDraft *told =
        &drafts[drafts[CRT_ATTACKER].status != DECIMAL_OK ? CRT_ATTACKER : CRT_DEFENDER];
    power_message(ui, area, told);
    if (told->status == DECIMAL_OK) {
        form_note(ui, area, "By keys: Q, attack, Tab, defence, Enter.", theme.muted);
    }

    const Rect qualities = rect_cut_top(area, ROW_HEIGHT, GAP + GAP_SMALL);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        int quality = forces->quick_qualities[side];
        if (ui_dropdown(ui, rect_column(qualities, side, SIDE_COUNT, GAP),
                        ui_format(ui, "%s's quality", CRT_SIDES.labels[side]), QUALITIES,
                        CRT_QUALITY_COUNT, &quality)) {
            forces->quick_qualities[side] = (CrtQuality)quality;
            desk_edited(desk, COMBAT_CRT, NULL);
        }
        ui_tooltip(ui, "German B; Western Allied and Japanese C; Russian and Italian D. Elite is "
                       "one better, second-line one worse");
    }
    return entered;
}

enum { TERRAIN_GROUP = 3 };

// Kinds of terrain that exclude one another.
static bool choose_terrain(Ui *ui, Rect rect, const char *name, const char *none,
                           const CrtTerrain group[TERRAIN_GROUP], CrtSituation *situation) {
    const char *labels[TERRAIN_GROUP + 1] = {none};
    int chosen = 0;
    for (int i = 0; i < TERRAIN_GROUP; i++) {
        labels[i + 1] = CRT_TERRAINS.labels[group[i]];
        chosen = situation->terrain[group[i]] ? i + 1 : chosen;
    }
    if (!ui_dropdown(ui, rect, name, labels, TERRAIN_GROUP + 1, &chosen)) {
        return false;
    }
    for (int i = 0; i < TERRAIN_GROUP; i++) {
        situation->terrain[group[i]] = chosen == i + 1;
    }
    return true;
}

static bool set_up_ground(Ui *ui, Rect *area, CrtSituation *situation) {
    static const CrtTerrain RELIEF[] = {CRT_FLAT, CRT_HILLS, CRT_MOUNTAINS};
    static const CrtTerrain FOREST[] = {CRT_LIGHT_FOREST, CRT_MEDIUM_FOREST, CRT_HEAVY_FOREST};
    const double left = area->w * 0.45;
    Rect row = form_row(area);
    bool changed = choose_terrain(ui, rect_cut_left(&row, left, GAP_SMALL), "Ground", "Open",
                                  RELIEF, situation);
    changed |= choose_terrain(ui, row, "Forest", "No forest", FOREST, situation);

    row = form_row(area);
    changed |= ui_checkbox(ui, rect_cut_left(&row, left, GAP_SMALL), CRT_TERRAINS.labels[CRT_CITY],
                           &situation->terrain[CRT_CITY]);
    int works = situation->works;
    changed |= ui_dropdown(ui, row, "Works", CRT_WORKS.labels, CRT_WORKS.count, &works);
    ui_tooltip(ui,
               "A day's digging entrenches the defence, for 3L; fortifications give 6L or more");
    situation->works = (CrtWorks)works;
    if (situation->works == CRT_FORTIFIED) {
        int shifts = CRT_FORTIFIED_SHIFT + situation->extra_fortified;
        changed |= form_stepper(ui, area, "Fortified shifts", &shifts, CRT_FORTIFIED_SHIFT,
                                CRT_FORTIFIED_SHIFT_MAX, NULL);
        situation->extra_fortified = shifts - CRT_FORTIFIED_SHIFT;
    }
    return changed;
}

static void set_up_situation(Desk *desk, Ui *ui, Rect *area) {
    CrtSituation *situation = &desk->now.forces.crt.combat.situation;
    Rect title = rect_cut_top(area, LINE_HEIGHT + 2, 2);
    const Rect clear = rect_cut_right(&title, 60, 0);
    form_heading(ui, &title, "Situation", theme.muted);
    bool changed = set_up_ground(ui, area, situation);
    changed |= form_checkbox(ui, area, "Meeting engagement", &situation->meeting,
                             "Both sides are moving tactically, so works count for nothing");
    changed |= form_checkbox(ui, area, "Out of headquarters range", &situation->out_of_range,
                             "The whole attack is beyond its headquarters' support: 3L");
    if (!desk->now.forces.crt.quick) {
        changed |=
            form_checkbox(ui, area, "Defence has antitank", &situation->antitank,
                          "Cancels combined arms, as any defending tank or antitank unit does");
        changed |= form_checkbox(ui, area, "Always use multipliers", &situation->multipliers,
                                 "For c and d. They are used anyway where a side's units differ");
    }
    if (form_stepper(ui, area, "Other shifts", &situation->shift, -CRT_SHIFT_MAX, CRT_SHIFT_MAX,
                     "For leadership, formation or organisation. Above zero shifts right, in the "
                     "attacker's favour")) {
        desk_edited(desk, COMBAT_CRT, &situation->shift);
    }
    if (ui_button(ui, clear, "Clear", (Button){.kind = BUTTON_QUIET})) {
        *situation = (CrtSituation){.multipliers = situation->multipliers};
        changed = true;
    }
    if (changed) {
        desk_edited(desk, COMBAT_CRT, NULL);
    }
}

static void choose_table(CrtPanel *panel, Desk *desk, Ui *ui, Rect rect) {
    const char *path = desk->now.forces.crt.table;
    const char *options[3] = {"Harry Erwin's, reconstructed"};
    int count = 1;
    if (*path) {
        options[count++] = for_this_pass(ui, g_filename_display_basename(path));
    }
    options[count++] = "Open a CSV table…";
    int chosen = count - 2;
    if (!ui_dropdown(ui, rect, "Table", options, count, &chosen)) {
        return;
    }
    if (chosen == count - 1) {
        panel->table_chooser = chooser_new((ChooserOptions){
            .mode = CHOOSE_OPEN, .title = "Open an odds table", .extensions = "csv tsv txt"});
    } else {
        desk_load_table(desk, chosen == 0 ? "" : ui_format(ui, "%s", path));
    }
}

static void explain_codes(Ui *ui, Rect *area) {
    static const char *const CODES[][2] = {
        {"c", "A casualty, until it is replaced"},
        {"d", "A disruption, until a turn in reserve"},
        {"r", "A retreat, made by the owner"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CODES); i++) {
        Rect row = rect_cut_top(area, 18, 0);
        ui_text(ui, rect_cut_left(&row, 16, 0), CODES[i][0], (TextStyle){.font = FONT_CAPTION});
        ui_text(ui, row, CODES[i][1], (TextStyle){.font = FONT_SMALL, .colour = theme.muted});
    }
}

bool crt_set_up(CrtPanel *panel, Desk *desk, Ui *ui, Rect rect) {
    static const char *const MODES[] = {"Quick look-up", "Full forces"};
    CrtForces *forces = &desk->now.forces.crt;
    Rect inside = panel_box(ui, rect);
    int mode = !forces->quick;
    ui_segmented(ui, rect_cut_top(&inside, ROW_HEIGHT, GAP), "Sides", MODES, 2, &mode);
    const bool focus = ui_key(ui, 'q');
    const bool quick = !ui_key(ui, 'u') && (focus || mode == 0);
    if (quick != forces->quick) {
        forces->quick = quick;
        desk_edited(desk, COMBAT_CRT, NULL);
    }

    Rect area = ui_scroll_begin(ui, &panel->setup, inside);
    bool roll_asked = false;
    if (forces->quick) {
        roll_asked = set_up_quick(panel, desk, ui, &area, focus);
    } else {
        crt_show_forces(panel, desk, ui, &area);
    }
    set_up_situation(desk, ui, &area);
    rect_cut_top(&area, GAP_SMALL, 0);
    form_heading(ui, &area, "Table", theme.muted);
    choose_table(panel, desk, ui, rect_cut_top(&area, ROW_HEIGHT, 0));
    if (forces->quick && desk->table && !crt_table_has_foreign_codes(desk->table)) {
        rect_cut_top(&area, GAP + GAP_SMALL, 0);
        explain_codes(ui, &area);
    }
    ui_scroll_end(ui, &panel->setup, area.y);
    return roll_asked;
}
