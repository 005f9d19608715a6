// Opening and saving a workbook of 1,000 cards, and opening one that is formatted to its last row.

#include "bench/bench.h"
#include "formats/deck/deck_file.h"
#include "formats/workbook/workbook.h"
#include "state/deck/deck_edit.h"
#include "support/scratch.h"
#include "support/workbooks.h"

enum { CARDS = 1000, RUNS = 9 };

// The fantasy deck's rows over and over, with no pictures for saving to copy.
static const char *write_cards(void) {
    g_autofree char *usual = deck_default_path();
    g_autoptr(Sheet) sheet = sheet_read(usual, deck_column_keys, NULL);
    const int count = sheet_row_count(sheet);
    for (int i = 0; i < CARDS; i++) {
        if (i >= count) {
            g_ptr_array_add(sheet->rows, sheet_row_copy(sheet_row(sheet, i % count)));
            g_autofree char *name = g_strdup_printf("%s %d", sheet_cell(sheet_row(sheet, i), 0), i);
            sheet_set_cell(sheet_row(sheet, i), 0, name);
        }
        sheet_set_cell(sheet_row(sheet, i), sheet_column(sheet, "art"), "");
    }
    sheet_write(sheet, scratch_path("cards.csv"), NULL);
    return scratch_path("cards.csv");
}

static void measure(const char *csv, const char *name) {
    const char *path = scratch_path(name);
    g_autoptr(DeckDocument) source = deck_document_open(csv, NULL);
    g_assert(deck_document_save(source, path, NULL));
    double opening[RUNS];
    double saving[RUNS];
    for (int run = 0; run < RUNS; run++) {
        double start = bench_seconds();
        g_autoptr(DeckDocument) document = deck_document_open(path, NULL);
        opening[run] = 1000 * (bench_seconds() - start);
        deck_edit_move_card(document, 0, CARDS / 2);
        start = bench_seconds();
        g_assert(deck_document_save(document, path, NULL));
        saving[run] = 1000 * (bench_seconds() - start);
    }
    g_autofree char *opens = g_strdup_printf("Opening 1,000 cards in `%s`", name);
    g_autofree char *saves = g_strdup_printf("Saving `%s` after a card is moved", name);
    bench_at_most(opens, bench_percentile(opening, RUNS, 50), 200, "ms");
    bench_without_target(saves, bench_percentile(saving, RUNS, 50), "ms");
}

static void measure_formatted(void) {
    g_autoptr(GString) rows =
        g_string_new("<row><c t='str'><v>name</v></c></row><row><c t='str'><v>Rat</v></c></row>");
    for (int row = 3; row <= WORKBOOK_LAST_ROW; row++) {
        g_string_append_printf(rows, "<row r='%d'><c r='A%d' s='1'/><c r='B%d' s='1'/></row>", row,
                               row, row);
    }
    const char *path = workbook_of_rows("formatted.xlsx", rows->str);
    const double start = bench_seconds();
    g_autoptr(DeckRef) deck = deck_load(path, NULL);
    g_assert(deck != NULL);
    bench_without_target("Opening an xlsx file with two formatted cells in each of 1,048,576 rows",
                         bench_seconds() - start, "s");
}

int main(void) {
    const char *csv = write_cards();
    measure(csv, "cards.xlsx");
    measure(csv, "cards.ods");
    measure_formatted();
    return 0;
}
