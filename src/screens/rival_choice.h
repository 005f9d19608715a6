// Choosing the second side's own deck. It is one choice for every screen.
#pragma once

#include "screens/app.h"

// `none` words the entry for no rival. A button beside it appears if the rival's dice differ.
void ui_rival_choice(App *app, Rect rect, const char *none);
// Makes that file the rival, or says why it cannot be. NULL is none.
void rival_choose(App *app, const char *path);
// The shell calls it late in each frame.
void ui_rival_dialogs(App *app);
