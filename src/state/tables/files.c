// The files of forces and tables that the user chooses.
#include "base/input.h"
#include "formats/tables/crt_file.h"
#include "formats/tables/forces_file.h"
#include "state/tables/private.h"

void tables_report(Tables *tables, const char *title, const Problems *problems) {
    if (problems_count(problems) > 0) {
        g_free(tables->problems);
        tables->problems = problems_to_text(problems);
        tables->problems_title = title;
    }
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
        tables_report(tables,
                      *path ? "Your table cannot be read, so the shipped one is in use"
                            : "The shipped table cannot be read",
                      problems);
        *path = '\0';
        read_table(tables, path, NULL);
    }
}

void tables_load_table(Tables *tables, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    const bool read = read_table(tables, path, problems);
    tables_report(tables, read ? "The table is in use, with warnings" : "That table cannot be used",
                  problems);
    if (read) {
        g_strlcpy(tables->now.forces.crt.table, tables->table_path, FORCES_PATH_SIZE);
        tables_commit(tables);
    }
}

bool tables_load_forces(Tables *tables, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    const bool read = forces_read(path, &tables->now.forces, problems);
    tables_report(tables,
                  read ? "The forces are open, with warnings" : "Those forces cannot be opened",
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
    tables_report(tables, "The forces cannot be saved", problems);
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
