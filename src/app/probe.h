// Tells a test what the real window shows, through the file that $SYMBILOC_PROBE names.
#pragma once

#include "widgets/host.h"

// A test presses this key, which does nothing else, to learn when all earlier input is handled.
#define PROBE_KEY SDLK_PAUSE

// The first line counts presses of PROBE_KEY. Each other line is one item, with tabs between
// its flags (control, usable, focused, shortened), x, y, width, height and C-escaped text.
void probe_write(const Ui *ui, const char *path, int presses);
