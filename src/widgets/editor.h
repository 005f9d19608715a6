// The text being edited in a field: its selection, its moves and its undo history.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Consecutive edits of one kind, other than EDIT_OTHER, are undone together.
typedef enum { EDIT_OTHER, EDIT_TYPING, EDIT_ERASING } EditKind;

typedef enum { STRIDE_CHARACTER, STRIDE_WORD } Stride;

typedef struct {
    GString *text;
    int cursor, anchor; // byte offsets; the selection lies between them
    bool multiline;
    int max_length; // in characters
    GPtrArray *undo, *redo;
    EditKind last_edit;
} Editor;

void editor_init(Editor *editor);
void editor_clear(Editor *editor);
// Starts afresh, with the cursor at the end.
void editor_load(Editor *editor, const char *text);

int editor_selection_start(const Editor *editor);
int editor_selection_end(const Editor *editor);
char *editor_selected_text(const Editor *editor);
void editor_move(Editor *editor, int offset, bool extend);
void editor_select_all(Editor *editor);
void editor_select_word(Editor *editor, int offset);
// The next place for the cursor, backwards if `direction` is negative.
int editor_neighbour(const Editor *editor, int direction, Stride stride);

// Replaces the selection, dropping control characters and whatever passes the length limit.
void editor_insert(Editor *editor, const char *text, EditKind kind);
// Erases the selection, or else one stride from the cursor.
void editor_erase(Editor *editor, int direction, Stride stride);
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);
