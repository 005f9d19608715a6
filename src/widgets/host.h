// The kit as its host sees it: feed it input and have it paint. Screens need none of this.
#pragma once

#include "media/canvas.h"
#include "widgets/ui.h"

typedef enum {
    INPUT_NONE,
    INPUT_MOVE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_RIGHT_PRESS,
    INPUT_WHEEL,
    INPUT_LEAVE, // the pointer left the window
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_PREEDIT, // what an input method is composing
} InputKind;

typedef struct {
    InputKind kind;
    Point point;  // moves, presses and releases, in device pixels
    int clicks;   // 2 for the second press of a double click
    double wheel; // notches
    Key key;
    gunichar character; // that the key types, in any script, where that is plain; otherwise 0
    bool repeat;
    Key modifiers;
    const char *text;
} Input;

typedef void (*UiFrame)(Ui *ui, void *data);

Ui *ui_new(UiFrame frame, void *data);
void ui_free(Ui *ui);

// The size is in device pixels.
void ui_resize(Ui *ui, int width, int height, double scale);
void ui_set_time(Ui *ui, double seconds);
// Runs the frame for this input without painting, and again until its effects have settled.
void ui_handle(Ui *ui, Input input);
// Attach it to a renderer before the first painting.
Canvas *ui_canvas(Ui *ui);
Redrawn ui_paint(Ui *ui);
// When to paint again if there is no input; INFINITY for never.
double ui_wake_time(const Ui *ui);
// True while a text field has the focus.
bool ui_is_typing(const Ui *ui);
// In that field.
Rect ui_caret(const Ui *ui);
bool ui_pointer_is_on_text(const Ui *ui);
bool ui_has_modal(const Ui *ui);

// A control or a text that the last painting showed, for tests.
typedef struct {
    const char *text; // a control's name
    Rect rect;        // the visible part, in device pixels
    bool is_control;
    bool usable; // an enabled control that is not under a dialog
    bool focused;
    bool cut_short; // a text that ends in an ellipsis
} ShownItem;

void ui_record_shown_items(Ui *ui);
// Lasts until the next painting.
const ShownItem *ui_shown_items(const Ui *ui, int *count);
