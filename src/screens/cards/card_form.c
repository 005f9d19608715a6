// The controls beneath the card: its name and modes, and tabs for the rest.
#include "base/text.h"
#include "screens/cards/cards_screen.h"

enum { MODE_WIDTH = 92, LABEL_WIDTH = 52 };

static const char *cell_of(const CardsScreen *screen, DeckColumn column) {
    return deck_document_cell(screen->document, screen->card, column);
}

static void set_cell(CardsScreen *screen, DeckColumn column, const char *text) {
    deck_edit_field(screen->document, screen->card, column, text);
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
        deck_edit_toggle_mode(screen->document, screen->card, mode);
    }
    Rect badge, words;
    ROW(rect, 0, {NULL, 6}, {&badge, 20}, {NULL, 5}, {&words, FILL}, {NULL, 2});
    ui_fade_begin(ui, on ? 1 : 0.55);
    draw_die_badge(&screen->pieces, rect_fit(badge, 1), mode);
    ui_fade_end(ui);
    ui_text(ui, words, label, on ? inked(TEXT_CAPTION, theme.text) : TEXT_NOTE);
}

void ui_card_heading(CardsScreen *screen, Rect *area) {
    static const char *const tabs[TAB_COUNT] = {"Front", "Back", "Details", "Art"};
    Rect name, modes;
    ROW(rect_cut_top(area, CONTROL_HEIGHT, 6), GAP, {&name, FILL},
        {&modes, MODE_COUNT * MODE_WIDTH});
    ui_name(screen, name);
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

static void ui_text_and_numbers(CardsScreen *screen, Rect *area) {
    Ui *ui = screen->ui;
    int count = screen->deck->infos[screen->card].count;
    int bonus = screen->deck->rules.cards[screen->card].stack_bonus;
    FieldEdit text, cost;
    const FormItem *changed = FORM(
        ui, area, FORM_ABOVE,
        {"Text", TEXT_FIELD(cell_of(screen, COLUMN_TEXT), &text), .unlabelled = true, .height = 50,
         .field = {"Flavour or reminder text", .multiline = true, .max_length = DECK_MAX_TEXT}},
        {"Count", STEPPER(&count, 0, MAX(DECK_MAX_COUNT, count)), .tag = COLUMN_COPIES,
         .help = "Copies in the supply and in print; 0 for a card that is only raised"},
        {"Cost", TEXT_FIELD(cell_of(screen, COLUMN_COST), &cost), .beside = true,
         .field = {"None", .max_length = 7},
         .help = "A whole number, for point-buy hands and the balance report"},
        {"Stack bonus", STEPPER(&bonus, 0, MAX(STACK_MAX - 1, bonus)), .tag = COLUMN_STACK_BONUS,
         .beside = true, .help = "Raises its side's stack limit by this much"});
    if (text.changed) {
        set_cell(screen, COLUMN_TEXT, text.text);
    }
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
             {"Raises", DROPDOWN(&chosen, names, offered), .disabled = is_raised,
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

// Columns that only the designer uses.
static void ui_own_columns(CardsScreen *screen, Rect *area) {
    const Sheet *sheet = screen->document->sheet;
    const CardId card = screen->card;
    for (int i = 0; i < sheet_cell_count(sheet->header) && card < sheet_row_count(sheet); i++) {
        const char *heading = ui_format(screen->ui, "%s", sheet_cell(sheet->header, i));
        FieldEdit edit;
        if (!text_is_blank(heading) && text_find_key(heading, deck_column_keys) < 0 &&
            FORM(screen->ui, area, FORM_BESIDE(2 * LABEL_WIDTH),
                 {heading, TEXT_FIELD(sheet_cell(sheet_row(sheet, card), i), &edit)})) {
            deck_edit_cell(screen->document, card, i, edit.text);
        }
    }
}

void ui_card_form(CardsScreen *screen, Rect *area) {
    const CardTab tab = screen->form.tab;
    ui_scope_begin(screen->ui, "form", tab <= TAB_BACK ? CARD_NONE : screen->card);
    ui_bad_cells(screen, area);
    if (tab == TAB_DETAILS) {
        ui_text_and_numbers(screen, area);
        ui_powers(screen, area);
        ui_own_columns(screen, area);
    } else if (tab == TAB_ART) {
        ui_art_form(screen, area);
    } else {
        ui_palette(screen, area);
    }
    ui_scope_end(screen->ui);
}
