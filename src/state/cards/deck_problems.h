// The text that each of a deck's problems is about, and the problems of each card.
#pragma once

#include "paint/painter.h"
#include "state/deck/deck_document.h"

// A cell, a heading, a line of the INI file, or nothing.
typedef struct {
    const char *text; // NULL if there is none
    int ini_line;     // -1 for a cell
    int row, column;
    bool in_layout; // the line is of the layout file
} ProblemSource;

ProblemSource problem_source(const DeckDocument *document, const Problem *problem);
void problem_source_replace(DeckDocument *document, ProblemSource source, const char *text);
bool problem_shares_source_with_next(const Problems *problems, int index);

typedef enum { MARK_NONE, MARK_WARNING, MARK_ERROR } CardMark;

// Gives each card the mark of its worst problem. `picture_flaws` is an array of Flaw.
void mark_cards(CardMark *marks, const DeckDocument *document, const GArray *picture_flaws);

typedef struct {
    GArray *flaws;
    guint64 look; // of the card or deck when they were found
} KnownFlaws;

// Starts at zero. Finding flaws is slow, so they are kept until the look changes.
typedef struct {
    KnownFlaws card, style;
    GPtrArray *sentences; // made from the card's problems
} CardWarnings;

// Appends messages, which last until the next call or edit. `deck` is the one being shown.
void card_warnings_list(CardWarnings *known, Painter *painter, const DeckDocument *document,
                        const Deck *deck, CardId card, GPtrArray *messages);
void card_warnings_clear(CardWarnings *known);
