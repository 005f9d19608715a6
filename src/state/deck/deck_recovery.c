#include "state/deck/deck_recovery.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/lock.h"
#include "base/output.h"
#include "formats/json.h"

#include <glib/gstdio.h>
#include <string.h>

enum { SLOT_COUNT = 32, FORMAT_VERSION = 1, MAX_BYTES = 4 * TEXT_FILE_MAX_BYTES };

void deck_recovery_release(DeckRecovery *recovery) {
    if (recovery->path != NULL) {
        g_close(recovery->lock, NULL);
        g_clear_pointer(&recovery->path, g_free);
    }
}

static bool claim(DeckRecovery *recovery, int slot, bool filled) {
    g_autofree char *name = g_strdup_printf("recovery/deck-%d.json", slot + 1);
    g_autofree char *path = folders_user_path(FOLDER_STATE, name);
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    if ((bool)g_file_test(path, G_FILE_TEST_EXISTS) != filled ||
        (recovery->lock = lock_take(lock_path)) < 0) {
        return false;
    }
    recovery->path = g_steal_pointer(&path);
    return true;
}

static char *describe(const DeckDocument *document, CardId card) {
    g_autofree char *csv = sheet_to_text(document->sheet);
    g_autofree char *ini = ini_to_text(document->ini);
    // A URI can hold a file name that is not UTF-8.
    g_autofree char *uri = document->path ? g_filename_to_uri(document->path, NULL, NULL) : NULL;
    g_autoptr(cJSON) json = cJSON_CreateObject();
    json_add_number(json, "version", FORMAT_VERSION);
    json_add_string(json, "uri", uri);
    json_add_string(json, "checksum", document->disk_checksum);
    json_add_number(json, "card", card);
    json_add_string(json, "csv", csv);
    json_add_string(json, "ini", ini);
    return json_to_text(json);
}

bool deck_recovery_write(DeckRecovery *recovery, const DeckDocument *document, CardId card,
                         Problems *problems) {
    g_autofree char *folder = folders_user_path(FOLDER_STATE, "recovery");
    if (!output_make_folder(folder, problems)) {
        return false;
    }
    for (int slot = 0; slot < SLOT_COUNT && recovery->path == NULL; slot++) {
        claim(recovery, slot, false);
    }
    if (recovery->path == NULL) {
        return problems_error(problems, IN_FILE(folder), "the folder is read-only or full");
    }
    // Waiting for the disk would make typing stutter.
    g_autoptr(OutputBatch) batch = output_batch_new(OUTPUT_FAST);
    g_autofree char *text = describe(document, card);
    return output_batch_add(batch, recovery->path, text, strlen(text), problems) &&
           output_batch_commit(batch, problems);
}

void deck_recovery_discard(DeckRecovery *recovery) {
    if (recovery->path != NULL) {
        g_unlink(recovery->path);
    }
}

static DeckDocument *read_slot(const char *slot_path, CardId *card) {
    g_autoptr(cJSON) json = json_read(slot_path, MAX_BYTES, NULL);
    const char *csv = json_get_string(json, "csv");
    const char *ini = json_get_string(json, "ini");
    const char *uri = json_get_string(json, "uri");
    int number = 0;
    if (!json_get_int(json, "version", 1, FORMAT_VERSION, &number) || csv == NULL || ini == NULL) {
        return NULL;
    }
    g_autofree char *path = uri != NULL ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    DeckDocument *document = deck_document_from_text(csv, ini, path, NULL);
    if (document != NULL) {
        const int last = document->deck->rules.card_count - 1;
        *card = (CardId)(json_get_int(json, "card", 0, last, &number) ? number : 0);
        document->disk_checksum = g_strdup(path ? json_get_string(json, "checksum") : NULL);
    }
    return document;
}

DeckDocument *deck_recovery_find(DeckRecovery *recovery, CardId *card) {
    DeckDocument *document = NULL;
    for (int slot = 0; slot < SLOT_COUNT && document == NULL; slot++) {
        deck_recovery_release(recovery);
        if (claim(recovery, slot, true)) {
            document = read_slot(recovery->path, card);
        }
    }
    if (document == NULL) {
        deck_recovery_release(recovery);
    }
    return document;
}
