// What the ranking and the findings share: waiting for the balance report, and saving it.
#include "screens/lab/lab.h"

#include "base/output.h"
#include "formats/deck/balance_file.h"
#include "formats/overwrite/overwrite.h"
#include "formats/overwrite/save_checks.h"
#include "words/versus_words.h"

static void show_measuring(BalanceReport *report, Ui *ui, Rect progress, Rect cancel) {
    ui_progress(ui, rect_centred(progress, progress.w, GAP), job_progress(report->job));
    if (ui_button(ui, cancel, "Cancel", (Button){.key = SDLK_ESCAPE})) {
        balance_report_stop(report);
    }
}

static void await_report(BalanceReport *report, Ui *ui, Rect area) {
    if (!report->stopped && !job_is_running(report->job)) {
        balance_report_measure(report);
    }
    Rect words, progress, button;
    COLUMN(rect_centred(area, 360, 120), GAP, {&words, 2 * LINE_HEIGHT}, {&progress, GAP},
           {&button, FILL});
    button = rect_centred(button, 170, BUTTON_HEIGHT);
    ui_placeholder(ui, words,
                   report->stopped ? "The deck has not been measured."
                                   : "Trying every card in dealt hands…");
    if (!report->stopped) {
        show_measuring(report, ui, progress, button);
    } else if (ui_button(ui, button, "Measure it",
                         (Button){.kind = BUTTON_PRIMARY, .key = SDLK_RETURN})) {
        balance_report_measure(report);
    }
}

static void report_tools(Lab *lab, Ui *ui, Rect row) {
    BalanceReport *report = &lab->report;
    Rect progress, more, save;
    ROW(rect_cut_right(&row, 464, 0), GAP, {&progress, FILL}, {&more, 124}, {&save, 124});
    const int samples = balance_report_more_samples(report);
    const char *help =
        ui_format(ui, "Measure again with %d hands, to halve the error bars", samples);
    if (job_is_running(report->job)) {
        show_measuring(report, ui, progress, more);
    } else if (ui_button(ui, more, "More hands",
                         (Button){.disabled = samples == report->balance->samples, .help = help})) {
        balance_report_measure(report);
    }
    if (ui_button(ui, save, "Save as CSV…", (Button){0}) || ui_key(ui, KEY_CTRL | 's')) {
        const char *name =
            ui_format(ui, "%s balance.csv", ui_take(ui, output_safe_name(report->deck->title)));
        lab->chooser = chooser_new(
            (ChooserOptions){CHOOSE_SAVE, "Save the ranking", .name = name, .extensions = "csv"});
        chooser_check_with(lab->chooser, may_save_output);
    }
}

static const char *edits_summary(const Baseline *baseline, Ui *ui) {
    const DeckDiff *diff = baseline->diff;
    if (diff != NULL) {
        return ui_take(ui, narrate_diff(baseline->earlier, diff));
    }
    return baseline->saved != NULL ? "The deck plays as it did then."
                                   : "The deck has no save to compare with.";
}

void report_pages(Lab *lab, Ui *ui, Rect area, Rect tools) {
    Rect fields = rect_cut_top(&area, CONTROL_HEIGHT, GAP);
    rival_field(lab, ui, &fields);
    if (lab->page == LAB_RANKING) {
        baseline_field(lab, ui, &fields);
        ui_text(ui, fields, edits_summary(&lab->baseline, ui), TEXT_NOTE);
    }
    if (lab->page == LAB_RANKING && lab->report.balance != NULL) {
        balance_report_compare(&lab->report, lab->baseline.earlier);
    }
    if (lab->report.balance == NULL) {
        await_report(&lab->report, ui, area);
    } else {
        report_tools(lab, ui, tools);
        (lab->page == LAB_RANKING ? ranking_page : findings_page)(lab, ui, area);
    }
}

void report_dialogs(Lab *lab, Ui *ui) {
    // The deck may change while the user chooses, which leaves nothing to save.
    if (lab->report.balance == NULL) {
        g_clear_pointer(&lab->chooser, chooser_free);
    }
    g_autofree char *path = ui_chooser(ui, &lab->chooser);
    if (path == NULL) {
        return;
    }
    g_autoptr(Problems) problems = problems_new();
    if (overwrite_allows(path, FILE_OTHER, lab->report.deck, FORCE_UNAVAILABLE, problems) &&
        balance_write(lab->report.deck, lab->report.balance, path, problems)) {
        ui_toast(ui, TONE_GOOD,
                 ui_format(ui, "Saved %s", ui_take(ui, g_filename_display_name(path))));
    } else {
        ui_toast(ui, TONE_ERROR, ui_take(ui, problems_to_text(problems)));
    }
}
