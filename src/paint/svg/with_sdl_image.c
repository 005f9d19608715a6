// Draws with SDL2_image, which knows only shapes and gradients, and makes only pixels.
#include "base/colour.h"
#include "paint/svg/renderer.h"
#include "paint/svg/simplify.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

enum { SMALL_PIXELS = 256 * 256 };

typedef struct {
    char *body;
    double view_width, view_height; // what its percentages are of
    cairo_matrix_t from_view;
} Drawing;

static bool draws_shapes(G_GNUC_UNUSED SvgFeatures features) {
    return false;
}

// SDL2_image draws only a whole file, so each view is a file of its own. The caller frees it.
static SDL_Surface *load(const Drawing *drawing, const cairo_matrix_t *to_pixels, int width,
                         int height) {
    const double fit = MAX(width / drawing->view_width, height / drawing->view_height);
    cairo_matrix_t matrix;
    cairo_matrix_multiply(&matrix, &drawing->from_view, to_pixels);
    const double numbers[] = {drawing->view_width, drawing->view_height, matrix.xx / fit,
                              matrix.yx / fit,     matrix.xy / fit,      matrix.yy / fit,
                              matrix.x0 / fit,     matrix.y0 / fit};
    char digits[G_N_ELEMENTS(numbers)][G_ASCII_DTOSTR_BUF_SIZE];
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        g_ascii_formatd(digits[i], sizeof digits[i], "%.8g", numbers[i]);
    }
    g_autofree char *text = g_strdup_printf(
        "<svg width='%d' height='%d' viewBox='0 0 %s %s' preserveAspectRatio='xMinYMin slice'>"
        "<g transform='matrix(%s %s %s %s %s %s)'>%s</g></svg>",
        width, height, digits[0], digits[1], digits[2], digits[3], digits[4], digits[5], digits[6],
        digits[7], drawing->body);
    SDL_RWops *source = SDL_RWFromConstMem(text, (int)strlen(text));
    SDL_Surface *frame = IMG_LoadSizedSVG_RW(source, 0, 0);
    SDL_RWclose(source);
    return frame;
}

// How far right and down the ink goes, seen in a square of this side.
static void find_ink(Svg *svg, double side) {
    enum { PIXELS = 512 };
    SDL_Surface *frame = load(
        svg->drawing, &(cairo_matrix_t){.xx = PIXELS / side, .yy = PIXELS / side}, PIXELS, PIXELS);
    svg->width = svg->height = 0;
    for (int y = 0; frame != NULL && y < PIXELS; y++) {
        const uint8_t *row = (uint8_t *)frame->pixels + (size_t)y * frame->pitch;
        for (int x = 0; x < PIXELS; x++) {
            if (row[4 * x + 3] != 0) {
                svg->width = MAX(svg->width, (x + 1) * side / PIXELS);
                svg->height = (y + 1) * side / PIXELS;
            }
        }
    }
    SDL_FreeSurface(frame);
}

// X, y, width and height.
static bool read_view_box(const xmlNode *root, double box[4]) {
    g_autofree char *text = tree_get(root, "viewBox");
    char *at = text;
    for (int i = 0; text != NULL && i < 4; i++) {
        box[i] = g_ascii_strtod(at + strspn(at, ", "), &at);
    }
    return box[2] > 0 && box[3] > 0;
}

static cairo_matrix_t fit_view_box(const Svg *svg, const xmlNode *root, const double box[4]) {
    g_autofree char *given = tree_get(root, "preserveAspectRatio");
    const char *rule = given != NULL ? given : "";
    double across = svg->width / box[2];
    double down = svg->height / box[3];
    if (strstr(rule, "none") == NULL) {
        across = down = strstr(rule, "slice") ? MAX(across, down) : MIN(across, down);
    }
    const double x = strstr(rule, "xMin") ? 0 : strstr(rule, "xMax") ? 1 : 0.5;
    const double y = strstr(rule, "YMin") ? 0 : strstr(rule, "YMax") ? 1 : 0.5;
    return (cairo_matrix_t){.xx = across,
                            .yy = down,
                            .x0 = (svg->width - box[2] * across) * x - box[0] * across,
                            .y0 = (svg->height - box[3] * down) * y - box[1] * down};
}

static bool open_drawing(Svg *svg, G_GNUC_UNUSED GBytes *file, xmlDoc *document) {
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){svg_simplify(document), 1, 1, {.xx = 1, .yy = 1}};
    svg->drawing = drawing;
    if (drawing->body == NULL) {
        return false;
    }
    svg->cost = strlen(drawing->body);
    const xmlNode *root = xmlDocGetRootElement(document);
    svg->width = tree_length(root, "width", NAN);
    svg->height = tree_length(root, "height", NAN);
    const bool has_size = !isnan(svg->width) && !isnan(svg->height);
    double box[4] = {0};
    const bool has_box = read_view_box(root, box);
    if (has_box) {
        svg->width = has_size ? svg->width : box[2];
        svg->height = has_size ? svg->height : box[3];
        drawing->from_view = fit_view_box(svg, root, box);
    } else if (!has_size) {
        // With no size at all, it reaches from its origin to the end of its ink.
        find_ink(svg, 8192);
        find_ink(svg, MAX(svg->width, svg->height) + 16);
    }
    drawing->view_width = has_box ? box[2] : svg->width;
    drawing->view_height = has_box ? box[3] : svg->height;
    return true;
}

static bool draw(const Svg *svg, cairo_t *cr) {
    const int width = cairo_image_surface_get_width(cairo_get_target(cr));
    const int height = cairo_image_surface_get_height(cairo_get_target(cr));
    // It makes small circles thin, and drops the smallest, so a small image is drawn larger first.
    const int fineness = width * height <= SMALL_PIXELS ? 2 : 1;
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_matrix_multiply(&matrix, &matrix, &(cairo_matrix_t){.xx = fineness, .yy = fineness});
    SDL_Surface *frame = load(svg->drawing, &matrix, width * fineness, height * fineness);
    if (frame == NULL) {
        return false;
    }
    uint32_t *pixels = frame->pixels;
    const size_t count = (size_t)frame->w * frame->h;
    for (size_t i = 0; i < count; i++) {
        const uint32_t rgba = GUINT32_FROM_BE(pixels[i]);
        pixels[i] = rgba >> 8 | rgba << 24;
    }
    pixels_premultiply(pixels, count);
    cairo_surface_t *image = cairo_image_surface_create_for_data(frame->pixels, CAIRO_FORMAT_ARGB32,
                                                                 frame->w, frame->h, frame->pitch);
    cairo_identity_matrix(cr);
    cairo_scale(cr, 1.0 / fineness, 1.0 / fineness);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_surface_finish(image);
    cairo_surface_destroy(image);
    SDL_FreeSurface(frame);
    return true;
}

static void free_drawing(void *drawing) {
    g_free(((Drawing *)drawing)->body);
    g_free(drawing);
}

const SvgRenderer SVG_SDL_IMAGE = {
    .loses = ~0U,
    .draws_shapes = draws_shapes,
    .open = open_drawing,
    .draw = draw,
    .free_drawing = free_drawing,
};
