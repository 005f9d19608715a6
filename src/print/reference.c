// Paints a face of the reference card.
#include "base/folders.h"
#include "model/layout_fields.h"
#include "paint/draw.h"
#include "print/extras.h"
#include "print/reference_layout.h"

static void paint_sign(const PageCanvas *canvas, const ReferenceRow *row) {
    const ReferenceEntry *entry = row->entry;
    if (entry->sign == SIGN_OF_SYMBOL) {
        paint_symbol(canvas->painter, canvas->cr, canvas->deck, entry->symbol, row->sign);
    } else if (entry->sign == SIGN_OF_STEP) {
        draw_circle(canvas->cr, area_inset(row->sign, row->sign.width * 0.03));
        draw_stroke(canvas->cr, RGB_SOOT, row->sign.width * 0.06);
        paint_page_text(canvas, entry->step, row->sign, row->words.size * 1.05, LETTERING_BOLD,
                        FLUSH_CENTRE);
    } else {
        g_autofree char *path = folders_data_path(entry->icon);
        draw_rounded(canvas->cr, row->sign, row->sign.width * 0.28);
        draw_fill(canvas->cr, RGB_SOOT);
        paint_icon(canvas->painter, canvas->cr, &(Emblem){.label = (char[]){""}, .icon_path = path},
                   RGB_WHITE, area_inset(row->sign, row->sign.width * 0.14));
    }
}

static void paint_paper(const PageCanvas *canvas, double bleed) {
    const Area card = shape_area(canvas->plan->options.shape);
    const Rgb edge = card_edge_colour(canvas->deck, 0);
    // The words leave no room for a border wide enough for a shop's cut, so it has none there.
    const bool has_border = !print_widens_border(&canvas->plan->options);
    draw_fill_area(canvas->cr, area_inset(card, -bleed), has_border ? edge : RGB_WHITE);
    if (!has_border) {
        return;
    }
    draw_rounded(canvas->cr, area_inset(card, 5), 5);
    if (rgb_contrast(edge, RGB_WHITE) < 1.1) {
        draw_stroke(canvas->cr, RGB_SOOT, 0.7);
    } else {
        draw_fill(canvas->cr, RGB_WHITE);
    }
}

void paint_reference(const PageCanvas *canvas, int index, double bleed) {
    const ReferenceFace *face =
        &g_array_index(canvas->plan->reference->faces, ReferenceFace, index);
    paint_paper(canvas, bleed);
    paint_text(canvas->painter, canvas->cr, &face->title, RGB_SOOT);
    for (guint i = 0; i < face->rows->len; i++) {
        const ReferenceRow *row = &g_array_index(face->rows, ReferenceRow, i);
        paint_sign(canvas, row);
        paint_text(canvas->painter, canvas->cr, &row->label, RGB_SOOT);
        paint_text(canvas->painter, canvas->cr, &row->words, RGB_SOOT);
        if (row->rule > 0) {
            cairo_move_to(canvas->cr, row->sign.x, row->rule);
            cairo_line_to(canvas->cr, area_right(row->words.area), row->rule);
            draw_stroke(canvas->cr, RGB_SOOT, 0.4);
        }
    }
    paint_text(canvas->painter, canvas->cr, &face->note, RGB_SOOT);
}
