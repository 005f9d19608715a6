#include "state/print/printed_file.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/output.h"
#include "base/same_file.h"
#include "base/set_aside.h"
#include "formats/json.h"
#include "model/layout_fields.h"

#define FORMAT_NAME "symbiloc-printed"

void printed_file_clear(PrintedFile *file) {
    g_clear_pointer(&file->cards, printed_free);
    g_clear_pointer(&file->date, g_free);
}

// An installation may be moved, so a shipped deck goes by its name.
static char *deck_identity(const Deck *deck) {
    if (deck->path == NULL) {
        return g_strdup(deck->title);
    }
    return folders_is_shipped(deck->path) ? g_path_get_basename(deck->path)
                                          : file_real_path(deck->path);
}

static const char *kind_of(const PrintOptions *options) {
    static const char *const FORMATS[FORMAT_COUNT] = {
        [FORMAT_PNG] = "png", [FORMAT_PDF] = "pages", [FORMAT_TTS] = "tts"};
    return print_is_on_paper(options) ? "pdf" : FORMATS[options->format];
}

char *printed_file_path(const Deck *deck, const PrintOptions *options) {
    g_autofree char *identity = deck_identity(deck);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, identity, -1);
    g_autofree char *name =
        g_strdup_printf("printed" G_DIR_SEPARATOR_S "%.16s-%s.json", sum, kind_of(options));
    return folders_user_path(FOLDER_STATE, name);
}

static Printed *read_cards(const cJSON *cards) {
    if (!cJSON_IsObject(cards)) {
        return NULL;
    }
    g_autoptr(Printed) printed = printed_new();
    for (const cJSON *item = cards->child; item != NULL; item = item->next) {
        uint64_t front = 0;
        uint64_t back = 0;
        int copies = 0;
        if (!g_utf8_validate(item->string, -1, NULL) || !json_get_seed(item, "front", &front) ||
            !json_get_seed(item, "back", &back) ||
            !json_get_int(item, "copies", 1, DECK_MAX_COUNT, &copies)) {
            return NULL;
        }
        printed_set(printed, item->string, (PrintedCard){front, back, copies});
    }
    return g_steal_pointer(&printed);
}

static bool read_extra(const cJSON *json, const char *key, guint64 *fingerprint) {
    uint64_t read = 0;
    const bool sound = !cJSON_HasObjectItem(json, key) || json_get_seed(json, key, &read);
    *fingerprint = read;
    return sound;
}

PrintedFile printed_file_read(const char *path, Problems *problems) {
    g_autoptr(cJSON) json = g_file_test(path, G_FILE_TEST_EXISTS)
                                ? json_read(path, TEXT_FILE_MAX_BYTES, problems)
                                : NULL;
    if (json == NULL) {
        return (PrintedFile){0};
    }
    int version = 0;
    const bool is_ours = g_strcmp0(json_get_string(json, "format"), FORMAT_NAME) == 0 &&
                         json_get_int(json, "version", 1, G_MAXINT, &version);
    if (version > PRINTED_FILE_VERSION) {
        problems_error(problems, IN_FILE(path), "a newer Symbiloc wrote it");
        return (PrintedFile){.is_newer = true};
    }
    const char *date = json_get_string(json, "date");
    const bool is_dated = date != NULL && g_str_is_ascii(date) &&
                          g_regex_match_simple("\\A\\d{4}-\\d\\d-\\d\\d\\z", date, 0, 0);
    Printed *cards = is_ours && is_dated ? read_cards(json_get(json, "cards")) : NULL;
    if (cards == NULL || !read_extra(json, "dice", &cards->dice) ||
        !read_extra(json, "reference", &cards->reference)) {
        printed_free(cards);
        problems_error(problems, IN_FILE(path), "it is damaged");
        return (PrintedFile){0};
    }
    return (PrintedFile){.cards = cards, .date = g_strdup(date)};
}

static char *to_text(const Printed *printed, const Deck *deck) {
    g_autofree char *identity = deck_identity(deck);
    g_autofree char *today = layout_today();
    g_autoptr(cJSON) json = cJSON_CreateObject();
    json_add_string(json, "format", FORMAT_NAME);
    json_add_number(json, "version", PRINTED_FILE_VERSION);
    json_add_string(json, "deck", identity);
    json_add_string(json, "date", today);
    json_add_seed(json, "dice", printed->dice);
    json_add_seed(json, "reference", printed->reference);
    cJSON *cards = cJSON_AddObjectToObject(json, "cards");
    g_autoptr(GList) names =
        g_list_sort(g_hash_table_get_keys(printed->cards), (GCompareFunc)g_strcmp0);
    for (const GList *name = names; name != NULL; name = name->next) {
        const PrintedCard *card = g_hash_table_lookup(printed->cards, name->data);
        cJSON *item = cJSON_AddObjectToObject(cards, name->data);
        json_add_seed(item, "front", card->front);
        json_add_seed(item, "back", card->back);
        json_add_number(item, "copies", card->copies);
    }
    return json_to_text(json);
}

bool printed_file_add(const char *path, const Printed *later, const Deck *deck,
                      Problems *problems) {
    g_auto(PrintedFile) file = printed_file_read(path, NULL);
    if (file.is_newer) {
        return problems_error(problems, IN_FILE(path), "a newer Symbiloc wrote it");
    }
    if (file.cards == NULL && g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_autofree char *aside = file_set_aside(path);
        if (aside == NULL) {
            return problems_error(problems, IN_FILE(path), "it is damaged, and cannot be renamed");
        }
    }
    file.cards = file.cards != NULL ? file.cards : printed_new();
    printed_add(file.cards, later, deck);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *text = to_text(file.cards, deck);
    return output_make_folder(folder, problems) && output_write_text(path, text, problems);
}
