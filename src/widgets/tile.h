// Choices that are shown as pictures. The caller draws the picture.
#pragma once

#include "widgets/draw.h"

// A control with a background that shows whether it is chosen or pointed at. Its corners have the
// control's radius.
Interaction ui_tile(Ui *ui, Rect rect, Control control, bool chosen);
// A slash across a square picture, to say that the thing does nothing.
void ui_strike_through(Ui *ui, Rect square);
// True if the picture's control has the ring or the pointer, whichever moved last.
bool ui_is_pointed_at(const Ui *ui, Rect rect, Interaction input);
