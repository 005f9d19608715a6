#include "state/print/preview.h"

static void images_free(void *data) {
    PreviewImages *images = data;
    plan_unref(images->plan);
    cairo_surface_destroy(images->images[0]);
    cairo_surface_destroy(images->images[1]);
    g_free(images);
}

static void paint_images(JobRun *run, void *data) {
    PreviewImages *task = data;
    g_autoptr(Painter) painter = painter_new();
    for (int i = 0; i < task->pages.count && !job_is_cancelled(run); i++) {
        const Page *page = plan_page(task->plan, task->pages.first + i);
        task->images[i] =
            page_image_new(painter, task->plan, page, task->width, task->height, task->guides);
    }
}

PrintPreview print_preview_new(ChangeFlag *changes) {
    return (PrintPreview){.sheets = g_array_new(FALSE, FALSE, sizeof(PageRange)),
                          .side = PREVIEW_BOTH_SIDES,
                          .job = job_new(changes)};
}

void print_preview_clear(PrintPreview *preview) {
    job_free(preview->job);
    g_clear_pointer(&preview->shown, images_free);
    g_array_unref(preview->sheets);
    plan_unref(preview->plan);
}

static bool has_kind(const Plan *plan, PageKind kind) {
    for (int page = 0; page < (int)plan->pages->len; page++) {
        if (plan_page(plan, page)->kind == kind) {
            return true;
        }
    }
    return false;
}

void print_preview_set_plan(PrintPreview *preview, const Plan *plan) {
    const Plan *old = preview->plan;
    const bool same_format = old != NULL && old->options.format == plan->options.format;
    int turn_to = same_format ? -1 : 0;
    g_array_set_size(preview->sheets, 0);
    for (int index = 0; index < (int)plan->pages->len; index++) {
        const Page *page = plan_page(plan, index);
        if (page->side == CARD_BACK) {
            g_array_index(preview->sheets, PageRange, preview->sheets->len - 1).count +=
                page->kind != PAGE_BLANK;
            continue;
        }
        const bool opens_kind = index == 0 || plan_page(plan, index - 1)->kind != page->kind;
        if (turn_to < 0 && opens_kind && !has_kind(old, page->kind)) {
            turn_to = (int)preview->sheets->len;
        }
        g_array_append_val(preview->sheets, ((PageRange){index, 1}));
    }
    preview->current =
        turn_to >= 0 ? turn_to : MIN(preview->current, (int)preview->sheets->len - 1);
    preview->plan = plan_ref(plan);
    preview->asked = (PreviewImages){0};
    plan_unref(old);
}

bool print_preview_has_back(const PrintPreview *preview) {
    return g_array_index(preview->sheets, PageRange, preview->current).count > 1;
}

PageRange print_preview_pages(const PrintPreview *preview) {
    const PageRange sheet = g_array_index(preview->sheets, PageRange, preview->current);
    return sheet.count == 1 || preview->side == PREVIEW_BOTH_SIDES
               ? sheet
               : (PageRange){sheet.first + preview->side, 1};
}

void print_preview_update(PrintPreview *preview, int width, int height) {
    const PageRange pages = print_preview_pages(preview);
    PreviewImages *asked = &preview->asked;
    if (asked->pages.first != pages.first || asked->pages.count != pages.count ||
        asked->width != width || asked->guides != preview->guides) {
        *asked = (PreviewImages){plan_ref(preview->plan), pages, width, height,
                                 .guides = preview->guides};
        job_start(preview->job, paint_images, g_memdup2(asked, sizeof *asked), images_free);
    }
    PreviewImages *ready = job_take(preview->job);
    if (ready != NULL) {
        g_clear_pointer(&preview->shown, images_free);
        preview->shown = ready;
        preview->serial++;
    }
}
