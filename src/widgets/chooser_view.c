// The built-in file chooser's dialog.
#include "widgets/chooser_state.h"

#include "base/folders.h"
#include "widgets/keyboard.h"
#include "widgets/state.h"
#include "widgets/widgets.h"

enum { WIDTH = 780, HEIGHT = 560, PLACES_WIDTH = 150, ROW_HEIGHT = 28, FOOT_HEIGHT = 36 };

static const FolderEntry *entry_at(const Chooser *chooser, int index) {
    return &g_array_index(chooser->entries, FolderEntry, index);
}

static void draw_row(Ui *ui, Rect rect, Glyph glyph, const char *text) {
    Rect inside = rect_inset(rect, 10, 0);
    ui_glyph(ui, rect_cut_left(&inside, 16, GAP), glyph,
             glyph == GLYPH_FOLDER ? theme.accent : theme.muted);
    ui_text(ui, inside, text, TEXT_BODY);
}

static void places(Ui *ui, Rect area, Chooser *chooser) {
    g_autofree char *own = folders_user_path(FOLDER_DOCUMENTS, NULL);
    const bool opens_deck = chooser->mode == CHOOSE_OPEN &&
                            g_strv_contains((const char *const *)chooser->extensions, "csv");
    g_autofree char *shipped = opens_deck ? folders_data_path("cards") : NULL;
    const char *home = g_get_home_dir();
    const struct {
        const char *name, *path;
    } all[] = {
        {"Home", home},
        {"Desktop", g_get_user_special_dir(G_USER_DIRECTORY_DESKTOP)},
        {"Documents", g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS)},
        {"Downloads", g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD)},
        {"Pictures", g_get_user_special_dir(G_USER_DIRECTORY_PICTURES)},
        {"Symbiloc", own},
        {"Shipped decks", shipped},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++) {
        const char *path = all[i].path;
        if (!path || (i > 0 && g_strcmp0(path, home) == 0) ||
            !g_file_test(path, G_FILE_TEST_IS_DIR)) {
            continue;
        }
        const Rect row = rect_cut_top(&area, ROW_HEIGHT + 2, 2);
        if (ui_list_row(ui, row, (Control){.name = all[i].name}, g_str_equal(path, chooser->folder))
                .clicked) {
            chooser_enter_folder(chooser, path);
            chooser->refocus = true;
        }
        draw_row(ui, row, GLYPH_FOLDER, all[i].name);
    }
}

// The end of a long path says more than its start.
static const char *path_tail(Ui *ui, const char *path, double width) {
    const char *tail = path;
    while (ui_text_width(ui, tail, TEXT_BODY) > width - LINE_HEIGHT && *tail &&
           strchr(tail + 1, G_DIR_SEPARATOR)) {
        tail = strchr(tail + 1, G_DIR_SEPARATOR);
    }
    return tail == path ? path : ui_format(ui, "…%s", tail);
}

static void location_bar(Ui *ui, Rect row, Chooser *chooser) {
    g_autofree char *parent = g_path_get_dirname(chooser->folder);
    const Button up = {
        .glyph = GLYPH_UP, .icon_only = true, .disabled = g_str_equal(parent, chooser->folder)};
    const bool alt_up = !up.disabled && input_take_key(ui, KEY_ALT | SDLK_UP);
    if (ui_button_left(ui, &row, ui_key_words(ui, "Folder above (Alt+↑)"), up) || alt_up) {
        chooser_enter_folder(chooser, parent);
    }
    if (chooser->mode != CHOOSE_OPEN &&
        ui_button_right(ui, &row, "New folder", (Button){.glyph = GLYPH_PLUS})) {
        chooser->new_folder = g_string_new("");
    }
    g_autofree char *shown = g_filename_display_name(chooser->folder);
    ui_text(ui, row, path_tail(ui, shown, row.w), TEXT_MUTED);
}

static void select_entry(Chooser *chooser, int index) {
    const FolderEntry *entry = entry_at(chooser, index);
    chooser->selected = index;
    scroll_reveal(&chooser->scroll, index * ROW_HEIGHT, ROW_HEIGHT);
    // Looking through folders keeps the name to save under.
    if (chooser->mode != CHOOSE_SAVE || !entry->is_folder) {
        g_string_assign(chooser->name, entry->shown);
    }
}

static void open_selected(Chooser *chooser) {
    const FolderEntry *entry = entry_at(chooser, chooser->selected);
    g_autofree char *path = g_build_filename(chooser->folder, entry->name, NULL);
    if (!entry->is_folder) {
        chooser_accept(chooser, path);
        return;
    }
    if (chooser->mode != CHOOSE_SAVE) {
        g_string_truncate(chooser->name, 0);
    }
    chooser_enter_folder(chooser, path);
}

// The focus stays in the name field, and Up and Down work the list from there.
static void listing(Ui *ui, Rect area, Chooser *chooser) {
    const int count = (int)chooser->entries->len;
    ui_box(ui, area, RADIUS, theme.sunken);
    if (count == 0) {
        ui_text(ui, area,
                chooser->mode == CHOOSE_FOLDER ? "No folders here" : "No files of this kind here",
                (TextStyle){.colour = theme.faint, .align = ALIGN_CENTRE});
    }
    if (count > 0 && ui_is_typing(ui)) {
        const int step = input_take_key(ui, SDLK_DOWN) - input_take_key(ui, SDLK_UP);
        if (step) {
            select_entry(chooser, CLAMP(chooser->selected + step, 0, count - 1));
        }
    }
    bool opened = false;
    const Rect inside = rect_inset(area, GAP_SMALL, GAP_SMALL);
    for (ListRow row = ui_list(ui, &chooser->scroll, inside, count, ROW_HEIGHT);
         ui_list_next(&row);) {
        const FolderEntry *entry = entry_at(chooser, row.index);
        const bool selected = row.index == chooser->selected;
        const Control control = {.name = entry->shown, .index = row.index, .no_focus = true};
        const Interaction input = ui_list_row(ui, row.rect, control, selected);
        draw_row(ui, row.rect, entry->is_folder ? GLYPH_FOLDER : GLYPH_FILE, entry->shown);
        if (input.clicked) {
            opened = input.double_clicked && selected;
            select_entry(chooser, row.index);
            chooser->refocus = true;
        }
    }
    if (opened) {
        open_selected(chooser);
    }
}

static void foot(Ui *ui, Rect row, Chooser *chooser) {
    static const char *const VERBS[] = {"Open", "Save", "Choose"};
    static const char *const PLACEHOLDERS[] = {"Type a name or a path", "Type a name",
                                               "This folder"};
    const Rect accept = rect_cut_right(&row, 92, GAP);
    const Rect cancel = rect_cut_right(&row, 92, GAP);
    if (chooser->refocus && input_is_live(ui)) {
        chooser->refocus = false;
        ui_focus_next(ui);
    }
    const Field field = {.placeholder = PLACEHOLDERS[chooser->mode], .autofocus = true};
    const FieldEdit edit = ui_string_field(ui, row, "File name", chooser->name, field);
    if (edit.changed) {
        chooser->selected = -1;
        g_clear_pointer(&chooser->error, g_free);
    }
    chooser->done |= ui_button(ui, cancel, "Cancel", (Button){0});
    const bool named = chooser->name->len > 0 || chooser->mode == CHOOSE_FOLDER;
    const bool selected = chooser->selected >= 0;
    const bool on_folder = selected && entry_at(chooser, chooser->selected)->is_folder;
    const bool pressed =
        ui_button(ui, accept, VERBS[on_folder && chooser->mode == CHOOSE_SAVE ? 0 : chooser->mode],
                  (Button){.kind = BUTTON_PRIMARY, .disabled = !named && !selected});
    if (selected && (edit.entered || (pressed && chooser->mode != CHOOSE_FOLDER))) {
        open_selected(chooser);
    } else if (named && (edit.entered || pressed)) {
        chooser_accept(chooser, chooser->name->str);
    }
}

static void ask_folder_name(Ui *ui, Chooser *chooser) {
    bool open = true;
    Rect row = ui_dialog_begin(ui, "New folder", 440, 80 + FOOT_HEIGHT, &open);
    const Rect create = rect_cut_right(&row, 92, GAP);
    const Field field = {.placeholder = "Its name", .autofocus = true};
    const bool entered =
        ui_string_field(ui, row, "Folder name", chooser->new_folder, field).entered;
    const Button button = {.kind = BUTTON_PRIMARY, .disabled = chooser->new_folder->len == 0};
    if (ui_button(ui, create, "Create", button) || (entered && !button.disabled)) {
        chooser_make_folder(chooser, chooser->new_folder->str);
        chooser->refocus = true;
        open = false;
    }
    ui_dialog_end(ui);
    if (!open) {
        g_string_free(g_steal_pointer(&chooser->new_folder), TRUE);
    }
}

void chooser_browse(Ui *ui, Chooser *chooser) {
    bool open = true;
    Rect area = ui_dialog_begin(ui, chooser->title, WIDTH, HEIGHT, &open);
    const Rect bottom = rect_cut_bottom(&area, FOOT_HEIGHT, 12);
    places(ui, rect_cut_left(&area, PLACES_WIDTH, 12), chooser);
    location_bar(ui, rect_cut_top(&area, CONTROL_HEIGHT, GAP), chooser);
    if (chooser->error) {
        ui_notice(ui, &area, TONE_ERROR, chooser->error);
    }
    listing(ui, area, chooser);
    foot(ui, bottom, chooser);
    ui_dialog_end(ui);
    chooser->done |= !open;
    if (chooser->new_folder) {
        ask_folder_name(ui, chooser);
    }
}
