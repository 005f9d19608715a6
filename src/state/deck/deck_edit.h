// The edits of a deck document. Each is one step to undo, and touches only the cells and lines that
// it must.
#pragma once

#include "analysis/tune.h"
#include "state/deck/deck_document.h"

// These return the card to show next. Adding past DECK_MAX_CARDS and deleting the only card do
// nothing.
CardId deck_edit_add_card(DeckDocument *document, CardId after);
CardId deck_edit_duplicate_card(DeckDocument *document, CardId card);
CardId deck_edit_delete_card(DeckDocument *document, CardId card);
CardId deck_edit_move_card(DeckDocument *document, CardId card, int place);

// Why the card may not take this name, as a sentence; NULL if it may.
const char *deck_name_objection(const Deck *deck, CardId card, const char *name);
// The cards that raise it follow. Does nothing if there is an objection.
void deck_edit_rename(DeckDocument *document, CardId card, const char *name);

void deck_edit_field(DeckDocument *document, CardId card, DeckColumn column, const char *text);
// Any cell of the sheet; row -1 is the header.
void deck_edit_cell(DeckDocument *document, int row, int column, const char *text);
// `face` is COLUMN_FRONT or COLUMN_BACK.
void deck_edit_toggle_symbol(DeckDocument *document, CardId card, DeckColumn face, Symbol symbol);
// Suggested edits, all in one step.
void deck_edit_apply(DeckDocument *document, const SymbolEdit *edits, int count);
// Takes the symbol off the other face, and puts it on this one.
void deck_edit_move_symbol(DeckDocument *document, CardId card, DeckColumn face, Symbol symbol);
// A card keeps at least one mode.
void deck_edit_toggle_mode(DeckDocument *document, CardId card, Die mode);
// Also centres the picture. "" removes it.
void deck_edit_art(DeckDocument *document, CardId card, const char *art);
void deck_edit_crop(DeckDocument *document, CardId card, ArtCrop crop);

typedef struct {
    bool is_die;
    int index; // a Die or a Symbol
} EmblemId;

#define EMBLEM_OF_DIE(die) ((EmblemId){true, (die)})
#define EMBLEM_OF_SYMBOL(symbol) ((EmblemId){false, (symbol)})

const Emblem *deck_emblem(const Deck *deck, EmblemId id);
// Its section in the INI file: "symbol shield".
char *deck_emblem_section(const Deck *deck, EmblemId id);

// NULL or an empty value restores the default.
void deck_edit_setting(DeckDocument *document, const char *section, const char *key,
                       const char *value);
void deck_edit_ini_line(DeckDocument *document, int index, const char *text);
// Cells and faces that used the old label are rewritten with the key.
void deck_edit_label(DeckDocument *document, EmblemId id, const char *label);
void deck_edit_face(DeckDocument *document, Die die, int index, Face face);
// SYMBOL_NONE after an error.
Symbol deck_edit_add_symbol(DeckDocument *document, const char *name, Problems *problems);
// One of the deck's own; it also leaves every card and face.
void deck_edit_delete_symbol(DeckDocument *document, Symbol symbol);
