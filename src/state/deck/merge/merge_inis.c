#include "base/text.h"
#include "state/deck/merge/merge.h"

// A section's heading counts as an entry with no key.
typedef struct {
    const char *section, *key, *value;
    char *name; // the first two, folded
} Entry;

typedef struct {
    GPtrArray *list; // of Entry *, in file order
    GHashTable *by_name;
} Entries;

static void entry_free(gpointer data) {
    Entry *entry = data;
    g_free(entry->name);
    g_free(entry);
}

static Entries entries_of(const Ini *ini) {
    const Entries entries = {g_ptr_array_new_with_free_func(entry_free),
                             g_hash_table_new(g_str_hash, g_str_equal)};
    const char *section = NULL;
    for (int i = 0; i < ini_line_count(ini); i++) {
        const IniLine *line = ini_line(ini, i);
        const bool is_entry = line->kind == INI_ENTRY;
        section = line->kind == INI_SECTION ? line->name : section;
        if (section != NULL && line->name != NULL) {
            g_autofree char *name = g_strconcat(section, "]", is_entry ? line->name : NULL, NULL);
            Entry *entry = g_new(Entry, 1);
            *entry = (Entry){section, is_entry ? line->name : NULL, is_entry ? line->value : "",
                             text_fold_key(name)};
            g_ptr_array_add(entries.list, entry);
            g_hash_table_insert(entries.by_name, entry->name, entry);
        }
    }
    return entries;
}

static void entries_clear(Entries *entries) {
    g_hash_table_unref(entries->by_name);
    g_ptr_array_unref(entries->list);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Entries, entries_clear)

typedef struct {
    const Entries *base, *mine, *theirs;
    Ini *result;
    Conflicts *conflicts;
} IniMerge;

static const char *value_in(const Entries *entries, const Entry *wanted) {
    const Entry *entry = g_hash_table_lookup(entries->by_name, wanted->name);
    return entry != NULL ? entry->value : NULL;
}

static void merge_entry(const IniMerge *merge, const Entry *entry) {
    const char *base = value_in(merge->base, entry);
    const char *mine = value_in(merge->mine, entry);
    const char *theirs = value_in(merge->theirs, entry);
    if (g_strcmp0(mine, base) == 0 || g_strcmp0(mine, theirs) == 0) {
        return;
    }
    if (entry->key == NULL) {
        if (mine == NULL) {
            ini_remove_section_if_empty(merge->result, entry->section);
        }
        return;
    }
    g_autofree char *place = g_strdup_printf("[%s] %s", entry->section, entry->key);
    if (g_strcmp0(theirs, base) == 0 ||
        conflicts_keep_mine(merge->conflicts, place, mine != NULL ? mine : "",
                            theirs != NULL ? theirs : "")) {
        ini_set(merge->result, entry->section, entry->key, mine);
    }
}

static bool have_same_text(const Ini *a, const Ini *b) {
    g_autofree char *first = ini_to_text(a);
    g_autofree char *second = ini_to_text(b);
    return g_str_equal(first, second);
}

Ini *merge_inis(const Ini *base, const Ini *mine, const Ini *theirs, Conflicts *conflicts) {
    if (have_same_text(base, theirs)) {
        return ini_copy(mine);
    }
    g_auto(Entries) old = entries_of(base);
    g_auto(Entries) here = entries_of(mine);
    g_auto(Entries) there = entries_of(theirs);
    const IniMerge merge = {&old, &here, &there, ini_copy(theirs), conflicts};
    for (guint i = 0; i < here.list->len; i++) {
        merge_entry(&merge, here.list->pdata[i]);
    }
    // Backwards, so that a section has lost its entries before its heading is looked at.
    for (guint i = old.list->len; i-- > 0;) {
        if (value_in(&here, old.list->pdata[i]) == NULL) {
            merge_entry(&merge, old.list->pdata[i]);
        }
    }
    return merge.result;
}
