// A raster picture in any format: its header, and its pixels at each size that can be decoded.

#include "fuzz/fuzz.h"
#include "paint/raster/raster.h"

// Larger pictures take the same paths, and would only slow the search.
enum { MAX_PIXELS = 1 << 18 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(GBytes) file = g_bytes_new_static(bytes, size);
    RasterHeader header;
    if (raster_unreadable_format(file) != NULL || !raster_read_header(file, &header)) {
        return 0;
    }
    g_assert_true(header.orientation >= 1 && header.orientation <= 8);
    if ((int64_t)header.width * header.height > MAX_PIXELS) {
        return 0;
    }
    for (int halvings = 0; halvings <= raster_max_halvings(&header); halvings++) {
        cairo_surface_t *image = raster_decode(file, halvings);
        if (image != NULL) {
            g_assert_cmpint(cairo_image_surface_get_width(image), ==,
                            ((header.width - 1) >> halvings) + 1);
            g_assert_cmpint(cairo_image_surface_get_height(image), ==,
                            ((header.height - 1) >> halvings) + 1);
        }
        cairo_surface_destroy(image);
    }
    return 0;
}
