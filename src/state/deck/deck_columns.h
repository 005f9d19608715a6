// The designer's own columns: those that the game does not read, and a layout may print.
#pragma once

#include "state/deck/deck_document.h"

enum { COLUMN_HEADING_MAX = 60 }; // characters

// `column` counts the sheet's columns from 0.
const char *deck_column_heading(const DeckDocument *document, int column);
bool deck_column_is_own(const DeckDocument *document, int column);
// False for a blank heading, the art, and the columns that SortBy has a way of its own to sort.
bool deck_column_needs_own_sort(const DeckDocument *document, int column);
// Whether that key of that element of the layout names it. NULL stands for any element, or any key.
bool deck_column_is_used(const DeckDocument *document, int column, const Element *element,
                         const char *key);
// True if the layout takes a picture from it, or the card's cell names one.
bool deck_column_holds_pictures(const DeckDocument *document, int column, CardId card);

// Why the column, or with -1 a new one, may not take this heading, as a sentence; NULL if it may.
const char *deck_heading_objection(const DeckDocument *document, int column, const char *heading);
// These two do nothing if there is an objection. The first returns the column, or -1.
int deck_edit_add_column(DeckDocument *document, const char *heading);
// The layout follows.
void deck_edit_rename_column(DeckDocument *document, int column, const char *heading);
// Empties it, heading and all, and so moves no column that a spreadsheet's formulas count on.
void deck_edit_delete_column(DeckDocument *document, int column);
