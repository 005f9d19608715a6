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

typedef struct {
    const Deck *deck;
    PrintOptions options;
    int *copies;       // of each card; 0 leaves it out
    int *usual;        // what each card has when it is ticked
    int shape;         // a place in NAMED_SHAPES, or NAMED_SHAPE_COUNT for a size that is typed
    GString *base_url; // may be empty
} PrintChoices;

// For a home printer, with the paper, layout, margin and offset that were last used.
PrintChoices print_choices_new(const Deck *deck);
void print_choices_clear(PrintChoices *choices);

// An edit of the same deck keeps the cards and copies that the user changed.
void print_choices_follow(PrintChoices *choices, const Deck *deck);
// To the usual one for the format.
void print_choices_reset_bleed(PrintChoices *choices);
void print_choices_apply(PrintChoices *choices, Preset preset);
bool print_choices_match(const PrintChoices *choices, Preset preset);
void print_choices_tick_all(PrintChoices *choices, bool ticked);
// One copy of one card, and nothing else.
void print_choices_only(PrintChoices *choices, CardId card);
