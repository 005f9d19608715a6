// The user's answers about what a sheet's columns hold, which the INI file remembers.
#pragma once

#include "state/deck/deck_document.h"

// False for a column that the INI file cannot name, as its heading is blank or an earlier one's.
bool deck_column_can_be_mapped(const DeckDocument *document, int column);
// `key` is a DeckColumn, or -1 to leave the column to the user.
void deck_edit_map_column(DeckDocument *document, int column, int key);
// Writes every assumption into the INI file, so that it is one no longer.
void deck_edit_accept_assumptions(DeckDocument *document);
// Saves a document in which only the INI file has changed, without touching the sheet's file.
bool deck_document_save_settings(DeckDocument *document, Problems *problems);
// Names another sheet of the workbook in the INI file on disk, unless that sheet is no deck. The
// [columns] of this one are dropped. The caller then opens the deck again.
bool deck_document_choose_sheet(const DeckDocument *document, const char *name, Problems *problems);
