// Finds what would look or print badly on a card.
#pragma once

#include "base/problems.h"
#include "paint/painter.h"

typedef enum {
    FLAW_TEXT_OVERFLOWS,
    FLAW_TEXT_OVERLAPS,
    FLAW_OUTSIDE_SAFE_AREA,
    FLAW_SYMBOLS_CROWDED,
    FLAW_SYMBOL_IDLE,
    FLAW_MISSING_GLYPHS,
    FLAW_MISSING_FONT,
    FLAW_ART_COARSE,
    FLAW_ART_MISSING,
    FLAW_ART_DAMAGED,
    FLAW_ART_TOO_LARGE,
    FLAW_ART_INCOMPLETE,
    FLAW_ICON_UNREADABLE,
} FlawKind;

typedef struct {
    FlawKind kind;
    CardId card;   // CARD_NONE for a flaw of the whole deck
    char *message; // what is wrong and a way out; it does not name the card
    int element;   // of the layout, or -1
} Flaw;

// An empty array of Flaw, which owns their messages.
GArray *flaws_new(void);
G_GNUC_PRINTF(4, 5)
void flaws_add(GArray *flaws, FlawKind kind, CardId card, const char *format, ...);
// Reports the flaw as a warning.
void flaw_warn(const Flaw *flaw, Where where, Problems *problems);

// These append to `flaws`.
void check_card(Painter *painter, const Deck *deck, CardId card, CardShape shape, GArray *flaws);
void check_card_sides(Painter *painter, const Deck *deck, CardId card,
                      const CardShape shapes[CARD_SIDE_COUNT], GArray *flaws);
// Its flaws call the file `name`. False if it cannot be shown, or needs another file.
bool check_picture(Painter *painter, const char *path, const char *name, CardId card,
                   GArray *flaws);
// Appends a flaw if the font, a family or a file as the deck names it, cannot be had.
void check_font(Painter *painter, const Deck *deck, const char *font, CardId card, GArray *flaws);
// Appends a flaw that names these characters, unless there are none.
void flaws_add_missing_glyphs(GArray *flaws, CardId card, const char *missing);
// The fonts, labels and icons that all the cards share.
void check_deck_style(Painter *painter, const Deck *deck, GArray *flaws);
