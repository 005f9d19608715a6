#include "widgets/field.h"

#include "widgets/state.h"

enum { PADDING_X = 10, PADDING_Y = 7, DEFAULT_MAX_LENGTH = 10000, WHEEL_NOTCH = 40 };

void typing_init(Typing *typing) {
    editor_init(&typing->editor);
    typing->given = g_string_new("");
    typing->preedit = g_string_new("");
    typing->left_text = g_string_new("");
}

void typing_clear(Typing *typing) {
    editor_clear(&typing->editor);
    g_string_free(typing->given, TRUE);
    g_string_free(typing->preedit, TRUE);
    g_string_free(typing->left_text, TRUE);
    g_clear_object(&typing->layout);
}

void typing_follow_focus(Ui *ui) {
    Typing *typing = &ui->typing;
    if (!typing->owner || typing->owner == ui->focus.id) {
        return;
    }
    if (typing->dirty) {
        typing->left = typing->owner;
        g_string_assign(typing->left_text, typing->editor.text->str);
        ui->unsettled = true;
    }
    typing->owner = 0;
}

static void show_caret(Ui *ui) {
    ui->typing.blink_start = ui->time;
    ui->typing.follow_caret = true;
}

static void load(Ui *ui, const char *text) {
    Typing *typing = &ui->typing;
    editor_load(&typing->editor, text);
    g_string_truncate(typing->preedit, 0);
    typing->dirty = false;
    typing->shift = (Point){0};
}

static void take_text(Ui *ui, Id id, const char *text, Field field) {
    Typing *typing = &ui->typing;
    typing_follow_focus(ui);
    typing->editor.multiline = field.multiline;
    typing->editor.max_length = field.max_length > 0 ? field.max_length : DEFAULT_MAX_LENGTH;
    if (typing->owner != id) {
        typing->owner = typing->last_owner = id;
        load(ui, text);
        if (!ui->focus.by_pointer && !field.multiline) {
            editor_select_all(&typing->editor);
        }
        typing->blink_start = ui->time;
        typing->follow_caret = !ui->focus.by_pointer;
    } else if (!typing->echo_due && !g_str_equal(text, typing->given->str) &&
               !g_str_equal(text, typing->editor.text->str)) {
        load(ui, text);
        show_caret(ui);
    }
    // The answer to a change may come in any pass before the next painting.
    typing->echo_due &= !ui->painting;
    g_string_assign(typing->given, text);
}

static void read_pointer(Ui *ui, Rect inside, Interaction interaction) {
    Typing *typing = &ui->typing;
    if (typing->editor.multiline) {
        int height = 0;
        pango_layout_get_pixel_size(typing->layout, NULL, &height);
        if (height > inside.h * ui->scale) {
            typing->shift.y -= ui_wheel(ui, inside) * WHEEL_NOTCH * ui->scale;
        }
    }
    const bool selecting = interaction.dragging && ui->input.kind == INPUT_MOVE;
    if (!(interaction.pressed || selecting) || typing->preedit->len > 0) {
        return;
    }
    const Point origin = typing_origin(ui, inside);
    const int offset =
        typing_offset_at(typing, pango_units_from_double(ui->pointer.at.x * ui->scale - origin.x),
                         pango_units_from_double(ui->pointer.at.y * ui->scale - origin.y));
    if (selecting || ui->pointer.clicks < 2) {
        editor_move(&typing->editor, offset, selecting || (ui->input.modifiers & KEY_SHIFT));
    } else if (ui->pointer.clicks == 2) {
        editor_select_word(&typing->editor, offset);
    } else {
        editor_select_all(&typing->editor);
    }
    show_caret(ui);
}

// Returns whether Enter was pressed.
static bool read_keyboard(Ui *ui) {
    Typing *typing = &ui->typing;
    const Input input = ui->input;
    if (input_take(ui, INPUT_TEXT)) {
        g_string_truncate(typing->preedit, 0);
        editor_insert(&typing->editor, input.text, EDIT_TYPING);
    } else if (input_take(ui, INPUT_PREEDIT)) {
        g_autofree char *valid = g_utf8_make_valid(input.text, -1);
        g_string_assign(typing->preedit, valid);
        if (*valid) {
            editor_insert(&typing->editor, "", EDIT_TYPING);
        }
    } else if (input.kind != INPUT_KEY) {
        return false;
    } else if (input.key == SDLK_ESCAPE) {
        // With nothing to commit, the same press also closes a dialog around the field.
        if (typing->dirty || !ui->context.layer) {
            input_take(ui, INPUT_KEY);
        }
        ui_focus_clear(ui);
    } else if (typing->preedit->len > 0 || typing_apply_key(typing, input.key)) {
        // While an input method composes, the keys are its own.
        input_take(ui, INPUT_KEY);
    } else {
        return input_take_key(ui, SDLK_RETURN);
    }
    show_caret(ui);
    return false;
}

static FieldEdit edit(Ui *ui, Rect inside, Interaction interaction) {
    Typing *typing = &ui->typing;
    const char *before = g_string_chunk_insert(ui->strings, typing->editor.text->str);
    typing_lay_out(ui, inside);
    read_pointer(ui, inside, interaction);
    const bool entered = read_keyboard(ui);
    const FieldEdit result = {.text = g_string_chunk_insert(ui->strings, typing->editor.text->str),
                              .changed = !g_str_equal(before, typing->editor.text->str),
                              .committed = entered,
                              .entered = entered,
                              .focused = true};
    typing->dirty = (typing->dirty || result.changed) && !entered;
    typing->echo_due = (typing->echo_due || result.changed) && !entered;
    typing_lay_out(ui, inside);
    typing_draw(ui, inside);
    return result;
}

static Rect draw_frame(Ui *ui, Rect rect, Field field, Interaction interaction) {
    const Colour resting = interaction.hovered ? theme.faint : theme.line;
    const Colour valid = interaction.focused ? theme.focus : resting;
    ui_box(ui, rect, RADIUS, theme.sunken);
    ui_outline(ui, rect, RADIUS, interaction.focused ? 2 : 1, field.invalid ? theme.danger : valid);
    Rect inside = rect_inset(rect, PADDING_X, field.multiline ? PADDING_Y : 4);
    if (field.glyph) {
        ui_glyph(ui, rect_cut_left(&inside, 14, GAP), field.glyph, theme.muted);
    }
    return inside;
}

FieldEdit ui_text_field(Ui *ui, Rect rect, const char *name, const char *text, Field field) {
    const Control control = {.name = name, .autofocus = field.autofocus, .radius = -1};
    const Interaction interaction = interact_with(ui, rect, control, TRAIT_TEXT);
    const Id id = ui->last.id;
    const Rect inside = draw_frame(ui, rect, field, interaction);
    FieldEdit result = {.text = g_string_chunk_insert(ui->strings, text ? text : "")};
    if (interaction.focused) {
        take_text(ui, id, result.text, field);
        result = edit(ui, inside, interaction);
    } else {
        typing_follow_focus(ui);
        if (ui->typing.left == id) {
            ui->typing.left = 0;
            result.text = g_string_chunk_insert(ui->strings, ui->typing.left_text->str);
            result.committed = true;
        }
        ui_text(ui, inside, result.text, (TextStyle){.wrap = field.multiline});
    }
    if (!*result.text && !(interaction.focused && ui->typing.preedit->len > 0)) {
        ui_text(ui, inside, field.placeholder,
                (TextStyle){.colour = theme.faint, .wrap = field.multiline});
    }
    result.id = id;
    return result;
}

void ui_field_surround(Ui *ui, FieldEdit *edit, Field field, const char *before,
                       const char *after) {
    Typing *typing = &ui->typing;
    Editor *editor = &typing->editor;
    focus_set(ui, placed_find(ui->placed, edit->id), true);
    if (typing->last_owner == edit->id && g_str_equal(editor->text->str, edit->text)) {
        typing->owner = edit->id;
    }
    take_text(ui, edit->id, edit->text, field);
    g_autofree char *selected = editor_selected_text(editor);
    g_autofree char *whole = g_strconcat(before, selected, after, NULL);
    editor_insert(editor, whole, EDIT_OTHER);
    if (*selected == '\0') {
        editor_move(editor, editor->cursor - (int)strlen(after), false);
    }
    typing->dirty = typing->echo_due = edit->changed = true;
    edit->text = g_string_chunk_insert(ui->strings, editor->text->str);
    show_caret(ui);
}

FieldEdit ui_string_field(Ui *ui, Rect rect, const char *name, GString *text, Field field) {
    const FieldEdit result = ui_text_field(ui, rect, name, text->str, field);
    if (result.changed) {
        g_string_assign(text, result.text);
    }
    return result;
}

bool ui_has_uncommitted_text(const Ui *ui) {
    return ui->typing.owner != 0 && ui->typing.owner == ui->focus.id && ui->typing.dirty;
}
