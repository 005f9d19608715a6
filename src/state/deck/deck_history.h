// The few changes that every edit of a DeckDocument is made of, and the steps that undo them.
#pragma once

#include "state/deck/deck_document.h"

typedef enum {
    CHANGE_ROW,
    CHANGE_HEADER,
    CHANGE_INSERT,
    CHANGE_REMOVE,
    CHANGE_INI,
    CHANGE_LAYOUT,
    CHANGE_SHEET
} ChangeKind;

// Applying a change turns it into its own opposite.
typedef struct {
    ChangeKind kind;
    int index;
    SheetRow *row;
    Ini *ini;
    Sheet *sheet;
    char *layout;
} Change;

struct Step {
    char *label;
    CardId card;
    GArray *changes;  // of Change, in the order they were made
    guint64 revision; // of the document after this step
    gint64 time;
};

// A continuous step, such as typing or dragging, joins a recent one with the same label and card.
typedef enum { STEP_SINGLE, STEP_CONTINUOUS } StepKind;

void step_free(Step *step);
// Steps nest. Only the outermost counts, and the deck is not made again until that one ends.
void step_begin(DeckDocument *document, const char *label, int card);
// A step that changed nothing is forgotten.
void step_end(DeckDocument *document, StepKind kind);

// Row -1 is the header.
void step_set_cell(DeckDocument *document, int row, int column, const char *text);
// Returns the column of the sheet that holds this one of the game's, adding it if need be.
int step_require_column(DeckDocument *document, DeckColumn column);
// Adds the column if the sheet lacks it. A count takes the place of the row's repeats.
void step_set_field(DeckDocument *document, int row, DeckColumn column, const char *text);
// Writes that face of the card afresh, with or without the symbol.
void step_set_symbol(DeckDocument *document, int card, DeckColumn face, Symbol symbol,
                     bool present);
// Takes the row.
void step_insert_row(DeckDocument *document, int index, SheetRow *row);
void step_remove_row(DeckDocument *document, int index);
// The INI file, for the caller to change.
Ini *step_change_ini(DeckDocument *document);
// Takes the text. NULL has the file read again.
void step_replace_layout(DeckDocument *document, char *text);
// Takes both.
void step_replace_files(DeckDocument *document, Sheet *sheet, Ini *ini);

// Writes out a workbook's sheet as `texts->csv`.
DeckDocument *deck_document_from_texts(DeckTexts *texts, const char *path, Problems *problems);
// Of the bytes of both files.
char *deck_files_checksum(const char *path);
// Moves `disk` and `disk_checksum` from one document to the other.
void deck_document_take_disk_state(DeckDocument *document, DeckDocument *from);
guint64 deck_document_revision(const DeckDocument *document);
// Makes the deck again from the sheet and the INI file.
void deck_document_rebuild(DeckDocument *document);
