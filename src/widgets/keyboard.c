#include "widgets/keyboard.h"

bool keyboard_is_mac(void) {
#ifdef __APPLE__
    return true;
#else
    return g_strcmp0(g_getenv("SYMBILOC_KEYS"), "mac") == 0;
#endif
}

const char *ui_key_words(Ui *ui, const char *text) {
    if (!keyboard_is_mac()) {
        return text;
    }
    GString *words = g_string_new(text);
    g_string_replace(words, "Ctrl", "Cmd", 0);
    g_string_replace(words, "Alt+", "Option+", 0);
    return ui_take(ui, g_string_free(words, FALSE));
}
