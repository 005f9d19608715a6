// The offer to print only the cards that are new or changed.
#include "screens/print/print_screen.h"

void print_offer_notice(PrintState *state, Ui *ui, Rect *area) {
    static const char *const EXPORTS[FORMAT_COUNT] = {
        [FORMAT_PNG] = "images", [FORMAT_PDF] = "PDF", [FORMAT_TTS] = "saved object"};
    const ReprintOffer *offer = &state->offer;
    PrintChoices *choices = &state->choices;
    if (offer->trouble != NULL) {
        const Rect before = *area;
        ui_notice(ui, area, TONE_WARNING,
                  "The record of what this deck has printed cannot be read, so changed cards are "
                  "not marked.");
        ui_tooltip_at(ui, (Rect){before.x, before.y, before.w, area->y - before.y}, offer->trouble);
    }
    if (offer->reprints == NULL) {
        return;
    }
    g_autofree char *summary =
        reprints_summary(offer->reprints, choices->deck->rules.card_count, &choices->options);
    if (*summary == '\0') {
        return;
    }
    const bool taken = choices->is_picking && reprint_offer_is_taken(offer, choices);
    const char *text = ui_format(ui, "Since the %s of %s, %s.", EXPORTS[choices->options.format],
                                 offer->date, summary);
    if (!ui_notice_with_button(ui, area, taken ? TONE_GOOD : TONE_INFO, text,
                               taken ? "Print every card" : "Print only these")) {
        return;
    }
    if (taken) {
        print_choices_tick_all(choices, true);
    } else {
        reprint_offer_take(offer, choices);
    }
    print_state_replan(state);
}
