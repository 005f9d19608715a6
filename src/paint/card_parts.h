// The elements that cards are made of, for the files of this folder alone.
#pragma once

#include "paint/placement.h"
#include "paint/text.h"

// One side of one card, while it is being placed, painted or checked.
typedef struct {
    Painter *painter;
    cairo_t *cr; // NULL unless it is being painted
    const Deck *deck;
    CardId id;
    const Card *card;
    const CardInfo *info;
    CardSide side;
    CardOptions options;
    double scale; // of type, icons and lines, beside their size in the layout
    bool is_cut;  // false for a strip that only the window shows, which has no safe area
    // Parallel to the layout's elements, and filled in for this side's.
    ElementStyle *styles;
    PlacedElement *placed;
    GStringChunk *strings;
} CardJob;

// With no element placed yet.
CardJob card_job_new(Painter *painter, const Deck *deck, CardId card, CardSide side,
                     CardOptions options);
void card_job_place(CardJob *job);
void card_job_clear(CardJob *job);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CardJob, card_job_clear)

// Adds the parts of a placed element, as they lie before it is turned.
void element_add_spots(const CardJob *job, int element, CardSpots *spots);
// The element at its place, turned and faded.
void paint_element(const CardJob *job, int element);
TextBlock element_text_block(const CardJob *job, const ElementStyle *style, Area area);

// card_figure.c
void figure_fill(const CardJob *job, const ElementStyle *style, Area area);
void figure_outline(const CardJob *job, const ElementStyle *style, Area area);
// The area with each edge that reaches the cut moved out past the bleed.
Area figure_with_bleed(const CardJob *job, const ElementStyle *style, Area area);
// Runs `paint` cropped to the figure, between its fill and its outline.
typedef void (*FigureContent)(const CardJob *job, const ElementStyle *style, Area area);
void paint_figure(const CardJob *job, const ElementStyle *style, Area area, FigureContent paint);

// card_art.c: both are FigureContent.
void paint_card_art(const CardJob *job, const ElementStyle *style, Area area);
void paint_layout_picture(const CardJob *job, const ElementStyle *style, Area area);
// What a card with no art shows in its place.
const Emblem *blazon_charge(const CardJob *job);

// card_badges.c
CardSide symbols_side(const CardJob *job, const ElementStyle *style);
// How many badges an element of type symbols or attack has.
int badge_count(const CardJob *job, ElementType type, const ElementStyle *style);
// Whether the badges would be too small in this area, unless it grew.
bool badges_want_room(const CardJob *job, const ElementStyle *style, Area area);
// Whether their labels are asked for, and have room.
bool symbols_have_labels(const CardJob *job, const ElementStyle *style, Area area);
void badges_add_spots(const CardJob *job, ElementType type, const ElementStyle *style, Area area,
                      CardSpots *spots);
void paint_badges(const CardJob *job, ElementType type, const ElementStyle *style, Area area);
void paint_spots(const CardJob *job, const CardSpots *spots);
void spots_add_symbol(CardSpots *spots, const Deck *deck, Symbol symbol, CardSide side, Area area);
void spots_add_mode(CardSpots *spots, Die die, Area area);

// card_abilities.c
int ability_count(const Card *card);
void paint_abilities(const CardJob *job, const ElementStyle *style, Area area);

// card_strip.c
typedef struct {
    CardSpots spots;
    TextBlock name;
} StripParts;

// The strip of the modes, name and abilities, and of the symbols of that side.
StripParts strip_parts(const CardJob *job, const ElementStyle *style, Area panel, CardSide side);
void paint_strip_panel(const CardJob *job, const ElementStyle *style, Area panel, CardSide side);
// In the deck's own colours and fonts, for a layout that has none.
ElementStyle strip_style_of_deck(const Deck *deck);
