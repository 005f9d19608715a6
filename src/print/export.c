#include "print/export_run.h"

bool export_report(ExportRun *run, double pages_done) {
    const ExportTarget *target = run->target;
    if (target->keep_going == NULL ||
        target->keep_going(pages_done / run->plan->pages->len, target->context)) {
        return true;
    }
    return problems_error(run->problems, IN_FILE(target->path), EXPORT_CANCELLED);
}

bool export_add_file(ExportRun *run, const char *name, const void *bytes, size_t size) {
    char *path = g_build_filename(run->target->path, name, NULL);
    g_ptr_array_add(run->paths, path);
    if (size == 0) {
        return problems_error(run->problems, IN_FILE(path),
                              "there is not enough memory for the image; lower the DPI");
    }
    return overwrite_guard_allows(run->guard, path, run->problems) &&
           output_batch_add(run->batch, path, bytes, size, run->problems);
}

static bool write_files(ExportRun *run) {
    const ExportFormat format = run->plan->options.format;
    if (format == FORMAT_PDF) {
        g_autofree char *folder = g_path_get_dirname(run->target->path);
        return overwrite_guard_allows(run->guard, run->target->path, run->problems) &&
               output_make_folder(folder, run->problems) && export_pdf(run);
    }
    return output_make_folder(run->target->path, run->problems) && export_images(run) &&
           (format != FORMAT_PNG || !run->plan->options.quantities || export_quantities(run)) &&
           (format != FORMAT_TTS || export_saved_object(run));
}

GStrv export_plan(const Plan *plan, const ExportTarget *target, Problems *problems) {
    g_autoptr(OutputBatch) own_batch = output_batch_new(OUTPUT_FAST);
    OutputBatch *batch = target->batch != NULL ? target->batch : own_batch;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    const FileKind kind = plan->options.format == FORMAT_PDF ? FILE_OTHER : FILE_PICTURE;
    g_autoptr(OverwriteGuard) guard = overwrite_guard_new(kind, plan->source, target->force);
    if (target->old_deck != NULL) {
        overwrite_guard_add(guard, target->old_deck);
    }
    ExportRun run = {plan, target, batch, paths, problems, guard};
    if (!write_files(&run) || !export_report(&run, plan->pages->len) ||
        (batch == own_batch && !output_batch_commit(batch, problems))) {
        return NULL;
    }
    g_ptr_array_add(paths, NULL);
    return (GStrv)g_ptr_array_steal(paths, NULL);
}
