// Forms, declared as a table of what they show and edit:
//
//     if (FORM(ui, &area, FORM_BESIDE(92),
//              {"Paper", SEGMENTS(&options->paper, PAPERS, PAPER_COUNT)},
//              {"Cutting", .kind = ITEM_HEADING},
//              {"Crop marks", CHECKBOX(&options->crop_marks), .help = "Lines to cut along"})) {
//         changed = true;
//     }
#pragma once

#include "widgets/controls.h"
#include "widgets/field.h"

typedef enum {
    ITEM_HEADING, // the label alone, over what follows
    ITEM_NOTE,    // the label alone, small and wrapped
    ITEM_DIVIDER,
    ITEM_PLACE, // a labelled place for a control of the caller's
    ITEM_BUTTON,
    ITEM_CHECKBOX,
    ITEM_DROPDOWN,
    ITEM_SEGMENTS,
    ITEM_STEPPER,
    ITEM_SLIDER,
    ITEM_AMOUNT, // a typed number; each valid one is stored, and a bad one is explained
    ITEM_TEXT,
} FormItemKind;

typedef struct {
    const char *label; // also the control's name
    FormItemKind kind;
    const char *help; // a tooltip
    bool hidden, disabled;
    bool beside;     // shares the row of the item before
    bool unlabelled; // the control speaks for itself, and takes the label's room
    double width;    // in a shared row, as for ROW; by default FILL
    double height;   // of the control; by default the form's
    int tag;         // the caller's own, to tell which item changed

    // The rest are set by the macros below, but for `colour`, `button`, `field` and `unit_size`.
    Colour colour; // of a heading or a note
    Rect *place;
    bool *flag;
    int *number;
    const char *const *options;
    int min, max; // of a stepper; for options, `max` is their count
    double *amount;
    SliderRange range;
    const char *unit;
    double unit_size; // one shown unit in the stored ones; by default 1
    Button button;
    const char *text;
    FieldEdit *edit;
    Field field;
} FormItem;

// Accepts an int or an enum, and nothing else.
#define INT_OR_ENUM(pointer) _Generic((pointer), int * : (pointer), unsigned * : (int *)(pointer))

#define PLACE(rect) .kind = ITEM_PLACE, .place = (rect)
// Sets `*pressed`, unless that is NULL, when it is pressed.
#define BUTTON(pressed) .kind = ITEM_BUTTON, .flag = (pressed)
#define CHECKBOX(value) .kind = ITEM_CHECKBOX, .flag = (value)
#define DROPDOWN(chosen, names, count)                                                             \
    .kind = ITEM_DROPDOWN, .number = INT_OR_ENUM(chosen), .options = (names), .max = (count)
#define SEGMENTS(chosen, names, count)                                                             \
    .kind = ITEM_SEGMENTS, .number = INT_OR_ENUM(chosen), .options = (names), .max = (count)
#define STEPPER(value, least, most)                                                                \
    .kind = ITEM_STEPPER, .number = (value), .min = (least), .max = (most)
#define SLIDER(value, least, most, step)                                                           \
    .kind = ITEM_SLIDER, .amount = (value), .range = {least, most, step}
// The range is in the unit shown.
#define AMOUNT(value, least, most, name)                                                           \
    .kind = ITEM_AMOUNT, .amount = (value), .range = {least, most, 0}, .unit = (name)
#define TEXT_FIELD(shown, result) .kind = ITEM_TEXT, .text = (shown), .edit = (result)

typedef struct {
    // Labels stand to the left of their controls if one of these is set, and otherwise above.
    double label_width, control_width;
    bool compact; // lower rows, closer together
} FormStyle;

#define FORM_ABOVE ((FormStyle){0})
#define FORM_BESIDE(width) ((FormStyle){.label_width = (width)})

// Cuts the rows from the top of `area`. Returns the item that the user changed or pressed, or NULL.
#define FORM(ui, area, style, ...) ui_form(ui, area, style, TABLE_OF(FormItem, __VA_ARGS__))
const FormItem *ui_form(Ui *ui, Rect *area, FormStyle style, const FormItem *items, int count);
