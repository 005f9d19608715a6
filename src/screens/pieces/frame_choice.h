// The frames that a deck may be given, for a dropdown.
#pragma once

#include "model/deck.h"

enum { FRAME_CHOICES_MAX = 32 };

typedef struct {
    const char
        *names[FRAME_CHOICES_MAX]; // of shipped layouts; NULL for the deck's own, which comes first
    const char *titles[FRAME_CHOICES_MAX]; // as they are shown
    int count;
    int chosen;
} FrameChoice;

// With that frame chosen, or for NULL the layout that the deck has.
FrameChoice frame_choice(const Deck *deck, const char *frame);
// Of a shipped layout.
const char *frame_title(const char *name);
