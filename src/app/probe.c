#include "app/probe.h"

#include <glib/gstdio.h>

void probe_write(const Ui *ui, const char *path, int presses) {
    g_autoptr(GString) text = g_string_new("");
    g_string_printf(text, "%d\n", presses);
    int count = 0;
    const ShownItem *shown_items = ui_shown_items(ui, &count);
    for (int i = 0; i < count; i++) {
        const ShownItem seen = shown_items[i];
        g_autofree char *escaped = g_strescape(seen.text, NULL);
        g_string_append_printf(text, "%s%s%s%s\t%d\t%d\t%d\t%d\t%s\n", seen.is_control ? "c" : "",
                               seen.usable ? "u" : "", seen.focused ? "f" : "",
                               seen.cut_short ? "s" : "", (int)seen.rect.x, (int)seen.rect.y,
                               (int)seen.rect.w, (int)seen.rect.h, escaped);
    }
    // Renamed into place, but without the wait for the disk that replacing a file would bring.
    g_autofree char *draft = g_strconcat(path, ".new", NULL);
    if (g_file_set_contents_full(draft, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_NONE,
                                 0666, NULL)) {
        g_rename(draft, path);
    }
}
