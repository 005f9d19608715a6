// The deck's own settings: its style, and the look of its symbols.
#include "base/text.h"
#include "paint/fonts.h"
#include "screens/cards/workshop.h"
#include "screens/pieces/symbol_view.h"

#include <math.h>

enum { FIELD_HEIGHT = 20 + CONTROL_HEIGHT };

static Rect labelled(Ui *ui, Rect rect, const char *label) {
    return ui_form_row(ui, &rect, label, (FormRow){0});
}

static void ui_font(Workshop *shop, Rect rect, const char *label, const char *key,
                    const char *family) {
    GStrv fonts = shop->deck_forms.fonts;
    const int count = (int)g_strv_length(fonts);
    int chosen = count - 1;
    while (chosen >= 0 && g_ascii_strcasecmp(fonts[chosen], family) != 0) {
        chosen--;
    }
    const char *name = chosen >= 0 ? label : ui_format(shop->ui, "%s (missing)", family);
    if (ui_dropdown(shop->ui, labelled(shop->ui, rect, label), name, (const char *const *)fonts,
                    count, &chosen)) {
        deck_edit_setting(shop->document, "deck", key, fonts[chosen]);
    }
}

static void ui_deck_basics(Workshop *shop, Rect row) {
    static const char *const frames[FRAME_COUNT] = {"Classic", "Full art", "Ink saver"};
    Ui *ui = shop->ui;
    const Rect frame_place = rect_cut_right(&row, 116, GAP);
    const Rect limit_place = rect_cut_right(&row, 104, GAP);
    const char *written = ini_get(deck_document_ini(shop->document), "deck", "title");
    const FieldEdit title =
        ui_text_field(ui, labelled(ui, row, "Title"), "Title", written ? written : "",
                      (Field){.placeholder = shop->deck->title, .max_length = DECK_MAX_NAME});
    if (title.changed) {
        deck_edit_setting(shop->document, "deck", "title", title.text);
    }
    int limit = shop->deck->stack_limit;
    if (ui_stepper(ui, labelled(ui, limit_place, "Stack limit"), "Stack limit", &limit, 1,
                   STACK_MAX)) {
        deck_edit_setting(shop->document, "deck", "stack", ui_format(ui, "%d", limit));
    }
    int frame = shop->deck->style.frame;
    if (ui_dropdown(ui, labelled(ui, frame_place, "Frame"), "Frame", frames, FRAME_COUNT, &frame)) {
        deck_edit_setting(shop->document, "deck", "frame", card_frame_keys[frame]);
    }
}

void ui_style_form(Workshop *shop, Rect *area) {
    const DeckStyle *style = &shop->deck->style;
    ui_deck_basics(shop, rect_cut_top(area, FIELD_HEIGHT, 12));

    const ColourSetting colours[] = {{"Paper", "deck", "paper", style->paper},
                                     {"Ink", "deck", "ink", style->ink},
                                     {"Border", "deck", "border", style->border},
                                     {"Back", "deck", "back", style->back}};
    const int count = G_N_ELEMENTS(colours);
    Rect row = rect_cut_top(area, FIELD_HEIGHT, 12);
    for (int i = 0; i < count; i++) {
        ui_colour_field(shop, labelled(shop->ui, rect_column(row, i, count, GAP), colours[i].label),
                        colours[i]);
    }

    if (shop->deck_forms.fonts == NULL) {
        shop->deck_forms.fonts = fonts_families();
    }
    row = rect_cut_top(area, FIELD_HEIGHT, GAP_SMALL);
    ui_font(shop, rect_column(row, 0, 3, GAP), "Name font", "title_font", style->title_font);
    ui_font(shop, rect_column(row, 1, 3, GAP), "Label font", "label_font", style->label_font);
    ui_font(shop, rect_column(row, 2, 3, GAP), "Text font", "text_font", style->text_font);
}

void ui_emblem_form(Workshop *shop, Rect *area, EmblemId id) {
    Ui *ui = shop->ui;
    const Emblem *emblem = deck_emblem(shop->deck, id);
    g_autofree char *section = deck_emblem_section(shop->deck, id);
    const Ini *ini = deck_document_ini(shop->document);
    const bool has_icon = ini_get(ini, section, "icon") != NULL;
    const char *written = ini_get(ini, section, "label");
    Rect row = rect_cut_top(area, FIELD_HEIGHT, 12);
    Rect icon = labelled(ui, rect_cut_right(&row, 140, GAP), "Icon");
    const Rect colour = labelled(ui, rect_cut_right(&row, 124, GAP), "Colour");

    ui_scope_begin(ui, "emblem", id.index);
    const FieldEdit label =
        ui_text_field(ui, labelled(ui, row, "Label"), "Label", written ? written : "",
                      (Field){.placeholder = emblem->label, .max_length = 60});
    if (label.changed) {
        deck_edit_label(shop->document, id, label.text);
    }
    ui_colour_field(shop, colour, (ColourSetting){"Colour", section, "colour", emblem->colour});
    const Rect reset = rect_cut_right(&icon, icon.h, GAP_SMALL);
    if (ui_button(ui, icon, "Browse…", (Button){0})) {
        workshop_choose_picture(shop, section);
    }
    ui_tooltip(ui, "A one-colour SVG, or a PNG with transparency. You can also drop one here.");
    if (ui_button(ui, reset, "Use the default icon",
                  (Button){.glyph = GLYPH_CLOSE, .icon_only = true, .disabled = !has_icon})) {
        deck_edit_setting(shop->document, section, "icon", NULL);
    }
    ui_scope_end(ui);
}

static void ui_own_symbol(Workshop *shop, Rect *area, Symbol symbol) {
    Ui *ui = shop->ui;
    const Deck *deck = shop->deck;
    const char *const kinds[] = {
        "Works on either face",
        ui_format(ui, "Support: rolls the %s die", deck->dice[DIE_RED].label),
        ui_format(ui, "Support: rolls the %s die", deck->dice[DIE_BLUE].label)};
    const char *const values[] = {NULL, die_key(DIE_RED), die_key(DIE_BLUE)};
    int kind = symbols_have(deck->rules.dice.red, symbol)    ? 1
               : symbols_have(deck->rules.dice.blue, symbol) ? 2
                                                             : 0;
    Rect row = labelled(ui, rect_cut_top(area, FIELD_HEIGHT, 12), "Kind");
    const Rect remove = rect_cut_right(&row, 140, GAP);
    if (ui_dropdown(ui, row, "Kind", kinds, G_N_ELEMENTS(kinds), &kind)) {
        g_autofree char *section = deck_emblem_section(deck, EMBLEM_OF_SYMBOL(symbol));
        deck_edit_setting(shop->document, section, "die", values[kind]);
    }
    if (ui_button(ui, remove, "Delete symbol", (Button){.kind = BUTTON_DANGER})) {
        deck_edit_delete_symbol(shop->document, symbol);
    }
    ui_tooltip(ui, "Also takes it off every card and die face");
}

static void add_symbol(Workshop *shop) {
    DeckForms *forms = &shop->deck_forms;
    g_autoptr(Problems) problems = problems_new();
    const Symbol added = deck_edit_add_symbol(shop->document, forms->new_symbol->str, problems);
    if (added != SYMBOL_NONE) {
        forms->symbol = added;
        g_string_truncate(forms->new_symbol, 0);
    } else {
        forms->new_symbol_error = problems_to_text(problems);
    }
}

static void ui_new_symbol(Workshop *shop, Rect *area) {
    Ui *ui = shop->ui;
    DeckForms *forms = &shop->deck_forms;
    Rect row = ui_form_row(ui, area, "New symbol", (FormRow){.error = forms->new_symbol_error});
    const Rect button = rect_cut_right(&row, 140, GAP);
    const FieldEdit edit =
        ui_string_field(ui, row, "New symbol", forms->new_symbol,
                        (Field){.placeholder = "Its name, such as Poison", .max_length = 60});
    const bool blank = text_is_blank(forms->new_symbol->str);
    const bool adds =
        ui_button(ui, button, "Add symbol", (Button){.glyph = GLYPH_PLUS, .disabled = blank}) ||
        (edit.entered && !blank);
    if (edit.changed || adds) {
        g_clear_pointer(&forms->new_symbol_error, g_free);
    }
    if (adds) {
        add_symbol(shop);
    }
}

static const char *usage_of(Workshop *shop, Symbol symbol) {
    int fronts = 0;
    int backs = 0;
    for (int id = 0; id < shop->deck->rules.card_count; id++) {
        fronts += symbols_have(shop->deck->rules.cards[id].front, symbol);
        backs += symbols_have(shop->deck->rules.cards[id].back, symbol);
    }
    return ui_format(shop->ui, "On %s and %s. Files call it “%s”. The Dice page sets what it does.",
                     count_text(shop->ui, fronts, "front"), count_text(shop->ui, backs, "back"),
                     shop->deck->symbols[symbol].key);
}

// As many of the cards that carry the symbol as fit in one row.
static void draw_bearers(Workshop *shop, Rect *area, Symbol symbol) {
    enum { MIN_HEIGHT = 90, MAX_HEIGHT = 220 };
    const Scroll *scroll = &shop->deck_forms.scroll;
    const double room = rect_bottom(scroll->view) - area->y - scroll->offset - GAP;
    if (room < MIN_HEIGHT) {
        return;
    }
    Rect row = rect_cut_top(area, floor(fmin(room, MAX_HEIGHT)), 0);
    const double width = round(row.h * CARD_ASPECT);
    for (int id = 0; id < shop->deck->rules.card_count && row.w >= width; id++) {
        const Card *card = &shop->deck->rules.cards[id];
        if (symbols_have(card->front | card->back, symbol)) {
            draw_card(&shop->pieces, rect_cut_left(&row, width, GAP), (CardId)id,
                      symbols_have(card->front, symbol) ? CARD_FRONT : CARD_BACK, POSE_AT_REST);
        }
    }
}

void ui_symbols_form(Workshop *shop, Rect *area) {
    Ui *ui = shop->ui;
    const Symbol chosen = shop->deck_forms.symbol;
    const TileGrid grid = tile_grid_cut(area, shop->deck->symbol_count);
    for (Symbol symbol = 0; symbol < shop->deck->symbol_count; symbol++) {
        const SymbolTile tile = {.symbol = symbol, .on = symbol == chosen};
        if (ui_symbol_tile(shop, tile_grid_cell(&grid, symbol), tile).clicked) {
            shop->deck_forms.symbol = symbol;
        }
    }
    rect_cut_top(area, GAP_SMALL, 0);
    ui_new_symbol(shop, area);
    ui_divider(ui, rect_cut_top(area, GAP_LARGE, GAP));
    ui_symbol_entry(&shop->pieces, area, chosen, false);
    ui_emblem_form(shop, area, EMBLEM_OF_SYMBOL(chosen));
    if (chosen >= SYMBOL_STANDARD_COUNT) {
        ui_own_symbol(shop, area, chosen);
    }
    ui_paragraph(ui, area, usage_of(shop, chosen),
                 (TextStyle){.font = FONT_SMALL, .colour = theme.muted, .wrap = true}, GAP);
    draw_bearers(shop, area, chosen);
}
