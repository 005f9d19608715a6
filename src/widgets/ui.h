// The core of the immediate-mode kit: passes, time, keys, pointer, focus and dragging.
//
// A screen's frame function runs once for each input event, with drawing switched off, and once
// more to paint. So keep it cheap, change state only when a widget reports something, and animate
// from ui_time() rather than by counting calls. Later controls lie on top of earlier ones.
#pragma once

#include "base/rect.h"

#include <SDL_keycode.h>
#include <glib.h>

typedef struct Ui Ui;

// The whole window, at least 1024 by 640.
Rect ui_window(const Ui *ui);
// Device pixels to a logical unit.
double ui_scale(const Ui *ui);
bool ui_is_painting(const Ui *ui);
// A formatted string that lasts until the end of this pass.
const char *ui_format(Ui *ui, const char *format, ...) G_GNUC_PRINTF(2, 3);
// Frees `text`, which may be NULL, and returns a copy that lasts as long.
const char *ui_take(Ui *ui, char *text);

// Seconds. The window sleeps until there is input, unless each frame asks again with one of these.
double ui_time(const Ui *ui);
void ui_animate(Ui *ui);
void ui_wake_after(Ui *ui, double seconds);

// An SDLK_ code or lower-case character, with modifiers: `KEY_CTRL | 's'`. 0 is no key.
// Keypad keys arrive as their ordinary twins, and Command as Ctrl.
typedef guint32 Key;
enum { KEY_CTRL = 1 << 26, KEY_SHIFT = 1 << 27, KEY_ALT = 1 << 28 };
enum { KEY_MODIFIERS = KEY_CTRL | KEY_SHIFT | KEY_ALT };

// True, for the first caller only, when the key is pressed. Never true under a dialog, nor for a
// key that the focused control uses: a text field leaves only F keys and Ctrl keys such as Ctrl+S.
// Tab and arrows that nobody takes move the focus.
bool ui_key(Ui *ui, Key key);
// True if a key is pressed that nothing has taken so far, other than a Ctrl or Alt key, an F key or
// one that moves the focus. It is left for whoever asks later.
bool ui_any_key(const Ui *ui);
// "Ctrl+S", "Space", "←"; lasts until the end of this pass.
const char *ui_key_name(Ui *ui, Key key);

// Those held during the event of this pass, such as KEY_SHIFT with a click.
Key ui_modifiers(const Ui *ui);
Point ui_pointer(const Ui *ui);
// True if the pointer is in the visible part of `rect` and not under a dialog or list.
bool ui_pointer_in(const Ui *ui, Rect rect);
// Takes the wheel's turn, in notches with away from the user positive, if the pointer is in `rect`.
double ui_wheel(Ui *ui, Rect rect);

// A control is known from pass to pass by its name (or `id`), its index and the scopes around it.
// Controls alike in all three are told apart by their order.
typedef struct {
    const char *name; // what a user would call it; tests find it by this
    const char *id;   // replaces a name that changes
    int index;
    const char *help; // a tooltip
    bool disabled;    // only `hovered` is reported
    bool no_focus;    // left out of the Tab order
    bool passive;     // only `hovered` and tooltips: presses go to the control beneath
    bool arrows_x;    // while focused, Left and Right arrive as `step_x`
    bool arrows_y;    // likewise Up and Down as `step_y`
    bool autofocus;   // takes the focus whenever nothing has it
    double radius;    // of the focus ring, which the kit draws; 0 is RADIUS, negative is no ring
} Control;

typedef struct {
    bool hovered;
    bool held;           // the button went down on it and is still down
    bool pressed;        // it went down just now
    bool clicked;        // released on it without dragging, or Enter or Space
    bool by_keyboard;    // with `clicked`
    bool double_clicked; // comes with the second `clicked`
    bool right_clicked;
    bool drag_started, dragging, drag_ended;
    Point drag;  // from the press to the pointer, while held
    Point moved; // the pointer's move in this event, while held
    bool focused;
    bool focus_shown; // focused, and the keyboard is in use
    int step_x, step_y;
} Interaction;

// The primitive under every widget. Enter and Space go to the focused control only while its ring
// shows, and are otherwise free as shortcuts.
Interaction ui_interact(Ui *ui, Rect rect, Control control);
void ui_scope_begin(Ui *ui, const char *name, int index);
void ui_scope_end(Ui *ui);
// Gives the focus to the next control that can take it; call it in one pass, not in all.
void ui_focus_next(Ui *ui);
// The same if `*wanted`, which it then clears.
void ui_focus_next_if(Ui *ui, bool *wanted);
void ui_focus_clear(Ui *ui);
// True if the keyboard was used more recently than the pointer.
bool ui_keyboard_in_use(const Ui *ui);
// Every control until the matching end is dimmed and disabled, if `disabled`.
void ui_disable_begin(Ui *ui, bool disabled);
void ui_disable_end(Ui *ui);
// If `leaves`, only Space presses the controls until the matching end, and Enter stays a shortcut.
void ui_leave_enter_begin(Ui *ui, bool leaves);
void ui_leave_enter_end(Ui *ui);

// Paints something on top of the whole window, from a copy of the data that was given with it.
typedef void (*OverlayPaint)(Ui *ui, Rect rect, const void *data);

typedef struct {
    const char *kind; // a string literal; targets ask for a kind
    const void *data; // copied
    size_t size;
    Rect rect; // where the thing lay; it follows the pointer from there
    OverlayPaint paint;
} DragPayload;

// Call on `drag_started`. Escape cancels the drag.
void ui_drag_begin(Ui *ui, DragPayload payload);
// The data of this kind being dragged anywhere, or NULL.
const void *ui_dragged(const Ui *ui, const char *kind);
// The data of this kind just released over `rect`, or NULL. The first target to ask takes it.
const void *ui_dropped(Ui *ui, Rect rect, const char *kind);

// Tooltips belong to the control just before, and show on hover and on keyboard focus.
bool ui_tooltip_wanted(Ui *ui);
void ui_tooltip(Ui *ui, const char *text);
// The kit draws the bubble; `paint` fills an area of `width` by `height` inside it.
void ui_tooltip_custom(Ui *ui, double width, double height, OverlayPaint paint, const void *data,
                       size_t size);
// A tooltip for an area that is no control.
void ui_tooltip_at(Ui *ui, Rect rect, const char *text);

void ui_clipboard_set(const char *text);
// For the caller to g_free; "" if it holds no text.
char *ui_clipboard_get(void);
