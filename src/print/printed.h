// A set of printed cards, and what a deck needs printed to bring one up to date.
#pragma once

#include "print/plan.h"

typedef struct {
    guint64 front, back; // fingerprints; `back` is 0 on sheets of fronts
    int copies;
} PrintedCard;

typedef struct {
    GHashTable *cards;       // from a name, by text_fold, to its PrintedCard
    guint64 dice, reference; // fingerprints; 0 for what was not printed
} Printed;

Printed *printed_new(void);
void printed_free(Printed *printed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Printed, printed_free)
bool printed_is_empty(const Printed *printed);
void printed_set(Printed *printed, const char *name, PrintedCard card);

// The cards that have copies, and any dice and reference card, as these options would print them.
// It asks `keep_going`, which may be NULL, before each card, and is incomplete if that stops it.
Printed *printed_of_deck(const Deck *deck, const PrintOptions *options, const int *copies,
                         KeepGoing keep_going, void *context);
// Takes in a later print of some of the deck's cards.
void printed_add(Printed *printed, const Printed *later, const Deck *deck);

typedef enum {
    REPRINT_NONE,
    REPRINT_NEW,
    REPRINT_CHANGED,
    REPRINT_MORE, // it looks the same, but has too few copies
    REPRINT_REASON_COUNT,
} ReprintReason;

typedef struct {
    ReprintReason reason;
    int copies;
} Reprint;

// For each card of the deck, what turns `before` into `wanted`. The caller g_frees the array.
Reprint *reprints_find(const Printed *before, const Printed *wanted, const Deck *deck);
// Drops the further copies, if an export with these options has each design just once.
Reprint reprint_for(Reprint reprint, const PrintOptions *options);
// Such as "1 card is new, 2 changed and 1 short of copies"; empty if there are none.
char *reprints_summary(const Reprint *reprints, int count, const PrintOptions *options);
