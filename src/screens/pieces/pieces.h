// A deck's cards, strips, symbols and dice on the screen: cached pictures with no behaviour.
// card_view.h and symbol_view.h add pointing, tooltips and enlarging.
#pragma once

#include "base/motion.h"
#include "paint/card_on_screen.h"
#include "screens/app.h"
#include "widgets/draw.h"

// A card's width divided by its height.
#define CARD_ASPECT (SHAPE_POKER.width / SHAPE_POKER.height)

// What every piece is drawn with. Make one for each pass.
typedef struct {
    App *app;
    Ui *ui;
    const Deck *deck;
    bool as_printed; // for the designer: adds nothing that a layout lacks
} Pieces;

Pieces pieces_of(App *app, const Deck *deck);

void draw_card(const Pieces *pieces, Rect rect, CardId card, CardSide side, Pose pose);
// Turns from `from` to its other side as `progress` goes from 0 to 1.
void draw_card_flipping(const Pieces *pieces, Rect rect, CardId card, CardSide from,
                        double progress, Pose pose);
// The foot of the card's back, at any height.
void draw_strip(const Pieces *pieces, Rect rect, CardId card);
void draw_symbol(const Pieces *pieces, Rect rect, Symbol symbol);
void draw_die_badge(const Pieces *pieces, Rect rect, Die die);
// `face` counts from 0.
void draw_die_face(const Pieces *pieces, Rect rect, Die die, int face, Pose pose);

// In units of a poker card, as draw_card shows it. Valid until the next card is drawn or asked
// about. The symbols are those of the card's own deck, which a joined deck may not have.
const CardSpots *card_spots(const Pieces *pieces, CardId card, CardSide side);
// The corner radius of a card, or a strip, of this width.
double card_radius(double width);
// An area in card units, on a card or strip that is drawn at `rect`.
Rect card_area_on_screen(Rect rect, Area area);

// "1 card", "3 cards"; lasts until the end of this pass.
const char *count_text(Ui *ui, int count, const char *noun);
