#include "paint/picture.h"

#include "paint/decoded_files.h"
#include "paint/draw.h"
#include "paint/fonts.h"

#include <gio/gio.h>
#include <math.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    MEGABYTE = 1 << 20,
    PICTURE_BUDGET = 12 * MEGABYTE,
    SURFACE_BUDGET = 16 * MEGABYTE,
    LEAST_SURFACE_BUDGET = 4 * MEGABYTE, // keeps a photo from a card's front to its back
    THUMBNAIL_WIDTH = 128,
};

static void picture_free(void *data) {
    Picture *picture = data;
    svg_free(picture->svg);
    g_free(picture->path);
    g_free(picture->stamp);
    g_free(picture);
}

PictureStore picture_store_new(int shares) {
    const size_t surface_budget = MAX(SURFACE_BUDGET / shares, LEAST_SURFACE_BUDGET);
    return (PictureStore){.pictures = cache_new(PICTURE_BUDGET / shares, picture_free),
                          .surfaces = cache_new(surface_budget, draw_free_surface),
                          .surface_budget = surface_budget,
                          .svg_renderer = svg_best_renderer()};
}

void picture_store_free(PictureStore *store) {
    cache_free(store->pictures);
    cache_free(store->surfaces);
}

cairo_surface_t *picture_store_find(PictureStore *store, const char *key) {
    return cairo_surface_reference(cache_find(store->surfaces, key));
}

void picture_store_keep(PictureStore *store, const char *key, cairo_surface_t *image,
                        double share) {
    const size_t bytes =
        (size_t)cairo_image_surface_get_stride(image) * cairo_image_surface_get_height(image);
    if ((double)bytes <= (double)store->surface_budget * share) {
        cache_add(store->surfaces, key, cairo_surface_reference(image), bytes + 512);
    }
}

static GBytes *read_file(const char *path) {
    char *data = NULL;
    size_t size = 0;
    return g_file_get_contents(path, &data, &size, NULL) ? g_bytes_new_take(data, size) : NULL;
}

static PictureState open_raster(Picture *picture, GBytes *file) {
    RasterHeader *header = &picture->header;
    if (!raster_read_header(file, header)) {
        return PICTURE_DAMAGED;
    }
    picture->unreadable_format = header->unreadable;
    if (picture->unreadable_format != NULL) {
        return PICTURE_UNREADABLE_FORMAT;
    }
    const bool on_its_side = header->orientation >= 5;
    picture->width = on_its_side ? header->height : header->width;
    picture->height = on_its_side ? header->width : header->height;
    return raster_exceeds_limits(header) ? PICTURE_TOO_LARGE : PICTURE_SOUND;
}

static PictureState take_svg(Picture *picture, Svg *svg) {
    if (svg == NULL) {
        return PICTURE_DAMAGED;
    }
    if (svg->fonts != NULL) {
        fonts_register();
    }
    picture->svg = svg;
    picture->width = svg->width;
    picture->height = svg->height;
    return PICTURE_SOUND;
}

static PictureState open_svg(const PictureStore *store, Picture *picture, GBytes *file) {
    g_autoptr(GBytes) text = svg_unpack(file);
    if (g_bytes_get_size(text) > SVG_MAX_MEGABYTES * MEGABYTE) {
        return PICTURE_TOO_LARGE;
    }
    bool too_intricate = false;
    Svg *svg = svg_open(text, store->svg_renderer, &too_intricate);
    return too_intricate ? PICTURE_TOO_INTRICATE : take_svg(picture, svg);
}

static PictureState open_picture(const PictureStore *store, Picture *picture, goffset size) {
    if (size > (goffset)PICTURE_MAX_RASTER_MEGABYTES * MEGABYTE) {
        return PICTURE_TOO_LARGE;
    }
    g_autoptr(GBytes) file = size < 0 ? NULL : read_file(picture->path);
    if (file == NULL) {
        return PICTURE_MISSING;
    }
    picture->unreadable_format = raster_unreadable_format(file);
    if (picture->unreadable_format != NULL) {
        return PICTURE_UNREADABLE_FORMAT;
    }
    picture->is_raster = raster_is_known(file);
    return picture->is_raster ? open_raster(picture, file) : open_svg(store, picture, file);
}

// Sets `size` to -1 for anything but a regular file: reading a pipe could block for ever.
static char *stamp_file(const char *path, goffset *size) {
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    g_autoptr(GFileInfo) info = g_file_query_info(file, "standard::type,standard::size,etag::value",
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);
    const bool regular = info != NULL && g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR;
    *size = regular ? g_file_info_get_size(info) : -1;
    return g_strdup_printf("%s|%" G_GOFFSET_FORMAT "|%s", path, *size,
                           regular ? g_file_info_get_etag(info) : "");
}

Picture *picture_get(PictureStore *store, const char *path) {
    goffset size = 0;
    g_autofree char *stamp = stamp_file(path, &size);
    Picture *picture = cache_find(store->pictures, stamp);
    if (picture == NULL) {
        picture = g_new(Picture, 1);
        *picture = (Picture){.path = g_strdup(path), .stamp = g_strdup(stamp), .file_size = size};
        picture->state = open_picture(store, picture, size);
        const size_t tree = picture->svg != NULL ? picture->svg->cost : 0;
        cache_add(store->pictures, stamp, picture, 1024 + tree);
    }
    return picture;
}

Picture *picture_recoloured(PictureStore *store, Picture *picture, const char *colour) {
    g_autofree char *stamp = g_strconcat(picture->stamp, colour, NULL);
    Picture *copy = cache_find(store->pictures, stamp);
    if (copy != NULL || picture->is_raster) {
        return copy;
    }
    Svg *svg = svg_recoloured(picture->svg, colour);
    if (svg == NULL) {
        return NULL;
    }
    copy = g_new(Picture, 1);
    *copy = (Picture){.stamp = g_strdup(stamp)};
    copy->state = take_svg(copy, svg);
    cache_add(store->pictures, stamp, copy, 1024 + svg->cost);
    return copy;
}

// Bilinear sampling at exactly a half averages each block of four.
static cairo_surface_t *halve(cairo_surface_t *image) {
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    cairo_surface_t *half = cairo_image_surface_create(cairo_image_surface_get_format(image),
                                                       (width + 1) / 2, (height + 1) / 2);
    g_autoptr(cairo_t) cr = cairo_create(half);
    cairo_scale(cr, 0.5, 0.5);
    draw_set_image(cr, image);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cr);
    return half;
}

static cairo_surface_t *reduced_pixels(PictureStore *store, Picture *picture, int halvings);

// What is smaller than the decoder can make comes from the next size up.
static cairo_surface_t *make_pixels(PictureStore *store, Picture *picture, int halvings) {
    if (halvings <= raster_max_halvings(&picture->header)) {
        g_autoptr(GBytes) file = read_file(picture->path);
        return file != NULL ? raster_decode(file, halvings) : NULL;
    }
    g_autoptr(cairo_surface_t) larger = reduced_pixels(store, picture, halvings - 1);
    return larger != NULL ? halve(larger) : NULL;
}

static cairo_surface_t *reduced_pixels(PictureStore *store, Picture *picture, int halvings) {
    g_autofree char *key = g_strdup_printf("%s|%d", picture->stamp, halvings);
    cairo_surface_t *image = picture_store_find(store, key);
    if (image != NULL) {
        return image;
    }
    image = make_pixels(store, picture, halvings);
    if (image != NULL) {
        picture_store_keep(store, key, image, 0.8);
    }
    return image;
}

static void release_bytes(void *bytes) {
    g_bytes_unref(bytes);
}

static void attach(cairo_surface_t *image, const char *type, GBytes *bytes) {
    cairo_surface_set_mime_data(image, type, g_bytes_get_data(bytes, NULL),
                                (unsigned long)g_bytes_get_size(bytes), release_bytes, bytes);
}

// A file that packs this badly is a photo or a painting, which only a JPEG keeps small.
static bool suits_jpeg(const Picture *picture, cairo_surface_t *image) {
    const bool packs_badly =
        (double)picture->file_size > MAX(0.5 * picture->width * picture->height, 200e3);
    return cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24 &&
           (picture->header.lossy || packs_badly);
}

// The identity makes a PDF store the picture once, however many cards show it. A PDF takes only
// the JPEG of a photo, so a thumbnail carries it and pages in waiting hold no large images.
static cairo_surface_t *pixels_for_pdf(PictureStore *store, Picture *picture, int halvings) {
    g_autofree char *key = g_strdup_printf("%s|%d|pdf", picture->stamp, halvings);
    cairo_surface_t *image = picture_store_find(store, key);
    if (image != NULL) {
        return image;
    }
    image = make_pixels(store, picture, halvings);
    if (image == NULL) {
        return NULL;
    }
    const bool as_it_is = picture->header.plain && halvings == 0;
    GBytes *jpeg = !suits_jpeg(picture, image) ? NULL
                   : as_it_is                  ? read_file(picture->path)
                                               : raster_encode_jpeg(image);
    if (jpeg != NULL) {
        do {
            g_autoptr(cairo_surface_t) larger = image;
            image = halve(larger);
        } while (cairo_image_surface_get_width(image) > THUMBNAIL_WIDTH);
        cache_add(store->surfaces, key, cairo_surface_reference(image),
                  g_bytes_get_size(jpeg) + 4 * THUMBNAIL_WIDTH * THUMBNAIL_WIDTH);
        attach(image, CAIRO_MIME_TYPE_JPEG, jpeg);
    } else {
        picture_store_keep(store, key, image, 0.8);
    }
    draw_set_identity(image, key);
    return image;
}

// One large picture at a time, so that more cores do not need more memory. NULL for any other.
static GMutexLocker *wait_if_large(const Picture *picture) {
    static GMutex large;
    if (picture->header.format == RASTER_JPEG || !raster_is_large(&picture->header)) {
        return NULL;
    }
    GMutexLocker *turn = g_mutex_locker_new(&large);
#ifdef __GLIBC__
    // glibc would keep the memory of the last such picture for each thread.
    malloc_trim(0);
#endif
    return turn;
}

bool picture_note_drawn(Picture *picture, bool drawn) {
    if (drawn) {
        decoded_files_add(picture->stamp);
    } else {
        picture->state = PICTURE_DAMAGED;
    }
    return drawn;
}

cairo_surface_t *picture_pixels(PictureStore *store, Picture *picture, double share, bool for_pdf) {
    const int halvings = (int)CLAMP(floor(-log2(share)), 0, 12);
    g_autoptr(GMutexLocker) turn G_GNUC_UNUSED = wait_if_large(picture);
    cairo_surface_t *image = for_pdf ? pixels_for_pdf(store, picture, halvings)
                                     : reduced_pixels(store, picture, halvings);
    picture_note_drawn(picture, image != NULL);
    return image;
}

void picture_verify(PictureStore *store, Picture *picture) {
    if (picture->state != PICTURE_SOUND || decoded_files_have(picture->stamp)) {
        return;
    }
    if (!picture->is_raster) {
        g_autoptr(cairo_surface_t) scrap = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 4, 4);
        g_autoptr(cairo_t) cr = cairo_create(scrap);
        picture_note_drawn(picture, svg_draw(picture->svg, cr, 4, 4));
    } else {
        cairo_surface_destroy(picture_pixels(store, picture, 1.0 / 8, false));
    }
}
