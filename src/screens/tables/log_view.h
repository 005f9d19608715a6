// The log of combats, newest first.
#pragma once

#include "screens/tables/form.h"

// As many results as fit. `hide_newest` keeps back one whose dice have not landed.
void desk_log_latest(const Desk *desk, Ui *ui, Rect area, bool hide_newest);
// With the working, and a button to copy it all.
void desk_log_dialog(const Desk *desk, Ui *ui, Scroll *scroll, bool *open);
