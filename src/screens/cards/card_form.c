// The controls beneath the card: its name and modes, and tabs for the rest.
#include "base/text.h"
#include "screens/cards/cards_screen.h"

enum { MODE_WIDTH = 92, LABEL_WIDTH = 52 };

static const char *cell_of(const CardsScreen *screen, DeckColumn column) {
    return deck_document_cell(screen->document, screen->card, column);
}

static void set_cell(CardsScreen *screen, DeckColumn column, const char *text) {
    cards_edit(screen, (CardEdit){CARD_EDIT_FIELD, .field = column, .text = text});
}

static bool differs(const CardsScreen *screen, DeckColumn column) {
    return selection_differs(&screen->selection, screen->document,
                             screen->document->headings.at[column]);
}

// What the selected cards' cells have in common.
static const char *shared_cell(const CardsScreen *screen, DeckColumn column) {
    return differs(screen, column) ? "" : cell_of(screen, column);
}

static void ui_selection_notice(CardsScreen *screen, Rect rect) {
    Ui *ui = screen->ui;
    ui_box(ui, rect, RADIUS, colour_faded(theme.accent, 0.16));
    if (ui_button(ui, rect_cut_right(&rect, rect.h, 0), "Edit only this card",
                  (Button){BUTTON_QUIET, SDLK_ESCAPE, GLYPH_CLOSE, .icon_only = true})) {
        selection_set(&screen->selection, screen->card);
    }
    ui_text(ui, rect_moved(rect, 10, 0), ui_format(ui, "Editing %d cards", screen->selection.count),
            inked(TEXT_STRONG, theme.accent));
}

static void ui_name(CardsScreen *screen, Rect rect) {
    CardForm *form = &screen->form;
    if (form->focus_name && screen->card == screen->session->chosen &&
        screen->deck == screen->document->deck) {
        form->focus_name = false;
        ui_focus_next(screen->ui);
    }
    // Fields must not carry their typing or their undo from one card to the next.
    ui_scope_begin(screen->ui, "card", screen->card);
    const FieldEdit edit = ui_text_field(
        screen->ui, rect, "Name", cell_of(screen, COLUMN_NAME),
        (Field){"Name", .invalid = form->name_objection != NULL, .max_length = DECK_MAX_NAME});
    ui_scope_end(screen->ui);
    if (edit.changed) {
        form->name_objection = deck_name_objection(screen->deck, screen->card, edit.text);
        deck_edit_rename(screen->document, screen->card, edit.text);
    } else if (!edit.focused) {
        form->name_objection = NULL;
    }
}

static void ui_mode(CardsScreen *screen, Rect rect, Die mode) {
    Ui *ui = screen->ui;
    const Card *card = &screen->deck->rules.cards[screen->card];
    const char *label = screen->deck->dice[mode].label;
    const bool on = card_has_mode(card, mode);
    const char *help = on && card->mode_count == 1
                           ? "Its only attack mode. Add another before removing this one."
                           : ui_format(ui, "%s the %s attack mode. A card may have several.",
                                       on ? "Remove" : "Add", label);
    ui_box(ui, rect, RADIUS, on ? theme.panel : theme.sunken);
    if (ui_tile(ui, rect, (Control){label, .id = "mode", .index = mode, .help = help}, on)
            .clicked) {
        cards_edit(screen, (CardEdit){CARD_EDIT_MODE, .mode = mode});
    }
    Rect badge, words;
    ROW(rect, 0, {NULL, 6}, {&badge, 20}, {NULL, 5}, {&words, FILL}, {NULL, 2});
    ui_fade_begin(ui, on ? 1 : 0.55);
    draw_die_badge(&screen->pieces, rect_fit(badge, 1), mode);
    ui_fade_end(ui);
    ui_text(ui, words, label, on ? inked(TEXT_CAPTION, theme.text) : TEXT_NOTE);
}

void ui_card_heading(CardsScreen *screen, Rect *area) {
    static const char *const tabs[TAB_COUNT] = {"Front", "Back", "Text", "Details", "Art"};
    Rect name, modes;
    ROW(rect_cut_top(area, CONTROL_HEIGHT, 6), GAP, {&name, FILL},
        {&modes, MODE_COUNT * MODE_WIDTH});
    (screen->selection.count > 1 ? ui_selection_notice : ui_name)(screen, name);
    for (Die mode = 0; mode < (Die)MODE_COUNT; mode++) {
        ui_mode(screen, rect_column(modes, mode, MODE_COUNT, GAP_SMALL), mode);
    }
    CardTab *tab = &screen->form.tab;
    const CardTab before = *tab;
    ui_segmented(screen->ui, rect_cut_top(area, TABS_HEIGHT, 6), "Part", tabs, TAB_COUNT,
                 INT_OR_ENUM(tab));
    if (ui_key(screen->ui, KEY_CTRL | 't')) {
        *tab = *tab == TAB_FRONT ? TAB_BACK : TAB_FRONT;
    }
    screen->scroll.offset = *tab == before ? screen->scroll.offset : 0;
}

static void ui_texts(CardsScreen *screen, Rect *area) {
    const Field field = {differs(screen, COLUMN_RULES)
                             ? CARDS_DIFFER
                             : "Rules text, with bold, italic and icons from the row beneath",
                         .multiline = true, .max_length = DECK_MAX_TEXT};
    FieldEdit rules = ui_text_field(screen->ui, rect_cut_top(area, 68, GAP_SMALL), "Rules",
                                    shared_cell(screen, COLUMN_RULES), field);
    ui_markup_tools(screen, area, &rules, field);
    if (rules.changed) {
        set_cell(screen, COLUMN_RULES, rules.text);
    }
    const FieldEdit flavour = ui_text_field(
        screen->ui, rect_cut_top(area, 50, GAP), "Flavour", shared_cell(screen, COLUMN_TEXT),
        (Field){differs(screen, COLUMN_TEXT) ? CARDS_DIFFER : "Flavour text, printed as typed",
                .multiline = true, .max_length = DECK_MAX_TEXT});
    if (flavour.changed) {
        set_cell(screen, COLUMN_TEXT, flavour.text);
    }
}

// A stepper shows the chosen card's number, which the other selected cards may not share.
static const char *stepper_label(const CardsScreen *screen, const char *label, DeckColumn column) {
    return differs(screen, column) ? ui_format(screen->ui, "%s (differs)", label) : label;
}

static void ui_numbers(CardsScreen *screen, Rect *area) {
    Ui *ui = screen->ui;
    int count = screen->deck->infos[screen->card].count;
    int bonus = screen->deck->rules.cards[screen->card].stack_bonus;
    FieldEdit cost;
    const FormItem *changed =
        FORM(ui, area, FORM_ABOVE,
             {stepper_label(screen, "Count", COLUMN_COPIES),
              STEPPER(&count, 0, MAX(DECK_MAX_COUNT, count)), .tag = COLUMN_COPIES,
              .help = "Copies in the supply and in print; 0 for a card that is only raised"},
             {"Cost", TEXT_FIELD(shared_cell(screen, COLUMN_COST), &cost), .beside = true,
              .field = {differs(screen, COLUMN_COST) ? CARDS_DIFFER : "None", .max_length = 7},
              .help = "A whole number, for point-buy hands and the balance report"},
             {stepper_label(screen, "Stack bonus", COLUMN_STACK_BONUS),
              STEPPER(&bonus, 0, MAX(STACK_MAX - 1, bonus)), .tag = COLUMN_STACK_BONUS,
              .beside = true, .help = "Raises its side's stack limit by this much"});
    if (changed != NULL && changed->kind == ITEM_STEPPER) {
        set_cell(screen, changed->tag, ui_format(ui, "%d", *changed->number));
    }
    const bool valid =
        text_is_blank(cost.text) || text_parse_int(cost.text, 0, DECK_MAX_COST, &(int){0});
    if (cost.changed && valid) {
        set_cell(screen, COLUMN_COST, cost.text);
    } else if (cost.committed && !valid) {
        ui_toast(ui, TONE_WARNING, "A cost is a whole number, or empty.");
    }
}

static void ui_powers(CardsScreen *screen, Rect *area) {
    const Rules *rules = &screen->deck->rules;
    g_autofree const char **names = g_new(const char *, rules->card_count + 1);
    names[0] = "Nothing";
    int offered = 1;
    int chosen = 0;
    bool is_raised = false;
    for (int id = 0; id < rules->card_count; id++) {
        is_raised |= rules->cards[id].raises == screen->card;
        if (id != screen->card && rules->cards[id].raises == CARD_NONE) {
            chosen = id == rules->cards[screen->card].raises ? offered : chosen;
            names[offered++] = screen->deck->infos[id].name;
        }
    }
    bool rally = rules->cards[screen->card].rally;
    const FormItem *changed =
        FORM(screen->ui, area, FORM_BESIDE(LABEL_WIDTH),
             {"Raises", DROPDOWN(&chosen, names, offered),
              .disabled = is_raised || screen->selection.count > 1,
              .help = is_raised ? "Another card raises this one, so it may not raise."
                                : "The card that joins the stack each time its side kills"},
             {"Rally", CHECKBOX(&rally), .beside = true, .width = rect_column(*area, 0, 3, GAP).w,
              .help = "Cards killed in its stack go back to the supply, not the discards"});
    if (changed != NULL && changed->kind == ITEM_DROPDOWN) {
        set_cell(screen, COLUMN_RAISES, chosen > 0 ? names[chosen] : "");
    } else if (changed != NULL) {
        set_cell(screen, COLUMN_RALLY, rally ? "yes" : "");
    }
}

void ui_card_form(CardsScreen *screen, Rect *area) {
    const CardTab tab = screen->form.tab;
    ui_scope_begin(screen->ui, "form", tab <= TAB_BACK ? CARD_NONE : screen->card);
    ui_bad_cells(screen, area);
    if (tab == TAB_TEXT) {
        ui_texts(screen, area);
    } else if (tab == TAB_DETAILS) {
        ui_numbers(screen, area);
        ui_powers(screen, area);
        ui_own_columns(screen, area);
    } else if (tab == TAB_ART) {
        ui_art_form(screen, area);
    } else {
        ui_palette(screen, area);
    }
    ui_scope_end(screen->ui);
}
