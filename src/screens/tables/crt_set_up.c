// The left side of the CRT panel: the two sides, the ground between them, and the table in use.
#include "screens/tables/view.h"

enum { TERRAIN_GROUP = 3 };

static void set_up_quick(TablesView *view, Ui *ui, Rect *area, bool focus) {
    static const char *const POWERS[SIDE_COUNT] = {"Attack power", "Defence power"};
    static const char *const QUALITIES[] = {"A, the best", "Quality B", "Quality C", "Quality D",
                                            "E, the worst"};
    static const char HELP[] = "German B; Western Allied and Japanese C; Russian and Italian D. "
                               "Elite is one better, second-line one worse";
    CrtForces *forces = &view->tables.now.forces.crt;
    PowerDraft *drafts = view->tables.drafts.quick;
    const Rect powers = rect_cut_top(area, LINE_HEIGHT + BUTTON_HEIGHT - 4, GAP_SMALL);
    if (focus) {
        ui_focus_next(ui);
    }
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Rect column = rect_column(powers, side, SIDE_COUNT, GAP_SMALL);
        ui_label(ui, &column, POWERS[side], inked(TEXT_CAPTION, theme.sides[side]), GAP_SMALL);
        if (power_field(view, ui, column, POWERS[side], &drafts[side],
                        &forces->quick_powers[side]) &&
            !view->tables.status[COMBAT_CRT].obstacle) {
            roll_dice(view, ui);
        }
    }
    const PowerDraft *told = &drafts[drafts[SIDE_A].status != DECIMAL_OK ? SIDE_A : SIDE_B];
    CrtQuality *qualities = forces->quick_qualities;
    power_message(ui, area, told);
    SET_UP(view, ui, area,
           {"By keys: Q, attack, Tab, defence, Enter.", .kind = ITEM_NOTE,
            .hidden = told->status != DECIMAL_OK},
           {"Attacker's quality", DROPDOWN(&qualities[CRT_ATTACKER], QUALITIES, CRT_QUALITY_COUNT),
            .unlabelled = true, .help = HELP},
           {"Defender's quality", DROPDOWN(&qualities[CRT_DEFENDER], QUALITIES, CRT_QUALITY_COUNT),
            .unlabelled = true, .help = HELP, .beside = true});
    rect_cut_top(area, GAP, 0);
}

// Kinds of terrain that exclude one another.
static void choose_terrain(Tables *tables, Ui *ui, Rect rect, const char *name, const char *none,
                           const CrtTerrain group[TERRAIN_GROUP]) {
    bool *terrain = tables->now.forces.crt.combat.situation.terrain;
    const char *labels[TERRAIN_GROUP + 1] = {none};
    int chosen = 0;
    for (int i = 0; i < TERRAIN_GROUP; i++) {
        labels[i + 1] = CRT_TERRAINS.labels[group[i]];
        chosen = terrain[group[i]] ? i + 1 : chosen;
    }
    if (ui_dropdown(ui, rect, name, labels, TERRAIN_GROUP + 1, &chosen)) {
        for (int i = 0; i < TERRAIN_GROUP; i++) {
            terrain[group[i]] = chosen == i + 1;
        }
        tables_edited(tables, COMBAT_CRT);
    }
}

static void set_up_ground(Tables *tables, Ui *ui, Rect *area, CrtSituation *situation) {
    static const CrtTerrain RELIEF[] = {CRT_FLAT, CRT_HILLS, CRT_MOUNTAINS};
    static const CrtTerrain FOREST[] = {CRT_LIGHT_FOREST, CRT_MEDIUM_FOREST, CRT_HEAVY_FOREST};
    const double left = area->w * 0.45;
    Rect row = rect_cut_top(area, ROW_HEIGHT, GAP_SMALL);
    choose_terrain(tables, ui, rect_cut_left(&row, left, GAP_SMALL), "Ground", "Open", RELIEF);
    choose_terrain(tables, ui, row, "Forest", "No forest", FOREST);
    int fortified = CRT_FORTIFIED_SHIFT + situation->extra_fortified;
    if (FORM(
            ui, area, SET_UP_FORM,
            {CRT_TERRAINS.labels[CRT_CITY], CHECKBOX(&situation->terrain[CRT_CITY]), .width = left},
            {"Works", TERMS_DROPDOWN(&situation->works, CRT_WORKS), .unlabelled = true,
             .beside = true,
             .help =
                 "A day's digging entrenches the defence, for 3L; fortifications give 6L or more"},
            {"Fortified shifts", STEPPER(&fortified, CRT_FORTIFIED_SHIFT, CRT_FORTIFIED_SHIFT_MAX),
             .hidden = situation->works != CRT_FORTIFIED})) {
        situation->extra_fortified = fortified - CRT_FORTIFIED_SHIFT;
        tables_edited(tables, COMBAT_CRT);
    }
}

static void set_up_situation(TablesView *view, Ui *ui, Rect *area) {
    CrtSituation *situation = &view->tables.now.forces.crt.combat.situation;
    const bool quick = view->tables.now.forces.crt.quick;
    Rect title = rect_cut_top(area, LINE_HEIGHT + 2, 2);
    ui_text(ui, title, "Situation", TEXT_CAPTION);
    set_up_ground(&view->tables, ui, area, situation);
    SET_UP(view, ui, area,
           {"Meeting engagement", CHECKBOX(&situation->meeting),
            .help = "Both sides are moving tactically, so works count for nothing"},
           {"Out of headquarters range", CHECKBOX(&situation->out_of_range),
            .help = "The whole attack is beyond its headquarters' support: 3L"},
           {"Defence has antitank", CHECKBOX(&situation->antitank), .hidden = quick,
            .help = "Cancels combined arms, as any defending tank or antitank unit does"},
           {"Always use multipliers", CHECKBOX(&situation->multipliers), .hidden = quick,
            .help = "For c and d. They are used anyway where a side's units differ"},
           {"Other shifts", STEPPER(&situation->shift, -CRT_SHIFT_MAX, CRT_SHIFT_MAX),
            .help = "For leadership, formation or organisation. Above zero shifts right, in the "
                    "attacker's favour"});
    if (ui_button_right(ui, &title, "Clear", (Button){.kind = BUTTON_QUIET})) {
        *situation = (CrtSituation){.multipliers = situation->multipliers};
        tables_edited(&view->tables, COMBAT_CRT);
    }
}

static void choose_table(TablesView *view, Ui *ui, Rect *area) {
    const char *path = view->tables.now.forces.crt.table;
    const char *options[3] = {"Harry Erwin's, reconstructed"};
    int count = 1;
    if (*path) {
        options[count++] = ui_take(ui, g_filename_display_basename(path));
    }
    options[count++] = "Open a CSV table…";
    int chosen = count - 2;
    rect_cut_top(area, GAP_SMALL, 0);
    if (!FORM(ui, area, (FormStyle){.compact = true},
              {"Table", DROPDOWN(&chosen, options, count)})) {
        return;
    }
    if (chosen == count - 1) {
        view->table_chooser = chooser_new(
            (ChooserOptions){CHOOSE_OPEN, "Open an odds table", .extensions = "csv xlsx ods tsv txt"});
    } else {
        tables_load_table(&view->tables, chosen == 0 ? "" : ui_format(ui, "%s", path));
    }
}

static void explain_codes(Ui *ui, Rect *area) {
    static const char *const CODES[][2] = {
        {"c", "A casualty, until it is replaced"},
        {"d", "A disruption, until a turn in reserve"},
        {"r", "A retreat, made by the owner"},
    };
    rect_cut_top(area, GAP, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(CODES); i++) {
        Rect row = rect_cut_top(area, text_line_height(TEXT_NOTE), 2);
        ui_text(ui, rect_cut_left(&row, GAP_LARGE, 0), CODES[i][0],
                inked(TEXT_CAPTION, theme.text));
        ui_text(ui, row, CODES[i][1], TEXT_NOTE);
    }
}

void crt_show_set_up(TablesView *view, Ui *ui, Rect area) {
    static const char *const MODES[] = {"Quick look-up", "Full forces"};
    Tables *tables = &view->tables;
    int mode = !tables->now.forces.crt.quick;
    ui_segmented(ui, rect_cut_top(&area, ROW_HEIGHT, GAP), "Sides", MODES, 2, &mode);
    const bool focus = ui_key(ui, 'q');
    const bool quick = !ui_key(ui, 'u') && (focus || mode == 0);
    if (quick != tables->now.forces.crt.quick) {
        tables->now.forces.crt.quick = quick;
        tables_edited(tables, COMBAT_CRT);
    }

    Rect content = ui_scroll_begin_form(ui, &view->set_ups[COMBAT_CRT], area);
    if (quick) {
        set_up_quick(view, ui, &content, focus);
    } else {
        crt_show_forces(view, ui, &content);
    }
    set_up_situation(view, ui, &content);
    choose_table(view, ui, &content);
    if (quick && tables->table && !crt_table_has_foreign_codes(tables->table)) {
        explain_codes(ui, &content);
    }
    ui_scroll_end(ui, &view->set_ups[COMBAT_CRT], content.y - GAP_SMALL);
}
