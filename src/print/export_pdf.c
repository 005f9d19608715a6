// Pages as a PDF. Threads record the cards of each page, and the file stores each card once,
// however many copies it shows.
#include "paint/draw.h"
#include "print/export_run.h"
#include "print/page.h"
#include "print/parallel_paint.h"
#include "print/pdf_boxes.h"

#include <cairo-pdf.h>

typedef struct {
    ExportRun *run;
    cairo_t *cr;
} Document;

static cairo_surface_t *record_piece(Painter *painter, const Plan *plan, Piece piece,
                                     CardSide side) {
    const double bleed = plan->options.bleed;
    const Area whole = area_inset(shape_area(plan->options.shape), -bleed);
    cairo_surface_t *recording = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, whole.width + 1, whole.height + 1});
    g_autoptr(cairo_t) cr = cairo_create(recording);
    cairo_translate(cr, bleed, bleed);
    paint_piece(painter, cr, plan, piece, side, bleed);

    g_autofree char *identity = g_strdup_printf("piece %d, side %d", piece, side);
    draw_set_identity(recording, identity);
    return recording;
}

// A recording for each side of each slot, or NULL for a side that the page does not show. A page
// without cards is recorded whole.
static void *record_page(Painter *painter, int index, const void *context) {
    const Plan *plan = ((const Document *)context)->run->plan;
    const Page *page = plan_page(plan, index);
    GPtrArray *recordings = g_ptr_array_new_with_free_func(draw_free_surface);
    if (page->kind != PAGE_CARD_SHEET) {
        g_ptr_array_add(recordings,
                        cairo_recording_surface_create(
                            CAIRO_CONTENT_COLOR_ALPHA,
                            &(cairo_rectangle_t){0, 0, page->area.width, page->area.height}));
        g_autoptr(cairo_t) cr = cairo_create(recordings->pdata[0]);
        cairo_translate(cr, -page->area.x, -page->area.y);
        paint_page(painter, cr, plan, page);
    }
    int original = 0;
    for (int slot = 0; slot < page->count; slot++) {
        const Piece piece = plan_piece(plan, page->first + slot);
        if (piece != plan_piece(plan, page->first + original)) {
            original = slot;
        }
        for (CardSide side = 0; side < CARD_SIDE_COUNT; side++) {
            cairo_surface_t *recording = NULL;
            if (original != slot) {
                cairo_surface_t *first = recordings->pdata[original * CARD_SIDE_COUNT + side];
                recording = first != NULL ? draw_reference_to(first) : NULL;
            } else if (side == page->side || plan->options.layout == SHEET_FOLD) {
                recording = record_piece(painter, plan, piece, side);
            }
            g_ptr_array_add(recordings, recording);
        }
    }
    return recordings;
}

typedef struct {
    const GPtrArray *recordings;
    double bleed;
} RecordedSheet;

static void replay_slot(cairo_t *cr, int slot, CardSide side, void *context) {
    const RecordedSheet *sheet = context;
    cairo_set_source_surface(cr, sheet->recordings->pdata[slot * CARD_SIDE_COUNT + side],
                             -sheet->bleed, -sheet->bleed);
    cairo_paint(cr);
}

static bool write_page(void *made, int index, void *context) {
    const Document *document = context;
    const GPtrArray *recordings = made;
    const Plan *plan = document->run->plan;
    const Page *page = plan_page(plan, index);
    cairo_t *cr = document->cr;
    cairo_save(cr);
    if (page->kind == PAGE_CARD_SHEET) {
        paint_card_sheet(cr, plan, page, replay_slot,
                         &(RecordedSheet){recordings, plan->options.bleed});
    } else {
        cairo_set_source_surface(cr, recordings->pdata[0], 0, 0);
        cairo_paint(cr);
    }
    cairo_restore(cr);
    cairo_show_page(cr);
    return export_report(document->run, index + 1);
}

static void free_recordings(void *recordings) {
    g_ptr_array_unref(recordings);
}

// A failed write is found, with its cause, when the stream is closed.
static cairo_status_t write_bytes(void *stream, const unsigned char *bytes, unsigned size) {
    return fwrite(bytes, 1, size, stream) == size || ferror(stream) ? CAIRO_STATUS_SUCCESS
                                                                    : CAIRO_STATUS_WRITE_ERROR;
}

bool export_pdf(ExportRun *run) {
    const char *path = run->target->path;
    FILE *stream = output_batch_open(run->batch, path, run->problems);
    if (stream == NULL) {
        return false;
    }
    g_ptr_array_add(run->paths, g_strdup(path));
    const PrintOptions *options = &run->plan->options;
    const Area page = plan_page(run->plan, 0)->area;
    g_autoptr(PdfBoxes) boxes =
        print_is_by_face(options)
            ? pdf_boxes_new(options->shape, options->bleed, write_bytes, stream)
            : NULL;
    g_autoptr(cairo_surface_t) pdf =
        boxes != NULL
            ? pdf_boxes_surface(boxes)
            : cairo_pdf_surface_create_for_stream(write_bytes, stream, page.width, page.height);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, run->plan->deck.title);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "Symbiloc");
    // With no date, the same deck gives the same bytes.
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATE_DATE, "");

    g_autoptr(cairo_t) cr = cairo_create(pdf);
    const bool finished = parallel_paint(
        &(PaintWork){(int)run->plan->pages->len, 4 << 20, record_page, write_page, free_recordings,
                     .context = &(Document){run, cr}, .in_pairs = true});
    cairo_surface_finish(pdf);
    const cairo_status_t status =
        cairo_status(cr) != CAIRO_STATUS_SUCCESS ? cairo_status(cr) : cairo_surface_status(pdf);
    if (!output_batch_close(run->batch, stream, run->problems) || !finished) {
        return false;
    }
    if (status != CAIRO_STATUS_SUCCESS) {
        return problems_error(run->problems, IN_FILE(path), "the PDF could not be made: %s",
                              cairo_status_to_string(status));
    }
    return boxes == NULL || pdf_boxes_are_complete(boxes, (int)run->plan->pages->len) ||
           problems_error(
               run->problems, IN_FILE(path),
               "the pages could not be given trim boxes with cairo %s; export PNG images instead",
               cairo_version_string());
}
