// Choosing what the deck is measured against, and which version of it is "before".
#include "formats/deck/deck_file.h"
#include "screens/deck_choice.h"
#include "screens/lab/lab.h"

enum { FIELD_WIDTH = 200 };

void rival_field(Lab *lab, Ui *ui, Rect *row) {
    ui_text_left(ui, row, "Against", TEXT_MUTED, GAP);
    ui_rival_choice(lab->app, rect_cut_left(row, FIELD_WIDTH, GAP_LARGE),
                    lab->page == LAB_VERSUS ? "No rival" : "Its own deck");
}

static void choose_baseline(Lab *lab, Ui *ui, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    if (!baseline_choose(&lab->baseline, path, problems)) {
        ui_toast_deck_refused(ui, path, "be compared with", problems);
    }
}

void baseline_field(Lab *lab, Ui *ui, Rect *row) {
    const DeckChoice choice = {"Compare with", "The last save",
                               watched_deck_latest(lab->baseline.chosen), .by_file = true};
    const char *path = NULL;
    ui_text_left(ui, row, choice.name, TEXT_MUTED, GAP);
    const DeckChosen chosen =
        ui_deck_choice(lab->app, rect_cut_left(row, FIELD_WIDTH, GAP_LARGE), choice, &path);
    ui_tooltip(ui, "An earlier version of this deck. Both are tried in the same hands, so that a "
                   "difference is the doing of your edits.");
    if (chosen == DECK_TO_OPEN && lab->baseline_chooser == NULL) {
        lab->baseline_chooser = chooser_new(
            (ChooserOptions){CHOOSE_OPEN, "Open a version to compare with",
                             lab->comparison.deck->folder, .extensions = DECK_EXTENSIONS});
    } else if (chosen == DECK_LISTED || chosen == DECK_NONE) {
        choose_baseline(lab, ui, chosen == DECK_LISTED ? path : NULL);
    }
    baseline_follow(&lab->baseline, deck_of_side(lab->comparison.deck, SIDE_A));
}

void baseline_dialogs(Lab *lab, Ui *ui) {
    g_autofree char *warning = watched_deck_take_warning(lab->baseline.chosen);
    if (warning != NULL) {
        ui_toast(ui, TONE_WARNING, warning);
    }
    g_autofree char *path = ui_chooser(ui, &lab->baseline_chooser);
    if (path != NULL) {
        choose_baseline(lab, ui, path);
    }
}
