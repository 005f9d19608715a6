// The edits of a deck's layout. Each is one step to undo, and the first turns a shipped layout into
// a copy of the deck's own. One that would leave the layout with an error does nothing but report
// it. Elements are known by their place in the layout of the document's deck.
#pragma once

#include "model/layout.h"
#include "state/deck/deck_document.h"
#include "state/layout/small_print.h"

// Starts at zero.
typedef struct {
    bool has[LAYOUT_MAX_ELEMENTS];
} ElementSet;

// Replaces the layout with a copy of `model`, or with NULL, one that has no elements.
void layout_edit_start(DeckDocument *document, const Layout *model);
// The boxes are scaled along each axis.
void layout_edit_shape(DeckDocument *document, const NamedShape *shape);
// A key of the [layout] section.
bool layout_edit_setting(DeckDocument *document, const char *key, const char *value,
                         Problems *problems);
// Of each of the elements that takes a key of this name. An empty value is the usual one.
bool layout_edit_value(DeckDocument *document, const ElementSet *elements, const char *key,
                       const char *value, Problems *problems);
// Writes the boxes and turns in which `changed`, a copy of the layout's elements, differs, and
// frees those that it gives no column or leader. Steps with one label that come in quick succession
// are joined if `joins`.
void layout_edit_places(DeckDocument *document, const Element *changed, const char *label,
                        bool joins);

typedef struct {
    CardSide side;
    ElementType type;
    const char *name;    // numbered if it is taken; NULL for the type's
    const char *content; // its text or its file, or NULL
    Area box;            // empty for a size that suits the type, in the middle
    bool plain;          // its text is not markup
    SmallPrint corner;   // of a version or a date, in place of `box`
    int beneath;         // the element to put it under, or -1 for the top
    // A lower element to fix in `window` just under it, or NULL.
    const Element *framed;
    Area window;
} NewElement;

// These two return the new element, or -1.
int layout_edit_add(DeckDocument *document, NewElement element, Problems *problems);
// On the same side, the copy lies a little apart.
int layout_edit_duplicate(DeckDocument *document, int element, CardSide side, Problems *problems);
// Those that followed them stay where their boxes are, or take their leaders'.
void layout_edit_delete(DeckDocument *document, const ElementSet *elements);
bool layout_edit_rename(DeckDocument *document, int element, const char *name, Problems *problems);
// Moves it past `other`, which is of the same side.
void layout_edit_reorder(DeckDocument *document, int element, int other);
