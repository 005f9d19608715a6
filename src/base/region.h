// What the user's country settles.
#pragma once

#include <stdbool.h>

// By LC_ALL, LC_PAPER or LANG, whichever is set first, even if that locale is not installed. With
// none of them, by the system's settings on Windows and macOS.
bool region_uses_letter_paper(void);
