// The row above the workshop: the deck's menu and state, the pages, undo and saving.
#include "base/folders.h"
#include "screens/cards/session.h"

enum { MENU_NEW, MENU_OPEN, MENU_SAVE_AS, MENU_FOLDER, MENU_FIRST_DECK };

// The recent decks, and then the shipped ones.
static GPtrArray *decks_on_offer(Workshop *shop) {
    static GStrv shipped;
    if (shipped == NULL) {
        g_autofree char *folder = folders_data_path("cards");
        shipped = folders_list(folder, ".csv");
    }
    GPtrArray *paths = g_ptr_array_new();
    for (char **path = app_settings(shop->app)->recent_decks; *path != NULL; path++) {
        if (!folders_is_shipped(*path)) {
            g_ptr_array_add(paths, *path);
        }
    }
    for (char **path = shipped; *path != NULL; path++) {
        g_ptr_array_add(paths, *path);
    }
    return paths;
}

static const char *short_path(Ui *ui, const char *path) {
    const char *below_home = folders_relative(path, g_get_home_dir());
    g_autofree char *name = g_filename_display_name(below_home != NULL ? below_home : path);
    return ui_format(ui, "%s", name);
}

static const char *offer_label(Ui *ui, const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    return folders_is_shipped(path)
               ? ui_format(ui, "Shipped: %s", name)
               : ui_format(ui, "Recent: %s, in %s", name, short_path(ui, folder));
}

static void show_folder(Workshop *shop) {
    if (deck_document_has_own_file(shop->document)) {
        g_autofree char *folder = g_path_get_dirname(shop->deck->path);
        app_launch(shop->app, folder);
    } else {
        ui_toast(shop->ui, TONE_INFO, "Save the deck first: it has no folder of its own yet.");
    }
}

static void ui_deck_menu(Workshop *shop, Rect rect) {
    Ui *ui = shop->ui;
    g_autoptr(GPtrArray) paths = decks_on_offer(shop);
    g_autofree const char **items = g_new(const char *, MENU_FIRST_DECK + paths->len);
    items[MENU_NEW] = "New deck";
    items[MENU_OPEN] = "Open…";
    items[MENU_SAVE_AS] = "Save as…";
    items[MENU_FOLDER] = "Show its folder";
    for (guint i = 0; i < paths->len; i++) {
        items[MENU_FIRST_DECK + i] = offer_label(ui, paths->pdata[i]);
    }
    int item = -1;
    ui_dropdown(ui, rect, "Deck", items, MENU_FIRST_DECK + (int)paths->len, &item);
    if (item == MENU_NEW || ui_key(ui, KEY_CTRL | KEY_SHIFT | 'n')) {
        session_new_deck(shop);
    } else if (item == MENU_OPEN || ui_key(ui, KEY_CTRL | 'o')) {
        session_browse(shop);
    } else if (item == MENU_SAVE_AS || ui_key(ui, KEY_CTRL | KEY_SHIFT | 's')) {
        session_save_as(shop);
    } else if (item == MENU_FOLDER) {
        show_folder(shop);
    } else if (item >= MENU_FIRST_DECK) {
        session_open(shop, paths->pdata[item - MENU_FIRST_DECK]);
    }
}

static void ui_deck_state(Workshop *shop, Rect rect) {
    Ui *ui = shop->ui;
    const bool modified = deck_document_is_modified(shop->document);
    const char *place = shop->deck->path == NULL               ? "Not saved yet"
                        : folders_is_shipped(shop->deck->path) ? "Shipped: saving makes a copy"
                                                               : short_path(ui, shop->deck->path);
    ui_text(ui, rect_row(rect, 0, 2, 0), shop->deck->title, (TextStyle){.font = FONT_STRONG});
    ui_text(ui, rect_row(rect, 1, 2, 0), modified ? "Unsaved changes" : place,
            (TextStyle){.font = FONT_SMALL, .colour = modified ? theme.warning : theme.muted});
    ui_tooltip_at(ui, rect, place);
}

static void ui_history(Workshop *shop, Rect *row) {
    Ui *ui = shop->ui;
    const char *undoes = deck_document_undo_label(shop->document);
    const char *redoes = deck_document_redo_label(shop->document);
    Rect pair = rect_cut_right(row, 2 * CONTROL_HEIGHT + GAP_SMALL, GAP);
    const bool undo = ui_button(
        ui, rect_column(pair, 0, 2, GAP_SMALL), "Undo",
        (Button){
            .glyph = GLYPH_UNDO, .icon_only = true, .key = KEY_CTRL | 'z', .disabled = !undoes});
    if (undoes != NULL) {
        ui_tooltip(ui, ui_format(ui, "Undo: %s (Ctrl+Z)", undoes));
    }
    const bool redo = ui_button(
        ui, rect_column(pair, 1, 2, GAP_SMALL), "Redo",
        (Button){
            .glyph = GLYPH_REDO, .icon_only = true, .key = KEY_CTRL | 'y', .disabled = !redoes});
    if (redoes != NULL) {
        ui_tooltip(ui, ui_format(ui, "Redo: %s (Ctrl+Y)", redoes));
    }
    if (undo || redo || ui_key(ui, KEY_CTRL | KEY_SHIFT | 'z')) {
        const CardId card = (undo ? deck_document_undo : deck_document_redo)(shop->document);
        workshop_select(shop, card != CARD_NONE ? card : shop->card);
    }
}

static void ui_problems_button(Workshop *shop, Rect *row) {
    const Problems *problems = deck_document_problems(shop->document);
    const int errors = problems_error_count(problems);
    const int bad_pictures = (int)art_survey_flaws(shop->art_survey)->len;
    const int count = errors > 0 ? errors : problems_count(problems) + bad_pictures;
    if (count == 0) {
        return;
    }
    const char *label = count_text(shop->ui, count, errors > 0 ? "error" : "warning");
    const Button button = {.kind = errors > 0 ? BUTTON_DANGER : BUTTON_NORMAL,
                           .glyph = GLYPH_WARNING};
    if (ui_button_right(shop->ui, row, label, button)) {
        workshop_open_dialog(shop, DIALOG_PROBLEMS);
    }
}

void ui_toolbar(Workshop *shop, Rect row) {
    static const char *const pages[PAGE_COUNT] = {"Card", "Deck style", "Deck symbols", "Dice"};
    Ui *ui = shop->ui;
    Rect right = rect_cut_right(&row, (row.w - 420) / 2, GAP);
    int page = shop->page;
    if (ui_segmented(ui, rect_cut_right(&row, 420, GAP), "Page", pages, PAGE_COUNT, &page)) {
        shop->page = page;
        shop->deck_forms.scroll = (Scroll){0};
    }
    const bool modified = deck_document_is_modified(shop->document);
    const Rect save = rect_cut_right(&right, 64, GAP);
    ui_problems_button(shop, &(Rect){right.x, right.y, right.w - 2 * CONTROL_HEIGHT - 12, right.h});
    ui_history(shop, &right);
    if (ui_button(
            ui, save, "Save",
            (Button){.kind = modified ? BUTTON_PRIMARY : BUTTON_NORMAL, .key = KEY_CTRL | 's'})) {
        session_save(shop);
    }
    const Rect menu = rect_cut_left(&row, 76, GAP + 2);
    ui_deck_state(shop, row);
    ui_deck_menu(shop, menu);
}
