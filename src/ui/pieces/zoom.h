// One card enlarged over the window, with all that is on it explained. The shell holds the state.
#pragma once

#include "paint/painter.h"
#include "ui/screen.h"
#include "ui/widgets/scroll.h"

// All zero is closed.
typedef struct {
    const Deck *deck;
    CardId card;
    CardSide side;
    double flip_ends;
    Scroll scroll;
} CardZoom;

void card_zoom_open(CardZoom *zoom, const Deck *deck, CardId card, CardSide side);
void card_zoom_close(CardZoom *zoom);
// Does nothing while closed.
void card_zoom_dialog(App *app);
