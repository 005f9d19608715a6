#include "screens/pieces/pieces.h"

#include <math.h>

typedef enum { PIECE_CARD, PIECE_STRIP, PIECE_SYMBOL, PIECE_DIE_BADGE, PIECE_DIE_FACE } PieceKind;

typedef struct {
    const Pieces *pieces;
    PieceKind kind;
    int item;    // the card, symbol or die
    int variant; // the card's side or the die's face
} Piece;

Pieces pieces_of(App *app, const Deck *deck) {
    return (Pieces){app, app_ui(app), deck};
}

static void paint_piece(cairo_t *cr, double width, double height, const void *data) {
    const Piece *piece = data;
    const Deck *deck = piece->pieces->deck;
    Painter *painter = app_painter(piece->pieces->app);
    const Area square = {0, 0, width, height};
    const double zoom = width / SHAPE_POKER.width;
    switch (piece->kind) {
    case PIECE_CARD:
        cairo_scale(cr, zoom, height / SHAPE_POKER.height);
        paint_card(painter, cr, deck, (CardId)piece->item, piece->variant,
                   &(CardOptions){.shape = SHAPE_POKER, .rounded = true});
        break;
    case PIECE_STRIP:
        cairo_scale(cr, zoom, zoom);
        paint_strip(painter, cr, deck, (CardId)piece->item, SHAPE_POKER.width, height / zoom);
        break;
    case PIECE_SYMBOL:
        paint_symbol(painter, cr, deck, piece->item, square);
        break;
    case PIECE_DIE_BADGE:
        paint_die_badge(painter, cr, deck, piece->item, square);
        break;
    case PIECE_DIE_FACE:
        paint_die_face(painter, cr, deck, piece->item,
                       &deck->rules.dice.faces[piece->item][piece->variant], square);
        break;
    }
}

static void draw_piece(Piece piece, Rect rect, Pose pose) {
    Ui *ui = piece.pieces->ui;
    if (!ui_is_painting(ui) || rect_is_empty(rect)) {
        return;
    }
    // Keyed by looks rather than by deck, so that an edit repaints only the card that it changed.
    const Deck *deck = piece.pieces->deck;
    const bool is_card = piece.kind == PIECE_CARD || piece.kind == PIECE_STRIP;
    Sprite sprite = {
        .key = ui_format(ui, "piece %" G_GUINT64_FORMAT " %d %d %d",
                         is_card ? deck->infos[piece.item].look : deck->look, piece.kind,
                         is_card ? 0 : piece.item, piece.variant),
        .paint = paint_piece,
        .data = &piece,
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
    draw_piece((Piece){pieces, PIECE_CARD, card, side}, rect, pose);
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
    draw_piece((Piece){pieces, PIECE_STRIP, card, 0}, rect, POSE_AT_REST);
}

void draw_symbol(const Pieces *pieces, Rect rect, Symbol symbol) {
    draw_piece((Piece){pieces, PIECE_SYMBOL, symbol, 0}, rect, POSE_AT_REST);
}

void draw_die_badge(const Pieces *pieces, Rect rect, Die die) {
    draw_piece((Piece){pieces, PIECE_DIE_BADGE, die, 0}, rect, POSE_AT_REST);
}

void draw_die_face(const Pieces *pieces, Rect rect, Die die, int face, Pose pose) {
    draw_piece((Piece){pieces, PIECE_DIE_FACE, die, face}, rect, pose);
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
