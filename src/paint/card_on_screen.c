#include "paint/card_on_screen.h"

#include "paint/card_parts.h"
#include "paint/draw.h"
#include "paint/painter_state.h"

#include <math.h>

#define MAT_MARGIN 4.0
#define STRIP_HEIGHT 40.0
// Proportions this near a poker card's are painted as those.
#define ASPECT_TOLERANCE 0.03

typedef struct {
    CardShape shape; // that the card is painted at
    Area card;
    Area strip; // empty if none is added
    CardSpots spots;
} Showing;

static Area fit_shape(CardShape shape, Area room) {
    const double zoom = fmin(room.width / shape.width, room.height / shape.height);
    return (Area){room.x + (room.width - shape.width * zoom) / 2,
                  room.y + (room.height - shape.height * zoom) / 2, shape.width * zoom,
                  shape.height * zoom};
}

Area shown_card_area(CardShape shape) {
    const Area place = shape_area(SHAPE_POKER);
    const double aspect = shape.width / shape.height * place.height / place.width;
    return fabs(aspect - 1) < ASPECT_TOLERANCE ? place
                                               : fit_shape(shape, area_inset(place, MAT_MARGIN));
}

static bool is_on_card(Area spot, CardShape shape) {
    return spot.width > 0 && area_contains(area_inset(shape_area(shape), -spot.width / 4), spot);
}

static bool shows_what_play_needs(const CardSpots *spots, const Card *card, CardShape shape) {
    SymbolSet symbols = 0;
    unsigned modes = 0;
    for (int i = 0; i < spots->symbol_count; i++) {
        const SymbolSpot *spot = &spots->symbols[i];
        symbols |= spot->side == CARD_FRONT && is_on_card(spot->area, shape)
                       ? SYMBOL_BIT(spot->symbol)
                       : 0;
    }
    for (int i = 0; i < spots->mode_count; i++) {
        modes |= is_on_card(spots->modes[i].area, shape) ? 1U << spots->modes[i].die : 0;
    }
    bool shows = symbols == card->front && (ability_count(card) == 0 || spots->abilities.width > 0);
    for (int i = 0; i < card->mode_count; i++) {
        shows &= (modes & 1U << card->modes[i]) != 0;
    }
    return shows;
}

static void move_area(Area *area, const Showing *showing) {
    const double across = showing->card.width / showing->shape.width;
    const double down = showing->card.height / showing->shape.height;
    *area = (Area){showing->card.x + area->x * across, showing->card.y + area->y * down,
                   area->width * across, area->height * down};
}

static void move_spots(Showing *showing) {
    CardSpots *spots = &showing->spots;
    for (int i = 0; i < spots->symbol_count; i++) {
        move_area(&spots->symbols[i].area, showing);
    }
    for (int i = 0; i < spots->mode_count; i++) {
        move_area(&spots->modes[i].area, showing);
    }
    move_area(&spots->art, showing);
    move_area(&spots->cost, showing);
    move_area(&spots->abilities, showing);
}

static CardJob begin_added_strip(Painter *painter, cairo_t *cr, ShownCard shown) {
    CardJob job = card_job_new(painter, shown.deck, shown.card, CARD_FRONT,
                               (CardOptions){.shape = SHAPE_POKER, .marks = true});
    job.cr = cr;
    job.scale = 1;
    job.is_cut = false;
    return job;
}

// Rounded all round, so that it is not taken for the strip of a support.
static ElementStyle added_strip_style(const Deck *deck) {
    ElementStyle style = strip_style_of_deck(deck);
    style.corner.radii[0] = style.corner.radii[1] = style.corner.radii[2];
    return style;
}

static Showing *showing_new(Painter *painter, ShownCard shown) {
    const CardShape shape = shown.deck->layout->shape;
    Showing *showing = g_new(Showing, 1);
    *showing =
        (Showing){.shape = shape,
                  .card = shown_card_area(shape),
                  .spots = place_card(painter, shown.deck, shown.card, shown.side, shape).spots};
    if (shown.as_printed || shown.side == CARD_BACK ||
        shows_what_play_needs(&showing->spots, &shown.deck->rules.cards[shown.card], shape)) {
        move_spots(showing);
        return showing;
    }
    Area room = area_inset(shape_area(SHAPE_POKER), MAT_MARGIN);
    showing->strip = (Area){room.x, area_bottom(room) - STRIP_HEIGHT, room.width, STRIP_HEIGHT};
    room.height -= STRIP_HEIGHT + MAT_MARGIN;
    showing->card = fit_shape(shape, room);
    g_auto(CardJob) job = begin_added_strip(painter, NULL, shown);
    const ElementStyle style = added_strip_style(shown.deck);
    showing->spots = strip_parts(&job, &style, showing->strip, CARD_FRONT).spots;
    return showing;
}

static const Showing *showing_of(Painter *painter, ShownCard shown) {
    g_autofree char *key =
        g_strdup_printf("%" G_GUINT64_FORMAT " %d %d", shown.deck->infos[shown.card].look,
                        shown.side, shown.as_printed);
    Showing *showing = cache_find(painter->showings, key);
    if (showing == NULL) {
        showing = showing_new(painter, shown);
        cache_add(painter->showings, key, showing, 1);
    }
    return showing;
}

const CardSpots *shown_card_spots(Painter *painter, ShownCard shown) {
    return &showing_of(painter, shown)->spots;
}

void paint_shown_card(Painter *painter, cairo_t *cr, ShownCard shown) {
    const Showing *showing = showing_of(painter, shown);
    cairo_save(cr);
    if (showing->card.x > 0) {
        draw_rounded(cr, shape_area(SHAPE_POKER), SHAPE_CORNER_RADIUS);
        draw_fill(cr, shown.deck->style.back);
    }
    if (showing->strip.width > 0) {
        g_auto(CardJob) job = begin_added_strip(painter, cr, shown);
        const ElementStyle style = added_strip_style(shown.deck);
        paint_strip_panel(&job, &style, showing->strip, CARD_FRONT);
    }
    cairo_translate(cr, showing->card.x, showing->card.y);
    cairo_scale(cr, showing->card.width / showing->shape.width,
                showing->card.height / showing->shape.height);
    paint_card(painter, cr, shown.deck, shown.card, shown.side,
               &(CardOptions){.shape = showing->shape, .rounded = true, .marks = true});
    cairo_restore(cr);
}
