// Which of a sheet's columns holds what. The INI file's [columns] come first, then the game's own
// headings, and then those that designers usually write. Whatever had to be assumed is a warning.
#pragma once

#include "formats/deck/deck_terms.h"
#include "formats/ini.h"
#include "formats/sheet.h"

typedef struct {
    int at[COLUMN_COUNT];               // -1 for one that the sheet lacks
    const char *defaults[COLUMN_COUNT]; // the INI file's own strings, or NULL
    const Ini *ini;                     // which also has the defaults of the user's own columns
    bool assumed[COLUMN_COUNT];
    bool assumes_copies; // of identical rows
} DeckHeadings;

// `deck` has read its settings, whose labels the cells may use.
DeckHeadings deck_headings_find(const Deck *deck, const Sheet *sheet, const Ini *ini,
                                const char *file, Problems *problems);
bool deck_headings_are_assumed(const DeckHeadings *headings);
// The DeckColumn that a column of the sheet holds, or -1 for one of the user's own.
int deck_headings_key(const DeckHeadings *headings, int column);
// The cell, or the default if it is empty. A dash then stands for nothing.
const char *deck_headings_cell(const DeckHeadings *headings, const SheetRow *row, DeckColumn key);
// What a message calls the column.
const char *deck_headings_field(const DeckHeadings *headings, const Sheet *sheet, DeckColumn key);

// The same as deck_headings_find would give, or -1.
int deck_name_column(const Sheet *sheet, const Ini *ini);
