// The layout file that a deck's INI file names, as a third part of its document.
#pragma once

#include "state/deck/deck_document.h"
#include "state/deck/merge/conflicts.h"

// What `[deck] layout` says, or NULL.
const char *deck_layout_setting(const Ini *ini);
// While it has any, the deck keeps the last layout that had none.
bool deck_layout_has_errors(const DeckDocument *document);
bool deck_problem_is_in_layout(const DeckDocument *document, const Problem *problem);

// Whether saving may write to its file, which only one in the deck's folder allows.
bool deck_layout_is_in_folder(const DeckDocument *document);

// Names a file as the deck's layout, unless it cannot be read.
bool deck_edit_use_layout(DeckDocument *document, const char *path, Problems *problems);
// `index` is one less than the line's number. NULL if there is no such line.
const char *deck_layout_line(const DeckDocument *document, int index);
void deck_edit_layout_line(DeckDocument *document, int index, const char *text);

// The rest are for the document's own files.

// A deck that has no layout file that can be read is given the name of a new one.
void step_change_layout(DeckDocument *document, const char *text);
// To make the next deck with, or NULL if there is no text. Adds its problems to the document's.
const Layout *deck_layout_for_compiling(DeckDocument *document, const Deck *earlier);
// Reads the file that a newly made deck names, unless it is known. True if the deck must be made
// again.
bool deck_layout_follow(DeckDocument *document, const Deck *deck);
void deck_layout_clear(DeckLayout *layout);

// As it is now; NULL if there is none to read.
char *deck_layout_read_disk(const DeckDocument *document);
// The text with both its own changes and those of `on_disk`. NULL if `merged` names another file.
char *deck_layout_merge(const DeckDocument *document, const char *on_disk, const Ini *merged,
                        Conflicts *conflicts);
// A name beside that deck for a file that is not there, or else holds just `text`, which may be
// NULL.
char *deck_layout_spare_name(const char *deck_path, const char *text);
