// Text fields, with selection, clipboard, word moves, undo and input methods.
#pragma once

#include "widgets/draw.h"

typedef struct {
    const char *placeholder;
    Glyph glyph;    // at the left, as in a search field
    bool multiline; // wraps and scrolls; Enter starts a line
    bool invalid;   // outlined as an error
    bool autofocus;
    int max_length; // in characters; default 10,000
} Field;

typedef struct {
    const char *text; // what the field now holds; lasts until the end of this pass
    bool changed;     // by this event
    bool committed;   // Enter was pressed, or the focus left after a change
    bool entered;     // Enter was pressed
    bool focused;
    gsize id; // the kit's own
} FieldEdit;

// Shows `text`. While focused the field keeps what was typed, so the caller may store each change,
// only the valid ones, or only the committed one. It reloads if `text` changes for another reason.
// Escape leaves the field. Ctrl+Z passes to the screen when the field has nothing to undo.
FieldEdit ui_text_field(Ui *ui, Rect rect, const char *name, const char *text, Field field);
// Puts text on each side of the selection of a field that this pass has shown, or of the place
// where its cursor last was, and gives it the focus back. `edit` is what the field returned.
void ui_field_surround(Ui *ui, FieldEdit *edit, Field field, const char *before, const char *after);
// The same as ui_text_field, storing each change in `text`.
FieldEdit ui_string_field(Ui *ui, Rect rect, const char *name, GString *text, Field field);
// Whether the focused field has a change that is not yet committed.
bool ui_has_uncommitted_text(const Ui *ui);
