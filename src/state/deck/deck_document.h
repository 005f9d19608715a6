// A deck being edited: its files as they were written, mistakes and unknown columns included, with
// the playable deck that they make and a history to undo. Row N is card N. deck_edit.h has the
// edits.
#pragma once

#include "formats/deck/deck_headings.h"
#include "formats/deck/deck_texts.h"

typedef struct Step Step;

// See deck_layout.h.
typedef struct {
    char *text;      // mistakes included; NULL until there is one to read
    char *path;      // of its file, which may not exist yet
    char *disk_text; // as last read or written, or NULL
    // Kept, so that other edits need not read the text again.
    char *parsed_text;
    const Layout *parsed; // NULL if the text has errors
    Problems *problems;
    Ini *lines; // if it has problems
} DeckLayout;

// Read the first group, which lasts until the next change. Only a step of deck_history.h may change
// it, or undoing would go wrong.
typedef struct {
    char *path; // NULL for a new deck
    Sheet *sheet;
    Ini *ini;
    DeckLayout layout;
    const Deck *deck; // has a default in place of each bad cell
    DeckHeadings headings;
    Problems *problems;
    char *replaced_formula; // in words, until it is undone or the caller clears it; or NULL
    int done_before_formula;

    GPtrArray *steps; // of Step *
    int done;         // how many of them are in effect
    Step *open_step;
    int open_depth;
    guint64 first_revision, saved_revision;
    // The files as last read or written, which both sides of a merge started from.
    DeckTexts disk;
    char *disk_checksum;
    const char *chosen_encoding; // of a document read only to be merged; or NULL
    // Sets of paths: the pictures that the user chose, and those with the ones in the deck's
    // folder.
    GHashTable *chosen_pictures, *accepted_pictures;
} DeckDocument;

// An untitled deck of one plain card.
DeckDocument *deck_document_new(void);
// NULL, with errors, only if the file cannot be read as a deck at all. Lesser mistakes are in
// its `problems`.
DeckDocument *deck_document_open(const char *path, Problems *problems);
// The same with this encoding, unless it is NULL, in place of the one that the INI file names.
DeckDocument *deck_document_open_as(const char *path, const char *encoding, Problems *problems);
// The same from text, which counts as unsaved. `path` may be NULL.
DeckDocument *deck_document_from_text(const char *csv, const char *ini, const char *path,
                                      Problems *problems);
void deck_document_free(DeckDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DeckDocument, deck_document_free)

// As written, or else its default; "" if there is no such card or column.
const char *deck_document_cell(const DeckDocument *document, int card, DeckColumn column);
bool deck_problem_is_in_ini(const Problem *problem);
// The card whose row has this problem, or CARD_NONE.
CardId deck_document_problem_card(const DeckDocument *document, const Problem *problem);
bool deck_document_is_modified(const DeckDocument *document);
// What `[deck] encoding` says, or NULL.
const char *deck_document_encoding(const DeckDocument *document);
// Makes the deck anew, to be painted afresh after a picture has changed on disk.
void deck_document_refresh(DeckDocument *document);

// What would be undone or redone, such as "add Shield"; NULL if nothing.
const char *deck_document_undo_label(const DeckDocument *document);
const char *deck_document_redo_label(const DeckDocument *document);
// Both return the card that the step concerned, or CARD_NONE. It may be one past the last.
CardId deck_document_undo(DeckDocument *document);
CardId deck_document_redo(DeckDocument *document);

// Writes the sheet and the INI file, all or nothing. The name says whether it is CSV or a workbook.
// Pictures that the user chose, and those of the folder that the deck leaves, are copied beside
// them, so that the folder can be shared. After a failure the document is as it was.
bool deck_document_save(DeckDocument *document, const char *path, Problems *problems);
// The INI file that saving there would replace, if it holds something else; or NULL.
char *deck_document_foreign_ini(const DeckDocument *document, const char *path);
// The paths of the pictures that saving there would copy only if they were chosen first.
GPtrArray *deck_document_pictures_to_offer(const DeckDocument *document, const char *path);
void deck_document_choose_picture(DeckDocument *document, const char *path);
// True unless the deck is new or shipped.
bool deck_document_has_own_file(const DeckDocument *document);
// A path that is not yet taken in the user's documents, named after the deck.
char *deck_document_spare_path(const DeckDocument *document);
// What to write in a cell for this picture: a copy of it beside the deck, or until the deck has a
// file of its own, its full path. NULL after an error.
char *deck_document_import(DeckDocument *document, const char *picture, Problems *problems);
