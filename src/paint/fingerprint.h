// A number that stands for all that is printed on a side of a card: its words, colours and places,
// and the bytes of its pictures and fonts. It is the same in any folder and on any day.
#pragma once

#include "paint/painter.h"

// It reads each file once, and belongs to one thread at a time.
typedef struct Fingerprinter Fingerprinter;

Fingerprinter *fingerprinter_new(void);
void fingerprinter_free(Fingerprinter *print);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fingerprinter, fingerprinter_free)

guint64 card_fingerprint(Fingerprinter *print, const Deck *deck, CardId card, CardSide side,
                         CardShape shape);
// These two are never 0. `words` are all that the reference card says.
guint64 dice_fingerprint(Fingerprinter *print, const Deck *deck);
guint64 reference_fingerprint(Fingerprinter *print, const Deck *deck, const char *words,
                              CardShape shape);
