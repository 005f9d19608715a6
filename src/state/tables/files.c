// The files of forces and tables that the user chooses.
#include "base/same_file.h"
#include "formats/overwrite/overwrite.h"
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
    g_autofree char *stamp = file_stamp(path);
    ResultsTable *table = crt_file_read(*path ? path : NULL, problems);
    if (table) {
        g_free(tables->table_stamp);
        tables->table_stamp = g_steal_pointer(&stamp);
        crt_lookup_clear(&tables->lookup);
        results_table_free(tables->table);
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
        tables->now.forces.crt.use = (CrtTableUse){0};
        read_table(tables, path, NULL);
    }
}

void tables_load_table(Tables *tables, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    const bool read = read_table(tables, path, problems);
    tables_report(tables, read ? "The table is in use, with warnings" : "That table cannot be used",
                  problems);
    if (read) {
        CrtForces *crt = &tables->now.forces.crt;
        if (strcmp(crt->table, tables->table_path) != 0) {
            crt->use = (CrtTableUse){0};
        }
        g_strlcpy(crt->table, tables->table_path, FORCES_PATH_SIZE);
        tables_commit(tables);
    }
}

bool tables_poll_table(Tables *tables) {
    g_autofree char *path = g_strdup(tables->table_path);
    // A spreadsheet takes the file away for a moment as it saves.
    if (path == NULL || !g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return false;
    }
    g_autofree char *seen = tables->table_stamp;
    tables->table_stamp = file_stamp(path);
    if (g_strcmp0(seen, tables->table_stamp) == 0) {
        return false;
    }
    g_clear_pointer(&tables->problems, g_free);
    tables_load_table(tables, path);
    return true;
}

static void remember_forces_path(Tables *tables, const char *path) {
    g_free(tables->forces_path);
    tables->forces_path = g_strdup(path);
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
        remember_forces_path(tables, path);
        tables_follow_table(tables);
        tables_commit(tables);
    }
    return read;
}

bool tables_save_forces(Tables *tables, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    // After a restart, only the file itself can say what its user added to it.
    const char *source = tables->forces_path != NULL ? tables->forces_path : path;
    const bool written = overwrite_allows(path, FILE_FORCES, NULL, FORCE_UNAVAILABLE, problems) &&
                         forces_write(&tables->now.forces, path, source, problems);
    if (written) {
        remember_forces_path(tables, path);
    }
    tables_report(tables, "The forces cannot be saved", problems);
    return written;
}

TablesOpened tables_load_any(Tables *tables, const char *path) {
    const FileKind kind = file_kind_of(path);
    if (kind == FILE_FORCES) {
        tables_load_forces(tables, path);
        return OPENED_FORCES;
    }
    if (kind == FILE_TABLE || (kind == FILE_WORKBOOK && crt_file_recognises_workbook(path))) {
        tables_load_table(tables, path);
        return OPENED_TABLE;
    }
    return OPENED_NOTHING;
}
