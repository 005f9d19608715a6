// The bundled fonts, and Pango contexts that lay text out the same at every scale.
#pragma once

#include <pango/pangocairo.h>

// Makes the bundled fonts known to other libraries. What follows does so itself.
void fonts_register(void);

// A context with a font map of its own, for use by one thread at a time; free it with
// g_object_unref. It knows the bundled fonts and falls back on the system's. Give sizes with
// pango_font_description_set_absolute_size, and never call pango_cairo_update_context on it: that
// would make the layout depend on the scale again.
PangoContext *fonts_context_new(void);
// One that also knows these FontFiles, and prefers them to any others of their families.
PangoContext *fonts_context_new_with(const GPtrArray *files);

// The name of every font family, sorted. Free with g_strfreev.
char **fonts_families(void);
