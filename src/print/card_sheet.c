// A page of cards with its crop and fold marks.
#include "model/layout_fields.h"
#include "paint/draw.h"
#include "print/page.h"

#define MARK_WIDTH 0.35
#define MARK_GAP (1 * POINTS_PER_MM)
#define MARK_LENGTH (5 * POINTS_PER_MM)
#define TICK_LENGTH (1.8 * POINTS_PER_MM)
// Border colour around the backs, so that a printer's drift leaves no white edge.
#define SKIRT (1.5 * POINTS_PER_MM)

// The line that a tile is cut along, on the page of fronts.
static Area cut_area(const Plan *plan, int slot) {
    const PrintOptions *options = &plan->options;
    const cairo_matrix_t place = imposition_place(&plan->imposition, options, slot, CARD_FRONT);
    Area cut = shape_area(options->shape);
    cut.width *= options->layout == SHEET_FOLD ? 2 : 1;
    return area_transformed(cut, &place);
}

static void add_line(cairo_t *cr, double x, double y, double dx, double dy) {
    cairo_move_to(cr, x, y);
    cairo_rel_line_to(cr, dx, dy);
}

// Two marks in line with each other, one on either side of `around`.
static void add_upright_marks(cairo_t *cr, Area around, double x, double length) {
    add_line(cr, x, around.y, 0, -length);
    add_line(cr, x, area_bottom(around), 0, length);
}

static void add_level_marks(cairo_t *cr, Area around, double y, double length) {
    add_line(cr, around.x, y, -length, 0);
    add_line(cr, area_right(around), y, length, 0);
}

static void add_marks(cairo_t *cr, Area cut, Area around, double length) {
    add_upright_marks(cr, around, cut.x, length);
    add_upright_marks(cr, around, area_right(cut), length);
    add_level_marks(cr, around, cut.y, length);
    add_level_marks(cr, around, area_bottom(cut), length);
}

// The tiles in use and a gap, so that a part-filled page has its marks close by.
static Area marked_block(const Plan *plan, const Page *page) {
    const Imposition *imposition = &plan->imposition;
    const int rows = (page->count + imposition->columns - 1) / imposition->columns;
    Area block = imposition->block;
    block.width *= (double)MIN(page->count, imposition->columns) / imposition->columns;
    block.height *= (double)rows / imposition->rows;
    return area_inset(block, -MARK_GAP);
}

// The outer marks go with the first cut, and a full page may have no room for them. So each corner
// has ticks too, in a grey that shows on a border of any colour.
static void paint_crop_marks(cairo_t *cr, const Plan *plan, const Page *page) {
    for (int slot = 0; slot < page->count; slot++) {
        add_marks(cr, cut_area(plan, slot), cut_area(plan, slot), TICK_LENGTH);
    }
    draw_stroke(cr, (Rgb){0.6, 0.6, 0.6}, MARK_WIDTH);

    const Area block = marked_block(plan, page);
    for (int slot = 0; slot < page->count; slot++) {
        add_marks(cr, cut_area(plan, slot), block, MARK_LENGTH);
    }
    draw_stroke(cr, RGB_BLACK, MARK_WIDTH);
    if (plan->options.layout != SHEET_FOLD) {
        return;
    }
    for (int slot = 0; slot < page->count; slot++) {
        const Area cut = cut_area(plan, slot);
        const Area ends = area_inset(cut, TICK_LENGTH);
        if (plan->imposition.turned) {
            add_level_marks(cr, block, cut.y + cut.height / 2, MARK_LENGTH);
            add_level_marks(cr, ends, cut.y + cut.height / 2, TICK_LENGTH);
        } else {
            add_upright_marks(cr, block, cut.x + cut.width / 2, MARK_LENGTH);
            add_upright_marks(cr, ends, cut.x + cut.width / 2, TICK_LENGTH);
        }
    }
    cairo_set_dash(cr, (const double[]){1.2, 1.2}, 2, 0);
    draw_stroke(cr, (Rgb){0.5, 0.5, 0.5}, 2 * MARK_WIDTH);
}

static Rgb edge_of_slot(const Plan *plan, const Page *page, int slot) {
    return card_edge_colour(&plan->deck, (CardId)MAX(0, plan_piece(plan, page->first + slot)));
}

// Also hides the hairlines that viewers show where two cards meet, so cards of one colour share it.
static void paint_underlay(cairo_t *cr, const Plan *plan, const Page *page) {
    const PrintOptions *options = &plan->options;
    const double reach = page->side == CARD_BACK ? MAX(SKIRT, options->bleed) : options->bleed;
    for (int slot = 0; slot < page->count && options->layout != SHEET_FOLD; slot++) {
        const cairo_matrix_t place = imposition_place(&plan->imposition, options, slot, page->side);
        const Area card = area_inset(shape_area(options->shape), -reach);
        const Rgb edge = edge_of_slot(plan, page, slot);
        if (rgb_same(edge, RGB_WHITE)) {
            continue;
        }
        draw_rounded(cr, area_transformed(card, &place), 0);
        if (slot == page->count - 1 || !rgb_same(edge, edge_of_slot(plan, page, slot + 1))) {
            draw_fill(cr, edge);
        }
    }
}

static void paint_placed(cairo_t *cr, const Plan *plan, int slot, CardSide side,
                         PaintSlot paint_slot, void *context) {
    const PrintOptions *options = &plan->options;
    const cairo_matrix_t place = imposition_place(&plan->imposition, options, slot, side);
    cairo_save(cr);
    cairo_transform(cr, &place);
    if (options->layout == SHEET_FOLD && side == CARD_BACK) {
        // The back covers the front's bleed along the fold, and has none of its own there.
        Area back = area_inset(shape_area(options->shape), -options->bleed);
        back.x = 0;
        draw_rounded(cr, back, 0);
        cairo_clip(cr);
    }
    paint_slot(cr, slot, side, context);
    cairo_restore(cr);
}

void paint_card_sheet(cairo_t *cr, const Plan *plan, const Page *page, PaintSlot paint_slot,
                      void *context) {
    const PrintOptions *options = &plan->options;
    cairo_save(cr);
    if (page->side == CARD_BACK) {
        cairo_translate(cr, options->offset_x, options->offset_y);
    }
    draw_rounded(cr, plan->imposition.printable, 0);
    cairo_clip(cr);
    paint_underlay(cr, plan, page);
    for (int slot = 0; slot < page->count; slot++) {
        paint_placed(cr, plan, slot, page->side, paint_slot, context);
        if (options->layout == SHEET_FOLD) {
            paint_placed(cr, plan, slot, CARD_BACK, paint_slot, context);
        }
    }
    // Cards are cut from the front; marks on the back would only disagree by the printer's drift.
    if (options->crop_marks && page->side == CARD_FRONT) {
        paint_crop_marks(cr, plan, page);
    }
    cairo_restore(cr);
}
