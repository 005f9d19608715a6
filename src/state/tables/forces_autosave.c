// Keeps the forces for the next start.
#include "base/folders.h"
#include "base/lock.h"
#include "base/output.h"
#include "formats/tables/forces_file.h"
#include "state/tables/private.h"

#include <glib/gstdio.h>

enum { AUTOSAVE_DELAY_MS = 300, AUTOSAVE_SLOTS = 16 };

// Each running copy of the program keeps its forces in a file of its own.
static void claim_autosave_path(Tables *tables) {
    g_autofree char *folder = folders_user_path(FOLDER_STATE, NULL);
    output_make_folder(folder, NULL);
    tables->autosave_lock = -1;
    for (int slot = 1; slot <= AUTOSAVE_SLOTS && tables->autosave_lock < 0; slot++) {
        g_autofree char *name =
            slot == 1 ? g_strdup("forces.json") : g_strdup_printf("forces-%d.json", slot);
        g_free(tables->autosave_path);
        tables->autosave_path = g_build_filename(folder, name, NULL);
        g_autofree char *lock_path = g_strconcat(tables->autosave_path, ".lock", NULL);
        tables->autosave_lock = lock_take(lock_path);
    }
}

void tables_autosave_open(Tables *tables) {
    claim_autosave_path(tables);
    const char *path = tables->autosave_path;
    g_autoptr(Problems) problems = problems_new();
    if (!g_file_test(path, G_FILE_TEST_EXISTS) ||
        forces_read(path, &tables->now.forces, problems)) {
        return;
    }
    g_autofree char *aside = g_strconcat(path, ".unread", NULL);
    if (g_rename(path, aside) == 0) {
        problems_warn(problems, IN_FILE(aside), "the file is kept under this name");
    }
    tables_report(tables, "The last forces cannot be read", problems);
}

static gboolean on_autosave_timer(gpointer data) {
    Tables *tables = data;
    const bool failed_before = tables->autosave_failed;
    tables->autosave_timer = 0;
    tables->autosave_failed =
        !forces_write(&tables->committed.forces, tables->autosave_path, NULL, NULL);
    if (tables->autosave_failed && !failed_before) {
        tables->autosave_warning = true;
        change_flag_raise(tables->changes);
    }
    return G_SOURCE_REMOVE;
}

void tables_autosave_soon(Tables *tables) {
    g_clear_handle_id(&tables->autosave_timer, g_source_remove);
    tables->autosave_timer = g_timeout_add(AUTOSAVE_DELAY_MS, on_autosave_timer, tables);
}

void tables_autosave_close(Tables *tables) {
    if (tables->autosave_timer) {
        g_source_remove(tables->autosave_timer);
        forces_write(&tables->committed.forces, tables->autosave_path, NULL, NULL);
    }
    if (tables->autosave_lock >= 0) {
        g_close(tables->autosave_lock, NULL);
    }
    g_free(tables->autosave_path);
}
