// How a deck's cards are laid out: elements in the order that they are painted. It never changes
// once made, so threads and decks may share it.
#pragma once

#include "model/layout_keys.h"

enum {
    LAYOUT_VERSION = 1,
    LAYOUT_MAX_ELEMENTS = 200,
    LAYOUT_MAX_VALUE = 2000,         // characters, as written
    LAYOUT_MAX_FIELDS = 200,         // different ones
    LAYOUT_MAX_FILLED_BYTES = 65536, // past this, a value takes in no more cells
};

// Where a {field} gets its text.
typedef enum {
    FIELD_CELL, // {rarity}: the sheet, as it is written
    FIELD_DECK, // {deck.ink}
    FIELD_CARD, // {card.attack_colour}: what the game makes of the row
} FieldSource;

typedef struct {
    FieldSource source;
    int index;  // a DeckField or a CardField
    char *name; // as first written, without its braces
    char *key;  // that by text_fold_key
    int line;
} LayoutField;

typedef struct {
    const char *words;        // come before the field
    const LayoutField *field; // NULL in the last part
} TemplatePart;

// A value that differs from card to card.
typedef struct {
    const LayoutKey *key;
    int line;
    TemplatePart *parts;
} Template;

// Holds if the field is not empty, or if it has one of the values.
typedef struct {
    const LayoutField *field; // NULL if there is no condition
    GStrv values;             // by text_fold; NULL for any
} Condition;

typedef struct {
    const char *section; // "front.band", as written
    const char *name;    // "band"
    const char *key;     // that by text_fold_key
    CardSide side;
    ElementType type;
    int line;
    ElementStyle style; // with the usual value in place of each template
    GArray *templates;  // of Template
    Condition when, unless;
    int column; // the first element of its column, or -1
    int leader; // the element that it follows, or -1
} Element;

typedef struct {
    char *text;        // of the file
    char *file;        // its name in messages, and where its pictures may be; NULL if it has none
    const char *title; // may be empty
    CardShape shape;
    Element background; // a shape whose fill lies under both sides and their bleed
    Element *elements;  // of both sides
    int element_count;
    GPtrArray *fields;     // of LayoutField *
    GStringChunk *strings; // what the elements' text points into
} Layout;

// A poker card with nothing on it, for a reader to fill in.
Layout *layout_new(void);
Element element_new(ElementType type);
const Layout *layout_ref(const Layout *layout);
void layout_unref(const Layout *layout);
typedef const Layout LayoutRef;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LayoutRef, layout_unref)

// The element of that name on that side, or -1.
int layout_find(const Layout *layout, CardSide side, const char *name);
// NULL unless that key of the element holds a field.
const Template *element_template(const Element *element, const char *key);

typedef enum {
    DECK_FIELD_TITLE,
    DECK_FIELD_STACK,
    DECK_FIELD_PAPER,
    DECK_FIELD_INK,
    DECK_FIELD_BORDER,
    DECK_FIELD_BACK,
    DECK_FIELD_TITLE_FONT,
    DECK_FIELD_LABEL_FONT,
    DECK_FIELD_TEXT_FONT,
    DECK_FIELD_CARDS,
    DECK_FIELD_COUNT,
} DeckField;

typedef enum {
    CARD_FIELD_NAME,
    CARD_FIELD_RULES,
    CARD_FIELD_TEXT,
    CARD_FIELD_COST,
    CARD_FIELD_ART,
    CARD_FIELD_NUMBER,
    CARD_FIELD_ATTACK,
    CARD_FIELD_ATTACK_COLOUR,
    CARD_FIELD_ATTACK_COLOURS,
    CARD_FIELD_FRONT,
    CARD_FIELD_BACK,
    CARD_FIELD_COUNT,
} CardField;

// Such as "deck.ink" and "card.name"; NULL-ended.
extern const char *const DECK_FIELD_KEYS[DECK_FIELD_COUNT + 1];
extern const char *const CARD_FIELD_KEYS[CARD_FIELD_COUNT + 1];
