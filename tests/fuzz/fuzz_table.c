// A combat results table.

#include "base/input.h"
#include "formats/tables/crt_file.h"
#include "fuzz/fuzz.h"

#include <math.h>

static void check_table(const ResultsTable *printed) {
    g_autofree CrtTable *table = results_table_rolled(printed, printed->dice, 0);
    for (int i = 1; i < table->column_count; i++) {
        g_assert(crt_ratio_compare(&table->columns[i - 1], &table->columns[i]) < 0);
    }
    double chances = 0;
    for (int roll = crt_dice_lowest(table->dice); roll <= crt_dice_highest(table->dice); roll++) {
        const CrtPlace place = {CRT_QUALITY_E, roll, CRT_DEFENDER, table->column_count - 1};
        g_assert(g_utf8_validate(crt_table_cell(table, place)->code, -1, NULL));
        chances += crt_dice_chance(table->dice, roll);
    }
    g_assert(fabs(chances - 1) < 1e-9);

    const CrtRatio odds = table->columns[table->column_count - 1];
    const CrtCombat combat = {
        .forces = {{{crt_unit_new(odds.attack)}, 1}, {{crt_unit_new(odds.defence)}, 1}},
        .situation.shift = -1};
    check_combat(printed, &combat);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    g_autoptr(Problems) problems = problems_new();
    g_autofree char *text = input_decode(bytes, size, "table.csv", problems);
    g_autoptr(ResultsTable) table = text ? crt_file_parse(text, "table.csv", problems) : NULL;
    check_problems(table, problems);
    if (table != NULL) {
        check_table(table);
    }
    return 0;
}
