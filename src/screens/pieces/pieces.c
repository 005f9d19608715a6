#include "screens/pieces/pieces.h"

#include "model/deck_join.h"
#include "paint/deck_piece.h"

#include <math.h>

Pieces pieces_of(App *app, const Deck *deck) {
    return (Pieces){app, app_ui(app), deck, false};
}

static void draw_piece(const Pieces *pieces, Rect rect, PieceKind kind, int item, int variant,
                       Pose pose) {
    Ui *ui = pieces->ui;
    if (!ui_is_painting(ui) || rect_is_empty(rect)) {
        return;
    }
    // Keyed by looks rather than by deck, so that an edit repaints only the card that it changed.
    const Deck *deck = pieces->deck;
    const bool is_card = kind == PIECE_CARD || kind == PIECE_PRINTED_CARD || kind == PIECE_STRIP;
    if (is_card) {
        const CardOrigin origin = deck_card_origin(deck, (CardId)item);
        deck = origin.deck;
        item = origin.card;
    }
    Sprite sprite = {
        .key = ui_format(ui, "piece %" G_GUINT64_FORMAT " %d %d %d",
                         is_card ? deck->infos[item].look : deck->look, kind, is_card ? 0 : item,
                         variant),
        .paint = paint_deck_piece,
        .data = &(DeckPiece){kind, item, variant, deck, app_painter(pieces->app)},
        .angle = pose.angle,
        .tilt = pose.tilt,
    };
    if (!rect_is_empty(pose.rect)) {
        sprite.width = rect.w;
        sprite.height = rect.h;
        rect = pose.rect;
    }
    ui_sprite(ui, rect, sprite);
}

void draw_card(const Pieces *pieces, Rect rect, CardId card, CardSide side, Pose pose) {
    draw_piece(pieces, rect, pieces->as_printed ? PIECE_PRINTED_CARD : PIECE_CARD, card, side,
               pose);
}

void draw_card_flipping(const Pieces *pieces, Rect rect, CardId card, CardSide from,
                        double progress, Pose pose) {
    const Rect place = rect_is_empty(pose.rect) ? rect : pose.rect;
    const double width = fmax(2, place.w * fabs(cos(progress * G_PI)));
    const CardSide other = from == CARD_FRONT ? CARD_BACK : CARD_FRONT;
    pose.rect = rect_centred(place, width, place.h * (1 + 0.04 * sin(progress * G_PI)));
    draw_card(pieces, rect, card, progress < 0.5 ? from : other, pose);
}

void draw_strip(const Pieces *pieces, Rect rect, CardId card) {
    draw_piece(pieces, rect, PIECE_STRIP, card, 0, POSE_AT_REST);
}

void draw_symbol(const Pieces *pieces, Rect rect, Symbol symbol) {
    draw_piece(pieces, rect, PIECE_SYMBOL, symbol, 0, POSE_AT_REST);
}

void draw_die_badge(const Pieces *pieces, Rect rect, Die die) {
    draw_piece(pieces, rect, PIECE_DIE_BADGE, die, 0, POSE_AT_REST);
}

void draw_die_face(const Pieces *pieces, Rect rect, Die die, int face, Pose pose) {
    draw_piece(pieces, rect, PIECE_DIE_FACE, die, face, pose);
}

const CardSpots *card_spots(const Pieces *pieces, CardId card, CardSide side) {
    const CardOrigin origin = deck_card_origin(pieces->deck, card);
    return shown_card_spots(app_painter(pieces->app),
                            (ShownCard){origin.deck, origin.card, side, pieces->as_printed});
}

double card_radius(double width) {
    return SHAPE_CORNER_RADIUS * width / SHAPE_POKER.width;
}

Rect card_area_on_screen(Rect rect, Area area) {
    const double zoom = rect.w / SHAPE_POKER.width;
    return (Rect){rect.x + area.x * zoom, rect.y + area.y * zoom, area.width * zoom,
                  area.height * zoom};
}

const char *count_text(Ui *ui, int count, const char *noun) {
    return ui_format(ui, "%d %s%s", count, noun, count == 1 ? "" : "s");
}
