// A deck ready to play, paint and print. It never changes once made, so threads may share it;
// an edit makes a new one. All its text is valid UTF-8.
#pragma once

#include "base/colour.h"
#include "base/problems.h"
#include "base/vocabulary.h"
#include "model/layout.h"
#include "rules/card.h"

#include <glib.h>

enum {
    DECK_MAX_CARDS = 10000,
    DECK_MAX_COUNT = 10000, // copies of one card
    DECK_MAX_COST = 1000000,
    DECK_MAX_STACK_BONUS = 1000,
    DECK_MAX_NAME = 500,   // characters
    DECK_MAX_TEXT = 10000, // characters
    DECK_MAX_ZOOM = 8,
};

typedef struct {
    Symbol items[SYMBOL_MAX]; // as written, without repeats
    int count;
} SymbolList;

// Which part of a picture fills its frame.
typedef struct {
    double x, y; // 0 to 1: how far the overhang is slid; 0.5 centres the picture
    double zoom; // 1 just covers the frame
} ArtCrop;

#define ART_CROP_CENTRED ((ArtCrop){0.5, 0.5, 1})

// What a card carries besides its rules.
typedef struct {
    char *name;
    char *rules;    // may be empty; has markup
    char *text;     // may be empty
    char *art;      // as written; NULL for none
    char *art_path; // resolved against the deck's folder; the file may be missing
    ArtCrop crop;
    SymbolList front, back;
    int count;
    int cost;
    bool has_cost;
    guint64 look;               // for caches: two cards with the same look are painted alike
    int line;                   // in the CSV file
    int first_cell, cell_count; // for deck_cell_at
} CardInfo;

// How a symbol or a die looks. The ink on it is chosen for contrast.
typedef struct {
    char *key;       // the lower-case word that files use: "shield", "melee"
    char *label;     // what players read: "Shield", "Cannons"
    char *icon_path; // NULL draws the label's initial
    Rgb colour;
    int icon_line;      // in the INI file; 0 if that names no icon
    bool keeps_colours; // its icon is painted as it is drawn
} Emblem;

// A column of the deck's sheet.
typedef struct {
    const char *heading;
    bool is_own; // the designer's, which the game does not read
} CardColumn;

typedef struct DeckBuilder DeckBuilder;

typedef struct {
    const char *frame; // the shipped layout that it has for want of its own
    Rgb paper, ink, border, back;
    char *title_font; // families, or font files
    char *label_font;
    char *text_font;
} DeckStyle;

typedef struct Deck Deck;
struct Deck {
    char *path;        // the CSV file; NULL if the deck has none
    char *folder;      // that file's, or NULL
    char *link_folder; // if `path` is a link, its own folder, where pictures are looked for first
    char *title;
    int stack_limit;
    bool is_assumed; // something had to be assumed about its sheet's columns or rows
    Rules rules;
    CardInfo *infos; // parallel to rules.cards, in file order
    Emblem symbols[SYMBOL_MAX];
    int symbol_count;
    Emblem dice[DIE_COUNT];
    DeckStyle style;
    const Layout *layout;
    bool has_own_layout;
    char *layout_path; // the file that the INI file names, or NULL
    CardColumn *columns;
    int column_count;
    DeckBuilder *builder;      // what it is part of, so that a shallow copy of it works as it does
    guint64 serial;            // differs between any two decks made by this process, for caches
    guint64 look;              // the same for decks whose symbols and dice are painted alike
    const Deck *first, *rival; // NULL unless it is these two joined; see deck_join.h
};

const Deck *deck_ref(const Deck *deck);
void deck_unref(const Deck *deck);
// Makes `*held` a reference to `deck` in place of its own. Either may be NULL.
void deck_replace(const Deck **held, const Deck *deck);

// For `g_autoptr(DeckRef) deck = …`, which holds one reference.
typedef const Deck DeckRef;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DeckRef, deck_unref)

// Both ignore case, outer spaces and Unicode normal form. A symbol answers to its key or its label.
CardId deck_find_card(const Deck *deck, const char *name);
Symbol deck_find_symbol(const Deck *deck, const char *word);
// The card of that name, or CARD_NONE and an error that suggests another.
CardId deck_require_card(const Deck *deck, const char *name, Where where, Problems *problems);
// Every word that names a symbol.
const Vocabulary *deck_symbol_words(const Deck *deck);

// The copies of each card, for a Supply. The caller g_frees it.
int *deck_counts(const Deck *deck);
// The full path of a picture as the deck's files would name it, for the caller to g_free.
char *deck_resolve_path(const Deck *deck, const char *written);
// As it is written in the sheet.
const char *deck_cell_at(const Deck *deck, CardId card, int column);
// What messages call its layout.
const char *deck_layout_name(const Deck *deck);

bool deck_faces_equal(const Face *a, const Face *b);
// True if the decks differ at most in words and pictures.
bool deck_plays_alike(const Deck *a, const Deck *b);
