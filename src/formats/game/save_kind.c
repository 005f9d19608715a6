// Tells a save from any other file, without playing it.
#include "base/input.h"
#include "base/system/files.h"
#include "formats/game/save_format.h"

#include <string.h>

static bool starts_like_a_save(const char *path) {
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? system_open_to_read(path) : NULL;
    if (file == NULL) {
        return false;
    }
    char start[512];
    const size_t size = fread(start, 1, sizeof start - 1, file);
    fclose(file);
    // Dropping the zeros leaves the same words in a file that an editor saved as UTF-16.
    size_t kept = 0;
    for (size_t i = 0; i < size; i++) {
        start[kept] = start[i];
        kept += start[i] != '\0';
    }
    start[kept] = '\0';
    return strstr(start, "\"" SAVE_FORMAT "\"") != NULL;
}

SaveKind save_kind_of_file(const char *path) {
    if (!g_str_has_suffix(path, SAVE_SUFFIX) && !starts_like_a_save(path)) {
        return SAVE_NONE;
    }
    g_autofree char *text = input_read_text(path, SAVE_MAX_BYTES, NULL);
    if (text == NULL) {
        return SAVE_BATTLE;
    }
    g_autoptr(cJSON) root = json_parse(text, path, NULL);
    const bool campaign =
        root != NULL ? g_strcmp0(json_get_string(root, "kind"), save_kind_key(SAVE_CAMPAIGN)) == 0
                     : strstr(text, "\"kind\": \"campaign\"") != NULL;
    return campaign ? SAVE_CAMPAIGN : SAVE_BATTLE;
}
