#include "screens/print/exporter.h"

#include "base/folders.h"
#include "base/job.h"
#include "base/output.h"
#include "print/export.h"
#include "screens/app.h"
#include "widgets/widgets.h"

typedef struct {
    const Plan *plan;
    char *path;
    char *base_url;
    const gint *cancelled; // the exporter's
    JobRun *run;
    GStrv files; // NULL if it failed
    Problems *problems;
} Export;

struct Exporter {
    App *app;
    Job *job;
    Chooser *chooser;
    Export *asked; // while the user chooses where
    Export *ended;
    char *last_folder;
    bool running;
    // Rather than job_cancel, so that the result says whether the files were written after all.
    gint cancelled;
};

static void export_free(void *data) {
    Export *export = data;
    plan_unref(export->plan);
    g_free(export->path);
    g_free(export->base_url);
    g_strfreev(export->files);
    problems_free(export->problems);
    g_free(export);
}

static bool report_progress(double fraction, void *context) {
    const Export *export = context;
    return job_report(export->run, fraction) && !g_atomic_int_get(export->cancelled);
}

static void run_export(JobRun *run, void *task) {
    Export *export = task;
    export->run = run;
    const ExportTarget target = {export->path, export->base_url[0] ? export->base_url : NULL,
                                 report_progress, export};
    export->files = export_plan(export->plan, &target, export->problems);
}

Exporter *exporter_new(App *app) {
    Exporter *exporter = g_new(Exporter, 1);
    *exporter = (Exporter){.app = app, .job = job_new(app_changes(app))};
    return exporter;
}

void exporter_free(Exporter *exporter) {
    job_free(exporter->job);
    g_clear_pointer(&exporter->chooser, chooser_free);
    g_clear_pointer(&exporter->asked, export_free);
    exporter_dismiss(exporter);
    g_free(exporter->last_folder);
    g_free(exporter);
}

void exporter_dismiss(Exporter *exporter) {
    g_clear_pointer(&exporter->ended, export_free);
}

bool exporter_is_busy(const Exporter *exporter) {
    return exporter->running || exporter->asked != NULL;
}

// Where the last export went, or else beside a deck of the user's own. NULL leaves it to the
// chooser.
static char *starting_folder(const Exporter *exporter, const Deck *deck) {
    if (exporter->last_folder != NULL) {
        return g_strdup(exporter->last_folder);
    }
    const bool is_own = deck->path != NULL && !folders_is_shipped(deck->path);
    return is_own ? g_path_get_dirname(deck->path) : NULL;
}

// The proof of one card is named after it, so that it does not replace the whole deck's PDF.
static char *pdf_name(const Plan *plan) {
    if (plan_page(plan, 0)->kind == PAGE_CALIBRATION) {
        return g_strdup("Calibration.pdf");
    }
    const int count = (int)plan->pieces->len;
    const bool one_card =
        count > 0 && plan_piece(plan, 0) >= 0 && plan_piece(plan, 0) == plan_piece(plan, count - 1);
    g_autofree char *card =
        one_card ? output_safe_name(plan->deck.infos[plan_piece(plan, 0)].name) : NULL;
    return g_strconcat(one_card ? card : plan->stem, ".pdf", NULL);
}

void exporter_begin(Exporter *exporter, const Plan *plan, const char *base_url) {
    if (exporter_is_busy(exporter)) {
        return;
    }
    exporter->asked = g_new(Export, 1);
    *exporter->asked = (Export){.plan = plan_ref(plan),
                                .base_url = g_strstrip(g_strdup(base_url)),
                                .cancelled = &exporter->cancelled,
                                .problems = problems_new()};
    g_autofree char *folder = starting_folder(exporter, &plan->deck);
    g_autofree char *name = pdf_name(plan);
    exporter->chooser = chooser_new(
        plan->options.format == FORMAT_PDF
            ? (ChooserOptions){CHOOSE_SAVE, "Save the PDF", folder, name, "pdf"}
            : (ChooserOptions){CHOOSE_FOLDER, "Choose where to make the export's folder",
                               .folder = folder});
}

// Images get a folder of their own, named after the deck, rather than litter the one chosen.
static char *export_path(const Plan *plan, const char *chosen) {
    if (plan->options.format == FORMAT_PDF) {
        return g_strdup(chosen);
    }
    g_autofree char *name = g_strconcat(
        plan->stem, plan->options.format == FORMAT_PNG ? " images" : " for Tabletop Simulator",
        NULL);
    g_autofree char *last = g_path_get_basename(chosen);
    return g_str_equal(last, name) ? g_strdup(chosen) : g_build_filename(chosen, name, NULL);
}

void exporter_dialogs(Exporter *exporter, Ui *ui) {
    g_autofree char *chosen = ui_chooser(ui, &exporter->chooser);
    if (chosen != NULL) {
        Export *export = g_steal_pointer(&exporter->asked);
        export->path = export_path(export->plan, chosen);
        g_free(exporter->last_folder);
        exporter->last_folder = g_path_get_dirname(export->path);
        exporter_dismiss(exporter);
        exporter->running = true;
        g_atomic_int_set(&exporter->cancelled, 0);
        job_start(exporter->job, run_export, export, export_free);
    } else if (exporter->chooser == NULL) {
        g_clear_pointer(&exporter->asked, export_free);
    }
}

static void show_progress(Exporter *exporter, Ui *ui, Rect row) {
    if (ui_button_right(ui, &row, "Cancel", (Button){.key = SDLK_ESCAPE})) {
        g_atomic_int_set(&exporter->cancelled, 1);
    }
    const double fraction = job_progress(exporter->job);
    ui_text(ui, rect_cut_left(&row, 120, GAP),
            ui_format(ui, "Exporting %d%%", (int)(100 * fraction)),
            (TextStyle){.font = FONT_STRONG});
    ui_progress(ui, rect_centred(row, row.w, 8), fraction);
}

static void show_success(const Exporter *exporter, Ui *ui, Rect row) {
    const Export *export = exporter->ended;
    const bool one_file = export->plan->options.format == FORMAT_PDF;
    if (ui_button_right(ui, &row, "Open",
                        (Button){.glyph = one_file ? GLYPH_FILE : GLYPH_FOLDER})) {
        app_launch(exporter->app, export->path);
    }
    g_autofree char *path = g_filename_display_name(export->path);
    g_autofree char *name = g_filename_display_basename(export->path);
    ui_glyph(ui, rect_centred(rect_cut_left(&row, 16, GAP), 16, 16), GLYPH_CHECK, theme.good);
    ui_text(ui, rect_row(row, 0, 2, 0),
            one_file ? ui_format(ui, "Saved %s", name)
                     : ui_format(ui, "Saved %u files in %s", g_strv_length(export->files), name),
            (TextStyle){.font = FONT_STRONG, .colour = theme.good});
    ui_text(ui, rect_row(row, 1, 2, 0), plan_advice(export->plan),
            (TextStyle){.font = FONT_SMALL, .colour = theme.muted});
    ui_tooltip_at(ui, row, ui_format(ui, "%s\n%s", path, plan_advice(export->plan)));
}

static void show_failure(const Exporter *exporter, Ui *ui, Rect row) {
    const bool cancelled = g_atomic_int_get(&exporter->cancelled);
    const Problem *problem = problems_get(exporter->ended->problems, 0);
    ui_text(ui, rect_row(row, 0, 2, 0), cancelled ? "Export cancelled" : "The export failed",
            (TextStyle){.font = FONT_STRONG, .colour = cancelled ? theme.warning : theme.danger});
    ui_text(ui, rect_row(row, 1, 2, 0), cancelled ? "No file was changed." : problem->message,
            (TextStyle){.font = FONT_SMALL, .colour = theme.muted});
    g_autofree char *whole = problem_to_text(problem);
    ui_tooltip_at(ui, row, ui_format(ui, "%s", whole));
}

bool exporter_status(Exporter *exporter, Ui *ui, Rect row) {
    if (exporter->running) {
        exporter->ended = job_take(exporter->job);
        exporter->running = exporter->ended == NULL;
    }
    if (exporter->running) {
        show_progress(exporter, ui, row);
    } else if (exporter->ended == NULL) {
        return false;
    } else if (exporter->ended->files != NULL) {
        show_success(exporter, ui, row);
    } else {
        show_failure(exporter, ui, row);
    }
    return true;
}
