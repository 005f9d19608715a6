// What the Layout page is working on: the side, the selected elements, and the drag in hand. Places
// are in points on the card.
#pragma once

#include "paint/placement.h"
#include "state/layout/layout_edit.h"
#include "state/layout/snap.h"

typedef enum { DRAG_NONE, DRAG_MOVE, DRAG_RESIZE, DRAG_TURN } DragKind;

// The document is not edited until the drag ends.
typedef struct {
    DragKind kind;
    Grip grip;
    Point from;
    SnapLines lines;
    Pulled pulled; // the selection's box, as it would be
    double turn;
    Point shift;                           // of a move
    Element elements[LAYOUT_MAX_ELEMENTS]; // each pinned where it would lie on this card
    int first, end;                        // the elements that may look different
    Area repainted;                        // where those lie, or if they only shift, where they lay
    bool only_shifts;                      // all of those move by `shift`, and nothing else
} LayoutDrag;

// Starts at zero. The screen reads it, and changes it only through the calls below.
typedef struct {
    const Layout *layout;
    Ini *ini; // of the layout's text
    Painter *painter;
    CardId card;
    Placement placement;
    guint64 placed_look;
    CardSide side;
    ElementSet selected;
    int selected_count;
    int chosen;     // the last to be selected, whose values are shown; -1 if there is none
    int arriving;   // one more than the element to select in the next layout
    bool has_freed; // an element from its column or leader; the screen says so, and clears this
    LayoutDrag drag;
} LayoutEditor;

void layout_editor_clear(LayoutEditor *editor);
// Call in each pass. The selection keeps to its elements' names when the layout changes.
void layout_editor_follow(LayoutEditor *editor, Painter *painter, const Deck *deck, CardId card);

void layout_editor_turn_to(LayoutEditor *editor, CardSide side);
// -1 selects nothing.
void layout_editor_select(LayoutEditor *editor, int element);
void layout_editor_toggle(LayoutEditor *editor, int element);
void layout_editor_select_all(LayoutEditor *editor);
// For an element of the layout that an edit has just made. -1 does nothing.
void layout_editor_select_next(LayoutEditor *editor, int element);
// The element above or below on this side, or -1.
int layout_editor_neighbour(const LayoutEditor *editor, int element, int direction);

// The topmost that is shown there, unless it is a frame round something smaller; or -1.
int layout_editor_element_at(const LayoutEditor *editor, Point point);
// Whether a press there should take hold of the selection rather than select another element.
bool layout_editor_holds(const LayoutEditor *editor, Point point);
// False if a box of the selection comes from a cell.
bool layout_editor_can_move(const LayoutEditor *editor);
// As written; the whole card if it is left out.
Area layout_editor_box(const LayoutEditor *editor, int element);

// Where the element lies on this card, or would if the drag ended now.
PlacedElement layout_editor_place(const LayoutEditor *editor, int element);

void layout_editor_begin_drag(LayoutEditor *editor, DragKind kind, Grip grip, Point from);
// `constrained` and `reach` are as in Pull.
void layout_editor_drag(LayoutEditor *editor, Point to, bool constrained, double reach);
// A NULL document drops the drag.
void layout_editor_end_drag(LayoutEditor *editor, DeckDocument *document);

void layout_editor_nudge(LayoutEditor *editor, DeckDocument *document, Point by);
// Several elements line up with each other, and one with the safe area.
void layout_editor_align(LayoutEditor *editor, DeckDocument *document, Axis axis, Flush flush);

// Adds a picture, as the deck names it. One shaped like the card covers the card, beneath its words
// and symbols, and the art moves into its window if it has one. Any other is centred on `at`.
void layout_editor_add_picture(LayoutEditor *editor, DeckDocument *document, const char *written,
                               Point at, Problems *problems);
