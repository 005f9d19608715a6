// Pages as PNG files: each small one on a thread of its own, and a sheet of cards cell by cell.
#include "paint/draw.h"
#include "print/export_run.h"
#include "print/page.h"
#include "print/parallel_paint.h"
#include "print/png_file.h"

#include <isa-l/crc64.h>
#include <string.h>

// The painted image, and the encoder's copy of it.
enum { BYTES_A_PIXEL = 4 + 3 };

typedef struct {
    ExportRun *run;
    int page;    // the first of those in hand
    guint8 *rgb; // a card grid, as it is filled
    // Images are used again from page to page: fresh memory costs a sixth of a card's time.
    GAsyncQueue *spare_images;
} Images;

typedef struct {
    char *name;
    GBytes *bytes;
} ImageFile;

// The pixels are hashed rather than the file, which another version of the encoder may pack anew.
static char *hashed_name(const Page *page, const guint8 *rgb) {
    const guint64 size = 3 * (guint64)page->pixels_wide * page->pixels_high;
    const guint64 hash = rgb != NULL ? crc64_ecma_refl(page->pixels_wide, rgb, size) : 0;
    const int stem = (int)(strlen(page->file) - strlen(".png"));
    return g_strdup_printf("%.*s-%016" G_GINT64_MODIFIER "x.png", stem, page->file, hash);
}

static ImageFile *encode_page(const Plan *plan, const Page *page, const guint8 *rgb) {
    const double dpi = plan->options.format == FORMAT_PNG
                           ? plan->options.dpi
                           : page->pixels_wide / page->area.width * POINTS_PER_INCH;
    const bool hashed = plan->options.format == FORMAT_TTS && plan->options.hashed_names;
    ImageFile *file = g_new(ImageFile, 1);
    file->name = hashed ? hashed_name(page, rgb) : g_strdup(page->file);
    file->bytes = png_file_encode(rgb, page->pixels_wide, page->pixels_high, dpi);
    return file;
}

static cairo_surface_t *blank_image(GAsyncQueue *spare_images, const Plan *plan, const Page *page) {
    cairo_surface_t *image = g_async_queue_try_pop(spare_images);
    if (image != NULL && cairo_image_surface_get_width(image) == page->pixels_wide &&
        cairo_image_surface_get_height(image) == page->pixels_high) {
        // A unit card's background is opaque and reaches past every edge, so it needs no clearing.
        if (page->kind != PAGE_CARD || plan_piece(plan, page->first) < 0) {
            g_autoptr(cairo_t) cr = cairo_create(image);
            cairo_paint(cr);
        }
        return image;
    }
    cairo_surface_destroy(image);
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, page->pixels_wide, page->pixels_high);
}

static void *make_file(Painter *painter, int index, const void *context) {
    const Images *images = context;
    const Plan *plan = images->run->plan;
    const Page *page = plan_page(plan, images->page + index);
    cairo_surface_t *image = blank_image(images->spare_images, plan, page);
    cairo_t *cr = page_context_new(image, page->area);
    paint_page(painter, cr, plan, page);
    cairo_destroy(cr);
    guint8 *pixels = cairo_image_surface_get_data(image);
    png_file_pack(image, pixels, 3 * (size_t)page->pixels_wide);
    ImageFile *file = encode_page(plan, page, pixels);
    g_async_queue_push(images->spare_images, image);
    return file;
}

static bool take_file(void *made, int index, void *context) {
    const Images *images = context;
    const ImageFile *file = made;
    return export_add_file(images->run, file->name, g_bytes_get_data(file->bytes, NULL),
                           g_bytes_get_size(file->bytes)) &&
           export_report(images->run, images->page + index + 1);
}

static void free_file(void *made) {
    ImageFile *file = made;
    g_free(file->name);
    g_bytes_unref(file->bytes);
    g_free(file);
}

static int cell_count(const Page *grid) {
    return grid->columns * grid->rows;
}

// `index` counts on through the cells of all the grids in hand, which are alike in shape.
static int grid_of(const Images *images, int index) {
    return images->page + index / cell_count(plan_page(images->run->plan, images->page));
}

static void *make_cell(Painter *painter, int index, const void *context) {
    const Images *images = context;
    const Plan *plan = images->run->plan;
    const Page *page = plan_page(plan, grid_of(images, index));
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, page->pixels_wide / page->columns, page->pixels_high / page->rows);
    g_autoptr(cairo_t) cr = page_context_new(image, shape_area(plan->options.shape));
    paint_grid_cell(painter, cr, plan, page, index % cell_count(page));
    return image;
}

static bool take_cell(void *image, int index, void *context) {
    Images *images = context;
    const int grid = grid_of(images, index);
    const Page *page = plan_page(images->run->plan, grid);
    const int cell = index % cell_count(page);
    const size_t stride = 3 * (size_t)page->pixels_wide;
    const size_t top = (size_t)(cell / page->columns) * (page->pixels_high / page->rows);
    png_file_pack(image, images->rgb + top * stride + cell % page->columns * stride / page->columns,
                  stride);
    if (cell + 1 < cell_count(page)) {
        return export_report(images->run, grid + (double)cell / cell_count(page));
    }
    ImageFile *file = encode_page(images->run->plan, page, images->rgb);
    const bool taken = take_file(file, grid - images->page, images);
    free_file(file);
    return taken;
}

// Grids of one shape go together, so that the painters keep their fonts and pictures.
static int count_grids_alike(const Plan *plan, int first) {
    const Page *grid = plan_page(plan, first);
    int count = 1;
    while (grid[count].kind == PAGE_CARD_GRID && grid[count].columns == grid->columns &&
           grid[count].rows == grid->rows) {
        count++;
    }
    return count;
}

static bool export_card_grids(ExportRun *run, int first, int count) {
    const Page *page = plan_page(run->plan, first);
    const size_t pixels = (size_t)page->pixels_wide * page->pixels_high;
    const int cells = cell_count(page);
    g_autofree guint8 *rgb = g_malloc(3 * pixels);
    Images images = {.run = run, .page = first, .rgb = rgb};
    return parallel_paint(&(PaintWork){count * cells, 2 * BYTES_A_PIXEL * pixels / cells, make_cell,
                                       take_cell, draw_free_surface, &images,
                                       .small_caches = true});
}

bool export_images(ExportRun *run) {
    const int count = (int)run->plan->pages->len;
    int first = 0;
    while (plan_page(run->plan, first)->kind == PAGE_CARD_GRID) {
        const int grids = count_grids_alike(run->plan, first);
        if (!export_card_grids(run, first, grids)) {
            return false;
        }
        first += grids;
    }
    const Page *largest = plan_page(run->plan, first);
    const size_t bytes = (size_t)largest->pixels_wide * largest->pixels_high * BYTES_A_PIXEL;
    g_autoptr(GAsyncQueue) spare_images = g_async_queue_new_full(draw_free_surface);
    Images images = {.run = run, .page = first, .spare_images = spare_images};
    return parallel_paint(&(PaintWork){count - first, bytes, make_file, take_file, free_file,
                                       .context = &images, .in_pairs = true});
}
