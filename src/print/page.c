#include "print/page.h"

#include "model/layout_fields.h"
#include "paint/draw.h"
#include "print/extras.h"
#include "print/tabletop.h"

void paint_page_text(const PageCanvas *canvas, const char *words, Area area, double size,
                     Lettering style, Flush flush) {
    const TextBlock block = {words,
                             canvas->deck->style.label_font,
                             style,
                             flush,
                             area,
                             .size = size,
                             .deck = canvas->deck};
    paint_text(canvas->painter, canvas->cr, &block, RGB_SOOT);
}

Area paint_page_heading(const PageCanvas *canvas, const char *title, const char *note) {
    const Area room = area_inset(canvas->plan->imposition.printable, 4);
    paint_page_text(canvas, title, (Area){room.x, room.y, room.width, 18}, 14, LETTERING_BOLD,
                    FLUSH_LEFT);
    paint_page_text(canvas, note, (Area){room.x, room.y + 19, room.width, 24}, 9, LETTERING_REGULAR,
                    FLUSH_LEFT);
    return (Area){room.x, room.y + 50, room.width, room.height - 50};
}

// What other players see of a card in a hand, so it must give nothing away.
static void paint_hidden_card(const PageCanvas *canvas) {
    const DeckStyle *style = &canvas->deck->style;
    const Area card = shape_area(canvas->plan->options.shape);
    const Rgb ink = rgb_mix(style->back, ink_for(style->back), 0.7);
    draw_fill_area(canvas->cr, card, style->border);
    draw_rounded(canvas->cr, area_inset(card, 5), 5);
    draw_fill(canvas->cr, style->back);
    const Area star = area_centre_square(card, MIN(card.width, card.height) * 0.4);
    paint_hit(canvas->cr, ink, star);
    const Area line = {SHAPE_SAFE_MARGIN, area_bottom(star), card.width - 2 * SHAPE_SAFE_MARGIN,
                       star.height * 0.5};
    const TextBlock title = {
        canvas->deck->title,        style->title_font,   LETTERING_BOLD, FLUSH_CENTRE, line,
        .size = star.height * 0.25, .deck = canvas->deck};
    paint_text(canvas->painter, canvas->cr, &title, ink);
}

void paint_piece(Painter *painter, cairo_t *cr, const Plan *plan, Piece piece, CardSide side,
                 double bleed) {
    const PageCanvas canvas = {painter, cr, plan, &plan->deck};
    cairo_save(cr);
    if (piece <= PIECE_REFERENCE) {
        paint_reference(&canvas, PIECE_REFERENCE - piece + (int)side, bleed);
    } else if (piece == PIECE_HIDDEN) {
        paint_hidden_card(&canvas);
    } else {
        const double widening = (plan->options.shape.width - plan->inner_shapes[side].width) / 2;
        const CardOptions options = {plan->inner_shapes[side], .bleed = bleed + widening};
        cairo_translate(cr, widening, widening);
        paint_card(painter, cr, &plan->deck, (CardId)piece, side, &options);
    }
    cairo_restore(cr);
}

void paint_grid_cell(Painter *painter, cairo_t *cr, const Plan *plan, const Page *page, int cell) {
    if (cell < page->count) {
        paint_piece(painter, cr, plan, plan_piece(plan, page->first + cell), page->side, 0);
    } else if (cell == page->columns * page->rows - 1) {
        paint_piece(painter, cr, plan, PIECE_HIDDEN, page->side, 0);
    } else {
        // The cards' own edge colour, which their neighbours' edges blend with when seen from afar.
        draw_fill_area(cr, shape_area(plan->options.shape), card_edge_colour(&plan->deck, 0));
    }
}

static void paint_card_grid(const PageCanvas *canvas, const Page *page) {
    const CardShape shape = canvas->plan->options.shape;
    for (int cell = 0; cell < page->columns * page->rows; cell++) {
        const int row = cell / page->columns;
        cairo_save(canvas->cr);
        cairo_translate(canvas->cr, cell % page->columns * shape.width, row * shape.height);
        paint_grid_cell(canvas->painter, canvas->cr, canvas->plan, page, cell);
        cairo_restore(canvas->cr);
    }
}

static void paint_die_texture(const PageCanvas *canvas, const Page *page) {
    // The rim of each cell wraps round the die's edges.
    const double rim = STICKER_SIZE * 0.08;
    draw_fill_area(canvas->cr, page->area, canvas->deck->dice[page->die].colour);
    for (int face = 0; face < FACE_COUNT; face++) {
        const Area cell = {TABLETOP_FACES[face].column * STICKER_SIZE,
                           TABLETOP_FACES[face].row * STICKER_SIZE, STICKER_SIZE, STICKER_SIZE};
        paint_square_face(canvas, page->die, face, area_inset(cell, rim), 0);
    }
}

typedef struct {
    const PageCanvas *canvas;
    const Page *page;
} SheetJob;

static void paint_slot_now(cairo_t *cr, int slot, CardSide side, void *context) {
    const SheetJob *job = context;
    const Plan *plan = job->canvas->plan;
    paint_piece(job->canvas->painter, cr, plan, plan_piece(plan, job->page->first + slot), side,
                plan->options.bleed);
}

void paint_page(Painter *painter, cairo_t *cr, const Plan *plan, const Page *page) {
    const PageCanvas canvas = {painter, cr, plan, &plan->deck};
    const double bleed = -MIN(page->area.x, page->area.y);
    cairo_save(cr);
    switch (page->kind) {
    case PAGE_CARD_SHEET:
        paint_card_sheet(cr, plan, page, paint_slot_now, &(SheetJob){&canvas, page});
        break;
    case PAGE_STICKERS:
        paint_stickers(&canvas);
        break;
    case PAGE_CUBES:
        paint_cubes(&canvas);
        break;
    case PAGE_CALIBRATION:
        paint_calibration(&canvas, page->side);
        break;
    case PAGE_BLANK:
        break;
    case PAGE_CARD:
        paint_piece(painter, cr, plan, plan_piece(plan, page->first), page->side, bleed);
        break;
    case PAGE_DIE_FACE:
        paint_square_face(&canvas, page->die, page->first, area_inset(page->area, bleed), bleed);
        break;
    case PAGE_CARD_GRID:
        paint_card_grid(&canvas, page);
        break;
    case PAGE_DIE_TEXTURE:
        paint_die_texture(&canvas, page);
        break;
    }
    cairo_restore(cr);
}

cairo_t *page_context_new(cairo_surface_t *image, Area area) {
    cairo_t *cr = cairo_create(image);
    // A quarter of a pixel does not show in print, and curves then take far fewer lines.
    cairo_set_tolerance(cr, 0.25);
    cairo_scale(cr, cairo_image_surface_get_width(image) / area.width,
                cairo_image_surface_get_height(image) / area.height);
    cairo_translate(cr, -area.x, -area.y);
    return cr;
}
