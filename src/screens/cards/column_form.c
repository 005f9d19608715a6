// The designer's own columns: a field for each, and adding, renaming and deleting them.
#include "base/text.h"
#include "screens/cards/cards_screen.h"
#include "state/deck/deck_columns.h"

enum { HEADING_WIDTH = 104, ROW_HEIGHT = 28 };

static void name_column(CardsScreen *screen, const char *heading) {
    ColumnForm *form = &screen->columns;
    if (form->column >= 0) {
        deck_edit_rename_column(screen->document, form->column, heading);
    } else {
        form->column = deck_edit_add_column(screen->document, heading);
        form->focus_column = true;
        if (form->use != NULL) {
            form->use(screen, ui_take(screen->ui, text_trim(heading)));
        }
    }
}

static void ui_heading_dialog(CardsScreen *screen, bool *open) {
    Ui *ui = screen->ui;
    const ColumnForm *form = &screen->columns;
    const bool adds = form->column < 0;
    Rect area = ui_dialog_begin(ui, adds ? "Add a column" : "Rename the column", 460, 236, open);
    Rect foot = rect_cut_bottom(&area, BUTTON_HEIGHT, GAP);
    const char *objection =
        deck_heading_objection(screen->document, form->column, form->heading->str);
    const bool objects = objection != NULL && form->heading->len > 0;
    ui_focus_next_if(ui, &screen->columns.focus_heading);
    const FieldEdit edit =
        ui_string_field(ui, rect_cut_top(&area, CONTROL_HEIGHT, GAP), "Heading", form->heading,
                        (Field){"Such as rarity, faction or set number", .invalid = objects,
                                .max_length = COLUMN_HEADING_MAX});
    ui_paragraph(ui, &area,
                 objects ? objection
                 : adds  ? "The game ignores it. A layout can print it, or take a colour or a "
                           "picture from it."
                         : "The layout follows the new name.",
                 inked(TEXT_SMALL, objects ? theme.danger : theme.muted), 0);
    const int pressed =
        BUTTONS(ui, &foot, BUTTONS_RIGHT,
                {adds ? "Add" : "Rename", {BUTTON_PRIMARY, .disabled = objection != NULL}},
                {.label = "Cancel"});
    if (pressed == 0 || (edit.entered && objection == NULL)) {
        name_column(screen, form->heading->str);
        *open = false;
    }
    *open &= pressed < 0;
    ui_dialog_end(ui);
}

void cards_name_column(CardsScreen *screen, int column, TextUse use) {
    ColumnForm *form = &screen->columns;
    form->column = column;
    form->use = use;
    form->focus_heading = true;
    g_string_assign(form->heading, deck_column_heading(screen->document, column));
    cards_open_dialog(screen, ui_heading_dialog);
}

static void fill_cell(CardsScreen *screen, const char *text) {
    cards_edit(screen, (CardEdit){CARD_EDIT_CELL, .column = screen->columns.column, .text = text});
}

static void ui_column_menu(CardsScreen *screen, Rect rect, int column, bool browses) {
    enum { RENAME, CHOOSE, DELETE, COUNT };
    static const char *const items[COUNT] = {"Rename the column…", "Choose a picture…",
                                             "Delete the column"};
    Ui *ui = screen->ui;
    const char *heading = ui_format(ui, "%s", deck_column_heading(screen->document, column));
    const int item =
        ui_menu(ui, rect, ui_format(ui, "Column %s", heading), GLYPH_MORE, items, COUNT);
    if (item == RENAME) {
        cards_name_column(screen, column, NULL);
    } else if (item == CHOOSE || browses) {
        screen->columns.column = column;
        cards_choose_file(screen, FILE_PICTURE, fill_cell);
    } else if (item == DELETE) {
        deck_edit_delete_column(screen->document, column);
        ui_toast(ui, TONE_INFO,
                 ui_format(ui, "Deleted %s. %s brings it back.", heading,
                           ui_key_name(ui, KEY_CTRL | 'z')));
    }
}

void ui_own_column(CardsScreen *screen, Rect row, int column, double label_width) {
    Ui *ui = screen->ui;
    ColumnForm *form = &screen->columns;
    const DeckDocument *document = screen->document;
    const char *heading = ui_format(ui, "%s", deck_column_heading(document, column));
    const bool pictures = deck_column_holds_pictures(document, column, screen->card);
    const bool differs = selection_differs(&screen->selection, document, column);
    Rect label, field, browse, menu;
    ROW(row, GAP_SMALL, {&label, label_width}, {&field, FILL}, {&browse, pictures ? row.h : 0},
        {&menu, row.h});
    ui_text(ui, label, heading, TEXT_MUTED);
    if (form->column == column && screen->dialog == NULL) {
        ui_focus_next_if(ui, &form->focus_column);
    }
    const char *hint = pictures ? "A picture" : NULL;
    const FieldEdit edit =
        ui_text_field(ui, field, heading,
                      differs ? "" : sheet_cell(sheet_row(document->sheet, screen->card), column),
                      (Field){.placeholder = differs ? CARDS_DIFFER : hint});
    if (edit.changed) {
        cards_edit(screen, (CardEdit){CARD_EDIT_CELL, .column = column, .text = edit.text});
    }
    if (screen->dropped_picture != NULL) {
        form->column = column;
        cards_take_drop(screen, row, fill_cell);
    }
    const bool browses =
        pictures && ui_button(ui, browse, ui_format(ui, "Choose a picture for %s", heading),
                              (Button){.glyph = GLYPH_FOLDER, .icon_only = true});
    ui_column_menu(screen, menu, column, browses);
}

void ui_own_columns(CardsScreen *screen, Rect *area) {
    Ui *ui = screen->ui;
    const Sheet *sheet = screen->document->sheet;
    for (int i = 0; i < sheet_cell_count(sheet->header) && screen->card < sheet_row_count(sheet);
         i++) {
        if (deck_column_is_own(screen->document, i)) {
            ui_own_column(screen, rect_cut_top(area, ROW_HEIGHT, GAP_SMALL), i, HEADING_WIDTH);
        }
    }
    Rect row = rect_cut_top(area, ROW_HEIGHT, GAP);
    if (ui_button_left(ui, &row, "Add a column", (Button){.glyph = GLYPH_PLUS})) {
        cards_name_column(screen, -1, NULL);
    }
    ui_text(ui, row, "For a rarity, a faction, a set number or a frame", TEXT_NOTE);
}
