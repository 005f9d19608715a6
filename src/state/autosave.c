#include "state/autosave.h"

#include "base/folders.h"
#include "base/lock.h"
#include "base/output.h"
#include "formats/game/save_file.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

enum { SLOT_COUNT = 16, SLOT_NONE = -1 };

struct Autosave {
    SaveKind kind;
    int slot;
    int lock; // an open file, which the system closes however the program ends
};

Autosave *autosave_new(SaveKind kind) {
    Autosave *autosave = g_new(Autosave, 1);
    *autosave = (Autosave){kind, SLOT_NONE, -1};
    return autosave;
}

static void release(Autosave *autosave) {
    if (autosave->slot != SLOT_NONE) {
        g_close(autosave->lock, NULL);
        autosave->slot = SLOT_NONE;
    }
}

void autosave_free(Autosave *autosave) {
    if (autosave != NULL) {
        release(autosave);
        g_free(autosave);
    }
}

static char *slot_path(const Autosave *autosave, int slot, const char *suffix) {
    g_autofree char *name =
        g_strdup_printf("autosave/%s-%d%s", save_kind_key(autosave->kind), slot + 1, suffix);
    return folders_user_path(FOLDER_STATE, name);
}

static bool claim(Autosave *autosave, int slot) {
    g_autofree char *path = slot_path(autosave, slot, ".lock");
    autosave->lock = lock_take(path);
    autosave->slot = autosave->lock >= 0 ? slot : SLOT_NONE;
    return autosave->lock >= 0;
}

typedef struct {
    int slot;
    gint64 written; // microseconds; 0 if the slot is empty
} SlotAge;

static gint64 time_written(const char *path) {
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(file, "time::*", 0, NULL, NULL);
    g_autoptr(GDateTime) time = info != NULL ? g_file_info_get_modification_date_time(info) : NULL;
    if (time == NULL) {
        return 0;
    }
    return MAX(g_date_time_to_unix(time) * G_USEC_PER_SEC + g_date_time_get_microsecond(time), 1);
}

static int compare_ages(const void *left, const void *right) {
    const SlotAge *a = left;
    const SlotAge *b = right;
    return a->written != b->written ? (a->written < b->written ? -1 : 1) : a->slot - b->slot;
}

// The empty slots first, then the oldest.
static void list_slots(const Autosave *autosave, SlotAge ages[SLOT_COUNT]) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        g_autofree char *path = slot_path(autosave, slot, SAVE_SUFFIX);
        ages[slot] = (SlotAge){slot, time_written(path)};
    }
    qsort(ages, SLOT_COUNT, sizeof ages[0], compare_ages);
}

static bool claim_any(Autosave *autosave, const char *folder, Problems *problems) {
    SlotAge ages[SLOT_COUNT];
    list_slots(autosave, ages);
    for (int i = 0; i < SLOT_COUNT; i++) {
        if (claim(autosave, ages[i].slot)) {
            return true;
        }
    }
    return problems_error(problems, IN_FILE(folder),
                          "no autosave can be kept here: the folder is read-only, or %d other "
                          "copies of Symbiloc are using it",
                          SLOT_COUNT);
}

void autosave_forget(Autosave *autosave) {
    if (autosave->slot != SLOT_NONE) {
        g_autofree char *path = slot_path(autosave, autosave->slot, SAVE_SUFFIX);
        g_remove(path);
    }
}

bool autosave_write(Autosave *autosave, const Save *save, Problems *problems) {
    if (save->kind == SAVE_CAMPAIGN && save_is_finished(save)) {
        autosave_forget(autosave);
        return true;
    }
    g_autofree char *folder = folders_user_path(FOLDER_STATE, "autosave");
    if (!output_make_folder(folder, problems) ||
        (autosave->slot == SLOT_NONE && !claim_any(autosave, folder, problems))) {
        return false;
    }
    g_autofree char *path = slot_path(autosave, autosave->slot, SAVE_SUFFIX);
    g_autofree char *text = save_to_text(save);
    // Waiting for the disk after every move would make the dice stutter.
    g_autoptr(OutputBatch) batch = output_batch_new(OUTPUT_FAST);
    return output_batch_add(batch, path, text, strlen(text), problems) &&
           output_batch_commit(batch, problems);
}

static Save *read_slot(const Autosave *autosave, Problems *problems) {
    g_autofree char *path = slot_path(autosave, autosave->slot, SAVE_SUFFIX);
    g_autoptr(Save) save = save_read(path, problems);
    if (save == NULL) {
        g_autofree char *aside = slot_path(autosave, autosave->slot, ".damaged");
        g_rename(path, aside);
        return NULL;
    }
    return save->kind == autosave->kind ? g_steal_pointer(&save) : NULL;
}

Save *autosave_resume(Autosave *autosave, Problems *problems) {
    release(autosave);
    SlotAge ages[SLOT_COUNT];
    list_slots(autosave, ages);
    g_autoptr(Save) found = NULL;
    for (int i = SLOT_COUNT - 1; i >= 0 && ages[i].written > 0; i--) {
        Autosave other = {autosave->kind, SLOT_NONE, -1};
        g_autoptr(Save) save = claim(&other, ages[i].slot) ? read_slot(&other, problems) : NULL;
        const bool unfinished = save != NULL && !save_is_finished(save);
        if (save == NULL || (found != NULL && !unfinished)) {
            release(&other);
            continue;
        }
        release(autosave);
        *autosave = other;
        save_free(found);
        found = g_steal_pointer(&save);
        if (unfinished) {
            break;
        }
    }
    return g_steal_pointer(&found);
}
