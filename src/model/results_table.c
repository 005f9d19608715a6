#include "model/results_table.h"

#include "base/text.h"

#include <stdlib.h>

const CrtDice USUAL_DICE[] = {
    {1, 6, 1},  {2, 6, 1},   {1, 10, 1},  {1, 10, 0}, {3, 6, 1}, {1, 8, 1}, {1, 12, 1}, {1, 20, 1},
    {2, 10, 1}, {1, 100, 1}, {1, 100, 0}, {1, 4, 1},  {1, 3, 1}, {1, 2, 1}, {0},
};

static void legend_line_clear(gpointer data) {
    LegendLine *line = data;
    g_free(line->code);
    g_free(line->meaning);
}

ResultsTable *results_table_new(void) {
    ResultsTable *table = g_new0(ResultsTable, 1);
    table->legend = g_array_new(FALSE, FALSE, sizeof(LegendLine));
    g_array_set_clear_func(table->legend, legend_line_clear);
    table->leans = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    return table;
}

void results_table_free(ResultsTable *table) {
    if (table == NULL) {
        return;
    }
    for (int i = 0; i < CRT_COLUMNS_MAX; i++) {
        g_free(table->columns[i].label);
    }
    for (int i = 0; i < table->option_count; i++) {
        g_free(table->options[i].name);
    }
    g_array_unref(table->legend);
    g_hash_table_unref(table->leans);
    free(table->cells);
    g_free(table);
}

bool results_table_is_erwins_kind(const ResultsTable *table) {
    return table->kind == COLUMNS_BY_RATIO && !crt_table_has_foreign_codes(table->cells);
}

void results_table_infer_dice(ResultsTable *table) {
    const Span first = table->rows[0];
    const Span last = table->rows[table->row_count - 1];
    const int faces = last.highest - first.lowest + 1;
    const CrtDice *within = NULL;
    for (const CrtDice *dice = USUAL_DICE; dice->count > 0; dice++) {
        const int lowest = crt_dice_lowest(*dice);
        const int highest = crt_dice_highest(*dice);
        if (lowest == first.lowest && highest == last.highest) {
            table->dice = *dice;
            table->dice_source = DICE_USUAL;
            return;
        }
        // Modifiers seldom reach more rows than the dice do.
        const bool fits = lowest >= first.lowest && highest <= last.highest &&
                          2 * (highest - lowest + 1) >= faces;
        if (fits && (within == NULL || (dice->count == 2 && dice->sides == 6))) {
            within = dice;
        }
    }
    table->dice_source = DICE_UNSURE;
    const bool plain = faces == table->row_count && !first.open_below && !last.open_above;
    // Scripts rely on one die with a face for each plain row.
    if (plain && (first.lowest == 0 || first.lowest == 1) && last.highest <= CRT_ROWS_MAX) {
        table->dice = (CrtDice){1, faces, first.lowest};
    } else {
        table->dice = within != NULL ? *within : USUAL_DICE[0];
    }
}

// Sums over a code's cells of their places, each from -1 to 1.
typedef struct {
    double across, down;
    int count;
} Lean;

static double place_in(int index, int count) {
    return count > 1 ? 2.0 * index / (count - 1) - 1 : 0;
}

void results_table_weigh_codes(ResultsTable *table) {
    const int columns = table->cells->column_count;
    for (int i = 0; table->cells->one_line && columns > 1 && i < table->row_count * columns; i++) {
        const CrtPlace place = {CRT_QUALITY_C, i / columns, CRT_ATTACKER, i % columns};
        const char *code = crt_table_cell(table->cells, place)->code;
        Lean *lean = g_hash_table_lookup(table->leans, code);
        if (lean == NULL) {
            lean = g_new0(Lean, 1);
            g_hash_table_insert(table->leans, (gpointer)code, lean);
        }
        lean->across += place_in(place.column, columns);
        lean->down += place_in(place.roll, table->row_count);
        lean->count++;
    }
    double agreement = 0;
    g_autoptr(GList) leans = g_hash_table_get_values(table->leans);
    for (const GList *each = leans; each != NULL; each = each->next) {
        const Lean *lean = each->data;
        agreement += lean->across * lean->down / lean->count;
    }
    table->high_rolls_attack = agreement >= 0;
}

double results_table_lean(const ResultsTable *table, const char *code) {
    const Lean *lean = g_hash_table_lookup(table->leans, code);
    if (lean == NULL) {
        return 0;
    }
    const double down = table->high_rolls_attack ? lean->down : -lean->down;
    return (lean->across + down) / (2 * lean->count);
}

int results_table_row(const ResultsTable *table, int roll) {
    int row = 0;
    while (row + 1 < table->row_count && roll > table->rows[row].highest) {
        row++;
    }
    return row;
}

CrtTable *results_table_rolled(const ResultsTable *table, CrtDice dice, int modifier) {
    const CrtTable *cells = table->cells;
    CrtTable *rolled = crt_table_new(cells->column_count, dice);
    if (rolled == NULL) {
        g_error("out of memory");
    }
    memcpy(rolled->columns, cells->columns, sizeof rolled->columns);
    rolled->one_line = cells->one_line;
    for (int roll = crt_dice_lowest(dice); roll <= crt_dice_highest(dice); roll++) {
        const int row = results_table_row(table, roll + modifier);
        for (CrtQuality quality = 0; quality < CRT_QUALITY_COUNT; quality++) {
            for (int i = 0; cells->has_quality[quality] && i < SIDE_COUNT * cells->column_count;
                 i++) {
                CrtPlace place = {quality, row, (Side)(i % SIDE_COUNT), i / SIDE_COUNT};
                const CrtCell *cell = crt_table_cell(cells, place);
                place.roll = roll;
                crt_table_set(rolled, place, cell);
            }
        }
    }
    return rolled;
}

const char *results_table_meaning(const ResultsTable *table, const char *code) {
    for (guint i = 0; i < table->legend->len; i++) {
        const LegendLine *line = &g_array_index(table->legend, LegendLine, i);
        if (g_strcmp0(line->code, code) == 0) {
            return line->meaning;
        }
    }
    return NULL;
}

int results_table_find_option(const ResultsTable *table, const char *name) {
    for (int i = 0; i < table->option_count; i++) {
        if (text_same(table->options[i].name, name)) {
            return i;
        }
    }
    return -1;
}

bool crt_dice_equal(CrtDice a, CrtDice b) {
    return a.count == b.count && a.sides == b.sides && a.lowest_face == b.lowest_face;
}

char *crt_dice_text(CrtDice dice) {
    if (dice.lowest_face != 1) {
        return g_strdup_printf("%d-%d", crt_dice_lowest(dice), crt_dice_highest(dice));
    }
    return dice.count == 1 ? g_strdup_printf("d%d", dice.sides)
                           : g_strdup_printf("%dd%d", dice.count, dice.sides);
}

char *crt_ratio_text(const CrtRatio *ratio) {
    const DecimalText attack = decimal_text(ratio->attack);
    const DecimalText defence = decimal_text(ratio->defence);
    return g_strdup_printf("%s-%s", attack.text, defence.text);
}

char *span_text(Span span) {
    if (span.open_below || span.open_above) {
        return span.open_below ? g_strdup_printf("≤%d", span.highest)
                               : g_strdup_printf("%d+", span.lowest);
    }
    return span.lowest == span.highest ? g_strdup_printf("%d", span.lowest)
           : span.lowest < 0           ? g_strdup_printf("%d to %d", span.lowest, span.highest)
                                       : g_strdup_printf("%d–%d", span.lowest, span.highest);
}
