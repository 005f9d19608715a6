// The dice tray that every system shares: dice to roll or enter, the result, and what to do next.
#pragma once

#include "screens/tables/form.h"

typedef struct {
    int lowest, highest;
    Colour colour;
} NumberDie;

typedef struct {
    const char *label;
    NumberDie die;
} TraySlot;

typedef struct {
    CombatSystem system;
    TraySlot slots[CAST_DICE]; // parallel to the cast's dice
    int count;
    int thrown_again_from; // the first slot to be entered anew if all are full with no result
    bool ready;            // the set-up allows a combat
    bool finished;         // the dice have given a result, so another die starts a new throw
    bool tall;             // the words go down between the main button and Discard
    const char *heading;   // may be NULL
    const char *text;      // the result, or what is wanted
} Tray;

// A ready tray with a die for each side.
Tray tray_for_sides(CombatSystem system, const SideNames *names, int sides);
// Makes the last line of `words` the heading, and the rest the text.
void tray_tell(Tray *tray, Ui *ui, const char *words);
// Returns the row for buttons. An applied result shows its words from the log instead of `text`.
Rect tray_show(Desk *desk, Ui *ui, Rect rect, const Tray *tray);

// True while the dice are in the air, when the result must not show.
bool tray_is_tumbling(const Desk *desk, const Ui *ui, CombatSystem system);
// True if the first `count` dice are there and their result has not been applied.
bool tray_has_dice(const Desk *desk, CombatSystem system, int count);
// Puts `count` dice on the table, in the air if `rolled`.
void tray_cast(Desk *desk, CombatSystem system, const int *dice, int count, bool rolled);

// Each cuts a button from `row`. The first is the main one, on Space.
bool tray_main_button(Ui *ui, Rect *row, const char *label, bool disabled);
// Rolls each die that has not been entered.
void tray_roll_button(Desk *desk, Ui *ui, Rect *row, const Tray *tray);
// One of two that are the owner's to choose between, so neither is on Space.
bool tray_choice_button(Ui *ui, Rect *row, const char *label, Key key);
void tray_discard_button(Desk *desk, Ui *ui, Rect *row, CombatSystem system);
// Stands in for the buttons while the dice tumble. False once they have landed.
bool tray_skip_button(Desk *desk, Ui *ui, Rect *row, CombatSystem system);
