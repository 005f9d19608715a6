#include "cli/long_export.h"

#include "support/scratch.h"

const char *long_deck(void) {
    g_autoptr(GString) cards = g_string_new("name,attack\n");
    for (int i = 0; i < 2000; i++) {
        g_string_append_printf(cards, "Card %d,melee\n", i);
    }
    return scratch_write("long.csv", cards->str);
}

int count_files(const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int count = 0;
    while (listing != NULL && g_dir_read_name(listing) != NULL) {
        count++;
    }
    return count;
}
