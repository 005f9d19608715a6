// Suggested edits: a dialog of those for the chosen card, and making those that the Lab sends.
#include "screens/cards/cards_screen.h"
#include "screens/pieces/card_view.h"

#include <math.h>

enum { DIALOG_WIDTH = 700, DIALOG_HEIGHT = 452, PICTURE_WIDTH = 200, POINTS_MAX = 50 };

// NAN if that is not known, or there is no such strength.
static double strength_of_aim(const CardsScreen *screen, const Balance *balance, Aim aim) {
    const CardInfo *info = &screen->deck->infos[screen->card];
    if (balance == NULL) {
        return NAN;
    }
    if (aim == AIM_COST) {
        return balance->has_costs && info->has_cost
                   ? MAX(0, (info->cost - balance->base_cost) / balance->cost_of_strength)
                   : NAN;
    }
    double total = 0;
    for (int card = 0; card < balance->card_count; card++) {
        total += balance->cards[card].strength.overall.mean;
    }
    return total / balance->card_count;
}

// False while the strength that was chosen is still being worked out.
static bool aim_form(CardsScreen *screen, Rect *area) {
    Ui *ui = screen->ui;
    SuggestDialog *dialog = &screen->suggest;
    const Balance *balance = effect_balance(screen->session->effect);
    const bool lacks_cost =
        !screen->deck->infos[screen->card].has_cost || (balance != NULL && !balance->has_costs);
    dialog->aim = dialog->aim == AIM_COST && lacks_cost ? AIM_AVERAGE : dialog->aim;
    ui_label(ui, area, "The strength to aim at", TEXT_CAPTION, GAP_SMALL);
    Rect row = rect_cut_top(area, CONTROL_HEIGHT, GAP);
    const int pressed = BUTTONS(
        ui, &row, BUTTONS_EQUAL,
        {"What its cost buys",
         {.selected = dialog->aim == AIM_COST,
          .disabled = lacks_cost,
          .help = lacks_cost ? "It needs a cost, in a deck whose costs differ"
                             : "The strength that such a cost buys elsewhere in this deck"}},
        {"The deck’s average", {.selected = dialog->aim == AIM_AVERAGE}});
    dialog->aim = pressed >= 0 ? (Aim)pressed : dialog->aim;
    const double aimed = dialog->aim != AIM_OWN
                             ? 100 * strength_of_aim(screen, balance, dialog->aim)
                             : dialog->points;
    dialog->points = isnan(aimed) ? dialog->points : round(10 * aimed) / 10;
    if (FORM(ui, area, FORM_ABOVE,
             {"Aim", SLIDER(&dialog->points, 0, POINTS_MAX, 0.5), .unlabelled = true},
             {"Points", AMOUNT(&dialog->points, 0, 100, "pts"), .beside = true, .width = 120,
              .unlabelled = true})) {
        dialog->aim = AIM_OWN;
    }
    return !isnan(aimed) || dialog->aim == AIM_OWN;
}

static void list_edits(CardsScreen *screen, Rect area, const CardSuggestions *found) {
    Ui *ui = screen->ui;
    SuggestDialog *dialog = &screen->suggest;
    const char *now = points_text(ui, found->strength);
    const bool arrived = fabs(100 * found->strength - dialog->points) < 0.25;
    const char *verdict = found->count > 0 ? "The nearest single edits:"
                          : arrived        ? "It is there already."
                                           : "No single edit brings it nearer.";
    ui_label(ui, &area, ui_format(ui, "Its strength is %s. %s", now, verdict), TEXT_BODY, GAP);
    for (const SymbolEdit *edit = found->edits; edit < found->edits + found->count; edit++) {
        const char *effect = ui_format(ui, "Its strength becomes %s, a change of %s",
                                       points_text(ui, found->strength + edit->effect),
                                       points_text(ui, edit->effect));
        if (ui_suggested_edit(&screen->pieces, rect_cut_top(&area, EDIT_ROW_HEIGHT, GAP_SMALL),
                              (EditView){edit, effect, false})) {
            deck_edit_apply(screen->document, edit, 1);
            dialog->applied++;
        }
    }
}

static void show_search(CardsScreen *screen, Rect area, bool has_aim) {
    Ui *ui = screen->ui;
    CardTuner *tuner = &screen->suggest.tuner;
    const CardSuggestions *found = has_aim ? card_tuner_follow(tuner, screen->decks, screen->card,
                                                               screen->suggest.points / 100)
                                           : NULL;
    if (found != NULL) {
        list_edits(screen, area, found);
    } else if (has_aim && !job_is_running(tuner->job)) {
        ui_notice(ui, &area, TONE_ERROR, "There is not enough memory to try the edits.");
    } else {
        ui_label(ui, &area, has_aim ? "Trying every edit…" : "Measuring the deck…", TEXT_MUTED,
                 GAP);
        ui_progress(ui, rect_cut_top(&area, GAP, 0), has_aim ? job_progress(tuner->job) : -1);
    }
}

static void suggest_dialog(CardsScreen *screen, bool *open) {
    Ui *ui = screen->ui;
    SuggestDialog *dialog = &screen->suggest;
    const char *title = ui_format(ui, "Edits for %s%s%s", screen->deck->infos[screen->card].name,
                                  screen->decks->rival != NULL ? ", against " : "",
                                  screen->decks->rival != NULL ? screen->decks->rival->title : "");
    Rect area = ui_dialog_begin(ui, title, DIALOG_WIDTH, DIALOG_HEIGHT, open);
    Rect picture = rect_cut_left(&area, PICTURE_WIDTH, 24);
    const Rect foot = rect_cut_bottom(&area, BUTTON_HEIGHT, GAP);
    picture.h = round(picture.w / CARD_WITH_STRIP_ASPECT);
    const Pieces pieces = pieces_of(screen->app, screen->deck);
    ui_card_with_strip(&pieces, picture, (CardView){.card = screen->card});
    const bool has_aim = aim_form(screen, &area);
    rect_cut_top(&area, GAP_SMALL, 0);
    show_search(screen, area, has_aim);
    Rect buttons = foot;
    if (ui_button_left(ui, &buttons, "Undo",
                       (Button){.key = KEY_CTRL | 'z', .disabled = dialog->applied == 0})) {
        deck_document_undo(screen->document);
        dialog->applied--;
    }
    *open &= !ui_button_right(ui, &buttons, "Done", (Button){.kind = BUTTON_PRIMARY});
    ui_dialog_end(ui);
    if (!*open) {
        card_tuner_forget(&dialog->tuner);
    }
}

void cards_suggest(CardsScreen *screen) {
    screen->suggest.applied = 0;
    screen->suggest.aim = screen->suggest.aim == AIM_OWN ? AIM_OWN : AIM_COST;
    cards_open_dialog(screen, suggest_dialog);
}

void cards_serve_edit(CardsScreen *screen, const Request *request) {
    Ui *ui = screen->ui;
    const char *undone = deck_document_undo_label(screen->document);
    // The other screens keep the last deck that had no errors, whose cards may be other ones.
    if (session_has_errors(screen->session) ||
        !deck_plays_alike(screen->deck, app_deck(screen->app))) {
        ui_toast(ui, TONE_WARNING, "The deck that is open here must be mended or closed first.");
        app_show(screen->app, SCREEN_CARDS);
    } else if (request->kind == REQUEST_APPLY_EDITS) {
        deck_edit_apply(screen->document, request->edits, request->edit_count);
        cards_select(screen, request->edits[0].card);
    } else if (undone != NULL) {
        ui_toast(ui, TONE_INFO, ui_format(ui, "Undone: %s.", undone));
        deck_document_undo(screen->document);
    } else {
        ui_toast(ui, TONE_INFO, "There is no edit to undo.");
    }
}
