// The deck's own settings: its style, and the look of its symbols.
#include "base/text.h"
#include "paint/fonts.h"
#include "screens/cards/cards_screen.h"
#include "screens/pieces/frame_choice.h"
#include "screens/pieces/symbol_view.h"
#include "state/deck/deck_history.h"

#include <math.h>

enum { BUTTON_WIDTH = 140, LABEL_MAX_LENGTH = 60 };

// As it is written; "" if it is left to its default.
static const char *setting_of(const CardsScreen *screen, const char *section, const char *key) {
    const char *written = ini_get(screen->document->ini, section, key);
    return written != NULL ? written : "";
}

GStrv cards_font_families(CardsScreen *screen) {
    if (screen->deck_forms.fonts == NULL) {
        screen->deck_forms.fonts = fonts_families();
    }
    return screen->deck_forms.fonts;
}

static void ui_font(CardsScreen *screen, Rect cell, const char *label, const char *key,
                    const char *family) {
    GStrv fonts = cards_font_families(screen);
    const int count = (int)g_strv_length(fonts);
    int chosen = count - 1;
    while (chosen >= 0 && g_ascii_strcasecmp(fonts[chosen], family) != 0) {
        chosen--;
    }
    const char *name = chosen >= 0 ? label : ui_format(screen->ui, "%s (missing)", family);
    if (ui_dropdown(screen->ui, cell, name, (const char *const *)fonts, count, &chosen)) {
        deck_edit_setting(screen->document, "deck", key, fonts[chosen]);
    }
}

void ui_style_form(CardsScreen *screen, Rect *area) {
    const Deck *deck = screen->deck;
    const DeckStyle *style = &deck->style;
    FieldEdit title;
    int limit = deck->stack_limit;
    const FrameChoice frames = frame_choice(deck, NULL);
    int frame = frames.chosen;
    Rect paper, ink, border, back, name_font, label_font, text_font;
    FORM(screen->ui, area, FORM_ABOVE,
         {"Title", TEXT_FIELD(setting_of(screen, "deck", "title"), &title),
          .field = {deck->title, .max_length = DECK_MAX_NAME}},
         {"Stack limit", STEPPER(&limit, 1, STACK_MAX), .beside = true, .width = 104},
         {"Frame", DROPDOWN(&frame, frames.titles, frames.count), .beside = true, .width = 116},
         {"Paper", PLACE(&paper)}, {"Ink", PLACE(&ink), .beside = true},
         {"Border", PLACE(&border), .beside = true}, {"Back", PLACE(&back), .beside = true},
         {"Name font", PLACE(&name_font)}, {"Label font", PLACE(&label_font), .beside = true},
         {"Text font", PLACE(&text_font), .beside = true});
    if (title.changed) {
        deck_edit_setting(screen->document, "deck", "title", title.text);
    }
    if (limit != deck->stack_limit) {
        deck_edit_setting(screen->document, "deck", "stack", ui_format(screen->ui, "%d", limit));
    }
    if (frame != frames.chosen) {
        step_begin(screen->document, "change frame", CARD_NONE);
        deck_edit_setting(screen->document, "deck", "frame", frames.names[frame]);
        deck_edit_setting(screen->document, "deck", "layout", NULL);
        step_end(screen->document, STEP_SINGLE);
    }
    ui_colour_field(screen, paper, "deck", (ColourSetting){"Paper", "paper", style->paper});
    ui_colour_field(screen, ink, "deck", (ColourSetting){"Ink", "ink", style->ink});
    ui_colour_field(screen, border, "deck", (ColourSetting){"Border", "border", style->border});
    ui_colour_field(screen, back, "deck", (ColourSetting){"Back", "back", style->back});
    ui_font(screen, name_font, "Name font", "title_font", style->title_font);
    ui_font(screen, label_font, "Label font", "label_font", style->label_font);
    ui_font(screen, text_font, "Text font", "text_font", style->text_font);
}

void ui_emblem_form(CardsScreen *screen, Rect *area, EmblemId id) {
    Ui *ui = screen->ui;
    const Emblem *emblem = deck_emblem(screen->deck, id);
    g_autofree char *section = deck_emblem_section(screen->deck, id);
    const bool has_icon = ini_get(screen->document->ini, section, "icon") != NULL;
    FieldEdit label;
    Rect colour, icon, reset;
    ui_scope_begin(ui, "emblem", id.index);
    if (FORM(ui, area, FORM_ABOVE,
             {"Label", TEXT_FIELD(setting_of(screen, section, "label"), &label),
              .field = {emblem->label, .max_length = LABEL_MAX_LENGTH}},
             {"Colour", PLACE(&colour), .beside = true, .width = 124},
             {"Icon", PLACE(&icon), .beside = true, .width = BUTTON_WIDTH})) {
        deck_edit_label(screen->document, id, label.text);
    }
    ui_colour_field(screen, colour, section, (ColourSetting){"Colour", "colour", emblem->colour});
    ROW(icon, GAP_SMALL, {&icon, FILL}, {&reset, CONTROL_HEIGHT});
    const char *help = "An SVG, or a PNG with transparency. You can also drop one here.";
    if (ui_button(ui, icon, "Browse…", (Button){.help = help})) {
        g_free(screen->section);
        screen->section = g_strdup(section);
        cards_choose_file(screen, FILE_ICON, cards_set_icon);
    }
    if (ui_button(ui, reset, "Use the default icon",
                  (Button){.glyph = GLYPH_CLOSE, .icon_only = true, .disabled = !has_icon})) {
        deck_edit_setting(screen->document, section, "icon", NULL);
    }
    bool keeps = emblem->keeps_colours;
    if (has_icon && FORM(ui, area, FORM_ABOVE, {"Keep the icon's own colours", CHECKBOX(&keeps)})) {
        deck_edit_setting(screen->document, section, "keep_colours", keeps ? "yes" : NULL);
    }
    ui_scope_end(ui);
}

static void ui_own_symbol(CardsScreen *screen, Rect *area, Symbol symbol) {
    Ui *ui = screen->ui;
    const Deck *deck = screen->deck;
    const char *const kinds[] = {
        "Works on either face",
        ui_format(ui, "Support: rolls the %s die", deck->dice[DIE_RED].label),
        ui_format(ui, "Support: rolls the %s die", deck->dice[DIE_BLUE].label)};
    const char *const values[] = {NULL, die_key(DIE_RED), die_key(DIE_BLUE)};
    int kind = symbols_have(deck->rules.dice.red, symbol)    ? 1
               : symbols_have(deck->rules.dice.blue, symbol) ? 2
                                                             : 0;
    bool deletes = false;
    const FormItem *changed =
        FORM(ui, area, FORM_ABOVE, {"Kind", DROPDOWN(&kind, kinds, G_N_ELEMENTS(kinds))},
             {"Delete symbol", BUTTON(&deletes), .button.kind = BUTTON_DANGER, .beside = true,
              .width = BUTTON_WIDTH, .help = "Also takes it off every card and die face"});
    if (deletes) {
        deck_edit_delete_symbol(screen->document, symbol);
    } else if (changed != NULL) {
        g_autofree char *section = deck_emblem_section(deck, EMBLEM_OF_SYMBOL(symbol));
        deck_edit_setting(screen->document, section, "die", values[kind]);
    }
}

static void ui_new_symbol(CardsScreen *screen, Rect *area) {
    DeckForms *forms = &screen->deck_forms;
    const bool blank = text_is_blank(forms->new_symbol->str);
    FieldEdit edit;
    bool adds = false;
    FORM(screen->ui, area, FORM_ABOVE,
         {"New symbol", TEXT_FIELD(forms->new_symbol->str, &edit),
          .field = {"Its name, such as Poison", .max_length = LABEL_MAX_LENGTH}},
         {"Add symbol", BUTTON(&adds), .button = {.glyph = GLYPH_PLUS, .disabled = blank},
          .beside = true, .width = BUTTON_WIDTH},
         {forms->new_symbol_error, ITEM_NOTE, .colour = theme.danger,
          .hidden = forms->new_symbol_error == NULL});
    if (edit.changed) {
        g_string_assign(forms->new_symbol, edit.text);
        g_clear_pointer(&forms->new_symbol_error, g_free);
    }
    if (adds || (edit.entered && !blank)) {
        g_autoptr(Problems) problems = problems_new();
        const Symbol added =
            deck_edit_add_symbol(screen->document, forms->new_symbol->str, problems);
        g_clear_pointer(&forms->new_symbol_error, g_free);
        if (added != SYMBOL_NONE) {
            forms->symbol = added;
            g_string_truncate(forms->new_symbol, 0);
        } else {
            forms->new_symbol_error = problems_to_text(problems);
        }
    }
}

// How many cards carry the symbol, and as many of them as fit in one row.
static void ui_symbol_uses(CardsScreen *screen, Rect *area, Symbol symbol) {
    enum { MIN_HEIGHT = 90, MAX_HEIGHT = 220 };
    Ui *ui = screen->ui;
    const Rules *rules = &screen->deck->rules;
    int fronts = 0;
    int backs = 0;
    for (int id = 0; id < rules->card_count; id++) {
        fronts += symbols_have(rules->cards[id].front, symbol);
        backs += symbols_have(rules->cards[id].back, symbol);
    }
    ui_paragraph(ui, area,
                 ui_format(ui, "On %s and %s. Files call it “%s”. The Dice page sets what it does.",
                           count_text(ui, fronts, "front"), count_text(ui, backs, "back"),
                           screen->deck->symbols[symbol].key),
                 TEXT_NOTE, GAP);
    const double room = rect_bottom(screen->scroll.view) - area->y - screen->scroll.offset - GAP;
    if (room < MIN_HEIGHT) {
        return;
    }
    Rect row = rect_cut_top(area, floor(fmin(room, MAX_HEIGHT)), 0);
    const double width = round(row.h * CARD_ASPECT);
    for (int id = 0; id < rules->card_count && row.w >= width; id++) {
        const Card *card = &rules->cards[id];
        if (symbols_have(card->front | card->back, symbol)) {
            draw_card(&screen->pieces, rect_cut_left(&row, width, GAP), (CardId)id,
                      symbols_have(card->front, symbol) ? CARD_FRONT : CARD_BACK, POSE_AT_REST);
        }
    }
}

void ui_symbols_form(CardsScreen *screen, Rect *area) {
    const Symbol chosen = screen->deck_forms.symbol;
    ui_symbol_picker(screen, area, &screen->deck_forms.symbol);
    ui_new_symbol(screen, area);
    ui_divider(screen->ui, rect_cut_top(area, GAP_LARGE, GAP));
    ui_symbol_entry(&screen->pieces, area, chosen, false);
    ui_emblem_form(screen, area, EMBLEM_OF_SYMBOL(chosen));
    if (chosen >= SYMBOL_STANDARD_COUNT) {
        ui_own_symbol(screen, area, chosen);
    }
    ui_symbol_uses(screen, area, chosen);
}
