// Modal dialogs. Call them last in a frame; only the last one begun gets input.
#pragma once

#include "widgets/controls.h"

// Dims the window and returns the area inside a centred panel, below its title. The size is the
// whole panel's, shrunk to fit the window. Escape and the close button set `*open` to false, and
// so does a click outside, unless the dialog has a field to type in. Always pair it with
// ui_dialog_end.
Rect ui_dialog_begin(Ui *ui, const char *title, double width, double height, bool *open);
void ui_dialog_end(Ui *ui);
// Cuts a dialog's foot from `inside`, with a Done button that closes it. Returns the rest of the
// foot.
Rect ui_dialog_foot(Ui *ui, Rect *inside);

typedef enum { ANSWER_PENDING, ANSWER_ACCEPT, ANSWER_OTHER, ANSWER_CANCEL } Answer;

typedef struct {
    const char *title;
    const char *message;
    const char *accept; // the main button
    const char *other;  // a second choice, or NULL
    const char *cancel; // default "Cancel"; "" leaves the button out
    bool danger;        // accepting destroys something
} Question;

// Call it in each frame until the answer is no longer pending.
Answer ui_confirm(Ui *ui, Question question);
