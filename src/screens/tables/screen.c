// The Tables screen: its row of panels, and what they share.
#include "formats/overwrite/overwrite.h"
#include "formats/overwrite/save_checks.h"
#include "screens/tables/view.h"
#include "widgets/keyboard.h"

enum { PANEL_COMPARE = COMBAT_SYSTEM_COUNT, PANEL_COUNT };

enum { POLL_MILLISECONDS = 500 };

static gboolean poll_table(gpointer screen) {
    TablesView *view = screen;
    if (tables_poll_table(&view->tables)) {
        app_redraw(view->app);
        if (view->tables.problems == NULL) {
            ui_toast(app_ui(view->app), TONE_INFO,
                     "The table changed on disk, and has been reloaded.");
        }
    }
    return G_SOURCE_CONTINUE;
}

static void *create(App *app) {
    TablesView *view = g_new0(TablesView, 1);
    view->app = app;
    view->compare = (ComparePanel){.base = 2, .chosen = 4};
    view->kept = kept_tables();
    tables_open(&view->tables, app_fresh_seed(app), app_changes(app));
    view->poll_timer = g_timeout_add(POLL_MILLISECONDS, poll_table, view);
    return view;
}

static void destroy(void *screen) {
    TablesView *view = screen;
    g_clear_pointer(&view->open_chooser, chooser_free);
    g_clear_pointer(&view->save_chooser, chooser_free);
    g_clear_pointer(&view->table_chooser, chooser_free);
    g_source_remove(view->poll_timer);
    table_draft_free(view->draft.draft);
    g_strfreev(view->kept);
    tables_close(&view->tables);
    g_free(view);
}

static void show_history_buttons(TablesView *view, Ui *ui, Rect *row) {
    Tables *tables = &view->tables;
    const Button undo = {.key = KEY_CTRL | 'z',
                         .glyph = GLYPH_UNDO,
                         .icon_only = true,
                         .disabled = tables->undo.length == 0};
    const Button redo = {.key = KEY_CTRL | 'y',
                         .glyph = GLYPH_REDO,
                         .icon_only = true,
                         .disabled = tables->redo.length == 0};
    if (ui_button(ui, rect_cut_left(row, BUTTON_HEIGHT, GAP_SMALL), "Undo", undo)) {
        tables_undo(tables);
    }
    if (ui_button(ui, rect_cut_left(row, BUTTON_HEIGHT, GAP), "Redo", redo) ||
        ui_key(ui, KEY_CTRL | KEY_SHIFT | 'z')) {
        tables_redo(tables);
    }
    if (ui_button_left(ui, row, "Log", (Button){.key = 'l'})) {
        view->log_open = true;
        view->log = (Scroll){0};
    }
}

static void show_file_buttons(TablesView *view, Ui *ui, Rect row) {
    const Button open = {
        .key = KEY_CTRL | 'o',
        .help = ui_key_words(
            ui, "Open saved forces, for all four systems, or a results table (Ctrl+O)")};
    const Button save = {
        .key = KEY_CTRL | 's',
        .help = ui_key_words(
            ui, "Save the forces to a file (Ctrl+S). They are kept for the next start anyway")};
    if (ui_button(ui, rect_column(row, 0, 2, GAP_SMALL), "Open…", open)) {
        view->open_chooser =
            chooser_new((ChooserOptions){CHOOSE_OPEN, "Open forces or a results table",
                                         .extensions = "json csv xlsx ods tsv txt"});
    }
    if (ui_button(ui, rect_column(row, 1, 2, GAP_SMALL), "Save…", save)) {
        view->save_chooser = chooser_new((ChooserOptions){
            CHOOSE_SAVE, "Save the forces", .name = "forces.json", .extensions = "json"});
        chooser_check_with(view->save_chooser, may_save_forces);
    }
}

static void show_toolbar(TablesView *view, Ui *ui, Rect row) {
    enum { BUTTONS_WIDTH = 330, TABS_WIDTH = 760 };
    const char *const *systems = COMBAT_SYSTEMS.labels;
    const char *const labels[PANEL_COUNT] = {"Results table", systems[COMBAT_FRONTIER],
                                             systems[COMBAT_TABLETOP], systems[COMBAT_FRICTION],
                                             "Compare"};
    Rect buttons = rect_cut_right(&row, BUTTONS_WIDTH, GAP);
    ui_segmented(ui, rect_cut_left(&row, TABS_WIDTH, 0), "Panel", labels, PANEL_COUNT,
                 &view->panel);
    // The brackets are quicker, but many keyboards lack them.
    const int step = (ui_key(ui, KEY_CTRL | SDLK_PAGEDOWN) || ui_key(ui, ']')) -
                     (ui_key(ui, KEY_CTRL | SDLK_PAGEUP) || ui_key(ui, '['));
    view->panel = (view->panel + step + PANEL_COUNT) % PANEL_COUNT;
    show_history_buttons(view, ui, &buttons);
    show_file_buttons(view, ui, buttons);
}

static void show_problems(TablesView *view, Ui *ui) {
    Tables *tables = &view->tables;
    const double height = ui_text_height(ui, tables->problems, TEXT_BODY, 640);
    bool open = true;
    Rect inside = ui_dialog_begin(ui, tables->problems_title, 700, MIN(height + 150, 520), &open);
    Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT, GAP);
    Rect area = ui_scroll_begin(ui, &view->problems, inside);
    ui_paragraph(ui, &area, tables->problems, TEXT_BODY, 0);
    ui_scroll_end(ui, &view->problems, area.y);
    open &= !ui_button_right(ui, &buttons, "OK", (Button){BUTTON_PRIMARY, .key = SDLK_RETURN});
    ui_dialog_end(ui);
    if (!open) {
        g_clear_pointer(&tables->problems, g_free);
        view->problems = (Scroll){0};
    }
}

static void show_dialogs(TablesView *view, Ui *ui) {
    Tables *tables = &view->tables;
    if (view->system == COMBAT_CRT) {
        crt_show_unit_dialog(view, ui);
        crt_show_draft_dialog(view, ui);
    }
    if (view->log_open) {
        show_log_dialog(view, ui);
    }
    g_autofree char *table = ui_chooser(ui, &view->table_chooser);
    if (table) {
        tables_load_table(tables, table);
    }
    g_autofree char *opened = ui_chooser(ui, &view->open_chooser);
    if (opened && !g_str_has_suffix(opened, ".json") && file_kind_of(opened) != FILE_FORCES) {
        tables_load_table(tables, opened);
        view->panel = COMBAT_CRT;
    } else if (opened && tables_load_forces(tables, opened)) {
        ui_toast(ui, TONE_GOOD, "The forces are open. Undo brings back the last ones.");
    }
    g_autofree char *saved = ui_chooser(ui, &view->save_chooser);
    if (saved && tables_save_forces(tables, saved)) {
        ui_toast(ui, TONE_GOOD, "The forces are saved.");
    }
    if (tables->autosave_warning) {
        tables->autosave_warning = false;
        ui_toast(ui, TONE_WARNING,
                 "The forces cannot be kept for the next start. Save them to a file.");
    }
    if (tables->problems) {
        show_problems(view, ui);
    }
}

// The set-up is on the left, the table above, and the dice below. Returns a strip `foot` high that
// it leaves free under the set-up.
static Rect show_system(TablesView *view, Ui *ui, CombatSystem system, Rect area, double foot) {
    enum { ROOM_FOR_LOG = 900 };
    view->system = system;
    if (view->revision != view->tables.revision) {
        view->revision = view->tables.revision;
        view->result.offset = 0;
        view->recentre = true;
    }
    Rect set_up = rect_cut_left(&area, CLAMP(area.w * 0.27, 276, 380), GAP);
    Rect dice = rect_cut_bottom(&area, CLAMP(area.h * 0.33, 168, 250), GAP);
    const Rect strip = rect_cut_bottom(&set_up, foot, foot > 0 ? GAP : 0);
    if (system == COMBAT_CRT) {
        crt_show_set_up(view, ui, panel_box(ui, set_up));
        crt_show_combat(view, ui, panel_box(ui, area), dice);
        return strip;
    }
    show_sides_set_up(view, ui, panel_box(ui, set_up));
    show_outcomes(view, ui, panel_box(ui, area));
    if (dice.w >= ROOM_FOR_LOG) {
        show_latest_log(view, ui, panel_box(ui, rect_cut_right(&dice, dice.w * 0.33, GAP)));
    }
    show_dice(view, ui, panel_box(ui, dice), false);
    return strip;
}

static void frame(void *screen, Ui *ui, Rect area) {
    TablesView *view = screen;
    area = rect_inset(area, PAGE_MARGIN, GAP + 2);
    show_toolbar(view, ui, rect_cut_top(&area, CONTROL_HEIGHT, GAP));
    ui_scope_begin(ui, "panel", view->panel);
    if (view->panel == PANEL_COMPARE) {
        show_comparison(&view->compare, &view->tables, ui, area);
    } else {
        show_system(view, ui, (CombatSystem)view->panel, area, 0);
    }
    ui_scope_end(ui);
    if (ui_key(ui, SDLK_ESCAPE)) {
        ui_focus_clear(ui);
    }
    show_dialogs(view, ui);
}

static void overlay(void *screen, Ui *ui, Rect area) {
    TablesView *view = screen;
    // The panels are the colour of the dialog, so they need the window's colour behind them.
    ui_box(ui, rect_inset(area, -GAP, -GAP), PANEL_RADIUS, theme.background);
    Rect buttons = show_system(view, ui, COMBAT_CRT, area, CONTROL_HEIGHT);
    show_history_buttons(view, ui, &buttons);
    show_dialogs(view, ui);
}

// Decks and saves are left to the shell.
static bool drop(void *screen, const char *path) {
    TablesView *view = screen;
    const TablesOpened opened = tables_load_any(&view->tables, path);
    view->panel = opened == OPENED_TABLE ? COMBAT_CRT : view->panel;
    return opened != OPENED_NOTHING;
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
            {"Ctrl+Page Up", "The panel before"},
            {"Ctrl+Page Down", "The panel after"},
            {"Q", "Quick look-up: then attack, Tab, defence, Enter"},
            {"U", "Full forces, unit by unit"},
            {"Space", "Roll, then apply the result"},
            {"Esc", "Leave a control, so that Space rolls again"},
            {"1 to 9, 0, -, +", "Enter a die that you threw, up to 12"},
            {"O", "Overrun"},
            {"H, F, R", "Hold or take the hit; fall back; retreat"},
            {"P", "Pick the skirmishers' lower die"},
            {"D", "Discard a result"},
            {"S", "Swap sides"},
            {"N", "End the turn"},
            {"L", "The log"},
            {"Ctrl+V", "Paste a results table"},
            {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
            {"Ctrl+O, Ctrl+S", "Open or save the forces"},
            {0},
        },
};
