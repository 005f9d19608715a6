// The help that F1 opens: the rules, the current deck's dice and symbols, and the keys.
#pragma once

#include "screens/screen.h"
#include "widgets/scroll.h"

// Starts at zero; set `open` to show it.
typedef struct {
    bool open;
    int page;
    Scroll scroll;
} HelpDialog;

// Does nothing while closed.
void help_dialog(App *app, HelpDialog *help);
