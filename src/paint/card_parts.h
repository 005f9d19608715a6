// The parts that fronts, backs and strips are made of, for the files of this folder alone.
#pragma once

#include "paint/layout.h"
#include "paint/text.h"

#define PANEL_CORNER 5.0

// One side of one card, while it is being painted.
typedef struct {
    Painter *painter;
    cairo_t *cr;
    const Deck *deck;
    const Card *card;
    const CardInfo *info;
    CardLayout layout;
    Rgb paper, ink, border; // the deck's, as its frame uses them
} CardJob;

// `whole` is the card with its bleed. The caller has filled it with the border's colour.
void paint_front(const CardJob *job, Area whole);
void paint_back_field(const CardJob *job);
void paint_strip_panel(const CardJob *job);

// The card's picture, or what stands in for one that is absent or cannot be shown.
void paint_card_art(const CardJob *job, Area frame);
void paint_card_badges(const CardJob *job);
void paint_abilities(const CardJob *job, Flush align);

// Shared with the check, so that it judges just what is painted.
TextBlock card_name_block(const Deck *deck, const CardInfo *info, const CardLayout *layout,
                          CardSide side);
TextBlock card_text_block(const Deck *deck, const CardInfo *info, const CardLayout *layout);

// Small spaced capitals in the deck's label font.
void paint_caption(const CardJob *job, const char *words, Area area, Flush align, Rgb colour);
