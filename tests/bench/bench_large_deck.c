// Time and memory of the commands and the screens with ten times the cards of the fantasy deck.

#include "bench/bench.h"
#include "formats/deck/deck_file.h"
#include "formats/sheet.h"
#include "support/scratch.h"
#include "ui/driver.h"

enum { TIMES = 10 };

// Each copy of a card has a name and a picture file of its own, so that no cache flatters it.
static void add_copy(Sheet *sheet, int card, const CardInfo *info, int copy) {
    g_autofree char *name = g_strdup_printf("%s %d", info->name, copy);
    g_autofree char *art = g_strdup_printf("%d-%d.svg", card, copy);
    g_autofree char *picture = scratch_read(info->art_path);
    scratch_write(art, picture);
    SheetRow *row = sheet_row_copy(sheet_row(sheet, card));
    sheet_set_cell(row, sheet_column(sheet, "name"), copy == 0 ? info->name : name);
    sheet_set_cell(row, sheet_column(sheet, "art"), art);
    g_ptr_array_add(sheet->rows, row);
}

static int write_large_deck(const char *path) {
    g_autofree char *usual = deck_default_path();
    g_autoptr(DeckRef) deck = deck_load(usual, NULL);
    g_autoptr(Sheet) sheet = sheet_read(usual, (const char *const[]){"name", "art", NULL}, NULL);
    const int count = deck->rules.card_count;
    for (int i = 0; i < TIMES * count; i++) {
        add_copy(sheet, i % count, &deck->infos[i % count], i / count);
    }
    g_ptr_array_remove_range(sheet->rows, 0, count);
    sheet_write(sheet, path, NULL);
    return sheet_row_count(sheet);
}

static void report(const char *command, int cards, BenchCost cost) {
    g_autofree char *time = g_strdup_printf("`%s`, %d cards", command, cards);
    g_autofree char *memory = g_strconcat(time, ": peak memory", NULL);
    bench_without_target(time, cost.seconds, "s");
    bench_without_target(memory, cost.peak_megabytes, "MB");
}

static void report_screens(const char *deck, int cards) {
    static const char *const TABS[] = {"Campaign", "Cards", "Lab", "Print", "Tables", "Battle"};
    double start = bench_seconds();
    g_autoptr(Driver) driver = driver_headless((DriverOptions){.path = deck, .screen = "battle"});
    g_autofree char *opening = g_strdup_printf("Opening %d cards, to the first frame", cards);
    bench_without_target(opening, 1000 * (bench_seconds() - start), "ms");
    double slowest = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(TABS); i++) {
        start = bench_seconds();
        driver_click(driver, TABS[i]);
        slowest = MAX(slowest, bench_seconds() - start);
        driver_wait(driver, 1);
    }
    g_autofree char *time = g_strdup_printf("Slowest first visit to a screen, %d cards", cards);
    g_autofree char *memory = g_strdup_printf("Every screen, %d cards: peak memory", cards);
    bench_without_target(time, 1000 * slowest, "ms");
    bench_without_target(memory, bench_peak_megabytes(), "MB");
}

int main(void) {
    const char *deck = scratch_path("large.csv");
    const char *pdf = scratch_path("large.pdf");
    const char *images = scratch_path("images");
    const int cards = write_large_deck(deck);
    report("check", cards, BENCH_PROGRAM("check", deck));
    report("balance", cards, BENCH_PROGRAM("balance", "--deck", deck));
    report("export --format pdf", cards,
           BENCH_PROGRAM("export", "--deck", deck, "--format", "pdf", "--out", pdf));
    report("export --format png", cards,
           BENCH_PROGRAM("export", "--deck", deck, "--format", "png", "--out", images));
    report("export --format tts", cards,
           BENCH_PROGRAM("export", "--deck", deck, "--format", "tts", "--out", images));
    report_screens(deck, cards);
    return 0;
}
