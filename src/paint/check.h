// Finds what would look or print badly on a card.
#pragma once

#include "base/problems.h"
#include "paint/painter.h"

typedef enum {
    FLAW_NAME_OVERFLOWS,
    FLAW_TEXT_OVERFLOWS,
    FLAW_TEXT_TINY,
    FLAW_SYMBOLS_CROWDED,
    FLAW_MISSING_GLYPHS,
    FLAW_MISSING_FONT,
    FLAW_ART_COARSE,
    FLAW_ART_MISSING,
    FLAW_ART_DAMAGED,
    FLAW_ART_TOO_LARGE,
    FLAW_ICON_UNREADABLE,
} FlawKind;

typedef struct {
    FlawKind kind;
    CardId card;   // CARD_NONE for a flaw of the whole deck
    char *message; // what is wrong and a way out; it does not name the card
} Flaw;

// An empty array of Flaw, which owns their messages.
GArray *flaws_new(void);
G_GNUC_PRINTF(4, 5)
void flaws_add(GArray *flaws, FlawKind kind, CardId card, const char *format, ...);
// Reports the flaw as a warning.
void flaw_warn(const Flaw *flaw, Where where, Problems *problems);

// These append to `flaws`.
void check_card(Painter *painter, const Deck *deck, CardId card, CardShape shape, GArray *flaws);
// False, with one flaw that calls it `name`, if the file cannot be shown whole.
bool check_picture(Painter *painter, const char *path, const char *name, CardId card,
                   GArray *flaws);
// The fonts, labels and icons that all the cards share.
void check_deck_style(Painter *painter, const Deck *deck, GArray *flaws);
