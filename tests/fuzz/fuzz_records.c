// The players' records.

#include "base/input.h"
#include "formats/game/records_file.h"
#include "fuzz/fuzz.h"

static void check_reads_back(Records *records) {
    g_autofree char *text = records_to_text(records);
    g_autoptr(Problems) problems = problems_new();
    g_autoptr(GArray) read = records_parse(text, "records.json", problems);
    if (read == NULL) {
        g_error("the written records are refused: %s", problems_to_text(problems));
    }
    g_autofree char *again = records_to_text(read);
    g_assert_cmpstr(again, ==, text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *text = input_decode(bytes, size, "records.json", problems);
    g_autoptr(GArray) records = text != NULL ? records_parse(text, "records.json", problems) : NULL;
    check_problems(records, problems);
    for (guint i = 0; records != NULL && i < records->len; i++) {
        PlayerRecord *record = &g_array_index(records, PlayerRecord, i);
        player_record_add_game(record, &(GameEntry){.day = 1}, &(DiceTally){1, 1, 3, 9});
        puzzles_add_course(&record->puzzles, "strip", true);
        g_assert(puzzles_solved(&record->puzzles) > 0 && player_record_accuracy(record, 10) <= 1);
    }
    if (records != NULL) {
        check_reads_back(records);
    }
    return 0;
}
