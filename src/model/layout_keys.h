// What an element of a layout can be told: one table of keys, which the reader, the painter, the
// editor's form and the manual's test all follow.
#pragma once

#include "base/colour.h"
#include "model/shape.h"

#include <glib.h>

typedef enum {
    ELEMENT_TEXT,
    ELEMENT_PICTURE,
    ELEMENT_SHAPE,
    ELEMENT_ART,
    ELEMENT_ATTACK,
    ELEMENT_SYMBOLS,
    ELEMENT_ABILITIES,
    ELEMENT_STRIP,
    ELEMENT_TYPE_COUNT,
} ElementType;

// NULL-ended.
extern const char *const ELEMENT_TYPE_KEYS[ELEMENT_TYPE_COUNT + 1];

typedef enum {
    ANCHOR_LEFT = 1 << 0,
    ANCHOR_CENTRE = 1 << 1,
    ANCHOR_RIGHT = 1 << 2,
    ANCHOR_TOP = 1 << 3,
    ANCHOR_MIDDLE = 1 << 4,
    ANCHOR_BOTTOM = 1 << 5,
} Anchor;

typedef enum {
    FIGURE_RECTANGLE,
    FIGURE_ELLIPSE,
    FIGURE_CIRCLE,
    FIGURE_DIAMOND,
    FIGURE_TRIANGLE,
    FIGURE_HEXAGON,
    FIGURE_STAR,
    FIGURE_BEVELLED,
} FigureKind;

typedef enum { BLEND_DOWN, BLEND_ACROSS, BLEND_BANDS } Blend;
typedef enum { FIT_STRETCH, FIT_COVER, FIT_CONTAIN } PictureFit;
typedef enum { WEIGHT_REGULAR, WEIGHT_SEMIBOLD, WEIGHT_BOLD } Weight;
typedef enum { MODES_ALL, MODES_FIRST, MODES_OTHERS } ModesShown;
typedef enum { SYMBOLS_OF_THIS_SIDE, SYMBOLS_OF_FRONT, SYMBOLS_OF_BACK } SymbolsShown;
typedef enum { DIRECTION_ACROSS, DIRECTION_DOWN } Direction;

enum { FILL_MAX_COLOURS = 8 };

typedef struct {
    Colour colours[FILL_MAX_COLOURS];
    int count; // 0 paints nothing
} Fill;

// Clockwise from the top left.
typedef struct {
    double radii[4];
} Corners;

// The value of each key, under the key's own name. Lengths are in points, and no text is NULL.
typedef struct {
    Area box; // empty for the whole card
    double turn, opacity, min_height, grow;
    const char *when, *unless, *in_column, *follow;

    const char *text, *file;
    const char *font, *label_font; // "" for the deck's
    double size, min_size;         // a `min_size` of 0 is two thirds of `size`
    double spacing, leading, outline_width, icon_size, gap;
    Colour colour, tint, outline;
    Fill fill;
    Corners corner;

    unsigned anchor;
    Weight weight;
    Flush align, valign;
    PictureFit fit;
    FigureKind shape;
    Blend blend;
    ModesShown modes;
    SymbolsShown of;
    Direction direction;
    bool bleed, stretch, markup, italic, capitals, emblem, badges, labels;
} ElementStyle;

typedef enum {
    VALUE_BOX,
    VALUE_LENGTH, // written in millimetres
    VALUE_NUMBER,
    VALUE_CORNERS, // one length or four
    VALUE_YES_NO,
    VALUE_CHOICE,
    VALUE_CHOICES, // any of them, parted by spaces
    VALUE_COLOUR,
    VALUE_FILL, // colours parted by commas
    VALUE_TEXT,
    VALUE_FILE,
    VALUE_FONT,      // a family, or a file
    VALUE_CONDITION, // `heading`, or `heading = this, that`
    VALUE_NAME,      // of an element or a column of them
} ValueKind;

static inline bool value_kind_is_free_text(ValueKind kind) {
    return kind == VALUE_TEXT || kind == VALUE_FILE || kind == VALUE_FONT ||
           kind == VALUE_CONDITION;
}

typedef struct {
    const char *name;  // in the file: "min_size"
    const char *label; // in a form: "Shrink to"
    size_t offset;     // in ElementStyle
    ValueKind kind;
    unsigned types;             // a bit for each ElementType that takes it
    const char *usual;          // its value when it is left out, as it would be written
    const char *help;           // a sentence
    double min, max;            // of a length or a number
    const char *const *choices; // NULL-ended
} LayoutKey;

// Every key but `type`, in the order of a form. A name comes twice where types differ over it.
extern const LayoutKey LAYOUT_KEYS[];
extern const int LAYOUT_KEY_COUNT;

bool layout_key_applies(const LayoutKey *key, ElementType type);
// NULL if that type has no such key.
const LayoutKey *layout_key_find(ElementType type, const char *name);

// With every key at its usual value.
ElementStyle element_style_usual(ElementType type);
// Sets the key from text with no fields left in it. The style points into `text` afterwards. False,
// with the style as it was, if the text is no value of this key.
bool element_style_set(ElementStyle *style, const LayoutKey *key, const char *text);
// Why that was refused, and a way out, for the caller to g_free.
char *layout_key_refusal(const LayoutKey *key, const char *text);

// "#rrggbb", "#rrggbbaa", a name or "none"; then perhaps "on" another colour, and "40%".
bool layout_parse_colour(const char *text, Colour *colour);
