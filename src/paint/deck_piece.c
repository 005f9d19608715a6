#include "paint/deck_piece.h"

#include "paint/card_on_screen.h"

void paint_deck_piece(cairo_t *cr, double width, double height, const void *data) {
    const DeckPiece *piece = data;
    const Deck *deck = piece->deck;
    Painter *painter = piece->painter;
    const Area square = {0, 0, width, height};
    const double zoom = width / SHAPE_POKER.width;
    switch (piece->kind) {
    case PIECE_CARD:
    case PIECE_PRINTED_CARD:
        cairo_scale(cr, zoom, height / SHAPE_POKER.height);
        paint_shown_card(painter, cr,
                         (ShownCard){deck, (CardId)piece->item, piece->variant,
                                     piece->kind == PIECE_PRINTED_CARD});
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
