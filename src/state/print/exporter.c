#include "state/print/exporter.h"

#include "base/folders.h"
#include "base/output.h"
#include "print/export.h"
#include "state/print/printed_file.h"

static void export_free(void *data) {
    Export *export = data;
    plan_unref(export->plan);
    g_free(export->path);
    g_free(export->base_url);
    g_free(export->record);
    g_strfreev(export->files);
    problems_free(export->problems);
    g_free(export);
}

static bool report_progress(double fraction, void *context) {
    const Export *export = context;
    return job_report(export->run, fraction) && !export->cancelled;
}

static bool is_wanted(double fraction G_GNUC_UNUSED, void *export) {
    return report_progress(0, export);
}

static void run_export(JobRun *run, void *task) {
    Export *export = task;
    export->run = run;
    const ExportTarget target = {.path = export->path,
                                 .base_url = export->base_url[0] ? export->base_url : NULL,
                                 .keep_going = report_progress,
                                 .context = export};
    const Plan *plan = export->plan;
    // Taken first, so that a picture that is saved during the export counts as changed.
    g_autoptr(Printed) printed =
        printed_of_deck(plan->source, &plan->options, plan->copies, is_wanted, export);
    export->files = export_plan(plan, &target, export->problems);
    export->is_unrecorded = export->files != NULL && !printed_is_empty(printed) &&
                            !printed_file_add(export->record, printed, plan->source, NULL);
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

bool exporter_update(Exporter *exporter) {
    const bool ended = job_take(exporter->job) != NULL;
    if (ended) {
        exporter->ended = g_steal_pointer(&exporter->running);
    }
    return ended;
}

// Where the last export went, or else beside a deck of the user's own.
char *exporter_usual_folder(const Exporter *exporter) {
    if (exporter->last_folder != NULL) {
        return g_strdup(exporter->last_folder);
    }
    const char *deck = exporter->pending->deck.path;
    return deck != NULL && !folders_is_shipped(deck) ? g_path_get_dirname(deck) : NULL;
}

// A PDF of a few cards, or for a shop, must not replace the sheets of the whole deck.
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
    return g_strconcat(one_card ? card : plan->stem,
                       !one_card && exporter->is_reprint ? " reprint" : "",
                       print_is_by_face(&plan->options) ? " for a shop.pdf" : ".pdf", NULL);
}

// Images get a folder of their own, named after the deck, rather than litter the one chosen. One
// shop's order must not replace another's, nor a few cards the whole deck's list or saved object.
static char *export_path(const Plan *plan, bool is_reprint, const char *chosen) {
    if (plan->options.format == FORMAT_PDF) {
        return g_strdup(chosen);
    }
    const char *kind = plan->options.format == FORMAT_TTS ? " for Tabletop Simulator"
                       : plan->options.game_crafter       ? " for The Game Crafter"
                                                          : " images";
    g_autofree char *last = g_path_get_basename(chosen);
    g_autofree char *start = g_strconcat(plan->stem, is_reprint ? " reprint" : kind, NULL);
    const bool is_earlier = g_str_has_prefix(last, start) && g_str_has_suffix(last, kind);
    g_autofree char *folder = is_earlier ? g_path_get_dirname(chosen) : g_strdup(chosen);
    if (!is_reprint) {
        return g_build_filename(folder, start, NULL);
    }
    // An earlier reprint's images would be uploaded again with the new ones.
    for (int number = 1;; number++) {
        g_autofree char *name = number > 1 ? g_strdup_printf("%s %d%s", start, number, kind)
                                           : g_strconcat(start, kind, NULL);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            return g_steal_pointer(&path);
        }
    }
}

void exporter_start(Exporter *exporter, const char *chosen, const char *base_url) {
    g_autoptr(PlanRef) plan = g_steal_pointer(&exporter->pending);
    if (chosen == NULL) {
        return;
    }
    Export *export = exporter->running = g_new(Export, 1);
    *export = (Export){.plan = plan_ref(plan),
                       .path = export_path(plan, exporter->is_reprint, chosen),
                       .base_url = g_strstrip(g_strdup(base_url)),
                       .record = printed_file_path(plan->source, &plan->options),
                       .problems = problems_new()};
    g_free(exporter->last_folder);
    exporter->last_folder = g_path_get_dirname(export->path);
    exporter_dismiss(exporter);
    job_start(exporter->job, run_export, export, export_free);
}
