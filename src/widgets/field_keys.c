// What each key does in a text field.
#include "widgets/keyboard.h"
#include "widgets/state.h"

static const Key UNDO = KEY_CTRL | 'z';
static const Key REDO = KEY_CTRL | 'y';
static const Key REDO_SHIFTED = KEY_CTRL | KEY_SHIFT | 'z';

bool typing_uses_key(const Typing *typing, Key key) {
    if (key == UNDO) {
        return typing->editor.undo->len > 0;
    }
    if (key == REDO || key == REDO_SHIFTED) {
        return typing->editor.redo->len > 0;
    }
    const Key bare = key & ~(Key)KEY_MODIFIERS;
    if (bare >= SDLK_F1 && bare <= SDLK_F12) {
        return false;
    }
    static const Key WITH_CTRL[] = {'a',         'c',        'v',
                                    'x',         SDLK_LEFT,  SDLK_RIGHT,
                                    SDLK_HOME,   SDLK_END,   SDLK_BACKSPACE,
                                    SDLK_DELETE, SDLK_INSERT};
    bool used = !(key & KEY_CTRL);
    for (size_t i = 0; i < G_N_ELEMENTS(WITH_CTRL); i++) {
        used |= bare == WITH_CTRL[i];
    }
    return used;
}

static int offset_after(const Typing *typing, int index, int characters) {
    const char *text = pango_layout_get_text(typing->layout);
    const int offset = (int)(g_utf8_offset_to_pointer(text + index, characters) - text);
    return MIN(offset, (int)typing->editor.text->len);
}

int typing_offset_at(const Typing *typing, int x, int y) {
    int index = 0;
    int trailing = 0;
    pango_layout_xy_to_index(typing->layout, x, y, &index, &trailing);
    return offset_after(typing, index, trailing);
}

static int cursor_line(const Typing *typing, int *x) {
    int line = 0;
    pango_layout_index_to_line_x(typing->layout, typing->editor.cursor, FALSE, &line, x);
    return line;
}

static bool is_right_to_left(const Typing *typing) {
    const PangoLayoutLine *line =
        pango_layout_get_line_readonly(typing->layout, cursor_line(typing, NULL));
    return line->resolved_dir == PANGO_DIRECTION_RTL;
}

// Left and Right go the way that they point, in right-to-left text too.
static int sideways(const Typing *typing, int direction, Stride stride, bool extend) {
    const Editor *editor = &typing->editor;
    const int onwards = is_right_to_left(typing) ? -direction : direction;
    if (!extend && stride == STRIDE_CHARACTER && editor->cursor != editor->anchor) {
        return onwards < 0 ? editor_selection_start(editor) : editor_selection_end(editor);
    }
    return editor_neighbour(editor, onwards, stride);
}

static int line_edge(const Typing *typing, bool end) {
    const int number = cursor_line(typing, NULL);
    const PangoLayoutLine *line = pango_layout_get_line_readonly(typing->layout, number);
    if (!end) {
        return line->start_index;
    }
    // The very end of a wrapped line is the start of the next.
    const PangoLayoutLine *next = pango_layout_get_line_readonly(typing->layout, number + 1);
    const int offset = line->start_index + line->length;
    return next && next->start_index == offset ? offset_after(typing, offset, -1) : offset;
}

static bool move_vertically(Typing *typing, int direction, bool extend) {
    int x = 0;
    const int number = cursor_line(typing, &x) + direction;
    if (number < 0 || number >= pango_layout_get_line_count(typing->layout)) {
        return false;
    }
    int index = 0;
    int trailing = 0;
    pango_layout_line_x_to_index(pango_layout_get_line_readonly(typing->layout, number), x, &index,
                                 &trailing);
    editor_move(&typing->editor, offset_after(typing, index, trailing), extend);
    return true;
}

static bool apply_move(Typing *typing, Key bare, Stride stride, bool extend) {
    Editor *editor = &typing->editor;
    const bool far = stride == STRIDE_WORD;
    switch (bare) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
        editor_move(editor, sideways(typing, bare == SDLK_LEFT ? -1 : 1, stride, extend), extend);
        return true;
    case SDLK_UP:
    case SDLK_DOWN:
        return move_vertically(typing, bare == SDLK_UP ? -1 : 1, extend);
    case SDLK_HOME:
        editor_move(editor, far ? 0 : line_edge(typing, false), extend);
        return true;
    case SDLK_END:
        editor_move(editor, far ? G_MAXINT : line_edge(typing, true), extend);
        return true;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        editor_erase(editor, bare == SDLK_BACKSPACE ? -1 : 1, stride);
        return true;
    default:
        return false;
    }
}

// On a Mac, Command reaches to the edge of the line, and only Option goes by words.
static bool apply_line_move(Typing *typing, Key bare, bool extend) {
    Editor *editor = &typing->editor;
    const bool erases = bare == SDLK_BACKSPACE || bare == SDLK_DELETE;
    if (!erases && bare != SDLK_LEFT && bare != SDLK_RIGHT) {
        return false;
    }
    if (!erases) {
        const bool end = (bare == SDLK_RIGHT) != is_right_to_left(typing);
        editor_move(editor, line_edge(typing, end), extend);
        return true;
    }
    if (editor->cursor == editor->anchor) {
        editor_move(editor, line_edge(typing, bare == SDLK_DELETE), true);
    }
    editor_erase(editor, bare == SDLK_DELETE ? 1 : -1, STRIDE_CHARACTER);
    return true;
}

static void copy_selection(Editor *editor, bool cut) {
    g_autofree char *selected = editor_selected_text(editor);
    if (*selected) {
        ui_clipboard_set(selected);
    }
    if (cut) {
        editor_insert(editor, "", EDIT_OTHER);
    }
}

static void paste(Editor *editor) {
    g_autofree char *text = ui_clipboard_get();
    if (*text) {
        editor_insert(editor, text, EDIT_OTHER);
    }
}

bool typing_apply_key(Typing *typing, Key key) {
    Editor *editor = &typing->editor;
    if (!typing_uses_key(typing, key)) {
        return false;
    }
    if (key == UNDO) {
        editor_undo(editor);
    } else if (key == REDO || key == REDO_SHIFTED) {
        editor_redo(editor);
    } else if (key == (KEY_CTRL | 'a')) {
        editor_select_all(editor);
    } else if (key == (KEY_CTRL | 'c') || key == (KEY_CTRL | SDLK_INSERT)) {
        copy_selection(editor, false);
    } else if (key == (KEY_CTRL | 'x') || key == (KEY_SHIFT | SDLK_DELETE)) {
        copy_selection(editor, true);
    } else if (key == (KEY_CTRL | 'v') || key == (KEY_SHIFT | SDLK_INSERT)) {
        paste(editor);
    } else if (editor->multiline && (key & ~(Key)KEY_SHIFT) == SDLK_RETURN) {
        editor_insert(editor, "\n", EDIT_OTHER);
    } else {
        const Key bare = key & ~(Key)KEY_MODIFIERS;
        const bool extend = key & KEY_SHIFT;
        return (keyboard_is_mac() && (key & KEY_CTRL) && apply_line_move(typing, bare, extend)) ||
               apply_move(typing, bare, key & (KEY_CTRL | KEY_ALT) ? STRIDE_WORD : STRIDE_CHARACTER,
                          extend);
    }
    return true;
}
