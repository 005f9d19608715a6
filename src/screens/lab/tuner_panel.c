// Suggested edits that make the deck even against its rival.
#include "screens/lab/lab.h"
#include "words/versus_words.h"

static void apply(Lab *lab, const SymbolEdit *edits, int count) {
    app_request(lab->app, (Request){REQUEST_APPLY_EDITS, .edits = edits, .edit_count = count});
}

static void search_controls(Lab *lab, Ui *ui, Rect row) {
    DeckTuner *tuner = &lab->versus.tuner;
    if (job_is_running(tuner->job)) {
        const Rect cancel = rect_cut_right(&row, 116, GAP);
        ui_progress(ui, rect_centred(row, row.w, GAP), job_progress(tuner->job));
        if (ui_button(ui, cancel, "Stop", (Button){.key = SDLK_ESCAPE})) {
            deck_tuner_forget(tuner);
        }
        return;
    }
    ui_text_left(ui, &row, "Most edits", TEXT_MUTED, GAP);
    ui_stepper(ui, rect_cut_left(&row, 104, GAP), "Most edits", &tuner->max_edits, 1,
               TUNE_EDITS_MAX);
    if (ui_button(ui, row, "Suggest",
                  (Button){tuner->has_result ? BUTTON_NORMAL : BUTTON_PRIMARY, .key = 'g'})) {
        deck_tuner_start(tuner, lab->comparison.deck, versus_options(lab));
    }
}

static void result_buttons(Lab *lab, Ui *ui, Rect row) {
    const Tuning *tuning = &lab->versus.tuner.result;
    SymbolEdit waiting[TUNE_EDITS_MAX];
    int count = 0;
    for (int i = 0; i < tuning->edit_count; i++) {
        if (!symbol_edit_is_made(lab->comparison.deck, &tuning->edits[i])) {
            waiting[count++] = tuning->edits[i];
        }
    }
    enum { APPLY, UNDO };
    const int pressed =
        BUTTONS(ui, &row, BUTTONS_EQUAL,
                {"Apply all",
                 {BUTTON_PRIMARY, .disabled = count == 0,
                  .help = "They are edits like any on the Cards screen, where you save them"}},
                {"Undo", {.key = KEY_CTRL | 'z', .disabled = count == tuning->edit_count}});
    if (pressed == APPLY) {
        apply(lab, waiting, count);
    } else if (pressed == UNDO) {
        app_request(lab->app, (Request){.kind = REQUEST_UNDO_EDIT});
    }
}

static void result_notice(const DeckTuner *tuner, Ui *ui, Rect *area) {
    const Tuning *tuning = &tuner->result;
    const char *after =
        ui_format(ui, "%s\u00a0±\u00a0%s", ui_take(ui, narrate_score(tuning->after.mean)),
                  ui_take(ui, narrate_score(tuning->after.error)));
    const int count = tuning->edit_count;
    const char *effect = count == 0
                             ? ui_format(ui, "It scores %s", after)
                             : ui_format(ui, "%d edit%s the score from %s to %s", count,
                                         count == 1 ? " takes" : "s take",
                                         ui_take(ui, narrate_score(tuning->before.mean)), after);
    g_autofree char *shortfall = narrate_tuning_shortfall(tuning, tuner->edits_allowed);
    if (shortfall != NULL) {
        ui_notice(ui, area, TONE_WARNING, ui_format(ui, "%s, so %s.", effect, shortfall));
    } else {
        ui_notice(ui, area, TONE_GOOD,
                  ui_format(ui, "%s, %s.", effect,
                            count == 0 ? "which is within 2 points of even already"
                                       : "on deals that the search did not use"));
    }
}

static void show_result(Lab *lab, Ui *ui, Rect area) {
    const Tuning *tuning = &lab->versus.tuner.result;
    const Deck *deck = lab->comparison.deck;
    result_notice(&lab->versus.tuner, ui, &area);
    if (tuning->edit_count == 0) {
        return;
    }
    if (tuning->edit_count > 1) {
        ui_label(ui, &area, "The points that each moves it, after those above", TEXT_NOTE,
                 GAP_SMALL);
    }
    const double pitch = EDIT_ROW_HEIGHT + GAP_SMALL;
    const Rect list =
        rect_cut_top(&area, MIN(tuning->edit_count * pitch, area.h - CONTROL_HEIGHT - GAP), GAP);
    for (ListRow row = ui_list(ui, &lab->versus.edits, list, tuning->edit_count, pitch);
         ui_list_next(&row);) {
        const SymbolEdit *edit = &tuning->edits[row.index];
        const Rect rect = {row.rect.x, row.rect.y, row.rect.w, EDIT_ROW_HEIGHT};
        if (ui_suggested_edit(&lab->pieces, rect,
                              (EditView){edit, NULL, symbol_edit_is_made(deck, edit)})) {
            apply(lab, edit, 1);
        }
    }
    result_buttons(lab, ui, rect_cut_top(&area, CONTROL_HEIGHT, 0));
}

void tuner_panel(Lab *lab, Ui *ui, Rect panel) {
    const DeckTuner *tuner = &lab->versus.tuner;
    Rect area = ui_panel(ui, panel, "Make it even");
    search_controls(lab, ui, rect_cut_top(&area, CONTROL_HEIGHT, LAB_GAP));
    if (tuner->has_result) {
        show_result(lab, ui, area);
    } else if (job_is_running(tuner->job)) {
        ui_paragraph(ui, &area,
                     "Trying every edit, and solving the best afresh. This can take a minute.",
                     TEXT_MUTED, 0);
    } else {
        ui_paragraph(
            ui, &area,
            ui_format(ui,
                      "Suggest looks for a few symbols to add to the cards of %s, or to take from "
                      "them, for a score of 50. Nothing changes until you apply an edit.",
                      lab->comparison.deck->title),
            TEXT_MUTED, GAP);
        ui_paragraph(ui, &area, "Click the padlock beside a card to keep it as it is.", TEXT_MUTED,
                     0);
    }
}
