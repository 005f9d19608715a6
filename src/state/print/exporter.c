#include "state/print/exporter.h"

#include "base/folders.h"
#include "base/output.h"
#include "print/export.h"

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
    return job_report(export->run, fraction) && !export->cancelled;
}

static void run_export(JobRun *run, void *task) {
    Export *export = task;
    export->run = run;
    const ExportTarget target = {.path = export->path,
                                 .base_url = export->base_url[0] ? export->base_url : NULL,
                                 .keep_going = report_progress,
                                 .context = export};
    export->files = export_plan(export->plan, &target, export->problems);
}

void exporter_clear(Exporter *exporter) {
    job_free(exporter->job);
    plan_unref(exporter->pending);
    exporter_dismiss(exporter);
    g_free(exporter->last_folder);
}

bool exporter_is_busy(const Exporter *exporter) {
    return exporter->running != NULL || exporter->pending != NULL;
}

void exporter_dismiss(Exporter *exporter) {
    g_clear_pointer(&exporter->ended, export_free);
}

void exporter_update(Exporter *exporter) {
    if (job_take(exporter->job) != NULL) {
        exporter->ended = g_steal_pointer(&exporter->running);
    }
}

// Where the last export went, or else beside a deck of the user's own.
char *exporter_usual_folder(const Exporter *exporter) {
    if (exporter->last_folder != NULL) {
        return g_strdup(exporter->last_folder);
    }
    const char *deck = exporter->pending->deck.path;
    return deck != NULL && !folders_is_shipped(deck) ? g_path_get_dirname(deck) : NULL;
}

// A PDF of one card is named after it, so that it does not replace the whole deck's PDF.
char *exporter_usual_pdf_name(const Exporter *exporter) {
    const Plan *plan = exporter->pending;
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

void exporter_start(Exporter *exporter, const char *chosen, const char *base_url) {
    g_autoptr(PlanRef) plan = g_steal_pointer(&exporter->pending);
    if (chosen == NULL) {
        return;
    }
    Export *export = exporter->running = g_new(Export, 1);
    *export = (Export){.plan = plan_ref(plan),
                       .path = export_path(plan, chosen),
                       .base_url = g_strstrip(g_strdup(base_url)),
                       .problems = problems_new()};
    g_free(exporter->last_folder);
    exporter->last_folder = g_path_get_dirname(export->path);
    exporter_dismiss(exporter);
    job_start(exporter->job, run_export, export, export_free);
}
