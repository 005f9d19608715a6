// The combat results table's panel, on the Tables screen and over the battle screen.
#pragma once

#include "screens/tables/panels.h"
#include "tables/crt_result.h"

// Starts at zero.
typedef struct {
    Scroll setup, working, rows;
    PowerDraft quick_powers[SIDE_COUNT];
    int shown_units[SIDE_COUNT]; // whose quality's table is on show, where units differ
    int first_column;            // on show, of a table too wide for the window
    Chooser *table_chooser;

    bool editing; // a unit, in a dialog
    bool adding;  // the unit is new, so its name is wanted first
    Side edited_side;
    int edited_unit;
    PowerDraft unit_power;

    // The quick look-up's or the full forces, worked out when the desk changes.
    CrtCombat combat;
    CrtAssessment assessment;
    bool assessed;
    unsigned revision; // of the desk, plus one
    bool recentre;     // the grid should bring the column and the roll into view
} CrtPanel;

// `areas.setup` is the caller's to shorten.
void crt_panel(CrtPanel *panel, Desk *desk, Ui *ui, PanelAreas areas);
// Call it last in the frame.
void crt_panel_dialogs(CrtPanel *panel, Desk *desk, Ui *ui);

// The parts of the panel.

// True if Enter in a power field asks for a roll.
bool crt_set_up(CrtPanel *panel, Desk *desk, Ui *ui, Rect rect);
void crt_show_forces(CrtPanel *panel, Desk *desk, Ui *ui, Rect *area);
void crt_unit_dialog(CrtPanel *panel, Desk *desk, Ui *ui);
// `ready` is false if there is no combat to mark on it.
void crt_show_grid(CrtPanel *panel, Desk *desk, Ui *ui, Rect area, bool ready);
void crt_show_odds(const CrtPanel *panel, const Desk *desk, Ui *ui, Rect area);
// The next fighting unit after the one on show that reads another table, or -1.
int crt_next_table_unit(const CrtPanel *panel, const Desk *desk, Side side);
// The quality whose table is on show for a side.
CrtQuality crt_shown_quality(const CrtPanel *panel, const Desk *desk, Side side);
