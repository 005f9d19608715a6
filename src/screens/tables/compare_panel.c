// The four systems side by side, as the attacker grows from an even match to five times as strong.
#include "screens/pieces/odds_bar.h"
#include "screens/tables/view.h"

typedef enum { BLOODY, DECISIVE, MEASURES } Measure;

static const char *const TITLES[MEASURES] = {"How bloody", "How decisive"};
static const char *const MEANINGS[COMBAT_SYSTEM_COUNT][MEASURES] = {
    [COMBAT_CRT] = {"takes a casualty", "alone retreats"},
    [COMBAT_FRONTIER] = {"is destroyed", "loses the throw"},
    [COMBAT_TABLETOP] = {"must lose a point", "chooses or worse"},
    [COMBAT_FRICTION] = {"is hit", "is outfought"},
};
static const char *const STRENGTHS[COMBAT_SYSTEM_COUNT] = {
    [COMBAT_CRT] = "Strength is combat power",
    [COMBAT_FRONTIER] = "Strength is Battle Power",
    [COMBAT_TABLETOP] = "Strength is points",
    [COMBAT_FRICTION] = "Strength is battalion quality",
};

static int point_count(const ComparePanel *panel) {
    return (COMPARE_RATIO - 1) * panel->base + 1;
}

static bool can_compare_table(const Tables *tables) {
    return tables->table && results_table_is_erwins_kind(tables->table);
}

static void work_out(ComparePanel *panel, const Tables *tables) {
    g_autofree CrtTable *table =
        can_compare_table(tables)
            ? results_table_rolled(tables->table, tables->lookup.rolled->dice, 0)
            : NULL;
    for (CombatSystem system = table ? COMBAT_CRT : COMBAT_FRONTIER; system < COMBAT_SYSTEM_COUNT;
         system++) {
        for (int i = 0; i < point_count(panel); i++) {
            panel->profiles[system][i] =
                combat_profile(system, table, panel->base + i, panel->base);
        }
    }
    panel->chosen = CLAMP(panel->chosen, panel->base, COMPARE_RATIO * panel->base);
    panel->revision = tables->revision;
}

static double chance_at(const CombatProfile *profile, Measure measure, Side side) {
    return measure == BLOODY ? profile->bloodied[side] : profile->beaten[side];
}

// A disc for the attacker and a square for the defender, so that colour is not all.
static void draw_marker(Ui *ui, Point at, Side side, double radius) {
    if (side == SIDE_A) {
        ui_disc(ui, at, radius, theme.sides[side]);
    } else {
        ui_box(ui, (Rect){at.x - radius, at.y - radius, 2 * radius, 2 * radius}, 0,
               theme.sides[side]);
    }
}

static double plot_x(const ComparePanel *panel, Rect plot, int point) {
    return plot.x + plot.w * point / (point_count(panel) - 1);
}

static void draw_axes(const ComparePanel *panel, Ui *ui, Rect plot) {
    const TextStyle style = sized(TEXT_NOTE, 11);
    for (int percent = 0; percent <= 100; percent += 50) {
        const double y = rect_bottom(plot) - plot.h * percent / 100;
        ui_box(ui, (Rect){plot.x, y, plot.w, 1}, 0, theme.line);
        ui_text(ui, (Rect){plot.x - 42, y - 8, 35, 16}, ui_format(ui, "%d%%", percent),
                flush_right(style));
    }
    for (int ratio = 1; ratio <= COMPARE_RATIO; ratio++) {
        const double x = plot_x(panel, plot, (ratio - 1) * panel->base);
        ui_text(ui, (Rect){x - 14, rect_bottom(plot) + 4, 28, 14}, ui_format(ui, "%d-1", ratio),
                centred(style));
    }
    const double x = plot_x(panel, plot, panel->chosen - panel->base);
    ui_box(ui, (Rect){x - 1, plot.y, 2, plot.h}, 0, colour_faded(theme.accent, 0.55));
}

static void draw_series(const ComparePanel *panel, Ui *ui, Rect plot, const CombatProfile *profiles,
                        Measure measure, Side side) {
    Point last = {0};
    for (int i = 0; i < point_count(panel); i++) {
        const Point at = {plot_x(panel, plot, i),
                          rect_bottom(plot) - plot.h * chance_at(&profiles[i], measure, side)};
        if (i > 0) {
            ui_line(ui, last, at, 2, theme.sides[side]);
        }
        draw_marker(ui, at, side, i == panel->chosen - panel->base ? 4.5 : 2.5);
        last = at;
    }
}

static void show_chart(ComparePanel *panel, Ui *ui, Rect area, CombatSystem system,
                       Measure measure) {
    const CombatProfile *profiles = panel->profiles[system];
    ui_label(ui, &area, TITLES[measure], TEXT_STRONG, 0);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Rect row = rect_cut_top(&area, 17, 0);
        draw_marker(ui, rect_centre(rect_cut_left(&row, 8, 5)), side, 3.5);
        const double chance = chance_at(&profiles[panel->chosen - panel->base], measure, side);
        ui_text_right(ui, &row, ui_percent(ui, chance), inked(TEXT_CAPTION, theme.text), GAP_SMALL);
        ui_text(ui, row, ui_format(ui, "%s %s", CRT_SIDES.labels[side], MEANINGS[system][measure]),
                TEXT_NOTE);
    }
    const Rect plot = {area.x + 38, area.y + 14, area.w - 46, area.h - 34};
    const Interaction use =
        ui_interact(ui, rect_inset(plot, -GAP, -GAP),
                    (Control){.name = TITLES[measure], .index = (int)system, .no_focus = true});
    if (use.held) {
        const double share = CLAMP((ui_pointer(ui).x - plot.x) / plot.w, 0, 1);
        panel->chosen = panel->base + (int)(share * (point_count(panel) - 1) + 0.5);
    }
    draw_axes(panel, ui, plot);
    draw_series(panel, ui, plot, profiles, measure, SIDE_B);
    draw_series(panel, ui, plot, profiles, measure, SIDE_A);
}

static void show_controls(ComparePanel *panel, const Tables *tables, Ui *ui, Rect row) {
    ui_text_left(ui, &row, "Defender's strength", TEXT_BODY, GAP);
    if (ui_stepper(ui, rect_cut_left(&row, STEPPER_WIDTH, 2 * GAP_LARGE), "Defender's strength",
                   &panel->base, 1, COMPARE_BASE_MAX)) {
        work_out(panel, tables);
    }
    ui_text_left(ui, &row, "Attacker's strength", TEXT_BODY, GAP);
    double chosen = panel->chosen;
    ui_slider(ui, rect_cut_left(&row, MIN(row.w * 0.36, 320), GAP_LARGE), "Attacker's strength",
              &chosen, (SliderRange){panel->base, COMPARE_RATIO * panel->base, 1});
    panel->chosen = (int)chosen;
    ui_text_left(ui, &row, ui_format(ui, "%d against %d", panel->chosen, panel->base),
                 inked(TEXT_STRONG, theme.accent), GAP);
    ui_text(ui, row, "Exact odds of one plain combat", flush_right(TEXT_NOTE));
}

static void show_system(ComparePanel *panel, const Tables *tables, Ui *ui, Rect area,
                        CombatSystem system) {
    const bool crt = system == COMBAT_CRT;
    const bool reconstructed =
        crt && tables->table && crt_table_reconstructed_count(tables->table->cells) > 0;
    ui_label(ui, &area, COMBAT_SYSTEMS.labels[system], TEXT_HEADING, 0);
    ui_label(ui, &area, reconstructed ? "Combat power; reconstructed table C" : STRENGTHS[system],
             TEXT_NOTE, GAP);
    if (crt && !can_compare_table(tables)) {
        ui_paragraph(ui, &area, "Only a table of c, d and r results can be compared.",
                     inked(TEXT_SMALL, theme.warning), 0);
        return;
    }
    for (Measure measure = 0; measure < MEASURES; measure++) {
        show_chart(panel, ui, rect_row(area, measure, MEASURES, GAP), system, measure);
    }
}

void show_comparison(ComparePanel *panel, const Tables *tables, Ui *ui, Rect area) {
    if (panel->revision != tables->revision) {
        work_out(panel, tables);
    }
    const Rect controls = rect_cut_top(&area, ROW_HEIGHT + 2 * BOX_PADDING, GAP);
    show_controls(panel, tables, ui, panel_box(ui, controls));
    for (CombatSystem system = 0; system < COMBAT_SYSTEM_COUNT; system++) {
        const Rect column = rect_column(area, system, COMBAT_SYSTEM_COUNT, GAP);
        show_system(panel, tables, ui, panel_box(ui, column), system);
    }
}
