// The cards to export, with their copies and what has changed.
#include "screens/print/print_screen.h"

static void reprint_mark(Ui *ui, Rect *box, Reprint reprint) {
    if (reprint.reason == REPRINT_NONE) {
        return;
    }
    const char *mark = reprint.reason == REPRINT_NEW ? "new"
                       : reprint.reason == REPRINT_CHANGED
                           ? "changed"
                           : ui_format(ui, "%d short", reprint.copies);
    const TextStyle style = inked(TEXT_NOTE, theme.focus);
    ui_text(ui, rect_cut_right(box, ui_text_width(ui, mark, style) + GAP_SMALL, GAP_SMALL), mark,
            style);
}

static bool card_row(Ui *ui, Rect rect, PrintState *state, int card) {
    PrintChoices *choices = &state->choices;
    int *copies = &choices->copies[card];
    const bool counted = print_counts_copies(&choices->options);
    Rect box, stepper;
    ROW(rect, GAP_SMALL, {&box, FILL}, {&stepper, counted ? 104 : 0});
    reprint_mark(ui, &box, reprint_offer_for(&state->offer, choices, card));
    const char *name = choices->deck->infos[card].name;
    bool ticked = *copies > 0;
    ui_scope_begin(ui, "card", card);
    bool changed = ui_checkbox(ui, box, name, &ticked);
    if (changed) {
        *copies = ticked ? choices->usual[card] : 0;
    }
    if (counted) {
        changed |=
            ui_stepper(ui, stepper, ui_format(ui, "Copies of %s", name), copies, 0, DECK_MAX_COUNT);
    }
    ui_scope_end(ui);
    return changed;
}

void print_card_list(PrintScreen *screen, Ui *ui, Rect area) {
    PrintChoices *choices = &screen->state.choices;
    Rect buttons = rect_cut_top(&area, CONTROL_HEIGHT, GAP);
    const int pressed =
        BUTTONS(ui, &buttons, BUTTONS_EQUAL, {.label = "Whole deck"}, {.label = "No cards"});
    bool changed = pressed >= 0;
    if (changed) {
        print_choices_tick_all(choices, pressed == 0);
    }
    const int count = choices->deck->rules.card_count;
    for (ListRow row = ui_list(ui, &screen->card_scroll, area, count, CARD_PITCH);
         ui_list_next(&row);) {
        changed |= card_row(ui, rect_centred(row.rect, row.rect.w, CONTROL_HEIGHT), &screen->state,
                            row.index);
    }
    if (changed) {
        choices->is_exported = false;
        print_state_replan(&screen->state);
    }
}
