// The keys as this system has them. The code says KEY_CTRL and "Ctrl" for what a Mac calls Command.
#pragma once

#include "widgets/ui.h"

// True on macOS, and wherever SYMBILOC_KEYS is "mac".
bool keyboard_is_mac(void);
// The text with "Ctrl" and "Alt" under this system's names; lasts until the end of this pass. It is
// for the program's own words, never a user's.
const char *ui_key_words(Ui *ui, const char *text);
