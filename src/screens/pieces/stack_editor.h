// Building a stack. Cards are dragged in, about and out. A click, Space or Delete takes one out,
// and Shift with Up or Down moves the focused one.
#pragma once

#include "screens/pieces/stack_view.h"

// Starts at zero. The caller keeps it between frames, and may set `stack` at any time.
typedef struct {
    // Taking out a hero can leave it over its limit, so ask stack_is_legal() before using it.
    Stack stack;
    // What it would be if the card being dragged were let go now: show odds and pools from this.
    Stack preview;
    StackLayout layout; // of `preview`, as it was last drawn
    int pointed;        // the place that has the pointer or the ring, or -1
    bool refocus;
    int refocus_place;
    double full_until;
} StackEditor;

void ui_stack_editor(const Pieces *pieces, Rect cards, StackEditor *editor, int base_limit);
// Says for a moment that the stack is full. Call it after anything that is drawn over the stack.
void stack_editor_notice(Ui *ui, const StackEditor *editor);

// Puts the card at the bottom. If there is no room for it, the editor says so.
void stack_editor_add(const Pieces *pieces, StackEditor *editor, CardId card, int base_limit);

// Makes any control a source of cards for the editors: call it on `drag_started`. `from` is where
// the control lies.
void card_drag_begin(const Pieces *pieces, Rect from, CardId card);

// "3 of 5 cards"; lasts until the end of this pass.
const char *stack_size_text(const Pieces *pieces, const Stack *stack, int base_limit);
