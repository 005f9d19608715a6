// Windows takes and gives text as UTF-16. Each result is the caller's.
#pragma once

#include <glib.h>
#include <wchar.h>

// Empty if the text is not UTF-8, which names no file.
static inline wchar_t *to_wide(const char *text) {
    wchar_t *wide = g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
    return wide != NULL ? wide : g_new0(wchar_t, 1);
}

static inline char *from_wide(const wchar_t *wide) {
    return g_utf16_to_utf8(wide, -1, NULL, NULL, NULL);
}
