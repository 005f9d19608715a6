#include "print/pdf_boxes.h"

#include "base/text.h"

#include <cairo-pdf.h>
#include <string.h>

typedef enum { PART_OBJECTS, PART_STREAM, PART_TABLE, PART_TABLE_OFFSET, PART_END } Part;

struct PdfBoxes {
    cairo_write_func_t write;
    void *closure;
    Area page;
    char *entries;  // what each page gains
    GArray *places; // guint64: where in cairo's bytes each page gained them
    guint64 offset; // of the end of `line` in cairo's bytes
    GString *line;  // so far
    Part part;
};

static char *box_entry(const char *name, Area box) {
    g_autofree char *left = text_from_decimals(box.x, 6);
    g_autofree char *bottom = text_from_decimals(box.y, 6);
    g_autofree char *right = text_from_decimals(area_right(box), 6);
    g_autofree char *top = text_from_decimals(area_bottom(box), 6);
    return g_strdup_printf("   /%s [ %s %s %s %s ]\n", name, left, bottom, right, top);
}

PdfBoxes *pdf_boxes_new(CardShape cut, double bleed, cairo_write_func_t write, void *closure) {
    const Area trim = {bleed, bleed, cut.width, cut.height};
    g_autofree char *bleed_entry = box_entry("BleedBox", area_inset(trim, -bleed));
    g_autofree char *trim_entry = box_entry("TrimBox", trim);
    PdfBoxes *boxes = g_new(PdfBoxes, 1);
    *boxes = (PdfBoxes){write,
                        closure,
                        area_inset(trim, -bleed),
                        g_strconcat(bleed_entry, trim_entry, NULL),
                        g_array_new(FALSE, FALSE, sizeof(guint64)),
                        .line = g_string_new(NULL)};
    return boxes;
}

void pdf_boxes_free(PdfBoxes *boxes) {
    g_free(boxes->entries);
    g_array_unref(boxes->places);
    g_string_free(boxes->line, TRUE);
    g_free(boxes);
}

// Moves the offset that starts the line past the entries that were added before it.
static void move_offset(PdfBoxes *boxes) {
    char *rest = NULL;
    const guint64 offset = g_ascii_strtoull(boxes->line->str, &rest, 10);
    guint before = 0;
    for (guint after = boxes->places->len; before < after;) {
        const guint middle = (before + after) / 2;
        if (g_array_index(boxes->places, guint64, middle) <= offset) {
            before = middle + 1;
        } else {
            after = middle;
        }
    }
    const int digits = (int)(rest - boxes->line->str);
    g_autofree char *moved = g_strdup_printf("%0*" G_GUINT64_FORMAT, digits,
                                             offset + before * (guint64)strlen(boxes->entries));
    g_string_prepend(g_string_erase(boxes->line, 0, digits), moved);
}

static void edit_line(PdfBoxes *boxes) {
    const char *line = boxes->line->str;
    switch (boxes->part) {
    case PART_OBJECTS:
        if (g_str_has_prefix(line + strspn(line, " "), "/MediaBox ")) {
            g_array_append_val(boxes->places, boxes->offset);
            g_string_append(boxes->line, boxes->entries);
        } else if (g_str_equal(line, "stream\n")) {
            boxes->part = PART_STREAM;
        } else if (g_str_equal(line, "xref\n")) {
            boxes->part = PART_TABLE;
        }
        break;
    case PART_STREAM:
        boxes->part = g_str_equal(line, "endstream\n") ? PART_OBJECTS : PART_STREAM;
        break;
    case PART_TABLE:
        if (g_str_has_suffix(line, " n \n")) {
            move_offset(boxes);
        } else if (g_str_equal(line, "startxref\n")) {
            boxes->part = PART_TABLE_OFFSET;
        }
        break;
    case PART_TABLE_OFFSET:
        move_offset(boxes);
        boxes->part = PART_END;
        break;
    case PART_END:
        break;
    }
}

static cairo_status_t take_bytes(void *closure, const unsigned char *bytes, unsigned size) {
    PdfBoxes *boxes = closure;
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    while (size > 0 && status == CAIRO_STATUS_SUCCESS) {
        const unsigned char *end = memchr(bytes, '\n', size);
        const unsigned taken = end != NULL ? (unsigned)(end - bytes) + 1 : size;
        g_string_append_len(boxes->line, (const char *)bytes, taken);
        boxes->offset += taken;
        bytes += taken;
        size -= taken;
        if (end != NULL) {
            edit_line(boxes);
            status = boxes->write(boxes->closure, (const unsigned char *)boxes->line->str,
                                  (unsigned)boxes->line->len);
            g_string_truncate(boxes->line, 0);
        }
    }
    return status;
}

cairo_surface_t *pdf_boxes_surface(PdfBoxes *boxes) {
    cairo_surface_t *pdf = cairo_pdf_surface_create_for_stream(take_bytes, boxes, boxes->page.width,
                                                               boxes->page.height);
    // In later versions, cairo may compress the pages' entries and the table of offsets.
    cairo_pdf_surface_restrict_to_version(pdf, CAIRO_PDF_VERSION_1_4);
    return pdf;
}

bool pdf_boxes_are_complete(const PdfBoxes *boxes, int page_count) {
    return boxes->part == PART_END && (int)boxes->places->len == page_count;
}
