#include "state/deck/deck_recovery.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/lock.h"
#include "base/output.h"
#include "formats/json.h"
#include "state/deck/deck_reload.h"
#include "state/deck/sheet_bytes.h"

#include <glib/gstdio.h>
#include <string.h>

enum { SLOT_COUNT = 32, FORMAT_VERSION = 2, MAX_BYTES = 8 * TEXT_FILE_MAX_BYTES };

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
    if (document->layout.text != NULL) {
        json_add_string(json, "layout", document->layout.text);
        json_add_string(json, "disk_layout", document->layout.disk_text);
    }
    json_add_string(json, "disk_csv", document->disk.csv);
    json_add_string(json, "disk_ini", document->disk.ini);
    cJSON_AddBoolToObject(json, "disk_csv_is_unicode", document->disk.csv_is_unicode);
    cJSON_AddBoolToObject(json, "disk_ini_is_unicode", document->disk.ini_is_unicode);
    cJSON *chosen = cJSON_AddArrayToObject(json, "chosen_pictures");
    GHashTableIter pictures;
    g_hash_table_iter_init(&pictures, document->chosen_pictures);
    for (gpointer path = NULL; g_hash_table_iter_next(&pictures, &path, NULL);) {
        cJSON_AddItemToArray(chosen, json_string(path));
    }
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

// Version 1 lacks the files' text, which is then known only if they have not changed since.
static void read_disk_state(DeckDocument *document, const cJSON *json) {
    const char *csv = json_get_string(json, "disk_csv");
    const char *ini = json_get_string(json, "disk_ini");
    document->disk_checksum = g_strdup(json_get_string(json, "checksum"));
    if (csv != NULL && ini != NULL) {
        document->disk = (DeckTexts){g_strdup(csv), g_strdup(ini),
                                     cJSON_IsTrue(json_get(json, "disk_csv_is_unicode")),
                                     cJSON_IsTrue(json_get(json, "disk_ini_is_unicode")), NULL};
        deck_document_find_workbook(document);
    } else if (!deck_document_disk_changed(document) &&
               !deck_texts_read(document->path, NULL, &document->disk, NULL)) {
        deck_texts_clear(&document->disk);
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
    if (document == NULL) {
        return NULL;
    }
    const int last = document->deck->rules.card_count - 1;
    *card = (CardId)(json_get_int(json, "card", 0, last, &number) ? number : 0);
    if (path != NULL) {
        read_disk_state(document, json);
    }
    if (json_get_string(json, "layout") != NULL) {
        g_free(document->layout.text);
        g_free(document->layout.disk_text);
        document->layout.text = g_strdup(json_get_string(json, "layout"));
        document->layout.disk_text = g_strdup(json_get_string(json, "disk_layout"));
    }
    const cJSON *chosen = json_get(json, "chosen_pictures");
    for (const cJSON *item = chosen != NULL ? chosen->child : NULL; item != NULL;
         item = item->next) {
        if (cJSON_IsString(item)) {
            deck_document_choose_picture(document, item->valuestring);
        }
    }
    deck_document_refresh(document);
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
