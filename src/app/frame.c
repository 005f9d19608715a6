// One frame of the whole window: the header, the screen in front, and the shell's own dialogs.
#include "app/state.h"

#include "widgets/widgets.h"

enum { HEADER_HEIGHT = 48, HEADER_MARGIN = 20, TAB_PADDING = 16, DECK_TITLE_WIDTH = 320 };
enum { OVERLAY_WIDTH = 1180, OVERLAY_HEIGHT = 688 };

static const Key SETTINGS_KEY = KEY_CTRL | ',';

const KeyHelp *app_keys(void) {
    static const KeyHelp KEYS[] = {
        {"Ctrl+1 to 6", "Go to a screen"},
        {"Tab, arrows", "Move between controls"},
        {"Enter, Space", "Use the control with the ring"},
        {"Esc", "Close a dialog, leave a field or cancel a drag"},
        {"F1", "Help"},
        {"Ctrl+,", "Settings"},
        {"F11", "Full screen"},
        {"Ctrl+Q", "Quit"},
        {0},
    };
    return KEYS;
}

static Key screen_key(ScreenId screen) {
    return KEY_CTRL | ('1' + (Key)screen);
}

static void tab(App *app, Rect *row, ScreenId screen) {
    Ui *ui = app->ui;
    const char *title = app_screen_title(screen);
    TextStyle style = {.font = FONT_STRONG, .size = 15, .align = ALIGN_CENTRE};
    const Rect rect = rect_cut_left(row, ui_text_width(ui, title, style) + 2 * TAB_PADDING, 0);
    const Interaction interaction = ui_interact(
        ui, rect, (Control){.name = title, .id = "tab", .index = (int)screen, .no_focus = true});
    const bool current = screen == app->current;
    app->has_recovery[screen] &= !current;
    const char *key = ui_key_name(ui, screen_key(screen));
    ui_tooltip(ui, app->has_recovery[screen] ? ui_format(ui, "Unfinished work waits here (%s)", key)
                                             : key);
    if (interaction.pressed) {
        app_show(app, screen);
    }
    style.colour = current || interaction.hovered ? theme.text : theme.muted;
    const Rect label = ui_text(ui, rect, title, style);
    if (current) {
        ui_box(ui, (Rect){rect.x + GAP, rect_bottom(rect) - 3, rect.w - 2 * GAP, 3}, 0,
               theme.accent);
    }
    if (app->has_recovery[screen]) {
        ui_disc(ui, (Point){rect_right(label) + 6, label.y + 3}, 3, theme.accent);
    }
}

static bool header_button(Ui *ui, Rect *row, const char *label, Key key) {
    const char *hint = ui_key_name(ui, key);
    const TextStyle hint_style = {.font = FONT_SMALL, .colour = theme.faint, .align = ALIGN_RIGHT};
    TextStyle style = {.size = 13};
    const double width = ui_text_width(ui, label, style) + ui_text_width(ui, hint, hint_style) + 26;
    const Rect rect = rect_inset(rect_cut_right(row, width, 0), 0, GAP);
    const Interaction interaction =
        ui_interact(ui, rect, (Control){.name = label, .no_focus = true});
    ui_box(ui, rect, RADIUS, interaction.hovered ? theme.raised : theme.panel);
    style.colour = interaction.hovered ? theme.text : theme.muted;
    ui_text(ui, rect_inset(rect, 10, 0), label, style);
    ui_text(ui, rect_inset(rect, 10, 0), hint, hint_style);
    return interaction.clicked || ui_key(ui, key);
}

static void header(App *app, Rect row) {
    Ui *ui = app->ui;
    ui_box(ui, row, 0, theme.panel);
    rect_cut_left(&row, HEADER_MARGIN, 0);
    rect_cut_right(&row, HEADER_MARGIN / 2.0, 0);
    const Rect name = ui_text(ui, rect_moved(row, 0, 2), "Symbiloc",
                              (TextStyle){.font = FONT_DISPLAY, .size = 24});
    rect_cut_left(&row, name.w, HEADER_MARGIN);
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        if (app_screen_type(screen)) {
            tab(app, &row, screen);
        }
    }
    app->help.open |= header_button(ui, &row, "Help", SDLK_F1);
    app->settings_open |= header_button(ui, &row, "Settings", SETTINGS_KEY);
    ui_divider(ui, rect_inset(rect_cut_right(&row, GAP_LARGE, GAP), 7, 15));
    ui_text(ui, rect_cut_right(&row, MIN(row.w - GAP_LARGE, DECK_TITLE_WIDTH), 0), app->deck->title,
            (TextStyle){.size = 13, .colour = theme.muted, .align = ALIGN_RIGHT});
}

static void read_shortcuts(App *app) {
    Ui *ui = app->ui;
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        if (ui_key(ui, screen_key(screen))) {
            app_show(app, screen);
        }
    }
    if (app->current == SCREEN_BATTLE && ui_key(ui, 't')) {
        app_open_overlay(app, SCREEN_TABLES);
    }
    if (ui_key(ui, KEY_CTRL | 'q')) {
        app_quit(app);
    }
}

static void overlay_dialog(App *app) {
    Ui *ui = app->ui;
    const ScreenType *type = app_screen_type(app->overlay);
    const char *title = type->overlay_title ? type->overlay_title : app_screen_title(app->overlay);
    bool open = true;
    const Rect area = ui_dialog_begin(ui, title, OVERLAY_WIDTH, OVERLAY_HEIGHT, &open);
    type->overlay(screen_state(app, app->overlay), ui, area);
    open &= !ui_key(ui, 't');
    ui_dialog_end(ui);
    if (!open) {
        app->overlay = NO_SCREEN;
    }
}

void shell_frame(Ui *ui, void *data) {
    App *app = data;
    Rect area = ui_window(ui);
    header(app, rect_cut_top(&area, HEADER_HEIGHT, 0));
    const ScreenType *type = app_screen_type(app->current);
    if (type) {
        ui_scope_begin(ui, "screen", (int)app->current);
        type->frame(screen_state(app, app->current), ui, area);
        ui_scope_end(ui);
    }
    read_shortcuts(app);
    if (app->overlay != NO_SCREEN) {
        overlay_dialog(app);
    }
    help_dialog(app, &app->help);
    card_zoom_dialog(app);
    if (app->settings_open) {
        settings_dialog(app);
    }
}
