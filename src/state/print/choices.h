// What the user has chosen to export.
#pragma once

#include "print/plan.h"

typedef enum {
    PRESET_HOME,
    PRESET_GAME_CRAFTER,
    PRESET_MAKE_PLAYING_CARDS,
    PRESET_TABLETOP,
    PRESET_COUNT,
} Preset;

// The list of card sizes: NAMED_SHAPES, and then these.
enum { SIZE_EURO_POKER = NAMED_SHAPE_COUNT, SIZE_CUSTOM };
CardShape print_listed_size(int place);

// The rest of the game.
typedef struct {
    bool reference, cubes, stickers;
} PrintExtras;

typedef struct {
    const Deck *deck;
    PrintOptions options;
    int *copies;           // of each card; 0 leaves it out
    int *usual;            // what each card has when it is ticked
    bool is_picking;       // the cards were chosen starting from none, so a new card is left out
    bool is_exported;      // they have been, so the next card that is picked starts afresh
    PrintExtras set_aside; // while only some cards are chosen
    int shape;             // a place in the list of card sizes
    GString *base_url;     // may be empty
} PrintChoices;

// For a home printer, with the paper, layout, margin and offset that were last used.
PrintChoices print_choices_new(const Deck *deck);
void print_choices_clear(PrintChoices *choices);

// An edit of the same deck keeps the cards and copies that the user changed.
void print_choices_follow(PrintChoices *choices, const Deck *deck);
// How many cards have copies.
int print_choices_ticked(const PrintChoices *choices);
// To the usual one for the format and the layout.
void print_choices_reset_bleed(PrintChoices *choices);
// A few cards that have been exported give way to the whole deck.
void print_choices_apply(PrintChoices *choices, Preset preset);
bool print_choices_match(const PrintChoices *choices, Preset preset);
// The whole deck brings back what was set aside.
void print_choices_tick_all(PrintChoices *choices, bool ticked);
// No cards, and none of the rest of the game.
void print_choices_begin_picking(PrintChoices *choices);
// Adds a copy of the card if it has none, and likewise of each that `others`, which may be NULL,
// marks. They are the only ones if the cards were exported, or all chosen as usual.
void print_choices_pick(PrintChoices *choices, CardId card, const bool *others);
