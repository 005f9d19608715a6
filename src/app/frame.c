// One frame of the whole window: the header, the screen in front, and the shell's own dialogs.
#include "app/state.h"

#include "screens/rival_choice.h"

enum { HEADER_HEIGHT = 48, HEADER_MARGIN = 20, TAB_PADDING = 16 };
enum { OVERLAY_WIDTH = 1180, OVERLAY_HEIGHT = 688 };

static const Key SETTINGS_KEY = KEY_CTRL | ',';

static Key screen_key(ScreenId screen) {
    return KEY_CTRL | ('1' + (Key)screen);
}

static void tab(Shell *shell, Rect *row, ScreenId screen) {
    Ui *ui = shell->ui;
    const char *title = TABS[screen].title;
    const TextStyle style = centred(sized(TEXT_STRONG, 15));
    const Rect rect = rect_cut_left(row, ui_text_width(ui, title, style) + 2 * TAB_PADDING, 0);
    const bool current = screen == shell->app->current;
    shell->has_recovery[screen] &= !current;
    const bool marked = shell->has_recovery[screen];
    const char *key = ui_key_name(ui, screen_key(screen));
    const char *help = marked ? ui_format(ui, "Unfinished work waits here (%s)", key) : key;
    const Control control = {title, "tab", (int)screen, help, .no_focus = true};
    const Interaction input = ui_interact(ui, rect, control);
    if (input.pressed) {
        app_show(shell->app, screen);
    }
    const Rect label =
        ui_text(ui, rect, title, inked(style, current || input.hovered ? theme.text : theme.muted));
    if (current) {
        ui_box(ui, (Rect){rect.x + GAP, rect_bottom(rect) - 3, rect.w - 2 * GAP, 3}, 0,
               theme.accent);
    }
    if (marked) {
        ui_disc(ui, (Point){rect_right(label) + 6, label.y + 3}, 3, theme.accent);
    }
}

static bool header_button(Ui *ui, Rect *row, const char *label, Key key) {
    const char *hint = ui_key_name(ui, key);
    const TextStyle style = sized(TEXT_BODY, 13);
    const double width = ui_text_width(ui, label, style) + ui_text_width(ui, hint, TEXT_SMALL) + 26;
    const Rect rect = rect_inset(rect_cut_right(row, width, 0), 0, GAP);
    const Interaction input = ui_interact(ui, rect, (Control){.name = label, .no_focus = true});
    ui_box(ui, rect, RADIUS, input.hovered ? theme.raised : theme.panel);
    ui_text(ui, rect_inset(rect, 10, 0), label,
            inked(style, input.hovered ? theme.text : theme.muted));
    ui_text(ui, rect_inset(rect, 10, 0), hint, flush_right(inked(TEXT_SMALL, theme.faint)));
    return input.clicked || ui_key(ui, key);
}

// A long title is cut short, so that it does not hide the other.
static void decks_title(App *app, Rect row) {
    Ui *ui = app->ui;
    const Deck *decks = app_decks(app);
    const TextStyle style = flush_right(sized(TEXT_MUTED, 13));
    const char *rival =
        decks->rival != NULL
            ? ui_format(ui, " against %s", ui_take(ui, deck_side_title(decks, SIDE_B)))
            : "";
    const char *both = ui_format(ui, "%s%s", decks->title, rival);
    if (*rival == '\0' || ui_text_width(ui, both, style) <= row.w) {
        ui_text(ui, row, both, style);
        return;
    }
    const double spare = MAX(row.w / 2, row.w - ui_text_width(ui, decks->title, style) - GAP);
    const double width = MIN(spare, ui_text_width(ui, rival, style));
    ui_text(ui, rect_cut_right(&row, width, 0), rival + 1, style);
    ui_text(ui, row, decks->title, style);
}

static void header(Shell *shell, Rect row) {
    Ui *ui = shell->ui;
    ui_box(ui, row, 0, theme.panel);
    ROW(row, 0, {NULL, HEADER_MARGIN}, {&row, FILL}, {NULL, HEADER_MARGIN / 2.0});
    const Rect name = ui_text(ui, rect_moved(row, 0, 2), "Symbiloc", sized(TEXT_DISPLAY, 24));
    rect_cut_left(&row, name.w, HEADER_MARGIN);
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        tab(shell, &row, screen);
    }
    shell->help.open |= header_button(ui, &row, "Help", SDLK_F1);
    shell->settings_open |= header_button(ui, &row, "Settings", SETTINGS_KEY);
    ui_divider(ui, rect_inset(rect_cut_right(&row, GAP_LARGE, GAP), 7, 15));
    rect_cut_left(&row, GAP_LARGE, 0);
    decks_title(shell->app, row);
}

static void read_shortcuts(Shell *shell) {
    Ui *ui = shell->ui;
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++) {
        if (ui_key(ui, screen_key(screen))) {
            app_show(shell->app, screen);
        }
    }
    shell->tables_open |= shell->app->current == SCREEN_BATTLE && ui_key(ui, 't');
    shell->app->quit_wanted |= ui_key(ui, KEY_CTRL | 'q');
}

static void tables_dialog(Shell *shell) {
    Ui *ui = shell->ui;
    const Rect area = ui_dialog_begin(ui, tables_screen.overlay_title, OVERLAY_WIDTH,
                                      OVERLAY_HEIGHT, &shell->tables_open);
    tables_screen.overlay(screen_state(shell, SCREEN_TABLES), ui, area);
    shell->tables_open &= !ui_key(ui, 't');
    ui_dialog_end(ui);
}

void shell_frame(Ui *ui, void *data) {
    Shell *shell = data;
    const ScreenId current = shell->app->current;
    if (current == SCREEN_CARDS && shell->app->deck_warning) {
        ui_toast_withdraw(ui, shell->app->deck_warning);
        g_clear_pointer(&shell->app->deck_warning, g_free);
    }
    Rect area = ui_window(ui);
    header(shell, rect_cut_top(&area, HEADER_HEIGHT, 0));
    ui_scope_begin(ui, "screen", (int)current);
    TABS[current].type->frame(screen_state(shell, current), ui, area);
    ui_scope_end(ui);
    read_shortcuts(shell);
    if (shell->tables_open) {
        tables_dialog(shell);
    }
    ui_rival_dialogs(shell->app);
    help_dialog(shell);
    zoom_dialog(shell);
    settings_dialog(shell);
}
