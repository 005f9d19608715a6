// The offer to print only the cards that are new or changed, and the way back to the whole deck.
#include "screens/print/print_screen.h"

static void trouble_notice(const char *trouble, Ui *ui, Rect *area) {
    const Rect before = *area;
    ui_notice(ui, area, TONE_WARNING,
              "The record of what this deck has printed cannot be read, so changed cards are "
              "not marked.");
    ui_tooltip_at(ui, (Rect){before.x, before.y, before.w, area->y - before.y}, trouble);
}

// NULL if nothing has changed.
static const char *changes_text(const PrintState *state, Ui *ui) {
    static const char *const EXPORTS[FORMAT_COUNT] = {
        [FORMAT_PNG] = "images", [FORMAT_PDF] = "PDF", [FORMAT_TTS] = "saved object"};
    const ReprintOffer *offer = &state->offer;
    const PrintChoices *choices = &state->choices;
    if (offer->reprints == NULL) {
        return NULL;
    }
    g_autofree char *cards =
        reprints_summary(offer->reprints, choices->deck->rules.card_count, &choices->options);
    const char *rest = !offer->dice_changed       ? "the reference card has"
                       : offer->reference_changed ? "the dice and the reference card have"
                                                  : "the dice have";
    const bool has_cards = *cards != '\0';
    const bool has_rest = offer->dice_changed || offer->reference_changed;
    if (!has_cards && !has_rest) {
        return NULL;
    }
    return ui_format(ui, "Since the %s of %s, %s%s%s.", EXPORTS[choices->options.format],
                     offer->date, cards, has_cards && has_rest ? "; " : "",
                     has_rest ? ui_format(ui, "%s changed", rest) : "");
}

// NULL if the whole deck is chosen.
static const char *selection_text(const PrintChoices *choices, Ui *ui) {
    const int count = choices->deck->rules.card_count;
    const int ticked = print_choices_ticked(choices);
    if (ticked < count) {
        return ui_format(ui, "Cards chosen: %d of the deck's %d.", ticked, count);
    }
    for (int card = 0; card < count && choices->is_picking; card++) {
        if (choices->copies[card] < choices->usual[card]) {
            return "Fewer copies are chosen than the deck needs.";
        }
    }
    return NULL;
}

void print_offer_notice(PrintState *state, Ui *ui, Rect *area) {
    PrintChoices *choices = &state->choices;
    if (state->offer.trouble != NULL) {
        trouble_notice(state->offer.trouble, ui, area);
    }
    const char *changes = changes_text(state, ui);
    const bool taken =
        changes != NULL && choices->is_picking && reprint_offer_is_taken(&state->offer, choices);
    const char *selection = taken ? changes : selection_text(choices, ui);
    if (changes != NULL && !taken &&
        ui_notice_with_button(ui, area, TONE_INFO, changes, "Print only these")) {
        reprint_offer_take(&state->offer, choices);
        print_state_replan(state);
    }
    if (selection != NULL && ui_notice_with_button(ui, area, taken ? TONE_GOOD : TONE_INFO,
                                                   selection, "Print every card")) {
        print_choices_tick_all(choices, true);
        print_state_replan(state);
    }
}
