#include "print/page_image.h"

#include "paint/draw.h"
#include "print/page.h"

cairo_surface_t *page_image_new(Painter *painter, const Plan *plan, const Page *page, int width,
                                int height, bool guides) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    g_autoptr(cairo_t) cr = page_context_new(image, page->area);
    draw_set_colour(cr, RGB_WHITE);
    cairo_paint(cr);
    paint_page(painter, cr, plan, page);
    if (guides && page->kind == PAGE_CARD) {
        paint_guides(cr, plan->options.shape);
    }
    return image;
}

void paint_page_image(cairo_t *cr, double width, double height, const void *image) {
    cairo_surface_t *surface = (cairo_surface_t *)image;
    cairo_scale(cr, width / cairo_image_surface_get_width(surface),
                height / cairo_image_surface_get_height(surface));
    draw_set_image(cr, surface);
    cairo_paint(cr);
}
