// The standard controls. Those that edit a value return true when the user changes it.
// Wrap any of them in ui_disable_begin and ui_disable_end, or follow it with ui_tooltip.
#pragma once

#include "widgets/draw.h"

typedef enum { BUTTON_NORMAL, BUTTON_PRIMARY, BUTTON_QUIET, BUTTON_DANGER } ButtonKind;

typedef struct {
    ButtonKind kind;
    Key key;          // handled, and shown where there is room
    Glyph glyph;      // before the label
    const char *help; // a tooltip
    bool icon_only;   // the label and key become its tooltip
    bool selected;    // a toggle that is on
    bool disabled;
    bool autofocus;
} Button;

bool ui_button(Ui *ui, Rect rect, const char *label, Button button);
double ui_button_width(Ui *ui, const char *label, Button button);
// Each cuts a button of its natural width, and GAP, from that end of `row`.
bool ui_button_left(Ui *ui, Rect *row, const char *label, Button button);
bool ui_button_right(Ui *ui, Rect *row, const char *label, Button button);

typedef struct {
    const char *label; // NULL leaves it out
    Button button;
} LabelledButton;

// Equal buttons fill the row. The others take their natural widths from that end, in the order
// given.
typedef enum { BUTTONS_EQUAL, BUTTONS_LEFT, BUTTONS_RIGHT } ButtonOrder;

// A row of buttons, cut from `row`. Returns the place in the table of the one pressed, or -1.
#define BUTTONS(ui, row, order, ...)                                                               \
    ui_buttons(ui, row, order, TABLE_OF(LabelledButton, __VA_ARGS__))
int ui_buttons(Ui *ui, Rect *row, ButtonOrder order, const LabelledButton *buttons, int count);

bool ui_checkbox(Ui *ui, Rect rect, const char *label, bool *value);

// `name` identifies the control and is not drawn: a form adds the label.
bool ui_segmented(Ui *ui, Rect rect, const char *name, const char *const *options, int count,
                  int *chosen);
// A `*chosen` of -1 shows `name`, which makes a menu. Long lists scroll; typing jumps.
bool ui_dropdown(Ui *ui, Rect rect, const char *name, const char *const *options, int count,
                 int *chosen);
// The same behind a button that shows only a glyph. Returns the item that was picked, or -1.
int ui_menu(Ui *ui, Rect rect, const char *name, Glyph glyph, const char *const *items, int count);
// A whole number that can be stepped or typed; 104 units wide is enough.
bool ui_stepper(Ui *ui, Rect rect, const char *name, int *value, int min, int max);

typedef struct {
    double min, max;
    double step; // 0 is continuous
} SliderRange;

bool ui_slider(Ui *ui, Rect rect, const char *name, double *value, SliderRange range);
// A negative fraction shows work of unknown length.
void ui_progress(Ui *ui, Rect rect, double fraction);

// The background of a row in a list; the caller draws on it.
Interaction ui_list_row(Ui *ui, Rect rect, Control control, bool selected);

// Draws a panel, with a heading unless `title` is NULL, and returns the area left inside.
Rect ui_panel(Ui *ui, Rect rect, const char *title);
// A hairline through the middle of `rect`, along its longer side.
void ui_divider(Ui *ui, Rect rect);

typedef enum { TONE_INFO, TONE_GOOD, TONE_WARNING, TONE_ERROR } Tone;

// Cuts a tinted, wrapped message with a glyph from the top of `area`.
void ui_notice(Ui *ui, Rect *area, Tone tone, const char *text);
// The same with a button beside it. True if that is pressed.
bool ui_notice_with_button(Ui *ui, Rect *area, Tone tone, const char *text, const char *label);
// A message that floats at the foot of the window for a few seconds.
void ui_toast(Ui *ui, Tone tone, const char *text);
// Takes it away early, if it is still shown.
void ui_toast_withdraw(Ui *ui, const char *text);
