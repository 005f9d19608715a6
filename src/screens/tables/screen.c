// The Tables screen: its row of panels, and what they share.
#include "base/input.h"
#include "formats/tables/crt_file.h"
#include "screens/tables/crt_panel.h"
#include "screens/tables/log_view.h"

enum { PANEL_COMPARE = COMBAT_SYSTEM_COUNT, PANEL_COUNT };

typedef struct {
    Desk desk;
    int panel; // a CombatSystem, or PANEL_COMPARE
    CrtPanel crt;
    FrontierPanel frontier;
    Scroll tabletop, friction;
    ComparePanel compare;
    bool log_open;
    Scroll log, trouble;
    Chooser *open_chooser, *save_chooser;
} Tables;

static void *create(App *app) {
    Tables *tables = g_new0(Tables, 1);
    desk_open(&tables->desk, app);
    return tables;
}

static void destroy(void *screen) {
    Tables *tables = screen;
    g_clear_pointer(&tables->open_chooser, chooser_free);
    g_clear_pointer(&tables->save_chooser, chooser_free);
    g_clear_pointer(&tables->crt.table_chooser, chooser_free);
    desk_close(&tables->desk);
    g_free(tables);
}

static void show_history_buttons(Tables *tables, Ui *ui, Rect *row) {
    Desk *desk = &tables->desk;
    Button button = {.glyph = GLYPH_UNDO,
                     .key = KEY_CTRL | 'z',
                     .icon_only = true,
                     .disabled = g_queue_is_empty(&desk->undo)};
    if (ui_button(ui, rect_cut_left(row, BUTTON_HEIGHT, GAP_SMALL), "Undo", button)) {
        desk_undo(desk);
    }
    button.glyph = GLYPH_REDO;
    button.key = KEY_CTRL | 'y';
    button.disabled = g_queue_is_empty(&desk->redo);
    if (ui_button(ui, rect_cut_left(row, BUTTON_HEIGHT, GAP), "Redo", button) ||
        ui_key(ui, KEY_CTRL | KEY_SHIFT | 'z')) {
        desk_redo(desk);
    }
    if (ui_button_left(ui, row, "Log", (Button){.key = 'l'})) {
        tables->log_open = true;
        tables->log = (Scroll){0};
    }
}

static void show_file_buttons(Tables *tables, Ui *ui, Rect row) {
    ChooserOptions options = {.extensions = "json"};
    if (ui_button(ui, rect_column(row, 0, 2, GAP_SMALL), "Open…",
                  (Button){.key = KEY_CTRL | 'o'})) {
        options.mode = CHOOSE_OPEN;
        options.title = "Open forces";
        tables->open_chooser = chooser_new(options);
    }
    ui_tooltip(ui, "Open saved forces, for all four systems (Ctrl+O)");
    if (ui_button(ui, rect_column(row, 1, 2, GAP_SMALL), "Save…",
                  (Button){.key = KEY_CTRL | 's'})) {
        options.mode = CHOOSE_SAVE;
        options.title = "Save the forces";
        options.name = "forces.json";
        tables->save_chooser = chooser_new(options);
    }
    ui_tooltip(ui, "Save the forces to a file (Ctrl+S). They are kept for the next start anyway");
}

static void show_toolbar(Tables *tables, Ui *ui, Rect row) {
    enum { BUTTONS_WIDTH = 330, TABS_WIDTH = 760 };
    const char *const *systems = COMBAT_SYSTEMS.labels;
    const char *const labels[PANEL_COUNT] = {"Results table", systems[COMBAT_FRONTIER],
                                             systems[COMBAT_TABLETOP], systems[COMBAT_FRICTION],
                                             "Compare"};
    Rect buttons = rect_cut_right(&row, BUTTONS_WIDTH, GAP);
    ui_segmented(ui, rect_cut_left(&row, TABS_WIDTH, 0), "Panel", labels, PANEL_COUNT,
                 &tables->panel);
    const int step = ui_key(ui, ']') - ui_key(ui, '[');
    tables->panel = (tables->panel + step + PANEL_COUNT) % PANEL_COUNT;
    show_history_buttons(tables, ui, &buttons);
    show_file_buttons(tables, ui, buttons);
}

static void show_trouble(Tables *tables, Ui *ui) {
    Desk *desk = &tables->desk;
    const TextStyle style = {.wrap = true};
    const double height = ui_text_height(ui, desk->trouble, style, 640);
    bool open = true;
    Rect inside = ui_dialog_begin(ui, desk->trouble_title, 700, MIN(height + 150, 520), &open);
    Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT, GAP);
    Rect area = ui_scroll_begin(ui, &tables->trouble, inside);
    ui_paragraph(ui, &area, desk->trouble, style, 0);
    ui_scroll_end(ui, &tables->trouble, area.y);
    open &=
        !ui_button_right(ui, &buttons, "OK", (Button){.kind = BUTTON_PRIMARY, .key = SDLK_RETURN});
    ui_dialog_end(ui);
    if (!open) {
        g_clear_pointer(&desk->trouble, g_free);
        tables->trouble = (Scroll){0};
    }
}

static void show_dialogs(Tables *tables, Ui *ui) {
    Desk *desk = &tables->desk;
    crt_panel_dialogs(&tables->crt, desk, ui);
    if (tables->log_open) {
        desk_log_dialog(desk, ui, &tables->log, &tables->log_open);
    }
    g_autofree char *opened = ui_chooser(ui, &tables->open_chooser);
    if (opened && desk_load_forces(desk, opened)) {
        ui_toast(ui, TONE_GOOD, "The forces are open. Undo brings back the last ones.");
    }
    g_autofree char *saved = ui_chooser(ui, &tables->save_chooser);
    if (saved && desk_save_forces(desk, saved)) {
        ui_toast(ui, TONE_GOOD, "The forces are saved.");
    }
    if (desk->trouble) {
        show_trouble(tables, ui);
    }
}

static void frame(void *screen, Ui *ui, Rect area) {
    Tables *tables = screen;
    Desk *desk = &tables->desk;
    area = rect_inset(area, PAGE_MARGIN, GAP + 2);
    show_toolbar(tables, ui, rect_cut_top(&area, CONTROL_HEIGHT, GAP));
    ui_scope_begin(ui, "panel", tables->panel);
    switch (tables->panel) {
    case COMBAT_CRT:
        crt_panel(&tables->crt, desk, ui, panel_areas(area));
        break;
    case COMBAT_FRONTIER:
        frontier_panel(&tables->frontier, desk, ui, area);
        break;
    case COMBAT_TABLETOP:
        tabletop_panel(&tables->tabletop, desk, ui, area);
        break;
    case COMBAT_FRICTION:
        friction_panel(&tables->friction, desk, ui, area);
        break;
    default:
        compare_panel(&tables->compare, desk, ui, area);
    }
    ui_scope_end(ui);
    if (ui_key(ui, SDLK_ESCAPE)) {
        ui_focus_clear(ui);
    }
    show_dialogs(tables, ui);
}

static void overlay(void *screen, Ui *ui, Rect area) {
    Tables *tables = screen;
    // The panels are the colour of the dialog, so they need the window's colour behind them.
    ui_box(ui, rect_inset(area, -GAP, -GAP), PANEL_RADIUS, theme.background);
    PanelAreas areas = panel_areas(area);
    Rect buttons = rect_cut_bottom(&areas.setup, CONTROL_HEIGHT, GAP);
    crt_panel(&tables->crt, &tables->desk, ui, areas);
    show_history_buttons(tables, ui, &buttons);
    show_dialogs(tables, ui);
}

// Decks and saves are left to the shell.
static bool drop(void *screen, const char *path) {
    Tables *tables = screen;
    g_autofree char *text = input_read_text(path, FORCES_MAX_BYTES, NULL);
    if (text && forces_recognises(text)) {
        desk_load_forces(&tables->desk, path);
        return true;
    }
    if (text && crt_file_recognises(text)) {
        desk_load_table(&tables->desk, path);
        tables->panel = COMBAT_CRT;
        return true;
    }
    return false;
}

const ScreenType tables_screen = {
    .create = create,
    .destroy = destroy,
    .frame = frame,
    .drop = drop,
    .overlay = overlay,
    .overlay_title = "Combat results table",
    .keys =
        (const KeyHelp[]){
            {"[  ]", "The panel before, or after"},
            {"Q", "Quick look-up: then attack, Tab, defence, Enter"},
            {"U", "Full forces, unit by unit"},
            {"Space", "Roll, then apply the result"},
            {"Esc", "Leave a control, so that Space rolls again"},
            {"1 to 9, 0, -, =", "Enter a die that you threw, up to 12"},
            {"O", "Overrun"},
            {"H, F, R", "Hold or take the hit; fall back; retreat"},
            {"P", "Pick the skirmishers' lower die"},
            {"D", "Discard a result"},
            {"S", "Swap sides"},
            {"N", "End the turn"},
            {"L", "The log"},
            {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
            {"Ctrl+O, Ctrl+S", "Open or save the forces"},
            {0},
        },
};
