// The left side of the CRT panel: the two sides, the ground between them, and the table in use.
#include "screens/tables/view.h"
#include "words/crt_words.h"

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
    const bool plain = !crt_has_erwins_rules(&view->tables) &&
                       crt_table_quality_count(view->tables.table->cells) == 1;
    power_message(ui, area, told);
    SET_UP(view, ui, area,
           {"By keys: Q, attack, Tab, defence, Enter.", .kind = ITEM_NOTE,
            .hidden = told->status != DECIMAL_OK},
           {"Attacker's quality", DROPDOWN(&qualities[CRT_ATTACKER], QUALITIES, CRT_QUALITY_COUNT),
            .unlabelled = true, .help = HELP, .hidden = plain},
           {"Defender's quality", DROPDOWN(&qualities[CRT_DEFENDER], QUALITIES, CRT_QUALITY_COUNT),
            .unlabelled = true, .help = HELP, .hidden = plain, .beside = true});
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

static void tick_options(Tables *tables, Ui *ui, Rect *area) {
    const ResultsTable *table = tables->table;
    for (int i = 0; i < table->option_count; i++) {
        bool *ticked = tables->lookup.ticked;
        if (FORM(ui, area, SET_UP_FORM,
                 {ui_take(ui, crt_option_text(&table->options[i])), CHECKBOX(&ticked[i])})) {
            crt_use_set_ticked(&tables->now.forces.crt.use, table, ticked);
            tables_edited(tables, COMBAT_CRT);
        }
    }
}

static void set_up_situation(TablesView *view, Ui *ui, Rect *area) {
    CrtForces *forces = &view->tables.now.forces.crt;
    CrtSituation *situation = &forces->combat.situation;
    const bool erwins = crt_has_erwins_rules(&view->tables);
    Rect title = rect_cut_top(area, LINE_HEIGHT + 2, 2);
    ui_text(ui, title, "Situation", TEXT_CAPTION);
    if (erwins) {
        set_up_ground(&view->tables, ui, area, situation);
        SET_UP(view, ui, area,
               {"Meeting engagement", CHECKBOX(&situation->meeting),
                .help = "Both sides are moving tactically, so works count for nothing"},
               {"Out of headquarters range", CHECKBOX(&situation->out_of_range),
                .help = "The whole attack is beyond its headquarters' support: 3L"},
               {"Defence has antitank", CHECKBOX(&situation->antitank), .hidden = forces->quick,
                .help = "Cancels combined arms, as any defending tank or antitank unit does"},
               {"Always use multipliers", CHECKBOX(&situation->multipliers),
                .hidden = forces->quick,
                .help = "For c and d. They are used anyway where a side's units differ"});
    }
    if (view->tables.table) {
        tick_options(&view->tables, ui, area);
    }
    SET_UP(view, ui, area,
           {erwins || view->tables.table->option_count > 0 ? "Other shifts" : "Column shifts",
            STEPPER(&situation->shift, -CRT_SHIFT_MAX, CRT_SHIFT_MAX),
            .help = "Columns, for leadership or anything else. Above zero shifts right, in the "
                    "attacker's favour"},
           {"Die-roll modifier",
            STEPPER(&forces->use.modifier, -RESULTS_NUMBER_MAX, RESULTS_NUMBER_MAX),
            .help = "Added to the roll. Past the first or last row, that row is used"});
    if (ui_button_right(ui, &title, "Clear", (Button){.kind = BUTTON_QUIET})) {
        *situation = (CrtSituation){.multipliers = situation->multipliers};
        forces->use = (CrtTableUse){.dice = forces->use.dice};
        tables_edited(&view->tables, COMBAT_CRT);
    }
}

bool crt_has_erwins_rules(const Tables *tables) {
    return !tables->table || results_table_is_erwins_kind(tables->table);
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
    crt_choose_table(view, ui, &content);
    if (tables->table && *tables->now.forces.crt.table) {
        crt_set_up_dice(view, ui, &content);
    }
    if (tables->table) {
        crt_explain_table(view, ui, &content);
    }
    if (ui_key(ui, KEY_CTRL | 'v')) {
        crt_paste_table(view);
    }
    ui_scroll_end(ui, &view->set_ups[COMBAT_CRT], content.y - GAP_SMALL);
}
