// Takes what another program changed in a deck's files into the document, as one step to undo.
#pragma once

#include "state/deck/deck_document.h"
#include "state/deck/merge/conflicts.h"

// True if the files have changed since this document last read or wrote them.
bool deck_document_disk_changed(const DeckDocument *document);
// The files as they are now. NULL as for deck_document_open.
DeckDocument *deck_document_reread(const DeckDocument *document, Problems *problems);
// The same in another encoding, which merging the result will name in the INI file.
DeckDocument *deck_document_reread_as(DeckDocument *document, const char *encoding,
                                      Problems *problems);

// What the document and `fresh` have both changed.
Conflicts *deck_document_conflicts(const DeckDocument *document, const DeckDocument *fresh);
// Keeps the changes of both, and where they conflict, those chosen. `fresh` is spent.
void deck_document_merge(DeckDocument *document, DeckDocument *fresh, Conflicts *chosen);
