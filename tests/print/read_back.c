#include "print/read_back.h"

#include "print/tool.h"
#include "support/areas.h"
#include "support/decks.h"
#include "support/scratch.h"
#include "support/testing.h"

GStrv export_to(const Deck *deck, const PrintOptions *options, const char *name) {
    g_autofree int *copies = print_default_copies(deck);
    g_autoptr(PlanRef) plan = plan_new(deck, options, copies, NULL);
    assert_non_null(plan);
    GStrv paths = export_plan(plan, &(ExportTarget){.path = scratch_path(name)}, NULL);
    assert_non_null(paths);
    return paths;
}

char *tool_output(const char *const *argv) {
    char *out = NULL;
    g_autofree char *err = NULL;
    if (!tool_run(argv, &out, &err)) {
        fail_msg("%s failed or is not installed: %s%s", argv[0], out ? out : "", err ? err : "");
    }
    assert_string_equal(err, "");
    return out;
}

cairo_surface_t *read_png(const char *path) {
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    assert_int_equal(cairo_surface_status(image), CAIRO_STATUS_SUCCESS);
    return image;
}

cairo_surface_t *read_pdf_page(const char *path, int page, int dpi) {
    g_autofree char *number = g_strdup_printf("%d", page);
    g_autofree char *resolution = g_strdup_printf("%d", dpi);
    g_free(TOOL("pdftoppm", "-png", "-singlefile", "-r", resolution, "-f", number, path,
                scratch_path("page")));
    return read_png(scratch_path("page.png"));
}

char *read_pdf_text(const char *path, int page) {
    g_autofree char *number = g_strdup_printf("%d", page);
    return TOOL("pdftotext", "-raw", "-f", number, "-l", number, path, "-");
}

int read_pdf_page_count(const char *path) {
    g_autofree char *count = TOOL("qpdf", "--show-npages", path);
    return (int)g_ascii_strtoll(count, NULL, 10);
}

uint32_t pixel_at(cairo_surface_t *image, int x, int y) {
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(image);
    return pixels[y * cairo_image_surface_get_width(image) + x] & 0xffffff;
}

static Area grown(Area area, int x, int y) {
    if (area.width == 0) {
        return (Area){x, y, 1, 1};
    }
    const double left = MIN(area.x, x);
    const double top = MIN(area.y, y);
    return (Area){left, top, MAX(area_right(area), x + 1) - left,
                  MAX(area_bottom(area), y + 1) - top};
}

GArray *find_patches(cairo_surface_t *image, uint32_t colour) {
    enum { NEAR = 15, SMALLEST = 12 };
    GArray *patches = g_array_new(FALSE, TRUE, sizeof(Area));
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(image);
    for (int i = 0; i < width * height; i++) {
        if ((pixels[i] & 0xffffff) != colour) {
            continue;
        }
        const int x = i % width;
        const int y = i / width;
        guint patch = 0;
        while (patch < patches->len &&
               !area_holds(area_inset(g_array_index(patches, Area, patch), -NEAR), x, y)) {
            patch++;
        }
        g_array_set_size(patches, MAX(patches->len, patch + 1));
        g_array_index(patches, Area, patch) = grown(g_array_index(patches, Area, patch), x, y);
    }
    // Smoothed edges elsewhere may happen to have the colour, and a patch may be begun twice.
    for (int patch = (int)patches->len - 1; patch >= 0; patch--) {
        const Area area = g_array_index(patches, Area, patch);
        bool spurious = MIN(area.width, area.height) < SMALLEST;
        for (int other = 0; other < patch; other++) {
            spurious |= area_holds(g_array_index(patches, Area, other), area.x, area.y);
        }
        if (spurious) {
            g_array_remove_index(patches, patch);
        }
    }
    return patches;
}

Area find_ink(cairo_surface_t *image) {
    Area ink = {0};
    for (int y = 0; y < cairo_image_surface_get_height(image); y++) {
        for (int x = 0; x < cairo_image_surface_get_width(image); x++) {
            ink = pixel_at(image, x, y) == 0xffffff ? ink : grown(ink, x, y);
        }
    }
    return ink;
}

uint32_t tag_colour(int card, int half) {
    return (half == 0 ? 0xff0000 : 0x0000ff) | (uint32_t)(2 * card) << 8;
}

const Deck *tagged_deck(int count) {
    g_autoptr(GString) csv = g_string_new("name,attack,art\n");
    for (int card = 0; card < count; card++) {
        g_autofree char *name = g_strdup_printf("tag-%d.svg", card);
        g_autofree char *art = g_strdup_printf(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'>"
            "<path d='M0 0H2V1H0' fill='#%06x'/><path d='M0 1H2V2H0' fill='#%06x'/></svg>",
            tag_colour(card, 0), tag_colour(card, 1));
        g_string_append_printf(csv, "Unit %d,melee,%s\n", card, scratch_write(name, art));
    }
    return test_deck_from_text(csv->str, NULL);
}
