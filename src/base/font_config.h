// Fontconfig's configuration. A copy of the library that comes with the program has no file of its
// own: left to itself, it would print an error and miss the system's fonts.
#pragma once

#include <fontconfig/fontconfig.h>

// A new configuration with the system's fonts, or NULL.
FcConfig *font_config_new(void);
// Call it before anything that may use the default configuration, as Pango and librsvg do.
void font_config_prepare(void);
