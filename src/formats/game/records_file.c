#include "formats/game/records_file.h"

#include "base/folders.h"
#include "base/input.h"
#include "base/lock.h"
#include "base/output.h"
#include "base/set_aside.h"
#include "base/text.h"
#include "formats/json_fields.h"

#include <glib/gstdio.h>

#define RECORDS_FORMAT "symbiloc-records"
enum {
    RECORDS_VERSION = 1,
    RECORDS_MAX_BYTES = 64 * 1024 * 1024,
    COUNT_MAX = 200000000, // so that sums of them fit an int
    LAST_YEAR = 9999,
};

static const char *const RESULT_KEYS[] = {"won", "drawn", "lost", NULL};

static int word_field(Fields fields, const char *key, const char *const *words, int value) {
    return fields_term(fields, key, &(Terms){.keys = words}, value);
}

static void count_field(Fields fields, const char *key, int *count) {
    fields_int(fields, key, count, 0, COUNT_MAX);
}

static void text_field(Fields fields, const char *key, char *text, size_t size) {
    const char *read = fields_text(fields, key, text);
    fields_require(fields, key);
    if (strlen(read) >= size || !g_utf8_validate(read, -1, NULL)) {
        fields_refuse(fields, key, "is too long, or is not UTF-8");
    } else if (read != text) {
        g_strlcpy(text, read, size);
    }
}

// As 2026-03-01. Day 0 is an empty text.
static void day_field(Fields fields, const char *key, int *day) {
    GDate date;
    char text[16] = "";
    g_date_clear(&date, 1);
    if (*day > 0) {
        g_date_set_julian(&date, (guint32)*day);
        g_snprintf(text, sizeof text, "%04d-%02d-%02d", g_date_get_year(&date),
                   g_date_get_month(&date), g_date_get_day(&date));
    }
    g_auto(GStrv) parts = g_strsplit(fields_text(fields, key, text), "-", 3);
    int year = 0, month = 0, date_day = 0;
    if (g_strv_length(parts) == 3 && text_parse_int(parts[0], 1, LAST_YEAR, &year) &&
        text_parse_int(parts[1], 1, 12, &month) && text_parse_int(parts[2], 1, 31, &date_day) &&
        g_date_valid_dmy((GDateDay)date_day, (GDateMonth)month, (GDateYear)year)) {
        g_date_set_dmy(&date, (GDateDay)date_day, (GDateMonth)month, (GDateYear)year);
        *day = (int)g_date_get_julian(&date);
    } else if (parts[0] != NULL) {
        fields_refuse(fields, key, "must be a date such as 2026-03-01");
    }
}

static void results_fields(Fields fields, int results[RESULT_COUNT]) {
    for (GameResult result = 0; result < RESULT_COUNT; result++) {
        count_field(fields, RESULT_KEYS[result], &results[result]);
    }
}

static void game_fields(Fields fields, GameEntry *game) {
    g_autofree char *id = g_strdup_printf("%" G_GUINT64_FORMAT, (guint64)game->id);
    if (!text_parse_seed(fields_text(fields, "id", id), &game->id)) {
        fields_refuse(fields, "id", "must be digits, in quotes");
    }
    day_field(fields, "date", &game->day);
    fields_bool(fields, "war", &game->is_war);
    game->enemy = (PlayerKind)word_field(fields, "against", PLAYER_KIND_KEYS, (int)game->enemy);
    game->result = (GameResult)word_field(fields, "result", RESULT_KEYS, (int)game->result);
    game->hint = (HintStep)word_field(fields, "hint", HINT_STEP_KEYS, (int)game->hint);
    game->accuracy = fields.writing ? game->accuracy : ACCURACY_UNKNOWN;
    fields_int(fields, "accuracy", &game->accuracy, ACCURACY_UNKNOWN, 1000);
}

static void puzzle_fields(Fields fields, PuzzleRecord *puzzles) {
    const Fields course = fields_list(fields, "course", &puzzles->course_count, RECORDS_COURSE_MAX);
    for (int i = 0; i < puzzles->course_count; i++) {
        const Fields item = fields_item(course, i);
        text_field(item, "key", puzzles->course[i].key, RECORDS_KEY_SIZE);
        fields_bool(item, "unaided", &puzzles->course[i].unaided);
    }
    count_field(fields, "daily", &puzzles->daily);
    day_field(fields, "last_daily", &puzzles->last_daily);
    count_field(fields, "streak", &puzzles->streak);
    count_field(fields, "longest_streak", &puzzles->longest_streak);
    const Fields endless = fields_object(fields, "endless");
    for (int grade = 0; grade < PUZZLE_GRADES; grade++) {
        count_field(endless, (char[]){(char)('1' + grade), '\0'}, &puzzles->endless[grade]);
    }
    count_field(fields, "unaided", &puzzles->unaided);
}

static void player_fields(Fields fields, PlayerRecord *record) {
    text_field(fields, "name", record->name, sizeof record->name);
    const Fields battles = fields_object(fields, "battles");
    for (PlayerKind enemy = 0; enemy < PLAYER_KIND_COUNT; enemy++) {
        results_fields(fields_object(battles, PLAYER_KIND_KEYS[enemy]), record->battles[enemy]);
    }
    results_fields(fields_object(fields, "wars"), record->wars);
    count_field(fields, "hinted", &record->hinted);
    const Fields dice = fields_object(fields, "dice");
    count_field(dice, "rolled", &record->dice.rolled);
    count_field(dice, "worked", &record->dice.worked);
    count_field(dice, "faces", &record->dice.faces);
    count_field(dice, "spread", &record->dice.spread);
    puzzle_fields(fields_object(fields, "puzzles"), &record->puzzles);
    const Fields games = fields_list(fields, "games", &record->game_count, RECORDS_GAMES_KEPT);
    for (int i = 0; i < record->game_count; i++) {
        game_fields(fields_item(games, i), &record->games[i]);
    }
}

static void records_fields(Fields fields, Records *records) {
    int count = (int)records->len;
    const Fields players = fields_list(fields, "players", &count, RECORDS_PLAYERS_MAX);
    g_array_set_size(records, (guint)count);
    for (int i = 0; i < count; i++) {
        player_fields(fields_item(players, i), &g_array_index(records, PlayerRecord, i));
    }
}

char *records_to_text(Records *records) {
    g_autoptr(cJSON) root = cJSON_CreateObject();
    json_add_string(root, "format", RECORDS_FORMAT);
    json_add_number(root, "version", RECORDS_VERSION);
    records_fields((Fields){.json = root, .writing = true}, records);
    return json_to_text(root);
}

static Records *parse(const char *text, const char *file, bool *is_newer, Problems *problems) {
    g_autoptr(cJSON) root = json_parse(text, file, problems);
    int version = 0;
    if (root == NULL) {
        return NULL;
    }
    if (g_strcmp0(json_get_string(root, "format"), RECORDS_FORMAT) != 0 ||
        !json_get_int(root, "version", 1, G_MAXINT, &version)) {
        problems_error(problems, IN_FILE(file), "these are not Symbiloc's records");
        return NULL;
    }
    *is_newer = version > RECORDS_VERSION;
    if (*is_newer) {
        problems_error(problems, IN_FILE(file),
                       "these records are of version %d, from a newer Symbiloc; update this one",
                       version);
        return NULL;
    }
    g_autoptr(Problems) found = problems_new();
    g_autoptr(GArray) records = records_new();
    const Fields fields = {root, .file = file, .problems = found};
    fields_require(fields, "players");
    records_fields(fields, records);
    problems_append(problems, found);
    return problems_error_count(found) == 0 ? g_steal_pointer(&records) : NULL;
}

Records *records_parse(const char *text, const char *file, Problems *problems) {
    bool is_newer = false;
    return parse(text, file, &is_newer, problems);
}

static char *records_path(void) {
    return folders_user_path(FOLDER_STATE, "records.json");
}

// A file that cannot be read, or that is newer, is not damaged.
static Records *load(bool *is_damaged, Problems *problems) {
    g_autofree char *path = records_path();
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return records_new();
    }
    g_autoptr(GBytes) bytes = input_read_bytes(path, RECORDS_MAX_BYTES, problems);
    if (bytes == NULL) {
        return NULL;
    }
    const char *data = g_bytes_get_data(bytes, NULL);
    g_autofree char *text =
        input_decode(data != NULL ? data : "", g_bytes_get_size(bytes), path, problems);
    bool is_newer = false;
    Records *records = text != NULL ? parse(text, path, &is_newer, problems) : NULL;
    *is_damaged = records == NULL && !is_newer;
    return records;
}

Records *records_load(Problems *problems) {
    bool is_damaged = false;
    return load(&is_damaged, problems);
}

static bool set_aside(const Problems *damage, Problems *problems) {
    g_autofree char *path = records_path();
    g_autofree char *aside = file_set_aside(path);
    if (aside == NULL) {
        return false;
    }
    problems_warn(problems, IN_FILE(aside),
                  "the records were damaged (%s), so they are kept here and begun afresh",
                  problems_get(damage, 0)->message);
    return true;
}

bool records_begin(RecordsEdit *edit, Problems *problems) {
    g_autofree char *folder = folders_user_path(FOLDER_STATE, NULL);
    g_autofree char *lock = folders_user_path(FOLDER_STATE, "records.lock");
    if (!output_make_folder(folder, problems)) {
        return false;
    }
    edit->lock = lock_wait(lock);
    if (edit->lock < 0) {
        return problems_error(problems, IN_FILE(lock),
                              "the folder is read-only, or another copy of Symbiloc is stuck");
    }
    g_autoptr(Problems) found = problems_new();
    bool is_damaged = false;
    edit->records = load(&is_damaged, found);
    if (is_damaged && set_aside(found, problems)) {
        edit->records = records_new();
    } else if (edit->records == NULL) {
        problems_append(problems, found);
        g_close(edit->lock, NULL);
    }
    return edit->records != NULL;
}

bool records_commit(RecordsEdit *edit, Problems *problems) {
    g_autofree char *path = records_path();
    g_autofree char *text = records_to_text(edit->records);
    const bool written = output_write_text(path, text, problems);
    g_close(edit->lock, NULL);
    g_array_unref(edit->records);
    return written;
}
