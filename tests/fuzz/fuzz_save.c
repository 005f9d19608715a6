// A saved battle or campaign.

#include "formats/game/save_format.h"
#include "fuzz/fuzz.h"

// Without a fresh checksum, no changed save would ever be accepted. NULL if it is not JSON.
static char *reseal(const uint8_t *bytes, size_t size) {
    g_autofree char *text = g_strndup((const char *)bytes, size);
    g_autoptr(cJSON) root = size > 0 ? json_parse(text, NULL, NULL) : NULL;
    if (json_get(root, "checksum") == NULL) {
        return NULL;
    }
    cJSON_DeleteItemFromObjectCaseSensitive(root, "checksum");
    g_autofree char *checksum = save_checksum(root);
    cJSON_AddStringToObject(root, "checksum", checksum);
    return json_to_text(root);
}

static void check_save(const Save *save) {
    if (save->kind == SAVE_BATTLE) {
        save_duel_at(save, save->moves->len);
    } else {
        save_campaign_at(save, save->moves->len);
    }
    g_autofree char *text = save_to_text(save);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Save) copy = save_parse("copy", text, strlen(text), problems);
    if (copy == NULL) {
        g_error("the written save is refused: %s", problems_to_text(problems));
    }
    g_assert_cmpuint(copy->moves->len, ==, save->moves->len);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autofree char *sealed = reseal(bytes, size);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(Save) save = sealed ? save_parse("game", sealed, strlen(sealed), problems)
                                  : save_parse("game", (const char *)bytes, size, problems);
    check_problems(save, problems);
    if (save != NULL) {
        check_save(save);
    }
    return 0;
}
