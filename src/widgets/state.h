// What the kit remembers between passes, and the calls that its files share. Private to the kit.
#pragma once

#include "media/typesetter.h"
#include "widgets/controls.h"
#include "widgets/editor.h"
#include "widgets/host.h"
#include "widgets/scroll.h"

// 0 is nothing, and the layer beneath all dialogs.
typedef gsize Id;

enum { NESTING_MAX = 32, TOAST_MAX = 3, TYPE_AHEAD_SIZE = 32 };

typedef enum {
    TRAIT_FOCUSABLE = 1 << 0,
    TRAIT_SOLID = 1 << 1, // takes presses
    TRAIT_ARROWS_X = 1 << 2,
    TRAIT_ARROWS_Y = 1 << 3,
    TRAIT_TEXT = 1 << 4,
    TRAIT_DIGITS = 1 << 5,
    TRAIT_AUTOFOCUS = 1 << 6,
    TRAIT_LEAVES_ENTER = 1 << 7,
} Traits;

// A control as one pass laid it out.
typedef struct {
    Id id, layer;
    Rect rect, visible;
    Traits traits;
    const Scroll *scroll; // the area around it; only ever compared
} Placed;

// What each kind of begin changes and its end restores.
typedef struct {
    Id scope, layer;
    Rect clip;
    double opacity;
    bool disabled;
    bool leaves_enter;
    const Scroll *scroll;
    guint first_control; // in that scroll area
    double content_top;
    bool *dialog_open;
    Rect dialog_panel;
} Context;

typedef struct {
    Point at, pressed_at, moved;
    bool inside;
    bool resting;   // it has not moved since the last key
    Id over;        // the topmost control under it
    bool over_seen; // in this pass
    Id held;
    int clicks;
    double grip;        // how far down a scroll bar's thumb it holds
    double repeat_time; // when a held step button next acts
    bool dragging, drag_started;
} Pointer;

// Drawn after the frame, so that no neighbour covers it.
typedef struct {
    Rect rect, clip;
    double radius;
} Ring;

typedef struct {
    Id id;
    Traits traits;
    Rect rect;
    Ring ring;
    bool by_pointer;
    bool reveal;   // scroll areas should bring it into view
    bool to_next;  // the next control takes it
    bool activate; // Enter or Space found no other use
    bool in_scroll;
    GHashTable *by_layer; // to give back when a dialog closes
} Focus;

typedef struct {
    OverlayPaint paint;
    void *data;
    Rect rect;
} Overlay;

typedef struct {
    const char *kind; // NULL when nothing is dragged
    Overlay overlay;
} Drag;

typedef struct {
    Id candidate; // asked for one in this pass
    Id owner;
    double due, last_shown;
    bool showing, dismissed;
    const char *cut_text; // under the pointer and ending in an ellipsis, in this pass
    Rect cut_rect;
    Rect anchor;
    Overlay overlay;
} Tooltip;

typedef struct {
    char *text;
    Tone tone;
    double until;
} Toast;

// The open list of a dropdown.
typedef struct {
    Id owner;
    bool owner_seen;
    char **options;
    int count, current, highlighted;
    int picked; // -1 until the user picks
    Rect anchor;
    double width;
    Scroll scroll;
} Menu;

// The focused text field.
typedef struct {
    Id owner;
    Id last_owner; // whose text and selection the editor still holds
    Editor editor;
    GString *given; // the caller's text in the last pass
    GString *preedit;
    bool echo_due; // the caller may be about to hand back a change
    bool dirty;    // changed since it was last committed
    PangoLayout *layout;
    Point shift; // how far the text is scrolled, in device pixels
    bool follow_caret;
    double blink_start;
    Rect caret;
    Id left; // a field with a change still to commit
    GString *left_text;
} Typing;

// Keys typed in quick succession at a stepper or a list.
typedef struct {
    Id owner;
    char text[TYPE_AHEAD_SIZE];
    double until;
} TypeAhead;

struct Ui {
    UiFrame frame;
    void *frame_data;
    Rect window;
    double scale;
    double time, wake_time;
    bool painting;
    GStringChunk *strings;
    bool unsettled; // another pass is needed

    Input input; // INPUT_NONE once something takes it
    bool keyboard_in_use;

    Context context;
    Context outer[NESTING_MAX];
    int depth;
    Id top_layer;   // as of the last pass
    GArray *layers; // of Id, begun in this pass

    GArray *placed, *placed_before;
    GHashTable *id_uses;
    Placed last;
    Interaction last_interaction;
    bool scroll_hovered, scroll_hovered_before;

    Pointer pointer;
    Focus focus;
    Drag drag;
    Tooltip tooltip;
    Toast toasts[TOAST_MAX];
    Menu menu;
    Typing typing;
    TypeAhead type_ahead;
    char *chooser_folder;

    Canvas *canvas;
    Typesetter *typesetter;
    GArray *shown_items; // NULL unless recording
    GStringChunk *shown_texts;
};

// pass.c
void context_push(Ui *ui);
// A dialog or a list, which takes all input from what lies beneath.
void context_push_layer(Ui *ui, const char *name);
void context_pop(Ui *ui);
Id id_make(Id scope, const char *name, int index);
void shown_item_add(Ui *ui, ShownItem item);

// input.c
// False under a dialog.
bool input_is_live(const Ui *ui);
bool input_take(Ui *ui, InputKind kind);
// As ui_key, but for the focused control itself.
bool input_take_key(Ui *ui, Key key);
bool key_activates(Key key);
// True if the key would press the control with the ring, and so is no shortcut.
bool key_presses_focus(const Ui *ui, Key key);
bool type_ahead_is_open(const Ui *ui, Id owner);
// Adds to what `owner` was typed lately, and returns it all.
const char *type_ahead_append(Ui *ui, Id owner, gunichar character);

// interact.c
void pointer_begin_pass(Ui *ui);
void pointer_end_pass(Ui *ui);
// True if the pointer is in `rect`, and no control that comes later lies over it there.
bool pointer_reaches(const Ui *ui, Rect rect);
Interaction interact_with(Ui *ui, Rect rect, Control control, Traits extra);
const Placed *placed_find(const GArray *placed, Id id);

// focus.c
void focus_set(Ui *ui, const Placed *control, bool by_pointer);
bool focus_is_shown(const Ui *ui);
void focus_draw_ring(Ui *ui);
void focus_end_pass(Ui *ui);

// overlay.c and toast.c
void overlays_end_pass(Ui *ui);
// Has the whole of a shortened text shown on hover, unless a control has more to say.
void tooltip_offer_whole(Ui *ui, Rect rect, const char *text);
void toasts_draw(Ui *ui);

// dropdown.c
void menu_end_pass(Ui *ui);

// field.c, field_keys.c and field_view.c
void typing_init(Typing *typing);
void typing_clear(Typing *typing);
// Lets go of a field that has lost the focus, keeping any change for it to commit.
void typing_follow_focus(Ui *ui);
void typing_lay_out(Ui *ui, Rect inside);
// Scrolls as needed and returns the layout's corner in device pixels.
Point typing_origin(Ui *ui, Rect inside);
void typing_draw(Ui *ui, Rect inside);
bool typing_uses_key(const Typing *typing, Key key);
// False if the key means nothing to the text.
bool typing_apply_key(Typing *typing, Key key);
// The byte offset nearest a point of the layout, in Pango units.
int typing_offset_at(const Typing *typing, int x, int y);

// draw.c
Point device_point(const Ui *ui, Point point);
Rect device_rect(const Ui *ui, Rect rect);
// With the current fade.
Colour draw_colour(const Ui *ui, Colour colour);
// Gives the canvas the current clip. False if nothing in `rect` would show.
bool draw_prepare(Ui *ui, Rect rect);
void draw_tinted(Ui *ui, Rect rect, Sprite sprite, Colour tint);
// A box that floats above the rest.
void draw_floating(Ui *ui, Rect rect, double radius, Colour colour);
// A control's fill, lighter under the pointer and darker when held.
Colour colour_reacting(Colour colour, Interaction interaction);

// text.c
TextFont text_font(const Ui *ui, TextStyle style);
