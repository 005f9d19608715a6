// What a document's sheet is saved as: CSV, a new workbook, or its own workbook with the edits in
// it.
#pragma once

#include "state/deck/deck_document.h"

// Fills in `csv` and `workbook` for saving `sheet`, a copy of the document's, at `path`. `ini` must
// be there already. The sheet is left with the formulas that the new file has.
bool deck_document_encode(const DeckDocument *document, Sheet *sheet, const char *path,
                          DeckTexts *texts, Problems *problems);
// For a document that was made from text: if its file is a workbook, takes that and its formulas.
void deck_document_find_workbook(DeckDocument *document);
