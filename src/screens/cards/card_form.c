// The controls beneath the card: its name and modes, and tabs for the rest.
#include "base/text.h"
#include "screens/cards/workshop.h"

enum { MODE_WIDTH = 92, LABEL_WIDTH = 52 };

static void ui_name(Workshop *shop, Rect rect) {
    CardForm *form = &shop->form;
    if (form->focus_name && shop->card == shop->next_card &&
        shop->deck == deck_document_deck(shop->document)) {
        form->focus_name = false;
        ui_focus_next(shop->ui);
    }
    const Field field = {.placeholder = "Name",
                         .invalid = form->name_objection != NULL,
                         .max_length = DECK_MAX_NAME};
    const FieldEdit edit = ui_text_field(
        shop->ui, rect, "Name", deck_document_cell(shop->document, shop->card, COLUMN_NAME), field);
    if (edit.changed) {
        form->name_objection = deck_name_objection(shop->deck, shop->card, edit.text);
        deck_edit_rename(shop->document, shop->card, edit.text);
    } else if (!edit.focused) {
        form->name_objection = NULL;
    }
}

static void ui_mode(Workshop *shop, Rect rect, Die mode) {
    Ui *ui = shop->ui;
    const Card *card = &shop->deck->rules.cards[shop->card];
    const char *label = shop->deck->dice[mode].label;
    const bool on = card_has_mode(card, mode);
    const Interaction input =
        ui_interact(ui, rect, (Control){.name = label, .id = "mode", .index = mode});
    ui_tooltip(ui, on && card->mode_count == 1
                       ? "Its only attack mode. Add another before removing this one."
                       : ui_format(ui, "%s the %s attack mode. A card may have several.",
                                   on ? "Remove" : "Add", label));
    ui_box(ui, rect, RADIUS,
           on              ? colour_faded(theme.accent, 0.22)
           : input.hovered ? theme.raised
                           : theme.sunken);
    if (on) {
        ui_outline(ui, rect, RADIUS, 1.5, theme.accent);
    }
    Rect inside = rect_inset(rect, 6, 6);
    ui_fade_begin(ui, on ? 1 : 0.55);
    draw_die_badge(&shop->pieces, rect_cut_left(&inside, inside.h, 5), mode);
    ui_fade_end(ui);
    inside.w += 4;
    ui_text(ui, inside, label,
            (TextStyle){.font = on ? FONT_CAPTION : FONT_SMALL,
                        .colour = on ? theme.text : theme.muted});
    if (input.clicked) {
        deck_edit_toggle_mode(shop->document, shop->card, mode);
    }
}

static void ui_count_field(Workshop *shop, Rect rect, const char *label, DeckColumn column,
                           int value, int max) {
    const Rect control = ui_form_row(shop->ui, &rect, label, (FormRow){0});
    if (ui_stepper(shop->ui, control, label, &value, 0, MAX(max, value))) {
        g_autofree char *text = text_from_number(value);
        deck_edit_field(shop->document, shop->card, column, text);
    }
}

static void ui_cost(Workshop *shop, Rect rect) {
    const Rect control = ui_form_row(shop->ui, &rect, "Cost", (FormRow){0});
    const FieldEdit edit = ui_text_field(
        shop->ui, control, "Cost", deck_document_cell(shop->document, shop->card, COLUMN_COST),
        (Field){.placeholder = "None", .max_length = 7});
    ui_tooltip(shop->ui, "A whole number, for point-buy hands and the balance report");
    int cost = 0;
    if (edit.changed &&
        (text_is_blank(edit.text) || text_parse_int(edit.text, 0, DECK_MAX_COST, &cost))) {
        deck_edit_field(shop->document, shop->card, COLUMN_COST, edit.text);
    } else if (edit.committed && !text_is_blank(edit.text) &&
               !text_parse_int(edit.text, 0, DECK_MAX_COST, &cost)) {
        ui_toast(shop->ui, TONE_WARNING, "A cost is a whole number, or empty.");
    }
}

static void ui_raises(Workshop *shop, Rect rect) {
    const Deck *deck = shop->deck;
    const int count = deck->rules.card_count;
    g_autofree const char **names = g_new(const char *, count + 1);
    names[0] = "Nothing";
    int offered = 1;
    int chosen = 0;
    bool is_raised = false;
    for (int id = 0; id < count; id++) {
        is_raised |= deck->rules.cards[id].raises == shop->card;
        if (id != shop->card && deck->rules.cards[id].raises == CARD_NONE) {
            chosen = id == deck->rules.cards[shop->card].raises ? offered : chosen;
            names[offered++] = deck->infos[id].name;
        }
    }
    const Rect control =
        ui_form_row(shop->ui, &rect, "Raises", (FormRow){.label_width = LABEL_WIDTH});
    ui_disable_begin(shop->ui, is_raised);
    if (ui_dropdown(shop->ui, control, "Raises", names, offered, &chosen)) {
        deck_edit_field(shop->document, shop->card, COLUMN_RAISES, chosen > 0 ? names[chosen] : "");
    }
    ui_tooltip(shop->ui, is_raised ? "Another card raises this one, so it may not raise."
                                   : "The card that joins the stack each time its side kills");
    ui_disable_end(shop->ui);
}

// Columns that only the designer uses.
static void ui_own_columns(Workshop *shop, Rect *area) {
    const Sheet *sheet = deck_document_sheet(shop->document);
    for (int column = 0;
         column < sheet_cell_count(sheet->header) && shop->card < sheet_row_count(sheet);
         column++) {
        const char *heading = ui_format(shop->ui, "%s", sheet_cell(sheet->header, column));
        if (text_is_blank(heading) || text_find_key(heading, deck_column_keys) >= 0) {
            continue;
        }
        const Rect rect =
            ui_form_row(shop->ui, area, heading, (FormRow){.label_width = 2 * LABEL_WIDTH});
        const char *cell = sheet_cell(sheet_row(sheet, shop->card), column);
        const FieldEdit edit = ui_text_field(shop->ui, rect, heading, cell, (Field){0});
        if (edit.changed) {
            deck_edit_cell(shop->document, shop->card, column, edit.text);
        }
    }
}

static void ui_details(Workshop *shop, Rect *area) {
    Ui *ui = shop->ui;
    const Card *card = &shop->deck->rules.cards[shop->card];
    const Rect text = rect_cut_top(area, 52, 6);
    const FieldEdit edit =
        ui_text_field(ui, text, "Text", deck_document_cell(shop->document, shop->card, COLUMN_TEXT),
                      (Field){.placeholder = "Flavour or reminder text",
                              .multiline = true,
                              .max_length = DECK_MAX_TEXT});
    if (edit.changed) {
        deck_edit_field(shop->document, shop->card, COLUMN_TEXT, edit.text);
    }
    const Rect numbers = rect_cut_top(area, 20 + CONTROL_HEIGHT, GAP);
    ui_count_field(shop, rect_column(numbers, 0, 3, GAP), "Count", COLUMN_COPIES,
                   shop->deck->infos[shop->card].count, DECK_MAX_COUNT);
    ui_tooltip(ui, "Copies in the supply and in print; 0 for a card that is only raised");
    ui_cost(shop, rect_column(numbers, 1, 3, GAP));
    ui_count_field(shop, rect_column(numbers, 2, 3, GAP), "Stack bonus", COLUMN_STACK_BONUS,
                   card->stack_bonus, STACK_MAX - 1);
    ui_tooltip(ui, "Raises its side's stack limit by this much");

    Rect row = rect_cut_top(area, CONTROL_HEIGHT, GAP);
    const Rect rally_box = rect_cut_right(&row, (row.w - 2 * GAP) / 3, GAP);
    ui_raises(shop, row);
    bool rally = card->rally;
    if (ui_checkbox(ui, rally_box, "Rally", &rally)) {
        deck_edit_field(shop->document, shop->card, COLUMN_RALLY, rally ? "yes" : "");
    }
    ui_tooltip(ui, "Cards killed in its stack go back to the supply, not the discards");
    ui_own_columns(shop, area);
}

static void ui_tabs(Workshop *shop, Rect row) {
    static const char *const tabs[] = {"Front", "Back", "Details", "Art"};
    CardForm *form = &shop->form;
    // The palette's tab counts twice, once for each face.
    int chosen = form->tab == TAB_SYMBOLS ? (int)form->side : (int)form->tab + 1;
    bool changed = ui_segmented(shop->ui, row, "Part", tabs, G_N_ELEMENTS(tabs), &chosen);
    if (ui_key(shop->ui, KEY_CTRL | 't')) {
        chosen = chosen == CARD_FRONT ? CARD_BACK : CARD_FRONT;
        changed = true;
    }
    if (changed) {
        form->tab = chosen <= CARD_BACK ? TAB_SYMBOLS : (CardTab)(chosen - 1);
        form->side = chosen <= CARD_BACK ? (CardSide)chosen : form->side;
        form->scroll.offset = 0;
    }
}

void ui_card_form(Workshop *shop, Rect area) {
    static void (*const tabs[TAB_COUNT])(Workshop *, Rect *) = {ui_palette, ui_details,
                                                                ui_art_form};
    Ui *ui = shop->ui;
    Rect row = rect_cut_top(&area, CONTROL_HEIGHT, 6);
    const Rect modes = rect_cut_right(&row, MODE_COUNT * MODE_WIDTH, GAP);
    // Fields must not carry their typing or their undo from one card to the next.
    ui_scope_begin(ui, "card", shop->card);
    ui_name(shop, row);
    ui_scope_end(ui);
    for (Die mode = 0; mode < (Die)MODE_COUNT; mode++) {
        ui_mode(shop, rect_column(modes, mode, MODE_COUNT, GAP_SMALL), mode);
    }
    ui_tabs(shop, rect_cut_top(&area, 28, 6));

    Rect content =
        rect_inset(ui_scroll_begin(ui, &shop->form.scroll, rect_inset(area, -4, -4)), 4, 4);
    ui_scope_begin(ui, "form", shop->form.tab == TAB_SYMBOLS ? CARD_NONE : shop->card);
    ui_bad_cells(shop, &content);
    tabs[shop->form.tab](shop, &content);
    ui_scope_end(ui);
    ui_scroll_end(ui, &shop->form.scroll, content.y - GAP);
}
