#include "widgets/editor.h"

#include <pango/pango.h>
#include <string.h>

enum { UNDO_MAX = 200 };

typedef struct {
    int cursor, anchor;
    char text[];
} Snapshot;

void editor_init(Editor *editor) {
    *editor = (Editor){.text = g_string_new(""),
                       .max_length = G_MAXINT,
                       .undo = g_ptr_array_new_with_free_func(g_free),
                       .redo = g_ptr_array_new_with_free_func(g_free)};
}

void editor_clear(Editor *editor) {
    g_string_free(editor->text, TRUE);
    g_ptr_array_unref(editor->undo);
    g_ptr_array_unref(editor->redo);
}

void editor_load(Editor *editor, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_string_assign(editor->text, valid);
    g_ptr_array_set_size(editor->undo, 0);
    g_ptr_array_set_size(editor->redo, 0);
    editor_move(editor, (int)editor->text->len, false);
}

int editor_selection_start(const Editor *editor) {
    return MIN(editor->cursor, editor->anchor);
}

int editor_selection_end(const Editor *editor) {
    return MAX(editor->cursor, editor->anchor);
}

char *editor_selected_text(const Editor *editor) {
    const int start = editor_selection_start(editor);
    return g_strndup(editor->text->str + start, editor_selection_end(editor) - start);
}

void editor_move(Editor *editor, int offset, bool extend) {
    editor->cursor = CLAMP(offset, 0, (int)editor->text->len);
    if (!extend) {
        editor->anchor = editor->cursor;
    }
    editor->last_edit = EDIT_OTHER;
}

void editor_select_all(Editor *editor) {
    editor_move(editor, 0, false);
    editor_move(editor, (int)editor->text->len, true);
}

typedef enum { STOP_CHARACTER, STOP_WORD_START, STOP_WORD_END, STOP_WORD_EDGE } Stop;

static bool is_stop(PangoLogAttr attributes, Stop stop) {
    switch (stop) {
    case STOP_WORD_START:
        return attributes.is_word_start;
    case STOP_WORD_END:
        return attributes.is_word_end;
    case STOP_WORD_EDGE:
        return attributes.is_word_boundary;
    default:
        return attributes.is_cursor_position;
    }
}

static int next_stop(const GString *text, int offset, int direction, Stop stop) {
    const int length = (int)g_utf8_strlen(text->str, -1);
    g_autofree PangoLogAttr *attributes = g_new0(PangoLogAttr, length + 1);
    pango_get_log_attrs(text->str, (int)text->len, -1, pango_language_get_default(), attributes,
                        length + 1);
    int place = (int)g_utf8_pointer_to_offset(text->str, text->str + offset) + direction;
    while (place > 0 && place < length && !is_stop(attributes[place], stop)) {
        place += direction;
    }
    return (int)(g_utf8_offset_to_pointer(text->str, CLAMP(place, 0, length)) - text->str);
}

void editor_select_word(Editor *editor, int offset) {
    const int end = next_stop(editor->text, offset, 1, STOP_WORD_EDGE);
    editor_move(editor, next_stop(editor->text, end, -1, STOP_WORD_EDGE), false);
    editor_move(editor, end, true);
}

int editor_neighbour(const Editor *editor, int direction, Stride stride) {
    const Stop word_stop = direction < 0 ? STOP_WORD_START : STOP_WORD_END;
    return next_stop(editor->text, editor->cursor, direction,
                     stride == STRIDE_WORD ? word_stop : STOP_CHARACTER);
}

static void push_snapshot(const Editor *editor, GPtrArray *history) {
    Snapshot *snapshot = g_malloc(sizeof(Snapshot) + editor->text->len + 1);
    *snapshot = (Snapshot){editor->cursor, editor->anchor};
    memcpy(snapshot->text, editor->text->str, editor->text->len + 1);
    if (history->len == UNDO_MAX) {
        g_ptr_array_remove_index(history, 0);
    }
    g_ptr_array_add(history, snapshot);
}

static void replace(Editor *editor, int start, int end, const char *text, EditKind kind) {
    if (start == end && !*text) {
        return;
    }
    if (kind == EDIT_OTHER || kind != editor->last_edit) {
        push_snapshot(editor, editor->undo);
    }
    g_ptr_array_set_size(editor->redo, 0);
    g_string_erase(editor->text, start, end - start);
    g_string_insert(editor->text, start, text);
    editor_move(editor, start + (int)strlen(text), false);
    // Typing is undone a word at a time.
    editor->last_edit = g_str_equal(text, " ") ? EDIT_OTHER : kind;
}

void editor_insert(Editor *editor, const char *text, EditKind kind) {
    const int start = editor_selection_start(editor);
    const int end = editor_selection_end(editor);
    glong room = editor->max_length - g_utf8_strlen(editor->text->str, -1) +
                 g_utf8_strlen(editor->text->str + start, end - start);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) clean = g_string_new("");
    for (const char *at = valid; *at && room > 0; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        // A cell copied from a spreadsheet ends in a line break that nobody wants.
        const bool inner_break = character == '\n' && at[1];
        if (character == '\t' || (inner_break && !editor->multiline)) {
            character = ' ';
        }
        if (!g_unichar_iscntrl(character) || (character == '\n' && editor->multiline)) {
            g_string_append_unichar(clean, character);
            room--;
        }
    }
    replace(editor, start, end, clean->str, kind);
}

void editor_erase(Editor *editor, int direction, Stride stride) {
    const bool selected = editor->cursor != editor->anchor;
    const int other = selected ? editor->anchor : editor_neighbour(editor, direction, stride);
    replace(editor, MIN(editor->cursor, other), MAX(editor->cursor, other), "",
            selected ? EDIT_OTHER : EDIT_ERASING);
}

static void restore_snapshot(Editor *editor, GPtrArray *from, GPtrArray *to) {
    if (from->len == 0) {
        return;
    }
    push_snapshot(editor, to);
    g_autofree Snapshot *snapshot = g_ptr_array_steal_index(from, from->len - 1);
    g_string_assign(editor->text, snapshot->text);
    editor_move(editor, snapshot->anchor, false);
    editor_move(editor, snapshot->cursor, true);
}

void editor_undo(Editor *editor) {
    restore_snapshot(editor, editor->undo, editor->redo);
}

void editor_redo(Editor *editor) {
    restore_snapshot(editor, editor->redo, editor->undo);
}
