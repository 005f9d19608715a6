// The elements of one side as a list, topmost first: adding, ordering, copying and deleting them.
#include "screens/cards/layout_page.h"
#include "state/deck/deck_columns.h"

#define LAYER_DRAG "layer"
#define VERSION_COLUMN "version"

enum { LAYER_PITCH = 26 };

static const struct {
    const char *label;
    Glyph glyph;
} TYPES[ELEMENT_TYPE_COUNT] = {
    [ELEMENT_TEXT] = {"Text", GLYPH_TEXT},
    [ELEMENT_PICTURE] = {"Picture", GLYPH_PICTURE},
    [ELEMENT_SHAPE] = {"Shape", GLYPH_SHAPE},
    [ELEMENT_ART] = {"Art", GLYPH_PICTURE},
    [ELEMENT_ATTACK] = {"Attack modes", GLYPH_DIE},
    [ELEMENT_SYMBOLS] = {"Symbols", GLYPH_DIE},
    [ELEMENT_ABILITIES] = {"Abilities", GLYPH_ROWS},
    [ELEMENT_STRIP] = {"Support strip", GLYPH_ROWS},
};

Glyph element_glyph(ElementType type) {
    return TYPES[type].glyph;
}

const char *element_type_label(ElementType type) {
    return TYPES[type].label;
}

static void add(CardsScreen *screen, NewElement element) {
    LayoutPage *page = screen->layout;
    g_autoptr(Problems) problems = problems_new();
    element.side = page->editor.side;
    element.beneath = -1;
    layout_editor_select_next(&page->editor, layout_edit_add(screen->document, element, problems));
    page->focus_canvas = layout_page_report(screen, problems);
}

static void add_text_of(CardsScreen *screen, const char *heading) {
    add(screen, (NewElement){.type = ELEMENT_TEXT,
                             .name = heading,
                             .content = ui_format(screen->ui, "{%s}", heading)});
}

static void add_picture_of(CardsScreen *screen, const char *heading) {
    add(screen, (NewElement){.type = ELEMENT_PICTURE,
                             .name = heading,
                             .content = ui_format(screen->ui, "{%s}", heading)});
}

// The menu's first items, before the deck's own columns.
enum { ADD_TEXT, ADD_PICTURE, ADD_SHAPE, ADD_TEXT_COLUMN, ADD_PICTURE_COLUMN, ADD_OWN_COLUMN };

static const struct {
    const char *label;
    NewElement element;
} GAME_PARTS[] = {
    {"Name", {.name = "name", .content = "{card.name}", .plain = true}},
    {"Rules", {.name = "rules", .content = "{card.rules}"}},
    {"Flavour", {.name = "flavour", .content = "{card.text}", .plain = true}},
    {"Cost", {.name = "cost", .content = "{card.cost}"}},
    {"Card number", {.name = "number", .content = "{card.number}/{deck.cards}"}},
    {"Version",
     {.name = VERSION_COLUMN,
      .content = "{" VERSION_COLUMN "}",
      .plain = true,
      .corner = SMALL_PRINT_LEFT}},
    {"Date of printing", {.name = "date", .content = "{today}", .corner = SMALL_PRINT_RIGHT}},
    {"Art", {.type = ELEMENT_ART}},
    {"Attack modes", {.type = ELEMENT_ATTACK}},
    {"Symbols", {.type = ELEMENT_SYMBOLS}},
    {"Abilities", {.type = ELEMENT_ABILITIES}},
    {"Support strip", {.type = ELEMENT_STRIP}},
};

static void add_part(CardsScreen *screen, NewElement part) {
    const bool is_version = g_strcmp0(part.name, VERSION_COLUMN) == 0;
    if (is_version && deck_edit_add_column(screen->document, VERSION_COLUMN) >= 0) {
        ui_toast(screen->ui, TONE_INFO, "Each card has a new field, version, for you to fill in.");
    }
    add(screen, part);
}

static void add_basic(CardsScreen *screen, int item) {
    LayoutPage *page = screen->layout;
    if (item == ADD_TEXT) {
        add(screen, (NewElement){.type = ELEMENT_TEXT, .content = "Text"});
        page->focus_content = page->focus_canvas;
        page->focus_canvas = false;
    } else if (item == ADD_PICTURE) {
        const CardShape shape = page->editor.layout->shape;
        page->new_picture_at = (Point){shape.width / 2, shape.height / 2};
        cards_choose_file(screen, FILE_PICTURE, layout_page_add_picture);
    } else if (item == ADD_SHAPE) {
        add(screen, (NewElement){.type = ELEMENT_SHAPE});
    } else {
        cards_name_column(screen, -1, item == ADD_TEXT_COLUMN ? add_text_of : add_picture_of);
    }
}

static void ui_add_menu(CardsScreen *screen, Rect rect) {
    const DeckDocument *document = screen->document;
    const char *items[ADD_OWN_COLUMN + SHEET_MAX_COLUMNS + G_N_ELEMENTS(GAME_PARTS)] = {
        "Text", "Picture…", "Shape", "Text from a new column…", "Picture from a new column…"};
    int columns[SHEET_MAX_COLUMNS];
    int count = ADD_OWN_COLUMN;
    for (int i = 0; i < MIN(sheet_cell_count(document->sheet->header), SHEET_MAX_COLUMNS); i++) {
        if (deck_column_is_own(document, i)) {
            columns[count - ADD_OWN_COLUMN] = i;
            items[count++] = ui_format(screen->ui, "Column: %s", deck_column_heading(document, i));
        }
    }
    const int first_part = count;
    for (size_t i = 0; i < G_N_ELEMENTS(GAME_PARTS); i++) {
        items[count++] = GAME_PARTS[i].label;
    }
    int item = -1;
    ui_dropdown(screen->ui, rect, "Add", items, count, &item);
    if (item >= first_part) {
        add_part(screen, GAME_PARTS[item - first_part].element);
    } else if (item >= ADD_OWN_COLUMN) {
        const int column = columns[item - ADD_OWN_COLUMN];
        const char *heading = ui_format(screen->ui, "%s", deck_column_heading(document, column));
        (deck_column_holds_pictures(document, column, screen->card) ? add_picture_of
                                                                    : add_text_of)(screen, heading);
    } else if (item >= 0) {
        add_basic(screen, item);
    }
}

typedef struct {
    int element;
    const Layout *layout; // only to be compared
    Glyph glyph;
    char name[64];
} LayerDrag;

static void draw_layer(Ui *ui, Rect row, Glyph glyph, const char *name, Colour colour) {
    row = rect_inset(row, GAP, 0);
    ui_glyph(ui, rect_cut_square(&row, 14, GAP), glyph, colour_faded(colour, 0.7));
    ui_text(ui, row, name, inked(sized(TEXT_BODY, 13), colour));
}

static void draw_dragged_layer(Ui *ui, Rect rect, const void *data) {
    const LayerDrag *drag = data;
    ui_box(ui, rect, RADIUS, colour_faded(theme.raised, 0.85));
    draw_layer(ui, rect, drag->glyph, drag->name, theme.text);
}

static void take_layer_drop(CardsScreen *screen, Rect row, int index) {
    Ui *ui = screen->ui;
    const Layout *layout = screen->layout->editor.layout;
    const LayerDrag *held = ui_dragged(ui, LAYER_DRAG);
    if (held != NULL && held->element != index && ui_pointer_in(ui, row)) {
        const double y = held->element < index ? row.y : rect_bottom(row) - 2;
        ui_box(ui, (Rect){row.x, y, row.w, 2}, 1, theme.focus);
    }
    const LayerDrag *dropped = ui_dropped(ui, row, LAYER_DRAG);
    if (dropped != NULL && dropped->layout == layout && dropped->element != index &&
        dropped->element < layout->element_count) {
        layout_edit_reorder(screen->document, dropped->element, index);
    }
}

static void ui_layer(CardsScreen *screen, Rect row, int index) {
    Ui *ui = screen->ui;
    LayoutPage *page = screen->layout;
    LayoutEditor *editor = &page->editor;
    const Element *element = &editor->layout->elements[index];
    const Flaw *flaw = layout_page_flaw(screen, index);
    const bool shown = editor->placement.elements[index].shown;
    const char *help = flaw != NULL ? flaw->message : shown ? NULL : "Empty or hidden on this card";
    const Interaction input = ui_list_row(
        ui, row,
        (Control){ui_format(ui, "Layer %s", element->name), .help = help, .no_focus = true},
        editor->selected.has[index]);
    Rect words = row;
    if (flaw != NULL) {
        ui_glyph(ui, rect_centred(rect_cut_right(&words, 22, 0), 14, 14), GLYPH_WARNING,
                 theme.warning);
    }
    draw_layer(ui, words, element_glyph(element->type), element->name,
               shown ? theme.text : theme.faint);
    page->pointed_layer = input.hovered ? index : page->pointed_layer;
    if (input.pressed) {
        (ui_modifiers(ui) & (KEY_SHIFT | KEY_CTRL) ? layout_editor_toggle
                                                   : layout_editor_select)(editor, index);
        page->focus_canvas = true;
    }
    if (input.drag_started) {
        LayerDrag drag = {index, editor->layout, element_glyph(element->type), ""};
        g_utf8_strncpy(drag.name, element->name, (sizeof drag.name - 1) / 4);
        ui_drag_begin(ui, (DragPayload){LAYER_DRAG, &drag, sizeof drag, row, draw_dragged_layer});
    }
    take_layer_drop(screen, row, index);
}

static void ui_layer_list(CardsScreen *screen, Rect view) {
    LayoutPage *page = screen->layout;
    LayoutEditor *editor = &page->editor;
    const int step = ui_interact(screen->ui, view, (Control){"Layers", .arrows_y = true}).step_y;
    const int from = editor->chosen >= 0 ? editor->chosen : editor->layout->element_count;
    const int next = step != 0 ? layout_editor_neighbour(editor, from, -step) : -1;
    if (next >= 0) {
        layout_editor_select(editor, next);
    }
    int listed[LAYOUT_MAX_ELEMENTS];
    int count = 0;
    for (int i = editor->layout->element_count;
         (i = layout_editor_neighbour(editor, i, -1)) >= 0;) {
        if (i == editor->chosen && i != page->revealed) {
            scroll_reveal(&page->layers_scroll, count * LAYER_PITCH, LAYER_PITCH);
        }
        listed[count++] = i;
    }
    page->form_scroll.offset = page->revealed == editor->chosen ? page->form_scroll.offset : 0;
    page->revealed = editor->chosen;
    page->pointed_layer = -1;
    for (ListRow row = ui_list(screen->ui, &page->layers_scroll, view, count, LAYER_PITCH);
         ui_list_next(&row);) {
        ui_layer(screen, row.rect, listed[row.index]);
    }
    if (count == 0) {
        ui_placeholder(screen->ui, rect_cut_top(&view, 60, 0), "This side is empty.");
    }
}

static void ui_layer_tools(CardsScreen *screen, Rect row) {
    enum { RAISE, LOWER, DUPLICATE, COPY_OVER, DELETE };
    LayoutEditor *editor = &screen->layout->editor;
    const int chosen = editor->chosen;
    const bool one = editor->selected_count == 1;
    const int above = one ? layout_editor_neighbour(editor, chosen, 1) : -1;
    const int below = one ? layout_editor_neighbour(editor, chosen, -1) : -1;
    const int pressed = BUTTONS(
        screen->ui, &row, BUTTONS_EQUAL,
        {"Raise", {.key = KEY_CTRL | SDLK_UP, GLYPH_UP, .icon_only = true, .disabled = above < 0}},
        {"Lower",
         {.key = KEY_CTRL | SDLK_DOWN, GLYPH_DOWN, .icon_only = true, .disabled = below < 0}},
        {"Duplicate", {.key = KEY_CTRL | 'd', GLYPH_COPY, .icon_only = true, .disabled = !one}},
        {"Copy to the other side", {.glyph = GLYPH_SWAP, .icon_only = true, .disabled = !one}},
        {"Delete", {.key = SDLK_DELETE, GLYPH_TRASH, .icon_only = true, .disabled = chosen < 0}});
    g_autoptr(Problems) problems = problems_new();
    if (pressed == RAISE || pressed == LOWER) {
        layout_edit_reorder(screen->document, chosen, pressed == RAISE ? above : below);
    } else if (pressed == DELETE) {
        layout_edit_delete(screen->document, &editor->selected);
    } else if (pressed >= 0) {
        const CardSide side = pressed == DUPLICATE ? editor->side : !editor->side;
        layout_editor_select_next(editor,
                                  layout_edit_duplicate(screen->document, chosen, side, problems));
        screen->layout->focus_canvas = layout_page_report(screen, problems);
    }
}

void ui_layout_layers(CardsScreen *screen, Rect area) {
    Rect heading, list, tools;
    COLUMN(area, 6, {&heading, LAYOUT_ROW_HEIGHT}, {&list, FILL}, {&tools, LAYOUT_ROW_HEIGHT});
    ui_add_menu(screen, rect_cut_right(&heading, 72, GAP));
    ui_text(screen->ui, rect_moved(heading, GAP_SMALL, 0), "Layers", TEXT_STRONG);
    ui_layer_list(screen, list);
    ui_layer_tools(screen, tools);
}
