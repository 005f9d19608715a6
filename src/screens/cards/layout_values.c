// A control for each kind of value that an element takes, and the menu that takes it from a column.
#include "base/text.h"
#include "formats/layout/layout_text.h"
#include "model/layout_fields.h"
#include "screens/cards/layout_page.h"
#include "state/deck/deck_columns.h"

#include <math.h>
#include <string.h>

enum { LABEL_WIDTH = 92, MENU_WIDTH = 24, TEXT_HEIGHT = 52 };

typedef struct {
    CardsScreen *screen;
    Ui *ui;
    const Element *element;
    const LayoutKey *key;
    const char *label;
    const char *written; // or the usual value
    bool is_background;
} Value;

// Of the page's `key`.
static bool store(CardsScreen *screen, const char *text, Problems *problems) {
    const LayoutPage *page = screen->layout;
    return page->key == NULL ? layout_edit_setting(screen->document, "background", text, problems)
                             : layout_edit_value(screen->document, &page->editor.selected,
                                                 page->key->name, text, problems);
}

static void store_chosen(CardsScreen *screen, const char *text) {
    g_autoptr(Problems) problems = problems_new();
    store(screen, text != NULL ? text : "", problems);
    layout_page_report(screen, problems);
}

static void store_column(CardsScreen *screen, const char *heading) {
    const LayoutKey *key = screen->layout->key;
    const bool bare = key != NULL && key->kind == VALUE_CONDITION;
    store_chosen(screen, bare ? heading : ui_format(screen->ui, "{%s}", heading));
}

static void aim_at(const Value *value) {
    value->screen->layout->key = value->is_background ? NULL : value->key;
}

static void set(const Value *value, const char *text) {
    aim_at(value);
    store_chosen(value->screen, text);
}

// What is half typed is passed over in silence, until it is committed.
static void set_typed(const Value *value, FieldEdit edit, const char *text) {
    if (edit.committed) {
        set(value, text);
    } else if (edit.changed) {
        aim_at(value);
        store(value->screen, text, NULL);
    }
}

// What it means to leave the key out, where its usual value does not say; or NULL.
static const char *meaning_of_usual(const LayoutKey *key) {
    switch (key->offset) {
    case offsetof(ElementStyle, when):
        return "Always";
    case offsetof(ElementStyle, unless):
        return "Never";
    case offsetof(ElementStyle, min_size):
        return "Two thirds";
    case offsetof(ElementStyle, min_height):
        return "30% of its box";
    case offsetof(ElementStyle, grow):
        return "Does not grow";
    default:
        return NULL;
    }
}

static void ui_plain(const Value *value, Rect rect) {
    const char *meaning = meaning_of_usual(value->key);
    const bool is_usual = meaning != NULL && g_str_equal(value->written, value->key->usual);
    const Field field = {meaning != NULL ? meaning : value->key->usual,
                         .max_length = LAYOUT_MAX_VALUE};
    const FieldEdit edit =
        ui_text_field(value->ui, rect, value->label, is_usual ? "" : value->written, field);
    set_typed(value, edit, edit.text);
}

static void ui_box_numbers(const Value *value, Rect *area) {
    static const char *const names[] = {"Left", "Top", "Width", "Height"};
    const LayoutEditor *editor = &value->screen->layout->editor;
    const Area box = layout_editor_box(editor, editor->chosen);
    double numbers[] = {box.x, box.y, box.width, box.height};
    const Rect row = rect_cut_top(area, 18 + LAYOUT_ROW_HEIGHT, GAP);
    for (int i = 0; i < 4; i++) {
        Rect cell = rect_column(row, i, 4, GAP_SMALL);
        ui_label(value->ui, &cell, names[i], TEXT_NOTE, 2);
        // A third decimal would not fit.
        g_autofree char *shown =
            layout_text_of_number(round(numbers[i] / POINTS_PER_MM * 100) / 100);
        const FieldEdit edit =
            ui_text_field(value->ui, cell, names[i], shown, (Field){.max_length = 10});
        ui_tooltip(value->ui, edit.focused ? NULL : value->key->help);
        double typed = 0;
        if (!edit.changed && g_str_equal(edit.text, shown)) {
            continue;
        }
        if ((edit.changed || edit.committed) && text_parse_number(edit.text, &typed)) {
            numbers[i] = typed * POINTS_PER_MM;
            g_autofree char *text =
                layout_text_of_box((Area){numbers[0], numbers[1], numbers[2], numbers[3]});
            set_typed(value, edit, text);
        } else if (edit.committed) {
            ui_toast(value->ui, TONE_WARNING, "Not changed: write a number of millimetres.");
        }
    }
}

static unsigned stored_choice(const Value *value) {
    return *(const unsigned *)((const char *)&value->element->style + value->key->offset);
}

static void ui_choice(const Value *value, Rect rect) {
    const char *const *choices = value->key->choices;
    int chosen = (int)stored_choice(value);
    if (ui_dropdown(value->ui, rect, value->label, choices, (int)g_strv_length((GStrv)choices),
                    &chosen)) {
        set(value, choices[chosen]);
    }
}

// The choices are the anchors, in the order of their glyphs.
static void ui_anchors(const Value *value, Rect rect) {
    const char *const *choices = value->key->choices;
    const unsigned bits = stored_choice(value);
    const int count = (int)g_strv_length((GStrv)choices);
    for (int i = 0; i < count; i++) {
        const Button button = {
            .glyph = GLYPH_ALIGN_LEFT + i, .icon_only = true, .selected = (bits & 1U << i) != 0};
        if (ui_button(value->ui, rect_column(rect, i, count, 2),
                      ui_format(value->ui, "Anchor %s", choices[i]), button)) {
            g_autoptr(GString) text = g_string_new(NULL);
            for (int j = 0; j < count; j++) {
                g_string_append_printf(text, "%s ", (bits ^ 1U << i) & 1U << j ? choices[j] : "");
            }
            set(value, ui_take(value->ui, text_fold(text->str)));
        }
    }
}

static void ui_yes_no(const Value *value, Rect rect) {
    bool on = *((const bool *)&value->element->style + value->key->offset);
    if (ui_checkbox(value->ui, rect, value->label, &on)) {
        set(value, on ? "yes" : "no");
    }
    ui_tooltip(value->ui, value->key->help);
}

// A fill's first.
static Colour colour_on_card(const Value *value) {
    g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
    const ElementStyle style =
        element_style_for(value->element, value->screen->deck, value->screen->card, strings);
    if (value->key->kind == VALUE_FILL) {
        return style.fill.count > 0 ? style.fill.colours[0] : (Colour){0};
    }
    return *(const Colour *)((const char *)&style + value->key->offset);
}

static void ui_colour(const Value *value, Rect rect) {
    CardsScreen *screen = value->screen;
    const Colour colour = colour_on_card(value);
    if (ui_swatch(value->ui, rect_cut_left(&rect, rect.h, 2),
                  (Control){.name = ui_format(value->ui, "Choose %s", value->label)}, colour)) {
        aim_at(value);
        cards_choose_colour(screen, (ColourChoice){value->label, rgb_of_colour(colour),
                                                   screen->layout->editor.side, store_chosen});
    }
    ui_plain(value, rect);
}

static void ui_file(const Value *value, Rect rect) {
    if (value->screen->dropped_picture != NULL) {
        aim_at(value);
        cards_take_drop(value->screen, rect, store_chosen);
    }
    const Rect browse = rect_cut_right(&rect, rect.h, 2);
    ui_plain(value, rect);
    if (ui_button(value->ui, browse, "Choose a picture",
                  (Button){.glyph = GLYPH_FOLDER, .icon_only = true})) {
        aim_at(value);
        cards_choose_file(value->screen, FILE_PICTURE, store_chosen);
    }
}

static void ui_font(const Value *value, Rect rect) {
    enum { DECKS, BROWSE, FIRST_FAMILY };
    GStrv families = cards_font_families(value->screen);
    const int count = FIRST_FAMILY + (int)g_strv_length(families);
    g_autofree const char **items = g_new(const char *, count + 1);
    items[DECKS] = "The deck's";
    items[BROWSE] = "A font file…";
    int chosen = *value->written == '\0' ? DECKS : count;
    for (int i = FIRST_FAMILY; i < count; i++) {
        items[i] = families[i - FIRST_FAMILY];
        chosen = g_ascii_strcasecmp(items[i], value->written) == 0 ? i : chosen;
    }
    const char *slash = strrchr(value->written, '/');
    items[count] = slash != NULL ? slash + 1 : value->written;
    if (!ui_dropdown(value->ui, rect, value->label, items, MAX(count, chosen + 1), &chosen)) {
        return;
    }
    aim_at(value);
    if (chosen == BROWSE) {
        cards_choose_file(value->screen, FILE_FONT, store_chosen);
    } else if (chosen < count) {
        set(value, chosen == DECKS ? "" : items[chosen]);
    }
}

static void ui_leader(const Value *value, Rect rect) {
    const Layout *layout = value->screen->layout->editor.layout;
    const char *items[LAYOUT_MAX_ELEMENTS + 1] = {"Nothing"};
    int count = 1;
    int chosen = 0;
    for (int i = 0; i < layout->element_count; i++) {
        const Element *other = &layout->elements[i];
        if (other != value->element && other->side == value->element->side && other->leader < 0) {
            chosen = i == value->element->leader ? count : chosen;
            items[count++] = other->name;
        }
    }
    if (ui_dropdown(value->ui, rect, value->label, items, count, &chosen)) {
        set(value, chosen > 0 ? items[chosen] : "");
    }
}

static const char *const *built_in_sources(ValueKind kind) {
    static const char *const text[] = {
        "{card.name}",   "{card.rules}", "{card.text}",  "{card.cost}", "{card.attack}",
        "{card.number}", "{deck.cards}", "{deck.title}", "{today}",     NULL};
    static const char *const colours[] = {"{card.attack_colour}", "{deck.paper}", "{deck.ink}",
                                          "{deck.border}",        "{deck.back}",  NULL};
    static const char *const fonts[] = {"{deck.title_font}", "{deck.label_font}",
                                        "{deck.text_font}", NULL};
    static const char *const conditions[] = {"card.rules", "card.text", "card.cost", "card.art",
                                             NULL};
    static const char *const none[] = {NULL};
    return kind == VALUE_TEXT                           ? text
           : kind == VALUE_COLOUR || kind == VALUE_FILL ? colours
           : kind == VALUE_FONT                         ? fonts
           : kind == VALUE_CONDITION                    ? conditions
                                                        : none;
}

static void list_sources(const Value *value, GPtrArray *items) {
    const DeckDocument *document = value->screen->document;
    const CardId card = value->screen->card;
    const bool tests = value->key->kind == VALUE_CONDITION;
    for (int i = 0; i < sheet_cell_count(document->sheet->header); i++) {
        if (!deck_column_is_own(document, i) || card >= sheet_row_count(document->sheet)) {
            continue;
        }
        const char *heading = deck_column_heading(document, i);
        const char *cell = sheet_cell(sheet_row(document->sheet, card), i);
        g_ptr_array_add(items, (char *)ui_format(value->ui, tests ? "%s" : "{%s}", heading));
        if (tests && !text_is_blank(cell) && strpbrk(cell, ",\n") == NULL) {
            g_ptr_array_add(items, (char *)ui_format(value->ui, "%s = %s", heading, cell));
        }
    }
    for (const char *const *source = built_in_sources(value->key->kind); *source; source++) {
        g_ptr_array_add(items, (char *)*source);
    }
}

// Returns the field that was picked, or NULL.
static const char *ui_source_menu(const Value *value, Rect rect) {
    Ui *ui = value->ui;
    const bool inserts = value->key->kind == VALUE_TEXT;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    list_sources(value, items);
    const int sources = (int)items->len;
    g_ptr_array_add(items, (char *)"A new column…");
    g_ptr_array_add(items, (char *)"Reset");
    const int item =
        ui_menu(ui, rect, ui_format(ui, "%s from a column", value->label), GLYPH_BRACES,
                (const char *const *)items->pdata, sources + (inserts ? 1 : 2));
    ui_tooltip(ui, inserts ? "Put in a cell of the card's row" : "Take it from a column");
    if (item == sources) {
        aim_at(value);
        cards_name_column(value->screen, -1, store_column);
    }
    return item < 0 || item == sources ? NULL : item > sources ? "" : items->pdata[item];
}

static void ui_words(const Value *value, Rect *area) {
    const bool markup = value->element->style.markup;
    g_autofree char *shown = markup ? layout_text_with_breaks(value->written) : NULL;
    const Field field = {"Its words", .multiline = markup, .max_length = LAYOUT_MAX_VALUE};
    LayoutPage *page = value->screen->layout;
    if (page->editor.arriving == 0) {
        ui_focus_next_if(value->ui, &page->focus_content);
    }
    Rect row = rect_cut_top(area, markup ? TEXT_HEIGHT : LAYOUT_ROW_HEIGHT, GAP_SMALL);
    Rect menu = rect_cut_right(&row, MENU_WIDTH, 2);
    menu.h = LAYOUT_ROW_HEIGHT;
    FieldEdit edit = ui_text_field(value->ui, row, "Words", markup ? shown : value->written, field);
    const char *source = ui_source_menu(value, menu);
    if (source != NULL) {
        ui_field_surround(value->ui, &edit, field, source, "");
    }
    if (markup) {
        ui_markup_tools(value->screen, area, &edit, field);
    }
    g_autofree char *text = layout_text_without_breaks(edit.text);
    set_typed(value, edit, text);
}

static void ui_control(const Value *value, Rect rect) {
    const ValueKind kind = value->key->kind;
    const bool varies = strchr(value->written, '{') != NULL;
    if (kind == VALUE_COLOUR || kind == VALUE_FILL) {
        ui_colour(value, rect);
    } else if (kind == VALUE_FILE) {
        ui_file(value, rect);
    } else if (kind == VALUE_FONT) {
        ui_font(value, rect);
    } else if (kind == VALUE_CHOICE && !varies) {
        ui_choice(value, rect);
    } else if (kind == VALUE_CHOICES && !varies) {
        ui_anchors(value, rect);
    } else if (value->key->offset == offsetof(ElementStyle, follow)) {
        ui_leader(value, rect);
    } else {
        ui_plain(value, rect);
    }
}

static Value value_of(CardsScreen *screen, const LayoutKey *key) {
    const LayoutEditor *editor = &screen->layout->editor;
    if (key == NULL) {
        const char *written = ini_get(editor->ini, "layout", "background");
        return (Value){screen,
                       screen->ui,
                       &editor->layout->background,
                       layout_key_find(ELEMENT_SHAPE, "fill"),
                       "Background",
                       written != NULL ? written : "white",
                       true};
    }
    const Element *element = &editor->layout->elements[editor->chosen];
    const char *written = layout_text_get(editor->ini, element, key);
    return (Value){screen, screen->ui, element,
                   key,    key->label, *written != '\0' ? written : key->usual,
                   false};
}

void ui_layout_value(CardsScreen *screen, Rect *area, const LayoutKey *key) {
    const Value value = value_of(screen, key);
    const ValueKind kind = value.key->kind;
    const bool varies = strchr(value.written, '{') != NULL;
    if (kind == VALUE_TEXT || (kind == VALUE_BOX && !varies)) {
        (kind == VALUE_TEXT ? ui_words : ui_box_numbers)(&value, area);
        return;
    }
    Rect row = rect_cut_top(area, LAYOUT_ROW_HEIGHT, GAP_SMALL);
    const Rect menu = rect_cut_right(&row, MENU_WIDTH, 2);
    const Rect label = rect_cut_left(&row, LABEL_WIDTH, GAP_SMALL);
    if (kind == VALUE_YES_NO && !varies) {
        ui_yes_no(&value, row);
    } else {
        ui_text(value.ui, label, value.label, sized(TEXT_MUTED, 13));
        ui_tooltip_at(value.ui, label, value.key->help);
        ui_control(&value, row);
    }
    const char *source = kind != VALUE_NAME ? ui_source_menu(&value, menu) : NULL;
    if (source != NULL) {
        set(&value, source);
    }
}
