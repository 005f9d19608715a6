// Measuring the balance report in the background, and saving it.
#include "screens/lab/lab.h"

#include "base/job.h"
#include "base/output.h"
#include "formats/deck/balance_file.h"

enum { SHARPEN_FACTOR = 4 };

typedef struct {
    const Deck *deck;
    BalanceOptions options;
    Balance *balance;
} Task;

static void task_free(gpointer data) {
    Task *task = data;
    deck_unref(task->deck);
    balance_free(task->balance);
    g_free(task);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Task, task_free)

static void measure(JobRun *run, void *data) {
    Task *task = data;
    task->balance = deck_balance(task->deck, task->options, job_work(run));
}

static void start(Lab *lab, int samples) {
    Task *task = g_new(Task, 1);
    *task = (Task){deck_ref(lab->deck), {.stack_limit = lab->limit, .samples = samples}, NULL};
    lab->study.stopped = false;
    job_start(lab->study.job, measure, task, task_free);
}

void study_forget(Study *study) {
    job_cancel(study->job);
    g_clear_pointer(&study->balance, balance_free);
    g_clear_pointer(&study->ranking, g_free);
    g_clear_pointer(&study->chooser, chooser_free);
    study->stopped = false;
    study->chosen = CARD_NONE;
}

static void take_result(Study *study, Ui *ui) {
    g_autoptr(Task) done = job_take(study->job);
    if (done != NULL && done->balance == NULL) {
        study->stopped = true;
        ui_toast(ui, TONE_ERROR, "There is not enough memory to measure this deck.");
    } else if (done != NULL) {
        balance_free(study->balance);
        study->balance = g_steal_pointer(&done->balance);
        g_clear_pointer(&study->ranking, g_free);
    }
}

static void cancel_button(Study *study, Ui *ui, Rect rect) {
    if (ui_button(ui, rect, "Cancel", (Button){.key = SDLK_ESCAPE})) {
        job_cancel(study->job);
        study->stopped = true;
    }
}

const Balance *study_await(Lab *lab, Ui *ui, Rect area) {
    Study *study = &lab->study;
    if (study->balance != NULL) {
        return study->balance;
    }
    if (!study->stopped && !job_is_running(study->job)) {
        start(lab, 0);
    }
    Rect box = rect_centred(area, 360, 120);
    lab_placeholder(ui, rect_cut_top(&box, 2 * LINE_HEIGHT, GAP),
                    study->stopped ? "The deck has not been measured."
                                   : "Trying every card in dealt hands…");
    const Rect bar = rect_cut_top(&box, 8, GAP_LARGE);
    const Rect button = rect_centred(box, 170, BUTTON_HEIGHT);
    if (!study->stopped) {
        ui_progress(ui, bar, job_progress(study->job));
        cancel_button(study, ui, button);
    } else if (ui_button(ui, button, "Measure it",
                         (Button){.kind = BUTTON_PRIMARY, .key = SDLK_RETURN})) {
        start(lab, 0);
    }
    return NULL;
}

static void choose_file(Lab *lab) {
    g_autofree char *title = output_safe_name(lab->deck->title);
    g_autofree char *name = g_strconcat(title, " balance.csv", NULL);
    lab->study.chooser = chooser_new(
        (ChooserOptions){CHOOSE_SAVE, "Save the ranking", .name = name, .extensions = "csv"});
}

void study_tools(Lab *lab, Ui *ui, Rect tools) {
    Study *study = &lab->study;
    take_result(study, ui);
    if (study->balance == NULL) {
        return;
    }
    const Rect save = rect_cut_right(&tools, 124, GAP);
    const Rect sharpen = rect_cut_right(&tools, 124, GAP);
    const int samples = MIN(SHARPEN_FACTOR * study->balance->samples, BALANCE_SAMPLES_MAX);
    if (job_is_running(study->job)) {
        ui_progress(ui, rect_centred(rect_cut_right(&tools, 200, 0), MIN(tools.w, 200), 8),
                    job_progress(study->job));
        cancel_button(study, ui, sharpen);
    } else {
        if (ui_button(ui, sharpen, "More hands",
                      (Button){.disabled = samples == study->balance->samples})) {
            start(lab, samples);
        }
        ui_tooltip(ui,
                   ui_format(ui, "Measure again with %d hands, to halve the error bars", samples));
    }
    if (ui_button(ui, save, "Save as CSV…", (Button){0}) || ui_key(ui, KEY_CTRL | 's')) {
        choose_file(lab);
    }
}

void study_dialogs(Lab *lab, Ui *ui) {
    g_autofree char *path = ui_chooser(ui, &lab->study.chooser);
    if (path == NULL) {
        return;
    }
    g_autoptr(Problems) problems = problems_new();
    const bool saved = balance_write(lab->deck, lab->study.balance, path, problems);
    g_autofree char *words = saved ? g_filename_display_name(path) : problems_to_text(problems);
    ui_toast(ui, saved ? TONE_GOOD : TONE_ERROR, saved ? ui_format(ui, "Saved %s", words) : words);
}
