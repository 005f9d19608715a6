#include "screens/tables/desk.h"

#include "base/folders.h"
#include "base/lock.h"
#include "base/output.h"
#include "formats/tables/crt_file.h"
#include "widgets/controls.h"

#include <glib/gstdio.h>
#include <string.h>

enum { UNDO_STEPS = 200, SAVE_DELAY_MS = 300, KEPT_SLOTS = 16 };
static const double TYPING_PAUSE = 1.5;

void cast_clear(Cast *cast) {
    *cast = (Cast){.entry = NO_ENTRY, .effect_entry = NO_ENTRY};
    for (int i = 0; i < CAST_DICE; i++) {
        cast->dice[i] = NOT_THROWN;
    }
}

bool cast_is_applied(const Cast *cast) {
    return cast->effect_entry != NO_ENTRY;
}

static void clear_casts(Desk *desk) {
    for (int system = 0; system < COMBAT_SYSTEM_COUNT; system++) {
        cast_clear(&desk->now.casts[system]);
    }
}

static void set_trouble(Desk *desk, const char *title, const Problems *problems) {
    if (problems_count(problems) > 0) {
        g_free(desk->trouble);
        desk->trouble = problems_to_text(problems);
        desk->trouble_title = title;
    }
}

// Each running copy of the program keeps its forces in a file of its own.
static void claim_kept_path(Desk *desk) {
    g_autofree char *folder = folders_user_path(FOLDER_STATE, NULL);
    output_make_folder(folder, NULL);
    desk->lock = -1;
    for (int slot = 1; slot <= KEPT_SLOTS && desk->lock < 0; slot++) {
        g_autofree char *name =
            slot == 1 ? g_strdup("forces.json") : g_strdup_printf("forces-%d.json", slot);
        g_free(desk->kept_path);
        desk->kept_path = g_build_filename(folder, name, NULL);
        g_autofree char *lock_path = g_strconcat(desk->kept_path, ".lock", NULL);
        desk->lock = lock_take(lock_path);
    }
}

static bool keep_forces(const Desk *desk) {
    return forces_write(&desk->kept.forces, desk->kept_path, NULL);
}

static gboolean on_save_timer(gpointer data) {
    Desk *desk = data;
    desk->save_timer = 0;
    const bool failed_before = desk->cannot_keep;
    desk->cannot_keep = !keep_forces(desk);
    if (desk->cannot_keep && !failed_before) {
        ui_toast(app_ui(desk->app), TONE_WARNING,
                 "The forces cannot be kept for the next start. Save them to a file.");
        app_redraw(desk->app);
    }
    return G_SOURCE_REMOVE;
}

static void settle(Desk *desk) {
    desk->kept = desk->now;
    desk->revision++;
    desk->words.offset = 0;
    desk->typing = NULL;
    g_clear_handle_id(&desk->save_timer, g_source_remove);
    desk->save_timer = g_timeout_add(SAVE_DELAY_MS, on_save_timer, desk);
}

static bool read_table(Desk *desk, const char *path, Problems *problems) {
    CrtTable *table = crt_file_read(*path ? path : NULL, problems);
    if (table) {
        free(desk->table);
        desk->table = table;
        g_free(desk->table_path);
        desk->table_path = g_strdup(path);
        // Another table may have other dice.
        cast_clear(&desk->now.casts[COMBAT_CRT]);
    }
    return table != NULL;
}

// Reads the table that the forces name, or else goes back to the shipped one.
static void follow_table(Desk *desk) {
    char *path = desk->now.forces.crt.table;
    if (g_strcmp0(path, desk->table_path) == 0) {
        return;
    }
    g_autoptr(Problems) problems = problems_new();
    if (!read_table(desk, path, problems)) {
        set_trouble(desk,
                    *path ? "Your table cannot be read, so the shipped one is in use"
                          : "The shipped table cannot be read",
                    problems);
        *path = '\0';
        read_table(desk, path, NULL);
    }
}

static void take_up_kept_forces(Desk *desk) {
    const char *path = desk->kept_path;
    g_autoptr(Problems) problems = problems_new();
    if (!g_file_test(path, G_FILE_TEST_EXISTS) || forces_read(path, &desk->now.forces, problems)) {
        return;
    }
    g_autofree char *aside = g_strconcat(path, ".unread", NULL);
    if (g_rename(path, aside) == 0) {
        problems_warn(problems, IN_FILE(aside), "the file is kept under this name");
    }
    set_trouble(desk, "The last forces cannot be read", problems);
}

static void free_entry(gpointer data) {
    LogEntry *entry = data;
    g_free(entry->title);
    g_free(entry->working);
    g_free(entry->text);
    g_free(entry);
}

void desk_open(Desk *desk, App *app) {
    const guint64 seed = app_fresh_seed(app);
    *desk = (Desk){.app = app,
                   .dice = rng_seeded(seed, RNG_DICE),
                   .show = rng_seeded(seed, RNG_SHOW),
                   .log = g_ptr_array_new_with_free_func(free_entry)};
    forces_reset(&desk->now.forces);
    clear_casts(desk);
    claim_kept_path(desk);
    take_up_kept_forces(desk);
    follow_table(desk);
    desk->kept = desk->now;
}

void desk_close(Desk *desk) {
    if (desk->save_timer) {
        g_source_remove(desk->save_timer);
        keep_forces(desk);
    }
    if (desk->lock >= 0) {
        g_close(desk->lock, NULL);
    }
    g_free(desk->kept_path);
    g_queue_clear_full(&desk->undo, g_free);
    g_queue_clear_full(&desk->redo, g_free);
    g_ptr_array_unref(desk->log);
    free(desk->table);
    g_free(desk->table_path);
    g_free(desk->trouble);
}

// Goes on from `entry`, repeating its title if another has come between.
static int log_sequel(Desk *desk, int entry, const char *text) {
    const bool follows = entry == desk->now.log_length - 1;
    return desk_log(desk, follows ? NULL : desk_log_entry(desk, entry)->title, NULL, text);
}

// However a result leaves the table unapplied, the log must not read as if it stood.
static void log_discards(Desk *desk, const Moment *before) {
    for (int system = 0; system < COMBAT_SYSTEM_COUNT; system++) {
        const Cast *cast = &before->casts[system];
        if (cast->entry != NO_ENTRY && !cast->look_up && !cast_is_applied(cast) &&
            desk->now.casts[system].entry != cast->entry) {
            log_sequel(desk, cast->entry, "Discarded.");
        }
    }
}

void desk_commit(Desk *desk) {
    Moment *before = g_memdup2(&desk->kept, sizeof desk->kept);
    g_queue_push_head(&desk->undo, before);
    log_discards(desk, before);
    if (desk->undo.length > UNDO_STEPS) {
        g_free(g_queue_pop_tail(&desk->undo));
    }
    g_queue_clear_full(&desk->redo, g_free);
    settle(desk);
}

void desk_edited(Desk *desk, CombatSystem system, const void *field) {
    const double time = ui_time(app_ui(desk->app));
    cast_clear(&desk->now.casts[system]);
    if (field && field == desk->typing && time - desk->typed_at < TYPING_PAUSE) {
        settle(desk);
    } else {
        desk_commit(desk);
    }
    desk->typing = field;
    desk->typed_at = time;
}

static void travel(Desk *desk, GQueue *from, GQueue *to) {
    g_autofree Moment *moment = g_queue_pop_head(from);
    if (moment) {
        g_queue_push_head(to, g_memdup2(&desk->kept, sizeof desk->kept));
        desk->now = *moment;
        follow_table(desk);
        desk->reloads++;
        settle(desk);
    }
}

void desk_undo(Desk *desk) {
    travel(desk, &desk->undo, &desk->redo);
}

void desk_redo(Desk *desk) {
    travel(desk, &desk->redo, &desk->undo);
}

int desk_log(Desk *desk, const char *title, const char *working, const char *text) {
    const LogEntry entry = {g_strdup(title), g_strdup(working), g_strdup(text)};
    g_queue_clear_full(&desk->redo, g_free);
    g_ptr_array_set_size(desk->log, desk->now.log_length);
    g_ptr_array_add(desk->log, g_memdup2(&entry, sizeof entry));
    desk->kept.log_length = ++desk->now.log_length;
    return desk->now.log_length - 1;
}

void desk_log_result(Desk *desk, CombatSystem system, const char *title, const char *working,
                     const char *text) {
    Cast *cast = &desk->now.casts[system];
    if (cast->entry == NO_ENTRY) {
        cast->entry = desk_log(desk, title, working, text);
        desk->kept.casts[system] = *cast;
    }
}

void desk_applied(Desk *desk, CombatSystem system, const char *effect) {
    Cast *cast = &desk->now.casts[system];
    desk_commit(desk);
    cast->effect_entry = log_sequel(desk, cast->entry, effect);
    desk->kept.casts[system] = *cast;
}

const LogEntry *desk_log_entry(const Desk *desk, int index) {
    return g_ptr_array_index(desk->log, index);
}

char *desk_log_text(const Desk *desk) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < desk->now.log_length; i++) {
        const LogEntry *entry = desk_log_entry(desk, i);
        if (entry->title) {
            g_string_append_printf(text, "%s%s\n", i > 0 ? "\n" : "", entry->title);
        }
        if (entry->working) {
            g_string_append_printf(text, "%s\n", entry->working);
        }
        g_string_append_printf(text, "%s\n", entry->text);
    }
    return g_string_free(text, FALSE);
}

bool desk_load_table(Desk *desk, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    const bool read = read_table(desk, path, problems);
    set_trouble(desk, read ? "The table is in use, with warnings" : "That table cannot be used",
                problems);
    if (read) {
        g_strlcpy(desk->now.forces.crt.table, desk->table_path, FORCES_PATH_SIZE);
        desk_commit(desk);
    }
    return read;
}

bool desk_load_forces(Desk *desk, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    if (!forces_read(path, &desk->now.forces, problems)) {
        set_trouble(desk, "Those forces cannot be opened", problems);
        return false;
    }
    set_trouble(desk, "The forces are open, with warnings", problems);
    clear_casts(desk);
    follow_table(desk);
    desk->reloads++;
    desk_commit(desk);
    return true;
}

bool desk_save_forces(Desk *desk, const char *path) {
    g_autoptr(Problems) problems = problems_new();
    const bool written = forces_write(&desk->now.forces, path, problems);
    set_trouble(desk, "The forces cannot be saved", problems);
    return written;
}
