// One of a deck's cards, strips, symbols or dice, painted to fill a sprite.
#pragma once

#include "paint/painter.h"

typedef enum {
    PIECE_CARD,
    PIECE_PRINTED_CARD, // with nothing added for play
    PIECE_STRIP,
    PIECE_SYMBOL,
    PIECE_DIE_BADGE,
    PIECE_DIE_FACE
} PieceKind;

typedef struct {
    PieceKind kind;
    int item;    // the card, symbol or die
    int variant; // the card's side or the die's face
    const Deck *deck;
    Painter *painter;
} DeckPiece;

// `data` is a DeckPiece.
void paint_deck_piece(cairo_t *cr, double width, double height, const void *data);
