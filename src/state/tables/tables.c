#include "state/tables/private.h"

enum { UNDO_STEPS = 200 };
static const double TYPING_PAUSE = 1.5;

static void free_entry(gpointer data) {
    LogEntry *entry = data;
    g_free(entry->title);
    g_free(entry->working);
    g_free(entry->text);
    g_free(entry);
}

void tables_open(Tables *tables, guint64 seed, ChangeFlag *changes) {
    *tables = (Tables){.dice = rng_seeded(seed, RNG_DICE),
                       .show = rng_seeded(seed, RNG_SHOW),
                       .log = g_ptr_array_new_with_free_func(free_entry),
                       .strings = g_ptr_array_new_with_free_func(g_free),
                       .changes = changes};
    forces_reset(&tables->now.forces);
    for (CombatSystem system = 0; system < COMBAT_SYSTEM_COUNT; system++) {
        combat_clear(tables, system);
    }
    tables_autosave_open(tables);
    tables_follow_table(tables);
    combat_describe_all(tables);
    tables->committed = tables->now;
}

void tables_close(Tables *tables) {
    tables_autosave_close(tables);
    g_queue_clear_full(&tables->undo, g_free);
    g_queue_clear_full(&tables->redo, g_free);
    g_ptr_array_unref(tables->log);
    g_ptr_array_unref(tables->strings);
    crt_lookup_clear(&tables->lookup);
    results_table_free(tables->table);
    g_free(tables->table_path);
    g_free(tables->table_stamp);
    g_free(tables->forces_path);
    g_free(tables->problems);
}

int tables_log(Tables *tables, const char *title, const char *working, const char *text) {
    const LogEntry entry = {g_strdup(title), g_strdup(working), g_strdup(text)};
    g_ptr_array_set_size(tables->log, tables->now.log_length);
    g_ptr_array_add(tables->log, g_memdup2(&entry, sizeof entry));
    return tables->now.log_length++;
}

// Goes on from `entry`, repeating its title if another has come between.
static int log_sequel(Tables *tables, int entry, const char *text) {
    const bool follows = entry == tables->now.log_length - 1;
    return tables_log(tables, follows ? NULL : tables_log_entry(tables, entry)->title, NULL, text);
}

const LogEntry *tables_log_entry(const Tables *tables, int index) {
    return g_ptr_array_index(tables->log, index);
}

char *tables_log_text(const Tables *tables) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < tables->now.log_length; i++) {
        const LogEntry *entry = tables_log_entry(tables, i);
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

static void begin_step(Tables *tables) {
    g_queue_push_head(&tables->undo, g_memdup2(&tables->committed, sizeof tables->committed));
    if (tables->undo.length > UNDO_STEPS) {
        g_free(g_queue_pop_tail(&tables->undo));
    }
    g_queue_clear_full(&tables->redo, g_free);
    // However a result is taken away unapplied, the log must not read as if it stood.
    for (CombatSystem system = 0; system < COMBAT_SYSTEM_COUNT; system++) {
        const ThrownDice *before = &tables->committed.thrown[system];
        if (before->entry != NO_ENTRY && !before->look_up && before->effect_entry == NO_ENTRY &&
            tables->now.thrown[system].entry != before->entry) {
            log_sequel(tables, before->entry, "Discarded.");
        }
    }
}

static void end_step(Tables *tables) {
    combat_describe_all(tables);
    tables->committed = tables->now;
    tables->typing = NULL;
    tables_autosave_soon(tables);
}

void tables_commit(Tables *tables) {
    begin_step(tables);
    end_step(tables);
}

void tables_commit_effect(Tables *tables, CombatSystem system, const char *effect) {
    ThrownDice *thrown = &tables->now.thrown[system];
    begin_step(tables);
    thrown->effect_entry = log_sequel(tables, thrown->entry, effect);
    end_step(tables);
}

void tables_edited(Tables *tables, CombatSystem system) {
    combat_clear(tables, system);
    tables_commit(tables);
}

const char *tables_edited_with_note(Tables *tables, CombatSystem system, char *note) {
    combat_clear(tables, system);
    begin_step(tables);
    const int entry = tables_log(tables, COMBAT_SYSTEMS.labels[system], NULL, note);
    g_free(note);
    end_step(tables);
    return tables_log_entry(tables, entry)->text;
}

void tables_typed(Tables *tables, CombatSystem system, const void *field, double time) {
    combat_clear(tables, system);
    if (field != tables->typing || time - tables->typed_at >= TYPING_PAUSE) {
        begin_step(tables);
    }
    end_step(tables);
    tables->typing = field;
    tables->typed_at = time;
}

void tables_type_power(Tables *tables, CombatSystem system, PowerDraft *draft, Decimal *power,
                       const char *text, double time) {
    const Decimal before = *power;
    *draft = (PowerDraft){.typed = true, .status = decimal_parse(text, power)};
    g_strlcpy(draft->text, text, sizeof draft->text);
    if (decimal_compare(before, *power) != 0) {
        tables_typed(tables, system, power, time);
    } else {
        combat_describe_all(tables);
    }
}

static void restore(Tables *tables, GQueue *from, GQueue *to) {
    g_autofree TablesSnapshot *snapshot = g_queue_pop_head(from);
    if (snapshot) {
        g_queue_push_head(to, g_memdup2(&tables->committed, sizeof tables->committed));
        tables->now = *snapshot;
        tables->drafts = (PowerDrafts){0};
        tables_follow_table(tables);
        end_step(tables);
    }
}

void tables_undo(Tables *tables) {
    restore(tables, &tables->undo, &tables->redo);
}

void tables_redo(Tables *tables) {
    restore(tables, &tables->redo, &tables->undo);
}
