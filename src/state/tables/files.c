// The files of forces and tables: those that the user chooses, and the one for the next start.
#include "base/folders.h"
#include "base/input.h"
#include "base/lock.h"
#include "base/output.h"
#include "formats/tables/crt_file.h"
#include "formats/tables/forces_file.h"
#include "state/tables/private.h"

#include <glib/gstdio.h>

enum { AUTOSAVE_DELAY_MS = 300, AUTOSAVE_SLOTS = 16 };

static void report(Tables *tables, const char *title, const Problems *problems) {
    if (problems_count(problems) > 0) {
        g_free(tables->problems);
        tables->problems = problems_to_text(problems);
        tables->problems_title = title;
    }
}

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
    report(tables, "The last forces cannot be read", problems);
}

static gboolean on_autosave_timer(gpointer data) {
    Tables *tables = data;
    const bool failed_before = tables->autosave_failed;
    tables->autosave_timer = 0;
    tables->autosave_failed = !forces_write(&tables->committed.forces, tables->autosave_path, NULL);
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
        forces_write(&tables->committed.forces, tables->autosave_path, NULL);
    }
    if (tables->autosave_lock >= 0) {
        g_close(tables->autosave_lock, NULL);
    }
    g_free(tables->autosave_path);
}

static bool read_table(Tables *tables, const char *path, Problems *problems) {
    CrtTable *table = crt_file_read(*path ? path : NULL, problems);
    if (table) {
        free(tables->table);
        tables->table = table;
        g_free(tables->table_path);
        tables->table_path = g_strdup(path);
        // Another table may have other dice.
        combat_clear(tables, COMBAT_CRT);
    }
    return table != NULL;
}

void tables_follow_table(Tables *tables) {
    char *path = tables->now.forces.crt.table;
    g_autoptr(Problems) problems = problems_new();
    if (g_strcmp0(path, tables->table_path) != 0 && !read_table(tables, path, problems)) {
        report(tables,
               *path ? "Your table cannot be read, so the shipped one is in use"
                     : "The shipped table cannot be read",
               problems);
        *path = '\0';
        read_table(tables, path, NULL);
    }
}

bool tables_load_table(Tables *tables, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    const bool read = read_table(tables, path, problems);
    report(tables, read ? "The table is in use, with warnings" : "That table cannot be used",
           problems);
    if (read) {
        g_strlcpy(tables->now.forces.crt.table, tables->table_path, FORCES_PATH_SIZE);
        tables_commit(tables);
    }
    return read;
}

bool tables_load_forces(Tables *tables, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    const bool read = forces_read(path, &tables->now.forces, problems);
    report(tables, read ? "The forces are open, with warnings" : "Those forces cannot be opened",
           problems);
    if (read) {
        for (CombatSystem system = 0; system < COMBAT_SYSTEM_COUNT; system++) {
            combat_clear(tables, system);
        }
        tables->drafts = (PowerDrafts){0};
        tables_follow_table(tables);
        tables_commit(tables);
    }
    return read;
}

bool tables_save_forces(Tables *tables, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    const bool written = forces_write(&tables->now.forces, path, problems);
    report(tables, "The forces cannot be saved", problems);
    return written;
}

TablesOpened tables_load_any(Tables *tables, const char *path) {
    g_autofree char *text = input_read_text(path, FORCES_MAX_BYTES, NULL);
    if (text && forces_recognises(text)) {
        tables_load_forces(tables, path);
        return OPENED_FORCES;
    }
    if (text && crt_file_recognises(text)) {
        tables_load_table(tables, path);
        return OPENED_TABLE;
    }
    return OPENED_NOTHING;
}
