// Choices that are shown as pictures. The caller draws the picture.
#pragma once

#include "widgets/draw.h"

// A control with a background that shows whether it is chosen or pointed at. Its corners have the
// control's radius.
Interaction ui_tile(Ui *ui, Rect rect, Control control, bool chosen);
// A slash across a square picture, to say that the thing does nothing.
void ui_strike_through(Ui *ui, Rect square);
