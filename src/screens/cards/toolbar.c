// The row at the top: the deck's menu and state, the pages, undo and saving.
#include "base/folders.h"
#include "screens/cards/cards_screen.h"

enum {
    MENU_NEW,
    MENU_OPEN,
    MENU_SAVE_AS,
    MENU_COLUMNS,
    MENU_PASTE,
    MENU_PICTURES,
    MENU_FOLDER,
    MENU_FIRST_DECK
};

// The recent decks, and then the shipped ones.
static GPtrArray *decks_on_offer(CardsScreen *screen) {
    if (screen->shipped_decks == NULL) {
        g_autofree char *folder = folders_data_path("cards");
        screen->shipped_decks = folders_list(folder, ".csv");
    }
    GPtrArray *paths = g_ptr_array_new();
    for (char **path = app_settings(screen->app)->recent_decks; *path != NULL; path++) {
        if (!folders_is_shipped(*path)) {
            g_ptr_array_add(paths, *path);
        }
    }
    for (char **path = screen->shipped_decks; *path != NULL; path++) {
        g_ptr_array_add(paths, *path);
    }
    return paths;
}

static const char *short_path(Ui *ui, const char *path) {
    const char *below_home = folders_relative(path, g_get_home_dir());
    return ui_take(ui, g_filename_display_name(below_home != NULL ? below_home : path));
}

static const char *offer_label(Ui *ui, const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder = g_path_get_dirname(path);
    return folders_is_shipped(path)
               ? ui_format(ui, "Shipped: %s", name)
               : ui_format(ui, "Recent: %s, in %s", name, short_path(ui, folder));
}

static void ui_deck_menu(CardsScreen *screen, Rect rect) {
    Ui *ui = screen->ui;
    g_autoptr(GPtrArray) paths = decks_on_offer(screen);
    g_autofree const char **items = g_new(const char *, MENU_FIRST_DECK + paths->len);
    items[MENU_NEW] = "New deck";
    items[MENU_OPEN] = "Open…";
    items[MENU_SAVE_AS] = "Save as…";
    items[MENU_COLUMNS] = "Columns…";
    items[MENU_PASTE] = "Paste rows as cards";
    items[MENU_PICTURES] = "Match a folder of pictures…";
    items[MENU_FOLDER] = "Show its folder";
    for (guint i = 0; i < paths->len; i++) {
        items[MENU_FIRST_DECK + i] = offer_label(ui, paths->pdata[i]);
    }
    int item = -1;
    ui_dropdown(ui, rect, "Deck", items, MENU_FIRST_DECK + (int)paths->len, &item);
    if (item == MENU_NEW || ui_key(ui, KEY_CTRL | KEY_SHIFT | 'n')) {
        session_request(screen->session, INTENT_NEW, NULL);
    } else if (item == MENU_OPEN || ui_key(ui, KEY_CTRL | 'o')) {
        cards_choose_deck(screen);
    } else if (item == MENU_SAVE_AS || ui_key(ui, KEY_CTRL | KEY_SHIFT | 's')) {
        cards_choose_save_path(screen);
    } else if (item == MENU_COLUMNS) {
        cards_map_columns(screen);
    } else if (item == MENU_PASTE || (screen->page == PAGE_CARD && ui_key(ui, KEY_CTRL | 'v'))) {
        cards_paste_rows(screen);
    } else if (item == MENU_PICTURES) {
        cards_choose_file(screen, FILE_PICTURES, cards_match_pictures);
    } else if (item == MENU_FOLDER && deck_document_has_own_file(screen->document)) {
        app_launch(screen->app, ui_take(ui, g_path_get_dirname(screen->deck->path)));
    } else if (item == MENU_FOLDER) {
        ui_toast(ui, TONE_INFO, "Save the deck first: it has no folder of its own yet.");
    } else if (item >= MENU_FIRST_DECK) {
        session_request(screen->session, INTENT_OPEN, paths->pdata[item - MENU_FIRST_DECK]);
    }
}

static void ui_deck_state(CardsScreen *screen, Rect rect, bool modified) {
    Ui *ui = screen->ui;
    const char *path = screen->deck->path;
    const char *place = path == NULL               ? "Not saved yet"
                        : folders_is_shipped(path) ? "Shipped: saving makes a copy"
                                                   : short_path(ui, path);
    const SheetSource *source = screen->document->sheet->source;
    Rect title = rect_row(rect, 0, 2, 0);
    ui_text_left(ui, &title, screen->deck->title, TEXT_STRONG, GAP);
    if (source != NULL && source->sheet_names != NULL && g_strv_length(source->sheet_names) > 1) {
        ui_text(ui, title, ui_format(ui, "sheet “%s”", source->name), TEXT_NOTE);
    }
    ui_text(ui, rect_row(rect, 1, 2, 0), modified ? "Unsaved changes" : place,
            inked(TEXT_SMALL, modified ? theme.warning : theme.muted));
    ui_tooltip_at(ui, rect, place);
}

// `step` is what it would undo or redo, or NULL.
static bool ui_history_button(Ui *ui, Rect rect, const char *name, Glyph glyph, Key key,
                              const char *step) {
    const char *help = step ? ui_format(ui, "%s: %s (%s)", name, step, ui_key_name(ui, key)) : NULL;
    return ui_button(
        ui, rect, name,
        (Button){.glyph = glyph, .icon_only = true, .key = key, .help = help, .disabled = !step});
}

static void ui_history(CardsScreen *screen, Rect pair) {
    Ui *ui = screen->ui;
    DeckDocument *document = screen->document;
    const bool undo = ui_history_button(ui, rect_column(pair, 0, 2, GAP_SMALL), "Undo", GLYPH_UNDO,
                                        KEY_CTRL | 'z', deck_document_undo_label(document));
    const bool redo = ui_history_button(ui, rect_column(pair, 1, 2, GAP_SMALL), "Redo", GLYPH_REDO,
                                        KEY_CTRL | 'y', deck_document_redo_label(document));
    if (undo || redo || ui_key(ui, KEY_CTRL | KEY_SHIFT | 'z')) {
        const CardId card = (undo ? deck_document_undo : deck_document_redo)(document);
        cards_select(screen, card != CARD_NONE ? card : screen->card);
    }
}

static void ui_problems_button(CardsScreen *screen, Rect row) {
    const Problems *problems = screen->document->problems;
    const int errors = problems_error_count(problems);
    const int bad_pictures = (int)screen->session->picture_check->flaws->len;
    const int count = errors > 0 ? errors : problems_count(problems) + bad_pictures;
    const char *label = count_text(screen->ui, count, errors > 0 ? "error" : "warning");
    const Button button = {errors > 0 ? BUTTON_DANGER : BUTTON_NORMAL, .glyph = GLYPH_WARNING};
    if (count > 0 && ui_button_right(screen->ui, &row, label, button)) {
        cards_open_dialog(screen, ui_problems_dialog);
    }
}

void ui_toolbar(CardsScreen *screen, Rect row) {
    static const char *const names[PAGE_COUNT] = {"Card", "Layout", "Deck style", "Deck symbols",
                                                  "Dice"};
    Ui *ui = screen->ui;
    Rect left, pages, right, menu, state, problems, history, save;
    ROW(row, GAP, {&left, FILL}, {&pages, 470}, {&right, FILL});
    ROW(left, GAP + 2, {&menu, 76}, {&state, FILL});
    ROW(right, GAP, {&problems, FILL}, {&history, 2 * CONTROL_HEIGHT + GAP_SMALL}, {&save, 64});
    if (ui_segmented(ui, pages, "Page", names, PAGE_COUNT, INT_OR_ENUM(&screen->page))) {
        screen->scroll = (Scroll){0};
    }
    const bool modified = deck_document_is_modified(screen->document);
    ui_problems_button(screen, problems);
    ui_history(screen, history);
    if (ui_button(ui, save, "Save",
                  (Button){modified ? BUTTON_PRIMARY : BUTTON_NORMAL, .key = KEY_CTRL | 's'})) {
        session_save(screen->session);
    }
    ui_deck_state(screen, state, modified);
    ui_deck_menu(screen, menu);
}
