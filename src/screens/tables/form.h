// The pieces from which every panel of the Tables screen lays itself out and sets up its sides.
#pragma once

#include "model/table_terms.h"
#include "screens/tables/desk.h"
#include "widgets/widgets.h"

enum { ROW_HEIGHT = 28, STEPPER_WIDTH = 104, BOX_PADDING = 10, POWER_LENGTH = 40 };

// The set-up is on the left, the table above, and the dice below.
typedef struct {
    Rect setup, table, dice;
} PanelAreas;

PanelAreas panel_areas(Rect area);
// Draws a panel and returns its inside, with less padding than ui_panel.
Rect panel_box(Ui *ui, Rect rect);
// Frees `text` and returns a copy that lasts until the end of this pass.
const char *for_this_pass(Ui *ui, char *text);

Rect form_row(Rect *area);
// Cuts a row with a label, and returns `width` units at its right for the control.
Rect form_labelled(Ui *ui, Rect *area, const char *label, double width);
void form_heading(Ui *ui, Rect *area, const char *text, Colour colour);
void form_note(Ui *ui, Rect *area, const char *text, Colour colour);
// Each cuts a row, and returns true on a change. `help` may be NULL.
bool form_stepper(Ui *ui, Rect *area, const char *label, int *value, int min, int max,
                  const char *help);
bool form_checkbox(Ui *ui, Rect *area, const char *label, bool *value, const char *help);
// A side's name beside a mark in its colour.
void form_side_name(Ui *ui, Rect *area, Desk *desk, CombatSystem system, SideNames *names,
                    Side side);

// What is typed in a power field, which may not be a power yet.
typedef struct {
    char text[4 * POWER_LENGTH + 1];
    Decimal shown; // the stored power that `text` stands for or is to replace
    unsigned reloads;
    DecimalStatus status;
} PowerDraft;

// `changed` is reported only when `*power` has taken a new value. Enter leaves the field, so that
// Space and the digits work on the dice again.
FieldEdit power_field(Ui *ui, Rect rect, const char *name, const Desk *desk, PowerDraft *draft,
                      Decimal *power);
// Cuts the reason why the draft is no power, if there is one.
void power_message(Ui *ui, Rect *area, const PowerDraft *draft);
