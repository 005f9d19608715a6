// The support strip: a card's modes, name, abilities and symbols in one line, on its back and as it
// peeks from a stack.
#include "model/layout_fields.h"
#include "paint/card_parts.h"
#include "paint/draw.h"
#include "paint/grid.h"

#include <math.h>

// Sizes on a poker card.
#define BORDER 5.0
#define SYMBOL_SIZE 35.0
#define STRIP_CONTENT 34.0

double strip_height(CardShape shape) {
    return SHAPE_SAFE_MARGIN + STRIP_CONTENT * shape_scale(shape);
}

// Returns the width taken. Modes stand in a column, or in a row on a squeezed strip.
static double place_modes(const CardJob *job, Area room, CardSpots *spots) {
    const Card *card = job->card;
    const double pitch = 17 * job->scale;
    const bool column = room.height >= pitch * 1.3;
    const Area area = {room.x, room.y, pitch * (column ? 1 : card->mode_count), room.height};
    const Grid grid = grid_fit(area, card->mode_count, pitch);
    for (int i = 0; i < card->mode_count; i++) {
        spots_add_mode(spots, card->modes[i],
                       area_inset(grid_cell(&grid, i, 0), grid.pitch * 0.04));
    }
    return grid.columns * grid.pitch + 3 * job->scale;
}

// Returns the width taken.
static double place_symbols(const CardJob *job, Area room, CardSide side, CardSpots *spots) {
    const SymbolList *symbols = side == CARD_FRONT ? &job->info->front : &job->info->back;
    const double most = room.width * (symbols->count > 3 ? 0.52 : 0.45);
    const Grid grid = grid_fit((Area){area_right(room) - most, room.y, most, room.height},
                               symbols->count, SYMBOL_SIZE * job->scale);
    for (int i = 0; i < symbols->count; i++) {
        const Area cell = grid_cell(&grid, i, 1);
        spots_add_symbol(spots, job->deck, symbols->items[i], side,
                         area_inset(cell, cell.width * 0.035));
    }
    return grid.columns * grid.pitch + 2 * job->scale;
}

// They are spelt out under the name, or shrink to their signs beside it.
static Area take_abilities(const CardJob *job, Area *name) {
    const Area room = *name;
    const int abilities = ability_count(job->card);
    if (abilities == 0) {
        return (Area){0};
    }
    if (room.height >= 21 * job->scale) {
        const double height = fmin(room.height * 0.42, 15 * job->scale);
        name->height -= height;
        return (Area){room.x, area_bottom(*name), room.width, height};
    }
    const double height = MIN(room.height, 13 * job->scale);
    const double width = MIN(abilities * height * 1.3, room.width / 2);
    name->width -= width + job->scale;
    return (Area){area_right(room) - width, room.y + (room.height - height) / 2, width, height};
}

StripParts strip_parts(const CardJob *job, const ElementStyle *style, Area panel, CardSide side) {
    // The edges give way faster than the contents when a strip is squeezed.
    const double padding = 4 * pow(fmin(1, panel.height / (STRIP_CONTENT * job->scale)), 2);
    Area room = {panel.x + 4.5, panel.y + padding * 0.75, fmax(0, panel.width - 9),
                 fmax(0, panel.height - padding * 1.75)};
    // A strip may run to the edge of the card, and what it says must not.
    const Area safe =
        area_intersection(room, area_inset(shape_area(job->options.shape), SHAPE_SAFE_MARGIN));
    if (job->is_cut && style->turn == 0 &&
        safe.width * safe.height > room.width * room.height / 2) {
        room = safe;
    }
    StripParts parts = {0};
    const double right = place_symbols(job, room, side, &parts.spots);
    const double left = place_modes(job, room, &parts.spots);
    room.x += left;
    room.width -= left + right;
    parts.spots.abilities = take_abilities(job, &room);
    parts.name = (TextBlock){.words = job->info->name,
                             .family = style->font,
                             .deck = job->deck,
                             .style = LETTERING_BOLD,
                             .area = room,
                             .size = MIN(style->size * job->scale, room.height * 0.95),
                             .min_size = MAX(5, 6.5 * job->scale)};
    return parts;
}

// The plates are the strip's colours reversed, or outlines if it has no fill.
static ElementStyle plate_style(const ElementStyle *strip) {
    ElementStyle style = element_style_usual(ELEMENT_ABILITIES);
    const bool filled = strip->fill.count > 0;
    style.font = strip->label_font;
    style.align = FLUSH_LEFT;
    style.fill = (Fill){{strip->colour}, filled};
    style.colour = filled ? colour_of_rgb(rgb_of_colour(strip->fill.colours[0])) : strip->colour;
    style.outline = filled ? (Colour){0} : strip->colour;
    return style;
}

void paint_strip_panel(const CardJob *job, const ElementStyle *style, Area panel, CardSide side) {
    const StripParts parts = strip_parts(job, style, panel, side);
    const ElementStyle plates = plate_style(style);
    paint_figure(job, style, panel, NULL);
    paint_text_in(job->painter, job->cr, &parts.name, style->colour);
    paint_spots(job, &parts.spots);
    paint_abilities(job, &plates, parts.spots.abilities);
}

ElementStyle strip_style_of_deck(const Deck *deck) {
    const DeckStyle *own = &deck->style;
    ElementStyle style = element_style_usual(ELEMENT_STRIP);
    style.font = own->title_font;
    style.label_font = own->label_font;
    style.fill = (Fill){{colour_of_rgb(own->paper)}, 1};
    style.colour = colour_of_rgb(ink_on(own->ink, own->paper));
    style.corner = (Corners){{0, 0, BORDER, BORDER}};
    return style;
}

static CardJob begin_strip(Painter *painter, const Deck *deck, CardId card) {
    return card_job_new(painter, deck, card, CARD_BACK,
                        (CardOptions){.shape = deck->layout->shape, .marks = true});
}

// Gives the job the scale of a strip of this width, and returns what lies inside its border.
static Area enter_strip(CardJob *job, double width, double height) {
    job->scale = MIN(width / SHAPE_POKER.width, 1.1);
    job->is_cut = false;
    const double edge = pow(MIN(1, height / (SHAPE_SAFE_MARGIN + STRIP_CONTENT * job->scale)), 1.5);
    return (Area){BORDER, 1.2 * edge, width - 2 * BORDER, height - (1.2 + BORDER) * edge};
}

CardSpots place_strip(const Deck *deck, CardId card, double width, double height) {
    g_auto(CardJob) job = begin_strip(NULL, deck, card);
    const Area panel = enter_strip(&job, width, height);
    const ElementStyle style = strip_style_of_deck(deck);
    return strip_parts(&job, &style, panel, CARD_BACK).spots;
}

static int find_strip(const CardJob *job) {
    int found = -1;
    for (int i = 0; i < job->deck->layout->element_count; i++) {
        const bool is_strip = job->deck->layout->elements[i].type == ELEMENT_STRIP;
        found = is_strip && job->placed[i].shown && job->placed[i].area.width > 1 &&
                        job->placed[i].area.height > 1
                    ? i
                    : found;
    }
    return found;
}

// The shapes and pictures that lie under the layout's strip, squeezed as it is.
static void paint_beneath(const CardJob *job, int strip, Area panel) {
    cairo_t *cr = job->cr;
    const PlacedElement *placed = &job->placed[strip];
    const Area area = placed->area;
    const Area covered = area_inset(area_turned_bounds(area, placed->turn), 0.5);
    cairo_save(cr);
    cairo_translate(cr, panel.x + panel.width / 2, panel.y + panel.height / 2);
    cairo_scale(cr, fmax(panel.width, 1) / area.width, fmax(panel.height, 1) / area.height);
    cairo_rotate(cr, -placed->turn * G_PI / 180);
    cairo_translate(cr, -area.x - area.width / 2, -area.y - area.height / 2);
    for (int i = 0; i < strip; i++) {
        const ElementType type = job->deck->layout->elements[i].type;
        if (job->placed[i].shown &&
            (type == ELEMENT_SHAPE || type == ELEMENT_PICTURE || type == ELEMENT_ART) &&
            areas_overlap(area_turned_bounds(job->placed[i].area, job->placed[i].turn), covered)) {
            paint_element(job, i);
        }
    }
    cairo_restore(cr);
}

void paint_strip(Painter *painter, cairo_t *cr, const Deck *deck, CardId card, double width,
                 double height) {
    g_auto(CardJob) back = begin_strip(painter, deck, card);
    back.cr = cr;
    card_job_place(&back);
    CardJob job = back;
    const Area panel = enter_strip(&job, width, height);
    const int strip = find_strip(&back);
    ElementStyle style = strip >= 0 ? back.styles[strip] : strip_style_of_deck(deck);
    style.bleed = false;
    for (int i = 0; i < 4; i++) {
        style.corner.radii[i] = fmin(style.corner.radii[i], fmax(0, panel.height / 4));
    }
    const Area whole = {0, 0, width, height};
    cairo_save(cr);
    cairo_new_path(cr);
    draw_clip_area(cr, whole);
    cairo_push_group(cr);
    draw_fill_area(cr, whole, strip >= 0 ? card_edge_colour(deck, card) : deck->style.border);
    if (strip >= 0) {
        paint_beneath(&back, strip, panel);
    }
    paint_strip_panel(&job, &style, panel, CARD_BACK);
    cairo_pop_group_to_source(cr);
    draw_rounded(cr, (Area){0, -height, width, 2 * height}, MIN(SHAPE_CORNER_RADIUS, height / 3));
    cairo_fill(cr);
    cairo_restore(cr);
}
