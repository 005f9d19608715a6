// The Layout page's two forms: that of the selected elements, and that of the layout as a whole.
#include "base/text.h"
#include "formats/layout/layout_file.h"
#include "screens/cards/layout_page.h"
#include "screens/pieces/frame_choice.h"
#include "state/deck/deck_columns.h"
#include "state/deck/deck_layout.h"

static void ui_element_name(CardsScreen *screen, Rect row, const Element *element) {
    Ui *ui = screen->ui;
    LayoutEditor *editor = &screen->layout->editor;
    if (editor->selected_count > 1) {
        ui_text(ui, row, ui_format(ui, "%d elements", editor->selected_count), TEXT_STRONG);
        return;
    }
    ui_text(ui, rect_cut_left(&row, 92, GAP_SMALL), element_type_label(element->type), TEXT_STRONG);
    const FieldEdit edit = ui_text_field(ui, row, "Element's name", element->name,
                                         (Field){.max_length = COLUMN_HEADING_MAX});
    g_autoptr(Problems) problems = problems_new();
    if (!edit.changed && !edit.committed) {
        return;
    }
    if (layout_edit_rename(screen->document, editor->chosen, edit.text, problems)) {
        layout_editor_select_next(editor, editor->chosen);
    } else if (edit.committed) {
        layout_page_report(screen, problems);
    }
}

// The cells that the element shows can be filled here, while stepping through the cards.
static void ui_element_cells(CardsScreen *screen, Rect *area, const Element *element) {
    Ui *ui = screen->ui;
    const Sheet *sheet = screen->document->sheet;
    const int cards = screen->selection.count;
    bool headed = false;
    ui_scope_begin(ui, "cells", screen->card);
    for (int i = 0; i < sheet_cell_count(sheet->header) && screen->card < sheet_row_count(sheet);
         i++) {
        if (!deck_column_is_own(screen->document, i) ||
            !deck_column_is_used(screen->document, i, element, NULL)) {
            continue;
        }
        if (!headed) {
            ui_label(ui, area,
                     cards > 1
                         ? ui_format(ui, "Cells of %d cards", cards)
                         : ui_format(ui, "Cells of %s", screen->deck->infos[screen->card].name),
                     inked(TEXT_CAPTION, theme.accent), GAP_SMALL);
        }
        headed = true;
        ui_own_column(screen, rect_cut_top(area, LAYOUT_ROW_HEIGHT, GAP_SMALL), i, 88);
    }
    ui_scope_end(ui);
    if (headed) {
        ui_divider(ui, rect_cut_top(area, GAP, GAP_SMALL));
    }
}

static bool suits_selection(const LayoutEditor *editor, const LayoutKey *key) {
    bool suits = layout_key_applies(key, editor->layout->elements[editor->chosen].type) &&
                 (editor->selected_count == 1 || key->kind != VALUE_BOX);
    for (int i = 0; suits && editor->selected_count > 1 && i < editor->layout->element_count; i++) {
        suits = !editor->selected.has[i] ||
                layout_key_find(editor->layout->elements[i].type, key->name) != NULL;
    }
    return suits;
}

void ui_element_form(CardsScreen *screen, Rect *area) {
    LayoutEditor *editor = &screen->layout->editor;
    const Element *element = &editor->layout->elements[editor->chosen];
    ui_scope_begin(screen->ui, "element", editor->chosen);
    ui_element_name(screen, rect_cut_top(area, LAYOUT_ROW_HEIGHT, GAP), element);
    ui_element_cells(screen, area, element);
    for (const LayoutKey *key = LAYOUT_KEYS; key < LAYOUT_KEYS + LAYOUT_KEY_COUNT; key++) {
        if (key->offset == offsetof(ElementStyle, opacity) ||
            key->offset == offsetof(ElementStyle, when)) {
            ui_divider(screen->ui, rect_cut_top(area, GAP, GAP_SMALL));
        }
        if (suits_selection(editor, key)) {
            ui_layout_value(screen, area, key);
        }
    }
    ui_scope_end(screen->ui);
    // An element that has neither text nor a file has no use for it.
    screen->layout->focus_content &= element->type == ELEMENT_TEXT || editor->arriving > 0;
}

static void use_layout_file(CardsScreen *screen, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    deck_edit_use_layout(screen->document, path, problems);
    layout_page_report(screen, problems);
}

static void ui_start_menu(CardsScreen *screen, Rect rect) {
    const Layout *shipped[FRAME_CHOICES_MAX];
    const char *items[FRAME_CHOICES_MAX + 2];
    int count = 0;
    for (const char *const *name = layout_shipped_names(); *name && count < FRAME_CHOICES_MAX;
         name++) {
        if ((shipped[count] = layout_shipped(*name, NULL)) != NULL) {
            items[count] = frame_title(*name);
            count++;
        }
    }
    items[count] = "A blank card";
    items[count + 1] = "A layout file…";
    int item = -1;
    ui_dropdown(screen->ui, rect, "Start from", items, count + 2, &item);
    ui_tooltip(screen->ui, "Replace the layout. Undo brings this one back.");
    if (item > count) {
        cards_choose_file(screen, FILE_LAYOUT, use_layout_file);
    } else if (item >= 0) {
        layout_edit_start(screen->document, item < count ? shipped[item] : NULL);
    }
}

static void ui_card_size(CardsScreen *screen, Rect *area) {
    const CardShape shape = screen->layout->editor.layout->shape;
    const char *labels[NAMED_SHAPE_COUNT + 1];
    int chosen = NAMED_SHAPE_COUNT;
    for (int i = 0; i < NAMED_SHAPE_COUNT; i++) {
        const CardShape named = NAMED_SHAPES[i].shape;
        labels[i] = NAMED_SHAPES[i].label;
        chosen = named.width == shape.width && named.height == shape.height ? i : chosen;
    }
    labels[NAMED_SHAPE_COUNT] = "Its own";
    if (FORM(screen->ui, area, ((FormStyle){.label_width = 96, .compact = true}),
             {"Card size", DROPDOWN(&chosen, labels, MAX(NAMED_SHAPE_COUNT, chosen + 1)),
              .help = "The size that the millimetres are measured on. Print takes any size."}) &&
        chosen < NAMED_SHAPE_COUNT) {
        layout_edit_shape(screen->document, &NAMED_SHAPES[chosen]);
    }
}

static void ui_layout_problems(CardsScreen *screen, Rect *area) {
    Ui *ui = screen->ui;
    const Problems *problems = screen->document->problems;
    if (deck_layout_has_errors(screen->document)) {
        ui_paragraph(ui, area,
                     "The layout has errors, so this is the last good one. Correct them here or in "
                     "its file, or start from another.",
                     TEXT_MUTED, GAP);
    }
    for (int i = 0; i < problems_count(problems); i++) {
        const Problem *problem = problems_get(problems, i);
        const Where where = {.field = ui_format(ui, "Line %d", problem->where.line)};
        if (deck_problem_is_in_layout(screen->document, problem) &&
            ui_problem(screen, area, i, problem->where.line > 0 ? where : NOWHERE)) {
            return;
        }
    }
}

static const char *where_it_is_kept(const CardsScreen *screen) {
    const char *name = deck_layout_setting(screen->document->ini);
    if (name == NULL) {
        return ui_format(screen->ui,
                         "This is the shipped frame “%s”. Your first change makes a copy, which "
                         "belongs to the deck.",
                         frame_title(screen->deck->style.frame));
    }
    if (screen->document->layout.disk_text == NULL) {
        return "This layout is the deck's own, and will be saved beside it.";
    }
    return ui_format(screen->ui,
                     deck_layout_is_in_folder(screen->document)
                         ? "It is saved with the deck, in %s. Changes that you make to that file "
                           "show here at once."
                         : "It is read from %s. Changes that you make here are saved in a copy, "
                           "beside the deck.",
                     name);
}

void ui_layout_form(CardsScreen *screen, Rect *area) {
    Ui *ui = screen->ui;
    const DeckDocument *document = screen->document;
    const bool on_disk =
        deck_layout_setting(document->ini) != NULL && document->layout.disk_text != NULL;
    Rect heading = rect_cut_top(area, LAYOUT_ROW_HEIGHT, GAP);
    ui_start_menu(screen, rect_cut_right(&heading, 112, GAP));
    ui_text(ui, heading, "Layout", TEXT_STRONG);
    ui_paragraph(ui, area, where_it_is_kept(screen), TEXT_NOTE, GAP);
    if (!deck_layout_has_errors(document)) {
        ui_card_size(screen, area);
        ui_layout_value(screen, area, NULL);
    }
    Rect row = rect_cut_top(area, on_disk ? LAYOUT_ROW_HEIGHT + GAP_SMALL : 0, GAP);
    if (on_disk && ui_button(ui, rect_cut_bottom(&row, LAYOUT_ROW_HEIGHT, 0), "Open its file",
                             (Button){.glyph = GLYPH_FILE, .help = "In your text editor"})) {
        app_launch(screen->app, document->layout.path);
    }
    ui_layout_problems(screen, area);
}
